//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

mod finish;
mod keys;

use std::collections::BTreeSet;

use super::{Flags, backgrounds, menus, show};
use crate::console::Console;
use crate::draw::palette::Ink;
use crate::draw::scene::Scenery;
use crate::engine::monte_carlo::Proof;
use crate::error::Stop;
use crate::files::Folder;
use crate::files::history::Unsaved;
use crate::game::{Game, Level, Opponent, Score};
use crate::jugada_compu::Computer;
use crate::rules::{Mark, Move, Position};
use crate::settings::Settings;
use crate::{random, words};

pub struct Session {
    settings: Settings,
    folder: Folder,
    computer: Computer,
    /// Apart from the computer's, so that a hint never changes its play.
    hinted_proof: Proof,
    score: Score,
    beaten: BTreeSet<Level>,
    draws_in_a_row: usize,
    has_suggested_more: bool,
    unsaved: Unsaved,
    scenery: Scenery,

    game: Game,
    /// The hints, undos and reviews used in this game.
    assists: u32,
    /// Whether this game was reopened, or wound back to a mistake. It then does not count.
    practice: bool,
    /// Whether the board may have changed since it was last shown.
    board_is_due: bool,
}

impl Session {
    pub fn start(console: &mut Console, flags: &Flags) -> Result<Self, Stop> {
        let (mut settings, folder) = (flags.settings(), Folder::find());
        if let Some(wanted) = &flags.background {
            settings.background = backgrounds::find(console, &folder, wanted)?;
        }
        console.say(
            &console
                .look()
                .palette
                .paint(words::play::GREETING, Ink::Greeting),
        )?;
        if flags.menu {
            menus::run(console, &folder, &mut settings)?;
        }
        let scenery = backgrounds::scenery(console, &settings.background)?;
        console.say(&words::play::opening(&settings))?;
        Ok(Self::new(settings, folder, scenery))
    }

    fn new(settings: Settings, folder: Folder, scenery: Scenery) -> Self {
        Self {
            computer: Computer::new(random::generator(settings.seed)),
            hinted_proof: Proof::default(),
            game: settings.new_game(None),
            settings,
            folder,
            score: Score::default(),
            beaten: BTreeSet::new(),
            draws_in_a_row: 0,
            has_suggested_more: false,
            unsaved: Unsaved::default(),
            scenery,
            assists: 0,
            practice: false,
            board_is_due: true,
        }
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn game_is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub fn computer(&mut self) -> &mut Computer {
        &mut self.computer
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match (self.settings.opponent(), self.position().turn()) {
            (Opponent::Computer(level), Mark::O) => Some(level),
            _ => None,
        }
    }

    /// Shows the board, unless it is on the screen already.
    pub fn show_turn(&mut self, console: &mut Console) -> Result<(), Stop> {
        if self.board_is_due {
            self.board_is_due = false;
            show::board(console, &self.game, &self.scenery)?;
        }
        Ok(())
    }

    pub fn person_plays(&mut self, console: &mut Console, played: Move) -> Result<(), Stop> {
        console.say_all(words::play::consequence(self.position(), played))?;
        self.play(played)
    }

    pub fn computer_plays(&mut self, console: &mut Console, played: Move) -> Result<(), Stop> {
        console.say(&words::play::computer_move(self.position(), played))?;
        self.play(played)
    }

    fn play(&mut self, played: Move) -> Result<(), Stop> {
        self.board_is_due = true;
        Ok(self.game.play(played)?)
    }

    pub fn next_game(&mut self) {
        self.begin(self.settings.new_game(Some(&self.game)));
    }

    fn begin(&mut self, game: Game) {
        self.game = game;
        self.assists = 0;
        self.practice = false;
        self.board_is_due = true;
    }
}
