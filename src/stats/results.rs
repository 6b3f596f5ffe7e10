//! Sums up saved games, from X's side. Records must come in order of play.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::coach::small::review::is_mistake;
use crate::coach::small::skill::Skill;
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
