//! Puts the saved games into words and bars.

use colored::Colorize;

use super::advice::colour_of;
use super::console::Console;
use super::look::{Drawing, Look};
use super::stop::Stop;
use crate::files::history::Record;
use crate::score::Score;
use crate::settings::Opponent;
use crate::solver::Outcome;
use crate::stats::Stats;

const BAR_WIDTH: usize = 36;

pub fn no_games(console: &mut Console) -> Result<(), Stop> {
    console.say("No games are saved yet. Run tictactoe and finish one.")
}

pub fn last_game(console: &mut Console, record: &Record) -> Result<(), Stop> {
    let (rules, opponent) = (record.game.rules().name(), record.opponent);
    console.say(&format!("Last game: {rules}, {opponent}."))
}

pub fn stats(console: &mut Console, stats: &Stats) -> Result<(), Stop> {
    console.say(&format!("Games: {}", stats.games()))?;
    if stats.groups.is_empty() {
        return no_games(console);
    }
    let look = console.look;
    if !look.is_plain() {
        let [won, drawn, lost] = segments(look, [1, 1, 1]);
        console.say(&format!("{won} won  {drawn} drawn  {lost} lost"))?;
    }

    for ((rules, opponent), summary) in &stats.groups {
        let Score { x, o, draws } = summary.score;
        console.say("")?;
        console.say(&format!(
            "{}, {opponent}: won {x}, drawn {draws}, lost {o}",
            rules.name()
        ))?;
        if !look.is_plain() {
            console.draw(&[segments(look, bar_lengths([x, draws, o])).concat()])?;
        }
        if *opponent == Opponent::Human {
            console.say("Counted from X's side.")?;
        }
        console.say(&format!(
            "Longest unbeaten run, no assists: {}",
            summary.longest_run
        ))?;
        // Rounded down, so that 100% means no mistake at all.
        let share = summary.sound_moves * 100 / summary.moves.max(1);
        console.say(&format!("Moves without a mistake: {share}%"))?;
    }
    Ok(())
}

/// Shares of [`BAR_WIDTH`] that fill it exactly, and in which even one game shows.
fn bar_lengths(counts: [usize; 3]) -> [usize; 3] {
    let mut games: usize = counts.iter().sum();
    let mut spare = BAR_WIDTH - counts.iter().filter(|&&count| count > 0).count();
    counts.map(|count| {
        if count == 0 {
            return 0;
        }
        let share = (spare * count + games / 2) / games;
        (spare, games) = (spare - share, games - count);
        1 + share
    })
}

/// The won, drawn and lost parts of a bar. They differ in shape as well as colour.
fn segments(look: Look, lengths: [usize; 3]) -> [String; 3] {
    let shapes = match look.drawing {
        Drawing::Unicode => ["█", "▒", "░"],
        Drawing::Ascii | Drawing::Plain => ["#", "=", "."],
    };
    let colours = [Outcome::Win, Outcome::Draw, Outcome::Loss].map(colour_of);
    [0, 1, 2].map(|part| {
        shapes[part]
            .repeat(lengths[part])
            .color(colours[part])
            .to_string()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_full_in_proportion_and_hides_no_result() {
        assert_eq!(bar_lengths([3, 1, 0]), [27, 9, 0]);
        assert_eq!(bar_lengths([0, 0, 1]), [0, 0, 36]);
        assert_eq!(bar_lengths([1, 1, 1]), [12, 12, 12]);
        assert_eq!(bar_lengths([1, 100_000, 1]), [1, 34, 1]);
    }
}
