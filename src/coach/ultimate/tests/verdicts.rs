//! No move is blamed without ground.

use super::sentences::{HEADINGS, to_the_mover};
use crate::coach::ultimate::estimate::estimate;
use crate::coach::ultimate::feedback::feedback;
use crate::coach::ultimate::hint;
use crate::coach::ultimate::judgement::Judgement;
use crate::coach::ultimate::proof::{examine, weigh_fully};
use crate::coach::ultimate::standing::Standing::{self, Estimated, Proved};
use crate::coach::ultimate::testing::games;
use crate::coach::ultimate::verdict::Verdict;
use crate::coach::{self, Judge};
use crate::console::Console;
use crate::console::phrases::square_name;
use crate::console::testing::printed;
use crate::engine::Outcome::{Draw, Win};
use crate::engine::model::{Model, spot};
use crate::game::testing::ultimate_position;
use crate::game::{Level, Opponent, UltimateGame};
use crate::rules::{Move, Square};

/// The model gives up after this many positions.
const PATIENCE: usize = 3_000;

/// The first look is a mere glance here, so that it leaves many moves to a search of their own.
#[test]
fn a_late_move_is_a_mistake_only_if_the_model_finds_a_better_one() {
    let mut positions: Vec<_> = games(30).iter().flat_map(Model::through).collect();
    positions.retain(|(position, _)| (12..=26).contains(&position.cells_left()));
    let (mut blamed, mut cleared) = (0, 0);
    for (position, model) in positions {
        let Some(best) = model.result_within(PATIENCE) else {
            continue;
        };
        let glance = estimate(position, 30);
        for square in position.squares() {
            let result = |square| model.after(spot(square)).result_within(PATIENCE);
            let Some(played) = result(square).map(|of_the_other_side| -of_the_other_side) else {
                continue;
            };
            let was_open = Verdict::on(&glance, square) == Verdict::Open;
            match Verdict::on(&examine(glance.clone(), square), square) {
                Verdict::Mistake(mistake) => {
                    assert!(played < best, "{mistake:?}");
                    assert!(result(mistake.better.square).is_none_or(|theirs| -theirs > played));
                    blamed += usize::from(was_open);
                }
                Verdict::InALostGame => assert_eq!(best, -1),
                Verdict::Good => cleared += usize::from(was_open),
                Verdict::Open => panic!("{square:?} in {position:?}"),
            }
        }
    }
    assert!(blamed > 50 && cleared > 50, "{blamed} {cleared}");
}

const EARLY: &str = "55 51 11 13";
/// X has 36 cells or fewer before it, and no quick win.
const LATE: &str = "55 51 11 13 37 77 73 39 99 92 22 24 44 46 66 64 47 78 86 68 84 43 31 15 52 21 17 79 \
                    98 83 33 38 88 81 14 48";

/// What a player would be told of the second move, if the best one and it stood so.
fn told_if(judgement: &Judgement, best: Standing, played: Standing) -> String {
    let mut judgement = judgement.clone();
    judgement.moves.truncate(2);
    judgement.moves[0].standing = best;
    judgement.moves[1].standing = played;
    let square = judgement.moves[1].square;
    feedback(&judgement, square, HEADINGS, to_the_mover(&judgement)).told()
}

#[test]
fn no_estimate_however_low_is_blamed_or_praised_beside_a_proof() {
    for moves in [EARLY, LATE] {
        let judgement = weigh_fully(ultimate_position(moves));
        for chance in 1..=99 {
            let (best, played) = match chance {
                ..=50 => (Proved(Draw), Estimated(chance)),
                _ => (Estimated(chance), Proved(Draw)),
            };
            for told in [
                told_if(&judgement, best, played),
                told_if(&judgement, Proved(Win), Estimated(chance)),
            ] {
                assert!(told.contains("I cannot work "), "{told}");
            }
        }
    }
}

