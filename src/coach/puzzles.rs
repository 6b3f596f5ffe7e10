//! Finds one-move puzzles. Each is a game with X to move, and has a wrong answer.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::SliceRandom;

use super::explain::forks;
use super::review::is_mistake;
use super::skill::{Skill, depth};
use crate::engine::Outcome;
use crate::engine::solver::key::key;
use crate::engine::solver::{sound_moves, value};
use crate::game::{Game, Record};
use crate::rules::{Cells, Mark, Place, Position, SmallPosition, SmallRules};
use crate::valida_ganador::valida_ganador;

/// An explanation can show the whole way to the end from this far.
const DEEPEST: u8 = 7;

/// A position, and a game that leads to it.
#[derive(Clone, Debug)]
pub struct Problem {
    pub game: Game,
    pub position: SmallPosition,
}

/// One for each position in which the choice matters, in a random order.
pub fn shuffled(rules: SmallRules, rng: &mut impl Rng) -> Vec<Problem> {
    let (game, position) = (
        Game::new(rules, Mark::X),
        SmallPosition::start(rules, Mark::X),
    );
    let (mut all, mut seen, mut done) = (vec![Problem { game, position }], HashSet::new(), 0);
    while let Some(before) = all.get(done).cloned() {
        done += 1;
        for cell in before.position.free() {
            let (mut game, position) = (before.game.clone(), before.position.after_unchecked(cell));
            if valida_ganador(position).is_none()
                && seen.insert(key(position))
                && game.play(cell).is_ok()
            {
                all.push(Problem { game, position });
            }
        }
    }
    all.retain(|problem| sound_moves(problem.position) != problem.position.free());
    all.shuffle(rng);
    all.into_iter().filter_map(with_x_to_move).collect()
}

fn with_x_to_move(problem: Problem) -> Option<Problem> {
    let game = problem.game.with_x_to_move();
    match game.position() {
        Position::Small(position) => Some(Problem { game, position }),
        Position::Large(_) => None,
    }
}

/// The classic puzzles in which every right answer shows `skill`, in the order to set them.
pub fn of_skill(all: &[Problem], skill: Skill) -> Vec<Problem> {
    let fitting = |fits: &dyn Fn(SmallPosition) -> bool| -> Vec<Problem> {
        all.iter()
            .filter(|problem| fits(problem.position))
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

fn shows(position: SmallPosition, skill: Skill) -> bool {
    let sound = sound_moves(position);
    Skill::needed(position) == skill
        && match skill {
            Skill::Win => sound == position.wins(),
            Skill::Block => value(position).outcome() == Outcome::Draw,
            Skill::MakeTwoThreats => sound == forks(position),
            // Every wrong answer allows the two threats at once.
            Skill::StopTwoThreats => depth(position) == 4,
            Skill::FirstMoves | Skill::AvoidALine | Skill::LookAhead => true,
        }
}

fn has_opposite_corners(position: SmallPosition) -> bool {
    let theirs = position.board().cells(Mark::O);
    position.board().cells(Mark::X) == Cells::CENTRE
        && theirs.len() == 2
        && theirs
            .iter()
            .all(|cell| Place::of(cell) == Place::Corner && theirs.contains(cell.opposite()))
}

/// `count` puzzles with few right answers, from shallow to deep.
pub fn by_depth(mut all: Vec<Problem>, count: usize) -> Vec<Problem> {
    all.retain(|&Problem { position, .. }| {
        let right = sound_moves(position).len();
        right <= 2 && right * 2 < position.free().len() && depth(position) <= DEEPEST
    });
    all.sort_by_cached_key(|problem| depth(problem.position));
    let mut depths: Vec<_> = all
        .chunk_by(|a, b| depth(a.position) == depth(b.position))
        .map(|equally_deep| equally_deep.iter())
        .collect();
    let levels = depths.len();
    (0..count)
        .filter_map(|place| depths[place * levels / count].next().cloned())
        .collect()
}

/// Where X went wrong and has not since gone right, the latest first.
pub fn own_mistakes(records: &[Record], rules: SmallRules) -> impl Iterator<Item = Problem> {
    let mut seen = HashSet::new();
    let games = records.iter().rev().map(|record| &record.game);
    games
        .filter(move |game| game.rules() == rules.into())
        .flat_map(move |game| {
            let turns: Vec<_> = game.small_turns().enumerate().collect();
            let mut puzzles = Vec::new();
            for (before, (position, cell)) in turns.into_iter().rev() {
                if position.turn() == Mark::X
                    && seen.insert(key(position))
                    && is_mistake(position, cell)
                {
                    puzzles.push(Problem {
                        game: game.after_first(before),
                        position,
                    });
                }
            }
            puzzles
        })
}
