//! One run of games: what is kept from turn to turn, and the steps that `main` puts in order.

mod finish;
mod keep;
mod keys;
pub mod menus;
pub mod retry;
mod start;

use std::mem;

use self::finish::Advice;
use self::keep::CurrentGame;
use self::retry::Retry;
use crate::backgrounds::scene::Scenery;
use crate::board::rule_sets::wording;
use crate::board::turn;
use crate::coach::screens;
use crate::console::Console;
use crate::error::Stop;
use crate::files::Folder;
use crate::game::{Entry, Game, Opponent, Score};
use crate::jugada_compu::{Computer, Task};
use crate::random;
use crate::rules::{Mark, Move, Position, Rules};
use crate::saved::ladder::Ladder;
use crate::saved::saver::Saver;
use crate::saved::{waiting, words};
use crate::settings::Settings;

pub struct Session {
    settings: Settings,
    folder: Folder,
    scenery: Scenery,
    /// Until the player has, a waiting game brings its own.
    has_chosen_background: bool,
    computer: Computer,
    current: CurrentGame,
    /// While there is one, `current` is the game that is tried.
    retry: Option<Retry>,
    /// Whether the rules in force have yet to be told.
    rules_are_due: bool,
    score: Score,
    /// It is read from the history when the player steps onto it.
    ladder: Ladder,
    advice: Advice,
    saver: Saver,
    has_failed_to_keep: bool,
}

impl Session {
    fn new(settings: Settings, folder: Folder) -> Self {
        Self {
            computer: Computer::new(random::generator(settings.seed)),
            current: CurrentGame::new(settings.new_game(None)),
            retry: None,
            settings,
            folder,
            scenery: Scenery::default(),
            has_chosen_background: false,
            rules_are_due: true,
            score: Score::default(),
            ladder: Ladder::UNTRIED,
            advice: Advice::default(),
            saver: Saver::default(),
            has_failed_to_keep: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn game_is_over(&self) -> bool {
        self.game().ending().is_some()
    }

    pub fn computer(&mut self) -> &mut Computer {
        &mut self.computer
    }

    /// What to ask of the computer, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Task> {
        let position = self.game().position();
        let task = match (self.settings.opponent, position) {
            (Opponent::Human, _) => return None,
            (Opponent::Computer(level), _) => Task::AtLevel(level, position),
            (Opponent::Ladder(rung), Position::Ultimate(ultimate)) => Task::OnRung(rung, ultimate),
            (Opponent::Ladder(_), Position::Small(_)) => {
                unreachable!("no flag, menu or file gives a rung other rules")
            }
        };
        (position.turn() == Mark::O).then_some(task)
    }

    /// Shows the board, unless it is on the screen already.
    pub fn show_turn(&mut self, console: &mut Console) -> Result<(), Stop> {
        if self.current.board_is_due {
            self.current.board_is_due = false;
            let no_scenery = &Scenery::default();
            let scenery = if console.is_crowded() {
                no_scenery
            } else {
                &self.scenery
            };
            screens::board(console, self.game(), scenery)?;
        }
        if mem::take(&mut self.rules_are_due) {
            console.say_all(self.a_game_is_waiting(console).then(words::one_is_waiting))?;
            console.say_all(wording(self.settings.rules).before_the_first_move)?;
        }
        Ok(())
    }

    /// Only a person at a terminal, who is starting ultimate, needs to hear of it.
    fn a_game_is_waiting(&self, console: &Console) -> bool {
        let is_of_interest = self.settings.rules == Rules::Ultimate && console.is_on_screen();
        let games = || waiting::unfinished(&self.folder).0;
        is_of_interest && games().iter().any(|(_, game)| !game.is_reopened)
    }

    pub fn person_plays(&mut self, console: &mut Console, entry: Entry) -> Result<(), Stop> {
        let Some(played) = self.enter(console, entry)? else {
            return Ok(());
        };
        console.say_all(turn::consequence(played))?;
        self.judge_retry(console, played)
    }

    pub fn computer_plays(&mut self, console: &mut Console, entry: Entry) -> Result<(), Stop> {
        let played = self.enter(console, entry)?;
        console.say_all(played.map(turn::computer_move))
    }

    fn enter(&mut self, console: &mut Console, entry: Entry) -> Result<Option<Move>, Stop> {
        let played = self.current.game.enter(entry)?;
        self.current.board_is_due = true;
        self.keep(console)?;
        Ok(played)
    }

    pub fn next_game(&mut self, console: &mut Console) -> Result<(), Stop> {
        if self.settings.is_on_the_ladder() {
            self.settings.go_to(self.ladder.rung);
            console.say(&turn::sides(&self.settings))?;
        }
        self.begin(self.settings.new_game(Some(self.game().first())));
        Ok(())
    }

    fn begin(&mut self, game: Game) {
        self.current = CurrentGame::new(game);
        self.retry = None;
    }
}
