//! Trying again: goes back to a move, and judges the one that is played instead. The real game is
//! set aside meanwhile, so nothing that happens in a retry can change it.

use std::mem;

use super::keep::CurrentGame;
use crate::board::turn;
use crate::coach::passage::{Passage, Voice};
use crate::coach::screens;
use crate::coach::small::explain::Explanation;
use crate::coach::small::reason::{played, reason};
use crate::command_line::Session;
use crate::console::Console;
use crate::console::phrases::{NO_BREAK, list, move_name};
use crate::engine::Outcome;
use crate::error::Stop;
use crate::game::Game;
use crate::rules::Move;

pub struct Retry {
    pub real: CurrentGame,
    /// Where the player was taken back to.
    start: Game,
    /// The numbers of the real game's mistakes that have not been gone back to.
    untried: Vec<usize>,
}

impl Session {
    fn real_game(&self) -> &Game {
        self.retry
            .as_ref()
            .map_or(self.game(), |retry| &retry.real.game)
    }

    fn mistakes(&self, console: &mut Console, game: &Game) -> Vec<usize> {
        screens::mistakes(console, game, self.settings.opponent)
    }

    /// Says where `t` leads. In a retry, a number would count in another game than this one.
    pub(super) fn offer_a_retry(&self, console: &mut Console) -> Result<(), Stop> {
        let mut mistakes = self.mistakes(console, self.game());
        if self.retry.is_some() {
            mistakes.truncate(1);
        }
        console.say_all(offer(&mistakes))
    }

    /// `t` goes back to a mistake in the game at hand, which may be a retry itself.
    pub(super) fn retry_mistake(&mut self, console: &mut Console) -> Result<(), Stop> {
        let game = self.game().clone();
        if let Some(&number) = self.mistakes(console, &game).first() {
            return self.go_back(console, &game, number);
        }
        // To hear that there was no mistake is help too.
        self.current.assists += u32::from(game.moves().len() > 1);
        console.say(NO_MISTAKE)
    }

    /// `t 20` counts in the real game.
    pub(super) fn retry_move(
        &mut self,
        console: &mut Console,
        number: Option<usize>,
    ) -> Result<(), Stop> {
        let game = self.real_game().clone();
        let numbers: Vec<_> = (1..)
            .zip(game.moves())
            .filter(|(_, played)| self.settings.opponent.is_person(played.mover()))
            .map(|(number, _)| number)
            .collect();
        match number.filter(|number| numbers.contains(number)) {
            Some(number) => self.go_back(console, &game, number),
            None => console.say(&no_such_move(&numbers)),
        }
    }

    fn go_back(&mut self, console: &mut Console, game: &Game, number: usize) -> Result<(), Stop> {
        if self.retry.is_none() && !self.game_is_over() {
            self.current.assists += 1;
            self.keep(console)?;
        }
        let start = game.after_first(number - 1);
        let tried = CurrentGame {
            counts: false,
            ..CurrentGame::new(start.clone())
        };
        let left = mem::replace(&mut self.current, tried);
        let (real, mut untried) = match self.retry.take() {
            Some(earlier) => (earlier.real, earlier.untried),
            None => (left, self.mistakes(console, game)),
        };
        untried.retain(|&mistake| mistake != number);
        let can_go_on = real.game.ending().is_none();
        self.retry = Some(Retry {
            real,
            start,
            untried,
        });

        console.keep_in_sight();
        console.say(&back(number, game.moves()[number - 1]))?;
        console.say(turn::REOPENED)?;
        console.say_all(can_go_on.then_some(WAY_OUT))
    }

    /// Gives the verdict on `played`, if it is the first move of a retry.
    pub(super) fn judge_retry(&self, console: &mut Console, played: Move) -> Result<(), Stop> {
        let before = self.game().after_first(self.game().moves().len() - 1);
        let Some(retry) = self.retry.as_ref().filter(|retry| retry.start == before) else {
            return Ok(());
        };
        console.keep_in_sight();
        if screens::retry_verdict(console, played)? {
            // The next in the game, or else the earliest that is left.
            let left = retry.untried.iter().copied();
            let next = left.min_by_key(|&number| (number <= before.moves().len(), number));
            console.say_all(next.map(next_mistake))?;
        }
        Ok(())
    }

    pub(super) fn leave_retry(&mut self, console: &mut Console) -> Result<(), Stop> {
        let Some(retry) = self
            .retry
            .take_if(|retry| retry.real.game.ending().is_none())
        else {
            return console.say(NOTHING_SET_ASIDE);
        };
        self.current = retry.real;
        self.current.board_is_due = true;
        console.say(BACK_IN_THE_GAME)
    }

    /// The real game, if a retry has set it aside before its end.
    pub(super) fn game_set_aside(&self) -> Option<&CurrentGame> {
        let real = &self.retry.as_ref()?.real;
        real.game.ending().is_none().then_some(real)
    }
}

pub const GOOD: &str = "Good move.";
pub const MISTAKE: &str = "That is a mistake.";
pub const NO_MISTAKE: &str = "There is no mistake to go back to.";
pub const WAY_OUT: &str = "Type resume for your real game.";
pub const BACK_IN_THE_GAME: &str = "Back to your real game.";
pub const NOTHING_SET_ASIDE: &str = "That key leads from a retry back to an unfinished game.";

/// `mistakes` are move numbers, and `t` goes to the first.
pub fn offer(mistakes: &[usize]) -> Option<String> {
    let (first, others) = mistakes.split_first()?;
    let offer = format!("Type t to try move {first} again.");
    Some(match others.first() {
        Some(other) => format!("{offer} Move {other} cost you too: t{NO_BREAK}{other}."),
        None => offer,
    })
}

pub fn next_mistake(number: usize) -> String {
    format!("The next mistake was move {number}: type t{NO_BREAK}{number}.")
}

pub fn back(number: usize, played: Move) -> String {
    format!(
        "Back to move {number}, just before {} played {}.",
        played.mover(),
        move_name(played)
    )
}

/// `numbers` are those of the moves that people made.
pub fn no_such_move(numbers: &[usize]) -> String {
    let numbers: Vec<_> = numbers.iter().map(usize::to_string).collect();
    let choices = match &numbers[..] {
        [] => return "There is no move of yours to go back to yet.".to_owned(),
        [first, second, third, _, _, .., last] => {
            format!("{first}, {second}, {third} and so on, up to {last}")
        }
        _ => list(&numbers, "or"),
    };
    format!("After t, type the number of a move of yours: {choices}.")
}

pub fn good(explanation: &Explanation, voice: Voice) -> String {
    match explanation.outcome {
        Outcome::Loss => format!("{GOOD} But by then no move could save the game."),
        Outcome::Win | Outcome::Draw => format!("{GOOD} {}", reason(explanation, voice)),
    }
}

pub fn mistake(explanation: &Explanation, voice: Voice) -> Passage {
    played(explanation, voice).headed(MISTAKE)
}
