use crate::coach::ultimate::judge::weigh_fully;
use crate::coach::ultimate::tests::checks::{points, recount};
use crate::game::testing::{cell, cells, rng};
use crate::practice::strategy::{self, Lesson, choices};
use crate::practice::strategy_puzzles::find;
use crate::rules::{Mark, Square, UltimatePosition};

/// The count after a move and each answer that does not lose at once.
fn counts(position: UltimatePosition, square: Square) -> impl Iterator<Item = [i32; 3]> {
    let next = position.after_unchecked(square);
    next.squares()
        .filter(move |&answer| !next.after_unchecked(answer).can_win_now())
        .map(move |answer| recount(position, square, answer))
}

#[test]
fn in_each_puzzle_the_lesson_finds_a_right_answer_and_the_grab_is_a_mistake() {
    let rng = &mut rng(1);
    for (learnt, lesson) in (1..).zip(Lesson::ALL) {
        for _ in 0..4 {
            let position = find(lesson, rng).position();
            assert!(position.turn() == Mark::X && position.cells_left() >= 40);
            let judgement = weigh_fully(position);
            let is_right = |square| !judgement.is_mistake(square);
            let all = || position.squares().collect();
            assert!(
                choices(position, all(), &Lesson::ALL[..learnt])
                    .into_iter()
                    .all(is_right)
            );

            let balance = |square| {
                let balances =
                    counts(position, square).map(|[own, answer, turn]| own - answer + turn);
                balances.min()
            };
            let highest = position.squares().map(balance).max().unwrap();
            for square in choices(position, all(), &Lesson::ALL) {
                assert!(balance(square) == highest && is_right(square));
            }

            let at_once = |&square: &Square| counts(position, square).next().map(|[own, ..]| own);
            assert!(!is_right(position.squares().max_by_key(at_once).unwrap()));
        }
    }
}

#[test]
fn each_example_tells_what_its_moves_do_by_the_count() {
    let totals = |position| (points(position, Mark::X), points(position, Mark::O));
    let told = |lesson| strategy::example(lesson).0;
    let example = |lesson| strategy::example(lesson).1;

    let trade = example(Lesson::Trades);
    let between = trade
        .0
        .after_first(0)
        .position()
        .after_unchecked(trade.0.moves()[0]);
    assert_eq!(
        [
            trade.0.after_first(0).position(),
            between,
            trade.0.position()
        ]
        .map(totals),
        [(2, 4), (4, 3), (2, 6)]
    );
    assert_eq!(
        [Mark::X, Mark::O].map(|side| trade.0.position().won().cells(side)),
        [cells("6"), cells("5")]
    );
    for numbers in [
        "centre: you 2, O 4.",
        "4-5-6: you 4, O 3.",
        "yours: you 2, O 6.",
    ] {
        assert!(told(Lesson::Trades).contains(numbers));
    }

    let gift = example(Lesson::Threats);
    assert_eq!(
        [gift.0.after_first(0).position(), gift.0.position()].map(totals),
        [(4, 1), (2, 2)]
    );
    assert_eq!(
        recount(
            gift.0.after_first(0).position(),
            gift.0.moves()[0],
            gift.0.moves()[1]
        )[2],
        4
    );
    assert!(told(Lesson::Threats).contains("takes it: you 2, O 2."));

    let squeeze = example(Lesson::SafeCells);
    let (sent, _) = squeeze.0.turns().nth(1).unwrap();
    assert_eq!(
        (sent.in_play(), sent.board(cell(4)).free()),
        (Some(cell(4)), cells("15"))
    );
    assert!(!sent.open().contains(cell(5)));
    assert_eq!(squeeze.0.position().won().mark_at(cell(1)), Some(Mark::O));
}
