//! Decodes a GIF, PNG or JPEG file, and keeps no more of it than a scene can show.

use std::hint::black_box;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage,
};

use crate::error::FileFault;
use crate::panics::contain_panic;

const MOST_MEGAPIXELS: u64 = 100;

/// The shorter side is kept at no more than this: about ten samples for each pixel of a scene.
const KEPT_SIDE: u32 = 360;
/// No scene is more than this many times as long as it is wide, so the rest would be cropped.
const KEPT_RATIO: u32 = 4;

/// The first frame, upright.
pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, FileFault> {
    // The JPEG decoder would paint the missing part grey, without a word.
    if format == ImageFormat::Jpeg && is_cut_short(bytes) {
        return Err(FileFault::CutShort);
    }
    contain_panic(|| decode_whole(bytes, format)).unwrap_or(Err(FileFault::Damaged(None)))
}

fn decode_whole(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, FileFault> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(fault)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        return Err(FileFault::Empty);
    } else if pixels > MOST_MEGAPIXELS * 1_000_000 {
        return Err(FileFault::TooManyPixels {
            width,
            height,
            megapixels: MOST_MEGAPIXELS,
        });
    }
    let working_room = match format {
        ImageFormat::Gif => decoder.total_bytes(),
        // A JPEG in several scans is first gathered whole, at two bytes for each of four channels.
        ImageFormat::Jpeg if !fits_in_memory(11 * pixels) && count(bytes, b"\xff\xda") > 1 => {
            8 * pixels
        }
        // Some rows at a time, and a row may be very long.
        _ => 16 * decoder.total_bytes() / u64::from(height),
    };
    if !fits_in_memory(decoder.total_bytes() + working_room) {
        return Err(FileFault::NoMemory);
    }

    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let whole = DynamicImage::from_decoder(decoder).map_err(fault)?;
    let mut kept = DynamicImage::from(samples(&whole));
    kept.apply_orientation(orientation);
    Ok(kept.into_rgba8())
}

/// Evenly spaced pixels. To average them all, as `thumbnail` does, takes longer than the decoding.
fn samples(whole: &DynamicImage) -> RgbaImage {
    let shorter = whole.width().min(whole.height());
    let [width, height] =
        [whole.width(), whole.height()].map(|side| side.min(shorter * KEPT_RATIO));
    let left = (whole.width() - width) / 2;
    let top = (whole.height() - height) / 2;
    let kept = shorter.min(KEPT_SIDE);
    let source = |sample: u32| (2 * sample + 1) * shorter / (2 * kept);
    RgbaImage::from_fn(width * kept / shorter, height * kept / shorter, |x, y| {
        whole.get_pixel(left + source(x), top + source(y))
    })
}

/// A file may hold several pictures, such as a preview, and each must have its end marker.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const END: &[u8] = b"\xff\xd9";
    !jpeg.ends_with(END) && count(jpeg, END) < count(jpeg, b"\xff\xd8\xff")
}

fn count(bytes: &[u8], marker: &[u8]) -> usize {
    bytes
        .windows(marker.len())
        .filter(|&window| window == marker)
        .count()
}

/// Asks for the memory and gives it back, as a decoder that is refused ends the program.
fn fits_in_memory(bytes: u64) -> bool {
    let with_slack = usize::try_from(bytes + bytes / 8).unwrap_or(usize::MAX);
    let mut probe = Vec::<u8>::new();
    black_box(&mut probe).try_reserve_exact(with_slack).is_ok()
}

