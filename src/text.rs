//! Makes text from a person or a file safe to show and easy to compare.

/// `text` without control and invisible characters. Every kind of white space becomes a space.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| is_harmless(c))
        .collect()
}

pub fn is_harmless(c: char) -> bool {
    !c.is_control() && !is_invisible(c)
}

/// Zero-width characters, the byte-order mark, and those that turn the direction of text.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
    )
}

/// What is left of `text` without escape sequences, control characters and outer spaces.
pub fn visible(text: &str) -> String {
    printable(&replace_escapes(text, |_| String::new()))
        .trim()
        .to_owned()
}

/// `text` with each escape sequence replaced. `replacement` is given it without the Esc.
pub fn replace_escapes(text: &str, replacement: impl Fn(&str) -> String) -> String {
    let mut pieces = text.split('\x1b');
    let mut replaced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (sequence, rest) = piece.split_at(sequence_length(piece));
        replaced += &replacement(sequence);
        replaced += rest;
    }
    replaced
}

/// How much of the text after an Esc belongs to it: nothing, if Esc was pressed by itself.
fn sequence_length(text: &str) -> usize {
    match text.as_bytes() {
        // Numbers, then one letter.
        [b'[', rest @ ..] => match rest.iter().position(|byte| !(b' '..=b'?').contains(byte)) {
            Some(end) if (b'@'..=b'~').contains(&rest[end]) => end + 2,
            _ => 0,
        },
        // A window's title or a link, up to a bell or the next Esc.
        [b']', ..] => text.find(['\x07', '\n']).unwrap_or(text.len()),
        [b'\\', ..] => 1,
        [b'O', b'A'..=b'Z', ..] | [b'(', b'0' | b'B', ..] => 2,
        _ => 0,
    }
}

/// The first `limit` characters of `text`, with dots if there are more.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// `text` as a message may repeat it: printable and short.
pub fn excerpt(text: &str) -> String {
    shorten(&printable(text), 32)
}

/// The form in which answers are compared: printable, trimmed, in lower case, not full-width.
pub fn fold(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => {
            char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')).unwrap_or(c)
        }
        '−' => '-',
        _ => c,
    };
    let narrowed: String = printable(text).trim().chars().map(narrow).collect();
    narrowed.to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_character_is_printable() {
        let everything = printable(&(char::MIN..=char::MAX).collect::<String>());
        assert!(!everything.contains(char::is_control));
        let turners = "\u{61c}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\
                       \u{2066}\u{2067}\u{2068}\u{2069}";
        assert_eq!(printable(turners), "");
        assert_eq!(printable("é\t城\x1b[A\u{9b}"), "é 城[A");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(excerpt(&"é".repeat(32)), "é".repeat(32));
        assert_eq!(excerpt(&"é".repeat(33)), "é".repeat(32) + "...");
    }

    #[test]
    fn folding_forgives_case_width_and_spaces() {
        assert_eq!(fold("\u{feff} Ｙes\u{3000}\r\n"), "yes");
    }
}
