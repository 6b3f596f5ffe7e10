//! Text as editors and spreadsheets save it: UTF-8, UTF-16, Windows-1252, or CP437 for text art.

use yore::code_pages::{CP437, CP1252};

enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

fn detect(bytes: &[u8]) -> Encoding {
    // Without a byte-order mark, UTF-16 shows in the zero byte of each Latin letter.
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16Le,
        [0xfe, 0xff, ..] | [0, 1..=255] | [0, 1..=255, 0, ..] => Encoding::Utf16Be,
        [0xef, 0xbb, 0xbf, ..] => Encoding::Utf8,
        _ if str::from_utf8(bytes).is_ok() => Encoding::Utf8,
        _ => Encoding::Windows1252,
    }
}

/// The text of a file, without a byte-order mark and with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into()
    };
    let text = match detect(bytes) {
        Encoding::Utf8 => String::from_utf8_lossy(bytes),
        Encoding::Utf16Le => utf16(u16::from_le_bytes),
        Encoding::Utf16Be => utf16(u16::from_be_bytes),
        Encoding::Windows1252 => CP1252.decode(bytes),
    };
    let mut text = text.into_owned();
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    with_plain_line_ends(text)
}

/// Works in place, as a history may be large.
fn with_plain_line_ends(text: String) -> String {
    let mut bytes = text.into_bytes();
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let ends_a_pair = (previous, *byte) == (b'\r', b'\n');
        previous = *byte;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !ends_a_pair
    });
    String::from_utf8(bytes).expect("only ASCII was changed")
}

/// Like [`decode`], but also for art from the days of DOS. `None` if the bytes are not text.
pub fn decode_art(bytes: &[u8]) -> Option<String> {
    if matches!(detect(bytes), Encoding::Utf16Le | Encoding::Utf16Be) {
        return Some(decode(bytes)).filter(|text| !text.contains('\0'));
    }
    // Art ends at a Ctrl-Z. A SAUCE record of its title and artist may follow, with zero bytes.
    let has_record = bytes.windows(7).any(|sign| sign == b"SAUCE00");
    if bytes.contains(&0) && !has_record {
        return None;
    }
    let art = bytes.split(|&byte| byte == 0x1a).next()?;
    Some(match detect(art) {
        Encoding::Windows1252 if has_record || is_drawn_in_cp437(art) => {
            with_plain_line_ends(CP437.decode(art).into_owned())
        }
        _ => decode(art),
    })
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

/// ASCII `text` in the encoding, and with the line ends, of a file that starts with `head`.
pub fn encode_like(head: &[u8], text: &str) -> Vec<u8> {
    let line_end = match (head.contains(&b'\r'), head.contains(&b'\n')) {
        (true, true) => "\r\n",
        (true, false) => "\r",
        (false, _) => "\n",
    };
    let text = text.replace('\n', line_end);
    match detect(head) {
        Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        Encoding::Utf8 | Encoding::Windows1252 => text.into_bytes(),
    }
}

#[cfg(test)]
mod tests {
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
    fn art_ends_at_a_ctrl_z_in_any_encoding() {
        assert_eq!(decode_art(b"##\n\x1aSAUCE00title").unwrap(), "##\n");
        let utf8 = ["╔═╗".as_bytes(), b"\x1aSAUCE00\xff\0\0"].concat();
        assert_eq!(decode_art(&utf8).unwrap(), "╔═╗");
        assert_eq!(decode_art(b"\x7fELF\x1a\0\0"), None);
    }
}
