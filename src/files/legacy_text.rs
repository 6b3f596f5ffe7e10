//! Two forms of text that releases have opened, and that no crate detects: UTF-16 without a
//! byte-order mark, and text art in CP437 or Windows-1252.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use yore::code_pages::CP437;

/// Without a byte-order mark, UTF-16 shows in the zero byte of each Latin letter.
pub fn utf16_order(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255] | [0, 1..=255, 0, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// For art that is not in UTF-8. It is in no language, so a detector would guess wildly. Only DOS
/// art has a SAUCE record of its title and artist.
pub fn decode_old_art(art: &[u8], has_sauce: bool) -> Cow<'_, str> {
    if has_sauce || is_drawn_in_cp437(art) {
        CP437.decode(art)
    } else {
        WINDOWS_1252.decode(art).0
    }
}

/// The lines and blocks of CP437 are the accented capitals of Windows-1252, but only letters are
/// found inside words.
fn is_drawn_in_cp437(bytes: &[u8]) -> bool {
    let pairs = || bytes.windows(2);
    let strokes = bytes
        .iter()
        .filter(|byte| matches!(byte, 0xb1..=0xb3 | 0xc0..=0xdf));
    let light_shades = pairs().filter(|pair| pair == &[0xb0, 0xb0]);
    let in_words =
        pairs().filter(|pair| !pair.is_ascii() && pair.iter().any(u8::is_ascii_alphabetic));
    strokes.count() + light_shades.count() > in_words.count()
}
