//! A few moves as a row of small boards, like a comic strip: what the coach shows instead of tells.

use super::plan::Play;
use crate::rules::{Cell, Cells, Mark, SmallPosition};
use crate::valida_ganador::valida_ganador;

#[derive(Clone, Debug)]
pub struct Strip {
    pub frames: Vec<Frame>,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub play: Play,
    /// As it is after that move.
    pub position: SmallPosition,
    /// The forks to point out, in a lesson about them.
    pub crossings: Cells,
}

impl Strip {
    /// `moves` must be legal, one after the other.
    pub fn new(mut position: SmallPosition, moves: impl IntoIterator<Item = Cell>) -> Self {
        let mut frames = Vec::new();
        for cell in moves {
            let play = Play::of(position, cell);
            position = position.after_unchecked(cell);
            frames.push(Frame {
                play,
                position,
                crossings: Cells::NONE,
            });
        }
        Self { frames }
    }
}

impl Frame {
    /// The free cells where `mark` would win with its next move.
    pub fn threats(self, mark: Mark) -> Cells {
        if valida_ganador(self.position).is_some() {
            Cells::NONE
        } else if mark == self.position.turn() {
            self.position.wins()
        } else {
            self.position.threats()
        }
    }
}
