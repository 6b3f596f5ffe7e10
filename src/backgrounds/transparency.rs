//! What to do with the clear parts of an image, so that all the rest can be seen.

use anstyle::RgbColor;
use image::{Rgba, RgbaImage, imageops};

use crate::console::palette::brightness;

/// Out of 255. Anything fainter is taken for dirt.
const FAINTEST: u8 = 2;
/// Colours beyond these brightnesses are lost on a dark terminal, or on a light one.
const DARK: u8 = 48;
const LIGHT: u8 = 215;

/// One pixel of the scene, or `None` where the terminal shows through.
pub fn flatten(Rgba([r, g, b, alpha]): Rgba<u8>, beneath: Option<RgbColor>) -> Option<RgbColor> {
    if alpha < FAINTEST {
        return beneath;
    }
    let Some(beneath) = beneath else {
        return Some(RgbColor(r, g, b));
    };
    // A thin line covers little of a scene's pixel. The cube root makes a twentieth over a third.
    let opacity = (f32::from(alpha) / 255.0).cbrt();
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it is between two bytes"
    )]
    let mix = |over: u8, under: u8| {
        (opacity * f32::from(over) + (1.0 - opacity) * f32::from(under)).round() as u8
    };
    Some(RgbColor(
        mix(r, beneath.0),
        mix(g, beneath.1),
        mix(b, beneath.2),
    ))
}

/// A grey to put beneath an image that some terminals' own colour would hide, such as a black logo.
pub fn backdrop(image: &RgbaImage) -> Option<RgbColor> {
    let amount = |fits: fn(u8) -> bool| -> u64 {
        let fitting = image
            .pixels()
            .filter(|Rgba([r, g, b, _])| fits(brightness(RgbColor(*r, *g, *b))));
        fitting.map(|pixel| u64::from(pixel[3])).sum()
    };
    let twentieth = amount(|_| true) / 20;
    let has_dark = amount(|light| light < DARK) > twentieth;
    let has_light = amount(|light| light > LIGHT) > twentieth;
    let grey = match (has_dark, has_light) {
        (true, true) => 128,
        (true, false) => 208,
        (false, true) => 48,
        (false, false) => return None,
    };
    Some(RgbColor(grey, grey, grey))
}

/// A drawing that is clear all round is not to be cropped. This gives it clear margins, up to the
/// shape of a scene of `across` by `down` pixels.
pub fn uncroppable(image: &RgbaImage, across: usize, down: usize) -> Option<RgbaImage> {
    let (width, height) = image.dimensions();
    let is_on_edge = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
    if image
        .enumerate_pixels()
        .any(|(x, y, pixel)| is_on_edge(x, y) && pixel[3] >= FAINTEST)
    {
        return None;
    }
    let across = u32::try_from(across).ok()?;
    let down = u32::try_from(down).ok()?;
    let mut canvas = RgbaImage::new(
        width.max(height * across / down),
        height.max(width * down / across),
    );
    let left = (canvas.width() - width) / 2;
    let top = (canvas.height() - height) / 2;
    imageops::replace(&mut canvas, image, left.into(), top.into());
    Some(canvas)
}
