//! The end of a game: the result, the score, and what to try next.

use std::collections::BTreeSet;

use super::Session;
use crate::board::{ending, rule_sets};
use crate::coach;
use crate::console::Console;
use crate::console::phrases::NO_BREAK;
use crate::game::{Level, Opponent, Record, Score};
use crate::rules::{Mark, Rules};
use crate::saved::ladder::{self, Ladder};
use crate::valida_ganador::Ending;

/// After this many draws in a row with the strongest level, it is time for something new.
const DRAWS_BEFORE_ADVICE: usize = 3;

impl Session {
    pub fn finish(&mut self, console: &mut Console, ending: Ending) {
        let opponent = self.opponent();
        let winner = ending.winner();
        self.show_board(console);
        if let Some(winner) = winner
            && opponent.is_person(winner)
            && self.games.counts()
        {
            ending::show_cup(console, winner);
        }
        console.keep_in_sight();
        console.say_all(ending::cause(self.game(), ending));
        let result = ending::result(ending, opponent);
        if self.games.counts() {
            console.say(&result);
        } else if self.games.is_a_retry() {
            console.say(&format!(
                "{result} This was a retry, and is not{NO_BREAK}scored."
            ));
        } else {
            console.say(&format!(
                "{result} This game was reopened, and is not{NO_BREAK}scored."
            ));
        }
        if winner.is_some_and(|winner| !opponent.is_person(winner)) {
            coach::after_loss(console, self.game(), opponent);
        }
        if self.games.counts() {
            let record = self.games.real();
            let advice = self.tally.add(record, self.setup.climb.standing());
            self.setup.climb.count_the_result(record);
            console.say_all(advice);
        }
        console.say(&ending::score(self.tally.score, opponent));
        self.games.keeper.tell_of_saving(console);
        self.offer_to_resume(console);
    }
}

/// What the games of this run have come to.
#[derive(Default)]
pub struct Tally {
    score: Score,
    beaten: BTreeSet<(Rules, Level)>,
    draws_in_a_row: usize,
    has_suggested_more: bool,
}

impl Tally {
    /// Another kind of game begins a new score.
    pub fn reset_score(&mut self, console: &mut Console) {
        if self.score != Score::default() {
            console.say("The score starts again from 0.");
        }
        self.score = Score::default();
        self.draws_in_a_row = 0;
    }

    /// Takes note of a game that counts, and says what to try next, if anything. `standing` is
    /// where the player stood on the ladder before it.
    fn add(&mut self, record: &Record, standing: Ladder) -> Option<String> {
        let rules = record.game.rules();
        self.score.add(record.winner());
        match (record.opponent, record.winner()) {
            (Opponent::Computer(level), Some(winner)) => self.after_a_win(winner, level, rules),
            (Opponent::Computer(level), None) => self.after_a_draw(level, rules),
            (Opponent::Ladder(_), _) => Some(ladder::what_next(standing, record)),
            (Opponent::Human, _) => None,
        }
    }

    fn after_a_win(&mut self, winner: Mark, level: Level, rules: Rules) -> Option<String> {
        self.draws_in_a_row = 0;
        if winner != Mark::X {
            return None;
        }
        let is_the_first = self.beaten.insert((rules, level));
        if !is_the_first {
            None
        } else if rules == Rules::Ultimate && level >= Level::Difficult {
            Some(
                "For an opponent that follows your strength, type m and choose the ladder."
                    .to_owned(),
            )
        } else {
            let harder = level.next()?.number();
            Some(format!("Too easy? Type level{NO_BREAK}{harder}."))
        }
    }

    fn after_a_draw(&mut self, level: Level, rules: Rules) -> Option<String> {
        self.draws_in_a_row += 1;
        let is_a_master = level == Level::Strongest && self.draws_in_a_row >= DRAWS_BEFORE_ADVICE;
        if !is_a_master || self.has_suggested_more {
            return None;
        }
        self.has_suggested_more = true;
        Some(rule_sets::wording(rules).next_challenge.to_owned())
    }
}
