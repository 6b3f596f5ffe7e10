//! What the coach says, and the strip that goes with it: a row of small boards, one for each move.
//! A screen reader is told each move instead.

use crate::console::figure::{self, Look, TextRow, text};
use crate::console::palette::Ink;
use crate::console::phrases::all_of;
use crate::console::{Console, Priority, legend};
use crate::engine::Outcome;
use crate::rules::{Cell, Cells, Mark, ROWS};

const FRAME_WIDTH: usize = 10;

pub const GOOD: &str = "Good move.";
pub const BAD: &str = "That is a mistake.";
pub const COULD_GO: &str = "It could go like this:";

/// The verdict in a lost game, where there were this many `moves` to choose from.
pub fn all_lose(moves: usize) -> &'static str {
    match moves {
        1 => "That move loses, but there was no choice.",
        _ => "That move loses, but so does every other.",
    }
}

/// The letter that stands for an outcome in the grid of a hint.
pub fn letter(outcome: Outcome) -> char {
    match outcome {
        Outcome::Win => 'W',
        Outcome::Draw => 'D',
        Outcome::Loss => 'L',
    }
}

/// Something that the coach says, and perhaps shows.
pub struct Passage {
    /// The lead must make sense alone, as a small window may have no room for the rest.
    pub lead: String,
    pub illustration: Option<Illustration>,
}

/// A strip, with the words around it.
#[derive(Default)]
pub struct Illustration {
    /// Says whether the strip is an example, or what could happen.
    pub intro: String,
    pub frames: Vec<Frame>,
    /// Names each sign in the frames. It is shown where legends are on.
    pub legend: Vec<String>,
    /// The words below the strip, which say what to see in the last frame.
    pub close: String,
    /// These words replace all the above, where there is no room for the strip.
    pub stand_in: String,
    /// Whether empty lines set the strip off.
    pub is_spaced: bool,
}

/// One board of a strip.
pub struct Frame {
    pub picture: Vec<TextRow>,
    /// A screen reader is told this instead of the picture.
    pub sentence: String,
}

impl Frame {
    /// The picture has `captions` in `ink` above nine cells. `face` gives what is drawn in each.
    pub fn new(
        sentence: String,
        captions: &[&str],
        ink: Ink,
        face: impl Fn(Cell) -> TextRow,
    ) -> Self {
        let mut picture: Vec<_> = captions.iter().map(|caption| text(caption, ink)).collect();
        for row in ROWS {
            let faces: Vec<_> = row.iter().map(&face).collect();
            picture.push(faces.join(&(' ', Ink::Plain)));
        }
        Self { picture, sentence }
    }
}

impl Passage {
    pub fn words(lead: String) -> Self {
        Self {
            lead,
            illustration: None,
        }
    }

    pub fn picture(illustration: Illustration) -> Self {
        Self {
            lead: String::new(),
            illustration: Some(illustration),
        }
    }

    /// The same, with `heading` before it.
    pub fn headed(self, heading: &str) -> Self {
        Self {
            lead: format!("{heading} {}", self.lead).trim_end().to_owned(),
            ..self
        }
    }

    /// What can be said of it without a strip.
    pub fn without_the_strip(self) -> String {
        match self.illustration {
            Some(shown) => format!("{} {}", self.lead, shown.stand_in)
                .trim()
                .to_owned(),
            None => self.lead,
        }
    }

