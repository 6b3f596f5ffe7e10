//! The real game, and a retry that may stand in front of it.
//!
//! Every change goes through a method here, and each leaves the disk right: an unfinished ultimate
//! game is kept, and a finished game is saved. Nothing in a retry can touch the real game.

use super::keeper::{Keeper, Leaving};
use crate::backgrounds::catalogue::Background;
use crate::coach::Named;
use crate::console::Console;
use crate::files::disk;
use crate::game::{Game, Record};
use crate::rules::Move;
use crate::saved::game_file::GameFile;
use crate::saved::game_state::GameState;

pub struct Games {
    real: GameState,
    /// Whether a person has changed the real game since it was begun or opened.
    is_played: bool,
    retry: Option<Retry>,
    pub keeper: Keeper,
}

/// A game that is about to be played.
pub struct Beginning {
    pub state: GameState,
    pub background: Background,
    /// A game that is resumed brings its file along.
    pub file: Option<GameFile>,
}

struct Retry {
    game: Game,
    /// Where the player was taken back to.
    start: Game,
    /// The moves that the real game's review names, and that have not been gone back to.
    untried: Vec<Named>,
}

impl Games {
    pub fn new(console: &mut Console, mut first: Beginning, mut keeper: Keeper) -> Self {
        keeper.take_over(first.file);
        // A person may have typed the last move into the game's file.
        if first.state.record.game.ending().is_some() {
            keeper.store(console, &mut first.state);
        }
        Self {
            real: first.state,
            is_played: false,
            retry: None,
            keeper,
        }
    }

    /// The retry if there is one, and else the real game.
    pub fn at_hand(&self) -> &Game {
        let retry = self.retry.as_ref();
        retry.map_or(&self.real.record.game, |retry| &retry.game)
    }

    pub fn real(&self) -> &Record {
        &self.real.record
    }

    pub fn state(&self) -> &GameState {
        &self.real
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
        // There are none either if the player has undone moves from before the retry.
        let moves = game.moves();
        let since = moves.strip_prefix(start.moves().as_slice());
        since.unwrap_or_default().to_vec()
    }

    /// A named move of the real game that no retry has gone back to. Mistakes come first: the next
    /// one after this retry's start, or else the earliest. If that start `is_too_late` to save the
    /// game, all earlier moves come before those.
    pub fn untried_move(&self, is_too_late: bool) -> Option<Named> {
        let retry = self.retry.as_ref()?;
        retry.untried.iter().copied().min_by_key(|named| {
            let is_later = named.number > retry.start.moves().len();
            let is_no_help = is_too_late && is_later;
            (is_no_help, !named.is_mistake, !is_later, named.number)
        })
    }

    /// Call this before a person changes the real game. Only then does its file learn of this run.
    pub fn play_with(&mut self, background: Option<String>, ladder_games: usize) {
        self.is_played = true;
        self.real.background = background;
        self.real.ladder_games = self.real().opponent.rung().map(|_| ladder_games);
    }

    /// Tries to keep the real game, and returns whether it can be left with no person's move lost.
    pub fn try_to_keep(&mut self, console: &mut Console) -> bool {
        let is_at_stake = self.is_played && self.real().is_under_way();
        !is_at_stake || self.keeper.make_sure(console, &mut self.real)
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
        self.real.record.played_at = Some(disk::now());
        self.keeper.store(console, &mut self.real);
    }

    /// Counts a hint, an undo or a review, unless it is in a retry.
    pub fn assist(&mut self, console: &mut Console) {
        if self.retry.is_none() {
            self.real.record.assists = self.real().assists.saturating_add(1);
            self.keeper.keep(console, &mut self.real);
        }
    }

    pub fn set_background(&mut self, console: &mut Console, address: Option<String>) {
        self.real.background = address;
        self.keeper.keep(console, &mut self.real);
    }

    /// Goes back to just before the move with this `number` in `game`. A first retry asks for the
    /// real game's `named` moves, and a later one carries on with those.
    pub fn begin_retry(
        &mut self,
        console: &mut Console,
        game: &Game,
        number: usize,
        named: impl FnOnce(&mut Console) -> Vec<Named>,
    ) {
        if self.real().game.ending().is_none() {
            self.assist(console);
        }
        let mut untried = match self.retry.take() {
            Some(earlier) => earlier.untried,
            None => named(console),
        };
        let start = game.after_first(number - 1);
        if self.real().game.moves().starts_with(&start.moves()) {
            untried.retain(|named| named.number != number);
        }
        self.retry = Some(Retry {
            game: start.clone(),
            start,
            untried,
        });
    }

    pub fn end_retry(&mut self) {
        self.retry = None;
    }

    pub fn replace(&mut self, console: &mut Console, why: Leaving, next: Beginning) {
        self.leave(console, why);
        self.real = next.state;
        self.is_played = false;
        self.retry = None;
        self.keeper.take_over(next.file);
    }

    /// Gives a write that has failed a last try, so every way of ending a run must call this.
    pub fn close(mut self, console: &mut Console) {
        if let Some(saver) = &mut self.keeper.saver {
            saver.close(console);
        }
        self.leave(console, Leaving::Quit);
    }

    fn leave(&mut self, console: &mut Console, why: Leaving) {
        self.keeper.note_the_order(why);
        if why == Leaving::NextGame && self.retry.is_none() {
            self.keeper.remove_file(console);
        } else if self.keeper.make_sure(console, &mut self.real) && why != Leaving::Resume {
            self.keeper.put_first_on_disk(console, &mut self.real);
        }
        if self.is_a_retry() && self.at_hand().ending().is_none() && why != Leaving::Quit {
            console.say("The retry is gone.");
        }
        let game = &self.real().game;
        if game.has_begun() && game.ending().is_none() {
            self.keeper.tell_its_fate(console, why);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use super::*;
    use crate::files::disk::Folder;
    use crate::game::Opponent;
    use crate::game::testing::game;
    use crate::rules::SmallRules;

    #[test]
    fn a_game_is_saved_by_its_last_move_before_anything_of_its_end_is_shown() {
        let home = tempfile::tempdir().unwrap();
        let console = &mut Console::between(io::empty(), io::Cursor::new([]));
        let keeper = Keeper::new(console, &Folder(Some(home.path().to_owned())), true);
        let after = |moves| Game::Small(game(SmallRules::Classic, moves));
        let first = Beginning {
            state: GameState::new(Record::new(after("1425"), Opponent::Human)),
            background: Background::none(),
            file: None,
        };
        let mut games = Games::new(console, first, keeper);

        games.go_on(console, after("14253"));
        let saved = fs::read_to_string(home.path().join("history.csv")).unwrap();
        assert!(saved.ends_with(",classic,human,X,1 4 2 5 3,X,0\n"));
        // This screen has no room, so a single word would have failed.
        assert!(console.check().is_ok());
    }
}
