//! The screens of practice in ultimate.

use super::passage::voice;
use super::ultimate::show_line;
use crate::coach::step::Step;
use crate::coach::ultimate::puzzles;
use crate::coach::ultimate::solution::Solution;
use crate::coach::ultimate::weigh::Prospect;
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::error::Stop;
use crate::rules::{LargePosition, Mark, Square};
use crate::words::practice;
use crate::words::ultimate::lessons;

pub fn example(console: &mut Console, step: Step) -> Result<(), Stop> {
    console.if_there_is_room(Priority::High, |console| {
        console.say(lessons::example(step))?;
        show_line(
            console,
            &puzzles::example(step).line,
            voice(console, Some(Mark::X)),
        )
    })
}

pub fn verdict(console: &mut Console, position: LargePosition, square: Square) -> Result<(), Stop> {
    let solution = Solution::of(position);
    let is_right = solution.is_right(square);
    let heading = if is_right {
        practice::RIGHT
    } else {
        practice::NOT_YET
    };
    explain(console, heading, solution.prospect(square), is_right)
}

pub fn solution(console: &mut Console, position: LargePosition) -> Result<(), Stop> {
    let best = &Solution::of(position).right[0];
    explain(console, &lessons::the_answer(best.square()), best, true)
}

fn explain(
    console: &mut Console,
    heading: &str,
    answer: &Prospect,
    is_right: bool,
) -> Result<(), Stop> {
    console.say(&format!("{heading} {}", lessons::verdict(answer, is_right)))?;
    if answer.standing.proved == Some(Outcome::Draw) {
        return Ok(());
    }
    let voice = voice(console, Some(Mark::X));
    let priority = if is_right {
        Priority::Low
    } else {
        Priority::High
    };
    console.if_there_is_room(priority, |console| {
        console.say(voice.it_could_go())?;
        show_line(console, &answer.line, voice)
    })
}