fn fault(error: ImageError) -> FileFault {
    match error {
        ImageError::Limits(_) => FileFault::NoMemory,
        ImageError::IoError(_) => FileFault::CutShort,
        other => FileFault::Damaged(Some(other)),
    }
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, Rgb, RgbImage, Rgba};
    use rand::RngExt;

    use super::*;
    use crate::random;

    const FORMATS: [ImageFormat; 3] = [ImageFormat::Gif, ImageFormat::Png, ImageFormat::Jpeg];

    /// Black, with a red top left quarter.
    fn flag(width: u32, height: u32) -> DynamicImage {
        let red = |x, y| {
            if x < width / 2 && y < height / 2 {
                255
            } else {
                0
            }
        };
        RgbImage::from_fn(width, height, |x, y| Rgb([red(x, y), 0, 0])).into()
    }

    fn encode(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        image.write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    /// Which quarters are lit, row by row.
    fn quarters(image: &RgbaImage) -> [bool; 4] {
        [(1, 1), (3, 1), (1, 3), (3, 3)]
            .map(|(x, y)| image.get_pixel(image.width() * x / 4, image.height() * y / 4)[0] > 30)
    }

    #[test]
    fn each_format_and_depth_decodes() {
        let flag = flag(32, 16);
        let mut files = FORMATS.map(|format| (flag.clone(), format)).to_vec();
        files.push((flag.to_luma8().into(), ImageFormat::Jpeg));
        let depths: [DynamicImage; 6] = [
            flag.to_luma8().into(),
            flag.to_luma_alpha8().into(),
            flag.to_luma16().into(),
            flag.to_rgba8().into(),
            flag.to_rgb16().into(),
            flag.to_rgba16().into(),
        ];
        files.extend(depths.map(|image| (image, ImageFormat::Png)));
        for (image, format) in files {
            let decoded = decode(&encode(&image, format), format).unwrap();
            assert_eq!(
                (decoded.dimensions(), quarters(&decoded)),
                ((32, 16), [true, false, false, false])
            );
        }
    }

    #[test]
    fn a_photo_is_turned_as_its_exif_data_says() {
        for (orientation, red_quarter) in (1..=8).zip([0, 1, 3, 2, 0, 1, 3, 2]) {
            let exif = [
                &b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..],
                &[orientation],
                &[0; 7],
            ]
            .concat();
            let mut file = Vec::new();
            let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut file);
            encoder.set_exif_metadata(exif).unwrap();
            flag(32, 16).write_with_encoder(encoder).unwrap();

            let decoded = decode(&file, ImageFormat::Jpeg).unwrap();
            assert_eq!(
                quarters(&decoded),
                [0, 1, 2, 3].map(|quarter| quarter == red_quarter),
                "{orientation}"
            );
            assert_eq!(decoded.width() < decoded.height(), orientation > 4);
        }
    }

    #[test]
    fn an_animation_shows_its_first_frame() {
        let frames = [[255, 0, 0, 255], [0, 0, 255, 255]]
            .map(|colour| image::Frame::new(RgbaImage::from_pixel(2, 2, Rgba(colour))));
        let mut file = Vec::new();
        image::codecs::gif::GifEncoder::new(&mut file)
            .encode_frames(frames)
            .unwrap();
        assert_eq!(
            decode(&file, ImageFormat::Gif).unwrap()[(1, 1)],
            Rgba([255, 0, 0, 255])
        );
    }

    #[test]
    fn of_any_shape_only_a_small_middle_is_kept() {
        for (size, kept) in [
            ((1, 1), (1, 1)),
            ((50_000, 2), (8, 2)),
            ((1, 50_000), (1, 4)),
            ((1000, 750), (480, 360)),
        ] {
            assert_eq!(samples(&flag(size.0, size.1)).dimensions(), kept);
        }
        assert_eq!(
            quarters(&samples(&flag(50_000, 2))),
            [true, false, false, false]
        );
    }

    #[test]
    fn a_file_that_is_cut_in_half_is_refused() {
        for format in FORMATS {
            let file = encode(&flag(400, 300), format);
            assert!(
                decode(&file[..file.len() / 2], format).is_err(),
                "{format:?}"
            );
        }
    }

    #[test]
    fn no_damage_causes_a_panic() {
        let mut rng = random::generator(Some(12));
        for format in FORMATS {
            let sound = encode(&flag(24, 16), format);
            let mut refused = 0;
            for _ in 0..500 {
                let mut file = sound.clone();
                for _ in 0..rng.random_range(1..4) {
                    file[rng.random_range(0..sound.len())] = rng.random();
                }
                if rng.random_ratio(1, 4) {
                    file.truncate(rng.random_range(0..sound.len()));
                }
                // Without the net that `decode` holds under it.
                refused += usize::from(decode_whole(&file, format).is_err());
            }
            assert!(refused > 50, "{format:?}");
        }
    }
}
