//! The words around a strip, and the strip itself for those who cannot see it.

use super::capitalised;
use super::voice::Voice;
use crate::coach::plan::{Need, Play};
use crate::coach::strip::Strip;

/// Words, perhaps with a strip in their middle.
#[derive(Clone)]
pub struct Telling {
    pub voice: Voice,
    /// It names the strip's first move, unless the player has just typed that.
    pub lead: String,
    pub strip: Option<Strip>,
    /// What to see in the last frame.
    pub close: String,
}

impl Telling {
    pub fn words(voice: Voice, lead: String) -> Self {
        Self {
            voice,
            lead,
            strip: None,
            close: String::new(),
        }
    }

    pub fn showing(self, strip: Strip, close: String) -> Self {
        Self {
            strip: Some(strip),
            close,
            ..self
        }
    }

    /// The same, with `heading` before it.
    pub fn headed(self, heading: &str) -> Self {
        Self {
            lead: joined([heading, &self.lead]),
            ..self
        }
    }

    pub fn without_strip(self) -> Self {
        Self::words(self.voice, self.lead)
    }

    /// All of it in one paragraph, with a sentence for each move after the first.
    pub fn told(&self) -> String {
        let frames = self.strip.iter().flat_map(|strip| &strip.frames).skip(1);
        let moves: Vec<_> = frames.map(|frame| then(frame.play, self.voice)).collect();
        joined([&self.lead, &moves.join(" "), &self.close])
    }
}

fn joined<const N: usize>(parts: [&str; N]) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

/// Stands above a frame.
pub fn caption(play: Play, voice: Voice) -> String {
    format!("{}: {}", voice.who(play.mark), play.cell)
}

/// One move. It never starts with the mark, lest `Trap: 3. O plays 7.` be read as the third move.
pub fn then(Play { mark, cell, need }: Play, voice: Voice) -> String {
    let who = voice.who(mark);
    match need {
        Need::Block => format!("Then {who} must block at {cell}."),
        Need::OnlySafeCell => capitalised(&format!(
            "{} only safe cell is then {cell}.",
            voice.whose(mark)
        )),
        Need::Choice if voice.is_you(mark) => format!("Then you play {cell}."),
        Need::Choice => format!("Then {mark} plays {cell}."),
    }
}
