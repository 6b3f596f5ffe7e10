use crate::coach::Judge;
use crate::coach::ultimate::proof::weigh_fully;
use crate::coach::ultimate::testing::{games, winner};
use crate::coach::ultimate::verdict::{Verdict, good_moves};
use crate::engine::Outcome;
use crate::engine::model::{Model, solve, spot};
use crate::game::testing::rng;
use crate::game::{Game, Opponent, Record};
use crate::practice::own_mistakes::own_mistakes;
use crate::practice::step::Step;
use crate::practice::ultimate::endgame::{example, find};
use crate::rules::{Mark, Rules, Square, UltimatePosition};

/// By an exhaustive search.
fn right_and_wrong(position: UltimatePosition) -> (Vec<Square>, Vec<Square>) {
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
            let judgement = weigh_fully(position);
            let (right, wrong) = right_and_wrong(position);
            assert!(position.turn() == Mark::X && right.len() < wrong.len());
            assert!(
                position
                    .squares()
                    .all(|square| Verdict::on(&judgement, square).is_mistake()
                        != right.contains(&square))
            );

            let wins_within = |position, moves| Model::of(position).can_win_within(moves);
            let after = |square: &Square| position.after_unchecked(*square);
            let all_win_within = |moves| {
                right
                    .iter()
                    .all(|&square| Model::of(position).wins_within(spot(square), moves))
            };
            let shows_it = match step {
                Step::First => all_win_within(1),
                Step::Second => wrong.iter().all(|square| wins_within(after(square), 1)),
                Step::Third => all_win_within(2) && !wins_within(position, 1),
                Step::Fourth => {
                    all_win_within(3)
                        && right
                            .iter()
                            .all(|square| after(square).taking(Mark::O).next().is_some())
                }
                Step::Fifth => all_win_within(3) && !wins_within(position, 2),
            };
            assert!(shows_it, "{step:?} {position:?}");
            let survives = |square| !wins_within(after(square), 1);
            assert!(step < Step::Third || wrong.iter().any(survives));
        }
    }
}

#[test]
fn each_example_is_short_and_ends_in_a_win() {
    for step in Step::ALL {
        let example = example(step);
        assert!(winner(example.position()).is_some() && example.moves().len() <= 5);
    }
}

#[test]
fn an_own_mistake_comes_back_from_any_stage_until_it_is_solved() {
    let mut cells_left = Vec::new();
    for game in games(8) {
        let history = [Record::new(Game::Ultimate(game.clone()), Opponent::Human)];
        for puzzle in own_mistakes(Rules::Ultimate, &history, &[], |_, _| {}) {
            let puzzle = puzzle.as_ultimate().unwrap().clone();
            let played = game.moves()[puzzle.moves().len()];
            let judgement = Judge::default().examine(puzzle.position(), played);
            assert!(Verdict::on(&judgement, played).is_mistake());
            assert!(2 * good_moves(&judgement).len() < judgement.moves.len());
            cells_left.push(puzzle.position().cells_left());
            assert!(
                own_mistakes(
                    Rules::Ultimate,
                    &history,
                    &[Game::Ultimate(puzzle)],
                    |_, _| {}
                )
                .is_empty()
            );
        }
    }
    assert!(
        cells_left.len() >= 4 && cells_left.iter().any(|&left| left > 36),
        "{cells_left:?}"
    );
}
