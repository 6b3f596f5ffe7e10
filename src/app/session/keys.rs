//! What each key does in a session.

use super::Session;
use crate::app::{backgrounds, menus, show, ultimate};
use crate::coach::review::last_mistake;
use crate::console::Console;
use crate::error::Stop;
use crate::game::{Opponent, Score};
use crate::keys::Key;
use crate::rules::{Mark, Rules};
use crate::settings::Background;
use crate::words;

impl Session {
    /// Any key works at any time, except that a finished game has no hint.
    pub fn press(&mut self, console: &mut Console, key: Key) -> Result<(), Stop> {
        match key {
            Key::Hint => {
                self.assists += 1;
                show::hint(console, &self.game, &mut self.hinted_proof)
            }
            Key::Undo => self.undo(console),
            Key::Try => self.try_again(console),
            Key::Review => {
                self.assists += u32::from(self.game.has_begun());
                show::review(console, &self.game, self.settings.opponent())
            }
            Key::Board => {
                show::board(console, &self.game, &self.scenery)?;
                if console.look().is_plain() {
                    console.say_all(words::board::other_open_boards(self.position()))?;
                }
                Ok(())
            }
            Key::New => {
                if !self.game_is_over() && self.game.has_begun() {
                    console.say(words::play::ABANDONED)?;
                }
                self.next_game();
                Ok(())
            }
            Key::Menu => self.menu(console),
            Key::Help => console.say(&words::help::in_a_game(&self.game)),
            Key::Quit => Err(Stop::Quit),
        }
    }

    fn undo(&mut self, console: &mut Console) -> Result<(), Stop> {
        self.board_is_due = true;
        if self.game.take_back_choice() {
            return Ok(());
        }
        let was_over = self.game_is_over();
        let moves = self.game.take_back(match self.settings.opponent() {
            Opponent::Computer(_) => Mark::X,
            Opponent::Human => self.position().turn().other(),
        });
        self.assists += u32::from(!moves.is_empty());
        console.say(&words::play::undone(&moves))?;
        if was_over {
            self.practice = true;
            console.say(words::play::REOPENED)?;
        }
        Ok(())
    }

    fn try_again(&mut self, console: &mut Console) -> Result<(), Stop> {
        let opponent = self.settings.opponent();
        let way_back = match self.game.rules() {
            Rules::Small(_) => last_mistake(&self.game, opponent)
                .map(|(before, mistake)| (before, words::review::try_again(&mistake))),
            Rules::Ultimate => {
                let swings = ultimate::analyse(console, &self.game).swings;
                let largest = swings
                    .iter()
                    .find(|swing| opponent.is_person(swing.played.mover));
                largest.map(|swing| (swing.number - 1, words::estimates::try_again(swing)))
            }
        };
        let Some((moves_before, message)) = way_back else {
            // To hear that there was no mistake is help too.
            self.assists += u32::from(self.game.turns().count() > 1);
            return console.say(words::review::NO_MISTAKE);
        };
        self.begin(self.game.after_first(moves_before));
        self.practice = true;
        console.say(&message)?;
        console.say(words::play::REOPENED)
    }

    /// Another opponent or other rules begin a new game and a new score.
    fn menu(&mut self, console: &mut Console) -> Result<(), Stop> {
        let before = (self.settings.opponent(), self.settings.rules);
        let Background {
            picture, colour, ..
        } = self.settings.background.clone();
        menus::run(console, &self.folder, &mut self.settings)?;
        if self.settings.background.picture != picture || self.settings.background.colour != colour
        {
            self.scenery = backgrounds::scenery(console, &self.settings.background)?;
        }
        self.board_is_due = true;
        if before == (self.settings.opponent(), self.settings.rules) {
            return Ok(());
        }
        self.score = Score::default();
        self.draws_in_a_row = 0;
        self.begin(self.settings.new_game(None));
        console.say(&words::play::opening(&self.settings))
    }
}
