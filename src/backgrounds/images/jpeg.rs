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

use super::{ImageFault, markers, require_memory, require_size};

/// An eighth of this still has several pixels for each of a scene's.
const LARGE_SIDE: u32 = 1024;

pub fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), ImageFault> {
    if markers::has_its_end(bytes) {
        return decode_with(Checks::Lenient, bytes);
    }
    // A lenient decoder would paint a missing part grey, without a word. A strict one tells a file
    // that lacks some of its picture from one that lacks only its end marker.
    let mended = markers::with_an_end(bytes).ok_or(ImageFault::CutShort)?;
    match decode_with(Checks::Strict, &mended) {
        Err(ImageFault::DamagedOrRare) => Err(ImageFault::CutShort),
        outcome => outcome,
    }
}

/// How closely the picture data is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Checks {
    Lenient,
    Strict,
}

fn decode_with(checks: Checks, bytes: &[u8]) -> Result<(DynamicImage, Orientation), ImageFault> {
    let mut options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let fault = |error| match error {
        DecodeErrors::Unsupported(_) => ImageFault::Rare,
        _ => ImageFault::DamagedOrRare,
    };
    decoder.decode_headers().map_err(fault)?;

    let (width, height) = output_size(&decoder)?;
    require_size(width, height)?;
    if decoder.buffers_all_coefficients() == Some(true) {
        // A JPEG in several scans is first gathered whole, at two bytes for each of four channels.
        require_memory(8 * u64::from(width) * u64::from(height))?;
    }
    // A lossless JPEG has no blocks.
    let is_lossless = decoder.info().is_some_and(|info| info.sof.is_lossless());
    if width.min(height) >= LARGE_SIDE && !is_lossless {
        options = options.jpeg_set_scale(JpegScale::Eighth);
    }
    decoder.set_options(options.set_strict_mode(checks == Checks::Strict));

    let (width, height) = output_size(&decoder)?;
    require_memory(3 * u64::from(width) * u64::from(height))?;
    let pixels = decoder.decode().map_err(fault)?;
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