    /// All of it in one paragraph, with a sentence for each move.
    pub fn told(&self) -> String {
        let mut parts = vec![self.lead.as_str()];
        if let Some(shown) = &self.illustration {
            parts.push(&shown.intro);
            parts.extend(shown.frames.iter().map(|frame| frame.sentence.as_str()));
            parts.push(&shown.close);
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }

    /// `priority` is that of the strip, and of the words around it.
    pub fn show(&self, console: &mut Console, priority: Priority) {
        let look = console.look();
        let Some(shown) = &self.illustration else {
            console.say(&self.told());
            return;
        };
        if look.is_plain() {
            console.say(&self.told());
            return;
        }
        // The words around the strip are indented as far as the lead is.
        let lead = self.lead.trim_start();
        let indent = self.lead.len() - lead.len();
        console.say_all(indented(lead, indent));
        let mut rows = in_rows(&shown.frames, look);
        let has_a_legend = look.has_legends && !shown.legend.is_empty();
        let is_legend_beside = legend::add_beside(&mut rows, &shown.legend, look);
        let strip = |console: &mut Console| {
            console.say_all(indented(&shown.intro, indent));
            if shown.is_spaced {
                console.figure(&rows);
            } else {
                console.draw(&rows);
            }
            console.say_all(indented(&shown.close, indent));
        };
        let stand_in = indented(&shown.stand_in, indent).unwrap_or_default();
        console.show_or_say(priority, strip, &stand_in);
        if look.is_wide() {
            // A wide window has room to explain the words of the legend too.
            console.note_words(&shown.legend.join(" "));
        }
        if has_a_legend && !is_legend_beside {
            console.draw_as_a_legend(&legend::in_a_row(&shown.legend, look));
        }
    }
}

/// `None` if there are no words, so that no empty line is printed.
fn indented(words: &str, indent: usize) -> Option<String> {
    if words.is_empty() {
        None
    } else {
        Some(" ".repeat(indent) + words)
    }
}

/// The frames side by side. Those that do not fit the window go on in another row.
pub fn in_rows(frames: &[Frame], look: Look) -> Vec<String> {
    let per_row = (look.columns() / FRAME_WIDTH).max(1);
    let rows: Vec<_> = frames.chunks(per_row).map(side_by_side).collect();
    figure::alone(&rows.join(&TextRow::new()), look.palette)
}

fn side_by_side(frames: &[Frame]) -> Vec<TextRow> {
    let mut lines = vec![TextRow::new(); frames[0].picture.len()];
    for (place, frame) in frames.iter().enumerate() {
        for (line, part) in lines.iter_mut().zip(&frame.picture) {
            line.resize(place * FRAME_WIDTH, (' ', Ink::Plain));
            line.extend(part);
        }
    }
    lines
}

/// How the coach speaks: to whom, in which tense, and whether it can point at a strip.
#[derive(Clone, Copy)]
pub struct Voice {
    /// The side that is called "you", if any is.
    pub you: Option<Mark>,
    /// A review looks back, and all else looks ahead.
    pub looks_back: bool,
    pub has_pictures: bool,
}

impl Voice {
    fn is_you(self, mark: Mark) -> bool {
        self.you == Some(mark)
    }

    pub fn who(self, mark: Mark) -> String {
        if self.is_you(mark) {
            "you".to_owned()
        } else {
            mark.to_string()
        }
    }

    pub fn whose(self, mark: Mark) -> String {
        if self.is_you(mark) {
            "your".to_owned()
        } else {
            format!("{mark}'s")
        }
    }

    pub fn plays(self, mark: Mark) -> String {
        if self.is_you(mark) {
            "You play".to_owned()
        } else {
            format!("{mark} plays")
        }
    }

    pub fn can(self) -> &'static str {
        if self.looks_back { "could" } else { "can" }
    }

    /// The words that introduce moves which were never played.
    pub fn it_could_go(self) -> &'static str {
        if self.looks_back {
            "It could have gone like this:"
        } else {
            COULD_GO
        }
    }

    /// Points at threats: by their sign in the strip, or else by their cells.
    pub fn pointing_at(self, threats: Cells) -> String {
        if self.has_pictures {
            "(!)".to_owned()
        } else {
            format!("at {}", all_of(threats))
        }
    }
}

/// With nobody to call "you", this is the voice of a review.
pub fn voice(console: &Console, you: Option<Mark>) -> Voice {
    Voice {
        you,
        looks_back: you.is_none(),
        has_pictures: !console.look().is_plain(),
    }
}
