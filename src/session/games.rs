//! The real game, and a retry that may stand in front of it.
//!
//! Every change goes through a method here, and each leaves the disk right: an unfinished ultimate
//! game is kept, and a finished game is saved. Nothing in a retry can touch the real game.

use super::keeper::{Keeper, Kept, Leaving};
use super::retry::{Offer, Retry};
use crate::backgrounds::catalogue::Background;
use crate::coach::Named;
use crate::console::Console;
use crate::files::disk;
use crate::game::{Game, Record};
use crate::saved::game_file::GameFile;
use crate::saved::game_state::GameState;

pub struct Games {
    real: GameState,
    stage: Stage,
    retry: Option<Retry>,
    pub keeper: Keeper,
}

/// How far the player has gone with the real game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The game was resumed, and no person has moved in it since.
    LookedAt,
    /// The game is new, or was taken up by a move or an undo.
    Played,
}

/// A game that is about to become the real one.
pub struct Beginning {
    pub state: GameState,
    pub background: Background,
    pub origin: Origin,
}

pub enum Origin {
    New,
    /// The game has waited in this file.
    Resumed(GameFile),
}

impl Games {
    pub fn new(real: GameState, origin: Origin, keeper: Keeper) -> Self {
        let mut games = Self {
            real,
            stage: Stage::Played,
            retry: None,
            keeper,
        };
        games.note_the_origin(origin);
        games
    }

    /// Leaves the real game and any retry, for `next`.
    pub fn replace(
        &mut self,
        console: &mut Console,
        why: Leaving,
        next: GameState,
        origin: Origin,
    ) {
        self.leave(console, why);
        self.real = next;
        self.retry = None;
        self.note_the_origin(origin);
    }

    fn note_the_origin(&mut self, origin: Origin) {
        let (stage, file) = match origin {
            Origin::New => (Stage::Played, None),
            Origin::Resumed(file) => (Stage::LookedAt, Some(file)),
        };
        self.stage = stage;
        self.keeper.take_over(file);
    }

    /// The retry if there is one, and else the real game.
    pub fn at_hand(&self) -> &Game {
        match &self.retry {
            Some(retry) => &retry.game,
            None => &self.real.record.game,
        }
    }

    pub fn real(&self) -> &Record {
        &self.real.record
    }

    pub fn state(&self) -> &GameState {
        &self.real
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn retry(&self) -> Option<&Retry> {
        self.retry.as_ref()
    }

    /// Outside a retry there is nothing to note, as `t` and a review there always agree.
    pub fn note_the_offer(&mut self, offer: Option<Offer>) {
        if let Some(retry) = &mut self.retry {
            retry.note_the_offer(offer);
        }
    }

    pub fn is_a_retry(&self) -> bool {
        self.retry.is_some()
    }

    /// Whether the game at hand is scored and saved. A retry or a reopened game is not.
    pub fn counts(&self) -> bool {
        !self.is_a_retry() && !self.real.is_reopened
    }

    /// Whether a retry has set the real game aside before its end.
    pub fn can_resume(&self) -> bool {
        self.is_a_retry() && self.real().game.ending().is_none()
    }

    /// From now on the real game's file names its `stand_in` background, if it has one.
    pub fn mark_as_played(&mut self, stand_in: Option<&Background>) {
        self.stage = Stage::Played;
        if let Some(background) = stand_in {
            self.real.background = background.kept_address();
        }
    }

    /// A ladder game's file says how many others had `ended` when a person last moved in it. That
    /// count never falls, though the history may be out of reach today.
    pub fn note_the_ladder_games(&mut self, ended: usize) {
        if self.real().opponent.is_on_the_ladder() {
            let before = self.real.ladder_games.unwrap_or(0);
            self.real.ladder_games = Some(ended.max(before));
        }
    }

    /// The game at hand becomes `game`, as after a move or an undo. To undo the end of the real game
    /// reopens it.
    pub fn update(&mut self, console: &mut Console, game: Game) {
        if let Some(retry) = &mut self.retry {
            retry.game = game;
            return;
        }
        if self.real().game.ending().is_some() {
            self.real.is_reopened = true;
        }
        let was_under_way = self.real().is_under_way();
        self.real.record.game = game;
        self.real.record.played_at = Some(disk::now());
        if was_under_way && self.real().moves_of_people().is_empty() {
            // Every move has been undone, so there is no game left to come back to.
            self.keeper.remove_file(console);
        } else {
            self.store(console);
        }
    }

    /// Keeps the real game, or saves it if it has ended.
    pub fn store(&mut self, console: &mut Console) {
        self.keeper.store(console, &mut self.real);
    }

    /// Counts a hint, an undo or a review, unless it is in a retry.
    pub fn assist(&mut self, console: &mut Console) {
        if !self.is_a_retry() {
            self.real.record.assists = self.real().assists.saturating_add(1);
            self.keeper.keep(console, &mut self.real);
        }
    }

    pub fn set_background(&mut self, console: &mut Console, chosen: &Background) {
        self.real.background = chosen.kept_address();
        self.keeper.keep(console, &mut self.real);
    }

    /// Tries to keep the real game, and returns whether it can be left with no person's move lost.
    pub fn try_to_keep(&mut self, console: &mut Console) -> bool {
        if self.stage == Stage::LookedAt || !self.real().is_under_way() {
            return true;
        }
        self.keeper.catch_up(console, &mut self.real);
        self.keeper.kept() == Kept::AsItIs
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
            Some(earlier) => earlier.into_untried(),
            None => named(console),
        };
        let start = game.after_first(number - 1);
        let is_in_the_real_game = self.real().game.moves().starts_with(&start.moves());
        if is_in_the_real_game {
            untried.retain(|named| named.number != number);
        }
        self.retry = Some(Retry::new(start, untried));
    }

    pub fn end_retry(&mut self) {
        self.retry = None;
    }

    /// Gives a write that has failed a last try, so every way of ending a run must call this.
    pub fn close(mut self, console: &mut Console) {
        self.keeper.finish_saving(console);
        self.leave(console, Leaving::Quit);
    }

    fn leave(&mut self, console: &mut Console, why: Leaving) {
        let is_unfinished = self.real().game.ending().is_none();
        let has_a_file = self.keeper.kept() != Kept::Nothing;
        // A game in which only the computer has moved is no loss, unless it has a file.
        let is_at_stake = self.real().is_under_way() || (is_unfinished && has_a_file);
        self.keeper.leave(console, &mut self.real, why);

        let is_in_mid_retry = self.is_a_retry() && self.at_hand().ending().is_none();
        if is_in_mid_retry && why != Leaving::Quit {
            console.say("The retry is gone.");
        }
        if is_at_stake {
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
        let first = GameState::new(Record::new(after("1425"), Opponent::Human));
        let mut games = Games::new(first, Origin::New, keeper);

        games.update(console, after("14253"));
        let saved = fs::read_to_string(home.path().join("history.csv")).unwrap();
        assert!(saved.ends_with(",classic,human,X,1 4 2 5 3,X,0\n"));
        // This screen has no room, so a single word would have failed.
        assert!(console.check().is_ok());
    }
}
