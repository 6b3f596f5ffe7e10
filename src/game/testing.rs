//! What the unit tests share: short ways to write a game, and lists of every case.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{SmallGame, UltimateGame};
use crate::random::{self, Generator};
use crate::rules::{Board, Cell, Cells, Mark, SmallPosition, SmallRules, Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

pub fn cell(number: u32) -> Cell {
    Cell::new(number).unwrap()
}

fn each_cell(digits: &str) -> impl Iterator<Item = Cell> {
    digits.bytes().map(|digit| cell(u32::from(digit - b'0')))
}

pub fn cells(digits: &str) -> Cells {
    each_cell(digits).collect()
}

/// The game that X opens with these moves.
pub fn game(rules: SmallRules, digits: &str) -> SmallGame {
    let mut game = SmallGame::new(rules, Mark::X);
    each_cell(digits).for_each(|cell| game.play(cell).unwrap());
    game
}

pub fn position(rules: SmallRules, digits: &str) -> SmallPosition {
    game(rules, digits).position()
}

pub fn rng(seed: u64) -> Generator {
    random::generator(Some(seed))
}

/// The ultimate game that X opens with these pairs.
pub fn ultimate_game(pairs: &str) -> UltimateGame {
    let mut game = UltimateGame::new(Mark::X);
    for pair in pairs.split_whitespace() {
        let digits: Vec<_> = each_cell(pair).collect();
        game.play(Square {
            board: digits[0],
            cell: digits[1],
        })
        .unwrap();
    }
    game
}

pub fn ultimate_position(pairs: &str) -> UltimatePosition {
    ultimate_game(pairs).position()
}

pub fn random_ultimate_game(rng: &mut Generator) -> UltimateGame {
    let mut any = |cells: Cells| *cells.iter().collect::<Vec<_>>().choose(rng).unwrap();
    UltimateGame::played_by(Mark::X, |position| {
        let board = position.in_play().unwrap_or_else(|| any(position.open()));
        let cell = any(position.board(board).free());
        Square { board, cell }
    })
}

/// From seeded random games, unfinished positions with at most `free` cells on their open boards.
pub fn late_ultimate_positions(count: usize, free: u32) -> Vec<UltimatePosition> {
    let rng = &mut rng(5);
    let is_late = |position: &UltimatePosition| position.cells_left() <= free;
    let late = std::iter::repeat_with(|| {
        random_ultimate_game(rng)
            .turns()
            .map(|(position, _)| position)
            .find(is_late)
    });
    late.flatten().take(count).collect()
}

/// One shortest game for each position that can arise when X opens.
pub fn games(rules: SmallRules) -> Vec<SmallGame> {
    let mut games = vec![game(rules, "")];
    let mut seen = HashSet::new();
    let mut done = 0;
    while let Some(game) = games.get(done).cloned() {
        done += 1;
        for cell in game.position().free() {
            let mut next = game.clone();
            if next.play(cell).is_ok() && seen.insert(identity(&next)) {
                games.push(next);
            }
        }
    }
    games
}

/// What tells positions apart, found without the product's own key.
fn identity(game: &SmallGame) -> (Option<Board>, Vec<Cell>) {
    match game.position().rules() {
        SmallRules::Classic | SmallRules::Misere => (Some(game.position().board()), Vec::new()),
        SmallRules::Vanishing => (None, game.moves().iter().rev().take(6).copied().collect()),
    }
}

/// A vanishing game of this length in which nobody makes a line.
pub fn aimless(moves: usize) -> String {
    "1234687".chars().cycle().take(moves).collect()
}

/// Every unfinished position in the last eight moves before the limit, after an aimless start.
pub fn late_positions() -> Vec<SmallPosition> {
    let mut all = vec![position(SmallRules::Vanishing, &aimless(52))];
    let mut done = 0;
    while let Some(position) = all.get(done).copied() {
        done += 1;
        all.extend(
            position
                .successors()
                .filter(|&next| valida_ganador(next).is_none()),
        );
    }
    all
}

pub fn positions(rules: SmallRules) -> Vec<SmallPosition> {
    games(rules).iter().map(SmallGame::position).collect()
}

pub fn unfinished(rules: SmallRules) -> Vec<SmallPosition> {
    let going_on = games(rules)
        .into_iter()
        .filter(|game| game.ending().is_none());
    going_on.map(|game| game.position()).collect()
}

/// Byte strings that mix `pieces` with random bytes: the same ones on every run.
pub fn noise(count: usize, pieces: &[&str]) -> Vec<Vec<u8>> {
    let mut rng = rng(7);
    let mut samples = vec![Vec::new(); count];
    for sample in &mut samples {
        for _ in 0..rng.random_range(0..40) {
            if rng.random_ratio(1, 5) {
                sample.push(rng.random());
            } else {
                sample.extend(pieces.choose(&mut rng).unwrap().bytes());
            }
        }
    }
    samples
}

/// Whether `side` can force a win within `moves` moves, by trying them all.
pub fn wins_within(side: Mark, moves: u8, position: SmallPosition) -> bool {
    if let Some(ending) = valida_ganador(position) {
        return ending.winner() == Some(side);
    }
    let wins = |next| moves > 0 && wins_within(side, moves - 1, next);
    if position.turn() == side {
        position.successors().any(wins)
    } else {
        position.successors().all(wins)
    }
}
