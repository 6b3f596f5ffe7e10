//! `stats`, as a subcommand and as a key. Warnings come last, where they stay in sight.

use crate::coach::ladder::Ladder;
use crate::coach::stats::{summaries, trend};
use crate::console::Console;
use crate::draw::bars;
use crate::draw::climb::climb;
use crate::error::Stop;
use crate::files::{self, Folder, history};
use crate::game::Record;
use crate::rules::SmallRules;
use crate::words;

pub fn show(console: &mut Console, folder: &Folder) -> Result<(), Stop> {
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
    ladder(console, &records)?;
    for rules in SmallRules::all() {
        if let Some(trend) = trend(&records, rules) {
            console.say("")?;
            console.say_all(words::stats::trend(rules, &trend))?;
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
    console.say(&words::ladder::standing(Ladder::of(records)))?;
    let look = console.look();
    if look.is_plain() {
        return console.say(&words::ladder::last_rungs(&rungs));
    }
    console.say(words::ladder::CLIMB)?;
    console.draw(&climb(&rungs, look))
}

fn courses(console: &mut Console, folder: &Folder) -> Result<(), Stop> {
    let (by_subject, warnings) = files::practice::read(folder);
    if !by_subject.is_empty() {
        console.say("")?;
    }
    for (&subject, achieved) in &by_subject {
        console.say(&words::stats::course(subject, achieved))?;
    }
    console.warn(warnings)
}
