//! What is said of games that are saved, kept or taken up again.

use std::io::ErrorKind;
use std::path::Path;

use crate::console::phrases::{command, plural};
use crate::error::{FileError, FileFault};
use crate::text::printable;

pub fn kept() -> String {
    format!("Game kept. To go on: {}", command("resume"))
}

pub fn one_is_waiting() -> String {
    format!("A game is waiting: {}", command("resume"))
}

pub fn resumed(moves: usize) -> String {
    format!("Resumed after move {moves}.")
}

pub fn more_are_waiting(games: usize) -> Option<String> {
    match games {
        0 => None,
        1 => Some("1 more game is waiting.".to_owned()),
        _ => Some(format!("{games} more games are waiting.")),
    }
}

pub fn history_created(path: &Path) -> String {
    let path = printable(&path.to_string_lossy());
    format!("Games are saved in {path} unless you pass --no-history.")
}

pub fn saved_late(games: usize) -> String {
    format!("Saving works again: {} saved.", plural(games, "game"))
}

pub fn not_kept(error: &FileError) -> String {
    format!(
        "cannot keep this game for later in {error}.{}",
        advice(error)
    )
}

pub fn practice_not_saved(error: &FileError) -> String {
    format!("cannot save your practice in {error}.{}", advice(error))
}

pub fn not_saved(error: &FileError) -> String {
    let advice = advice(error);
    format!(
        "cannot save games in {error}.{advice} Saving is tried again after each game, and when you leave."
    )
}

pub fn left_on_disk(games: usize, error: &FileError) -> String {
    let games = plural(games, "game");
    format!("{games} could not be saved in {error}. Nothing is lost: a later run tries again.")
}

pub fn lost(games: usize, error: &FileError) -> String {
    format!(
        "{} could not be saved in {error}, nor kept for later.",
        plural(games, "game")
    )
}

fn advice(error: &FileError) -> &'static str {
    match &error.cause {
        FileFault::InUse => " Close it there.",
        FileFault::Folder | FileFault::Device | FileFault::WrongFormat(_) => {
            " Rename it or move it away."
        }
        FileFault::Io(error) => match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                " Make room on the disk."
            }
            ErrorKind::PermissionDenied => {
                " Allow writing there, or next time set TICTACTOE_HOME to another folder."
            }
            _ => " Next time, set TICTACTOE_HOME to another folder.",
        },
        _ => "",
    }
}
