//! Decodes a GIF, PNG or JPEG file, and keeps no more of it than a scene can show.

mod jpeg;
mod markers;
#[cfg(test)]
mod tests;

use std::hint::black_box;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba,
    RgbaImage,
};
use thiserror::Error;

use crate::panics::contain_panic;

const MOST_MEGAPIXELS: u64 = 100;

/// The shorter side is kept at no more than this: about ten pixels for each of a scene's.
const KEPT_SIDE: u32 = 360;

/// No scene is more than this many times as long as it is wide, so the rest would be cropped.
const KEPT_RATIO: u32 = 4;

#[derive(Debug, Error)]
pub enum ImageFault {
    #[error("{width} by {height} pixels is over the limit of {MOST_MEGAPIXELS} megapixels")]
    TooManyPixels { width: u32, height: u32 },
    #[error("the image is too large for the memory")]
    NoMemory,
    #[error("the image is damaged: it is cut short")]
    CutShort,
    #[error("the image is damaged")]
    Damaged,
    #[error("the image is damaged, or of a rare kind that cannot be read")]
    DamagedOrRare,
    #[error("the image is of a rare kind; save it again as an ordinary JPEG or PNG")]
    Rare,
    #[error("it is empty")]
    Empty,
}

/// The first frame, upright.
pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, ImageFault> {
    contain_panic(|| decode_unguarded(bytes, format)).unwrap_or(Err(ImageFault::Damaged))
}

fn decode_unguarded(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, ImageFault> {
    let (whole, orientation) = match format {
        ImageFormat::Jpeg => jpeg::decode(bytes)?,
        _ => decode_gif_or_png(bytes, format)?,
    };
    let mut kept = DynamicImage::from(shrink(&whole));
    kept.apply_orientation(orientation);
    Ok(kept.into_rgba8())
}

fn decode_gif_or_png(
    bytes: &[u8],
    format: ImageFormat,
) -> Result<(DynamicImage, Orientation), ImageFault> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(|error| fault(&error))?;
    let (width, height) = decoder.dimensions();
    require_size(width, height)?;
    let working_room = match format {
        ImageFormat::Gif => decoder.total_bytes(),
        // Some rows at a time, and a row may be very long.
        _ => 16 * decoder.total_bytes() / u64::from(height),
    };
    require_memory(decoder.total_bytes() + working_room)?;

    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let whole = DynamicImage::from_decoder(decoder).map_err(|error| fault(&error))?;
    Ok((whole, orientation))
}

fn fault(error: &ImageError) -> ImageFault {
    match error {
        ImageError::Limits(_) => ImageFault::NoMemory,
        ImageError::IoError(_) => ImageFault::CutShort,
        // A decoder's own words are meant for programmers.
        ImageError::Decoding(_) => ImageFault::Damaged,
        ImageError::Unsupported(_) => ImageFault::Rare,
        ImageError::Encoding(_) | ImageError::Parameter(_) => ImageFault::DamagedOrRare,
    }
}

pub fn require_size(width: u32, height: u32) -> Result<(), ImageFault> {
    match u64::from(width) * u64::from(height) {
        0 => Err(ImageFault::Empty),
        pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => {
            Err(ImageFault::TooManyPixels { width, height })
        }
        _ => Ok(()),
    }
}

/// Asks for the memory and gives it back, as a decoder that is refused ends the program.
pub fn require_memory(bytes: u64) -> Result<(), ImageFault> {
    let with_slack = usize::try_from(bytes + bytes / 8).unwrap_or(usize::MAX);
    let mut probe = Vec::<u8>::new();
    black_box(&mut probe)
        .try_reserve_exact(with_slack)
        .map_err(|_| ImageFault::NoMemory)
}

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
