//! Finds the background that was asked for, and previews them all.

pub mod catalogue;
mod images;
mod picture;
mod pixels;
pub mod scene;
mod text_picture;

use std::path::Path;

use self::scene::Scenery;
use crate::coach::screens;
use crate::console::Console;
use crate::error::Stop;
use crate::files::Folder;
use crate::game::Game;
use crate::rules::{Mark, Rules};
use crate::settings::Background;
use crate::text::{excerpt, printable};

pub fn find(console: &mut Console, folder: &Folder, wanted: &Path) -> Result<Background, Stop> {
    let (all, warnings) = catalogue::load(folder);
    console.warn(&warnings)?;
    let name = wanted.to_string_lossy();
    let listed = catalogue::find(&all, &name).cloned();
    if let Some(found) = listed.or_else(|| catalogue::from_path(wanted)) {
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
    match background.picture.as_ref().map(picture::read).transpose() {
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
    let (all, warnings) = catalogue::load(folder);
    let table = catalogue::location(folder)?;
    for background in &all {
        console.say(&title(background))?;
        if !console.look().is_plain() {
            let scenery = scenery(console, background)?;
            screens::board(console, &Game::new(Rules::CLASSIC, Mark::X), &scenery)?;
        }
    }
    console.say(&how_to_add(&table))?;
    console.warn(warnings)
}

pub fn title(background: &Background) -> String {
    format!("{}. {}", background.index, excerpt(&background.name))
}

pub fn how_to_add(table: &Path) -> String {
    format!(
        "To use one, or any picture: tictactoe --background NAME or FILE\n\
         To add one, write a line such as 7,beach.gif in the file below. \
         Put the picture beside it: a GIF, PNG, JPEG or text file.\n{}",
        printable(&table.to_string_lossy())
    )
}
