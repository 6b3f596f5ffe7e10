//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

mod advice;
mod current;
mod finish;
mod keep;
mod keys;
mod start;

use std::mem;

use self::advice::Advice;
use self::current::CurrentGame;
use super::saving::Saver;
use super::screens;
use crate::console::Console;
use crate::draw::scene::Scenery;
use crate::engine::monte_carlo::Proof;
use crate::error::Stop;
use crate::files::{Folder, waiting};
use crate::game::{Entry, Game, Level, Opponent, Score};
use crate::jugada_compu::Computer;
use crate::rules::{Mark, Move, Rules};
use crate::settings::Settings;
use crate::{random, words};

pub struct Session {
    settings: Settings,
    folder: Folder,
    scenery: Scenery,
    computer: Computer,
    /// Apart from the computer's, so that a hint never changes its play.
    hinted_proof: Proof,
    current: CurrentGame,
    /// Whether the rules in force have yet to be told.
    rules_are_due: bool,
    score: Score,
    advice: Advice,
    saver: Saver,
    has_failed_to_keep: bool,
}

impl Session {
    fn new(settings: Settings, folder: Folder, scenery: Scenery, saver: Saver) -> Self {
        Self {
            computer: Computer::new(random::generator(settings.seed)),
            hinted_proof: Proof::default(),
            current: CurrentGame::new(settings.new_game(None)),
            settings,
            folder,
            scenery,
            rules_are_due: true,
            score: Score::default(),
            advice: Advice::default(),
            saver,
            has_failed_to_keep: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn game_is_over(&self) -> bool {
        self.game().ending().is_some()
    }

    pub fn computer(&mut self) -> &mut Computer {
        &mut self.computer
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match (self.settings.opponent(), self.game().position().turn()) {
            (Opponent::Computer(level), Mark::O) => Some(level),
            _ => None,
        }
    }

    /// Shows the board, unless it is on the screen already.
    pub fn show_turn(&mut self, console: &mut Console) -> Result<(), Stop> {
        if self.current.board_is_due {
            self.current.board_is_due = false;
            screens::board(console, self.game(), &self.scenery)?;
        }
        if mem::take(&mut self.rules_are_due) {
            console.say_all(
                self.a_game_is_waiting(console)
                    .then(words::saving::one_is_waiting),
            )?;
            console.say_all(words::play::rules_in_brief(self.settings.rules))?;
        }
        Ok(())
    }

    /// Only a person at a terminal, who is starting ultimate, needs to hear of it.
    fn a_game_is_waiting(&self, console: &Console) -> bool {
        let is_of_interest = self.settings.rules == Rules::Ultimate && console.is_on_screen();
        is_of_interest && !waiting::unfinished(&self.folder).0.is_empty()
    }

    pub fn person_plays(&mut self, console: &mut Console, entry: Entry) -> Result<(), Stop> {
        let played = self.enter(console, entry)?;
        console.say_all(played.and_then(words::play::consequence))
    }

    pub fn computer_plays(&mut self, console: &mut Console, entry: Entry) -> Result<(), Stop> {
        let played = self.enter(console, entry)?;
        console.say_all(played.map(words::play::computer_move))
    }

    fn enter(&mut self, console: &mut Console, entry: Entry) -> Result<Option<Move>, Stop> {
        let played = self.current.game.enter(entry)?;
        self.current.board_is_due = true;
        self.keep(console)?;
        Ok(played)
    }

    pub fn next_game(&mut self) {
        self.begin(self.settings.new_game(Some(self.game())));
    }

    fn begin(&mut self, game: Game) {
        self.current = CurrentGame::new(game);
    }
}
