//! Every classic position in which X can go wrong, as a puzzle from the player's own game.

use super::pupil::{crossings, gaps, pupils_moves, rules};
use crate::coach::Judge;
use crate::coach::passage::Passage;
use crate::coach::small::explain::explain;
use crate::coach::small::testing::{assert_easy, can_force_a_win, replies, voices};
use crate::console::Console;
use crate::console::testing::printed;
use crate::game::testing::{self, cell, rng};
use crate::game::{Game, SmallGame};
use crate::practice::achievements::Achievements;
use crate::practice::course::{Course, FirstTry};
use crate::practice::small::faults::{fault, strip};
use crate::practice::small::lessons::{illustration, rule, step_that_solves};
use crate::practice::subject::Subject;
use crate::practice::teacher::Teacher;
use crate::rules::{Cells, Mark, Move, Rules, SmallPosition, SmallRules};

fn right_moves(position: SmallPosition) -> Cells {
    let result = |now| [Mark::X, Mark::O].map(|side| can_force_a_win(side, now));
    let mut moves = replies(position);
    moves.retain(|&(_, next)| result(next) == result(position));
    moves.into_iter().map(|(cell, _)| cell).collect()
}

pub fn games() -> Vec<SmallGame> {
    // To swap the sides on O's turn gives the games that O opens.
    let all = testing::games(SmallRules::Classic).into_iter();
    let mut games: Vec<_> = all.map(SmallGame::with_x_to_move).collect();
    games.retain(|game| game.ending().is_none());
    games.retain(|game| right_moves(game.position()) != game.position().free());
    games
}

#[test]
fn a_threat_that_prepares_no_crossing_is_told_what_stands_in_the_way() {
    let mut positions: Vec<_> = games().iter().map(SmallGame::position).collect();
    let rule_shown = |position| rule(step_that_solves(position), position);
    positions.retain(|&position| rule_shown(position).contains("then take a crossing"));
    let (mut without_crossing, mut forced_elsewhere) = (0, 0);
    for position in positions {
        for answer in position.free() - right_moves(position) {
            let Some(told) = fault(position, answer) else {
                continue;
            };
            assert_easy(&told);
            let next = position.after_unchecked(answer);
            let blocked = next.after_unchecked(gaps(next, Mark::X).only().unwrap());
            if let Some(forced) = gaps(blocked, Mark::O).only() {
                assert!(told.contains(&format!("block at {forced}.")), "{told}");
                assert!(!crossings(blocked, Mark::X).contains(forced));
                let shown = strip(&explain(position, answer)).moments;
                assert_eq!(shown[2].play.cell, forced, "{position:?} {answer}");
                forced_elsewhere += 1;
            } else {
                assert!(told.contains("you have no crossing"), "{told}");
                assert!(crossings(blocked, Mark::X).is_empty());
                without_crossing += 1;
            }
        }
    }
    assert_eq!((without_crossing, forced_elsewhere), (16, 104));
}

#[test]
fn each_comes_after_a_rule_that_solves_it_and_is_hinted_by_that_rule() {
    let games = games();
    assert_eq!(games.len(), 3_191);

    let own = games.iter().cloned().map(Game::Small).collect();
    let subject = Subject::Tactics(Rules::CLASSIC);
    let mut course = Course::new(subject, own, &Achievements::default(), None, rng(0));
    let judge = &mut Judge::default();
    for position in games.iter().map(SmallGame::position) {
        let puzzle = course.next_puzzle(judge).unwrap();
        course.score(&puzzle, FirstTry::Missed);
        let screen = |show: &mut dyn FnMut(&mut Console)| printed(|| None, show);
        let taught = screen(&mut |console| Teacher::default().prepare(console, &puzzle, None));
        assert_easy(&taught);

        // The first rule that fits is the same, whichever others the run has given too.
        let shown = rules(position)
            .into_iter()
            .filter(|rule| taught.contains(rule.1));
        let allowed = shown.map(|rule| rule.2).fold(Cells::NONE, Cells::or);
        assert_eq!(allowed, pupils_moves(position), "{position:?}\n{taught}");
        assert_eq!(allowed & right_moves(position), allowed, "{position:?}");

        for voice in voices(Some(Mark::X)) {
            let example = Passage::picture(illustration(position, voice)).told();
            assert!(!example.contains(" ."), "{example}");
        }

        let hint = screen(&mut |console| puzzle.show_hint(console, judge));
        let skip = screen(&mut |console| puzzle.show_solution(console, judge));
        for (told, heading) in [(&hint, "Hint: play "), (&skip, "The answer is ")] {
            let named = told.strip_prefix(heading).unwrap()[..1].parse().unwrap();
            assert!(allowed.contains(cell(named)), "{position:?}\n{told}");
        }

        let mut said = [taught.clone(), hint, skip].concat();
        for cell in position.free() {
            let answer = Move::Small(position, cell);
            said += &screen(&mut |console| puzzle.show_verdict(console, judge, answer));
        }
        let first_use = said
            .split_inclusive('.')
            .find(|one| one.contains("crossing"));
        assert!(
            first_use.is_none_or(
                |sentence| sentence.contains("free cell") && sentence.contains(" is a ")
            ),
            "{said}"
        );
    }
}
