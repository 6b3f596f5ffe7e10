//! What each key does in a session.

use super::games::kept;
use super::{Session, menus};
use crate::board::turn;
use crate::coach::screens;
use crate::console::{Console, Stop};
use crate::game::Opponent;
use crate::keys::Key;
use crate::practice::subject::Subject;
use crate::rules::Mark;
use crate::{keys, practice, stats};

pub const NOT_SCORED: &str = "This is practice: not scored or saved.";

impl Session {
    /// Any key works at any time, except that a finished game has no hint.
    pub fn press(&mut self, console: &mut Console, key: Key) -> Result<(), Stop> {
        match key {
            Key::Hint => {
                self.games.assist(console);
                screens::hint(console, self.game());
            }
            Key::Undo => self.undo(console),
            Key::Try => self.retry_mistake(console),
            Key::TryMove(number) => self.retry_move(console, number),
            Key::Resume => self.leave_retry(console),
            Key::Review => self.review(console),
            Key::Board => screens::whole_board(console, self.game(), &self.scenery),
            Key::OneBoard(board) => screens::one_board(console, self.game(), board),
            Key::New => {
                if self.is_under_way() {
                    console.say("New game. The last one does not count.");
                }
                self.games.abandon();
                self.next_game(console);
            }
            Key::Menu => self.menu(console)?,
            Key::Practice => self.practise(console)?,
            Key::Stats => {
                let failure = stats::show(console, &self.folder).err();
                console.warn(failure);
            }
            Key::Skip => console.say(keys::NOT_IN_A_GAME),
            Key::Help => console.say(&keys::in_a_game(self.game(), self.games.can_resume())),
            Key::Quit => return Err(Stop::Quit),
        }
        Ok(())
    }

    fn is_under_way(&self) -> bool {
        self.game().has_begun() && !self.game_is_over()
    }

    fn undo(&mut self, console: &mut Console) {
        let mut game = self.game().clone();
        if game.take_back_choice() {
            return self.go_on(console, game);
        }
        let was_over = self.game_is_over();
        let moves = game.take_back(match self.opponent() {
            Opponent::Computer(_) | Opponent::Ladder(_) => Mark::X,
            Opponent::Human => game.position().turn().other(),
        });
        if !moves.is_empty() {
            self.games.assist(console);
        }
        self.go_on(console, game);
        console.say(&turn::undone(&moves));
        console.say_all(was_over.then_some(NOT_SCORED));
    }

    fn review(&mut self, console: &mut Console) {
        if self.game().has_begun() {
            self.games.assist(console);
        }
        screens::review(console, self.game(), self.opponent());
        self.offer_a_retry(console);
    }

    fn practise(&mut self, console: &mut Console) -> Result<(), Stop> {
        console.say("To go back to your game, type q.");
        let request = self
            .settings
            .practice(Subject::Tactics(self.settings.rules), None);
        let _left_early = practice::run(console, &self.folder, request)?;
        self.board_is_due = true;
        console.say("Back to your game.");
        Ok(())
    }

    /// Another opponent or other rules begin a new game and a new score.
    fn menu(&mut self, console: &mut Console) -> Result<(), Stop> {
        let before = self.settings.clone();
        menus::run(console, &self.folder, &mut self.settings)?;
        if self.settings.background_address() != before.background_address() {
            self.set_the_scene(console);
        }
        self.board_is_due = true;
        if (before.opponent, before.rules) == (self.settings.opponent, self.settings.rules) {
            self.games
                .set_background(console, self.settings.background_address());
            return Ok(());
        }
        if self.games.leave(console) {
            console.say(&kept());
        } else if self.is_under_way() {
            console.say("You left a game unfinished. It does not count.");
        }
        self.tally.reset_score();
        self.rules_are_due = true;
        self.first_game(console);
        Ok(())
    }
}
