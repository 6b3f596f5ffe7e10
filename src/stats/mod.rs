//! `stats`, as a subcommand and as a key. Warnings come last, where they stay in sight.

mod accuracy;
mod climb;
mod results;

use self::accuracy::Accuracy;
use crate::console::Console;
use crate::files::FileError;
use crate::files::disk::Folder;
use crate::game::notation::rules_name;
use crate::practice::achievements::{self, Achievements};
use crate::practice::place::Place;
use crate::practice::subject::Subject;
use crate::rules::{Rules, SmallRules};
use crate::saved::history;

pub fn show(console: &mut Console, folder: &Folder, place: Place) -> Result<(), FileError> {
    let (records, warnings) = history::read(folder)?;
    console.say(&format!("Games: {}", records.len()));
    if records.is_empty() {
        console.say(no_games(&warnings));
    } else {
        results::show(console, &records);
    }
    climb::show(console, &records);
    let (courses, practice_warnings) = achievements::read(folder);
    for rules in SmallRules::all() {
        if let Some(accuracy) = Accuracy::of(&records, rules) {
            let achieved = courses.get(&Subject::Tactics(rules.into()));
            console.say(&accuracy.in_words(achieved, place, console.look()));
        }
    }

    if !courses.is_empty() {
        console.say("");
    }
    for (subject, achieved) in courses {
        console.say(&steps_passed(subject, &achieved));
    }
    console.warn([practice_warnings, warnings].concat());
    Ok(())
}

fn steps_passed(subject: Subject, achieved: &Achievements) -> String {
    let steps = subject.steps().len();
    let passed = format!("{} of {steps} steps passed", achieved.passed.len());
    match subject {
        Subject::Tactics(Rules::CLASSIC) => format!("Practice: {passed}"),
        Subject::Tactics(rules) => format!("Practice: {passed}, under {} rules", rules_name(rules)),
        Subject::Strategy => format!("Strategy: {passed}"),
    }
}

pub fn no_games(warnings: &[String]) -> &'static str {
    match warnings {
        [] => "No games are saved yet.",
        _ => "The history could not be read. The warnings say why.",
    }
}
