//! Makes puzzles of the player's own mistakes, from any stage of a game.

use std::cmp::Reverse;

use crate::coach::ultimate::judge::{glance, judge};
use crate::game::{Game, Record, UltimateGame};
use crate::rules::Mark;

const LATEST_GAMES: usize = 6;
/// To judge every move of those games would keep the player waiting. In each, only this many are
/// judged: those that seem costliest at a glance.
const SUSPECTS: usize = 3;

/// A puzzle from each of the latest games that has one, the latest first, without those that were
/// `solved`. Calls `progress` with how many games are done, and of how many.
pub fn own_mistakes(
    records: &[Record],
    solved: &[Game],
    mut progress: impl FnMut(usize, usize),
) -> Vec<UltimateGame> {
    let newest_first = records.iter().rev();
    let games: Vec<_> = newest_first
        .filter_map(|record| record.game.as_ultimate())
        .take(LATEST_GAMES)
        .collect();
    let mut puzzles = Vec::new();
    for (done, game) in (1..).zip(&games) {
        let is_new = |puzzle: &UltimateGame| {
            !puzzles.contains(puzzle)
                && !solved.iter().any(|game| game.as_ultimate() == Some(puzzle))
        };
        puzzles.extend(puzzle_from(game).filter(is_new));
        progress(done, games.len());
    }
    puzzles
}

/// The game just before a mistake of X's, where a guess is unlikely to do better.
fn puzzle_from(game: &UltimateGame) -> Option<UltimateGame> {
    let mut suspects: Vec<_> = game
        .turns()
        .enumerate()
        .filter(|(_, (position, _))| position.turn() == Mark::X)
        .collect();
    suspects.sort_by_cached_key(|&(_, (position, square))| {
        let rough = glance(position);
        let cost = rough.cost(square);
        Reverse((rough.is_mistake(square) && rough.is_mostly_mistakes(), cost))
    });
    suspects.truncate(SUSPECTS);
    let (moves_before, _) = suspects.into_iter().find(|&(_, (position, square))| {
        let judgement = judge(position);
        judgement.is_mistake(square) && judgement.is_mostly_mistakes()
    })?;
    Some(game.after_first(moves_before))
}
