//! Tells what a file is from its first bytes (its signature), whatever its name says.

use std::fmt;

use infer::{archive, image, text};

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

impl Format {
    /// `None` for what may be text.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        // `infer` would take text that starts with "GIF" or "BM" for an image.
        let is_gif = bytes.starts_with(b"GIF8");
        let is_bmp = image::is_bmp(bytes) && bytes.get(6..10) == Some(&[0; 4]);
        let is_old_office = bytes.starts_with(b"\xd0\xcf\x11\xe0");
        let formats = [
            (Self::Gif, is_gif),
            (Self::Png, image::is_png(bytes)),
            (Self::Jpeg, image::is_jpeg(bytes)),
            (Self::WebP, image::is_webp(bytes)),
            (Self::Heic, image::is_heif(bytes)),
            (Self::Avif, image::is_avif(bytes)),
            (Self::Bmp, is_bmp),
            (Self::Tiff, image::is_tiff(bytes)),
            (Self::Svg, text::is_xml(bytes) || bytes.starts_with(b"<svg")),
            (Self::Rtf, archive::is_rtf(bytes)),
            (Self::Office, archive::is_zip(bytes) || is_old_office),
            (Self::Pdf, archive::is_pdf(bytes)),
        ];
        formats
            .into_iter()
            .find_map(|(format, fits)| fits.then_some(format))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Gif => "a GIF image",
            Self::Png => "a PNG image",
            Self::Jpeg => "a JPEG image",
            Self::WebP => "a WebP image",
            Self::Heic => "a HEIC image",
            Self::Avif => "an AVIF image",
            Self::Bmp => "a BMP image",
            Self::Tiff => "a TIFF image",
            Self::Svg => "SVG or other XML",
            Self::Rtf => "an RTF document",
            Self::Pdf => "a PDF document",
            Self::Office => "an office document or Zip archive",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_starts_like_an_image_is_still_text() {
        for text in ["BMX bikes go here", "P1 v P2", "DDS of the year", "GIFTS"] {
            assert_eq!(Format::of(text.as_bytes()), None);
        }
    }
}
