//! Tells what a file is from its first bytes (its signature), whatever its name says.

pub const GIF: &str = "a GIF image";
pub const PNG: &str = "a PNG image";
pub const JPEG: &str = "a JPEG image";
pub const OFFICE: &str = "an office document or Zip archive";
const XML: &str = "SVG or other XML";

/// Each must stand at the very start, and be long enough that no text begins so. An `_` is any byte.
const SIGNATURES: [(&[u8], &str); 19] = [
    (b"GIF87a", GIF),
    (b"GIF89a", GIF),
    (b"\x89PNG", PNG),
    (b"\xff\xd8\xff", JPEG),
    (b"RIFF____WEBP", "a WebP image"),
    (b"\0___ftyphe", "a HEIC image"),
    (b"\0___ftypmif1", "a HEIC image"),
    (b"\0___ftypavi", "an AVIF image"),
    (b"BM____\0\0\0\0", "a BMP image"),
    (b"II*\0", "a TIFF image"),
    (b"MM\0*", "a TIFF image"),
    (b"<svg", XML),
    (b"<?xml", XML),
    (b"\xef\xbb\xbf<svg", XML),
    (b"\xef\xbb\xbf<?xml", XML),
    (b"{\\rtf", "an RTF document"),
    (b"%PDF-", "a PDF document"),
    (b"PK\x03\x04", OFFICE),
    (b"\xd0\xcf\x11\xe0", OFFICE),
];

/// What the file is, or `None` if it may be plain text.
pub fn of(bytes: &[u8]) -> Option<&'static str> {
    for (signature, name) in SIGNATURES {
        if begins_with(bytes, signature) {
            return Some(name);
        }
    }
    None
}

fn begins_with(bytes: &[u8], signature: &[u8]) -> bool {
    let mut pairs = signature.iter().zip(bytes);
    bytes.len() >= signature.len() && pairs.all(|(&wanted, &byte)| wanted == byte || wanted == b'_')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_does_not_hide_an_svg() {
        for text in ["\u{feff}<svg/>", "\u{feff}<?xml version=\"1.0\"?><svg/>"] {
            assert_eq!(of(text.as_bytes()), Some(XML));
        }
    }

    #[test]
    fn text_that_looks_a_little_like_another_format_is_still_text() {
        for text in [
            "BMX bikes go here",
            "P1 v P2",
            "GIFTS",
            "GIF8 GIF9",
            "7,beach_WEBP.txt",
            "note 100%PDF-",
            "",
        ] {
            assert_eq!(of(text.as_bytes()), None);
        }
    }
}
