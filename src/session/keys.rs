//! What each key does in a session.

use super::menus;
use crate::board::turn;
use crate::coach::screens;
use crate::command_line::Session;
use crate::console::Console;
use crate::error::Stop;
use crate::game::{Opponent, Score};
use crate::keys::Key;
use crate::practice::subject::Subject;
use crate::practice::words;
use crate::rules::Mark;
use crate::settings::Background;
use crate::{backgrounds, keys, practice, saved, stats};

impl Session {
    /// Any key works at any time, except that a finished game has no hint.
    pub fn press(&mut self, console: &mut Console, key: Key) -> Result<(), Stop> {
        self.obey(console, key)?;
        self.keep(console)
    }

    fn obey(&mut self, console: &mut Console, key: Key) -> Result<(), Stop> {
        match key {
            Key::Hint => {
                self.current.assists += 1;
                screens::hint(console, self.game())
            }
            Key::Undo => self.undo(console),
            Key::Try => self.retry_mistake(console),
            Key::TryMove(number) => self.retry_move(console, number),
            Key::Resume => self.leave_retry(console),
            Key::Review => {
                self.current.assists += u32::from(self.game().has_begun());
                screens::review(console, &self.current.game, self.settings.opponent)?;
                self.offer_a_retry(console)
            }
            Key::Board => screens::whole_board(console, self.game(), &self.scenery),
            Key::OneBoard(board) => screens::one_board(console, self.game(), board),
            Key::New => {
                if !self.game_is_over() && self.game().has_begun() {
                    console.say(turn::ABANDONED)?;
                }
                self.discard();
                self.next_game(console)
            }
            Key::Menu => self.menu(console),
            Key::Practice => {
                console.say(words::FROM_A_GAME)?;
                let subject = Subject::Tactics(self.settings.rules);
                practice::run(console, &self.folder, &self.settings, subject, None)?;
                self.current.board_is_due = true;
                console.say(words::BACK_TO_THE_GAME)
            }
            Key::Stats => match stats::show(console, &self.folder) {
                Err(Stop::File(error)) => console.warn([error]),
                other => other,
            },
            Key::Skip => console.say(keys::NOT_IN_A_GAME),
            Key::Help => console.say(&keys::in_a_game(
                self.game(),
                self.game_set_aside().is_some(),
            )),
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
        console.say(&turn::undone(&moves))?;
        if was_over {
            self.current.counts = false;
            console.say(turn::REOPENED)?;
        }
        Ok(())
    }

    /// Another opponent or other rules begin a new game and a new score.
    fn menu(&mut self, console: &mut Console) -> Result<(), Stop> {
        let before = (self.settings.opponent, self.settings.rules);
        let Background {
            picture, colour, ..
        } = self.settings.background.clone();
        self.make_sure_it_is_kept(console)?;
        menus::run(console, &self.folder, &mut self.settings)?;
        self.has_chosen_background = true;
        if self.settings.background.picture != picture || self.settings.background.colour != colour
        {
            self.scenery = backgrounds::scenery(console, &self.settings.background)?;
        }
        self.current.board_is_due = true;
        if before == (self.settings.opponent, self.settings.rules) {
            return Ok(());
        }
        if self.is_waiting_on_disk() {
            console.say(&saved::words::kept())?;
        } else if self.game().has_begun() && !self.game_is_over() {
            console.say(turn::LEFT)?;
        }
        self.score = Score::default();
        self.advice.forget_draws();
        self.rules_are_due = true;
        self.first_game(console)
    }
}
