//! What each key does in a session.

use super::Session;
use crate::app::screens::WayBack;
use crate::app::{backgrounds, menus, practice, screens};
use crate::console::Console;
use crate::error::Stop;
use crate::game::{Opponent, Score};
use crate::keys::Key;
use crate::rules::Mark;
use crate::settings::Background;
use crate::words;

impl Session {
    /// Any key works at any time, except that a finished game has no hint.
    pub fn press(&mut self, console: &mut Console, key: Key) -> Result<(), Stop> {
        self.obey(console, key)?;
        // A finished game has been saved, and must not be kept again.
        if self.game_is_over() {
            Ok(())
        } else {
            self.keep(console)
        }
    }

    fn obey(&mut self, console: &mut Console, key: Key) -> Result<(), Stop> {
        match key {
            Key::Hint => {
                self.current.assists += 1;
                screens::hint(console, self.game())
            }
            Key::Undo => self.undo(console),
            Key::Try => self.try_again(console),
            Key::Review => {
                self.current.assists += u32::from(self.game().has_begun());
                screens::review(
                    console,
                    &self.current.game,
                    self.settings.opponent,
                    &mut self.last_review,
                )?;
                console.say_all(self.last_review.where_t_goes(self.game()))
            }
            Key::Board => screens::whole_board(console, self.game(), &self.scenery),
            Key::OneBoard(board) => screens::one_board(console, self.game(), board),
            Key::New => {
                if !self.game_is_over() && self.game().has_begun() {
                    console.say(words::play::ABANDONED)?;
                }
                self.discard();
                self.next_game(console)
            }
            Key::Menu => self.menu(console),
            Key::Practice => {
                console.say(words::practice::FROM_A_GAME)?;
                practice::run(console, &self.folder, &self.settings, None)?;
                self.current.board_is_due = true;
                console.say(words::practice::BACK_TO_THE_GAME)
            }
            Key::Skip => console.say(words::help::NOT_IN_A_GAME),
            Key::Help => console.say(&words::help::in_a_game(self.game())),
            Key::Quit => Err(Stop::Quit),
        }
    }

    fn undo(&mut self, console: &mut Console) -> Result<(), Stop> {
        self.current.board_is_due = true;
        if self.current.game.take_back_choice() {
            return Ok(());
        }
        let was_over = self.game_is_over();
        let moves = self.current.game.take_back(match self.settings.opponent {
            Opponent::Computer(_) | Opponent::Ladder(_) => Mark::X,
            Opponent::Human => self.game().position().turn().other(),
        });
        self.current.assists += u32::from(!moves.is_empty());
        console.say(&words::play::undone(&moves))?;
        if was_over {
            self.current.is_practice = true;
            console.say(words::play::REOPENED)?;
        }
        Ok(())
    }

    fn try_again(&mut self, console: &mut Console) -> Result<(), Stop> {
        let way_back = screens::way_back(
            console,
            &self.current.game,
            self.settings.opponent,
            &mut self.last_review,
        );
        let Some(WayBack { game, message }) = way_back else {
            // To hear that there was no mistake is help too.
            self.current.assists += u32::from(self.game().moves().len() > 1);
            return console.say(words::review::NO_MISTAKE);
        };
        self.current.game = game;
        self.current.is_practice = true;
        self.current.board_is_due = true;
        console.say(&message)?;
        console.say(words::play::REOPENED)
    }

    /// Another opponent or other rules begin a new game and a new score.
    fn menu(&mut self, console: &mut Console) -> Result<(), Stop> {
        let before = (self.settings.opponent, self.settings.rules);
        let Background {
            picture, colour, ..
        } = self.settings.background.clone();
        menus::run(console, &self.folder, &mut self.settings)?;
        if self.settings.background.picture != picture || self.settings.background.colour != colour
        {
            self.scenery = backgrounds::scenery(console, &self.settings.background)?;
        }
        self.current.board_is_due = true;
        if before == (self.settings.opponent, self.settings.rules) {
            return Ok(());
        }
        self.say_if_kept(console)?;
        self.score = Score::default();
        self.advice.forget_draws();
        self.rules_are_due = true;
        self.first_game(console, None)
    }
}
