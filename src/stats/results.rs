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
        let [won, drawn, lost] = [Some(Mark::X), None, Some(Mark::O)]
            .map(|winner| games.iter().filter(|game| game.winner() == winner).count());
        let against = format!("{}, {}", rules_name(rules), opponent_name(opponent));
        console.say(&format!(
            "\n{against}: won {won}, drawn {drawn}, lost {lost}"
        ));
        if !look.is_plain() {
            console.draw(&[segments(bar_lengths([won, drawn, lost]), look).concat()]);
        }
        if opponent == Opponent::Human {
            console.say("Counted from X's side.");
        }
        // A win leads off a rung, so it has no runs.
        if !opponent.is_on_the_ladder() {
            let runs = games.split(|game| game.winner() == Some(Mark::O) || game.assists > 0);
            let longest = runs.map(<[_]>::len).max().unwrap_or(0);
            console.say(&format!("Longest unbeaten run, no assists: {longest}"));
        }
    }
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
        spare -= share;
        games -= count;
        1 + share
    })
}

/// The won, drawn and lost parts of a bar. They differ in shape as well as colour.
fn segments(lengths: [usize; 3], look: Look) -> [String; 3] {
    let shapes = match look.drawing {
        Drawing::Unicode => ["█", "▒", "░"],
        Drawing::Ascii | Drawing::Plain => ["#", "=", "."],
    };
    let outcomes = [Outcome::Win, Outcome::Draw, Outcome::Loss];
    [0, 1, 2].map(|part| {
        let bar = shapes[part].repeat(lengths[part]);
        look.palette.paint(&bar, Ink::Outcome(outcomes[part]))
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
