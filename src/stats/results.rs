//! The results against each opponent, from X's side, each with a bar.

use std::collections::BTreeMap;

use crate::console::Console;
use crate::console::figure::{Drawing, Look};
use crate::console::palette::Ink;
use crate::engine::Outcome;
use crate::game::notation::{opponent_name, rules_name};
use crate::game::{Opponent, Record};
use crate::rules::Mark;

const BAR_WIDTH: usize = 36;

/// `records` must be in order of play.
pub fn show(console: &mut Console, records: &[Record]) {
    let look = console.look();
    if !look.is_plain() {
        let [won, drawn, lost] = segments([1, 1, 1], look);
        console.say(&format!("{won} won  {drawn} drawn  {lost} lost"));
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for record in records {
        let against = (record.game.rules(), record.opponent);
        groups.entry(against).or_default().push(record);
    }
    for ((rules, opponent), games) in groups {
        let won_by = |winner| games.iter().filter(|game| game.winner() == winner).count();
        let won = won_by(Some(Mark::X));
        let drawn = won_by(None);
        let lost = won_by(Some(Mark::O));
        let against = format!("{}, {}", rules_name(rules), opponent_name(opponent));
        console.say(&format!(
            "\n{against}: won {won}, drawn {drawn}, lost {lost}"
        ));
        if !look.is_plain() {
            let lengths = bar_lengths([won, drawn, lost]);
            let bar = segments(lengths, look).concat();
            console.draw(&[bar]);
        }
        if opponent == Opponent::Human {
            console.say("Counted from X's side.");
        }
        // A win leads off a rung, so it has no runs.
        if !opponent.is_on_the_ladder() {
            let longest = longest_unbeaten_run(&games);
            console.say(&format!("Longest unbeaten run, no assists: {longest}"));
        }
    }
}

/// A game with assists ends a run, as a loss does.
fn longest_unbeaten_run(games: &[&Record]) -> usize {
    let mut longest = 0;
    let mut run = 0;
    for game in games {
        if game.winner() == Some(Mark::O) || game.assists > 0 {
            run = 0;
        } else {
            run += 1;
            longest = longest.max(run);
        }
    }
    longest
}

/// Shares of [`BAR_WIDTH`] that fill it exactly, and in which even one game shows.
fn bar_lengths(counts: [usize; 3]) -> [usize; 3] {
    // Each result that occurs gets one column, and then its rounded share of those still spare.
    let occurring = counts.iter().filter(|&&count| count > 0).count();
    let mut spare = BAR_WIDTH - occurring;
    let mut games_left: usize = counts.iter().sum();
    let mut lengths = [0; 3];
    for (part, count) in counts.into_iter().enumerate() {
        if count > 0 {
            let share = (spare * count + games_left / 2) / games_left;
            lengths[part] = 1 + share;
            spare -= share;
            games_left -= count;
        }
    }
    lengths
}

/// The won, drawn and lost parts of a bar.
fn segments(lengths: [usize; 3], look: Look) -> [String; 3] {
    let [won, drawn, lost] = lengths;
    [
        segment(Outcome::Win, won, look),
        segment(Outcome::Draw, drawn, look),
        segment(Outcome::Loss, lost, look),
    ]
}

/// The parts of a bar differ in shape as well as colour.
fn segment(outcome: Outcome, length: usize, look: Look) -> String {
    let (unicode, ascii) = match outcome {
        Outcome::Win => ("█", "#"),
        Outcome::Draw => ("▒", "="),
        Outcome::Loss => ("░", "."),
    };
    let shape = match look.drawing {
        Drawing::Unicode => unicode,
        Drawing::Ascii | Drawing::Plain => ascii,
    };
    look.palette
        .paint(&shape.repeat(length), Ink::Outcome(outcome))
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
