use super::*;
use crate::testing::{cell, cells, late_positions, position, positions, unfinished};

/// Wins count down from 100 and losses up from -100, by plain recursion.
fn minimax(position: Position) -> i32 {
    match valida_ganador(position).map(Ending::winner) {
        Some(None) => 0,
        Some(Some(winner)) if winner == position.turn() => 100,
        Some(Some(_)) => -100,
        None => {
            let moves = position.free().iter();
            let best = moves
                .map(|cell| -minimax(position.after(cell)))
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
fn the_solver_agrees_with_minimax_wherever_recursion_would_end() {
    for position in [
        positions(Rules::Classic),
        positions(Rules::Misere),
        late_positions(),
    ]
    .concat()
    {
        assert_eq!(points(worth(position)), minimax(position), "{position:?}");
    }
}

#[test]
fn classic_openings_all_draw_and_only_the_centre_answers_a_corner() {
    let start = position(Rules::Classic, "");
    assert_eq!((worth(start), best_moves(start)), (Worth::DRAW, Cells::ALL));
    assert_eq!(best_moves(position(Rules::Classic, "1")), cells("5"));
}

fn openings(rules: Rules) -> Vec<i32> {
    let start = position(rules, "");
    (1..=9)
        .map(|number| points(worth_of_move(start, cell(number))))
        .collect()
}

#[test]
fn misere_openings_lose_on_move_nine_except_the_centre() {
    assert_eq!(
        openings(Rules::Misere),
        [-91, -91, -91, -91, 0, -91, -91, -91, -91]
    );
}

#[test]
fn vanishing_openings_on_an_edge_win_on_move_thirteen() {
    assert_eq!(openings(Rules::Vanishing), [0, 87, 0, 87, 0, 87, 0, 87, 0]);
}

#[test]
fn vanishing_has_the_known_draws_and_longest_win() {
    let worths: Vec<_> = positions(Rules::Vanishing).into_iter().map(worth).collect();
    assert_eq!(
        worths.iter().filter(|&&worth| worth == Worth::DRAW).count(),
        7_585
    );
    let slowest_win = worths.iter().filter(|&&worth| worth > Worth::DRAW).min();
    assert_eq!(slowest_win.unwrap().distance(), Some(17));
}

#[test]
fn a_position_is_worth_its_best_move() {
    for position in Rules::ALL.into_iter().flat_map(unfinished) {
        let moves = position
            .free()
            .iter()
            .map(|cell| worth_of_move(position, cell));
        assert_eq!(moves.max(), Some(worth(position)), "{position:?}");
    }
}
