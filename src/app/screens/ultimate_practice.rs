//! The screens of practice in ultimate.

use super::telling::voice;
use super::ultimate::show_line;
use crate::coach::step::Step;
use crate::coach::ultimate::puzzles::example;
use crate::coach::ultimate::solution::Solution;
use crate::coach::ultimate::weigh::Prospect;
use crate::console::{Console, Reminder};
use crate::engine::Outcome;
use crate::error::Stop;
use crate::rules::{LargePosition, Mark, Rules, Square};
use crate::words::practice;
use crate::words::ultimate::lessons;

/// The puzzle's board takes most of the screen, so the rule of thumb comes last.
pub fn lesson(console: &mut Console, step: Step) -> Result<(), Stop> {
    if console.is_due(Reminder::HowToPass) {
        console.say(practice::how_to_pass(Rules::Ultimate))?;
    }
    console.say(&format!(
        "{} {}",
        practice::title(step),
        lessons::example(step)
    ))?;
    show_line(console, &example(step).line, voice(console, Some(Mark::X)))?;
    console.say(lessons::rule_of_thumb(step))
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
    show_line(console, &answer.line, voice(console, Some(Mark::X)))
}
