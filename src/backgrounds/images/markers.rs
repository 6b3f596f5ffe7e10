//! Finds where the picture in a JPEG file ends. The file is a row of markers, each an `FF` and a code:
//!
//! ```text
//! FF D8   FF E1 length metadata   FF C0 length frame   FF DA length scan   picture data   FF D9
//! ```

use std::iter;

const START: u8 = 0xd8;
const SCAN: u8 = 0xda;
const END: u8 = 0xd9;
/// In picture data, an `FF` is followed by a zero, so that it is no marker.
const ONES: [u8; 2] = [0xff, 0x00];
/// Each block of each colour channel has this many coefficients.
const COEFFICIENTS: usize = 64;
/// Picture data looks random, so it may end in a few letters by chance, but not in more than these.
const LETTERS_BY_CHANCE: usize = 16;

struct Marker<'a> {
    place: usize,
    code: u8,
    /// What follows the length. It is empty if the file ends inside it.
    segment: &'a [u8],
}

pub fn has_its_end(bytes: &[u8]) -> bool {
    markers(bytes).any(|marker| marker.code == END)
}

/// The file up to the end of its last scan, with an end marker. `None` if it lacks that scan.
pub fn with_an_end(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut markers = markers(bytes);
    let frame = markers.find(|marker| is_a_frame(marker.code))?;
    let channels = usize::from(*frame.segment.get(5)?);
    let mut missing = channels * COEFFICIENTS;
    while missing > 0 {
        let scan = markers.find(|marker| marker.code == SCAN)?;
        missing = missing.saturating_sub(coefficients_completed_by(scan.segment)?);
    }
    let end = markers.next().map_or(bytes.len(), |next| next.place);
    let mut mended = without_filler(&bytes[..end]).to_vec();
    // No code of picture data is all ones. So a decoder that still needs data here fails.
    mended.extend(ONES.repeat(256));
    mended.extend([0xff, END]);
    Some(mended)
}

/// A download that has stopped may leave zeros or an error message, which would pass for picture data.
fn without_filler(mut bytes: &[u8]) -> &[u8] {
    // The last zero stays, because it may be picture data.
    while bytes.ends_with(&[0, 0]) || bytes.ends_with(&[0xff]) {
        bytes = &bytes[..bytes.len() - 1];
    }
    let is_text = |byte: &&u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let letters = bytes.iter().rev().take_while(is_text).count();
    &bytes[..bytes.len() - letters.saturating_sub(LETTERS_BY_CHANCE)]
}

fn is_a_frame(code: u8) -> bool {
    matches!(code, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf)
}

/// A progressive JPEG has many scans, and each holds some bits of some coefficients.
fn coefficients_completed_by(scan: &[u8]) -> Option<usize> {
    let &[channels, .., first, last, bits] = scan else {
        return None;
    };
    let has_the_lowest_bit = bits.is_multiple_of(16);
    let in_each_channel = match last.checked_sub(first) {
        Some(span) if has_the_lowest_bit => usize::from(span) + 1,
        Some(_) => 0,
        // A lossless JPEG gives these bytes another meaning, and has whole channels in a scan.
        None => COEFFICIENTS,
    };
    Some(usize::from(channels) * in_each_channel)
}

/// A segment is stepped over by its length, as metadata may hold any bytes, and even a whole JPEG as
/// a preview.
fn markers(bytes: &[u8]) -> impl Iterator<Item = Marker<'_>> {
    let mut next = 0;
    iter::from_fn(move || {
        loop {
            let place = next + bytes.get(next..)?.iter().position(|&byte| byte == 0xff)?;
            let (code, length) = match bytes[place + 1..] {
                // This is padding, an FF of the picture data, or a restart marker within that.
                [] | [0xff | 0x00 | 0xd0..=0xd7, ..] => {
                    next = place + 1;
                    continue;
                }
                // These markers have no segment.
                [code @ (0x01 | START | END), ..] => (code, 0),
                [code, high, low, ..] => (code, usize::from(u16::from_be_bytes([high, low]))),
                [code, ..] => (code, 0),
            };
            next = place + 2 + length;
            let segment = bytes.get(place + 4..next).unwrap_or_default();
            return Some(Marker {
                place,
                code,
                segment,
            });
        }
    })
}
