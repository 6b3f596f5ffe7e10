//! What the unit tests share: short ways to write a game, and lists of every case.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Game;
use super::notation::play_list;
use crate::random::{self, Generator};
use crate::rules::{
    Board, Cell, Cells, LargePosition, Mark, Position, Rules, SmallPosition, SmallRules,
};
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
pub fn game(rules: SmallRules, digits: &str) -> Game {
    let mut game = Game::new(rules, Mark::X);
    each_cell(digits).for_each(|cell| game.play(cell).unwrap());
    game
}

pub fn position(rules: SmallRules, digits: &str) -> SmallPosition {
    small(&game(rules, digits))
}

pub fn small(game: &Game) -> SmallPosition {
    match game.position() {
        Position::Small(small) => small,
        Position::Large(_) => panic!("{game:?} is ultimate"),
    }
}

pub fn rng(seed: u64) -> Generator {
    random::generator(Some(seed))
}

/// The ultimate position after X has opened with these pairs.
pub fn large_position(pairs: &str) -> LargePosition {
    let game = play_list(Game::new(Rules::Ultimate, Mark::X), pairs).unwrap();
    game.large_turns()
        .fold(LargePosition::start(Mark::X), |_, (before, square)| {
            before.after_unchecked(square)
        })
}

pub fn random_large_game(rng: &mut Generator) -> Game {
    let mut game = Game::new(Rules::Ultimate, Mark::X);
    while game.ending().is_none() {
        let steps: Vec<_> = game.position().free().iter().collect();
        game.play(*steps.choose(rng).unwrap()).unwrap();
    }
    game
}

/// From seeded random games, unfinished positions with at most `free` cells on their open boards.
pub fn late_large_positions(count: usize, free: u32) -> Vec<LargePosition> {
    let rng = &mut rng(5);
    let is_late = |position: &LargePosition| {
        position
            .open()
            .iter()
            .map(|board| position.board(board).free().len())
            .sum::<u32>()
            <= free
    };
    let late = std::iter::repeat_with(|| {
        random_large_game(rng)
            .large_turns()
            .map(|(position, _)| position)
            .find(is_late)
    });
    late.flatten().take(count).collect()
}

/// One shortest game for each position that can arise when X opens.
pub fn games(rules: SmallRules) -> Vec<Game> {
    let mut games = vec![game(rules, "")];
    let mut seen = HashSet::new();
    let mut done = 0;
    while let Some(game) = games.get(done).cloned() {
        done += 1;
        for cell in small(&game).free() {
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
    match small(game).rules() {
        SmallRules::Classic | SmallRules::Misere => (Some(small(game).board()), Vec::new()),
        SmallRules::Vanishing => (None, game.steps().iter().rev().take(6).copied().collect()),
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
    games(rules).iter().map(small).collect()
}

pub fn unfinished(rules: SmallRules) -> Vec<SmallPosition> {
    let going_on = games(rules)
        .into_iter()
        .filter(|game| game.ending().is_none());
    going_on.map(|game| small(&game)).collect()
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
