//! How a game on one board was lost, from the moves that were played and no others.

use super::strip::Strip;
use crate::game::SmallGame;
use crate::rules::{Cell, Cells, SmallPosition};
use crate::valida_ganador::valida_ganador;

pub struct Loss {
    pub cause: Cause,
    /// The loser's last move, the one before it, and the one after it if there was one.
    pub strip: Strip,
}

/// What the loser's last move did, or could not do. Each line here is one that ended the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    MissedAWin(Cell),
    DidNotBlock(Cells),
    TwoThreats(Cells),
    /// The move lifted the mark on `cell`, and the winner finished `line` there.
    Lifted {
        cell: Cell,
        line: Cells,
    },
    /// Where lines lose.
    Finished {
        line: Cells,
        had_a_safe_cell: bool,
    },
}

/// `None` unless somebody has won `game`.
pub fn loss(game: &SmallGame) -> Option<Loss> {
    let winner = valida_ganador(game.position())?.winner()?;
    let turns: Vec<_> = game.turns().collect();
    let last = turns
        .iter()
        .rposition(|(position, _)| position.turn() != winner)?;
    let cause = cause(turns[last], turns.get(last + 1).copied());
    let threatening = match cause {
        Cause::MissedAWin(_) => winner.other(),
        _ => winner,
    };
    let (start, _) = turns[last - 1];
    let moves = game.moves()[last - 1..].iter().copied();
    let strip = Strip::new(start, moves, threatening);
    Some(Loss { cause, strip })
}

type Turn = (SmallPosition, Cell);

fn cause((position, played): Turn, winning_move: Option<Turn>) -> Cause {
    let Some((next, cell)) = winning_move else {
        return Cause::Finished {
            line: position.line_at(position.turn(), played),
            had_a_safe_cell: !position.safe().is_empty(),
        };
    };
    let line = next.line_at(next.turn(), cell);
    if let Some(win) = position.wins().first() {
        Cause::MissedAWin(win)
    } else if position.taken().contains(cell) {
        Cause::Lifted { cell, line }
    } else if position.threats().len() > 1 {
        Cause::TwoThreats(position.threats())
    } else {
        Cause::DidNotBlock(line)
    }
}
