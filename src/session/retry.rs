//! Trying again: goes back to a move, and judges the one that is played instead.

use super::Session;
use crate::coach;
use crate::console::Console;
use crate::console::phrases::{NO_BREAK, list, who_played};
use crate::game::{Game, Record};
use crate::rules::Move;

impl Session {
    fn mistakes(&mut self, console: &mut Console) -> Vec<usize> {
        let opponent = self.opponent();
        coach::mistakes(console, &mut self.judge, self.games.at_hand(), opponent)
    }

    /// Says where `t` leads. A retry offers no `t 5`, as that number would count in the real game.
    pub(super) fn offer_a_retry(&mut self, console: &mut Console) {
        let mut mistakes = self.mistakes(console);
        if self.games.is_a_retry() {
            mistakes.truncate(1);
        }
        console.say_all(offer(&mistakes));
    }

    /// `t` goes back to a mistake in the game at hand, which may be a retry itself.
    pub(super) fn retry_mistake(&mut self, console: &mut Console) {
        let game = self.game().clone();
        if let Some(&number) = self.mistakes(console).first() {
            self.go_back(console, &game, number);
            return;
        }
        if game.moves().len() > 1 {
            // To hear that there was no mistake is help too.
            self.games.assist(console);
        }
        match (self.games.is_a_retry(), self.games.untried_mistake()) {
            (false, _) => console.say("There is no mistake to go back to."),
            (true, None) => console.say("This retry has no mistake to go back to."),
            (true, Some(number)) => console.say(&format!(
                "This retry has no mistake. Your own game has one: t{NO_BREAK}{number}."
            )),
        }
    }

    /// The number in `t 20` always counts the moves of the real game.
    pub(super) fn retry_move(&mut self, console: &mut Console, number: Option<usize>) {
        let Record { game, opponent, .. } = self.games.real().clone();
        let numbers: Vec<_> = (1..)
            .zip(game.moves())
            .filter(|(_, played)| opponent.is_person(played.mover()))
            .map(|(number, _)| number)
            .collect();
        match number.filter(|number| numbers.contains(number)) {
            Some(number) => self.go_back(console, &game, number),
            None => console.say(&no_such_move(&numbers)),
        }
    }

    fn go_back(&mut self, console: &mut Console, game: &Game, number: usize) {
        let opponent = self.opponent();
        let mistakes =
            |console: &mut Console| coach::mistakes(console, &mut self.judge, game, opponent);
        self.games.begin_retry(console, game, number, mistakes);
        self.board_is_due = true;

        let played = who_played(game.moves()[number - 1]);
        console.keep_in_sight();
        console.say(&format!("Back to move {number}, just before {played}."));
    }

    /// Gives the verdict on the first move of a retry. Unless it is a mistake, points to the next one.
    pub(super) fn judge_retry(&mut self, console: &mut Console, played: Move) {
        console.keep_in_sight();
        let opponent = self.opponent();
        let is_mistake = coach::verdict(console, &mut self.judge, played, opponent);
        if !is_mistake && let Some(number) = self.games.untried_mistake() {
            let which = if number < self.game().moves().len() {
                "An earlier"
            } else {
                "The next"
            };
            console.say(&format!(
                "{which} mistake was move {number}: type t{NO_BREAK}{number}."
            ));
        }
    }
}

/// `mistakes` are move numbers, and `t` goes to the first.
fn offer(mistakes: &[usize]) -> Option<String> {
    let (first, others) = mistakes.split_first()?;
    let offer = format!("Type t to try move {first} again.");
    Some(match others.first() {
        Some(other) => format!("{offer} Move {other} cost you too: t{NO_BREAK}{other}."),
        None => offer,
    })
}

/// `numbers` are those of the moves that people made.
fn no_such_move(numbers: &[usize]) -> String {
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
