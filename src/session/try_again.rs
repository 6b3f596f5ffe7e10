//! The key `t`: goes back to a move, and judges the one that is played instead.

use super::Session;
use crate::coach::ultimate::verdict::Verdict;
use crate::coach::{self, Grade, Named};
use crate::console::Console;
use crate::console::phrases::{NO_BREAK, list, who_played};
use crate::game::Game;
use crate::rules::Move;

impl Session {
    fn named_moves(&mut self, console: &mut Console) -> Vec<Named> {
        let opponent = self.opponent();
        coach::named_moves(console, &mut self.judge, self.games.at_hand(), opponent)
    }

    /// Says where `t` leads. A retry offers no `t 5`, as that number would count in the real game.
    pub(super) fn offer_a_retry(&mut self, console: &mut Console) {
        let mut named = self.named_moves(console);
        if self.games.is_a_retry() {
            named.truncate(1);
        }
        console.say_all(offer(&named));
    }

    /// `t` goes back to a named move in the game at hand, which may be a retry itself.
    pub(super) fn retry_mistake(&mut self, console: &mut Console) {
        let game = self.game().clone();
        if let Some(named) = self.named_moves(console).first() {
            self.go_back(console, &game, named.number);
            return;
        }
        if game.moves().len() > 1 {
            // To hear that there was no mistake is help too.
            self.games.assist(console);
        }
        let Some(retry) = self.games.retry() else {
            console.say("There is no mistake to go back to.");
            return;
        };
        match retry.next_untried() {
            None => console.say("This retry has no mistake to go back to."),
            Some(Named {
                number,
                is_mistake: true,
            }) => console.say(&format!(
                "This retry has no mistake. Your own game has one: t{NO_BREAK}{number}."
            )),
            Some(in_doubt) => self.retry_move(console, Some(in_doubt.number)),
        }
    }

    /// The number in `t 20` always counts the moves of the real game.
    pub(super) fn retry_move(&mut self, console: &mut Console, number: Option<usize>) {
        let game = self.games.real().game.clone();
        let numbers = self.games.real().moves_of_people();
        match number.filter(|number| numbers.contains(number)) {
            Some(number) => self.go_back(console, &game, number),
            None => console.say(&no_such_move(&numbers)),
        }
    }

    fn go_back(&mut self, console: &mut Console, game: &Game, number: usize) {
        let opponent = self.opponent();
        let named =
            |console: &mut Console| coach::named_moves(console, &mut self.judge, game, opponent);
        self.games.begin_retry(console, game, number, named);
        self.board_is_due = true;

        let played = who_played(game.moves()[number - 1]);
        console.keep_in_sight();
        console.say(&format!("Back to move {number}, just before {played}."));
    }

    /// Gives the verdict on the first move of a retry. Unless it is a mistake, points to another move.
    pub(super) fn judge_retry(&mut self, console: &mut Console, played: Move) {
        console.keep_in_sight();
        let opponent = self.opponent();
        coach::verdict(console, &mut self.judge, played, opponent);
        if coach::grade(&mut self.judge, played) == Grade::Wrong {
            return;
        }
        let Some(named) = self.move_to_try_after(played) else {
            return;
        };
        let number = named.number;
        let what = if !named.is_mistake {
            "Take another look at"
        } else if number < self.game().moves().len() {
            "An earlier mistake was"
        } else {
            "The next mistake was"
        };
        console.say(&format!("{what} move {number}: type t{NO_BREAK}{number}."));
    }

    fn move_to_try_after(&mut self, played: Move) -> Option<Named> {
        let retry = self.games.retry()?;
        if let Move::Ultimate(position, square) = played
            && self.judge.verdict(position, square) == Verdict::InALostGame
        {
            retry.earlier_untried()
        } else {
            retry.next_untried()
        }
    }
}

/// The offer fits one line of 80 columns, as a review's last screen has no row to spare.
fn offer(named: &[Named]) -> Option<String> {
    let (first, others) = named.split_first()?;
    let mut offer = format!("Type t to try move {} again.", first.number);
    if let Some(&Named { number, is_mistake }) = others.first() {
        let what = if is_mistake {
            "cost you too"
        } else {
            "is in doubt"
        };
        offer = format!("{offer} Move {number} {what}: t{NO_BREAK}{number}.");
    }
    if let [_, .., last] = others
        && !last.is_mistake
    {
        offer = format!("{offer} Move {} is in doubt.", last.number);
    }
    Some(offer)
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
