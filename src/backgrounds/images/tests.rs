use image::{GrayImage, ImageEncoder, Luma, Rgb, RgbImage, Rgba};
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
        assert_eq!(shrink(&flag(size.0, size.1)).dimensions(), kept);
    }
    assert_eq!(
        quarters(&shrink(&flag(50_000, 2))),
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
            refused += usize::from(decode_unguarded(&file, format).is_err());
        }
        assert!(refused > 50, "{format:?}");
    }
}

#[test]
fn a_large_photo_in_colour_or_grey_is_decoded_small() {
    let photo = flag(1600, 1200);
    for photo in [photo.to_luma8().into(), photo] {
        let decoded = decode(&encode(&photo, ImageFormat::Jpeg), ImageFormat::Jpeg).unwrap();
        assert_eq!(decoded.dimensions(), (200, 150));
        assert_eq!(quarters(&decoded), [true, false, false, false]);
    }
}

#[test]
fn no_pattern_hides_between_the_samples() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        for black_row in 0..3 {
            let shade = |_, y| Luma([if y % 3 == black_row { 0_u8 } else { 255 }]);
            let stripes = GrayImage::from_fn(1920, 1080, shade).into();
            let decoded = decode(&encode(&stripes, format), format).unwrap();
            assert!(decoded.pixels().all(|pixel| (150..200).contains(&pixel[0])));
        }
    }
}

/// A JPEG with `comment` in a segment at its start.
fn commented(comment: &[u8]) -> Vec<u8> {
    let file = encode(&flag(400, 300), ImageFormat::Jpeg);
    let length = u16::try_from(comment.len() + 2).unwrap().to_be_bytes();
    [&file[..2], b"\xff\xfe", &length, comment, &file[2..]].concat()
}

#[test]
fn markers_in_the_metadata_or_after_the_end_do_not_count() {
    let start = b"\xff\xd8\xff";
    for whole in [commented(start), [&commented(b""), &start[..]].concat()] {
        let padded = [whole, vec![0]].concat();
        assert!(decode(&padded, ImageFormat::Jpeg).is_ok());
    }
    let file = commented(b"\xff\xd9");
    for length in 3..file.len() - 2 {
        let outcome = decode(&file[..length], ImageFormat::Jpeg);
        assert!(matches!(outcome, Err(ImageFault::CutShort)), "{length}");
    }
}

/// A gradient of 48 by 32 pixels in ten scans, which `image` cannot write.
const PROGRESSIVE: &[u8] = include_bytes!("progressive.jpg");

#[test]
fn a_jpeg_that_lacks_only_its_end_marker_is_decoded_as_the_whole_one_is() {
    let baseline = [flag(400, 300), flag(1600, 1200)].map(|it| encode(&it, ImageFormat::Jpeg));
    for whole in [&baseline[0], &baseline[1], PROGRESSIVE] {
        let expected = decode(whole, ImageFormat::Jpeg).unwrap();
        let without_its_end = &whole[..whole.len() - 2];
        for in_its_place in [
            &b""[..],
            b"\xff",
            b"\0\0\0\0",
            b"SEFH\xff\xe1\x7f\xffpanorama",
            b"a long note that some program has added",
        ] {
            let file = [without_its_end, in_its_place].concat();
            assert_eq!(decode(&file, ImageFormat::Jpeg).unwrap(), expected);
        }
    }
}

#[test]
fn a_jpeg_that_lacks_more_is_cut_short_even_between_two_scans_or_if_zeros_follow() {
    for length in 3..PROGRESSIVE.len() - 2 {
        let outcome = decode(&PROGRESSIVE[..length], ImageFormat::Jpeg);
        assert!(matches!(outcome, Err(ImageFault::CutShort)), "{length}");
    }
    let mut file = encode(&flag(1600, 1200), ImageFormat::Jpeg);
    let half = file.len() / 2;
    file[half..].fill(0);
    let outcome = decode(&file, ImageFormat::Jpeg);
    assert!(matches!(outcome, Err(ImageFault::CutShort)));
}

#[test]
fn a_jpeg_that_breaks_off_into_an_error_message_is_cut_short() {
    let message = b"hello world ".repeat(3000);
    // Nearer to the end, the first letters of the message can pass for what is missing.
    for length in 3..PROGRESSIVE.len() - 50 {
        let file = [&PROGRESSIVE[..length], &message].concat();
        assert!(decode(&file, ImageFormat::Jpeg).is_err(), "{length}");
    }
}

#[test]
fn a_bad_checksum_is_told_in_plain_words() {
    let mut file = encode(&flag(32, 16), ImageFormat::Png);
    let checksum_of_the_header = 29;
    file[checksum_of_the_header] ^= 1;
    let fault = decode(&file, ImageFormat::Png).unwrap_err();
    assert_eq!(fault.to_string(), "the image is damaged");
}

#[test]
fn a_lossless_jpeg_decodes_however_large() {
    for side in [1016_u16, 1024] {
        let [high, low] = side.to_be_bytes();
        // One code, of one bit, says that a pixel is as grey as the one before it.
        let file = [
            &b"\xff\xd8\xff\xc3\0\x0b\x08"[..],
            &[high, low, high, low],
            b"\x01\x01\x11\0\xff\xc4\0\x14\0\x01",
            &[0; 16],
            b"\xff\xda\0\x08\x01\x01\0\x01\0\0",
            &vec![0; usize::from(side).pow(2) / 8],
            b"\xff\xd9",
        ];
        let decoded = decode(&file.concat(), ImageFormat::Jpeg).unwrap();
        assert_eq!(decoded.get_pixel(0, 0), &Rgba([128, 128, 128, 255]));
    }
}
