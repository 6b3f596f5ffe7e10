//! Breaks long lines where a reader would.

use dialoguer::console::measure_text_width;

use crate::draw::Size;
use crate::words::NO_BREAK;

/// An indented line stays indented. A pipe has no window, so scripts get whole lines.
pub fn fit(line: &str, window: Option<Size>) -> String {
    let wrapped = window.map_or_else(
        || line.to_owned(),
        |window| {
            let text = line.trim_start();
            let indent = &line[..line.len() - text.len()];
            let wrapped = wrap(text, window.columns.saturating_sub(indent.len()));
            indent.to_owned() + &wrapped.replace('\n', &format!("\n{indent}"))
        },
    );
    wrapped.replace(NO_BREAK, " ")
}

/// Breaks between sentences, and between the words of a sentence that is too long.
fn wrap(text: &str, width: usize) -> String {
    let fits = |line: &str| measure_text_width(line.trim_end()) <= width;
    let pieces = text.split_inclusive(". ").flat_map(|sentence| {
        if fits(sentence) {
            vec![sentence]
        } else {
            sentence.split_inclusive(' ').collect()
        }
    });

    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line}{piece}")) => line.push_str(piece),
            _ => lines.push(piece.to_owned()),
        }
    }
    let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_break_falls_between_sentences_where_it_can() {
        assert_eq!(wrap("One two. Three four.", 20), "One two. Three four.");
        assert_eq!(wrap("One two. Three four.", 19), "One two.\nThree four.");
        assert_eq!(wrap("One two. Three four.", 8), "One two.\nThree\nfour.");
    }

    #[test]
    fn a_long_word_stays_whole() {
        assert_eq!(wrap("in /a/long/path now", 5), "in\n/a/long/path\nnow");
        assert!(wrap(&format!("use --level{NO_BREAK}2"), 11).starts_with("use\n--level"));
    }
}
