//! What the program does when it is not playing. Warnings come last, where they stay in effects.

use super::flags::{Command, Flags};
use super::{backgrounds, practice, screens};
use crate::coach::stats::{progress, summaries};
use crate::console::Console;
use crate::draw::bars;
use crate::error::Stop;
use crate::files::{Folder, history};
use crate::game::Opponent;
use crate::game::move_list::play_list;
use crate::rules::SmallRules;
use crate::words;

impl Command {
    pub fn run(&self, console: &mut Console, flags: &Flags) -> Result<(), Stop> {
        let folder = Folder::find();
        match self {
            Self::Review { moves } if moves.is_empty() => review_last_game(console, &folder),
            Self::Review { moves } => {
                let game = play_list(flags.settings().new_game(None), &moves.join(" "));
                screens::review(
                    console,
                    &game.map_err(Stop::ImpossibleMove)?,
                    Opponent::Human,
                )
            }
            Self::Practice => practice::run(console, &folder, &flags.settings()),
            Self::Stats => stats(console, &folder),
            Self::Backgrounds => backgrounds::preview(console, &folder),
        }
    }
}

fn review_last_game(console: &mut Console, folder: &Folder) -> Result<(), Stop> {
    let (records, warnings) = history::read(folder)?;
    match records.last() {
        Some(record) => {
            console.say(&words::stats::last_game(record))?;
            screens::review(console, &record.game, record.opponent)?;
        }
        None => console.say(words::stats::no_games(&warnings))?,
    }
    console.warn(warnings)
}

fn stats(console: &mut Console, folder: &Folder) -> Result<(), Stop> {
    let (records, warnings) = history::read(folder)?;
    let look = console.look();

    console.say(&words::stats::total(records.len()))?;
    if records.is_empty() {
        console.say(words::stats::no_games(&warnings))?;
    } else if !look.is_plain() {
        console.say(&words::stats::legend(&bars::segments([1, 1, 1], look)))?;
    }
    for ((rules, opponent), summary) in summaries(&records) {
        console.say("")?;
        console.say(&words::stats::results(rules, opponent, summary.score))?;
        if !look.is_plain() {
            console.draw(&[bars::bar(summary.score, look)])?;
        }
        console.say_all(words::stats::details(opponent, &summary))?;
    }
    for rules in SmallRules::all() {
        if let Some(progress) = progress(&records, rules) {
            console.say("")?;
            console.say_all(words::stats::progress(rules, &progress))?;
        }
    }
    console.warn(warnings)
}
