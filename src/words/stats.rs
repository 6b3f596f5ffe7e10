//! The saved games, summed up.

use super::{count, opponent_name, practice_command, rules_name};
use crate::coach::memory::Memory;
use crate::coach::skill::Skill;
use crate::coach::stats::{Progress, Summary};
use crate::coach::step::Step;
use crate::error::Warning;
use crate::game::{Opponent, Record, Score};
use crate::rules::{Rules, SmallRules};

pub fn no_games(warnings: &[Warning]) -> &'static str {
    match warnings {
        [] => {
            "No games are saved yet. Run tictactoe and finish one, or learn with tictactoe practice."
        }
        _ => "The history could not be read: every row was left out. The warnings say why.",
    }
}

pub fn last_game(record: &Record) -> String {
    let rules = rules_name(record.game.rules());
    let opponent = opponent_name(record.opponent);
    format!("Last game: {rules}, {opponent}.")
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

pub fn details(opponent: Opponent, summary: &Summary) -> Vec<String> {
    let mut lines = Vec::new();
    if opponent == Opponent::Human {
        lines.push("Counted from X's side.".to_owned());
    }
    lines.push(format!(
        "Longest unbeaten run, no assists: {}",
        summary.longest_run
    ));
    if let Some(soundness) = summary.soundness {
        lines.push(format!(
            "Moves without a mistake: {}%",
            soundness.per_cent()
        ));
    }
    lines
}

pub fn progress(rules: SmallRules, progress: &Progress) -> Vec<String> {
    let Progress {
        recent,
        earlier,
        weakest,
    } = *progress;
    let share = format!(
        "Sound moves: {}% in the last {}",
        recent.per_cent(),
        count(recent.games, "game")
    );
    let mut lines = vec![
        format!("Your {} play", rules_name(rules.into())),
        match earlier.games {
            0 => format!("{share}."),
            games => format!("{share}, {}% in the {games} before.", earlier.per_cent()),
        },
    ];
    lines.extend(match weakest {
        Some((skill, times)) => vec![
            format!(
                "Commonest mistake: {} ({}).",
                mistake(skill),
                count(times, "time")
            ),
            format!("To practise it: {}", practice_command(rules)),
        ],
        None => vec![format!(
            "No mistakes yet. For puzzles: {}",
            practice_command(rules)
        )],
    });
    lines
}

pub fn course(rules: Rules, memory: &Memory) -> String {
    let line = format!(
        "Practice: {} of {} steps passed",
        memory.passed.len(),
        Step::ALL.len()
    );
    if rules == Rules::CLASSIC {
        line
    } else {
        format!("{line}, under {} rules", rules_name(rules))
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
