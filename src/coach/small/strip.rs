//! A few moves as a row of small boards, like a comic strip: what the coach shows instead of tells.

use super::forks::Fork;
use super::plan::Play;
use crate::rules::{Cell, Cells, Mark, SmallPosition};
use crate::valida_ganador::valida_ganador;

#[derive(Clone, Debug)]
pub struct Strip {
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug)]
pub struct Frame {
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
        let mut frames = Vec::new();
        for cell in moves {
            let play = Play::of(position, cell);
            position = position.after_unchecked(cell);
            frames.push(Frame {
                play,
                position,
                threats: match valida_ganador(position) {
                    Some(_) => Cells::NONE,
                    None => position.winning_cells(threatening),
                },
                forks: Vec::new(),
            });
        }
        Self { frames }
    }
}
