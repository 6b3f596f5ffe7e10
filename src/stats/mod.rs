//! `stats`, as a subcommand and as a key. Warnings come last, where they stay in sight.

mod climb;
mod results;

use self::climb::climb;
use self::results::{Summary, Trend, summaries, trend};
use crate::coach::small::skill::Skill;
use crate::console::Console;
use crate::console::phrases::plural;
use crate::files::FileError;
use crate::files::disk::Folder;
use crate::game::notation::{opponent_name, rules_name};
use crate::game::{Opponent, Record, Score};
use crate::practice::achievements;
use crate::practice::achievements::Achievements;
use crate::practice::subject::Subject;
use crate::rules::{Rules, SmallRules};
use crate::saved::ladder::Ladder;
use crate::saved::{history, ladder};

pub fn show(console: &mut Console, folder: &Folder) -> Result<(), FileError> {
    let (records, warnings) = history::read(folder)?;
    let look = console.look();

    console.say(&total(records.len()));
    if records.is_empty() {
        console.say(no_games(&warnings));
    } else if !look.is_plain() {
        console.say(&legend(&results::segments([1, 1, 1], look)));
    }
    for ((rules, opponent), summary) in summaries(&records) {
        console.say("");
        console.say(&results(rules, opponent, summary.score));
        if !look.is_plain() {
            console.draw(&[results::bar(summary.score, look)]);
        }
        console.say_all(details(opponent, &summary));
    }
    ladder(console, &records);
    for rules in SmallRules::all() {
        if let Some(trend) = trend(&records, rules) {
            console.say("");
            console.say_all(trend_told(rules, &trend));
        }
    }
    courses(console, folder);
    console.warn(warnings);
    Ok(())
}

fn ladder(console: &mut Console, records: &[Record]) {
    let rungs: Vec<_> = records
        .iter()
        .filter_map(|record| record.opponent.rung())
        .collect();
    if rungs.is_empty() {
        return;
    }
    console.say("");
    console.say(&ladder::standing(Ladder::of(records)));
    let look = console.look();
    if look.is_plain() {
        return console.say(&ladder::last_rungs(&rungs));
    }
    console.say(ladder::CLIMB);
    console.draw(&climb(&rungs, look));
}

fn courses(console: &mut Console, folder: &Folder) {
    let by_subject = achievements::read(console, folder);
    if !by_subject.is_empty() {
        console.say("");
    }
    for (&subject, achieved) in &by_subject {
        console.say(&course(subject, achieved));
    }
}

pub fn no_games(warnings: &[String]) -> &'static str {
    match warnings {
        [] => {
            "No games are saved yet. Run tictactoe and finish one, or learn with tictactoe practice."
        }
        _ => "The history could not be read: every row was left out. The warnings say why.",
    }
}

pub fn total(games: usize) -> String {
    format!("Games: {games}")
}

/// Names a sample of each part of a bar.
pub fn legend([won, drawn, lost]: &[String; 3]) -> String {
    format!("{won} won  {drawn} drawn  {lost} lost")
}

pub fn results(rules: Rules, opponent: Opponent, Score { x, o, draws }: Score) -> String {
    let rules = rules_name(rules);
    let opponent = opponent_name(opponent);
    format!("{rules}, {opponent}: won {x}, drawn {draws}, lost {o}")
}

fn details(opponent: Opponent, summary: &Summary) -> Vec<String> {
    let run = format!("Longest unbeaten run, no assists: {}", summary.longest_run);
    match opponent {
        Opponent::Computer(_) => vec![run],
        Opponent::Human => vec!["Counted from X's side.".to_owned(), run],
        // A win leads off a rung, so it has no runs.
        Opponent::Ladder(_) => Vec::new(),
    }
}

fn trend_told(rules: SmallRules, trend: &Trend) -> Vec<String> {
    let Trend {
        recent,
        earlier,
        weakest,
    } = *trend;
    let share = recent.per_cent();
    let mut lines = vec![
        format!("Your {} play", rules_name(rules.into())),
        match (recent.games, earlier.games) {
            (games, 1..) => format!(
                "Moves without a mistake: {share}% in your last {games} games, and {}% before.",
                earlier.per_cent()
            ),
            _ => format!("Moves without a mistake: {share}%"),
        },
    ];
    lines.extend(match weakest {
        Some((skill, times)) => vec![
            format!(
                "Commonest mistake: {} ({}).",
                mistake(skill),
                if times == 1 {
                    "once".to_owned()
                } else {
                    plural(times, "time")
                }
            ),
            format!(
                "To practise it: {}",
                Subject::Tactics(rules.into()).command()
            ),
        ],
        None => vec![format!(
            "No mistakes yet. For puzzles: {}",
            Subject::Tactics(rules.into()).command()
        )],
    });
    lines
}

pub fn course(subject: Subject, achieved: &Achievements) -> String {
    let passed = format!(
        "{} of {} steps passed",
        achieved.passed.len(),
        subject.steps().len()
    );
    match subject {
        Subject::Tactics(Rules::CLASSIC) => format!("Practice: {passed}"),
        Subject::Tactics(rules) => format!("Practice: {passed}, under {} rules", rules_name(rules)),
        Subject::Strategy => format!("Strategy: {passed}"),
    }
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
