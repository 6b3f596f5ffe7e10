//! Does what the command line asks. Warnings come last, where they stay in sight.

use super::flags::{Command, Flags};
use super::practice::Left;
use super::saving::Saver;
use super::{Session, backgrounds, practice, screens};
use crate::coach::stats::{progress, summaries};
use crate::console::Console;
use crate::draw::bars;
use crate::error::Stop;
use crate::files::{self, Folder, history};
use crate::game::Opponent;
use crate::game::move_list::play_list;
use crate::rules::SmallRules;
use crate::words;

/// The session to play, or `None` after a subcommand that plays no game.
pub fn begin(console: &mut Console, flags: &Flags) -> Result<Option<Session>, Stop> {
    match &flags.command {
        None => return Session::start(console, flags).map(Some),
        Some(Command::Resume) => return Session::resume(console, flags).map(Some),
        Some(Command::Review { moves }) if moves.is_empty() => review_last_game(console)?,
        Some(Command::Review { moves }) => {
            let game = play_list(flags.settings().new_game(None), &moves.join(" "));
            screens::review(
                console,
                &game.map_err(Stop::ImpossibleMove)?,
                Opponent::Human,
            )?;
        }
        Some(Command::Practice { step }) => {
            if practice::run(console, &Folder::find(), &flags.settings(), *step)? == Left::Early {
                return Err(Stop::Quit);
            }
        }
        Some(Command::Stats) => stats(console)?,
        Some(Command::Backgrounds) => backgrounds::preview(console, &Folder::find())?,
    }
    Ok(None)
}

fn review_last_game(console: &mut Console) -> Result<(), Stop> {
    let folder = &Folder::find();
    Saver::default().catch_up(console, folder)?;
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

fn stats(console: &mut Console) -> Result<(), Stop> {
    let folder = &Folder::find();
    Saver::default().catch_up(console, folder)?;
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
    courses(console, folder)?;
    console.warn(warnings)
}

fn courses(console: &mut Console, folder: &Folder) -> Result<(), Stop> {
    let (memories, warnings) = files::practice::read(folder);
    if !memories.is_empty() {
        console.say("")?;
    }
    for (&rules, memory) in &memories {
        console.say(&words::stats::course(rules, memory))?;
    }
    console.warn(warnings)
}
