//! Tells what a file is from its first bytes, whatever its name says.

use crate::error::Format;

impl Format {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let at = |start: usize, sign: &[u8]| {
            bytes
                .get(start..)
                .is_some_and(|rest| rest.starts_with(sign))
        };
        let starts = |sign: &[u8]| at(0, sign);
        let signs = [
            (Self::Gif, starts(b"GIF87a") || starts(b"GIF89a")),
            (Self::Png, starts(b"\x89PNG")),
            (Self::Jpeg, starts(b"\xff\xd8\xff")),
            (Self::WebP, starts(b"RIFF") && at(8, b"WEBP")),
            (Self::Heic, at(4, b"ftyphe") || at(4, b"ftypmif1")),
            (Self::Avif, at(4, b"ftypavi")),
            (Self::Bmp, starts(b"BM") && at(6, &[0; 4])),
            (Self::Tiff, starts(b"II*\0") || starts(b"MM\0*")),
            (Self::Svg, starts(b"<svg") || starts(b"<?xml")),
            (Self::Rtf, starts(b"{\\rtf")),
            (Self::Pdf, starts(b"%PDF-")),
            (
                Self::Office,
                starts(b"PK\x03\x04") || starts(b"\xd0\xcf\x11\xe0"),
            ),
        ];
        signs
            .into_iter()
            .find_map(|(format, fits)| fits.then_some(format))
    }
}
