//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Flags, backgrounds, menus, saving, show};
use crate::coach::review::last_mistake;
use crate::console::{Console, Key};
use crate::draw::cup::cup;
use crate::draw::scene::Scenery;
use crate::error::Stop;
use crate::files::Folder;
use crate::files::history::Unsaved;
use crate::game::{Game, Level, Opponent, Record, Score, Settings};
use crate::rules::{Cell, Mark, Position};
use crate::valida_ganador::Ending;
use crate::words;

pub struct Session {
    settings: Settings,
    folder: Folder,
    /// Unlike `StdRng`, this generator gives the same numbers on every platform.
    rng: Xoshiro256PlusPlus,
    score: Score,
    beaten: BTreeSet<Level>,
    unsaved: Unsaved,
    scenery: Scenery,

    game: Game,
    /// The hints, undos and reviews used in this game.
    assists: u32,
    /// Whether this game has ended before, and was reopened.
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
        console.say(&console.look().palette.greeting(words::play::GREETING))?;
        if flags.menu {
            menus::run(console, &folder, &mut settings)?;
        }
        let scenery = backgrounds::scenery(console, &settings.background)?;
        console.say(&words::play::opening(&settings))?;
        Ok(Self::new(settings, folder, scenery))
    }

    fn new(settings: Settings, folder: Folder, scenery: Scenery) -> Self {
        Self {
            rng: settings
                .seed
                .map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64),
            game: settings.new_game(None),
            settings,
            folder,
            score: Score::default(),
            beaten: BTreeSet::new(),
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

    pub fn rng(&mut self) -> &mut impl Rng {
        &mut self.rng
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

    pub fn play(&mut self, cell: Cell) -> Result<(), Stop> {
        self.board_is_due = true;
        Ok(self.game.play(cell)?)
    }

    pub fn computer_plays(&mut self, console: &mut Console, cell: Cell) -> Result<(), Stop> {
        self.play(cell)?;
        console.say(&words::play::computer_move(cell))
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

    /// Any key works at any time, except that a finished game has no hint.
    pub fn press(&mut self, console: &mut Console, key: Key) -> Result<(), Stop> {
        match key {
            Key::Hint => {
                self.assists += 1;
                show::hint(console, &self.game)
            }
            Key::Undo => self.undo(console),
            Key::Review => {
                self.assists += u32::from(!self.game.moves().is_empty());
                show::review(console, &self.game, self.settings.opponent())
            }
            Key::Board => show::board(console, &self.game, &self.scenery),
            Key::New => {
                if !self.game_is_over() && !self.game.moves().is_empty() {
                    console.say(words::play::ABANDONED)?;
                }
                self.next_game();
                Ok(())
            }
            Key::Menu => self.menu(console),
            Key::Help => console.say(&words::help::help(&self.game)),
            Key::Quit => Err(Stop::Quit),
        }
    }

    fn undo(&mut self, console: &mut Console) -> Result<(), Stop> {
        let was_over = self.game_is_over();
        let moves = self.game.take_back(match self.settings.opponent() {
            Opponent::Computer(_) => Mark::X,
            Opponent::Human => self.position().turn().other(),
        });
        self.assists += u32::from(!moves.is_empty());
        self.board_is_due = true;
        console.say(&words::play::undone(&moves))?;
        if was_over {
            self.practice = true;
            console.say(words::play::REOPENED)?;
        }
        Ok(())
    }

    /// Another opponent or other rules begin a new game and a new score.
    fn menu(&mut self, console: &mut Console) -> Result<(), Stop> {
        let before = (self.settings.opponent(), self.settings.rules);
        let background = self.settings.background.clone();
        menus::run(console, &self.folder, &mut self.settings)?;
        if self.settings.background != background {
            self.scenery = backgrounds::scenery(console, &self.settings.background)?;
        }
        self.board_is_due = true;
        if before == (self.settings.opponent(), self.settings.rules) {
            return Ok(());
        }
        self.score = Score::default();
        self.begin(self.settings.new_game(None));
        console.say(&words::play::opening(&self.settings))
    }

    /// Saves the game before anything of its end is shown, so that a result seen is a result kept.
    pub fn finish(&mut self, console: &mut Console, ending: Ending) -> Result<(), Stop> {
        let (winner, opponent) = (ending.winner(), self.settings.opponent());
        if !self.practice {
            self.score.add(winner);
            self.save(console)?;
        }

        self.show_turn(console)?;
        if let Some(winner) = winner
            && (winner == Mark::X || opponent == Opponent::Human)
            && !console.look().is_plain()
        {
            console.draw(&cup(winner, console.look()))?;
        }
        console.say_all(words::ending::cause(&self.game, ending))?;
        console.say(&words::ending::result(ending, opponent))?;
        console.say_all(self.advice(winner))?;
        console.say(&words::ending::score(self.score, opponent))
    }

    fn save(&mut self, console: &mut Console) -> Result<(), Stop> {
        if !self.settings.keep_history {
            return Ok(());
        }
        let record = Record {
            game: self.game.clone(),
            opponent: self.settings.opponent(),
            assists: self.assists,
        };
        saving::save(console, &self.folder, &mut self.unsaved, &record)
    }

    /// Must be called however the run ends, as games may still be waiting to be saved.
    pub fn close(mut self, console: &mut Console) -> Result<(), Stop> {
        saving::last_try(console, &self.folder, &mut self.unsaved)
    }

    /// What to do next, after a game against the computer.
    fn advice(&mut self, winner: Option<Mark>) -> Option<String> {
        let Opponent::Computer(level) = self.settings.opponent() else {
            return None;
        };
        match winner? {
            Mark::O => Some(words::review::after_loss(last_mistake(&self.game, Mark::X))),
            Mark::X if !self.practice && self.beaten.insert(level) => {
                Level::new(level.number() + 1).map(words::ending::next_level)
            }
            Mark::X => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use clap::Parser;

    use super::*;
    use crate::game::testing::game;
    use crate::rules::Rules;

    #[test]
    fn a_game_is_saved_before_anything_of_its_end_is_shown() {
        let home = tempfile::tempdir().unwrap();
        let settings = Flags::parse_from(["tictactoe", "--two-players"]).settings();
        let mut session = Session::new(
            settings,
            Folder(Some(home.path().to_owned())),
            Scenery::default(),
        );
        session.game = game(Rules::Classic, "14253");

        // This screen has no room, so the very first word stops the session.
        let mut console = Console::between(io::empty(), io::Cursor::new([]));
        let outcome = session.finish(&mut console, session.game.ending().unwrap());
        assert!(matches!(outcome, Err(Stop::CannotWrite(_))));
        let saved = fs::read_to_string(home.path().join("history.csv")).unwrap();
        assert!(saved.ends_with(",classic,human,X,1 4 2 5 3,X,0\n"));
    }
}
