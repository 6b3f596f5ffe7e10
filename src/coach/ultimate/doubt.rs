//! The one move that a review names without blame.

use std::cmp::Reverse;

use super::judgement::{Judgement, RatedMove};
use super::standing::Standing::Proved;
use super::verdict::Verdict;
use crate::console::phrases::square_name;
use crate::engine::Outcome::{Loss, Win};
use crate::rules::{Mark, Square};

/// A move that a person made, and the judgement that its verdict comes from.
#[derive(Clone)]
pub struct Judged {
    pub number: usize,
    pub played: RatedMove,
    pub judgement: Judgement,
}

/// The open move that looks costliest, and of equals the earliest.
pub fn costliest_open_move(moves: &[Judged]) -> Option<&Judged> {
    let open = moves.iter().filter(|one| one.is_open());
    open.min_by_key(|one| Reverse(one.height_before() - one.played.standing.height()))
}

/// The move from which the `loser`'s chances fell most, up to their next turn.
pub fn greatest_fall(moves: &[Judged], loser: Mark) -> Option<&Judged> {
    let own = moves.iter().filter(|one| one.played.start.turn() == loser);
    let afterwards = own.clone().skip(1).map(Judged::height_before).chain([0]);
    let fall = |&(one, after): &(&Judged, u8)| one.height_before().saturating_sub(after);
    own.zip(afterwards).max_by_key(fall).map(|(one, _)| one)
}

impl Judged {
    pub fn is_open(&self) -> bool {
        Verdict::on(&self.judgement, self.played.square) == Verdict::Open
    }

    fn height_before(&self) -> u8 {
        self.judgement.best().standing.height()
    }

    /// Why it is named, and what is known of it. A hint there would name the `hinted` move.
    pub fn told(&self, hinted: Square) -> String {
        let (number, mover) = (self.number, self.played.start.turn());
        let played = format!("{mover} played {}", square_name(self.played.square));
        if self.is_open() {
            let known = self.question(hinted);
            return format!("Move {number} is in doubt. {played}{known}");
        }
        let hint = if hinted == self.played.square {
            "as the hint would have".to_owned()
        } else {
            format!("and the hint is {}", square_name(hinted))
        };
        let fall = format!("{mover}'s chances fell most at move {number}");
        format!("No one move was a mistake. {fall}. {played}, {hint}.")
    }

    /// Scripts take "I cannot work" for a verdict, so a review has other words.
    fn question(&self, hinted: Square) -> String {
        let best = self.judgement.best();
        let name = square_name(best.square);
        // Any other unproved move is only where the search ran out.
        let is_the_hint = best.square == hinted && !best.is_proved();
        let other = if is_the_hint { &name } else { "another move" };
        match (self.played.standing, best.standing) {
            (Proved(Loss), _) => {
                format!(", which loses by force. I cannot tell whether {other} saves the game.")
            }
            (Proved(_), _) => format!(", which draws. I cannot tell whether {other} wins."),
            (_, Proved(Win)) => format!(". I know that {name} wins, but not whether this does."),
            (_, Proved(_)) => format!(". I know that {name} draws, but not whether this does."),
            (own, best) => format!(", at {own}. I cannot tell if {name}, at {best}, is better."),
        }
    }
}
