use super::*;
use crate::testing::{cells, position, positions};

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
    match worth {
        Worth::Loss(moves) => i32::from(moves) - 100,
        Worth::Draw => 0,
        Worth::Win(Reverse(moves)) => 100 - i32::from(moves),
    }
}

#[test]
fn the_solver_agrees_with_minimax_where_games_cannot_repeat() {
    for position in positions(Rules::Classic) {
        assert_eq!(points(worth(position)), minimax(position), "{position:?}");
    }
}

#[test]
fn classic_openings_all_draw_and_only_the_centre_answers_a_corner() {
    let start = position(Rules::Classic, "");
    assert_eq!((worth(start), best_moves(start)), (Worth::Draw, Cells::ALL));
    assert_eq!(best_moves(position(Rules::Classic, "1")), cells("5"));
}
