//! `stats`, as a subcommand and as a key. Warnings come last, where they stay in sight.

mod bars;
mod climb;
mod results;
pub mod words;

use self::climb::climb;
use self::results::{summaries, trend};
use crate::console::Console;
use crate::error::Stop;
use crate::files::Folder;
use crate::game::Record;
use crate::practice::table;
use crate::rules::SmallRules;
use crate::saved::ladder::Ladder;
use crate::saved::{history, ladder_words};

pub fn show(console: &mut Console, folder: &Folder) -> Result<(), Stop> {
    let (records, warnings) = history::read(folder)?;
    let look = console.look();

    console.say(&words::total(records.len()))?;
    if records.is_empty() {
        console.say(words::no_games(&warnings))?;
    } else if !look.is_plain() {
        console.say(&words::legend(&bars::segments([1, 1, 1], look)))?;
    }
    for ((rules, opponent), summary) in summaries(&records) {
        console.say("")?;
        console.say(&words::results(rules, opponent, summary.score))?;
        if !look.is_plain() {
            console.draw(&[bars::bar(summary.score, look)])?;
        }
        console.say_all(words::details(opponent, &summary))?;
    }
    ladder(console, &records)?;
    for rules in SmallRules::all() {
        if let Some(trend) = trend(&records, rules) {
            console.say("")?;
            console.say_all(words::trend(rules, &trend))?;
        }
    }
    courses(console, folder)?;
    console.warn(warnings)
}

fn ladder(console: &mut Console, records: &[Record]) -> Result<(), Stop> {
    let rungs: Vec<_> = records
        .iter()
        .filter_map(|record| record.opponent.rung())
        .collect();
    if rungs.is_empty() {
        return Ok(());
    }
    console.say("")?;
    console.say(&ladder_words::standing(Ladder::of(records)))?;
    let look = console.look();
    if look.is_plain() {
        return console.say(&ladder_words::last_rungs(&rungs));
    }
    console.say(ladder_words::CLIMB)?;
    console.draw(&climb(&rungs, look))
}

fn courses(console: &mut Console, folder: &Folder) -> Result<(), Stop> {
    let (by_subject, warnings) = table::read(folder);
    if !by_subject.is_empty() {
        console.say("")?;
    }
    for (&subject, achieved) in &by_subject {
        console.say(&words::course(subject, achieved))?;
    }
    console.warn(warnings)
}
