//! Every position's worth under best play, worked out on first use.

use std::collections::VecDeque;
use std::sync::LazyLock;

use super::Outcome;
use super::key::{key, key_count};
use crate::rules::{Cell, Cells, Mark, SmallPosition, SmallRules};
use crate::valida_ganador::{Ending, valida_ganador};

/// What best play brings the side to move. Greater is better: a sooner win, a later loss.
///
/// A draw is 0, a finished game 100 or -100, and each move still to go is one step nearer to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth(i8);

impl Worth {
    const WON: Self = Self(100);
    const LOST: Self = Self(-100);
    const DRAW: Self = Self(0);

    pub fn outcome(self) -> Outcome {
        match self.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Draw,
            1.. => Outcome::Win,
        }
    }

    /// How many moves, of both sides, it takes until one has won.
    pub fn distance(self) -> Option<u8> {
        (self != Self::DRAW).then(|| Self::WON.0.abs_diff(self.0.abs()))
    }

    fn of_ending(ending: Ending, turn: Mark) -> Self {
        match ending.winner() {
            None => Self::DRAW,
            Some(winner) if winner == turn => Self::WON,
            Some(_) => Self::LOST,
        }
    }

    /// The same future as the other side saw it, one move earlier.
    fn one_move_earlier(self) -> Self {
        Self(self.0.signum() - self.0)
    }
}

/// The worth of each position, by its [`key`].
type Table = Vec<Option<Worth>>;

/// The position must be one that legal moves can reach.
pub fn worth(position: SmallPosition) -> Worth {
    static CLASSIC: LazyLock<Table> = LazyLock::new(|| solve_forward(SmallRules::Classic));
    static MISERE: LazyLock<Table> = LazyLock::new(|| solve_forward(SmallRules::Misere));
    static VANISHING: LazyLock<Table> = LazyLock::new(|| solve_backward(SmallRules::Vanishing));
    let solved = match position.rules() {
        SmallRules::Classic => &CLASSIC,
        SmallRules::Misere => &MISERE,
        SmallRules::Vanishing => &VANISHING,
    };
    let worth = solved[key(position)].unwrap_or(Worth::DRAW);
    // The losing side can always hold out for the whole distance.
    let too_late = worth.distance() > Some(position.moves_left());
    if too_late { Worth::DRAW } else { worth }
}

/// What playing `cell` is worth to the side that plays it.
pub fn worth_of_move(position: SmallPosition, cell: Cell) -> Worth {
    worth(position.after_unchecked(cell)).one_move_earlier()
}

/// The soonest wins, else the draws, else the latest losses. The game must not be over.
pub fn best_moves(position: SmallPosition) -> Cells {
    let best = worth(position);
    position
        .free()
        .filter(|cell| worth_of_move(position, cell) == best)
}

/// The moves that keep the result of best play, however long it then takes.
pub fn sound_moves(position: SmallPosition) -> Cells {
    let best = worth(position).outcome();
    position
        .free()
        .filter(|cell| position.can_move() && worth_of_move(position, cell).outcome() == best)
}

/// For rules under which no position can come twice in a game.
fn solve_forward(rules: SmallRules) -> Table {
    let mut solved = vec![None; key_count(rules)];
    minimax(SmallPosition::start(rules, Mark::X), &mut solved);
    solved
}

/// A position is worth its best move, and a move is worth the opposite of where it leads.
fn minimax(position: SmallPosition, solved: &mut Table) -> Worth {
    if let Some(worth) = solved[key(position)] {
        return worth;
    }
    let worth = match valida_ganador(position) {
        Some(ending) => Worth::of_ending(ending, position.turn()),
        None => position
            .successors()
            .map(|next| minimax(next, solved).one_move_earlier())
            .fold(Worth::LOST, Worth::max),
    };
    solved[key(position)] = Some(worth);
    worth
}

/// For a game that can repeat itself, where [`minimax`] would never return.
///
/// Round `n` decides the positions that are `n` moves from the end. Those that no round decides
/// are draws.
fn solve_backward(rules: SmallRules) -> Table {
    let (mut solved, mut undecided) = explore(rules);
    for round in 1.. {
        let before = undecided.len();
        undecided.retain(|(here, next)| {
            let least = next.iter().filter_map(|&key| solved[key]).min();
            let best = least.map_or(Worth::DRAW, Worth::one_move_earlier);
            let decided = best.distance() == Some(round);
            if decided {
                solved[*here] = Some(best);
            }
            !decided
        });
        if undecided.len() == before {
            break;
        }
    }
    solved
}

