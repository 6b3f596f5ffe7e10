//! From one game to the next, by `y`, `new`, `m` or `level`. The key `resume` has its own file.

use super::games::Beginning;
use super::keeper::Leaving;
use super::kind::Kind;
use super::{Session, introduction, menus};
use crate::backgrounds::catalogue::Background;
use crate::coach::Judge;
use crate::console::{Console, Stop};
use crate::game::Level;

impl Session {
    /// `y` and `new` both come here.
    pub fn next_game(&mut self, console: &mut Console) {
        let why = if self.games.is_a_retry() {
            Leaving::NewGameFromARetry
        } else {
            Leaving::NewGame
        };
        let next = self.setup.another_like(console, self.games.state());
        self.change_game(console, why, next);
        if self.kind() == Kind::Ladder {
            console.say(&introduction::sides(self.games.real()));
        }
    }

    /// The game at hand goes on, unless another kind of game is chosen. The menus start on the
    /// background that is shown, and to accept that is a choice like any other.
    pub(super) fn open_the_menus(&mut self, console: &mut Console) -> Result<(), Stop> {
        let shown = self.setup.backdrop.shown().clone();
        let choice = menus::run(console, &self.setup, self.kind(), shown)?;
        if choice.kind == self.kind() {
            self.change_background(console, choice.background);
        } else {
            self.setup.backdrop.choose(choice.background);
            self.change_kind(console, choice.kind);
        }
        Ok(())
    }

    /// The game's file changes only for another background than its own. So it goes on naming
    /// one that is missing today.
    fn change_background(&mut self, console: &mut Console, chosen: Background) {
        let is_its_own =
            self.stand_in().is_none() && chosen.address == self.setup.backdrop.shown().address;
        self.setup
            .backdrop
            .choose_for_this_game_too(console, chosen);
        if !is_its_own {
            self.games
                .set_background(console, self.setup.backdrop.shown());
        }
        self.board_is_due = true;
    }

    pub(super) fn choose_level(&mut self, console: &mut Console, level: Level) {
        let kind = Kind::Computer(level, self.kind().rules());
        if kind == self.kind() {
            console.say(&format!("This is level {} already.", level.number()));
        } else {
            self.change_kind(console, kind);
        }
    }

    fn change_kind(&mut self, console: &mut Console, kind: Kind) {
        self.tally.reset_score(console);
        self.setup.remember_the_level(self.kind());
        let first = self
            .setup
            .first_of_a_kind(console, kind, &self.games.keeper);
        self.change_game(console, Leaving::OtherKind, first);
        self.introduce(console);
    }

    /// Every game but the first of a run begins here.
    pub(super) fn change_game(&mut self, console: &mut Console, why: Leaving, next: Beginning) {
        self.setup.backdrop.show(console, next.background);
        self.games.replace(console, why, next.state, next.origin);
        self.knows_of_no_climb = false;
        self.judge = Judge::default();
        self.board_is_due = true;
    }
}
