use crate::coach::passage::Voice;
use crate::coach::small::review::{self, mistakes, review};
use crate::coach::small::testing::{can_force_a_win, is_true, replies, threatened, wins_at};
use crate::game::testing::{game, games};
use crate::game::{Level, Opponent, SmallGame};
use crate::rules::{Cells, Mark, SmallRules};

#[test]
fn a_mistake_gives_up_a_forced_win_or_allows_one_and_is_explained() {
    for before in [SmallRules::Classic, SmallRules::Misere]
        .into_iter()
        .flat_map(games)
    {
        let position = before.position();
        let result = |now| [Mark::X, Mark::O].map(|side| can_force_a_win(side, now));
        let sound: Cells = replies(position)
            .into_iter()
            .filter(|&(_, next)| result(next) == result(position))
            .map(|(cell, _)| cell)
            .collect();
        let single_threat = threatened(position).only().into_iter().collect();
        let urgent = wins_at(position).or(single_threat);

        for (cell, _) in replies(position) {
            let mut game = before.clone();
            game.play(cell).unwrap();
            let reviewed = review(&game).last().unwrap();
            let better = reviewed.mistake.as_ref().map(|mistake| mistake.better);
            assert_eq!(better, (!sound.contains(cell)).then_some(sound), "{game:?}");

            let voice = Voice {
                you: None,
                looks_back: true,
                has_pictures: true,
            };
            let text = review::comment(&reviewed, voice)
                .map(|comment| comment.lead)
                .unwrap_or_default();
            let is_missed = better.is_none() && !urgent.is_empty() && !urgent.contains(cell);
            assert_eq!(text.starts_with("  Why: "), better.is_some(), "{text}");
            assert_eq!(text.starts_with("  Missed: "), is_missed, "{text}");
            assert!(reviewed.missed.is_none_or(|missed| is_true(
                &missed.reason,
                position,
                missed.cell
            )));
        }
    }
}

#[test]
fn every_lost_classic_game_goes_back_to_where_the_advice_works() {
    fn check(game: &SmallGame) -> usize {
        let Some(ending) = game.ending() else {
            let longer = game.position().free().iter().map(|cell| {
                let mut next = game.clone();
                next.play(cell).unwrap();
                check(&next)
            });
            return longer.sum();
        };
        if ending.winner() != Some(Mark::O) {
            return 0;
        }
        let before = mistakes(game, Opponent::Computer(Level::Strongest))[0] - 1;
        let mistake = review(game).nth(before).unwrap().mistake.unwrap();
        let mut again = game.after_first(before);
        assert_eq!(again.position().turn(), Mark::X);
        assert_eq!(game.moves()[before], mistake.played.cell);
        assert!(is_true(
            &mistake.played.reason,
            again.position(),
            mistake.played.cell
        ));
        assert!(can_force_a_win(
            Mark::O,
            game.after_first(before + 1).position()
        ));
        again.play(mistake.advised.cell).unwrap();
        assert!(!can_force_a_win(Mark::O, again.position()), "{game:?}");
        1
    }
    assert_eq!(check(&game(SmallRules::Classic, "")), 77_904);
    assert_eq!(
        check(&SmallGame::new(SmallRules::Classic, Mark::O)),
        131_184
    );
}
