//! The screens of practice on one board.

use super::subject::Step;
use super::{lessons, words};
use crate::backgrounds::scene::Scenery;
use crate::coach::passage::{Passage, show, voice};
use crate::coach::small::explain::explain;
use crate::coach::small::hint::advised_move;
use crate::coach::small::review::is_mistake;
use crate::coach::small::screens::board;
use crate::console::{Console, Priority};
use crate::game::SmallGame;
use crate::rules::{Cell, Mark, SmallPosition};

/// For the classic course.
pub fn example(console: &mut Console, step: Step) {
    let voice = voice(console, Some(Mark::X));
    let passage = Passage {
        lead: String::new(),
        illustration: Some(lessons::illustration(step, lessons::example(step), voice)),
    };
    show(console, &passage, voice, Priority::High);
}

pub fn puzzle(console: &mut Console, game: &SmallGame) {
    board(console, game, &Scenery::default());
    console.say_all(words::order_of_marks(game.position()));
}

pub fn verdict(console: &mut Console, position: SmallPosition, cell: Cell) {
    let explanation = explain(position, cell);
    let voice = voice(console, Some(Mark::X));
    let (passage, priority) = if is_mistake(position, cell) {
        (words::wrong(&explanation, voice), Priority::High)
    } else {
        (words::right(&explanation, voice), Priority::Low)
    };
    show(console, &passage, voice, priority);
}

pub fn solution(console: &mut Console, position: SmallPosition) {
    let best = explain(position, advised_move(position));
    let voice = voice(console, Some(Mark::X));
    let answer = words::skipped(&best, voice);
    show(console, &answer, voice, Priority::High);
}
