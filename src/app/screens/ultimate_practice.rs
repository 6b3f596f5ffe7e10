//! The screens of practice in ultimate.

use super::passage::voice;
use super::{ultimate, ultimate_coach};
use crate::coach::step::Step;
use crate::coach::ultimate::judge::judge;
use crate::coach::ultimate::strategy::Lesson;
use crate::coach::ultimate::variation::Variation;
use crate::coach::ultimate::{puzzles, strategy_puzzles};
use crate::console::{Console, Priority};
use crate::draw::scene::Scenery;
use crate::draw::ultimate_strip;
use crate::error::Stop;
use crate::game::UltimateGame;
use crate::rules::{Mark, UltimatePosition};
use crate::words::practice;
use crate::words::ultimate::{lessons, strategy, strip, verdict};

pub fn endgame_example(console: &mut Console, step: Step) -> Result<(), Stop> {
    example(console, lessons::example(step), &puzzles::example(step))
}

pub fn strategy_example(console: &mut Console, lesson: Lesson) -> Result<(), Stop> {
    let shown = strategy_puzzles::example(lesson);
    example(console, &strategy::example(lesson, &shown), &shown)
}

fn example(console: &mut Console, words: &str, shown: &Variation) -> Result<(), Stop> {
    let voice = voice(console, Some(Mark::X));
    console.if_there_is_room(Priority::High, |console| {
        console.say(words)?;
        if voice.has_pictures {
            console.draw(&ultimate_strip::strip(shown, voice, console.look()))
        } else {
            console.say(&strip::told(shown, voice))
        }
    })?;
    console.otherwise_say(practice::EXAMPLE_LEFT_OUT);
    Ok(())
}

pub fn puzzle(console: &mut Console, game: &UltimateGame) -> Result<(), Stop> {
    console.if_there_is_room(Priority::High, |console| {
        ultimate::whole_board(console, game, &Scenery::default())
    })?;
    console.otherwise_say(practice::BOARD_LEFT_OUT);
    Ok(())
}

pub fn solution(console: &mut Console, position: UltimatePosition) -> Result<(), Stop> {
    let best = judge(position).best().square;
    let heading = &verdict::the_answer(best);
    ultimate_coach::verdict(console, position, best, [heading; 2]).map(|_| ())
}
