//! Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file, without a byte-order mark and with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _) = detect(bytes).decode_with_bom_removal(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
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
        utf16 if utf16 == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        utf16 if utf16 == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        // Without a mark, UTF-16 shows in the zero byte of each Latin letter.
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255] | [0, 1..=255, 0, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
