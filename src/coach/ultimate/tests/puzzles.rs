use super::claims::{assert_plays_out, move_wins_within, wins_within};
use crate::coach::step::Step;
use crate::coach::ultimate::puzzles::{example, find, own_mistakes};
use crate::coach::ultimate::solution::Solution;
use crate::engine::Outcome;
use crate::engine::testing::solve;
use crate::game::testing::{random_large_game, rng};
use crate::game::{Game, Opponent, Record};
use crate::rules::{LargePosition, Mark, Square};

/// By an exhaustive search.
fn right_and_wrong(position: LargePosition) -> (Vec<Square>, Vec<Square>) {
    let results: Vec<_> = position
        .squares()
        .map(|square| (square, solve(position.after_unchecked(square)).opposite()))
        .collect();
    let best = results.iter().map(|&(_, result)| result).max();
    let (right, wrong): (Vec<_>, Vec<_>) = results
        .into_iter()
        .partition(|&(_, result)| Some(result) == best);
    let squares =
        |results: Vec<(Square, Outcome)>| results.into_iter().map(|(square, _)| square).collect();
    (squares(right), squares(wrong))
}

#[test]
fn the_right_answers_are_those_of_an_exhaustive_search_and_show_their_step() {
    let rng = &mut rng(3);
    for step in Step::ALL {
        for _ in 0..8 {
            let position = find(step, rng).position();
            let solution = Solution::of(position);
            let (right, wrong) = right_and_wrong(position);
            assert!(position.turn() == Mark::X && right.len() < wrong.len());
            assert!(
                position
                    .squares()
                    .all(|square| solution.is_right(square) == right.contains(&square))
            );
            solution
                .right
                .iter()
                .chain(&solution.wrong)
                .for_each(assert_plays_out);

            let after = |square: &Square| position.after_unchecked(*square);
            let all_win_within = |moves| {
                right
                    .iter()
                    .all(|&square| move_wins_within(position, square, moves))
            };
            let shows_it = match step {
                Step::First => all_win_within(1),
                Step::Second => wrong.iter().all(|square| wins_within(after(square), 1)),
                Step::Third => all_win_within(2) && !wins_within(position, 1),
                Step::Fourth => {
                    all_win_within(4)
                        && right
                            .iter()
                            .all(|square| after(square).taking(Mark::O).next().is_some())
                }
                Step::Fifth => all_win_within(4) && !wins_within(position, 2),
            };
            assert!(shows_it, "{step:?} {position:?}");
        }
    }
}

#[test]
fn each_example_is_short_and_ends_in_a_win() {
    for step in Step::ALL {
        let example = example(step);
        assert_plays_out(&example);
        assert!(example.standing.proved != Some(Outcome::Draw) && example.line.moves.len() <= 5);
    }
}

#[test]
fn an_own_mistake_is_a_proved_one_and_stays_away_once_it_is_mended() {
    let mut found = 0;
    let rng = &mut rng(4);
    for game in (0..24).map(|_| random_large_game(rng)) {
        let history = [Record {
            game: Game::Large(game.clone()),
            opponent: Opponent::Human,
            assists: 0,
        }];
        for puzzle in own_mistakes(&history, &[]) {
            let position = puzzle.position();
            if position.cells_left() <= 26 {
                let (_, wrong) = right_and_wrong(position);
                assert!(wrong.contains(&game.moves()[puzzle.moves().len()]));
                found += 1;
            }
            assert_eq!(own_mistakes(&history, &[Game::Large(puzzle)]).count(), 0);
        }
    }
    assert!(found >= 3, "{found}");
}
