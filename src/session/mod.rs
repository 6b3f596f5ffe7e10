//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

mod finish;
mod games;
pub mod keys;
mod menus;
mod retry;
pub mod settings;
pub mod start;

use std::mem;

use self::finish::Tally;
use self::games::Games;
use self::settings::Settings;
use crate::backgrounds::scene::Scenery;
use crate::board::rule_sets::wording;
use crate::board::{self, turn};
use crate::coach::Judge;
use crate::console::Console;
use crate::console::phrases::command;
use crate::files::disk::Folder;
use crate::game::{Entry, Game, Opponent, Turn};
use crate::jugada_compu::{Computer, Task};
use crate::rules::{Mark, Rules};
use crate::saved::waiting;

pub struct Session {
    settings: Settings,
    folder: Folder,
    computer: Computer,
    judge: Judge,
    games: Games,
    tally: Tally,
    scenery: Scenery,
    /// Whether the board may have changed since it was last shown.
    board_is_due: bool,
    /// Whether the rules in force have yet to be told.
    rules_are_due: bool,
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

    pub fn computer(&mut self) -> &mut Computer {
        &mut self.computer
    }

    /// What to ask of the computer, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Task> {
        let position = self.game().position();
        let task = match self.opponent() {
            Opponent::Human => return None,
            Opponent::Computer(level) => Task::AtLevel(level, position),
            Opponent::Ladder(rung) => Task::OnRung(rung, self.game().as_ultimate()?.position()),
        };
        (position.turn() == Mark::O).then_some(task)
    }

    /// Shows the board, unless it is on the screen already.
    pub fn show_turn(&mut self, console: &mut Console) {
        if mem::take(&mut self.board_is_due) {
            if console.is_crowded() {
                board::show(console, self.game());
            } else {
                self.scenery.show(console, self.game());
            }
        }
        if mem::take(&mut self.rules_are_due) {
            if self.a_game_is_waiting(console) {
                console.say(&format!("A game is waiting: {}", command("resume")));
            }
            console.say_all(wording(self.settings.rules).before_the_first_move);
        }
    }

    /// Only a person at a terminal, who is starting ultimate, needs to hear of it.
    fn a_game_is_waiting(&self, console: &Console) -> bool {
        let is_of_interest = self.settings.rules == Rules::Ultimate && console.is_on_screen();
        let games = || waiting::unfinished(&self.folder).0;
        is_of_interest && games().iter().any(|(_, game)| !game.is_reopened)
    }

    pub fn person_plays(&mut self, console: &mut Console, Turn { game, played }: Turn) {
        let untried = self.games.untried_at_the_start();
        self.go_on(console, game);
        let Some(played) = played else {
            return;
        };
        console.say_all(turn::consequence(played));
        if let Some(untried) = untried {
            self.judge_retry(console, played, &untried);
        }
    }

    pub fn computer_plays(&mut self, console: &mut Console, entry: Entry) {
        let Turn { game, played } = self
            .game()
            .after(entry)
            .expect("the computer's moves are legal");
        self.go_on(console, game);
        console.say_all(played.map(turn::computer_move));
    }

    fn go_on(&mut self, console: &mut Console, game: Game) {
        self.games.go_on(console, game);
        self.board_is_due = true;
    }

    pub fn close(self, console: &mut Console) {
        self.games.close(console);
    }
}
