//! Keeps the disk in step with the real game, and says what becomes of a game that is left.

use std::time::{Duration, SystemTime};

use super::round::Round;
use crate::console::Console;
use crate::console::phrases::command;
use crate::files::disk::{self, Folder};
use crate::rules::Rules;
use crate::saved::game_file::GameFile;
use crate::saved::game_state::{Finished, GameState};
use crate::saved::saver::Saver;
use crate::saved::waiting::{self, Waiting};

pub struct Keeper {
    folder: Folder,
    /// `None` under `--no-history`, when nothing on disk may change.
    saver: Option<Saver>,
    /// Dropping the file unlocks it, and leaves the real game waiting on disk.
    file: Option<GameFile>,
    kept: Kept,
    has_warned: bool,
    round: Round,
    /// The real game's file bears no time before this one, once that has been worked out.
    not_before: Option<SystemTime>,
}

/// What `tictactoe resume` would find of the real game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Nothing,
    /// The disk has the game as it was earlier, since a write has failed or is not allowed.
    Earlier,
    /// The disk has the game as it stands.
    AsItIs,
}

/// Why the real game is left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    /// The player typed `new` or `y`, which abandons it.
    NewGame,
    /// The player typed `new` or `y` in a retry, which abandons only the retry.
    NewGameFromARetry,
    /// The player chose another kind of game.
    OtherKind,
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
            file: None,
            kept: Kept::Nothing,
            has_warned: false,
            round: Round::default(),
            not_before: None,
        }
    }

    pub fn kept(&self) -> Kept {
        self.kept
    }

    fn may_write(&self) -> bool {
        self.saver.is_some()
    }

    pub fn file_name(&self) -> Option<String> {
        self.file.as_ref().map(|file| file.name().to_owned())
    }

    /// Turns to another game, which brings its `file` if it is resumed.
    pub fn take_over(&mut self, file: Option<GameFile>) {
        self.kept = if file.is_none() {
            Kept::Nothing
        } else if self.may_write() {
            Kept::AsItIs
        } else {
            Kept::Earlier
        };
        self.file = file;
        self.not_before = None;
    }

    /// Whether `resume` may open it: it is not the real game, and it has not ended.
    pub fn is_on_offer(&self, waiting: &Waiting) -> bool {
        let name = waiting.file.name();
        let is_the_real_game = self.file.as_ref().is_some_and(|own| own.name() == name);
        let has_ended = waiting.game.record.game.ending().is_some() || self.round.has_ended(name);
        !is_the_real_game && !has_ended
    }

    /// The `games` on offer, in the order in which `resume` goes round them.
    pub fn in_turn(&self, mut games: Vec<Waiting>) -> Vec<Waiting> {
        games.retain(|game| self.is_on_offer(game));
        self.round.sort(&mut games);
        games
    }

    /// The other games that wait.
    pub fn others(&self) -> Vec<Waiting> {
        let (games, _unreadable) = waiting::unfinished(&self.folder);
        self.in_turn(games)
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
        self.round.end(self.file_name());
        if real.is_reopened {
            // Its first result is in the history, and stands.
            self.remove_file(console);
        } else if let Some(saver) = &mut self.saver {
            saver.save(finished, self.file.take());
            self.kept = Kept::Nothing;
        }
    }

    /// Says what is new about saving finished games, if anything is.
    pub fn tell_of_saving(&mut self, console: &mut Console) {
        if let Some(saver) = &mut self.saver {
            saver.tell(console);
        }
    }

    /// Gives finished games that could not be saved a last try.
    pub fn finish_saving(&mut self, console: &mut Console) {
        if let Some(saver) = &mut self.saver {
            saver.close(console);
        }
    }

    /// Writes the real game to disk, if it is unfinished. Only the first failure gets a warning.
    pub fn keep(&mut self, console: &mut Console, real: &mut GameState) {
        if !self.may_write() || real.record.game.ending().is_some() {
            return;
        }
        // A game that has a file is kept whatever it is, as a person may have typed that file.
        if self.file.is_none() && !is_worth_keeping(real) {
            return;
        }
        real.record.played_at = Some(self.time_to_bear());
        let file = GameFile::get_or_create(&mut self.file, &self.folder);
        match file.and_then(|file| file.rewrite(real)) {
            Ok(()) => self.kept = Kept::AsItIs,
            Err(error) => {
                self.fall_behind();
                if !self.has_warned {
                    self.has_warned = true;
                    let cause = format!("{error}.{}", error.cause.advice());
                    console.warn([format!("cannot keep this game for later in {cause}")]);
                }
            }
        }
    }

    /// Tries to write the real game again, if the disk does not have it as it stands.
    pub fn catch_up(&mut self, console: &mut Console, real: &mut GameState) {
        if self.kept != Kept::AsItIs {
            self.keep(console, real);
        }
    }

    pub fn remove_file(&mut self, console: &mut Console) {
        if !self.may_write() {
            return;
        }
        let Some(file) = self.file.take() else {
            return;
        };
        match file.remove() {
            Ok(()) => self.kept = Kept::Nothing,
            Err(error) => {
                console.warn([format!("cannot remove {error}. Its game still waits.")]);
                self.fall_behind();
            }
        }
    }

    /// A step that fails leaves the disk as it was, while the game has moved on.
    fn fall_behind(&mut self) {
        if self.kept == Kept::AsItIs {
            self.kept = Kept::Earlier;
        }
    }

    /// An abandoned game loses its file. One that `resume` leads away from goes to the back of the
    /// round. Any other becomes the game that `resume` finds first.
    pub fn leave(&mut self, console: &mut Console, real: &mut GameState, why: Leaving) {
        match why {
            Leaving::NewGame => {
                self.round.start_again_from(self.file_name());
                self.remove_file(console);
            }
            Leaving::Resume => {
                self.round.pass(self.file_name());
                self.catch_up(console, real);
            }
            Leaving::NewGameFromARetry | Leaving::OtherKind | Leaving::Quit => {
                self.round.start_again_from(self.file_name());
                self.catch_up(console, real);
                self.put_first_on_disk(console, real);
            }
        }
    }

    /// A later run opens the file with the latest time. So that is the present time, unless another
    /// file is ahead of the clock. The others are read for the game's first write only.
    fn time_to_bear(&mut self) -> SystemTime {
        let not_before = match self.not_before {
            Some(time) => time,
            None => self.just_after_the_others(),
        };
        self.not_before = Some(not_before);
        disk::now().max(not_before)
    }

    fn just_after_the_others(&self) -> SystemTime {
        let others = self.others();
        let times = others
            .iter()
            .filter_map(|other| other.game.record.played_at);
        // A file holds its time to the microsecond.
        times.max().map_or(SystemTime::UNIX_EPOCH, |latest| {
            latest + Duration::from_micros(1)
        })
    }

    /// Another file may be later by now, if the game was only looked at or another program has played.
    fn put_first_on_disk(&mut self, console: &mut Console, real: &mut GameState) {
        if self.kept != Kept::AsItIs {
            return;
        }
        let not_before = self.just_after_the_others();
        let is_first = real.record.played_at.is_some_and(|time| time >= not_before);
        if !is_first {
            self.not_before = Some(not_before);
            self.keep(console, real);
        }
    }

    /// The one place that says what becomes of an unfinished game that is left.
    pub fn tell_its_fate(&self, console: &mut Console, why: Leaving) {
        const WAITS: &str = "Your unfinished game waits";
        const WAITS_AS_IT_WAS: &str = "Your unfinished game waits, as it was last kept";
        const WAY_BACK: &str = "Type resume to go back to it.";

        let resume = command("resume", console.look());
        // Scripts count on this line, so it may not change, nor turn up anywhere new.
        let game_kept = format!("Game kept. To go on: {resume}");
        let fate = match self.kept {
            Kept::Nothing if why == Leaving::Quit => return,
            Kept::Nothing => "Your unfinished game is gone.".to_owned(),
            Kept::Earlier => match why {
                Leaving::Quit if self.others().is_empty() => format!("{WAITS_AS_IT_WAS}: {resume}"),
                // A file that was not written may not be the first that a later run finds.
                Leaving::Quit => format!("{WAITS_AS_IT_WAS}, among others: {resume}"),
                Leaving::Resume => format!("{WAITS_AS_IT_WAS}."),
                Leaving::NewGame | Leaving::NewGameFromARetry | Leaving::OtherKind => {
                    format!("{WAITS_AS_IT_WAS}. {WAY_BACK}")
                }
            },
            Kept::AsItIs => match why {
                Leaving::Quit => game_kept,
                Leaving::OtherKind => format!("{game_kept}\nHere, just type resume."),
                Leaving::Resume => format!("{WAITS}."),
                Leaving::NewGame | Leaving::NewGameFromARetry => format!("{WAITS}. {WAY_BACK}"),
            },
        };
        console.say(&fate);
    }
}

/// A small game is over too soon to be worth keeping, and so is one in which no person has moved.
fn is_worth_keeping(game: &GameState) -> bool {
    game.record.game.rules() == Rules::Ultimate && game.record.is_under_way()
}
