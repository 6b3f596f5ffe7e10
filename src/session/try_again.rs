//! The key `t`: goes back to a move, and judges the one that is played instead.

use super::Session;
use super::retry::Offer;
use crate::coach::ultimate::verdict::Verdict;
use crate::coach::{self, Named};
use crate::console::Console;
use crate::console::phrases::{NO_BREAK, list, who_played};
use crate::game::Game;
use crate::rules::{Move, Rules};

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
        console.say_all(offer_in_words(&named));
        if let Some(first) = named.first() {
            self.offer_in_the_game_at_hand(first.number);
        }
    }

    fn offer_in_the_game_at_hand(&mut self, number: usize) {
        let game = self.game().clone();
        self.games.note_the_offer(Some(Offer { game, number }));
    }

    /// `t` goes back to the first move that a review would name. Only in a retry of ultimate could
    /// that come as a surprise, so there it goes where the screen has said.
    pub(super) fn retry_mistake(&mut self, console: &mut Console) {
        let named = self.named_moves(console);
        let game = self.game().clone();
        if let Some(retry) = self.games.retry()
            && game.rules() == Rules::Ultimate
        {
            if let Some(number) = retry.unspoken_mistake(&named) {
                console.say(&format!(
                    "In this retry, move {number} was a mistake. Type t to try it again."
                ));
                self.offer_in_the_game_at_hand(number);
                return;
            }
            if let Some(Offer { game, number }) = retry.offer().cloned() {
                self.go_back(console, &game, number);
                return;
            }
        } else if let Some(first) = named.first() {
            self.go_back(console, &game, first.number);
            return;
        }
        self.say_there_is_no_mistake(console);
    }

    fn say_there_is_no_mistake(&mut self, console: &mut Console) {
        if self.game().moves().len() > 1 {
            // To hear that there was no mistake is help too.
            self.games.assist(console);
        }
        let Some(retry) = self.games.retry() else {
            console.say("There is no mistake to go back to.");
            return;
        };
        let Some(Named { number, is_mistake }) = retry.next_untried() else {
            console.say("This retry has no mistake to go back to.");
            return;
        };
        let pointer = if is_mistake {
            "Your own game has one".to_owned()
        } else {
            format!("Take another look at move {number}")
        };
        console.say(&format!(
            "This retry has no mistake. {pointer}: t{NO_BREAK}{number}."
        ));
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
        let real = &self.games.real().game;
        console.say_all(coach::hindsight(&mut self.judge, real, opponent, played));

        let tried = self.game().moves().len();
        if coach::is_mistake(&mut self.judge, played) {
            self.offer_in_the_game_at_hand(tried);
            return;
        }
        self.point_to_another_move(console, played);
        if coach::is_open(&mut self.judge, played) {
            console.say(&format!("Type t to try move {tried} again."));
            self.offer_in_the_game_at_hand(tried);
        }
    }

    fn point_to_another_move(&mut self, console: &mut Console, played: Move) {
        let Some(Named { number, is_mistake }) = self.move_to_try_after(played) else {
            return;
        };
        let is_earlier = number < self.game().moves().len();
        let what = match (is_mistake, is_earlier) {
            (false, _) => "Take another look at",
            (true, true) => "An earlier mistake was",
            (true, false) => "The next mistake was",
        };
        console.say(&format!("{what} move {number}: type t{NO_BREAK}{number}."));

        // The retry may have avoided a later mistake, so a bare `t` does not give it up for that.
        let is_a_later_mistake = is_mistake && !is_earlier;
        let game = self.games.real().game.clone();
        let offer = (!is_a_later_mistake).then_some(Offer { game, number });
        self.games.note_the_offer(offer);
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
fn offer_in_words(named: &[Named]) -> Option<String> {
    let (first, others) = named.split_first()?;
    let mut sentences = vec![format!("Type t to try move {} again.", first.number)];
    if let Some(Named { number, .. }) = others.iter().find(|named| named.is_mistake) {
        sentences.push(format!("Move {number} cost you too: t{NO_BREAK}{number}."));
    }
    if let Some(Named { number, .. }) = others.iter().find(|named| !named.is_mistake) {
        sentences.push(format!("See also move {number}: t{NO_BREAK}{number}."));
    }
    Some(sentences.join(" "))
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
