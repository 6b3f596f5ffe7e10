//! Sums up saved games, from X's side. Records must come in order of play.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::coach::small::review::is_mistake;
use crate::coach::small::skill::Skill;
use crate::console::figure::{Drawing, Look};
use crate::console::palette::Ink;
use crate::engine::Outcome;
use crate::game::{Opponent, Record, Score, SmallGame};
use crate::rules::{Mark, Rules, SmallRules};

/// How many of the latest games are compared with the earlier ones.
const RECENT: usize = 20;

/// The games against one opponent under one rule set.
#[derive(Default)]
pub struct Summary {
    pub score: Score,
    /// The most games in a row with neither a loss nor an assist.
    pub longest_run: usize,
    current_run: usize,
}

/// How accurately X plays under one rule set, of late and before.
pub struct Trend {
    pub recent: Accuracy,
    pub earlier: Accuracy,
    /// The skill whose lack has caused the most mistakes, and how many.
    pub weakest: Option<(Skill, usize)>,
}

#[derive(Clone, Copy, Default)]
pub struct Accuracy {
    pub games: usize,
    moves: usize,
    mistakes: usize,
}

impl Accuracy {
    /// Rounded down, so that 100 means no mistake at all.
    pub fn per_cent(self) -> usize {
        (self.moves - self.mistakes) * 100 / self.moves.max(1)
    }

    /// Counts X's moves, and returns the skill that each mistake lacked.
    fn add(&mut self, game: &SmallGame) -> Vec<Skill> {
        let mut mistakes = Vec::new();
        for (position, cell) in game
            .turns()
            .filter(|(position, _)| position.turn() == Mark::X)
        {
            self.moves += 1;
            if is_mistake(position, cell) {
                mistakes.push(Skill::lacked(position, cell));
            }
        }
        self.games += 1;
        self.mistakes += mistakes.len();
        mistakes
    }
}

pub fn summaries(records: &[Record]) -> BTreeMap<(Rules, Opponent), Summary> {
    let mut summaries = BTreeMap::<_, Summary>::new();
    for record in records {
        let summary = summaries
            .entry((record.game.rules(), record.opponent))
            .or_default();
        let winner = record.winner();
        summary.score.add(winner);

        let run_goes_on = winner != Some(Mark::O) && record.assists == 0;
        summary.current_run = if run_goes_on {
            summary.current_run + 1
        } else {
            0
        };
        summary.longest_run = summary.longest_run.max(summary.current_run);
    }
    summaries
}

/// `None` if no game was played under these rules.
pub fn trend(records: &[Record], rules: SmallRules) -> Option<Trend> {
    let mut recent = Accuracy::default();
    let mut earlier = Accuracy::default();
    let mut mistakes = BTreeMap::<Skill, usize>::new();
    let newest_first = records.iter().rev();
    for game in newest_first.filter_map(|record| record.game.under(rules)) {
        let period = if recent.games < RECENT {
            &mut recent
        } else {
            &mut earlier
        };
        for skill in period.add(game) {
            *mistakes.entry(skill).or_default() += 1;
        }
    }
    let weakest = mistakes
        .into_iter()
        .min_by_key(|&(_, times)| Reverse(times));
    (recent.games > 0).then_some(Trend {
        recent,
        earlier,
        weakest,
    })
}

const BAR_WIDTH: usize = 36;

pub fn bar(score: Score, look: Look) -> String {
    segments(bar_lengths([score.x, score.draws, score.o]), look).concat()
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
pub fn segments(lengths: [usize; 3], look: Look) -> [String; 3] {
    let shapes = match look.drawing {
        Drawing::Unicode => ["█", "▒", "░"],
        Drawing::Ascii | Drawing::Plain => ["#", "=", "."],
    };
    let outcomes = [Outcome::Win, Outcome::Draw, Outcome::Loss];
    [0, 1, 2].map(|part| {
        look.palette.paint(
            &shapes[part].repeat(lengths[part]),
            Ink::Outcome(outcomes[part]),
        )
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
