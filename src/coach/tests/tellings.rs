//! The coach's sentences and strips, over every position.

use super::claims::{replies, threatened, wins_at};
use super::explanations::every_position;
use crate::coach::explain::explain;
use crate::coach::hint::hint;
use crate::coach::lessons::example;
use crate::coach::review::{last_mistake, last_slip, review};
use crate::coach::step::Step;
use crate::draw::strip::strip;
use crate::draw::{Drawing, Look};
use crate::game::testing::games;
use crate::game::{Level, Opponent};
use crate::rules::{Cells, Mark, SmallRules};
use crate::valida_ganador::{Ending, valida_ganador};
use crate::words;
use crate::words::strip::Telling;
use crate::words::voice::Voice;

fn voices(you: Option<Mark>) -> [Voice; 2] {
    [true, false].map(|has_pictures| Voice { you, has_pictures })
}

#[track_caller]
fn assert_easy(text: &str) {
    for sentence in text.split_inclusive(['.', '?']) {
        let words: Vec<_> = sentence.split_whitespace().collect();
        let numbers = words.iter().filter(|word| word.contains(char::is_numeric));
        assert!(
            words.len() <= 16 && numbers.count() <= 3 && !sentence.contains(';'),
            "{sentence}"
        );
    }
}

#[track_caller]
fn assert_easily_told(telling: &Telling) {
    assert_easy(&telling.told());
}

#[test]
fn each_frame_as_drawn_follows_by_a_legal_move_and_shows_just_the_real_threats() {
    let look = Look {
        drawing: Drawing::Ascii,
        ..Look::default()
    };
    for start in every_position() {
        for cell in start.free() {
            let frames = explain(start, cell, &[]).strip();
            let lines = strip(&frames, voices(None)[0], look);
            assert!(frames.frames.len() <= 8 && lines.iter().all(|line| line.len() <= 40));

            let mut position = start;
            for place in 0..frames.frames.len() {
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
                // A threat shows even where it comes too late, as the side to move wins first.
                let real = wins_at(position) | threatened(position);
                assert!(
                    showing(b'!') == real
                        || (!wins_at(position).is_empty()
                            && showing(b'!') == real | position.threats()),
                    "{position:?}"
                );
            }
        }
    }
}

#[test]
fn hints_and_answers_are_easy_to_read_under_all_rules() {
    for position in every_position() {
        let hint = hint(position);
        for voice in voices(Some(position.turn())) {
            let advice = words::hint::advice(&hint, voice);
            advice.iter().for_each(assert_easily_told);
            for trap in advice.iter().skip(1) {
                let words = &trap.told()["Trap: 1. ".len()..];
                assert!(
                    !words.starts_with("X plays") && !words.starts_with("O plays"),
                    "{words}"
                );
            }
            for cell in position.free() {
                assert_easily_told(&words::practice::wrong(
                    &explain(position, cell, &[]),
                    voice,
                ));
            }
        }
    }
}

#[test]
fn reviews_and_losses_are_easy_to_read() {
    for before in [SmallRules::Classic, SmallRules::Misere]
        .into_iter()
        .flat_map(games)
    {
        for (cell, next) in replies(before.position()) {
            let mut game = before.clone();
            game.play(cell).unwrap();
            let reviewed = review(&game).last().unwrap();
            for voice in voices(None) {
                words::review::comment(&reviewed, voice)
                    .iter()
                    .for_each(assert_easily_told);
            }
            if valida_ganador(next).and_then(Ending::winner) != Some(Mark::O) {
                continue;
            }
            let (_, mistake) = last_mistake(&game, Opponent::Computer(Level::Random)).unwrap();
            for voice in voices(Some(Mark::X)) {
                assert_easily_told(&words::review::trouble(&mistake, false, voice));
            }
            if let Some((_, slip)) = last_slip(&game, 0) {
                assert_easy(&words::review::slip(slip));
            }
        }
    }
}

#[test]
fn the_lessons_are_easy_to_read() {
    for step in Step::ALL {
        for voice in voices(Some(Mark::X)) {
            assert_easily_told(&words::lessons::lesson(step, example(step), voice));
        }
    }
}
