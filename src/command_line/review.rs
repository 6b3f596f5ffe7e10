//! The `review` subcommand.

use super::Failure;
use crate::coach::{self, Judge};
use crate::console::Console;
use crate::files::disk::Folder;
use crate::game::move_list::play_list;
use crate::game::notation::{opponent_name, rules_name};
use crate::game::{Game, Opponent, Record};
use crate::practice::place::Place;
use crate::practice::ultimate::remedy;
use crate::rules::Rules;
use crate::saved::history;
use crate::stats;

pub fn of_moves(console: &mut Console, start: &Game, moves: &str) -> Result<(), Failure> {
    let are_of_ultimate = || play_list(Game::new(Rules::Ultimate, start.first()), moves).is_ok();
    match play_list(start.clone(), moves) {
        Ok(game) => of_game(console, &game, Opponent::Human),
        Err(error) if are_of_ultimate() => return Err(Failure::MovesOfUltimate(error)),
        Err(error) => return Err(Failure::Moves(error)),
    }
    Ok(())
}

fn of_game(console: &mut Console, game: &Game, opponent: Opponent) {
    let judge = &mut Judge::default();
    coach::review(console, judge, game, opponent);
    remedy::suggest(console, judge, game, opponent, Place::Shell);
}

/// `back` is 1 for the last game.
pub fn of_saved_game(console: &mut Console, folder: &Folder, back: usize) -> Result<(), Failure> {
    let (records, warnings) = history::read(folder)?;
    match records.iter().nth_back(back - 1) {
        Some(record) => {
            console.say(&heading(record, back));
            of_game(console, &record.game, record.opponent);
        }
        None if records.is_empty() => console.say(stats::no_games(&warnings)),
        None => {
            console.warn(warnings);
            let saved = records.len();
            return Err(Failure::NoSuchGame { saved });
        }
    }
    console.warn(warnings);
    Ok(())
}

fn heading(record: &Record, back: usize) -> String {
    let rules = rules_name(record.game.rules());
    let opponent = opponent_name(record.opponent);
    match back {
        1 => format!("Last game: {rules}, {opponent}."),
        _ => format!("Game {back} from the end: {rules}, {opponent}."),
    }
}
