//! Solves the games on one board: it works out who wins every position under best play.
//!
//! One board has few positions (5,478, or 73,450 under vanishing rules), so all their values fit in
//! a table, which is filled on first use. Two algorithms fill it: [`negamax`] where a game always
//! moves on, and [`retrograde`] analysis where it can go round in circles. After that, to play
//! perfectly is to look up the position after each move.

pub mod key;
mod negamax;
mod retrograde;
pub mod traps;
mod value;

use std::sync::LazyLock;

use self::key::key;
pub use self::value::Value;
use crate::rules::{Cell, Cells, SmallPosition, SmallRules};

/// The value of each position, by its [`key()`].
type Table = Vec<Value>;

/// The position must be one that legal moves can reach.
pub fn value(position: SmallPosition) -> Value {
    static CLASSIC: LazyLock<Table> = LazyLock::new(|| negamax::solve(SmallRules::Classic));
    static MISERE: LazyLock<Table> = LazyLock::new(|| negamax::solve(SmallRules::Misere));
    static VANISHING: LazyLock<Table> = LazyLock::new(retrograde::solve_vanishing);
    let solved = match position.rules() {
        SmallRules::Classic => &CLASSIC,
        SmallRules::Misere => &MISERE,
        SmallRules::Vanishing => &VANISHING,
    };
    let value = solved[key(position)];
    // The losing side can always hold out for the whole distance.
    let moves_left = position.moves_left();
    let too_late = value.distance().is_some_and(|moves| moves > moves_left);
    if too_late { Value::DRAW } else { value }
}

/// What playing `cell` is worth to the side that plays it.
pub fn value_of_move(position: SmallPosition, cell: Cell) -> Value {
    value(position.after_unchecked(cell)).one_move_earlier()
}

/// The soonest wins, else the draws, else the latest losses. The game must not be over.
pub fn best_moves(position: SmallPosition) -> Cells {
    let best = value(position);
    position
        .free()
        .filter(|cell| value_of_move(position, cell) == best)
}

/// The moves that keep the result of best play, however long it then takes.
pub fn sound_moves(position: SmallPosition) -> Cells {
    let best = value(position).outcome();
    position
        .free()
        .filter(|cell| position.can_move() && value_of_move(position, cell).outcome() == best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Outcome;
    use crate::game::testing::{cells, late_positions, position, positions, wins_within};

    #[test]
    fn a_win_can_be_forced_in_just_the_moves_given_and_a_draw_by_neither_side() {
        let all = [
            positions(SmallRules::Classic),
            positions(SmallRules::Misere),
            late_positions(),
        ];
        for position in all.concat() {
            let soonest = |side| (0..=9).find(|&moves| wins_within(side, moves, position));
            let value = value(position);
            let expected = match value.outcome() {
                Outcome::Win => [value.distance(), None],
                Outcome::Draw => [None, None],
                Outcome::Loss => [None, value.distance()],
            };
            let sides = [position.turn(), position.turn().other()];
            assert_eq!(sides.map(soonest), expected, "{position:?}");
        }
    }

    #[test]
    fn classic_openings_all_draw_and_only_the_centre_answers_a_corner() {
        let start = position(SmallRules::Classic, "");
        assert_eq!((value(start), best_moves(start)), (Value::DRAW, Cells::ALL));
        assert_eq!(best_moves(position(SmallRules::Classic, "1")), cells("5"));
    }

    /// What each of the nine first moves leads to, and after how many moves in all.
    fn openings(rules: SmallRules) -> Vec<(Outcome, Option<u8>)> {
        let start = position(rules, "");
        let values = Cells::ALL.iter().map(|cell| value_of_move(start, cell));
        values
            .map(|value| (value.outcome(), value.distance()))
            .collect()
    }

    const DRAW: (Outcome, Option<u8>) = (Outcome::Draw, None);

    #[test]
    fn misere_openings_lose_on_move_nine_except_the_centre() {
        let loss = (Outcome::Loss, Some(9));
        let expected = [loss, loss, loss, loss, DRAW, loss, loss, loss, loss];
        assert_eq!(openings(SmallRules::Misere), expected);
    }

    #[test]
    fn vanishing_openings_on_an_edge_win_on_move_thirteen() {
        let win = (Outcome::Win, Some(13));
        let expected = [DRAW, win, DRAW, win, DRAW, win, DRAW, win, DRAW];
        assert_eq!(openings(SmallRules::Vanishing), expected);
    }

    #[test]
    fn vanishing_has_the_known_draws_and_longest_win() {
        let values: Vec<_> = positions(SmallRules::Vanishing)
            .into_iter()
            .map(value)
            .collect();
        assert_eq!(
            values.iter().filter(|&&value| value == Value::DRAW).count(),
            7_585
        );
        let slowest_win = values.iter().filter(|&&value| value > Value::DRAW).min();
        assert_eq!(slowest_win.unwrap().distance(), Some(17));
    }
}
