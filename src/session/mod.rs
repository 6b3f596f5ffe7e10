//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

mod finish;
mod games;
mod keeper;
mod keys;
mod menus;
mod next_time;
mod resume;
mod retry;
pub mod settings;
mod setup;
pub mod start;

use self::finish::Tally;
use self::games::Games;
use self::settings::Settings;
use self::setup::Setup;
use crate::backgrounds::{self, catalogue::Background, scene::Scenery};
use crate::board::rule_sets::wording;
use crate::board::{self, turn};
use crate::coach::{self, Judge};
use crate::console::Console;
use crate::game::{Entry, Game, Opponent, Turn};
use crate::jugada_compu::{Computer, Task};
use crate::rules::{Mark, Rules};

pub struct Session {
    setup: Setup,
    pub computer: Computer,
    judge: Judge,
    games: Games,
    /// The background of the game at hand, and its picture.
    background: Background,
    scenery: Scenery,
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

    /// The run's settings, with the rules and the opponent of the game at hand.
    fn settings(&self) -> Settings {
        self.setup.settings.like(self.games.real())
    }

    fn set_the_scene(&mut self, console: &mut Console, background: &Background) {
        if *background != self.background {
            self.scenery = backgrounds::scenery(console, background);
            self.background = background.clone();
        }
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
        if self.is_for_a_rung() && self.games.real().assists > 0 && !self.knows_of_no_climb {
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
            self.scenery.show(console, self.game());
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
        self.play_on(console, game);
        let Some(played) = played else {
            return;
        };
        console.say_all(turn::consequence(played));
        if self.games.moves_of_the_retry() == [played] {
            self.judge_retry(console, played);
        }
    }

    pub fn computer_plays(&mut self, console: &mut Console, entry: Entry) {
        let turn = self.game().after(entry);
        let Turn { game, played } = turn.expect("the computer's moves are legal");
        self.go_on(console, game);
        let Some(played) = played else {
            return;
        };
        console.say(&turn::computer_move(played));
        if let [tried, _] = self.games.moves_of_the_retry()[..] {
            coach::remark_on_the_reply(console, &mut self.judge, tried, played);
        }
    }

    /// A person's move or undo makes a kept game the run's own. Until then it is only looked at.
    fn play_on(&mut self, console: &mut Console, game: Game) {
        if !self.games.is_a_retry() {
            self.setup.adopt(console, self.games.state());
            self.setup.go_on_from(self.games.real(), &self.background);
            let address = self.background.kept_address();
            self.games.play_with(address, self.setup.ladder.games);
        }
        self.go_on(console, game);
    }

    fn go_on(&mut self, console: &mut Console, game: Game) {
        self.games.go_on(console, game);
        self.board_is_due = true;
    }

    pub fn close(self, console: &mut Console) {
        self.games.close(console);
    }
}
