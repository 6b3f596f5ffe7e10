//! The moves that are shown for a judged move: a quick win to its end, or else the best answer.

use super::judge::RatedMove;
use super::quick_win::{moves_to_win, quickest_win};
use crate::engine::Outcome;
use crate::rules::{Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

/// Legal moves, one after the other. There is at least one.
#[derive(Clone, Debug)]
pub struct Variation {
    pub start: UltimatePosition,
    pub moves: Vec<Square>,
}

impl Variation {
    pub fn of(rated: RatedMove) -> Self {
        let RatedMove { start, square, .. } = rated;
        let next = rated.after();
        let to_the_end = match rated.standing.proved() {
            Some(Outcome::Win) => moves_to_win(start, square).map(|_| longest_defence(next)),
            Some(Outcome::Loss) => quick_finish(next, rated.answer),
            Some(Outcome::Draw) | None => None,
        };
        let mut moves = vec![square];
        moves.extend(to_the_end.unwrap_or_else(|| Vec::from_iter(rated.answer)));
        Self { start, moves }
    }

    /// Each move, with the position before it.
    pub fn turns(&self) -> impl Iterator<Item = (UltimatePosition, Square)> {
        self.start.along(&self.moves)
    }

    pub fn end(&self) -> UltimatePosition {
        self.moves
            .iter()
            .copied()
            .fold(self.start, UltimatePosition::after_unchecked)
    }

    /// How many moves the winner makes, if this goes on to a win.
    pub fn moves_to_win(&self) -> Option<usize> {
        valida_ganador(self.end())?.winner()?;
        Some(self.moves.len().div_ceil(2))
    }
}

/// The rest of the game, if the side to move has a quick win.
fn quick_finish(position: UltimatePosition, preferred: Option<Square>) -> Option<Vec<Square>> {
    let square = quickest_win(position, preferred)?;
    let rest = longest_defence(position.after_unchecked(square));
    Some([vec![square], rest].concat())
}

/// The rest of the game, where the side to move has lost or cannot stop a quick win.
fn longest_defence(position: UltimatePosition) -> Vec<Square> {
    if valida_ganador(position).is_some() {
        return Vec::new();
    }
    let defences = position.squares().filter_map(|square| {
        let rest = quick_finish(position.after_unchecked(square), None)?;
        Some([vec![square], rest].concat())
    });
    defences.max_by_key(Vec::len).unwrap_or_default()
}
