//! The words around a strip, and the strip itself for those who cannot see it.

use super::small::plan::{Need, Play};
use super::small::strip::Strip;
use super::voice::Voice;
use crate::console::phrases::capitalised;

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
