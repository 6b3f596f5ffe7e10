//! The screens of practice in ultimate.

use super::step::Step;
use super::strategy::Lesson;
use super::{endgame, endgame_words, strategy_puzzles, strategy_words, words};
use crate::backgrounds::scene::Scenery;
use crate::board::ultimate_screens;
use crate::coach::passage_screen::voice;
use crate::coach::ultimate::judge::judge;
use crate::coach::ultimate::variation::Variation;
use crate::coach::ultimate::{screens, strip_figure, strip_words, verdict};
use crate::console::{Console, Priority};
use crate::error::Stop;
use crate::game::UltimateGame;
use crate::rules::{Mark, UltimatePosition};

pub fn endgame_example(console: &mut Console, step: Step) -> Result<(), Stop> {
    example(
        console,
        endgame_words::example(step),
        &endgame::example(step),
    )
}

pub fn strategy_example(console: &mut Console, lesson: Lesson) -> Result<(), Stop> {
    let shown = strategy_puzzles::example(lesson);
    example(console, &strategy_words::example(lesson, &shown), &shown)
}

fn example(console: &mut Console, words: &str, shown: &Variation) -> Result<(), Stop> {
    let voice = voice(console, Some(Mark::X));
    console.if_there_is_room(Priority::High, |console| {
        console.say(words)?;
        if voice.has_pictures {
            console.draw(&strip_figure::strip(shown, voice, console.look()))
        } else {
            console.say(&strip_words::told(shown, voice))
        }
    })?;
    console.otherwise_say(words::EXAMPLE_LEFT_OUT);
    Ok(())
}

pub fn puzzle(console: &mut Console, game: &UltimateGame) -> Result<(), Stop> {
    console.if_there_is_room(Priority::High, |console| {
        ultimate_screens::whole_board(console, game, &Scenery::default())
    })?;
    console.otherwise_say(words::BOARD_LEFT_OUT);
    Ok(())
}

pub fn solution(console: &mut Console, position: UltimatePosition) -> Result<(), Stop> {
    let best = judge(position).best().square;
    let heading = &verdict::the_answer(best);
    screens::verdict(console, position, best, [heading; 2]).map(|_| ())
}
