//! The real game, its file, and a retry that may stand in front of it.
//!
//! Every change goes through a method here, and each leaves the disk right: an unfinished ultimate
//! game is kept, and a finished game is saved. Nothing in a retry can touch the real game.

use crate::console::Console;
use crate::console::phrases::command;
use crate::files::disk::{self, Folder};
use crate::game::{Game, Record};
use crate::rules::{Move, Rules};
use crate::saved::game_file::GameFile;
use crate::saved::game_state::{Finished, GameState};
use crate::saved::saver::Saver;
use crate::saved::waiting::{self, Waiting};

pub struct Games {
    real: GameState,
    /// Dropping the file unlocks it, and leaves the real game waiting on disk.
    file: Option<GameFile>,
    kept: Kept,
    retry: Option<Retry>,
    /// `None` under `--no-history`.
    saver: Option<Saver>,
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

/// A game that is about to be played.
pub struct Beginning {
    pub state: GameState,
    /// A game that is resumed brings its file along.
    pub file: Option<GameFile>,
}

struct Retry {
    game: Game,
    /// Where the player was taken back to.
    start: Game,
    /// The numbers of the real game's mistakes that have not been gone back to.
    untried: Vec<usize>,
}

impl Games {
    pub fn new(console: &mut Console, first: Beginning, saver: Option<Saver>) -> Self {
        let kept = match (&first.file, &saver) {
            (None, _) => Kept::Nothing,
            // Without a history, a game on disk is to stay as it is.
            (Some(_), None) => Kept::Earlier,
            (Some(_), Some(_)) => Kept::AsItIs,
        };
        let mut games = Self {
            real: first.state,
            file: first.file,
            kept,
            retry: None,
            saver,
            has_failed_to_keep: false,
            passed: Vec::new(),
        };
        // A file among the unfinished ones may hold a game that is over.
        if games.real().game.ending().is_some() {
            games.store(console);
        }
        games
    }

    /// The retry if there is one, and else the real game.
    pub fn at_hand(&self) -> &Game {
        self.retry
            .as_ref()
            .map_or(&self.real.record.game, |retry| &retry.game)
    }

    pub fn real(&self) -> &Record {
        &self.real.record
    }

    /// Whether the game at hand is scored and saved. A retry or a reopened game is not.
    pub fn counts(&self) -> bool {
        self.retry.is_none() && !self.real.is_reopened
    }

    pub fn is_a_retry(&self) -> bool {
        self.retry.is_some()
    }

    /// Whether a retry has set the real game aside before its end.
    pub fn can_resume(&self) -> bool {
        self.is_a_retry() && self.real().game.ending().is_none()
    }

    /// The moves that were made since the retry began. There are none outside a retry.
    pub fn moves_of_the_retry(&self) -> Vec<Move> {
        let Some(Retry { game, start, .. }) = &self.retry else {
            return Vec::new();
        };
        match game.moves().strip_prefix(start.moves().as_slice()) {
            Some(moves) => moves.to_vec(),
            // The player has undone moves from before the retry.
            None => Vec::new(),
        }
    }

    /// A mistake of the real game that no retry has gone back to. The next one after this retry's
    /// start comes first, and then the earliest.
    pub fn untried_mistake(&self) -> Option<usize> {
        let retry = self.retry.as_ref()?;
        let start = retry.start.moves().len();
        let untried = retry.untried.iter().copied();
        let next = untried.clone().filter(|&number| number > start).min();
        next.or(untried.min())
    }

    /// The game at hand becomes `game`, as after a move or an undo. To go on from the end of the
    /// real game reopens it.
    pub fn go_on(&mut self, console: &mut Console, game: Game) {
        if let Some(retry) = &mut self.retry {
            retry.game = game;
            return;
        }
        if self.real().game.ending().is_some() {
            self.real.is_reopened = true;
        }
        self.real.record.game = game;
        self.store(console);
    }

    /// Counts a hint, an undo or a review, unless it is in a retry.
    pub fn assist(&mut self, console: &mut Console) {
        if self.retry.is_none() {
            self.real.record.assists = self.real().assists.saturating_add(1);
            self.keep(console);
        }
    }

    pub fn set_background(&mut self, console: &mut Console, address: Option<String>) {
        self.real.background = address;
        self.keep(console);
    }

