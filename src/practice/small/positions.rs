//! Finds one-move puzzles. Each is a game with X to move, and has a wrong answer.

use std::collections::{HashSet, VecDeque};

use rand::Rng;
use rand::seq::SliceRandom;

use crate::coach::small::skill::{Skill, depth, forks};
use crate::engine::Outcome;
use crate::engine::solver::key::key;
use crate::engine::solver::{sound_moves, value};
use crate::game::SmallGame;
use crate::practice::step::Step;
use crate::rules::{CellKind, Cells, Mark, SmallPosition, SmallRules};

/// Where a step does not go on until it is passed: under misère and vanishing, and in a mixed
/// round.
pub const PUZZLES_PER_STEP: usize = 2;
/// The [`depth`] of a course's last puzzles.
const DEEPEST: u8 = 7;

/// What each step of the classic course teaches.
const SKILLS: [Skill; 5] = [
    Skill::Win,
    Skill::Block,
    Skill::MakeTwoThreats,
    Skill::StopTwoThreats,
    Skill::FirstMoves,
];

/// The puzzles of each step, in the order to set them.
pub fn by_step(rules: SmallRules, rng: &mut impl Rng) -> [Vec<SmallGame>; 5] {
    let all = shuffled(rules, rng);
    match rules {
        SmallRules::Classic => SKILLS.map(|skill| of_skill(&all, skill)),
        SmallRules::Misere | SmallRules::Vanishing => {
            let rising = by_depth(all, PUZZLES_PER_STEP * Step::ALL.len());
            Step::ALL
                .map(|step| rising[PUZZLES_PER_STEP * step.index()..][..PUZZLES_PER_STEP].to_vec())
        }
    }
}

/// One for each position in which the choice matters, in a random order.
fn shuffled(rules: SmallRules, rng: &mut impl Rng) -> Vec<SmallGame> {
    let mut all = shortest_games(rules);
    all.retain(|game| sound_moves(game.position()) != game.position().free());
    all.shuffle(rng);
    all.into_iter().map(SmallGame::with_x_to_move).collect()
}

/// A game that leads to each unfinished position, found by a breadth-first search.
fn shortest_games(rules: SmallRules) -> Vec<SmallGame> {
    let mut all = Vec::new();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([SmallGame::new(rules, Mark::X)]);
    while let Some(before) = queue.pop_front() {
        for cell in before.position().free() {
            let mut game = before.clone();
            if game.play(cell).is_ok()
                && game.ending().is_none()
                && seen.insert(key(game.position()))
            {
                queue.push_back(game);
            }
        }
        all.push(before);
    }
    all
}

/// The classic puzzles in which every right answer shows `skill`, in the order to set them.
fn of_skill(all: &[SmallGame], skill: Skill) -> Vec<SmallGame> {
    let fitting = |fits: &dyn Fn(SmallPosition) -> bool| -> Vec<SmallGame> {
        let games = all.iter().filter(|game| fits(game.position()));
        games.cloned().collect()
    };
    if skill != Skill::FirstMoves {
        return fitting(&|position| shows(position, skill));
    }
    let opening = |kind| fitting(&move |at| at.taken().only().map(CellKind::of) == Some(kind));
    let kinds = [
        opening(CellKind::Corner),
        opening(CellKind::Side),
        opening(CellKind::Centre),
        fitting(&has_opposite_corners),
    ];
    // One of each kind, round after round.
    let round = |round: usize| kinds.iter().map(move |kind| &kind[round % kind.len()]);
    (0..4).flat_map(round).cloned().collect()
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
            .all(|cell| CellKind::of(cell) == CellKind::Corner && theirs.contains(cell.opposite()))
}

/// `count` puzzles with few right answers, from shallow to deep.
fn by_depth(mut all: Vec<SmallGame>, count: usize) -> Vec<SmallGame> {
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
