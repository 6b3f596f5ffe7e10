//! The words around a strip, and the strip itself for those who cannot see it.

use super::small::plan::{Need, Play};
use super::small::strip::{Strip, strip};
use crate::console::phrases::{all_of, capitalised};
use crate::console::{Console, Priority};
use crate::rules::{Cells, Mark};

/// Something that the coach says, and perhaps shows.
pub struct Passage {
    /// It makes sense alone, as a small window may have no room for the rest.
    pub lead: String,
    pub illustration: Option<Illustration>,
}

pub struct Illustration {
    /// Says whether the strip is an example, or what could happen.
    pub intro: String,
    pub strip: Strip,
    /// What to see in the last frame.
    pub close: String,
}

impl Passage {
    pub fn words(lead: String) -> Self {
        let illustration = None;
        Self { lead, illustration }
    }

    /// The same, with `heading` before it.
    pub fn headed(self, heading: &str) -> Self {
        Self {
            lead: format!("{heading} {}", self.lead),
            ..self
        }
    }

    /// All of it in one paragraph, with a sentence for each move.
    pub fn told(&self, voice: Voice) -> String {
        let mut parts = vec![self.lead.clone()];
        if let Some(Illustration {
            intro,
            strip,
            close,
        }) = &self.illustration
        {
            parts.push(intro.clone());
            parts.extend(strip.frames.iter().map(|frame| told(frame.play, voice)));
            parts.push(close.clone());
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }
}

/// Stands above a frame.
pub fn caption(play: Play, voice: Voice) -> String {
    format!("{}: {}", voice.who(play.mark), play.cell)
}

fn told(Play { mark, cell, need }: Play, voice: Voice) -> String {
    capitalised(&match need {
        Need::Block => format!("{} must block at {cell}.", voice.who(mark)),
        Need::OnlySafeCell => format!("{} only safe cell is {cell}.", voice.whose(mark)),
        Need::Choice if voice.is_you(mark) => format!("you play {cell}."),
        Need::Choice => format!("{mark} plays {cell}."),
    })
}

#[derive(Clone, Copy)]
pub struct Voice {
    /// The side that is called "you". A review has none.
    pub you: Option<Mark>,
    pub has_pictures: bool,
}

impl Voice {
    pub fn is_you(self, mark: Mark) -> bool {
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

    /// A review looks back, and all else looks ahead.
    pub fn can(self) -> &'static str {
        if self.you.is_some() { "can" } else { "could" }
    }

    /// Stands before moves that were never played.
    pub fn it_could_go(self) -> &'static str {
        match self.you {
            Some(_) => "It could go like this:",
            None => "It could have gone like this:",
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

pub fn voice(console: &Console, you: Option<Mark>) -> Voice {
    Voice {
        you,
        has_pictures: !console.look().is_plain(),
    }
}

/// `priority` is that of the strip, and of the words around it.
pub fn show(console: &mut Console, passage: &Passage, voice: Voice, priority: Priority) {
    let Some(illustration) = passage.illustration.as_ref().filter(|_| voice.has_pictures) else {
        return console.say(&passage.told(voice));
    };
    let indent = passage.lead.len() - passage.lead.trim_start().len();
    let indented = |text: &str| (!text.is_empty()).then(|| format!("{:indent$}{text}", ""));
    console.say_all(indented(passage.lead.trim_start()));
    console.if_there_is_room(priority, |console| {
        console.say_all(indented(&illustration.intro));
        console.figure(&strip(&illustration.strip, voice, console.look()));
        console.say_all(indented(&illustration.close));
    });
}
