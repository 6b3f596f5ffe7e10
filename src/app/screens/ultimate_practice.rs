//! The screens of practice in ultimate.

use super::passage::voice;
use super::ultimate_coach;
use crate::coach::step::Step;
use crate::coach::ultimate::judge::judge;
use crate::coach::ultimate::puzzles;
use crate::console::{Console, Priority};
use crate::draw::large_strip;
use crate::error::Stop;
use crate::rules::{LargePosition, Mark};
use crate::words::ultimate::{lessons, strip, verdict};

pub fn example(console: &mut Console, step: Step) -> Result<(), Stop> {
    let voice = voice(console, Some(Mark::X));
    let example = puzzles::example(step);
    console.if_there_is_room(Priority::High, |console| {
        console.say(lessons::example(step))?;
        if voice.has_pictures {
            console.draw(&large_strip::strip(&example, voice, console.look()))
        } else {
            console.say(&strip::told(&example, voice))
        }
    })
}

pub fn solution(console: &mut Console, position: LargePosition) -> Result<(), Stop> {
    let best = judge(position).best().square;
    let heading = &verdict::the_answer(best);
    ultimate_coach::verdict(console, position, best, [heading; 2]).map(|_| ())
}
