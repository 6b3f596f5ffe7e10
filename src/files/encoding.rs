//! Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252.

use yore::code_pages::CP1252;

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
    let text = text.trim_start_matches('\u{feff}');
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
        Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        Encoding::Utf8 | Encoding::Windows1252 => text.into_bytes(),
    }
}
