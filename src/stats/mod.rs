//! `stats`, as a subcommand and as a key. Warnings come last, where they stay in sight.

mod climb;
mod results;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::coach::small::review::is_mistake;
use crate::coach::small::skill::Skill;
use crate::console::Console;
use crate::console::figure::Look;
use crate::files::FileError;
use crate::files::disk::Folder;
use crate::game::notation::rules_name;
use crate::game::{Record, SmallGame};
use crate::practice::achievements;
use crate::practice::place::Place;
use crate::practice::small::lessons::{HOW_TO_LOOK_AHEAD, WHAT_A_CROSSING_IS, step_for};
use crate::practice::subject::Subject;
use crate::rules::{Mark, Rules, SmallRules};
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
    for rules in SmallRules::all() {
        console.say_all(accuracy(&records, rules, place, console.look()));
    }

    let (courses, practice_warnings) = achievements::read(folder);
    if !courses.is_empty() {
        console.say("");
    }
    for (subject, achieved) in courses {
        let (passed, steps) = (achieved.passed.len(), subject.steps().len());
        let passed = format!("{passed} of {steps} steps passed");
        console.say(&match subject {
            Subject::Tactics(Rules::CLASSIC) => format!("Practice: {passed}"),
            Subject::Tactics(rules) => {
                format!("Practice: {passed}, under {} rules", rules_name(rules))
            }
            Subject::Strategy => format!("Strategy: {passed}"),
        });
    }
    console.warn([practice_warnings, warnings].concat());
    Ok(())
}

pub fn no_games(warnings: &[String]) -> &'static str {
    match warnings {
        [] => "No games are saved yet.",
        _ => "The history could not be read. The warnings say why.",
    }
}

/// How many of the latest games are compared with the earlier ones.
const RECENT: usize = 20;

/// How well X plays under `rules`, of late and before, if any game was played under them.
fn accuracy(records: &[Record], rules: SmallRules, place: Place, look: Look) -> Option<String> {
    let all = records.iter().map(|record| &record.game);
    let games: Vec<_> = all.filter_map(|game| game.under(rules)).collect();
    let (earlier, recent) = games.split_at(games.len().saturating_sub(RECENT));
    let mut mistakes = BTreeMap::new();
    let mut share = format!("{}%", sound_share(recent, &mut mistakes)?);
    if let Some(before) = sound_share(earlier, &mut mistakes) {
        share = format!("{share} in your last {RECENT} games, and {before}% before.");
    }

    let way = |step| place.way_to_practise(Subject::Tactics(rules.into()), step, look);
    let commonest = mistakes.into_iter().min_by_key(|&(_, n)| Reverse(n));
    let advice = match commonest {
        Some((skill, times)) => {
            let what = mistake(skill);
            let times = match times {
                1 => "once".to_owned(),
                _ => format!("{times} times"),
            };
            let step = step_for(skill, rules);
            let offer = step.map_or("For puzzles", |_| "To practise it");
            let mut lines = vec![format!("Commonest mistake: {what} ({times}).")];
            // No step's puzzles need this rule, so it is given here.
            if (rules, skill) == (SmallRules::Classic, Skill::LookAhead) {
                lines.push(WHAT_A_CROSSING_IS.to_owned());
                lines.push(format!("Your rule: {HOW_TO_LOOK_AHEAD}"));
            }
            lines.push(format!("{offer}: {}", way(step)));
            lines.join("\n")
        }
        None => format!("No mistakes yet. For puzzles: {}", way(None)),
    };
    let rules = rules_name(rules.into());
    Some(format!(
        "\nYour {rules} play\nMoves without a mistake: {share}\n{advice}"
    ))
}

/// The share of X's moves that were no mistake, in per cent and rounded down, so that 100 means
/// all. The others are counted in `mistakes`, by the skill that they lacked.
fn sound_share(games: &[&SmallGame], mistakes: &mut BTreeMap<Skill, usize>) -> Option<usize> {
    let (mut sound, mut all) = (0, 0);
    let turns = games.iter().flat_map(|game| game.turns());
    for (position, cell) in turns.filter(|(position, _)| position.turn() == Mark::X) {
        all += 1;
        if is_mistake(position, cell) {
            *mistakes.entry(Skill::lacked(position, cell)).or_default() += 1;
        } else {
            sound += 1;
        }
    }
    usize::checked_div(100 * sound, all)
}

fn mistake(lacking: Skill) -> &'static str {
    match lacking {
        Skill::Win => "missing a win",
        Skill::Block => "not blocking a line",
        Skill::MakeTwoThreats => "missing two threats of your own",
        Skill::StopTwoThreats => "allowing two threats",
        Skill::FirstMoves => "a weak first move",
        Skill::AvoidALine => "finishing your own line",
        Skill::LookAhead => "not looking far enough ahead",
    }
}