/// Visits every position once. A finished one gets its worth. The others count as draws for now,
/// and are listed by key, each with the keys of the positions after it.
fn explore(rules: SmallRules) -> (Table, Vec<(usize, Vec<usize>)>) {
    let (mut solved, mut unfinished) = (vec![None; key_count(rules)], Vec::new());
    // Breadth first, so that each position is met long before the move limit could end it.
    let mut queue = VecDeque::from([SmallPosition::start(rules, Mark::X)]);
    while let Some(position) = queue.pop_front() {
        if let Some(ending) = valida_ganador(position) {
            solved[key(position)] = Some(Worth::of_ending(ending, position.turn()));
            continue;
        }
        let mut next_keys = Vec::with_capacity(position.free().len() as usize);
        for next in position.successors() {
            let next_key = key(next);
            next_keys.push(next_key);
            if solved[next_key].is_none() {
                solved[next_key] = Some(Worth::DRAW);
                queue.push_back(next);
            }
        }
        unfinished.push((key(position), next_keys));
    }
    (solved, unfinished)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{cell, cells, late_positions, position, positions, unfinished};

    /// Wins count down from 100 and losses up from -100, by plain recursion.
    fn recursion(position: SmallPosition) -> i32 {
        match valida_ganador(position).map(Ending::winner) {
            Some(None) => 0,
            Some(Some(winner)) if winner == position.turn() => 100,
            Some(Some(_)) => -100,
            None => {
                let moves = position.free().iter();
                let best = moves
                    .map(|cell| -recursion(position.after_unchecked(cell)))
                    .max()
                    .unwrap();
                best - best.signum()
            }
        }
    }

    fn points(worth: Worth) -> i32 {
        worth.0.into()
    }

    #[test]
    fn the_solver_agrees_with_plain_recursion_wherever_it_would_end() {
        for position in [
            positions(SmallRules::Classic),
            positions(SmallRules::Misere),
            late_positions(),
        ]
        .concat()
        {
            assert_eq!(points(worth(position)), recursion(position), "{position:?}");
        }
    }

    #[test]
    fn classic_openings_all_draw_and_only_the_centre_answers_a_corner() {
        let start = position(SmallRules::Classic, "");
        assert_eq!((worth(start), best_moves(start)), (Worth::DRAW, Cells::ALL));
        assert_eq!(best_moves(position(SmallRules::Classic, "1")), cells("5"));
    }

    fn openings(rules: SmallRules) -> Vec<i32> {
        let start = position(rules, "");
        (1..=9)
            .map(|number| points(worth_of_move(start, cell(number))))
            .collect()
    }

    #[test]
    fn misere_openings_lose_on_move_nine_except_the_centre() {
        assert_eq!(
            openings(SmallRules::Misere),
            [-91, -91, -91, -91, 0, -91, -91, -91, -91]
        );
    }

    #[test]
    fn vanishing_openings_on_an_edge_win_on_move_thirteen() {
        assert_eq!(
            openings(SmallRules::Vanishing),
            [0, 87, 0, 87, 0, 87, 0, 87, 0]
        );
    }

    #[test]
    fn vanishing_has_the_known_draws_and_longest_win() {
        let worths: Vec<_> = positions(SmallRules::Vanishing)
            .into_iter()
            .map(worth)
            .collect();
        assert_eq!(
            worths.iter().filter(|&&worth| worth == Worth::DRAW).count(),
            7_585
        );
        let slowest_win = worths.iter().filter(|&&worth| worth > Worth::DRAW).min();
        assert_eq!(slowest_win.unwrap().distance(), Some(17));
    }

    #[test]
    fn a_position_is_worth_its_best_move() {
        for position in SmallRules::all().flat_map(unfinished) {
            let moves = position
                .free()
                .iter()
                .map(|cell| worth_of_move(position, cell));
            assert_eq!(moves.max(), Some(worth(position)), "{position:?}");
        }
    }
}
