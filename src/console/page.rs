//! Keeps the sentence that matters in sight. From that sentence to the next prompt, output is held
//! back, so that what the window has no room for can still be left out.

use std::mem;

use super::{Console, wrap};

/// How soon a figure gives way in a small window. Words never do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// The part gets only the rows that every other figure leaves, though empty lines give way to it.
    Lowest,
    /// The figure is left out before any empty line is.
    Low,
    /// The figure is left out only if it does not fit even without empty lines. Of several, the
    /// earliest goes first.
    High,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The words from here on should stay in sight.
    KeySentence,
    /// These words are always printed.
    Words,
    /// This part may be left out.
    Figure(Priority),
}

struct Part {
    kind: Kind,
    text: String,
    /// What is printed if a figure is left out.
    stand_in: String,
}

/// The output that is held back. It is empty, or starts with a key sentence.
#[derive(Default)]
pub struct Page(Vec<Part>);

impl Console {
    /// What is said next must still be on the screen at the next prompt. Pipes and screen readers
    /// get everything.
    pub fn keep_in_sight(&mut self) {
        if self.is_on_screen() && !self.look().is_plain() {
            self.page.begin(Kind::KeySentence, String::new());
        }
    }

    /// Whether something is being kept in sight, so that room is short.
    pub fn is_crowded(&self) -> bool {
        !self.page.0.is_empty()
    }

    /// All that `show` prints is left out, if it would push a key sentence off the screen.
    pub fn if_there_is_room(&mut self, priority: Priority, show: impl FnOnce(&mut Self)) {
        self.show_or_say(priority, show, "");
    }

    /// Like [`Self::if_there_is_room`], but `stand_in` is said in the place of what is left out.
    pub fn show_or_say(
        &mut self,
        priority: Priority,
        show: impl FnOnce(&mut Self),
        stand_in: &str,
    ) {
        if !self.is_crowded() {
            show(self);
            return;
        }
        let stand_in = match stand_in {
            "" => String::new(),
            words => wrap(words, self.look().window) + "\n",
        };
        self.page.begin(Kind::Figure(priority), stand_in);
        show(self);
        self.page.begin(Kind::Words, String::new());
    }
}

impl Page {
    fn begin(&mut self, kind: Kind, stand_in: String) {
        self.0.push(Part {
            kind,
            text: String::new(),
            stand_in,
        });
    }

    /// Adds `text` to the part that was begun last.
    pub(super) fn hold(&mut self, text: &str) {
        if let Some(part) = self.0.last_mut() {
            part.text += text;
        }
    }

    /// Empties the page, and returns its text. Figures are left out so that the earliest key sentence
    /// that can fit stays within the last `rows`.
    pub(super) fn take(&mut self, rows: usize) -> String {
        let parts = mem::take(&mut self.0);
        let mut text = String::new();
        for (place, part) in parts.iter().enumerate() {
            if part.kind == Kind::KeySentence
                && let Some(rest) = fit(&parts[place..], rows)
            {
                return text + &rest;
            }
            text += &part.text;
        }
        text
    }
}

/// As much of `parts` as `rows` can hold, or `None` if the words alone are too many.
fn fit(parts: &[Part], rows: usize) -> Option<String> {
    let fits = |texts: &[&str], gaps| lines(texts, gaps).len() <= rows;

    // At first every figure is left out. Then each comes back if it fits, from the last.
    let mut texts: Vec<_> = parts
        .iter()
        .map(|part| match part.kind {
            Kind::Figure(_) => part.stand_in.as_str(),
            Kind::KeySentence | Kind::Words => &part.text,
        })
        .collect();
    if !fits(&texts, Gaps::Closed) {
        return None;
    }
    for (priority, gaps) in [
        (Priority::High, Gaps::Closed),
        (Priority::Low, Gaps::Kept),
        (Priority::Lowest, Gaps::Closed),
    ] {
        for (place, part) in parts.iter().enumerate().rev() {
            if part.kind == Kind::Figure(priority) {
                texts[place] = &part.text;
                if !fits(&texts, gaps) {
                    texts[place] = &part.stand_in;
                }
            }
        }
    }
    let gaps = if fits(&texts, Gaps::Kept) {
        Gaps::Kept
    } else {
        Gaps::Closed
    };
    Some(lines(&texts, gaps).concat())
}

/// What becomes of empty lines.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gaps {
    Kept,
    Closed,
}

fn lines<'a>(texts: &[&'a str], gaps: Gaps) -> Vec<&'a str> {
    let lines = texts.iter().flat_map(|text| text.split_inclusive('\n'));
    lines
        .filter(|&line| gaps == Gaps::Kept || line != "\n")
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(rows: usize) -> String {
        let mut page = Page::default();
        for (kind, text) in [
            (Kind::KeySentence, "hint\n"),
            (Kind::Figure(Priority::Low), "\ntrap\n\n"),
            (Kind::Figure(Priority::High), "\nstrip\n\n"),
            (Kind::KeySentence, "verdict\n"),
            (Kind::Figure(Priority::High), "\ngrid\n\n"),
        ] {
            page.begin(kind, String::new());
            page.hold(text);
        }
        page.take(rows).replace('\n', "/")
    }

    #[test]
    fn as_the_window_shrinks_figures_and_gaps_go_in_turn() {
        assert_eq!(shown(11), "hint//trap///strip//verdict//grid//");
        assert_eq!(shown(10), "hint//strip//verdict//grid//");
        assert_eq!(shown(7), "hint/strip/verdict/grid/");
        assert_eq!(shown(3), "hint/verdict/grid/");
        assert_eq!(shown(2), "hint/verdict/");
        assert_eq!(shown(1), "hint//trap///strip//verdict/");
    }
}
