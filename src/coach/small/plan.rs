//! How a decided game goes on under best play, as far as a person can follow it.
//! Chess programs call this the principal variation.

use crate::engine::Outcome;
use crate::engine::solver::{best_moves, value};
use crate::rules::{Cell, Cells, Mark, SmallPosition};

/// The most moves that a plan lists to reach its end. With the move before, they fill one strip.
const LONGEST: usize = 7;
/// If the end is further off, a plan lists no more moves than this.
const SHOWN_OF_A_LONGER_ONE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub winner: Mark,
    pub plays: Vec<Play>,
    pub end: End,
}

/// One move, with who makes it and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub mark: Mark,
    pub cell: Cell,
    pub need: Need,
}

/// What makes a side play a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Nothing that can be seen at once.
    Choice,
    Block,
    /// Every other free cell finishes a line, and lines lose.
    OnlySafeCell,
}

/// What stands on the board after a plan's last play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The last play has finished this line.
    Line(Cells),
    /// The winner threatens these cells: two, or even more.
    TwoThreats(Cells),
    /// The loser's next move lifts the mark on `cell`, and the winner finishes `line` there.
    Lift { cell: Cell, line: Cells },
    /// Each free cell finishes a line of the loser's. `line` is that of the first.
    NoSafeCell { cells: Cells, line: Cells },
    /// The end is too far off to show: it takes this many more `moves` of the winner's.
    Later { moves: u8 },
}

impl Play {
    pub fn of(position: SmallPosition, cell: Cell) -> Self {
        let need = if position.threats() == cell.into() && position.wins().is_empty() {
            Need::Block
        } else if position.safe() == cell.into() && position.free().len() > 1 {
            Need::OnlySafeCell
        } else {
            Need::Choice
        };
        Self {
            mark: position.turn(),
            cell,
            need,
        }
    }
}

/// One side must have a forced win, and the game must go on.
pub fn plan(start: SmallPosition) -> Plan {
    let winner = match value(start).outcome() {
        Outcome::Win => start.turn(),
        Outcome::Draw | Outcome::Loss => start.turn().other(),
    };
    let mut position = start;
    let mut plays = Vec::new();
    while plays.len() < LONGEST {
        if position.turn() != winner && hopeless(position).is_some() {
            break;
        }
        let cell = most_tempting(position, best_moves(position));
        plays.push(Play::of(position, cell));
        if position.wins().contains(cell) {
            let end = End::Line(position.line_at(winner, cell));
            return Plan { winner, plays, end };
        }
        position = position.after_unchecked(cell);
    }

    match hopeless(position) {
        Some(end) => Plan { winner, plays, end },
        None => cut_short(start, winner, plays),
    }
}

/// Keeps the first few `plays`, so that the last is a move of the winner's.
fn cut_short(start: SmallPosition, winner: Mark, mut plays: Vec<Play>) -> Plan {
    if start.turn() == winner {
        plays.truncate(SHOWN_OF_A_LONGER_ONE);
    } else {
        plays.truncate(SHOWN_OF_A_LONGER_ONE - 1);
    }
    let mut position = start;
    for play in &plays {
        position = position.after_unchecked(play.cell);
    }
    // Every second move from here is the winner's.
    let moves = value(position).distance().unwrap_or(0) / 2;
    let end = End::Later { moves };
    Plan { winner, plays, end }
}

/// Why the side to move is about to lose, if that is plain to see.
pub fn hopeless(position: SmallPosition) -> Option<End> {
    let loser = position.turn();
    let winner = position.turn().other();
    let value = value(position);
    if value.outcome() != Outcome::Loss {
        return None;
    }
    // The distance is the number of moves, of both sides, to the end of the game.
    match value.distance()? {
        1 => {
            let cells = position.free();
            let line = position.line_at(loser, cells.first()?);
            Some(End::NoSafeCell { cells, line })
        }
        2 if position.threats().len() > 1 => Some(End::TwoThreats(position.threats())),
        2 => {
            let cell = position.next_to_go(loser)?;
            let line = position.line_at(winner, cell);
            Some(End::Lift { cell, line })
        }
        _ => None,
    }
}

/// Which of `cells` a person would likeliest play. There must be one.
pub fn most_tempting(position: SmallPosition, cells: Cells) -> Cell {
    let threatening = cells.filter(|cell| !position.after_unchecked(cell).threats().is_empty());
    let preferences = [
        position.threats(),
        position.safe(),
        threatening,
        Cells::CENTRE,
        Cells::CORNERS,
    ];
    let mut left = cells;
    for preferred in preferences {
        let narrowed = left & preferred;
        if !narrowed.is_empty() {
            left = narrowed;
        }
    }
    left.first().expect("there is a cell to choose")
}
