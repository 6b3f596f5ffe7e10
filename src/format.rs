//! Tells what a file is from its first bytes (its signature), whatever its name says.

use image::ImageFormat;

/// A kind of file that is not plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Gif,
    Png,
    Jpeg,
    WebP,
    Heic,
    Avif,
    Bmp,
    Tiff,
    Svg,
    Rtf,
    Pdf,
    /// A workbook or another office document, or the Zip archive that a modern one is.
    Office,
}

/// Those that `image` does not know, each with the place where it starts.
const SIGNATURES: [(Format, usize, &[u8]); 10] = [
    (Format::Png, 0, b"\x89PNG"), // One whose line ends were changed, as if it were text.
    (Format::Heic, 4, b"ftyphe"),
    (Format::Heic, 4, b"ftypmif1"),
    (Format::Avif, 4, b"ftypavi"),
    (Format::Svg, 0, b"<svg"),
    (Format::Svg, 0, b"<?xml"),
    (Format::Rtf, 0, b"{\\rtf"),
    (Format::Pdf, 0, b"%PDF-"),
    (Format::Office, 0, b"PK\x03\x04"),
    (Format::Office, 0, b"\xd0\xcf\x11\xe0"),
];

impl Format {
    /// `None` for what may be text.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let has = |start: usize, signature: &[u8]| {
            bytes.get(start..start + signature.len()) == Some(signature)
        };
        match image::guess_format(bytes) {
            Ok(ImageFormat::Gif) => Some(Self::Gif),
            Ok(ImageFormat::Png) => Some(Self::Png),
            Ok(ImageFormat::Jpeg) => Some(Self::Jpeg),
            Ok(ImageFormat::WebP) => Some(Self::WebP),
            Ok(ImageFormat::Tiff) => Some(Self::Tiff),
            // Text can start with "BM" too, but it has no zero bytes.
            Ok(ImageFormat::Bmp) if has(6, &[0; 4]) => Some(Self::Bmp),
            _ => SIGNATURES
                .into_iter()
                .find(|&(_, start, signature)| has(start, signature))
                .map(|(format, ..)| format),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_starts_like_an_image_is_still_text() {
        for text in ["BMX bikes go here", "P1 v P2", "DDS of the year"] {
            assert_eq!(Format::of(text.as_bytes()), None);
        }
    }
}
