//! What is told after a loss, held against the game that was played.

use rand::seq::IndexedRandom;

use crate::coach::small::loss::{self, Cause, loss};
use crate::coach::small::review::mistakes;
use crate::coach::small::testing::{assert_easy, voices};
use crate::coach::small::testing::{replies, threats_of, wins_at};
use crate::game::testing::rng;
use crate::game::{Level, Opponent, SmallGame};
use crate::rules::{Cells, LINES, Mark, SmallRules};
use crate::valida_ganador::{Ending, valida_ganador};

/// The cause, if X has lost `game`.
fn check(game: &SmallGame) -> Option<Cause> {
    let Ending::Won {
        winner: Mark::O,
        line: finished,
    } = game.ending()?
    else {
        return None;
    };
    let loss = loss(game).unwrap();
    let frames = &loss.strip.moments;
    let skipped = game.moves().len() - frames.len();
    let sentence = loss::told(loss.cause, voices(Some(Mark::X))[1]);
    let named = Cells::ALL.filter(|cell| sentence.contains(&cell.to_string()));
    let spoken_of = if sentence.contains("your win") {
        Mark::X
    } else {
        Mark::O
    };
    for (played, frame) in (skipped + 1..).zip(frames) {
        assert_eq!(frame.play.cell, game.moves()[played - 1]);
        assert_eq!(frame.position, game.after_first(played).position());
        assert_eq!(frame.threats, threats_of(spoken_of, frame.position) & named);
    }

    let before = frames[0].position;
    let ended_it = |line: Cells| LINES.contains(&line) && (line - finished).is_empty();
    let is_true = match loss.cause {
        Cause::MissedAWin(cell) => wins_at(before).contains(cell),
        Cause::TwoThreats(cells) => cells == frames[0].threats && (2..=3).contains(&cells.len()),
        Cause::DidNotBlock(line) => ended_it(line) && (line & frames[0].threats).len() == 1,
        Cause::Lifted { cell, line } => {
            ended_it(line) && line.contains(cell) && before.board().mark_at(cell) == Some(Mark::X)
        }
        Cause::Finished {
            line,
            had_a_safe_cell,
        } => {
            let survives = |&(_, next)| valida_ganador(next).and_then(Ending::winner).is_none();
            ended_it(line) && had_a_safe_cell == replies(before).iter().any(survives)
        }
    };
    assert!(is_true && before.turn() == Mark::X, "{game:?}");
    Some(loss.cause)
}

fn lost_games(game: &SmallGame) -> usize {
    let longer = replies(game.position()).into_iter().map(|(cell, _)| {
        let mut next = game.clone();
        next.play(cell).unwrap();
        lost_games(&next)
    });
    longer.sum::<usize>() + usize::from(check(game).is_some())
}

#[test]
fn every_loss_of_classic_and_misere_is_told_as_it_happened() {
    for rules in [SmallRules::Classic, SmallRules::Misere] {
        let losses = [Mark::X, Mark::O].map(|first| lost_games(&SmallGame::new(rules, first)));
        assert_eq!(losses[0] + losses[1], 77_904 + 131_184);
    }
}

#[test]
fn seeded_losses_under_all_rules_are_told_as_they_happened_in_easy_words() {
    let rng = &mut rng(1);
    let mut lifted = 0;
    for rules in SmallRules::all() {
        for _ in 0..5_000 {
            let mut game = SmallGame::new(rules, *[Mark::X, Mark::O].choose(rng).unwrap());
            while let Some(&(cell, _)) = replies(game.position()).choose(rng) {
                game.play(cell).unwrap();
            }
            let Some(cause) = check(&game) else { continue };
            lifted += usize::from(matches!(cause, Cause::Lifted { .. }));
            for voice in voices(Some(Mark::X)) {
                assert_easy(&loss::told(cause, voice));
            }
            for number in mistakes(&game, Opponent::Computer(Level::Random)) {
                assert_easy(&loss::trouble(&game, number).unwrap_or_default());
            }
        }
    }
    assert!(lifted > 100, "{lifted}");
}
