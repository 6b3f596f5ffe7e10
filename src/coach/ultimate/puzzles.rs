//! Finds ultimate puzzles in seeded play, and in the player's own games.

use std::ops::RangeInclusive;

use rand::Rng;

use super::events::{Kind, gains};
use super::solution::{MOST_ROUNDS, Solution};
use super::weigh::Prospect;
use crate::coach::step::Step;
use crate::engine::Outcome;
use crate::engine::self_taught::{Node, Strength, game_between, think};
use crate::game::{Game, LargeGame, Record};
use crate::random;
use crate::rules::{LargePosition, Mark, Square};

/// With more cells left than this, a position is too hard to prove, and to think through.
const MOST_CELLS: u32 = 24;
const ROUNDS_A_MOVE: u32 = 300;
const ROUNDS_TO_A_WIN: u32 = 50;
/// A win may take so many moves of each side together, and no more.
const LONGEST_WIN: usize = 7;
/// Own mistakes are looked for in so many of the latest games.
const LATEST_GAMES: usize = 6;
/// The player has met such a position already, so it may be larger.
const MOST_CELLS_OF_A_MISTAKE: u32 = 36;

/// Quick, and careless enough to leave chances lying about.
const CASUAL: Strength = Strength {
    rounds: 1,
    carelessness: 0.0,
    misjudgement: 0.5,
};

/// Whether every right answer shows what `step` teaches, and a guess is unlikely to find one.
fn teaches(solution: &Solution, step: Step) -> bool {
    let wins_in = |lengths: RangeInclusive<usize>| {
        solution.is_a_win()
            && solution
                .right
                .iter()
                .all(|right| lengths.contains(&right.line.moves.len()))
    };
    let loses_at_once = |wrong: &Prospect| {
        wrong.standing.proved == Some(Outcome::Loss) && wrong.line.moves.len() == 2
    };
    solution.wrong.len() > solution.right.len()
        && match step {
            Step::First => wins_in(1..=1),
            Step::Second => !solution.is_a_win() && solution.wrong.iter().all(loses_at_once),
            Step::Third => wins_in(3..=3),
            Step::Fourth => {
                wins_in(3..=LONGEST_WIN)
                    && solution.right.iter().all(gives_a_board)
                    && !solution.wrong.iter().all(gives_a_board)
            }
            Step::Fifth => wins_in(5..=LONGEST_WIN),
        }
}

/// Whether the other side's best answer takes a board.
fn gives_a_board(prospect: &Prospect) -> bool {
    let answer = prospect.line.turns().nth(1);
    answer.is_some_and(|(position, square)| {
        gains(position, square)
            .iter()
            .any(|gain| matches!(gain.kind, Kind::Board | Kind::Game))
    })
}

/// A game that ends in a puzzle for `step`, with X to move.
pub fn find(step: Step, rng: &mut impl Rng) -> LargeGame {
    loop {
        let game = game_between([CASUAL; 2], rng);
        // The last positions are the quickest to prove.
        let turns: Vec<_> = game.turns().enumerate().collect();
        for &(moves_before, (position, _)) in turns.iter().rev() {
            if could_fit(position, step)
                && Solution::within(position, ROUNDS_A_MOVE)
                    .is_some_and(|solution| teaches(&solution, step))
            {
                return game.after_first(moves_before).with_x_to_move();
            }
        }
    }
}

/// A quick look, which spares most positions the proof.
fn could_fit(position: LargePosition, step: Step) -> bool {
    if position.in_play().is_none() || position.cells_left() > MOST_CELLS {
        return false;
    }
    let moves = position.move_count();
    let after = || {
        position
            .squares()
            .map(|square| position.after_unchecked(square))
    };
    let losing_at_once = after().filter(LargePosition::can_win_now).count();
    let giving =
        after().filter(|next| !next.can_win_now() && next.taking(next.turn()).next().is_some());
    match step {
        _ if moves < 3 => false,
        Step::First => position.can_win_now(),
        _ if position.can_win_now() => false,
        Step::Second => losing_at_once < moves && 2 * losing_at_once > moves,
        Step::Fourth => giving.count() > 0 && is_soon_won(position),
        Step::Third | Step::Fifth => is_soon_won(position),
    }
}

fn is_soon_won(position: LargePosition) -> bool {
    let mut tree = Node::root();
    think(&mut tree, &position, ROUNDS_TO_A_WIN);
    tree.best_reply().proved == Some(Outcome::Win)
}

/// What a lesson shows: a puzzle's answer, or in step 2 what a wrong one leads to. It is the same
/// every time, and as short as its step allows.
pub fn example(step: Step) -> Prospect {
    let rng = &mut random::generator(Some(u64::MAX));
    let longest = if step == Step::Fifth { 5 } else { 3 };
    loop {
        let mut solution = Solution::of(find(step, rng).position());
        let shown = match step {
            Step::Second => solution.wrong.swap_remove(0),
            _ => solution.right.swap_remove(0),
        };
        if shown.line.moves.len() <= longest {
            return shown;
        }
    }
}

/// Where X is proved to have gone wrong, and has not solved it as a puzzle since. The latest first.
pub fn own_mistakes(records: &[Record], mended: &[Game]) -> impl Iterator<Item = LargeGame> {
    let games = records
        .iter()
        .rev()
        .filter_map(|record| record.game.as_large());
    let is_mended = |game: &LargeGame| mended.iter().any(|mended| mended.as_large() == Some(game));
    games
        .take(LATEST_GAMES)
        .filter_map(last_mistake)
        .filter(move |game| !is_mended(game))
}

/// The game just before it.
fn last_mistake(game: &LargeGame) -> Option<LargeGame> {
    let is_mistake = |&(position, square): &(LargePosition, Square)| {
        position.turn() == Mark::X
            && position.cells_left() <= MOST_CELLS_OF_A_MISTAKE
            && Solution::within(position, MOST_ROUNDS)
                .is_some_and(|solution| !solution.is_right(square))
    };
    let turns: Vec<_> = game.turns().collect();
    Some(game.after_first(turns.iter().rposition(is_mistake)?))
}