#[test]
fn the_manuals_45_per_cent_beside_50_is_a_mistake_until_the_end_is_near() {
    let [early, late] = [EARLY, LATE].map(|moves| weigh_fully(ultimate_position(moves)));
    let told = |judgement, chance| told_if(judgement, Estimated(50), Estimated(chance));
    assert!(told(&early, 46).starts_with("Good move. You stand at 46%."));
    assert!(told(&early, 45).starts_with("That is a mistake. You fall from 50% to 45%."));
    assert!(told(&late, 45).ends_with("to the end. Another one looks better."));
}

#[test]
fn a_draw_is_not_praised_if_its_search_for_a_win_ran_out() {
    let mut judgement = weigh_fully(ultimate_position(LATE));
    judgement.moves[0].standing = Proved(Draw);
    judgement.is_cut_short = true;
    let square = judgement.best().square;
    let told = feedback(&judgement, square, HEADINGS, to_the_mover(&judgement)).told();
    assert!(told.starts_with("That move draws. I cannot"), "{told}");
}

#[test]
fn to_miss_a_win_that_a_strip_can_draw_is_a_mistake_whatever_the_move_is_worth() {
    let mut positions: Vec<_> = games(3).iter().flat_map(Model::through).collect();
    positions.retain(|(position, model)| position.move_count() > 1 && model.can_win_within(3));
    assert!(positions.len() > 2, "{}", positions.len());
    for (position, _) in positions {
        let judgement = weigh_fully(position);
        for chance in 1..=99 {
            let told = told_if(&judgement, Proved(Win), Estimated(chance));
            assert!(told.starts_with("That is a mistake. You miss a quick win."));
        }
    }
}

/// The screen of the hint, or with a `square`, of the verdict on it.
fn screen(judge: &mut Judge, game: &UltimateGame, square: Option<Square>) -> String {
    let show = |console: &mut Console| match square {
        Some(square) => {
            let played = Move::Ultimate(game.position(), square);
            coach::verdict(console, judge, played, Opponent::Computer(Level::Random));
        }
        None => hint::show(console, judge, game),
    };
    printed(|| None, show)
}

#[test]
fn a_verdict_never_knows_less_than_the_hint_whichever_is_asked_first() {
    let mut starts = Vec::new();
    for game in games(48) {
        starts.extend((0..game.moves().len()).map(|moves| game.after_first(moves)));
    }
    starts.retain(|game| (28..=36).contains(&game.position().cells_left()));
    // Only where the hint's own search has proved its move is there anything to lose.
    let has_learnt = |game: &&UltimateGame| {
        let (judge, position) = (&mut Judge::default(), game.position());
        !judge.weigh(position).best().is_proved()
            && judge.hint(position).judgement.best().is_proved()
    };
    let starts: Vec<_> = starts.iter().filter(has_learnt).take(4).collect();
    assert_eq!(starts.len(), 4);

    for game in starts {
        let squares: Vec<_> = game.position().squares().collect();
        let (hint_first, hint_last) = (&mut Judge::default(), &mut Judge::default());
        let hint = screen(hint_first, game, None);
        for &square in squares.iter().rev() {
            screen(hint_last, game, Some(square));
        }
        assert_eq!(screen(hint_last, game, None), hint);

        let (_, chances) = hint.split_once("Chances: ").unwrap();
        let (best, _) = chances.split_once(')').unwrap();
        for square in squares {
            let verdict = screen(hint_first, game, Some(square));
            assert_eq!(screen(hint_last, game, Some(square)), verdict);
            let says = |words: &[&str]| words.iter().any(|words| verdict.contains(words));
            let is = |result| chances.contains(&format!("{} ({result})", square_name(square)));
            let knows_the_best = match best.rsplit('(').next().unwrap() {
                "win" => says(&["forces a win", "from a win", "quick win", "wins for sure"]),
                "draw" => says(&["a draw", "draws", "forces a win", "from a win"]),
                _ => says(&["That move loses,"]),
            };
            assert!(knows_the_best, "{hint}{verdict}");
            assert!(!is("win") || says(&["Good move."]), "{hint}{verdict}");
            assert!(
                !is("loss") || says(&["to a loss", "loses,"]),
                "{hint}{verdict}"
            );
        }
    }
}
