//! The screens of practice on one board.

use super::passage::{show, voice};
use super::small::board;
use crate::coach;
use crate::coach::explain::explain;
use crate::coach::hint::advised_move;
use crate::coach::review::is_mistake;
use crate::coach::step::Step;
use crate::console::{Console, Priority};
use crate::draw::scene::Scenery;
use crate::error::Stop;
use crate::game::SmallGame;
use crate::rules::{Cell, Mark, SmallPosition};
use crate::words::strip::Passage;
use crate::words::{lessons, practice};

/// For the classic course.
pub fn example(console: &mut Console, step: Step) -> Result<(), Stop> {
    let voice = voice(console, Some(Mark::X));
    let passage = Passage {
        lead: String::new(),
        illustration: Some(lessons::example(step, coach::lessons::example(step), voice)),
    };
    show(console, &passage, voice, Priority::High)
}

pub fn puzzle(console: &mut Console, game: &SmallGame) -> Result<(), Stop> {
    board(console, game, &Scenery::default())?;
    console.say_all(practice::order_of_marks(game.position()))
}

pub fn verdict(console: &mut Console, position: SmallPosition, cell: Cell) -> Result<(), Stop> {
    let explanation = explain(position, cell);
    let voice = voice(console, Some(Mark::X));
    let (passage, priority) = if is_mistake(position, cell) {
        (practice::wrong(&explanation, voice), Priority::High)
    } else {
        (practice::right(&explanation, voice), Priority::Low)
    };
    show(console, &passage, voice, priority)
}

pub fn solution(console: &mut Console, position: SmallPosition) -> Result<(), Stop> {
    let best = explain(position, advised_move(position));
    let voice = voice(console, Some(Mark::X));
    let answer = practice::skipped(&best, voice);
    show(console, &answer, voice, Priority::High)
}
