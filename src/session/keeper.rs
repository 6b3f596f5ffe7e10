//! Keeps the disk in step with the real game, and says what becomes of a game that is left.

use crate::console::Console;
use crate::console::phrases::command;
use crate::files::disk::{self, Folder};
use crate::game::Record;
use crate::rules::{Move, Rules};
use crate::saved::game_file::GameFile;
use crate::saved::game_state::{Finished, GameState};
use crate::saved::saver::Saver;
use crate::saved::waiting::{self, Waiting};

pub struct Keeper {
    /// `None` under `--no-history`.
    pub saver: Option<Saver>,
    /// Dropping the file unlocks it, and leaves the real game waiting on disk.
    file: Option<GameFile>,
    kept: Kept,
    has_failed_to_keep: bool,
    /// The names of the games that `resume` has just led away from, the earliest first.
    passed: Vec<String>,
}

/// What `tictactoe resume` would find of the real game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kept {
    /// The game is not on disk.
    Nothing,
    /// The disk has the game as it was earlier, since a write has failed or is not allowed.
    Earlier,
    /// The disk has the game as it stands.
    AsItIs,
}

/// Why the games are left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    /// The player typed `new`, which also takes the game at hand off the disk.
    Abandon,
    /// The player answered yes to "Play again?".
    NextGame,
    /// The player chose another opponent or other rules.
    OtherSettings,
    /// The player typed `resume`, for a game that waits.
    Resume,
    /// The program is ending.
    Quit,
}

impl Keeper {
    pub fn new(saver: Option<Saver>) -> Self {
        Self {
            saver,
            file: None,
            kept: Kept::Nothing,
            has_failed_to_keep: false,
            passed: Vec::new(),
        }
    }

    /// Turns to another game, which brings its `file` if it is resumed.
    pub fn take_over(&mut self, file: Option<GameFile>) {
        self.kept = match (&file, &self.saver) {
            (None, _) => Kept::Nothing,
            // Without a history, a game on disk is to stay as it is.
            (Some(_), None) => Kept::Earlier,
            (Some(_), Some(_)) => Kept::AsItIs,
        };
        self.file = file;
    }

    /// `games` without the real one, in the order in which `resume` goes round them: those that it has
    /// just passed come last.
    pub fn in_turn(&self, mut games: Vec<Waiting>) -> Vec<Waiting> {
        let own_name = self.file.as_ref().map(GameFile::name);
        games.retain(|game| Some(game.file.name()) != own_name);
        games.sort_by_key(|game| {
            self.passed
                .iter()
                .rposition(|name| name == game.file.name())
        });
        games
    }

    /// The other games that wait.
    pub fn others(&self, folder: &Folder) -> Vec<Waiting> {
        self.in_turn(waiting::unfinished(folder).0)
    }

    /// Brings the disk up to date with a move. Saves the game if that has ended it.
    pub fn store(&mut self, console: &mut Console, real: &mut GameState) {
        real.record.played_at = Some(disk::now());
        let Some(finished) = Finished::new(real.clone()) else {
            self.keep(console, real);
            return;
        };
        if !real.is_reopened
            && let Some(saver) = &mut self.saver
        {
            saver.save(finished, self.file.take());
            self.kept = Kept::Nothing;
            real.ladder_games = real.ladder_games.map(|games| games + 1);
        }
        self.remove_file(console);
    }

    /// Writes the real game to disk, if it is unfinished. Only the first failure gets a warning.
    pub fn keep(&mut self, console: &mut Console, real: &mut GameState) {
        let Record { game, opponent, .. } = &real.record;
        let Some(saver) = &self.saver else {
            return;
        };
        if game.ending().is_some() {
            return;
        }
        // A small game is over too soon to be worth keeping, and so is one in which no person has moved.
        let is_a_persons = |played: &Move| opponent.is_person(played.mover());
        if game.rules() != Rules::Ultimate || !game.moves().iter().any(is_a_persons) {
            self.remove_file(console);
            return;
        }
        real.record.played_at = Some(disk::now());
        let file = GameFile::get_or_create(&mut self.file, saver.folder());
        let Err(error) = file.and_then(|file| file.rewrite(real)) else {
            self.kept = Kept::AsItIs;
            return;
        };
        self.note_a_failure();
        if !self.has_failed_to_keep {
            self.has_failed_to_keep = true;
            let advice = error.cause.advice();
            console.warn([format!(
                "cannot keep this game for later in {error}.{advice}"
            )]);
        }
    }

    pub fn abandon(&mut self, console: &mut Console) {
        self.remove_file(console);
        self.passed.clear();
    }

    fn remove_file(&mut self, console: &mut Console) {
        let Some(file) = self.file.take_if(|_| self.saver.is_some()) else {
            return;
        };
        match file.remove() {
            Ok(()) => self.kept = Kept::Nothing,
            Err(error) => {
                console.warn([format!("cannot remove {error}. Its game still waits.")]);
                self.note_a_failure();
            }
        }
    }

    /// A step that fails leaves the disk as it was, while the game has moved on.
    fn note_a_failure(&mut self) {
        if self.kept == Kept::AsItIs {
            self.kept = Kept::Earlier;
        }
    }

    /// Tries a failed write again. Unless `resume` is leading on, it makes this the game that
    /// `resume` finds first.
    pub fn set_aside(&mut self, console: &mut Console, real: &mut GameState, why: Leaving) {
        let is_later = |other: &Waiting| other.game.record.played_at >= real.record.played_at;
        let is_behind = |saver: &Saver| self.others(saver.folder()).iter().any(is_later);
        let must_come_first = why != Leaving::Resume;
        if self.kept != Kept::AsItIs
            || (must_come_first && self.saver.as_ref().is_some_and(is_behind))
        {
            self.keep(console, real);
        }
        if must_come_first {
            self.passed.clear();
        } else if let Some(file) = &self.file {
            self.passed.push(file.name().to_owned());
        }
    }

    /// The one place that says what becomes of an unfinished game that is left.
    pub fn tell_its_fate(&self, console: &mut Console, why: Leaving) {
        let resume = command("resume", console.look());
        let way = match why {
            Leaving::Quit => format!(": {resume}"),
            Leaving::Resume => ".".to_owned(),
            _ => ". Type resume to go back to it.".to_owned(),
        };
        // Scripts count on this line, so it may not change, nor turn up anywhere new.
        let kept = format!("Game kept. To go on: {resume}");
        console.say(&match (self.kept, why) {
            (Kept::Nothing, Leaving::Quit) => return,
            (Kept::Nothing, _) => "Your unfinished game is gone.".to_owned(),
            (Kept::Earlier, _) => format!("Your unfinished game waits, as it was last kept{way}"),
            (Kept::AsItIs, Leaving::Quit) => kept,
            (Kept::AsItIs, Leaving::OtherSettings) => format!("{kept}\nHere, just type resume."),
            (Kept::AsItIs, _) => format!("Your unfinished game waits{way}"),
        });
    }
}
