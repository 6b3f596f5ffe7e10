//! Keeps the disk in step with the real game, and says what becomes of a game that is left.

use crate::console::Console;
use crate::console::phrases::command;
use crate::files::disk::{self, Folder};
use crate::rules::Rules;
use crate::saved::game_file::GameFile;
use crate::saved::game_state::{Finished, GameState};
use crate::saved::saver::Saver;
use crate::saved::waiting::{self, Waiting};

#[derive(Default)]
pub struct Keeper {
    folder: Folder,
    /// `None` under `--no-history`.
    pub saver: Option<Saver>,
    /// Dropping the file unlocks it, and leaves the real game waiting on disk.
    file: Option<GameFile>,
    pub kept: Kept,
    has_failed_to_keep: bool,
    /// The names of the games that `resume` has just led away from, the earliest first.
    passed: Vec<String>,
    /// The name of the game that was last left in another way. Its file may not say so.
    left_last: Option<String>,
    /// The names of the games that have ended in this run. Their files may not say so either.
    ended: Vec<String>,
}

/// What `tictactoe resume` would find of the real game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kept {
    #[default]
    Nothing,
    /// The disk has the game as it was earlier, since a write has failed or is not allowed.
    Earlier,
    /// The disk has the game as it stands.
    AsItIs,
}

/// Why the games are left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    /// The player typed `new` or `y`. Outside a retry, that abandons the real game.
    NextGame,
    /// The player chose another opponent or other rules.
    OtherSettings,
    /// The player typed `resume`, for a game that waits.
    Resume,
    /// The program is ending.
    Quit,
}

impl Keeper {
    /// Begins by saving what earlier runs have left, if it is to `keep_history`.
    pub fn new(console: &mut Console, folder: &Folder, keep_history: bool) -> Self {
        let mut saver = keep_history.then(|| Saver::new(folder));
        if let Some(saver) = &mut saver {
            saver.catch_up(console);
        }
        Self {
            folder: folder.clone(),
            saver,
            ..Self::default()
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

    fn name(&self) -> Option<String> {
        self.file.as_ref().map(|file| file.name().to_owned())
    }

    /// Whether it is neither the real game nor one that has ended.
    pub fn is_on_offer(&self, Waiting { game, file }: &Waiting) -> bool {
        let mut own = self.ended.iter().cloned().chain(self.name());
        game.record.game.ending().is_none() && !own.any(|name| name == file.name())
    }

    /// The `games` on offer, in the order in which `resume` goes round them.
    pub fn in_turn(&self, mut games: Vec<Waiting>) -> Vec<Waiting> {
        games.retain(|game| self.is_on_offer(game));
        games.sort_by_key(|Waiting { file, .. }| {
            let passed = self.passed.iter().rposition(|name| name == file.name());
            (passed, self.left_last.as_deref() != Some(file.name()))
        });
        games
    }

    /// The other games that wait.
    pub fn others(&self) -> Vec<Waiting> {
        self.in_turn(waiting::unfinished(&self.folder).0)
    }

    /// The games that other programs have open.
    pub fn open_elsewhere(&self) -> Vec<Waiting> {
        self.in_turn(waiting::being_played(&self.folder))
    }

    /// Brings the disk up to date with a move. Saves the game if that has ended it.
    pub fn store(&mut self, console: &mut Console, real: &mut GameState) {
        let Some(finished) = Finished::new(real.clone()) else {
            self.keep(console, real);
            return;
        };
        self.ended.extend(self.name());
        if !real.is_reopened
            && let Some(saver) = &mut self.saver
        {
            saver.save(finished, self.file.take());
            self.kept = Kept::Nothing;
        }
        self.remove_file(console);
    }

    /// Writes the real game to disk, if it is unfinished. Only the first failure gets a warning.
    pub fn keep(&mut self, console: &mut Console, real: &mut GameState) {
        if self.saver.is_none() || real.record.game.ending().is_some() {
            return;
        }
        // A small game is over too soon to be worth keeping, and so is one in which no person has moved.
        if real.record.game.rules() != Rules::Ultimate || !real.record.is_under_way() {
            self.remove_file(console);
            return;
        }
        real.record.played_at = Some(disk::now());
        let file = GameFile::get_or_create(&mut self.file, &self.folder);
        let Err(error) = file.and_then(|file| file.rewrite(real)) else {
            self.kept = Kept::AsItIs;
            return;
        };
        self.note_a_failure();
        if !self.has_failed_to_keep {
            self.has_failed_to_keep = true;
            let cause = format!("{error}.{}", error.cause.advice());
            console.warn([format!("cannot keep this game for later in {cause}")]);
        }
    }

    pub fn remove_file(&mut self, console: &mut Console) {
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

    /// Unless `resume` is leading on, the game that is left becomes the one that `resume` finds first.
    pub fn note_the_order(&mut self, why: Leaving) {
        if why == Leaving::Resume {
            self.passed.extend(self.name());
        } else {
            self.passed.clear();
            self.left_last = self.name().or(self.left_last.take());
        }
    }

    pub fn put_first_on_disk(&mut self, console: &mut Console, real: &mut GameState) {
        let is_later = |other: &Waiting| other.game.record.played_at >= real.record.played_at;
        if self.saver.is_some() && self.others().iter().any(is_later) {
            self.keep(console, real);
        }
    }

    /// Tries a failed write again, and returns whether the disk has the game as it stands.
    pub fn make_sure(&mut self, console: &mut Console, real: &mut GameState) -> bool {
        if self.kept != Kept::AsItIs {
            self.keep(console, real);
        }
        self.kept == Kept::AsItIs
    }

    /// The one place that says what becomes of an unfinished game that is left.
    pub fn tell_its_fate(&self, console: &mut Console, why: Leaving) {
        let resume = command("resume", console.look());
        let way = match why {
            // A file that was not written may not be the first that a later run finds.
            Leaving::Quit if self.kept == Kept::Earlier && !self.others().is_empty() => {
                format!(", among others: {resume}")
            }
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
