//! Finds the background that was asked for, and previews them all.

use std::path::Path;

use super::screens;
use crate::console::Console;
use crate::draw::scene::Scenery;
use crate::error::Stop;
use crate::files::{Folder, backgrounds, pictures};
use crate::game::Game;
use crate::rules::{Mark, Rules};
use crate::settings::Background;
use crate::words;

pub fn find(console: &mut Console, folder: &Folder, wanted: &Path) -> Result<Background, Stop> {
    let (all, warnings) = backgrounds::load(folder);
    console.warn(&warnings)?;
    let name = wanted.to_string_lossy();
    let listed = backgrounds::find(&all, &name).cloned();
    if let Some(found) = listed.or_else(|| backgrounds::from_path(wanted)) {
        return Ok(found);
    }
    let missing = Stop::NoSuchBackground(name.into_owned());
    if warnings.is_empty() {
        return Err(missing);
    }
    // The fault may lie in the file, and a bad file never stops a game.
    console.warn([missing])?;
    Ok(Background::none())
}

/// Reads the picture, if it will be shown. One that is of no use gets a warning, and no more.
pub fn scenery(console: &mut Console, background: &Background) -> Result<Scenery, Stop> {
    if console.look().is_plain() {
        return Ok(Scenery::default());
    }
    match background.picture.as_ref().map(pictures::read).transpose() {
        Ok(picture) => Ok(Scenery {
            picture,
            colour: background.colour,
        }),
        Err(error) => {
            console.warn([error])?;
            Ok(Scenery::default())
        }
    }
}

pub fn preview(console: &mut Console, folder: &Folder) -> Result<(), Stop> {
    let (all, warnings) = backgrounds::load(folder);
    let table = backgrounds::location(folder)?;
    for background in &all {
        console.say(&words::backgrounds::title(background))?;
        if !console.look().is_plain() {
            let scenery = scenery(console, background)?;
            screens::board(console, &Game::new(Rules::CLASSIC, Mark::X), &scenery)?;
        }
    }
    console.say(&words::backgrounds::how_to_add(&table))?;
    console.warn(warnings)
}
