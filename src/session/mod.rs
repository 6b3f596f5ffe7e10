//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.
//!
//! A session has one real game, which is scored and saved. A retry may stand in front of it, and
//! whichever the player sees is the game at hand. Other games may wait on disk.
//!
//! A waiting game that is opened is at first only looked at, so that a player can leaf through
//! their games without changing the ones that come after. A person's move or undo takes it up, as
//! does picking a board in ultimate. From then on it is played:
//!
//! ```text
//! resume ---> Stage::LookedAt --- Session::take_up ---> Stage::Played <--- a new game
//! ```
//!
//! Every key works in either stage. So a hint counts as help, and `new` abandons the game, even if
//! it is only looked at.
//!
//! `setup.rs` has a table of what the next game will be. It asks three owners: `opener.rs` who
//! opens, `climb.rs` for the rung, and `backdrop.rs` for the background.

mod backdrop;
mod change;
mod climb;
mod finish;
mod games;
mod introduction;
mod keeper;
mod keys;
pub mod kind;
mod menus;
mod next_time;
pub mod opener;
mod resume;
mod retry;
mod round;
pub mod settings;
mod setup;
pub mod start;
mod try_again;

use self::finish::Tally;
use self::games::{Games, Stage};
use self::kind::Kind;
use self::retry::Retry;
use self::setup::Setup;
use crate::backgrounds::catalogue::Background;
use crate::board::rule_sets::wording;
use crate::board::{self, turn};
use crate::coach::{self, Judge};
use crate::console::Console;
use crate::game::{Entry, Game, Opponent, Turn};
use crate::jugada_compu::{Computer, Task};
use crate::rules::{Mark, Move, Rules};

pub struct Session {
    setup: Setup,
    pub computer: Computer,
    judge: Judge,
    games: Games,
    tally: Tally,
    /// Whether the board may have changed since it was last shown.
    board_is_due: bool,
    /// Whether the rules in force have yet to be told.
    rules_are_due: bool,
    /// Whether the player knows that help has ruled out a climb in this game.
    knows_of_no_climb: bool,
}

impl Session {
    pub fn game(&self) -> &Game {
        self.games.at_hand()
    }

    pub fn game_is_over(&self) -> bool {
        self.game().ending().is_some()
    }

    fn opponent(&self) -> Opponent {
        self.games.real().opponent
    }

    fn kind(&self) -> Kind {
        Kind::of(self.games.real())
    }

    /// Whether the game at hand counts on the ladder.
    fn is_for_a_rung(&self) -> bool {
        self.opponent().is_on_the_ladder() && self.games.counts()
    }

    /// What to ask of the computer, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Task> {
        let position = self.game().position();
        if position.turn() == Mark::X {
            return None;
        }
        match self.opponent() {
            Opponent::Human => None,
            Opponent::Computer(level) => Some(Task::AtLevel(level, position)),
            Opponent::Ladder(rung) => {
                Some(Task::OnRung(rung, self.game().as_ultimate()?.position()))
            }
        }
    }

    /// Shows the board, unless it is on the screen already, and says what kind of game this is.
    pub fn show_turn(&mut self, console: &mut Console) {
        self.show_board(console);
        if self.rules_are_due {
            self.rules_are_due = false;
            // Only a person at a terminal, who is starting ultimate, needs to hear of it.
            if self.game().rules() == Rules::Ultimate && console.is_on_screen() {
                self.mention_a_waiting_game(console);
            }
            console.say_all(wording(self.game().rules()).before_the_first_move);
        }
        console.say_all(self.not_scored());
        let cannot_climb = self.is_for_a_rung() && self.games.real().assists > 0;
        if cannot_climb && !self.knows_of_no_climb {
            self.knows_of_no_climb = true;
            console.say("You have had help, so this game no longer climbs. A loss still counts.");
        }
    }

    fn show_board(&mut self, console: &mut Console) {
        if !self.board_is_due {
            return;
        }
        self.board_is_due = false;
        // A background takes rows that a hint or a verdict needs.
        if console.is_crowded() {
            board::show(console, self.game());
        } else {
            self.setup.backdrop.draw_behind(console, self.game());
        }
    }

    /// The line above each prompt of a game that does not count.
    fn not_scored(&self) -> Option<&'static str> {
        if self.games.counts() {
            None
        } else if !self.games.is_a_retry() {
            Some("This game is reopened: not scored.")
        } else if self.games.can_resume() && !self.game_is_over() {
            Some("Retry, not scored. Type resume to leave.")
        } else {
            Some("This is a retry: not scored.")
        }
    }

    pub fn person_plays(&mut self, console: &mut Console, Turn { game, played }: Turn) {
        self.update_for_a_person(console, game);
        let Some(played) = played else {
            return;
        };
        console.say_all(turn::consequence(played));
        if self.moves_of_the_retry() == [played] {
            self.judge_retry(console, played);
        }
    }

    pub fn computer_plays(&mut self, console: &mut Console, entry: Entry) {
        let turn = self.game().after(entry);
        let Turn { game, played } = turn.expect("the computer's moves are legal");
        self.update(console, game);
        let Some(played) = played else {
            return;
        };
        console.say(&turn::computer_move(played));
        if let [tried, _] = self.moves_of_the_retry()[..] {
            coach::remark_on_the_reply(console, &mut self.judge, tried, played);
        }
    }

    /// There are none outside a retry.
    fn moves_of_the_retry(&self) -> Vec<Move> {
        self.games.retry().map(Retry::moves).unwrap_or_default()
    }

    /// A person's move or undo has made the game at hand into `game`.
    fn update_for_a_person(&mut self, console: &mut Console, game: Game) {
        if !self.games.is_a_retry() {
            if self.games.stage() == Stage::LookedAt {
                self.take_up(console);
            }
            let ended = self.setup.climb.standing().games;
            self.games.note_the_ladder_games(ended);
        }
        self.update(console, game);
    }

    /// The one place where a game goes from looked at to played.
    fn take_up(&mut self, console: &mut Console) {
        self.setup.follow(console, self.games.state());
        let stand_in = self.stand_in();
        self.games.mark_as_played(stand_in.as_ref());
    }

    /// The background that the real game shows in place of the one that its file names, if any.
    fn stand_in(&self) -> Option<Background> {
        let file_name = self.games.keeper.file_name()?;
        self.setup.backdrop.stand_in_of(&file_name).cloned()
    }

    fn update(&mut self, console: &mut Console, game: Game) {
        self.games.update(console, game);
        self.board_is_due = true;
    }

    pub fn close(self, console: &mut Console) {
        self.games.close(console);
    }
}
