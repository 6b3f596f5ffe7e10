//! The one move that a review names without blame.

use std::cmp::Reverse;

use super::feedback::what_is_open;
use super::judgement::{Judgement, RatedMove};
use super::verdict::Verdict;
use crate::coach::passage::{Passage, Voice};
use crate::console::phrases::square_name;
use crate::rules::Mark;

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

    /// Why it is named, and what is known of it.
    pub fn passage(&self, voice: Voice) -> Passage {
        let (number, mover) = (self.number, self.played.start.turn());
        let name = square_name(self.played.square);
        if self.is_open() {
            let known = what_is_open(&self.judgement, self.played, voice);
            return known.headed(&format!(
                "Move {number} is in doubt. {mover} played {name}."
            ));
        }
        Passage::words(format!(
            "No one move was a mistake. {mover}'s chances fell most at move {number}, after {name}."
        ))
    }
}
