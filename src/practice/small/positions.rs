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

/// A step sets this many puzzles, right or wrong, under misère and vanishing and in a mixed round.
pub const PUZZLES_PER_STEP: usize = 2;
/// The [`depth`] of a course's last puzzles.
const DEEPEST: u8 = 7;
/// How many puzzles of each kind the step on first moves holds.
const FIRST_MOVES_OF_A_KIND: usize = 4;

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
            Step::ALL.map(|step| {
                let start = PUZZLES_PER_STEP * step.index();
                rising[start..start + PUZZLES_PER_STEP].to_vec()
            })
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
            if game.play(cell).is_err() || game.ending().is_some() {
                continue;
            }
            let is_new = seen.insert(key(game.position()));
            if is_new {
                queue.push_back(game);
            }
        }
        all.push(before);
    }
    all
}

/// The classic puzzles in which every right answer shows `skill`, in the order to set them.
fn of_skill(all: &[SmallGame], skill: Skill) -> Vec<SmallGame> {
    if skill == Skill::FirstMoves {
        first_moves(all)
    } else {
        games_where(all, |position| shows(position, skill))
    }
}

/// One puzzle of each kind, round after round. A kind that has run out starts again.
fn first_moves(all: &[SmallGame]) -> Vec<SmallGame> {
    let kinds = [
        games_where(all, |position| is_opened_on(position, CellKind::Corner)),
        games_where(all, |position| is_opened_on(position, CellKind::Side)),
        games_where(all, |position| is_opened_on(position, CellKind::Centre)),
        games_where(all, has_opposite_corners),
    ];
    let mut puzzles = Vec::new();
    for round in 0..FIRST_MOVES_OF_A_KIND {
        for games in &kinds {
            puzzles.push(games[round % games.len()].clone());
        }
    }
    puzzles
}

fn games_where(all: &[SmallGame], fits: impl Fn(SmallPosition) -> bool) -> Vec<SmallGame> {
    all.iter()
        .filter(|game| fits(game.position()))
        .cloned()
        .collect()
}

/// Whether `position` needs `skill`, and nothing else would solve it.
fn shows(position: SmallPosition, skill: Skill) -> bool {
    let sound = sound_moves(position);
    if Skill::needed(position) != skill {
        return false;
    }
    match skill {
        Skill::Win => sound == position.wins(),
        Skill::Block => value(position).outcome() == Outcome::Draw,
        Skill::MakeTwoThreats => sound == forks(position),
        // Every wrong answer loses within four moves: itself, the fork, a block and the win.
        Skill::StopTwoThreats => depth(position) == 4,
        Skill::FirstMoves | Skill::AvoidALine | Skill::LookAhead => true,
    }
}

/// Whether the board has just one mark, on a cell of this `kind`.
fn is_opened_on(position: SmallPosition, kind: CellKind) -> bool {
    position
        .taken()
        .only()
        .is_some_and(|cell| CellKind::of(cell) == kind)
}

fn has_opposite_corners(position: SmallPosition) -> bool {
    let theirs = position.board().cells(Mark::O);
    position.board().cells(Mark::X) == Cells::CENTRE
        && theirs.len() == 2
        && theirs
            .iter()
            .all(|cell| CellKind::of(cell) == CellKind::Corner && theirs.contains(cell.opposite()))
}

/// Whether at most two moves are right, and most are wrong.
fn has_few_right_answers(position: SmallPosition) -> bool {
    let right = sound_moves(position).len();
    right <= 2 && right * 2 < position.free().len()
}

/// `count` puzzles with few right answers, from shallow to deep.
fn by_depth(mut all: Vec<SmallGame>, count: usize) -> Vec<SmallGame> {
    all.retain(|game| {
        let position = game.position();
        has_few_right_answers(position) && depth(position) <= DEEPEST
    });
    all.sort_by_cached_key(|game| depth(game.position()));
    let mut depths: Vec<_> = all
        .chunk_by(|a, b| depth(a.position()) == depth(b.position()))
        .map(|equally_deep| equally_deep.iter())
        .collect();
    // The places are shared evenly among the depths, and each takes the next game of its depth.
    let mut puzzles = Vec::new();
    for place in 0..count {
        let level = place * depths.len() / count;
        if let Some(game) = depths[level].next() {
            puzzles.push(game.clone());
        }
    }
    puzzles
}
