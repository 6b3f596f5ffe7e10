//! The screens of practice on one board.

use super::small::board;
use super::telling::{tell, voice};
use crate::coach::explain::explain;
use crate::coach::hint::advised_move;
use crate::coach::lessons::example;
use crate::coach::review::is_mistake;
use crate::coach::step::Step;
use crate::console::{Console, Reminder};
use crate::draw::scene::Scenery;
use crate::error::Stop;
use crate::game::SmallGame;
use crate::rules::{Cell, Mark, SmallPosition, SmallRules};
use crate::words::{lessons, practice};

pub fn lesson(console: &mut Console, rules: SmallRules, step: Step) -> Result<(), Stop> {
    match rules {
        SmallRules::Classic => {
            let lesson = lessons::lesson(step, example(step), voice(console, Some(Mark::X)));
            tell(console, &lesson.headed(&practice::title(step)))?;
        }
        SmallRules::Misere | SmallRules::Vanishing => console.say(&practice::title(step))?,
    }
    if console.is_due(Reminder::HowToPass) {
        console.say(practice::how_to_pass(rules.into()))?;
    }
    console.say("")
}

pub fn puzzle(console: &mut Console, game: &SmallGame) -> Result<(), Stop> {
    board(console, game, &Scenery::default())?;
    console.say_all(practice::order_of_marks(game.position()))
}

pub fn verdict(console: &mut Console, position: SmallPosition, cell: Cell) -> Result<(), Stop> {
    let explanation = explain(position, cell, &[]);
    let voice = voice(console, Some(Mark::X));
    if is_mistake(position, cell) {
        tell(console, &practice::wrong(&explanation, voice))
    } else {
        tell(console, &practice::right(&explanation, voice))
    }
}

pub fn solution(console: &mut Console, position: SmallPosition) -> Result<(), Stop> {
    let best = explain(position, advised_move(position), &[]);
    tell(
        console,
        &practice::skipped(&best, voice(console, Some(Mark::X))),
    )
}
