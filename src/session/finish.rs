//! The end of a game, and of the run: saving, the result, and what to do next.

use std::collections::BTreeSet;

use crate::board::ending::cup;
use crate::board::{ending, rule_sets};
use crate::coach::screens;
use crate::command_line::Session;
use crate::console::Console;
use crate::error::Stop;
use crate::game::{Level, Opponent, Record};
use crate::rules::{Mark, Rules};
use crate::saved::{ladder, words};
use crate::valida_ganador::Ending;

impl Session {
    /// Saves the game before anything of its end is shown, so that a result seen is a result kept.
    pub fn finish(&mut self, console: &mut Console, ending: Ending) -> Result<(), Stop> {
        let winner = ending.winner();
        let opponent = self.settings.opponent;
        let counts = self.current.counts;
        let game = self.as_waiting_game();
        let record = game.record.clone();
        let report = (counts && self.settings.keep_history).then(|| {
            self.saver
                .save(&self.folder, game, self.current.file.take())
        });
        // A game that does not count may still have its file.
        self.discard();

        self.show_turn(console)?;
        if let Some(winner) = winner
            && opponent.is_person(winner)
            && !console.look().is_plain()
        {
            console.draw(&cup(winner, console.look()))?;
        }
        console.keep_in_sight();
        console.say_all(ending::cause(self.game(), ending))?;
        console.say(&ending::result(ending, opponent))?;
        if winner.is_some_and(|winner| !opponent.is_person(winner)) {
            screens::after_loss(console, self.game(), opponent)?;
        }
        if counts {
            self.score.add(winner);
            console.say_all(self.what_next(&record))?;
        }
        console.say(&ending::score(self.score, opponent))?;

        report.map_or(Ok(()), |report| self.saver.tell(console, &report))
    }

    /// Takes note of a game that counts, and says where that leads, if anywhere.
    fn what_next(&mut self, record: &Record) -> Option<String> {
        match record.opponent {
            Opponent::Computer(level) => {
                self.advice
                    .after(record.winner(), level, record.game.rules())
            }
            Opponent::Ladder(_) => {
                let next = ladder::what_next(self.ladder, record);
                self.ladder = self.ladder.after(record);
                Some(next)
            }
            Opponent::Human => None,
        }
    }

    /// Must be called however the run ends, as games may still be waiting to be saved.
    pub fn close(mut self, console: &mut Console) -> Result<(), Stop> {
        if self.saver.is_failing() {
            self.saver.catch_up(console, &self.folder)?;
        }
        if let Some(retry) = self.retry.take() {
            self.current = retry.real;
        }
        self.make_sure_it_is_kept(console)?;
        console.say_all(self.is_waiting_on_disk().then(words::kept))
    }
}

/// After this many draws in a row with the strongest level, it is time for something new.
const DRAWS_BEFORE_ADVICE: usize = 3;

#[derive(Default)]
pub struct Advice {
    beaten: BTreeSet<(Rules, Level)>,
    draws_in_a_row: usize,
    has_suggested_more: bool,
}

impl Advice {
    /// Takes note of a game that counts, and says what to try next, if anything.
    pub fn after(&mut self, winner: Option<Mark>, level: Level, rules: Rules) -> Option<String> {
        let Some(winner) = winner else {
            return self.after_a_draw(level, rules);
        };
        self.forget_draws();
        if winner != Mark::X || !self.beaten.insert((rules, level)) {
            None
        } else if rules == Rules::Ultimate && level >= Level::Difficult {
            Some(ladder::invitation())
        } else {
            level.next().map(ending::next_level)
        }
    }

    pub fn forget_draws(&mut self) {
        self.draws_in_a_row = 0;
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

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use clap::Parser;

    use super::*;
    use crate::command_line::Flags;
    use crate::files::Folder;
    use crate::game::Game;
    use crate::game::testing::game;
    use crate::rules::SmallRules;

    #[test]
    fn a_game_is_saved_before_anything_of_its_end_is_shown() {
        let home = tempfile::tempdir().unwrap();
        let settings = Flags::parse_from(["tictactoe", "--two-players"]).settings();
        let mut session = Session::new(settings, Folder(Some(home.path().to_owned())));
        session.begin(Game::Small(game(SmallRules::Classic, "14253")));

        // This screen has no room, so the very first word stops the session.
        let mut console = Console::between(io::empty(), io::Cursor::new([]));
        let outcome = session.finish(&mut console, session.game().ending().unwrap());
        assert!(matches!(outcome, Err(Stop::CannotWrite(_))));
        let saved = fs::read_to_string(home.path().join("history.csv")).unwrap();
        assert!(saved.ends_with(",classic,human,X,1 4 2 5 3,X,0\n"));
    }
}
