//! What the unit tests share: short ways to write a game, and lists of every case.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Game;
use crate::rules::{Board, Cell, Cells, Mark, Position, Rules};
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
pub fn game(rules: Rules, digits: &str) -> Game {
    let mut game = Game::new(rules, Mark::X);
    each_cell(digits).for_each(|cell| game.play(cell).unwrap());
    game
}

pub fn position(rules: Rules, digits: &str) -> Position {
    game(rules, digits).position()
}

/// One shortest game for each position that can arise when X opens.
pub fn games(rules: Rules) -> Vec<Game> {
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
fn identity(game: &Game) -> (Option<Board>, Vec<Cell>) {
    match game.rules() {
        Rules::Classic | Rules::Misere => (Some(game.position().board()), Vec::new()),
        Rules::Vanishing => (None, game.moves().iter().rev().take(6).copied().collect()),
    }
}

/// A vanishing game of this length in which nobody makes a line.
pub fn aimless(moves: usize) -> String {
    "1234687".chars().cycle().take(moves).collect()
}

/// Every unfinished position in the last eight moves before the limit, after an aimless start.
pub fn late_positions() -> Vec<Position> {
    let mut all = vec![position(Rules::Vanishing, &aimless(52))];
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

pub fn positions(rules: Rules) -> Vec<Position> {
    games(rules).iter().map(Game::position).collect()
}

pub fn unfinished(rules: Rules) -> Vec<Position> {
    let going_on = games(rules)
        .into_iter()
        .filter(|game| game.ending().is_none());
    going_on.map(|game| game.position()).collect()
}

/// Byte strings that mix `pieces` with random bytes: the same ones on every run.
pub fn noise(count: usize, pieces: &[&str]) -> Vec<Vec<u8>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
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