    /// Goes back to just before the move with this `number` in `game`. A first retry asks for the
    /// real game's `mistakes`, and a later one carries on with those.
    pub fn begin_retry(
        &mut self,
        console: &mut Console,
        game: &Game,
        number: usize,
        mistakes: impl FnOnce(&mut Console) -> Vec<usize>,
    ) {
        if self.real().game.ending().is_none() {
            self.assist(console);
        }
        let mut untried = match self.retry.take() {
            Some(earlier) => earlier.untried,
            None => mistakes(console),
        };
        let start = game.after_first(number - 1);
        if self.real().game.moves().starts_with(&start.moves()) {
            untried.retain(|&mistake| mistake != number);
        }
        let game = start.clone();
        self.retry = Some(Retry {
            game,
            start,
            untried,
        });
    }

    pub fn end_retry(&mut self) {
        self.retry = None;
    }

    pub fn replace(&mut self, console: &mut Console, why: Leaving, next: Beginning) {
        self.leave(console, why);
        let mut passed = Vec::new();
        if why == Leaving::Resume {
            passed.append(&mut self.passed);
            passed.extend(self.file.as_ref().map(|file| file.name().to_owned()));
        }
        let saver = self.saver.take();
        *self = Self {
            has_failed_to_keep: self.has_failed_to_keep,
            passed,
            ..Self::new(console, next, saver)
        };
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

    /// Says what is new about saving, now that a game has ended.
    pub fn tell_of_saving(&mut self, console: &mut Console) {
        if let Some(saver) = &mut self.saver {
            saver.tell(console);
        }
    }

    /// Gives a write that has failed a last try, so every way of ending a run must call this.
    pub fn close(mut self, console: &mut Console) {
        if let Some(saver) = &mut self.saver {
            saver.close(console);
        }
        self.leave(console, Leaving::Quit);
    }

    /// The one place that says what becomes of a game that is left.
    fn leave(&mut self, console: &mut Console, why: Leaving) {
        let is_under_way = |game: &Game| game.has_begun() && game.ending().is_none();
        if why == Leaving::Abandon && self.retry.is_none() {
            self.remove_file(console);
        } else if self.kept != Kept::AsItIs || (why != Leaving::Resume && self.is_behind()) {
            self.keep(console);
        }
        if self.is_a_retry() && self.at_hand().ending().is_none() && why != Leaving::Quit {
            console.say("The retry is gone.");
        }
        if !is_under_way(&self.real().game) {
            return;
        }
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

    /// Whether `resume` would find another game first, unless the real one is kept anew.
    fn is_behind(&self) -> bool {
        let is_later = |other: &Waiting| other.game.record.played_at >= self.real().played_at;
        let others = self.saver.as_ref().map(|saver| self.others(saver.folder()));
        others.is_some_and(|others| others.iter().any(is_later))
    }

    /// Brings the disk up to date with a move in the real game.
    fn store(&mut self, console: &mut Console) {
        let mut state = self.real.clone();
        state.record.played_at = Some(disk::now());
        let Some(finished) = Finished::new(state) else {
            self.keep(console);
            return;
        };
        if !self.real.is_reopened
            && let Some(saver) = &mut self.saver
        {
            saver.save(finished, self.file.take());
            self.kept = Kept::Nothing;
            self.real.ladder_games = self.real.ladder_games.map(|games| games + 1);
        }
        self.remove_file(console);
    }

    /// Writes the real game to disk, if it is unfinished. Only the first failure gets a warning.
    fn keep(&mut self, console: &mut Console) {
        let Record { game, opponent, .. } = self.real();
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
        self.real.record.played_at = Some(disk::now());
        let file = GameFile::get_or_create(&mut self.file, saver.folder());
        let Err(error) = file.and_then(|file| file.rewrite(&self.real)) else {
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
}

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use super::*;
    use crate::game::Opponent;
    use crate::game::testing::game;
    use crate::rules::SmallRules;

    #[test]
    fn a_game_is_saved_by_its_last_move_before_anything_of_its_end_is_shown() {
        let home = tempfile::tempdir().unwrap();
        let console = &mut Console::between(io::empty(), io::Cursor::new([]));
        let saver = Saver::new(&Folder(Some(home.path().to_owned())));
        let after = |moves| Game::Small(game(SmallRules::Classic, moves));
        let state = GameState {
            record: Record::new(after("1425"), Opponent::Human),
            is_reopened: false,
            background: None,
            ladder_games: None,
            saving_from: None,
        };
        let first = Beginning { state, file: None };
        let mut games = Games::new(console, first, Some(saver));

        games.go_on(console, after("14253"));
        let saved = fs::read_to_string(home.path().join("history.csv")).unwrap();
        assert!(saved.ends_with(",classic,human,X,1 4 2 5 3,X,0\n"));
        // This screen has no room, so a single word would have failed.
        assert!(console.check().is_ok());
    }
}
