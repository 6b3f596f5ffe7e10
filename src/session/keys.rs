//! Carries out a key that is typed in a game.

use super::{Session, menus};
use crate::board::help::{Question, rules_and_glossary, show_keys};
use crate::board::{self, turn};
use crate::coach;
use crate::console::{Console, Stop};
use crate::game::{Game, Level, Opponent};
use crate::keys::Key;
use crate::practice;
use crate::practice::place::Place;
use crate::practice::step::Step;
use crate::practice::subject::Subject;
use crate::practice::ultimate::remedy;
use crate::rules::{Mark, Rules};
use crate::stats;

impl Session {
    /// Any key works at any time, except that a finished game has no hint.
    pub fn press(&mut self, console: &mut Console, key: Key) -> Result<(), Stop> {
        match key {
            Key::Hint => {
                self.games.assist(console);
                coach::hint(console, &mut self.judge, self.games.at_hand());
            }
            Key::Undo => self.undo(console),
            Key::Try => self.retry_mistake(console),
            Key::TryMove(number) => self.retry_move(console, number),
            Key::Resume => self.resume(console),
            Key::Review => self.review(console),
            Key::Board => self.board(console),
            Key::OneBoard(number) => board::show_one(console, self.game(), number),
            Key::New => self.next_game(console),
            Key::Menu => self.open_the_menus(console)?,
            Key::Level(Some(level)) => self.choose_level(console, level),
            Key::Level(None) => list_the_levels(console),
            Key::Practice => self.practise(console, None)?,
            Key::PracticeStep(number) => match number.and_then(Step::new) {
                Some(step) => self.practise(console, Some(step))?,
                None => console.say("After practice, type a step from 1 to 5."),
            },
            Key::Stats => self.stats(console),
            Key::Skip => console.say("That key is for practice. Type 1-9, or ? for help."),
            Key::Help => self.help(console),
            Key::Quit => return Err(Stop::Quit),
        }
        if self.game_is_over() {
            console.say_all(self.not_scored());
            self.offer_to_resume(console);
        }
        Ok(())
    }

    fn place(&self) -> Place {
        Place::Game(self.game().rules())
    }

    fn help(&self, console: &mut Console) {
        let mut keys = Key::IN_A_GAME.to_vec();
        console.keep_in_sight();
        if self.game_is_over() {
            keys.retain(|&key| key != Key::Hint);
            show_keys(console, Question::PlayAgain, &keys);
        } else {
            show_keys(console, Question::Move, &keys);
        }
        let rules = self.game().rules();
        console.say_all(rules_and_glossary(rules, console.look().is_plain()));
    }

    fn board(&self, console: &mut Console) {
        match self.game() {
            Game::Ultimate(game) if console.look().is_plain() => {
                board::ultimate::show_all(console, game);
            }
            game => self.setup.backdrop.draw_behind(console, game),
        }
        board::tell_the_last_move(console, self.game());
    }

    /// Takes back the board that was picked, or else the last move of a person.
    fn undo(&mut self, console: &mut Console) {
        if let Some(game) = self.game().without_the_choice() {
            self.update_for_a_person(console, game);
            return;
        }
        let mut game = self.game().clone();
        let person = match self.opponent() {
            Opponent::Computer(_) | Opponent::Ladder(_) => Mark::X,
            Opponent::Human => game.position().turn().other(),
        };
        let moves = game.take_back(person);
        if !moves.is_empty() {
            self.games.assist(console);
        }
        self.update_for_a_person(console, game);
        console.say(&turn::undone(&moves));
    }

    fn review(&mut self, console: &mut Console) {
        if self.game().has_begun() {
            self.games.assist(console);
        }
        let opponent = self.opponent();
        let (game, place) = (self.games.at_hand(), self.place());
        coach::review(console, &mut self.judge, game, opponent);
        remedy::suggest(console, &mut self.judge, game, opponent, place);
        let is_in_mid_game = self.game().has_begun() && !self.game_is_over();
        if is_in_mid_game && self.game().rules() == Rules::Ultimate {
            // The review may end with an earlier board.
            console.say("Type b to see the game as it stands.");
        }
        self.offer_a_retry(console);
    }

    fn stats(&self, console: &mut Console) {
        console.keep_in_sight();
        if let Err(error) = stats::show(console, &self.setup.folder, self.place()) {
            console.warn([error]);
        }
        if !self.game_is_over() {
            board::show_again(console, self.game());
        }
    }

    fn practise(&mut self, console: &mut Console, start: Option<Step>) -> Result<(), Stop> {
        let subject = Subject::Tactics(self.game().rules());
        let request = self.setup.settings.practice(subject, start, self.place());
        let _left_early = practice::run(console, &self.setup.folder, request)?;
        self.board_is_due = true;
        console.say("Back to your game.");
        Ok(())
    }
}

fn list_the_levels(console: &mut Console) {
    let last = Level::ALL.len();
    console.say(&format!("Type level and a number from 1 to {last}:"));
    for level in Level::ALL {
        console.say(&format!("  {}", menus::level_label(level)));
    }
}
