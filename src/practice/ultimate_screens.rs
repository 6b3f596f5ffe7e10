//! The screens of practice in ultimate.

use super::strategy::Lesson;
use super::subject::Step;
use super::{endgame, strategy, strategy_puzzles, words};
use crate::backgrounds::scene::Scenery;
use crate::board::ultimate;
use crate::coach::passage::voice;
use crate::coach::ultimate::judge::judge;
use crate::coach::ultimate::variation::Variation;
use crate::coach::ultimate::{screens, variation, verdict};
use crate::console::{Console, Priority};
use crate::game::UltimateGame;
use crate::rules::{Mark, UltimatePosition};

pub fn endgame_example(console: &mut Console, step: Step) {
    example(
        console,
        endgame::example_told(step),
        &endgame::example(step),
    );
}

pub fn strategy_example(console: &mut Console, lesson: Lesson) {
    let shown = strategy_puzzles::example(lesson);
    example(console, &strategy::example(lesson, &shown), &shown);
}

fn example(console: &mut Console, words: &str, shown: &Variation) {
    let voice = voice(console, Some(Mark::X));
    console.if_there_is_room(Priority::High, |console| {
        console.say(words);
        if voice.has_pictures {
            console.draw(&variation::strip(shown, voice, console.look()));
        } else {
            console.say(&variation::told(shown, voice));
        }
    });
    console.otherwise_say(words::EXAMPLE_LEFT_OUT);
}

pub fn puzzle(console: &mut Console, game: &UltimateGame) {
    console.if_there_is_room(Priority::High, |console| {
        ultimate::whole_board(console, game, &Scenery::default());
    });
    console.otherwise_say(words::BOARD_LEFT_OUT);
}

pub fn solution(console: &mut Console, position: UltimatePosition) {
    let best = judge(position).best().square;
    let heading = &verdict::the_answer(best);
    screens::verdict(console, position, best, [heading; 2]);
}
