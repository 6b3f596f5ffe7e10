//! The background: which one is on the screen, and which one the next game gets.

use crate::backgrounds::catalogue::Background;
use crate::backgrounds::{self, scene::Scenery};
use crate::console::Console;
use crate::files::disk::Folder;
use crate::game::Game;
use crate::saved::waiting::Waiting;

pub struct Backdrop {
    /// What `--background` or the menus last gave.
    chosen: Option<Background>,
    /// The first picture that a resumed game has passed on. New games show it if nothing is
    /// chosen. The picture of a later resumed game does not replace it.
    inherited: Option<Background>,
    stand_in: Option<StandIn>,
    /// The background of the game at hand.
    shown: Background,
    /// The picture of `shown`, ready to draw.
    scenery: Scenery,
}

/// A chosen background that one waiting game shows in place of its own, as after
/// `tictactoe resume --background sea`. The game's file learns of it only when the game is played.
struct StandIn {
    file_name: String,
    background: Background,
}

impl Backdrop {
    pub fn new(chosen: Option<Background>) -> Self {
        Self {
            chosen,
            inherited: None,
            stand_in: None,
            shown: Background::none(),
            scenery: Scenery::default(),
        }
    }

    /// A new game gets the chosen background, or else the inherited one, or else none.
    pub fn of_a_new_game(&self) -> Background {
        let background = self.chosen.as_ref().or(self.inherited.as_ref());
        background.cloned().unwrap_or_else(Background::none)
    }

    /// A waiting game gets its stand-in if it has one, or else what its file names.
    pub fn of_a_waiting_game(
        &self,
        console: &mut Console,
        folder: &Folder,
        waiting: &Waiting,
    ) -> Background {
        if let Some(stand_in) = self.stand_in_of(waiting.file.name()) {
            return stand_in.clone();
        }
        match &waiting.game.background {
            Some(address) => backgrounds::find_again(console, folder, address),
            None => Background::none(),
        }
    }

    pub fn stand_in_of(&self, file_name: &str) -> Option<&Background> {
        let stand_in = self.stand_in.as_ref()?;
        (stand_in.file_name == file_name).then_some(&stand_in.background)
    }

    /// To leave the menu at "none", where it was anyway, is no choice. If it were, it would take the
    /// picture from a waiting ladder game.
    pub fn choose(&mut self, background: Background) {
        let was_none = self.shown.is_blank() && self.of_a_new_game().is_blank();
        if !background.is_blank() {
            self.chosen = Some(background);
        } else if !was_none {
            self.chosen = Some(Background::none());
        }
    }

    /// The choice shows at once, and replaces any stand-in.
    pub fn choose_for_this_game_too(&mut self, console: &mut Console, background: Background) {
        self.stand_in = None;
        self.choose(background.clone());
        self.show(console, background);
    }

    /// The chosen background, if there is one, becomes the stand-in for that of `waiting`.
    pub fn stand_in_for(&mut self, waiting: &Waiting) {
        self.stand_in = self.chosen.clone().map(|background| StandIn {
            file_name: waiting.file.name().to_owned(),
            background,
        });
    }

    pub fn inherit(&mut self, background: Background) {
        if self.inherited.is_none() && !background.is_blank() {
            self.inherited = Some(background);
        }
    }

    /// Makes `background` that of the game at hand. Its picture is read only if it is another.
    pub fn show(&mut self, console: &mut Console, background: Background) {
        if background != self.shown {
            self.scenery = backgrounds::scenery(console, &background);
            self.shown = background;
        }
    }

    pub fn shown(&self) -> &Background {
        &self.shown
    }

    pub fn draw_behind(&self, console: &mut Console, game: &Game) {
        self.scenery.show(console, game);
    }
}
