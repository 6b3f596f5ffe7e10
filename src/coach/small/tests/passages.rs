//! The coach's sentences and strips, over every position.

use super::explanations::every_position;
use crate::coach::passage::in_rows;
use crate::coach::small::explain::explain;
use crate::coach::small::hint::{self, hint};
use crate::coach::small::review::{self, review};
use crate::coach::small::testing::{assert_easy, replies, threats_of, voices};
use crate::coach::small::wording::supposed;
use crate::console::figure::{Drawing, Look};
use crate::game::testing::games;
use crate::rules::{Cells, Mark, SmallRules};

#[test]
fn each_frame_as_drawn_follows_by_a_legal_move_and_shows_the_threats_of_the_side_spoken_of() {
    let look = Look {
        drawing: Drawing::Ascii,
        ..Look::default()
    };
    for start in every_position() {
        for cell in start.free() {
            let explanation = explain(start, cell);
            let frames = explanation.strip();
            let voice = voices(None)[0];
            let passage = supposed(&explanation, voice);
            let spoken_of = passage
                .illustration
                .and_then(|shown| side_with_threats(&shown.close));
            let lines = in_rows(&frames.bare(voice).frames, look);
            assert!(frames.moments.len() <= 8 && lines.iter().all(|line| line.len() <= 40));

            let mut position = start;
            for place in 0..frames.moments.len() {
                let at = |row: usize, column: usize| {
                    lines[place / 4 * 5 + row].as_bytes()[2 + place % 4 * 10 + column]
                };
                assert_eq!(
                    char::from(at(0, 0)).to_string(),
                    position.turn().to_string()
                );
                let mut legal = replies(position).into_iter();
                position = legal
                    .find(|(cell, _)| cell.number() == u32::from(at(0, 3) - b'0'))
                    .unwrap()
                    .1;

                let showing = |sign| {
                    Cells::ALL.filter(|cell| {
                        at(1 + cell.index() / 3, cell.index() % 3 * 2).to_ascii_uppercase() == sign
                    })
                };
                assert_eq!(showing(b'X'), position.board().cells(Mark::X));
                assert_eq!(showing(b'O'), position.board().cells(Mark::O));
                let marked = showing(b'!');
                let is_of = |side| marked == threats_of(side, position);
                match spoken_of {
                    Some(side) => assert!(is_of(side), "{explanation:?}"),
                    None => assert!(is_of(Mark::X) || is_of(Mark::O), "{explanation:?}"),
                }
            }
        }
    }
}

/// Whose threats or line a strip's closing words speak of, if anybody's.
fn side_with_threats(close: &str) -> Option<Mark> {
    [Mark::X, Mark::O].into_iter().find(|side| {
        let other = side.other();
        close.contains(&format!("{side} would have two"))
            || close.contains(&format!("would finish {side}'s line"))
            || close.contains(&format!("{other} would have to block"))
    })
}

#[test]
fn hints_and_answers_are_easy_to_read_and_say_that_their_strips_are_only_supposed() {
    for position in every_position() {
        let hint = hint(position);
        for voice in voices(Some(position.turn())) {
            let mut passages = vec![hint::advice(&hint, voice)];
            passages.extend(hint.trap.iter().map(|trap| hint::trap(trap, voice)));
            for cell in position.free() {
                passages.push(supposed(&explain(position, cell), voice));
            }
            for passage in passages {
                assert_easy(&passage.told());
                assert!(passage.illustration.is_none_or(|shown| {
                    shown.intro.starts_with("If you play") || shown.intro.contains("could")
                }));
            }
        }
    }
}

#[test]
fn reviews_are_easy_to_read_and_their_strips_hold_no_move_that_was_played() {
    for before in [SmallRules::Classic, SmallRules::Misere]
        .into_iter()
        .flat_map(games)
    {
        for (cell, _) in replies(before.position()) {
            let mut game = before.clone();
            game.play(cell).unwrap();
            let reviewed = review(&game).last().unwrap();
            for voice in voices(None) {
                let Some(comment) = review::comment(&reviewed, voice) else {
                    continue;
                };
                assert_easy(&comment.told());
                if let Some(shown) = comment.illustration {
                    assert!(shown.intro.contains("could have"));
                    let caption: String =
                        shown.frames[0].picture[0].iter().map(|&(c, _)| c).collect();
                    assert_ne!(caption, format!("{}: {cell}", before.position().turn()));
                }
            }
        }
    }
}
