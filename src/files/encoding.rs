//! Turns a file's bytes into text, and text into bytes that can be appended to a file.

use std::borrow::Cow;
use std::iter;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use yore::code_pages::CP437;

use crate::text::replace_escapes;

/// The text of a file, without a byte-order mark and with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(encoding_of(bytes), bytes)
}

pub fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    // An odd last byte is no part of any character in UTF-16.
    let spare = utf16_order(bytes).map_or(0, |_| bytes.len() % 2);
    with_plain_line_ends(&encoding.decode(&bytes[..bytes.len() - spare]).0)
}

/// The encodings in which a release has read such a file. For one that is not in Unicode, the
/// earlier releases always took Windows-1252, and the later ones guess.
pub fn encodings_of(bytes: &[u8]) -> impl Iterator<Item = &'static Encoding> + use<> {
    let likeliest = encoding_of(bytes);
    let is_sure = [UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(&likeliest);
    iter::once(likeliest).chain((!is_sure).then_some(WINDOWS_1252))
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some(order) = utf16_order(bytes) {
        return order;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A Western domain tips a short text, such as `naïve`, towards Windows-1252.
    detector.guess(Some(b"de"), Utf8Detection::Allow)
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Like [`decode`], but also for art from the days of DOS. `None` if the bytes are not text.
pub fn decode_art(bytes: &[u8]) -> Option<String> {
    if utf16_order(bytes).is_some() {
        return Some(decode(bytes)).filter(|text| !text.contains('\0'));
    }
    // Art ends at a Ctrl-Z. A SAUCE record may follow, with zero bytes.
    let has_sauce = bytes.windows(7).any(|sign| sign == b"SAUCE00");
    if bytes.contains(&0) && !has_sauce {
        return None;
    }
    let art = bytes.split(|&byte| byte == 0x1a).next()?;
    let is_utf8 = str::from_utf8(art).is_ok() || Encoding::for_bom(art).is_some();
    Some(if is_utf8 {
        decode(art)
    } else {
        with_plain_line_ends(&decode_old_art(art, has_sauce))
    })
}

/// ASCII `text` in the encoding, and with the line ends, of a file that starts with `head`.
pub fn encode_like(head: &[u8], text: &str) -> Vec<u8> {
    let line_end = match (head.contains(&b'\r'), head.contains(&b'\n')) {
        (true, true) => "\r\n",
        (true, false) => "\r",
        (false, _) => "\n",
    };
    let text = text.replace('\n', line_end);
    // `encoding_rs` does not write UTF-16.
    match utf16_order(head) {
        None => text.into_bytes(),
        Some(order) if order == UTF_16LE => {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        Some(_) => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

/// Without a byte-order mark, UTF-16 shows in the zero byte of each Latin letter.
fn utf16_order(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255] | [0, 1..=255, 0, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Art that is not in UTF-8 is taken for CP437 or Windows-1252. It is in no language, so a detector
/// would guess wildly. Only DOS art has a SAUCE record of its title and artist.
fn decode_old_art(art: &[u8], has_sauce: bool) -> Cow<'_, str> {
    let text = WINDOWS_1252.decode(art).0;
    // Escape codes can make a block look like part of a word, either way. With them, it may follow
    // the `m` of a colour code. Without them, it may touch a letter that a code kept apart. So the
    // art is tried both with its codes and without.
    let without_codes = replace_escapes(&text, |_| String::new());
    if has_sauce || is_drawn_in_cp437(&text) || is_drawn_in_cp437(&without_codes) {
        CP437.decode(art)
    } else {
        text
    }
}

/// The lines and blocks of CP437 are the accented capitals of Windows-1252, but only letters are
/// found inside words.
fn is_drawn_in_cp437(read_as_1252: &str) -> bool {
    let text: Vec<_> = read_as_1252.chars().collect();
    let strokes = text.iter().filter(|c| matches!(c, '±'..='³' | 'À'..='ß'));
    let light_shades = text.windows(2).filter(|pair| pair == &['°', '°']);
    let in_words = text.windows(2).filter(|pair| {
        !pair.iter().all(char::is_ascii) && pair.iter().any(char::is_ascii_alphabetic)
    });
    strokes.count() + light_shades.count() > in_words.count()
}

#[cfg(test)]
mod tests {
    use yore::code_pages::{CP437, CP1252};

    use super::*;

    #[test]
    fn art_and_words_are_each_read_in_their_own_code_page() {
        for art in ["╔═╗\n", "█ █", "░░░", "┌──┐\n│Hi│\n└──┘", "▄▀▄ café"]
        {
            assert_eq!(decode_art(&CP437.encode(art).unwrap()).unwrap(), art);
        }
        for words in ["café", "CAFÉ", "AÇÃO", "°º¤ø,¸¸,ø¤º°", "5 m²", "«Größe»"]
        {
            assert_eq!(decode_art(&CP1252.encode(words).unwrap()).unwrap(), words);
        }
    }

    #[test]
    fn a_cursor_move_parts_a_block_from_a_letter() {
        let art = decode_art(b"\xdb\x1b[1CHI\x1b[1C\xdb").unwrap();
        assert_eq!(art, "█\x1b[1CHI\x1b[1C█");
    }

    #[test]
    fn a_short_row_in_windows_1252_keeps_its_accents() {
        for name in ["naïve", "ø", "crème brûlée", "Größe", "año", "AÇÃO", "café"] {
            let row = format!("7,{name}.png\n");
            assert_eq!(decode(&CP1252.encode(&row).unwrap()), row);
        }
    }

    #[test]
    fn art_ends_at_a_ctrl_z_in_any_encoding() {
        assert_eq!(decode_art(b"##\n\x1aSAUCE00title").unwrap(), "##\n");
        let utf8 = ["╔═╗".as_bytes(), b"\x1aSAUCE00\xff\0\0"].concat();
        assert_eq!(decode_art(&utf8).unwrap(), "╔═╗");
        assert_eq!(decode_art(b"\x7fELF\x1a\0\0"), None);
    }
}
