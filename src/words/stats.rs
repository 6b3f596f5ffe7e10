//! The saved games, summed up.

use super::{opponent_name, rules_name};
use crate::coach::stats::Summary;
use crate::error::Warning;
use crate::game::{Opponent, Record, Score};
use crate::rules::Rules;

pub fn no_games(warnings: &[Warning]) -> &'static str {
    match warnings {
        [] => "No games are saved yet. Run tictactoe and finish one.",
        _ => "The history could not be read: every row was left out. The warnings say why.",
    }
}

pub fn last_game(record: &Record) -> String {
    let (rules, opponent) = (
        rules_name(record.game.rules()),
        opponent_name(record.opponent),
    );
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
    let (rules, opponent) = (rules_name(rules), opponent_name(opponent));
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
    // Rounded down, so that 100% means no mistake at all.
    let share = summary.sound_moves * 100 / summary.moves.max(1);
    lines.push(format!("Moves without a mistake: {share}%"));
    lines
}
