//! The one move that a review names without blame.

use std::cmp::Reverse;

use super::judgement::{Judgement, RatedMove};
use super::open_move::Known;
use super::verdict::Verdict;
use crate::console::phrases::square_name;
use crate::rules::{Mark, Square};

/// A move that a person made, its verdict, and the judgement that the verdict comes from.
#[derive(Clone)]
pub struct Judged {
    pub number: usize,
    pub played: RatedMove,
    pub verdict: Verdict,
    pub judgement: Judgement,
}

/// The open move that looks costliest, and of equals the earliest.
pub fn costliest_open_move(moves: &[Judged]) -> Option<&Judged> {
    let open = moves.iter().filter(|one| one.is_open());
    // `min_by_key` gives the first of equals, where `max_by_key` would give the last.
    open.min_by_key(|one| Reverse(one.apparent_cost()))
}

/// The move from which the `loser`'s chances fell most, up to their next turn. Of equals, it is the
/// latest.
pub fn greatest_fall(moves: &[Judged], loser: Mark) -> Option<&Judged> {
    let own: Vec<_> = moves.iter().filter(|one| one.mover() == loser).collect();
    let mut greatest = None;
    let mut greatest_so_far = 0;
    for (place, &one) in own.iter().enumerate() {
        let height_after = match own.get(place + 1) {
            Some(next) => next.height_before(),
            // After the loser's last move, the game was lost.
            None => 0,
        };
        let fall = one.height_before().saturating_sub(height_after);
        if fall >= greatest_so_far {
            greatest = Some(one);
            greatest_so_far = fall;
        }
    }
    greatest
}

impl Judged {
    pub fn new(number: usize, square: Square, judgement: Judgement) -> Self {
        Self {
            number,
            played: judgement.rated(square),
            verdict: Verdict::on(&judgement, square),
            judgement,
        }
    }

    pub fn is_open(&self) -> bool {
        self.verdict == Verdict::Open
    }

    pub fn mover(&self) -> Mark {
        self.played.start.turn()
    }

    fn height_before(&self) -> u8 {
        self.judgement.best().standing.height()
    }

    fn apparent_cost(&self) -> u8 {
        self.height_before() - self.played.standing.height()
    }

    /// Why it is named, and what is known of it. A hint there would name the `hinted` move.
    pub fn told(&self, hinted: Square) -> String {
        let (number, mover) = (self.number, self.mover());
        let played = format!("{mover} played {}", square_name(self.played.square));
        if self.is_open() {
            let question = self.question(&played, hinted);
            return format!("Move {number} is in doubt. {question}");
        }
        let hint = if hinted == self.played.square {
            "as the hint would have".to_owned()
        } else {
            format!("and the hint is {}", square_name(hinted))
        };
        let fall = format!("{mover}'s chances fell most at move {number}");
        format!("No one move was a mistake. {fall}. {played}, {hint}.")
    }

    /// Goes on from the words `played` to what is known of an open move. It says "I cannot tell",
    /// as scripts recognise a verdict by the words "I cannot work".
    fn question(&self, played: &str, hinted: Square) -> String {
        let best = self.judgement.best();
        let name = square_name(best.square);
        // Only the hinted move is named. Any other is on top just because the search ran out there.
        let is_the_hint = best.square == hinted && !best.is_proved();
        let other = if is_the_hint { &name } else { "another move" };
        match Known::of(&self.judgement, self.played.square) {
            Known::ItLoses => format!(
                "{played}, which loses by force. I cannot tell whether {other} saves the game."
            ),
            Known::ItDraws => format!("{played}, which draws. I cannot tell whether {other} wins."),
            Known::AnotherWins => {
                format!("{played}. I know that {name} wins, but not whether this does.")
            }
            Known::AnotherDraws => {
                format!("{played}. I know that {name} draws, but not whether this does.")
            }
            Known::AnotherLooksBetter => format!(
                "{played}, at {}. I cannot tell if {name}, at {}, is better.",
                self.played.standing, best.standing
            ),
        }
    }
}
