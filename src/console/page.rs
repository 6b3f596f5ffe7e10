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
    /// These words are always printed too, but empty lines give way to them before any figure does.
    Footnote,
    /// This part names the signs of the last figure. It is printed only with that, and if there is
    /// still room.
    Legend,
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

    pub fn say_as_a_footnote(&mut self, words: &str) {
        self.as_a_part(Kind::Footnote, String::new(), |console| console.say(words));
    }

    /// Draws the legend of the figure that has just been shown, unless that is left out.
    pub fn draw_as_a_legend(&mut self, lines: &[String]) {
        self.as_a_part(Kind::Legend, String::new(), |console| console.draw(lines));
    }

    /// Like [`Self::if_there_is_room`], but `stand_in` is said in the place of what is left out.
    pub fn show_or_say(
        &mut self,
        priority: Priority,
        show: impl FnOnce(&mut Self),
        stand_in: &str,
    ) {
        let stand_in = match stand_in {
            "" => String::new(),
            words => wrap(words, self.look().window) + "\n",
        };
        self.as_a_part(Kind::Figure(priority), stand_in, show);
    }

    fn as_a_part(&mut self, kind: Kind, stand_in: String, show: impl FnOnce(&mut Self)) {
        if !self.is_crowded() {
            show(self);
            return;
        }
        self.page.begin(kind, stand_in);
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
    let mut draft = Draft::of_the_words(parts, rows);
    if !draft.fits(Gaps::Closed) {
        return None;
    }
    // Each figure comes back if it fits, from the last.
    for priority in [Priority::High, Priority::Low] {
        draft.bring_back_figures(priority);
    }
    draft.bring_back_legends();
    draft.bring_back_figures(Priority::Lowest);

    let gaps = if draft.fits(Gaps::Kept) {
        Gaps::Kept
    } else {
        Gaps::Closed
    };
    Some(lines(&draft.texts(), gaps).concat())
}

/// A choice of which `parts` to show in this many `rows`.
struct Draft<'a> {
    parts: &'a [Part],
    is_shown: Vec<bool>,
    rows: usize,
}

impl<'a> Draft<'a> {
    fn of_the_words(parts: &'a [Part], rows: usize) -> Self {
        let is_words = |part: &Part| match part.kind {
            Kind::KeySentence | Kind::Words | Kind::Footnote => true,
            Kind::Figure(_) | Kind::Legend => false,
        };
        Self {
            parts,
            is_shown: parts.iter().map(is_words).collect(),
            rows,
        }
    }

    fn bring_back_figures(&mut self, priority: Priority) {
        for place in (0..self.parts.len()).rev() {
            if self.parts[place].kind == Kind::Figure(priority) {
                self.is_shown[place] = true;
                let spoils_the_gaps = priority == Priority::Low && !self.fits_but_for_footnotes();
                if spoils_the_gaps || !self.fits(Gaps::Closed) {
                    self.is_shown[place] = false;
                }
            }
        }
    }

    fn bring_back_legends(&mut self) {
        let mut is_its_figure_shown = false;
        for (place, part) in self.parts.iter().enumerate() {
            if matches!(part.kind, Kind::Figure(_)) {
                is_its_figure_shown = self.is_shown[place];
            } else if part.kind == Kind::Legend && is_its_figure_shown {
                self.is_shown[place] = true;
                if !self.fits(Gaps::Closed) {
                    self.is_shown[place] = false;
                }
            }
        }
    }

    fn fits(&self, gaps: Gaps) -> bool {
        lines(&self.texts(), gaps).len() <= self.rows
    }

    fn fits_but_for_footnotes(&self) -> bool {
        let footnotes = self.parts.iter().filter(|part| part.kind == Kind::Footnote);
        let their_rows: usize = footnotes.map(|part| part.text.lines().count()).sum();
        lines(&self.texts(), Gaps::Kept).len() - their_rows <= self.rows
    }

    fn texts(&self) -> Vec<&'a str> {
        let mut texts = Vec::new();
        for (part, &is_shown) in self.parts.iter().zip(&self.is_shown) {
            let text = if is_shown { &part.text } else { &part.stand_in };
            texts.push(text.as_str());
        }
        texts
    }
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
    fn a_footnote_costs_the_gaps_before_a_figure_and_a_legend_goes_with_its_figure() {
        let shown = |rows| {
            let mut page = Page::default();
            for (kind, text) in [
                (Kind::KeySentence, "right\n"),
                (Kind::Figure(Priority::Low), "\nstrip\n\n"),
                (Kind::Legend, "legend\n"),
                (Kind::Footnote, "one\ntwo\n"),
            ] {
                page.begin(kind, String::new());
                page.hold(text);
            }
            page.take(rows).replace('\n', "/")
        };
        assert_eq!(shown(7), "right//strip//legend/one/two/");
        assert_eq!(shown(5), "right/strip/legend/one/two/");
        assert_eq!(shown(4), "right/strip/one/two/");
        assert_eq!(shown(3), "right/one/two/");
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
