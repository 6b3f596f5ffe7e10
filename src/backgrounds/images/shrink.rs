//! Makes an image small by averaging (a box filter). Every pixel counts, so that no thin line or
//! fine pattern can hide between samples.

use image::{DynamicImage, GenericImageView, Rgba, RgbaImage};

/// The shorter side is kept at no more than this: about ten pixels for each of a scene's.
const KEPT_SIDE: u32 = 360;
/// No scene is more than this many times as long as it is wide, so the rest would be cropped.
const KEPT_RATIO: u32 = 4;

pub fn shrink(whole: &DynamicImage) -> RgbaImage {
    let shorter = whole.width().min(whole.height());
    let width = whole.width().min(shorter * KEPT_RATIO);
    let height = whole.height().min(shorter * KEPT_RATIO);
    let left = (whole.width() - width) / 2;
    let top = (whole.height() - height) / 2;

    let kept = shorter.min(KEPT_SIDE);
    let span = |place: u32| place * shorter / kept..(place + 1) * shorter / kept;
    RgbaImage::from_fn(width * kept / shorter, height * kept / shorter, |x, y| {
        let row = |y| span(x).map(move |x| whole.get_pixel(left + x, top + y));
        mean(span(y).flat_map(row))
    })
}

/// Each pixel's colour counts as far as it is opaque. The mean is clear only if all of them are.
pub fn mean(pixels: impl Iterator<Item = Rgba<u8>>) -> Rgba<u8> {
    let mut colour = [0; 3];
    let mut opacity = 0;
    let mut count = 0;
    pixels.for_each(|Rgba([r, g, b, alpha])| {
        for (sum, part) in colour.iter_mut().zip([r, g, b]) {
            *sum += u64::from(part) * u64::from(alpha);
        }
        opacity += u64::from(alpha);
        count += 1;
    });
    if opacity == 0 {
        return Rgba([0; 4]);
    }
    let [r, g, b] = colour.map(|sum| sum / opacity);
    Rgba([r, g, b, opacity.div_ceil(count)].map(|part| u8::try_from(part).unwrap_or(u8::MAX)))
}
