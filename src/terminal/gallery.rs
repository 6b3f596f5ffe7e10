//! Shows every background, and how to add one.

use std::path::Path;

use super::console::Console;
use super::screen;
use super::stop::Stop;
use crate::board::Mark;
use crate::game::Game;
use crate::position::Rules;
use crate::settings::Background;
use crate::text::{excerpt, printable};

pub fn show(console: &mut Console, backgrounds: &[Background], table: &Path) -> Result<(), Stop> {
    let empty = Game::new(Rules::default(), Mark::X);
    for background in backgrounds {
        console.say(&format!(
            "{}. {}",
            background.index,
            excerpt(&background.name)
        ))?;
        if !console.look.is_plain() {
            screen::board(console, &empty, background)?;
        }
    }
    console.say("To use one: tictactoe --background NAME")?;
    console.say("To add one, write a line such as 7,castle.txt,blue in the file below. Put the picture, a text file, beside it.")?;
    console.say(&printable(&table.to_string_lossy()))
}
