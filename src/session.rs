//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

use std::collections::BTreeSet;

use crate::board::Mark;
use crate::files::history::{self, Record};
use crate::files::table::Saved;
use crate::game::Game;
use crate::jugada_compu::Level;
use crate::score::Score;
use crate::settings::{Opponent, Settings};
use crate::terminal::console::Console;
use crate::terminal::keys::Key;
use crate::terminal::stop::Stop;
use crate::terminal::{advice, finale, menu, screen};
use crate::valida_ganador::Ending;

pub struct Session<'a> {
    pub console: &'a mut Console,
    pub game: Game,
    /// The hints, undos and reviews used in this game.
    assists: u32,
    /// Whether this game has ended before, and was reopened by an undo.
    practice: bool,
    settings: Settings,
    score: Score,
    beaten: BTreeSet<Level>,
    saving_has_failed: bool,
}

impl<'a> Session<'a> {
    pub fn start(console: &'a mut Console, settings: Settings) -> Result<Self, Stop> {
        screen::opening(console, &settings)?;
        Ok(Self {
            console,
            game: settings.new_game(None),
            assists: 0,
            practice: false,
            settings,
            score: Score::default(),
            beaten: BTreeSet::new(),
            saving_has_failed: false,
        })
    }

    pub fn next_game(&mut self) {
        self.begin(self.settings.new_game(Some(&self.game)));
    }

    fn begin(&mut self, game: Game) {
        self.game = game;
        self.assists = 0;
        self.practice = false;
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match (self.settings.opponent(), self.game.position().turn()) {
            (Opponent::Computer(level), Mark::O) => Some(level),
            _ => None,
        }
    }

    pub fn show_board(&mut self) -> Result<(), Stop> {
        screen::board(self.console, &self.game, &self.settings.background)
    }

    /// Any key works at any time, except that a finished game has no hint.
    pub fn press(&mut self, key: Key) -> Result<(), Stop> {
        self.assists += u32::from(matches!(key, Key::Hint | Key::Review));
        match key {
            Key::Hint => advice::hint(self.console, &self.game),
            Key::Undo => self.undo(),
            Key::Review => advice::review(self.console, &self.game, self.settings.opponent()),
            Key::Menu => self.menu(),
            Key::Help => screen::help(self.console, &self.game),
            Key::Quit => Err(Stop::Quit),
        }
    }

    fn undo(&mut self) -> Result<(), Stop> {
        let was_over = self.game.ending().is_some();
        let moves = self.game.take_back(match self.settings.opponent() {
            Opponent::Computer(_) => Mark::X,
            Opponent::Human => self.game.position().turn().other(),
        });
        self.assists += u32::from(!moves.is_empty());
        screen::undone(self.console, &moves)?;
        if was_over {
            self.practice = true;
            screen::practice(self.console)?;
        }
        Ok(())
    }

    /// Another opponent or other rules begin a new game and a new score.
    fn menu(&mut self) -> Result<(), Stop> {
        let before = (self.settings.opponent(), self.settings.rules);
        menu::run(self.console, &mut self.settings)?;
        if before == (self.settings.opponent(), self.settings.rules) {
            return Ok(());
        }
        self.score = Score::default();
        self.begin(self.settings.new_game(None));
        screen::opening(self.console, &self.settings)
    }

    /// Saves the game before anything of its end is shown, so that a result seen is a result kept.
    pub fn finish(&mut self, ending: Ending) -> Result<(), Stop> {
        let (winner, opponent) = (ending.winner(), self.settings.opponent());
        if !self.practice {
            self.score.add(winner);
            self.save()?;
        }

        self.show_board()?;
        finale::banner(self.console, ending, opponent)?;
        finale::why_it_ended(self.console, &self.game, ending)?;
        finale::result(self.console, ending, opponent)?;
        match (opponent, winner) {
            (Opponent::Computer(_), Some(Mark::O)) => advice::after_loss(self.console, &self.game)?,
            (Opponent::Computer(level), Some(Mark::X)) => self.offer_next_level(level)?,
            _ => {}
        }
        finale::score(self.console, self.score, opponent)
    }

    fn save(&mut self) -> Result<(), Stop> {
        if !self.settings.keep_history {
            return Ok(());
        }
        let saved = history::save(&Record {
            game: self.game.clone(),
            opponent: self.settings.opponent(),
            assists: self.assists,
        });
        match saved {
            Ok(Saved::InNewFile(path)) => finale::history_created(self.console, &path),
            Err(error) if !self.saving_has_failed => {
                self.saving_has_failed = true;
                finale::not_saved(self.console, &error)
            }
            Ok(Saved::AtTheEnd) | Err(_) => Ok(()),
        }
    }

    fn offer_next_level(&mut self, beaten: Level) -> Result<(), Stop> {
        let first_win = !self.practice && self.beaten.insert(beaten);
        match Level::new(beaten.number() + 1) {
            Some(next) if first_win => finale::next_level(self.console, next),
            _ => Ok(()),
        }
    }
}
