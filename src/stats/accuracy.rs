//! How well X plays on one board, and what to practise.

use std::collections::BTreeMap;
use std::time::SystemTime;

use crate::coach::small::review::is_mistake;
use crate::coach::small::skill::Skill;
use crate::console::figure::Look;
use crate::files::disk;
use crate::game::notation::rules_name;
use crate::game::{Record, SmallGame};
use crate::practice::achievements::Achievements;
use crate::practice::place::Place;
use crate::practice::small::lessons::{HOW_TO_LOOK_AHEAD, WHAT_A_CROSSING_IS, step_for};
use crate::practice::step::Step;
use crate::practice::subject::Subject;
use crate::rules::{Mark, SmallRules};

/// How many of the latest games are compared with the earlier ones.
const RECENT: usize = 20;

/// How well X plays under one rule set, of late and before.
pub struct Accuracy {
    rules: SmallRules,
    recent_share: usize,
    earlier_share: Option<usize>,
    /// The mistakes of all the games, by the skill that they lacked.
    mistakes: BTreeMap<Skill, Mistakes>,
}

#[derive(Clone, Copy, Default)]
struct Mistakes {
    count: usize,
    /// When the last of them was made, of those whose game has a time that can be true.
    last_made: Option<SystemTime>,
}

impl Accuracy {
    /// `None` if X has made no move in the recent games under `rules`.
    pub fn of(records: &[Record], rules: SmallRules) -> Option<Self> {
        let now = disk::now();
        let mut games = Vec::new();
        for record in records {
            if let Some(game) = record.game.under(rules) {
                games.push((game, record.played_at.filter(|&time| time <= now)));
            }
        }
        let (earlier, recent) = games.split_at(games.len().saturating_sub(RECENT));
        let mut mistakes = BTreeMap::new();
        Some(Self {
            rules,
            recent_share: count_mistakes(recent, &mut mistakes).sound_share()?,
            earlier_share: count_mistakes(earlier, &mut mistakes).sound_share(),
            mistakes,
        })
    }

    /// `achieved` is how far the player has come in the course for these rules, if they have begun it.
    pub fn in_words(&self, achieved: Option<&Achievements>, place: Place, look: Look) -> String {
        let rules = rules_name(self.rules.into());
        let recent = self.recent_share;
        let share = match self.earlier_share {
            Some(earlier) => {
                format!("{recent}% in your last {RECENT} games, and {earlier}% before.")
            }
            None => format!("{recent}%"),
        };
        let advice = self.advice(achieved, place, look);
        format!("\nYour {rules} play\nMoves without a mistake: {share}\n{advice}")
    }

    fn advice(&self, achieved: Option<&Achievements>, place: Place, look: Look) -> String {
        let subject = Subject::Tactics(self.rules.into());
        let Some((skill, mistakes)) = self.commonest_mistake() else {
            let way = place.way_to_practise(subject, None, look);
            return format!("No mistakes yet. For puzzles: {way}");
        };
        let what = mistake(skill);
        let how_often = match mistakes.count {
            1 => "once".to_owned(),
            times => format!("{times} times"),
        };
        let mut lines = vec![format!("Commonest mistake: {what} ({how_often}).")];

        // No step's puzzles need this rule, so it is given here.
        if self.rules == SmallRules::Classic && skill == Skill::LookAhead {
            lines.push(WHAT_A_CROSSING_IS.to_owned());
            lines.push(format!("Your rule: {HOW_TO_LOOK_AHEAD}"));
        }

        let way = |step| place.way_to_practise(subject, step, look);
        lines.push(match step_for(skill, self.rules) {
            Some(step) if mistakes.came_before_passing(step, achieved) => format!(
                "You have passed step {}, which teaches that. For more puzzles: {}",
                step.number(),
                way(None)
            ),
            Some(step) => format!("To practise it: {}", way(Some(step))),
            None => format!("For puzzles: {}", way(None)),
        });
        lines.join("\n")
    }

    /// The skill that was lacked most. A tie goes to the one that is learnt first.
    fn commonest_mistake(&self) -> Option<(Skill, Mistakes)> {
        let most = self.mistakes.values().map(|one| one.count).max()?;
        let (&skill, &mistakes) = self.mistakes.iter().find(|(_, one)| one.count == most)?;
        Some((skill, mistakes))
    }
}

impl Mistakes {
    /// Whether `step` has been passed since the last of them, as far as the times tell.
    fn came_before_passing(self, step: Step, achieved: Option<&Achievements>) -> bool {
        let Some(&passed_at) = achieved.and_then(|achieved| achieved.passed.get(&step)) else {
            return false;
        };
        self.last_made.is_none_or(|made_at| made_at <= passed_at)
    }
}

/// X's moves in some games.
#[derive(Default)]
struct Tally {
    moves: usize,
    sound: usize,
}

/// Tallies X's moves in `games`, each of which comes with its time, and adds to `mistakes`.
fn count_mistakes(
    games: &[(&SmallGame, Option<SystemTime>)],
    mistakes: &mut BTreeMap<Skill, Mistakes>,
) -> Tally {
    let mut tally = Tally::default();
    for &(game, played_at) in games {
        for (position, cell) in game.turns() {
            if position.turn() != Mark::X {
                continue;
            }
            tally.moves += 1;
            if is_mistake(position, cell) {
                let alike = mistakes.entry(Skill::lacked(position, cell)).or_default();
                alike.count += 1;
                // Any time is later than `None`.
                alike.last_made = alike.last_made.max(played_at);
            } else {
                tally.sound += 1;
            }
        }
    }
    tally
}

impl Tally {
    /// The share of the moves that were no mistake, if there were any moves. It is in per cent and
    /// rounded down, so that 100 means all.
    fn sound_share(&self) -> Option<usize> {
        (100 * self.sound).checked_div(self.moves)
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
