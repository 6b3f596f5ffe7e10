//! Sets up each game, by asking the owners of the opener, the rung and the background.
//!
//! What the player chose comes first: `--first` for the opener, and `--background` or the menus for
//! the background. No game changes those. Where nothing was chosen, the next game gets this:
//!
//! | After        | Kind of game | Opener       | Opener on the ladder | Rung         | Background |
//! | ------------ | ------------ | ------------ | -------------------- | ------------ | ---------- |
//! | `y`, `new`   | the same     | the same     | whose turn it is     | the player's | inherited  |
//! | `m`, `level` | as chosen    | the usual    | whose turn it is     | the player's | inherited  |
//! | `resume`     | its own      | its own      | its own              | its own      | its own    |
//!
//! "The same" means as in the game that is left, even if that was only looked at. The usual opener
//! is X, and the inherited background is none, until a resumed game is played and passes on its own.
//!
//! When the ladder is chosen, a ladder game that waits comes before a new one.

use super::backdrop::Backdrop;
use super::climb::Climb;
use super::games::{Beginning, Origin};
use super::keeper::Keeper;
use super::kind::Kind;
use super::opener::{First, Opener};
use super::settings::Settings;
use crate::backgrounds::catalogue::Background;
use crate::console::Console;
use crate::files::disk::Folder;
use crate::game::{Game, Level, Opponent, Record, Rung};
use crate::saved::game_state::GameState;
use crate::saved::history;
use crate::saved::waiting::{self, Waiting};

/// All that outlasts a game, and that the next one is made from.
pub struct Setup {
    pub settings: Settings,
    pub folder: Folder,
    pub opener: Opener,
    pub climb: Climb,
    pub backdrop: Backdrop,
    /// The level that was last met. The menus start on it while the opponent has no level.
    pub last_level: Level,
}

impl Setup {
    /// `y` or `new` begins another game of the same kind, even if `game` was only looked at.
    pub fn another_like(&mut self, console: &mut Console, game: &GameState) -> Beginning {
        self.switch_to_the_kind_of(console, game);
        self.set_up(Kind::of(&game.record), self.opener.rule_after(&game.record))
    }

    /// The flags, the menus or `level` have chosen this `kind` of game.
    pub fn first_of_a_kind(
        &mut self,
        console: &mut Console,
        kind: Kind,
        keeper: &Keeper,
    ) -> Beginning {
        self.opener.forget_the_turns();
        if kind == Kind::Ladder {
            let history = self.step_onto_the_ladder(console);
            if let Some(waiting) = self.waiting_ladder_game(console, &history, keeper) {
                return waiting;
            }
        }
        self.new_game(kind)
    }

    /// The key `resume` opens a waiting game to be looked at. This takes `&self`, so the look
    /// itself changes no opener, rung or background.
    pub fn look_at(&self, console: &mut Console, mut waiting: Waiting) -> Beginning {
        let game = &mut waiting.game;
        if game.record.opponent.is_on_the_ladder() && game.ladder_games.is_none() {
            // An old file has only its time to give this count, and the time is about to change.
            let history = history::read_or_warn(console, &self.folder);
            game.ladder_games = game.ladder_games_before(&history);
        }
        let background = self
            .backdrop
            .of_a_waiting_game(console, &self.folder, &waiting);
        Beginning {
            state: waiting.game,
            background,
            origin: Origin::Resumed(waiting.file),
        }
    }

    /// `tictactoe resume` and the ladder open a waiting game in place of a new one. It is looked at
    /// too. But as a new game would, it shows the chosen background, and later games follow it.
    pub fn begin_with(&mut self, console: &mut Console, waiting: Waiting) -> Beginning {
        // The stand-in must be there before the look asks for the game's background.
        self.backdrop.stand_in_for(&waiting);
        let first = self.look_at(console, waiting);
        self.pass_on_turn_and_picture(&first.state.record, first.background.clone());
        first
    }

    /// The player has moved in a `game` that they were looking at, so later games follow it.
    pub fn follow(&mut self, console: &mut Console, game: &GameState) {
        self.switch_to_the_kind_of(console, game);
        if !game.record.opponent.is_on_the_ladder() {
            self.opener.make_usual(game.record.game.first());
        }
        self.pass_on_turn_and_picture(&game.record, self.backdrop.shown().clone());
    }

    /// A new game of this `kind`. For the ladder, the player must have stepped onto it.
    pub fn new_game(&mut self, kind: Kind) -> Beginning {
        self.set_up(kind, self.opener.rule_for(kind))
    }

    fn set_up(&mut self, kind: Kind, first: First) -> Beginning {
        if kind != Kind::Ladder {
            self.climb.step_off();
        }
        self.remember_the_level(kind);
        let standing = self.climb.standing();
        let opponent = match kind {
            Kind::Computer(level, _) => Opponent::Computer(level),
            Kind::TwoPlayers(_) => Opponent::Human,
            Kind::Ladder => Opponent::Ladder(standing.rung),
        };
        let opener = self.opener.open(first, standing.last_opener);
        let background = self.backdrop.of_a_new_game();

        let mut state = GameState::new(Record::new(Game::new(kind.rules(), opener), opponent));
        state.background = background.kept_address();
        Beginning {
            state,
            background,
            origin: Origin::New,
        }
    }

    /// Reads the history to learn where the player stands, and returns it.
    pub fn step_onto_the_ladder(&mut self, console: &mut Console) -> Vec<Record> {
        let history = history::read_or_warn(console, &self.folder);
        self.climb.step_on(&history);
        history
    }

    /// Opens the ladder game that waits, and goes to its rung. That game is out of date, and stays
    /// where it is, if another ladder game has ended since it was last played.
    pub fn waiting_ladder_game(
        &mut self,
        console: &mut Console,
        history: &[Record],
        keeper: &Keeper,
    ) -> Option<Beginning> {
        if !self.settings.keep_history {
            return None;
        }
        let mut games = waiting::unfinished_or_warn(console, &self.folder);
        games.retain(|one| keeper.is_on_offer(one) && one.game.is_latest_ladder_game(history));
        let claimed = waiting::claim_first(console, games)?;
        self.climb.go_to(claimed.game.record.opponent.rung()?);
        Some(self.begin_with(console, claimed))
    }

    /// Steps onto the ladder or off it, as more games like `game` will need. A player who is on the
    /// ladder already keeps their rung.
    pub fn switch_to_the_kind_of(&mut self, console: &mut Console, game: &GameState) {
        self.remember_the_level(Kind::of(&game.record));
        match game.record.opponent {
            Opponent::Computer(_) | Opponent::Human => self.climb.step_off(),
            Opponent::Ladder(rung) => {
                if !self.climb.is_on_the_ladder() {
                    self.join_the_ladder_at(console, game, rung);
                }
            }
        }
    }

    /// The player comes onto the ladder by way of a resumed `game` on this `rung`.
    fn join_the_ladder_at(&mut self, console: &mut Console, game: &GameState, rung: Rung) {
        let history = self.step_onto_the_ladder(console);
        self.opener.count_a_turn(game.record.game.first());
        // If no ladder game has ended since, this game knows the player's rung better than the
        // history does: they may have gone straight there, as with `tictactoe ladder 7`.
        if game.is_latest_ladder_game(&history) {
            self.climb.go_to(rung);
        }
    }

    pub fn remember_the_level(&mut self, kind: Kind) {
        if let Some(level) = kind.level() {
            self.last_level = level;
        }
    }

    fn pass_on_turn_and_picture(&mut self, resumed: &Record, background: Background) {
        self.opener.count_a_turn(resumed.game.first());
        self.backdrop.inherit(background);
    }
}
