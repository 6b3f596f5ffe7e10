use crate::coach::Judge;
use crate::coach::passage::Voice;
use crate::coach::ultimate::count::{self, points_on};
use crate::coach::ultimate::testing::{points, recount};
use crate::game::testing::{cell, cells, rng, ultimate_position};
use crate::practice::ultimate::recount;
use crate::practice::ultimate::strategy::{self, Lesson};
use crate::practice::ultimate::trades::Puzzles;
use crate::rules::{Cells, Mark, Square, UltimatePosition};

/// How far ahead a move leaves X after the best answer, by a second way of counting.
fn lead(position: UltimatePosition, square: Square, lesson: Lesson) -> i32 {
    let with_the_turn = |answer| {
        let [own, back, turn] = recount(position, square, answer);
        let taught = match lesson {
            Lesson::Trades => 0,
            Lesson::Threats => turn.max(0),
            Lesson::SafeCells => turn,
        };
        own - back + taught
    };
    let change = position
        .after_unchecked(square)
        .squares()
        .map(with_the_turn)
        .min();
    points(position, Mark::X) - points(position, Mark::O) + change.unwrap()
}

fn in_words(lead: i32) -> String {
    match lead {
        0 => "you are level".to_owned(),
        1.. => format!("you are {lead} ahead"),
        _ => format!("you are {} behind", -lead),
    }
}

#[test]
fn counting_finds_just_the_right_answers_and_a_verdict_gives_both_counts() {
    let judge = &mut Judge::default();
    let mut puzzles = Puzzles::new(rng(1));
    let voice = Voice {
        you: Some(Mark::X),
        looks_back: false,
        has_pictures: false,
    };
    for lesson in Lesson::ALL {
        let mut good_trades = 0;
        for _ in 0..3 {
            let position = puzzles.next(lesson, judge).position();
            assert!(
                judge.has_weighed(position),
                "the puzzle would be weighed twice"
            );
            assert!(position.turn() == Mark::X && position.can_take_a_board());
            let judgement = judge.weigh(position);
            let highest = position
                .squares()
                .map(|square| lead(position, square, lesson))
                .max()
                .unwrap();
            for square in position.squares() {
                let lead = lead(position, square, lesson);
                assert_eq!(judge.verdict(position, square).is_mistake(), lead < highest);
                assert!(lead == highest || judgement.gap(square) >= Some(8));
                let told = recount::verdict(&judgement, square, lesson, voice)
                    .unwrap()
                    .lead;
                let (own, right) = told.split_once("After a right").unwrap_or((&told, ""));
                assert!(own.contains(&in_words(lead)), "{told}");
                assert_eq!(right.contains(&in_words(highest)), lead < highest, "{told}");
            }
            for side in [Mark::X, Mark::O] {
                let by_board = Cells::ALL
                    .iter()
                    .map(|board| points_on(position, side, board));
                assert_eq!(by_board.sum::<i32>(), points(position, side));
            }
            good_trades += usize::from(position.takes_a_board(judgement.best().square));
        }
        assert!((1..=2).contains(&good_trades), "{lesson:?}");
    }
}

#[test]
fn at_first_the_centre_counts_8_a_corner_6_and_a_side_4() {
    for (moves, worth) in [
        ("51 15 52 25 53", 8),
        ("14 41 15 51 16", 6),
        ("21 12 24 42 27", 4),
    ] {
        assert_eq!(
            count::points(ultimate_position(moves), Mark::X),
            worth,
            "{moves}"
        );
    }
}

#[test]
fn each_example_tells_what_its_moves_do_by_the_count() {
    let totals = |position| (points(position, Mark::X), points(position, Mark::O));
    let told = |lesson| strategy::example(lesson).0;
    let example = |lesson| strategy::example(lesson).1;

    let trade = example(Lesson::Trades);
    let between = trade
        .after_first(0)
        .position()
        .after_unchecked(trade.moves()[0]);
    assert_eq!(
        [trade.after_first(0).position(), between, trade.position()].map(totals),
        [(2, 4), (4, 3), (2, 6)]
    );
    assert_eq!(
        [Mark::X, Mark::O].map(|side| trade.position().won().cells(side)),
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
        [gift.after_first(0).position(), gift.position()].map(totals),
        [(4, 1), (2, 2)]
    );
    assert_eq!(
        recount(
            gift.after_first(0).position(),
            gift.moves()[0],
            gift.moves()[1]
        )[2],
        4
    );
    assert!(told(Lesson::Threats).contains("takes it: you 2, O 2."));

    let squeeze = example(Lesson::SafeCells);
    let (sent, _) = squeeze.turns().nth(1).unwrap();
    assert_eq!(
        (sent.in_play(), sent.board(cell(4)).free()),
        (Some(cell(4)), cells("15"))
    );
    assert!(!sent.open().contains(cell(5)));
    assert_eq!(squeeze.position().won().mark_at(cell(1)), Some(Mark::O));
}
