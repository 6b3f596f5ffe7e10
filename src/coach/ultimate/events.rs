//! What anyone can see happen on the board.

use super::line::Line;
use crate::rules::{Cell, LargePosition, Mark, Square};
use crate::valida_ganador::{Ending, valida_ganador};

/// From the least that a side can gain to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// It has two in a line on a board, where it had no way to take it before.
    ///
    /// ```text
    /// X * !
    /// ```
    TwoInALine,
    /// It plays where the other side would have taken a board.
    ///
    /// ```text
    /// O O *
    /// ```
    Block,
    /// It is sent to a closed board, and may pick any open one.
    FreeChoice,
    Board,
    /// One more move on a board would win it the game.
    ///
    /// ```text
    /// [X] [X] | X X !
    /// ```
    GameThreat,
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gain {
    pub kind: Kind,
    /// Where it is. For a free choice, that is the closed board.
    pub board: Cell,
}

impl Gain {
    /// A free choice is the same wherever it comes from, and so is the game.
    pub fn reads_like(self, other: Self) -> bool {
        self.kind == other.kind
            && (self.board == other.board || matches!(self.kind, Kind::FreeChoice | Kind::Game))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub side: Mark,
    pub gain: Gain,
    /// How many moves of its line come before the one that brings it about.
    pub delay: usize,
}

pub fn events(line: &Line) -> Vec<Event> {
    let mut events = Vec::new();
    for (delay, (position, square)) in line.turns().enumerate() {
        let mover = position.turn();
        events.extend(gains(position, square).into_iter().map(|gain| Event {
            side: mover,
            gain,
            delay,
        }));
        if gives_a_free_choice(position, square) {
            events.push(Event {
                side: mover.other(),
                gain: Gain {
                    kind: Kind::FreeChoice,
                    board: square.cell,
                },
                delay,
            });
        }
    }
    events
}

/// What a legal move gains for its player at once.
pub fn gains(position: LargePosition, square: Square) -> Vec<Gain> {
    let mover = position.turn();
    let board = square.board;
    let here = |kind| Gain { kind, board };
    let next = position.after_unchecked(square);
    if let Some(Ending::Won { .. }) = valida_ganador(next) {
        return vec![here(Kind::Game)];
    }
    let new_threats = next.game_threats(mover) - position.game_threats(mover);
    let mut gains: Vec<_> = new_threats
        .iter()
        .map(|board| Gain {
            kind: Kind::GameThreat,
            board,
        })
        .collect();

    let before = position.board(board);
    if position.takes_a_board(square) {
        gains.push(here(Kind::Board));
    } else if before.finishing(mover.other()).contains(square.cell) {
        gains.push(here(Kind::Block));
    } else if before.finishing(mover).is_empty() && !next.board(board).finishing(mover).is_empty() {
        gains.push(here(Kind::TwoInALine));
    }
    gains
}

pub fn gives_a_free_choice(position: LargePosition, square: Square) -> bool {
    let next = position.after_unchecked(square);
    next.in_play().is_none() && next.open().len() > 1 && valida_ganador(next).is_none()
}
