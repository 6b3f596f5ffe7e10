//! Makes puzzles of the player's own mistakes, from any stage of a game.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::coach::Judge;
use crate::coach::small::review::is_mistake;
use crate::coach::small::skill::depth;
use crate::coach::ultimate::estimate::rough_gaps;
use crate::coach::ultimate::verdict::{CLEAR_GAP, Verdict, good_moves};
use crate::engine::solver::key::key;
use crate::game::{Game, Record, UltimateGame};
use crate::rules::{Mark, Rules, SmallRules, Square, UltimatePosition};

/// From this far, a strip can still show the whole way to the end.
const DEEPEST_TO_SHOW: u8 = 9;

const MOST_PUZZLES: usize = 3;

const LATEST_GAMES: usize = 6;
/// To judge every move of those games would keep the player waiting. In each, only this many are
/// judged: those that seem costliest at a glance.
const SUSPECTS: usize = 3;

/// The latest first, without those that were `solved`. Calls `progress` if it takes a while, with
/// how much is done and of how much.
pub fn own_mistakes(
    rules: Rules,
    history: &[Record],
    solved: &[Game],
    progress: impl FnMut(usize, usize),
) -> Vec<Game> {
    match rules {
        Rules::Small(rules) => on_one_board(history, rules, solved),
        Rules::Ultimate => in_ultimate(history, solved, progress),
    }
}

/// Where X went wrong and has not since gone right, in a game or as a puzzle, the latest first.
fn on_one_board(records: &[Record], rules: SmallRules, corrected: &[Game]) -> Vec<Game> {
    let corrected = corrected.iter().filter_map(|game| game.under(rules));
    let mut seen: HashSet<_> = corrected.map(|game| key(game.position())).collect();
    let mut puzzles = Vec::new();
    for record in records.iter().rev() {
        let Some(game) = record.game.under(rules) else {
            continue;
        };
        let turns: Vec<_> = game.turns().enumerate().collect();
        for (moves_before, (position, cell)) in turns.into_iter().rev() {
            if puzzles.len() == MOST_PUZZLES {
                return puzzles;
            }
            if position.turn() != Mark::X {
                continue;
            }
            // Only the latest move in a position counts, be it right or wrong.
            let is_latest = seen.insert(key(position));
            if is_latest && is_mistake(position, cell) && depth(position) <= DEEPEST_TO_SHOW {
                puzzles.push(record.game.after_first(moves_before));
            }
        }
    }
    puzzles
}

/// A puzzle from each of the latest games that has one.
fn in_ultimate(
    history: &[Record],
    solved: &[Game],
    mut progress: impl FnMut(usize, usize),
) -> Vec<Game> {
    let newest_first = history.iter().rev().map(|record| &record.game);
    let games = newest_first.filter_map(Game::as_ultimate);
    let games: Vec<_> = games.take(LATEST_GAMES).collect();
    let mut puzzles = Vec::new();
    for (index, game) in games.iter().enumerate() {
        if let Some(puzzle) = puzzle_from(game).map(Game::Ultimate)
            && !puzzles.contains(&puzzle)
            && !solved.contains(&puzzle)
        {
            puzzles.push(puzzle);
        }
        progress(index + 1, games.len());
    }
    puzzles.truncate(MOST_PUZZLES);
    puzzles
}

/// A move of X's that may have been a mistake.
struct Suspect {
    moves_before: usize,
    position: UltimatePosition,
    square: Square,
}

/// How a move looks at a glance. Suspicions are compared by their first field, and then by the gap.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Suspicion {
    /// Whether the move and most of the others seem to be mistakes.
    seems_a_puzzle: bool,
    /// How much the move seems to cost.
    gap: u8,
}

impl Suspect {
    fn suspicion(&self) -> Suspicion {
        let gaps = rough_gaps(self.position);
        let mistakes = gaps.values().filter(|&&gap| gap >= CLEAR_GAP).count();
        let are_most_mistakes = 2 * mistakes > gaps.len();
        let gap = gaps[&self.square];
        Suspicion {
            seems_a_puzzle: gap >= CLEAR_GAP && are_most_mistakes,
            gap,
        }
    }

    /// Whether the judge finds it a mistake, where a guess is unlikely to do better.
    fn makes_a_puzzle(&self) -> bool {
        let judgement = Judge::default().examine(self.position, self.square);
        let are_few_good = 2 * good_moves(&judgement).len() < judgement.moves.len();
        Verdict::on(&judgement, self.square).is_mistake() && are_few_good
    }
}

/// The game just before a mistake of X's that makes a puzzle.
fn puzzle_from(game: &UltimateGame) -> Option<UltimateGame> {
    let mut suspects = Vec::new();
    for (moves_before, (position, square)) in game.turns().enumerate() {
        if position.turn() == Mark::X {
            suspects.push(Suspect {
                moves_before,
                position,
                square,
            });
        }
    }
    suspects.sort_by_cached_key(|suspect| Reverse(suspect.suspicion()));
    suspects.truncate(SUSPECTS);
    let mistake = suspects.into_iter().find(Suspect::makes_a_puzzle)?;
    Some(game.after_first(mistake.moves_before))
}
