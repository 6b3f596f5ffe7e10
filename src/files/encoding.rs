//! Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file, without a byte-order mark and with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _) = detect(bytes).decode_with_bom_removal(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
