//! Hints and reviews in ultimate, which take long enough to show progress.

use super::show;
use crate::coach::ultimate::effects::Effects;
use crate::coach::ultimate::swings::{self, Analysis};
use crate::console::Console;
use crate::draw::chart::chart;
use crate::draw::scene::Scenery;
use crate::error::Stop;
use crate::game::Game;
use crate::words::estimates;

const SWINGS_TO_EXPLAIN: usize = 3;

pub fn analyse(console: &mut Console, game: &Game) -> Analysis {
    swings::analyse(game, |done, all| {
        console.progress(estimates::THINKING, done, all);
    })
}

pub fn list_moves(console: &mut Console, game: &Game) -> Result<(), Stop> {
    let steps = (1..).zip(game.large_turns());
    console.say_all(steps.map(|(number, (position, square))| {
        estimates::listed_move(number, &Effects::of(position, square))
    }))
}

pub fn show_swings(console: &mut Console, game: &Game) -> Result<(), Stop> {
    let Analysis { chances, swings } = analyse(console, game);
    let look = console.look();
    if look.is_plain() {
        console.say(&estimates::chances(&chances))?;
    } else {
        console.say(estimates::CHART_TITLE)?;
        console.figure(&chart(&chances, look))?;
    }

    let Some(largest) = swings.first() else {
        return console.say(estimates::NO_SWING);
    };
    console.say(&estimates::before_the_swing(largest))?;
    show::board(
        console,
        &game.after_first(largest.number - 1),
        &Scenery::default(),
    )?;
    console.say_all(swings.iter().take(SWINGS_TO_EXPLAIN).map(estimates::swing))
}
