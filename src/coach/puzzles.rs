//! Finds one-move puzzles. Each is a game with X to move, and has a wrong answer.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::SliceRandom;

use super::explain::forks;
use super::review::is_mistake;
use super::skill::{Skill, depth};
use crate::engine::key::key;
use crate::engine::solver::{Outcome, sound_moves, worth};
use crate::game::{Game, Record};
use crate::rules::{Cells, Mark, Place, Position, Rules};

/// An explanation can show the whole way to the end from this far.
const DEEPEST: u8 = 7;

/// One for each position in which the choice matters, in a random order.
pub fn shuffled(rules: Rules, rng: &mut impl Rng) -> Vec<Game> {
    let mut games = vec![Game::new(rules, Mark::X)];
    let (mut seen, mut done) = (HashSet::new(), 0);
    while let Some(game) = games.get(done).cloned() {
        done += 1;
        for cell in game.position().free() {
            let mut next = game.clone();
            if next.play(cell).is_ok()
                && next.ending().is_none()
                && seen.insert(key(next.position()))
            {
                games.push(next);
            }
        }
    }
    games.retain(|game| sound_moves(game.position()) != game.position().free());
    games.shuffle(rng);
    games.into_iter().map(Game::with_x_to_move).collect()
}

/// The classic puzzles in which every right answer shows `skill`, in the order to set them.
pub fn of_skill(all: &[Game], skill: Skill) -> Vec<Game> {
    let fitting = |fits: &dyn Fn(Position) -> bool| -> Vec<Game> {
        all.iter()
            .filter(|game| fits(game.position()))
            .cloned()
            .collect()
    };
    if skill != Skill::FirstMoves {
        return fitting(&|position| shows(position, skill));
    }
    let opening = |place: Place| {
        fitting(&move |position| {
            let only_mark = (Cells::ALL - position.free()).only();
            only_mark.map(Place::of) == Some(place)
        })
    };
    let kinds = [
        opening(Place::Corner),
        opening(Place::Side),
        opening(Place::Centre),
        fitting(&has_opposite_corners),
    ];
    // One of each kind, round after round.
    let round = |round: usize| {
        kinds
            .iter()
            .map(move |kind| kind[round % kind.len()].clone())
    };
    (0..4).flat_map(round).collect()
}

fn shows(position: Position, skill: Skill) -> bool {
    let sound = sound_moves(position);
    Skill::needed(position) == skill
        && match skill {
            Skill::Win => sound == position.wins(),
            Skill::Block => worth(position).outcome() == Outcome::Draw,
            Skill::MakeTwoThreats => sound == forks(position),
            // Every wrong answer allows the two threats at once.
            Skill::StopTwoThreats => depth(position) == 4,
            Skill::FirstMoves | Skill::AvoidALine | Skill::LookAhead => true,
        }
}

fn has_opposite_corners(position: Position) -> bool {
    let theirs = position.board().cells(Mark::O);
    position.board().cells(Mark::X) == Cells::CENTRE
        && theirs.len() == 2
        && theirs
            .iter()
            .all(|cell| Place::of(cell) == Place::Corner && theirs.contains(cell.opposite()))
}

/// `count` puzzles with few right answers, from shallow to deep.
pub fn by_depth(mut all: Vec<Game>, count: usize) -> Vec<Game> {
    all.retain(|game| {
        let position = game.position();
        let right = sound_moves(position).len();
        right <= 2 && right * 2 < position.free().len() && depth(position) <= DEEPEST
    });
    all.sort_by_cached_key(|game| depth(game.position()));
    let mut depths: Vec<_> = all
        .chunk_by(|a, b| depth(a.position()) == depth(b.position()))
        .map(|equally_deep| equally_deep.iter())
        .collect();
    let levels = depths.len();
    (0..count)
        .filter_map(|place| depths[place * levels / count].next().cloned())
        .collect()
}

/// Where X went wrong and has not since gone right, the latest first.
pub fn own_mistakes(records: &[Record], rules: Rules) -> impl Iterator<Item = Game> {
    let mut seen = HashSet::new();
    let games = records.iter().rev().map(|record| &record.game);
    games
        .filter(move |game| game.rules() == rules)
        .flat_map(move |game| {
            let turns: Vec<_> = game.turns().enumerate().collect();
            let mut puzzles = Vec::new();
            for (before, (position, cell)) in turns.into_iter().rev() {
                if position.turn() == Mark::X
                    && seen.insert(key(position))
                    && is_mistake(position, cell)
                {
                    puzzles.push(game.after_first(before));
                }
            }
            puzzles
        })
}
