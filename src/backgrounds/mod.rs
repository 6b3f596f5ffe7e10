//! Finds the background that was asked for, and previews them all.

pub mod catalogue;
mod images;
mod picture;
mod pixels;
pub mod scene;
mod text_picture;

use std::path::Path;

use thiserror::Error;

use self::catalogue::Background;
use self::scene::Scenery;
use crate::console::Console;
use crate::console::figure::Look;
use crate::console::phrases::command;
use crate::files::FileError;
use crate::files::disk::Folder;
use crate::game::Game;
use crate::rules::{Mark, Rules};
use crate::text::{excerpt, printable};

#[derive(Debug, Error)]
pub enum NoSuchBackground {
    #[error("there is no background or picture file \"{}\". To see the backgrounds, run this in your shell: {way}", excerpt(.name))]
    Missing { name: String, way: String },
    #[error(transparent)]
    Unreadable(FileError),
}

pub fn find(
    console: &mut Console,
    folder: &Folder,
    wanted: &Path,
) -> Result<Background, NoSuchBackground> {
    let (all, warnings) = catalogue::load(folder);
    console.warn(&warnings);
    let missing = match catalogue::look_up(&all, wanted) {
        Ok(Some(found)) => return Ok(found),
        Ok(None) => NoSuchBackground::Missing {
            name: wanted.to_string_lossy().into_owned(),
            way: command("backgrounds", console.look()),
        },
        Err(error) => NoSuchBackground::Unreadable(error),
    };
    if warnings.is_empty() {
        return Err(missing);
    }
    // The fault may lie in the file, and a bad file never stops a game.
    console.warn([missing]);
    Ok(Background::none())
}

/// Finds the background that a waiting game names. One that is missing costs a warning, not the game.
pub fn find_again(console: &mut Console, folder: &Folder, address: &str) -> Background {
    let (all, warnings) = catalogue::load(folder);
    console.warn(warnings);
    let warning = match catalogue::look_up(&all, Path::new(address)) {
        Ok(Some(found)) => return found,
        Ok(None) if address.contains(char::REPLACEMENT_CHARACTER) => {
            "the path of this game's picture is not plain UTF-8 text, so it could not be kept. \
             Rename the picture, resume with --background and its new name, and make a move."
                .to_owned()
        }
        Ok(None) => format!(
            "there is no background or picture file \"{}\" today. If it is back when you \
             next resume this game, it is shown again. To choose another, type m.",
            printable(address)
        ),
        Err(error) => error.to_string(),
    };
    console.warn([warning]);
    Background::missing(address)
}

/// Reads the picture, if it will be shown. One that is of no use gets a warning, and no more.
pub fn scenery(console: &mut Console, background: &Background) -> Scenery {
    if console.look().is_plain() {
        return Scenery::default();
    }
    let mut scenery = Scenery {
        picture: None,
        colour: background.colour,
    };
    if let Some(source) = &background.picture {
        match picture::read(source) {
            Ok(picture) => scenery.picture = Some(picture),
            Err(error) => {
                console.warn([error]);
                return Scenery::default();
            }
        }
    }
    scenery
}

pub fn preview(console: &mut Console, folder: &Folder) -> Result<(), FileError> {
    let (all, warnings) = catalogue::load(folder);
    let table = catalogue::location(folder)?;
    for background in &all {
        let name = excerpt(&background.name);
        console.say(&format!("{}. {name}", background.index));
        if !console.look().is_plain() {
            scenery(console, background).show(console, &Game::new(Rules::CLASSIC, Mark::X));
        }
    }
    console.say(&how_to_add(&table, console.look()));
    console.warn(warnings);
    Ok(())
}

fn how_to_add(table: &Path, look: Look) -> String {
    let first = match table.parent() {
        Some(folder) if !folder.is_dir() => " But first make the folder, which is not there yet.",
        _ => "",
    };
    format!(
        "To use one, give its name, or any picture's file: {}\n\
         To add one, write a line such as 7,beach.gif in the file below. \
         Put the picture beside it: a GIF, PNG, JPEG or text file.{first}\n{}",
        command("--background NAME", look),
        printable(&table.to_string_lossy())
    )
}
