//! A few moves on one board, and how each is drawn and told.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::plan::{Need, Play};
use super::skill::Fork;
use crate::board::small;
use crate::coach::passage::{Frame, Illustration, Voice};
use crate::console::figure::{TextRow, text};
use crate::console::palette::Ink;
use crate::console::phrases::capitalised;
use crate::rules::{Cell, Cells, Mark, SmallPosition};
use crate::valida_ganador::valida_ganador;

/// The signs that [`face`] draws, and what a legend calls them.
const SIGNS: [(&[char], &str); 5] = [
    (&['+'], "crossing"),
    (&['-', '|', '/', '\\'], "its lines"),
    (&['!'], "threat"),
    (&['x'], "goes next"),
    (&['o'], "goes next"),
];

#[derive(Clone, Debug)]
pub struct Strip {
    pub moments: Vec<Moment>,
}

/// One move of a strip, and what its frame shows.
#[derive(Clone, Debug)]
pub struct Moment {
    pub play: Play,
    /// As it is after that move.
    pub position: SmallPosition,
    /// The free cells where the side that the strip is about would win with its next move.
    pub threats: Cells,
    /// The forks to point out, in a lesson about them.
    pub forks: Vec<Fork>,
}

impl Strip {
    /// `moves` must be legal, one after the other. Only the threats of `threatening` are marked.
    pub fn new(
        mut position: SmallPosition,
        moves: impl IntoIterator<Item = Cell>,
        threatening: Mark,
    ) -> Self {
        let mut moments = Vec::new();
        for cell in moves {
            let play = Play::of(position, cell);
            position = position.after_unchecked(cell);
            moments.push(Moment {
                play,
                position,
                threats: match valida_ganador(position) {
                    Some(_) => Cells::NONE,
                    None => position.winning_cells(threatening),
                },
                forks: Vec::new(),
            });
        }
        Self { moments }
    }

    pub fn illustration(&self, intro: String, close: String, voice: Voice) -> Illustration {
        let frames = self.moments.iter().map(|moment| frame(moment, voice));
        Illustration {
            intro,
            frames: frames.collect(),
            legend: self.legend(),
            close,
            stand_in: String::new(),
            is_spaced: true,
        }
    }

    /// The illustration with no words before it or after.
    pub fn bare(&self, voice: Voice) -> Illustration {
        self.illustration(String::new(), String::new(), voice)
    }

    fn legend(&self) -> Vec<String> {
        let mut drawn = BTreeSet::new();
        for moment in &self.moments {
            for cell in Cells::ALL {
                drawn.extend(face(moment, cell).iter().map(|&(sign, _)| sign));
            }
        }
        let mut legend = Vec::new();
        for (signs, meaning) in SIGNS {
            let in_sight = signs.iter().filter(|sign| drawn.contains(sign));
            let in_sight: Vec<_> = in_sight.map(char::to_string).collect();
            if !in_sight.is_empty() {
                legend.push(format!("{} = {meaning}", in_sight.join(" ")));
            }
        }
        legend
    }
}

fn frame(moment: &Moment, voice: Voice) -> Frame {
    let Play { mark, cell, need } = moment.play;
    let who = voice.who(mark);
    let sentence = match need {
        Need::Block => format!("{who} must block at {cell}."),
        Need::OnlySafeCell => format!("{} only safe cell is {cell}.", voice.whose(mark)),
        Need::Choice => format!("{} {cell}.", voice.plays(mark)),
    };
    let caption = format!("{who}: {cell}");
    Frame::new(capitalised(&sentence), &[&caption], Ink::Mark(mark), |at| {
        face(moment, at)
    })
}

/// Only the frame's own move is in colour, with the threats and forks.
fn face(moment: &Moment, cell: Cell) -> TextRow {
    if moment.position.taken().contains(cell) {
        let ink = if cell == moment.play.cell {
            Ink::Mark(moment.play.mark)
        } else {
            Ink::Plain
        };
        let name = small::name(moment.position, cell, &[Mark::X, Mark::O]);
        text(&name, ink)
    } else if moment.threats.contains(cell) {
        text("!", Ink::Threat)
    } else if moment.forks.iter().any(|fork| fork.at == cell) {
        text("+", Ink::Accent)
    } else if let Some(fork) = moment.forks.iter().find(|fork| fork.threats.contains(cell)) {
        text(stroke(cell, fork.at), Ink::Accent)
    } else {
        text(".", Ink::Faint)
    }
}

/// A piece of the line through two cells, to show how two lines cross:
///
/// ```text
/// X O X
/// | / .
/// + . O
/// ```
fn stroke(from: Cell, to: Cell) -> &'static str {
    let rows = (from.index() / 3).cmp(&(to.index() / 3));
    let columns = (from.index() % 3).cmp(&(to.index() % 3));
    if rows == Ordering::Equal {
        "-"
    } else if columns == Ordering::Equal {
        "|"
    } else if rows == columns {
        "\\"
    } else {
        "/"
    }
}
