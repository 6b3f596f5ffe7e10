//! How well X plays on one board, and what to practise.

use std::collections::BTreeMap;

use crate::coach::small::review::is_mistake;
use crate::coach::small::skill::Skill;
use crate::console::figure::Look;
use crate::game::notation::rules_name;
use crate::game::{Record, SmallGame};
use crate::practice::place::Place;
use crate::practice::small::lessons::{HOW_TO_LOOK_AHEAD, WHAT_A_CROSSING_IS, step_for};
use crate::practice::subject::Subject;
use crate::rules::{Mark, SmallRules};

/// How many of the latest games are compared with the earlier ones.
const RECENT: usize = 20;

/// How well X plays under one rule set, of late and before.
pub struct Accuracy {
    rules: SmallRules,
    recent_share: usize,
    earlier_share: Option<usize>,
    /// How many mistakes lacked each skill, in all the games.
    mistakes: BTreeMap<Skill, usize>,
}

impl Accuracy {
    /// `None` if X has made no move in the recent games under `rules`.
    pub fn of(records: &[Record], rules: SmallRules) -> Option<Self> {
        let games: Vec<_> = records
            .iter()
            .filter_map(|record| record.game.under(rules))
            .collect();
        let (earlier, recent) = games.split_at(games.len().saturating_sub(RECENT));
        let recent = Tally::of(recent);
        let recent_share = recent.sound_share()?;
        let earlier = Tally::of(earlier);

        let mut mistakes = BTreeMap::new();
        for &skill in recent.lacked.iter().chain(&earlier.lacked) {
            *mistakes.entry(skill).or_default() += 1;
        }
        Some(Self {
            rules,
            recent_share,
            earlier_share: earlier.sound_share(),
            mistakes,
        })
    }

    pub fn in_words(&self, place: Place, look: Look) -> String {
        let rules = rules_name(self.rules.into());
        let recent = self.recent_share;
        let share = match self.earlier_share {
            Some(earlier) => {
                format!("{recent}% in your last {RECENT} games, and {earlier}% before.")
            }
            None => format!("{recent}%"),
        };
        let advice = self.advice(place, look);
        format!("\nYour {rules} play\nMoves without a mistake: {share}\n{advice}")
    }

    fn advice(&self, place: Place, look: Look) -> String {
        let subject = Subject::Tactics(self.rules.into());
        let Some((skill, times)) = self.commonest_mistake() else {
            let way = place.way_to_practise(subject, None, look);
            return format!("No mistakes yet. For puzzles: {way}");
        };
        let what = mistake(skill);
        let how_often = match times {
            1 => "once".to_owned(),
            _ => format!("{times} times"),
        };
        let mut lines = vec![format!("Commonest mistake: {what} ({how_often}).")];

        // No step's puzzles need this rule, so it is given here.
        if self.rules == SmallRules::Classic && skill == Skill::LookAhead {
            lines.push(WHAT_A_CROSSING_IS.to_owned());
            lines.push(format!("Your rule: {HOW_TO_LOOK_AHEAD}"));
        }

        let step = step_for(skill, self.rules);
        let way = place.way_to_practise(subject, step, look);
        match step {
            Some(_) => lines.push(format!("To practise it: {way}")),
            None => lines.push(format!("For puzzles: {way}")),
        }
        lines.join("\n")
    }

    /// The skill that was lacked most, and how often. A tie goes to the one that is learnt first.
    fn commonest_mistake(&self) -> Option<(Skill, usize)> {
        let most = *self.mistakes.values().max()?;
        let (&skill, _) = self.mistakes.iter().find(|&(_, &times)| times == most)?;
        Some((skill, most))
    }
}

/// X's moves in some games.
#[derive(Default)]
struct Tally {
    moves: usize,
    /// The skill that each mistake lacked.
    lacked: Vec<Skill>,
}

impl Tally {
    fn of(games: &[&SmallGame]) -> Self {
        let mut tally = Self::default();
        for (position, cell) in games.iter().flat_map(|game| game.turns()) {
            if position.turn() == Mark::X {
                tally.moves += 1;
                if is_mistake(position, cell) {
                    tally.lacked.push(Skill::lacked(position, cell));
                }
            }
        }
        tally
    }

    /// The share of the moves that were no mistake, if there were any moves. It is in per cent and
    /// rounded down, so that 100 means all.
    fn sound_share(&self) -> Option<usize> {
        let sound = self.moves - self.lacked.len();
        (100 * sound).checked_div(self.moves)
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
