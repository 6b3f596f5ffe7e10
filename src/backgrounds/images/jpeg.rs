//! Decodes a JPEG file, and a large one at an eighth of its size.
//!
//! The format stores the mean of each 8 by 8 block by itself, so that takes far less work than the
//! whole picture does. `image` uses the same decoder, but cannot ask it for this.

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage};
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::{ImageFault, require_memory, require_size};

/// An eighth of this still has several pixels for each of a scene's.
const LARGE_SIDE: u32 = 1024;

pub fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), ImageFault> {
    // The decoder would paint the missing part grey, without a word.
    if !reaches_its_end(bytes) {
        return Err(ImageFault::CutShort);
    }
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let damaged = |error: DecodeErrors| ImageFault::Refused(error.to_string());
    decoder.decode_headers().map_err(damaged)?;

    let (width, height) = output_size(&decoder)?;
    require_size(width, height)?;
    if decoder.buffers_all_coefficients() == Some(true) {
        // A JPEG in several scans is first gathered whole, at two bytes for each of four channels.
        require_memory(8 * u64::from(width) * u64::from(height))?;
    }
    // A lossless JPEG has no blocks.
    let is_lossless = decoder.info().is_some_and(|info| info.sof.is_lossless());
    if width.min(height) >= LARGE_SIDE && !is_lossless {
        decoder.set_options(options.jpeg_set_scale(JpegScale::Eighth));
    }

    let (width, height) = output_size(&decoder)?;
    require_memory(3 * u64::from(width) * u64::from(height))?;
    let pixels = decoder.decode().map_err(damaged)?;
    let image = RgbImage::from_raw(width, height, pixels).ok_or(ImageFault::Damaged)?;
    let orientation = decoder
        .exif()
        .and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok((
        image.into(),
        orientation.unwrap_or(Orientation::NoTransforms),
    ))
}

fn output_size(decoder: &JpegDecoder<ZCursor<&[u8]>>) -> Result<(u32, u32), ImageFault> {
    let in_u32 = |(width, height)| u32::try_from(width).ok().zip(u32::try_from(height).ok());
    decoder
        .output_dimensions()
        .and_then(in_u32)
        .ok_or(ImageFault::Damaged)
}

/// Follows the markers to the one that ends the picture. A segment is stepped over by its length,
/// as metadata may hold any bytes, and even a whole JPEG as a preview.
///
/// ```text
/// FF D8   FF E1 length metadata   FF DA length header   picture data   FF D9   anything
/// ```
fn reaches_its_end(mut rest: &[u8]) -> bool {
    while let Some(marker) = rest.iter().position(|&byte| byte == 0xff) {
        let next = match rest[marker + 1..] {
            [0xd9, ..] => return true,
            // Padding, an FF of the picture data, or a marker that stands alone.
            [0xff | 0x00 | 0x01 | 0xd0..=0xd8, ..] => marker + 1,
            [_, high, low, ..] => marker + 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => return false,
        };
        rest = rest.get(next..).unwrap_or_default();
    }
    false
}
