//! Decodes a GIF, PNG or JPEG file, and keeps no more of it than a scene can show.

mod jpeg;
mod limits;
mod shrink;
#[cfg(test)]
mod tests;

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use self::limits::{require_memory, require_size};
pub use self::shrink::mean;
use self::shrink::shrink;
use crate::error::FileFault;
use crate::panics::contain_panic;

/// The first frame, upright.
pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, FileFault> {
    contain_panic(|| decode_unguarded(bytes, format)).unwrap_or(Err(FileFault::Damaged(None)))
}

fn decode_unguarded(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, FileFault> {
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
) -> Result<(DynamicImage, Orientation), FileFault> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(fault)?;
    let (width, height) = decoder.dimensions();
    require_size(width, height)?;
    let working_room = match format {
        ImageFormat::Gif => decoder.total_bytes(),
        // Some rows at a time, and a row may be very long.
        _ => 16 * decoder.total_bytes() / u64::from(height),
    };
    require_memory(decoder.total_bytes() + working_room)?;

    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let whole = DynamicImage::from_decoder(decoder).map_err(fault)?;
    Ok((whole, orientation))
}

fn fault(error: ImageError) -> FileFault {
    match error {
        ImageError::Limits(_) => FileFault::NoMemory,
        ImageError::IoError(_) => FileFault::CutShort,
        other => FileFault::Damaged(Some(other.to_string())),
    }
}
