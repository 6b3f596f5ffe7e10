//! The end of a game, and of the run: saving, the result, and what to do next.

use super::Session;
use crate::coach::review::last_mistake;
use crate::console::Console;
use crate::draw::cup::cup;
use crate::error::Stop;
use crate::files::Saved;
use crate::game::{Level, Opponent, Record};
use crate::rules::{Mark, Rules};
use crate::valida_ganador::Ending;
use crate::words;

/// After so many draws in a row with the strongest level, it is time for something new.
const DRAWS_OF_A_MASTER: usize = 3;

impl Session {
    /// Saves the game before anything of its end is shown, so that a result seen is a result kept.
    pub fn finish(&mut self, console: &mut Console, ending: Ending) -> Result<(), Stop> {
        let (winner, opponent) = (ending.winner(), self.settings.opponent());
        let had_failed = self.unsaved.count() > 0;
        if !self.practice {
            self.count(winner);
        }
        let games = self.unsaved.count();
        let saved = self.unsaved.save(&self.folder);

        self.show_turn(console)?;
        if let Some(winner) = winner
            && opponent.is_person(winner)
            && !console.look().is_plain()
        {
            console.draw(&cup(winner, console.look()))?;
        }
        console.say_all(words::ending::cause(&self.game, ending))?;
        console.say(&words::ending::result(ending, opponent))?;
        console.say_all(self.advice(winner))?;
        console.say(&words::ending::score(self.score, opponent))?;

        match saved {
            Ok(_) if had_failed => console.say(&words::ending::saved_late(games)),
            Ok(Saved::InNewFile(path)) => console.say(&words::ending::history_created(&path)),
            Err(error) if !had_failed => console.warn([words::errors::not_saved(&error)]),
            Ok(Saved::AtTheEnd) | Err(_) => Ok(()),
        }
    }

    /// Must be called however the run ends, as games may still be waiting to be saved.
    pub fn close(mut self, console: &mut Console) -> Result<(), Stop> {
        let games = self.unsaved.count();
        match self.unsaved.save(&self.folder) {
            Ok(_) if games == 0 => Ok(()),
            Ok(_) => console.say(&words::ending::saved_late(games)),
            Err(error) => console.warn([words::errors::never_saved(self.unsaved.count(), &error)]),
        }
    }

    fn count(&mut self, winner: Option<Mark>) {
        self.score.add(winner);
        self.draws_in_a_row = if winner.is_none() {
            self.draws_in_a_row + 1
        } else {
            0
        };
        if self.settings.keep_history {
            self.unsaved.add(&Record {
                game: self.game.clone(),
                opponent: self.settings.opponent(),
                assists: self.assists,
            });
        }
    }

    /// What to do next, after a game against the computer.
    fn advice(&mut self, winner: Option<Mark>) -> Option<String> {
        let (opponent, rules) = (self.settings.opponent(), self.game.rules());
        let Opponent::Computer(level) = opponent else {
            return None;
        };
        match (winner, level.next()) {
            (Some(Mark::O), _) => Some(match rules {
                Rules::Small(rules) => {
                    let mistake = last_mistake(&self.game, opponent).map(|(_, mistake)| mistake);
                    words::review::after_loss(mistake.as_ref(), rules)
                }
                Rules::Ultimate => words::estimates::AFTER_LOSS.to_owned(),
            }),
            (Some(Mark::X), Some(next)) if !self.practice && self.beaten.insert(level) => {
                Some(words::ending::next_level(next))
            }
            (None, _)
                if level == Level::Strongest
                    && self.draws_in_a_row >= DRAWS_OF_A_MASTER
                    && !self.has_suggested_more =>
            {
                self.has_suggested_more = true;
                Some(words::ending::next_challenge(rules).to_owned())
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use clap::Parser;

    use super::*;
    use crate::app::Flags;
    use crate::draw::scene::Scenery;
    use crate::files::Folder;
    use crate::game::testing::game;
    use crate::rules::SmallRules;

    #[test]
    fn a_game_is_saved_before_anything_of_its_end_is_shown() {
        let home = tempfile::tempdir().unwrap();
        let settings = Flags::parse_from(["tictactoe", "--two-players"]).settings();
        let mut session = Session::new(
            settings,
            Folder(Some(home.path().to_owned())),
            Scenery::default(),
        );
        session.game = game(SmallRules::Classic, "14253");

        // This screen has no room, so the very first word stops the session.
        let mut console = Console::between(io::empty(), io::Cursor::new([]));
        let outcome = session.finish(&mut console, session.game.ending().unwrap());
        assert!(matches!(outcome, Err(Stop::CannotWrite(_))));
        let saved = fs::read_to_string(home.path().join("history.csv")).unwrap();
        assert!(saved.ends_with(",classic,human,X,1 4 2 5 3,X,0\n"));
    }
}
