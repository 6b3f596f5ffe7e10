//! The one move that a review names without blame.

use std::cmp::Reverse;

use super::judged::Judged;
use super::judgement::RatedMove;
use super::open_move::Known;
use super::verdict::Verdict;
use crate::console::phrases::square_name;
use crate::engine::Outcome;
use crate::rules::Mark;

/// Estimates that are no further apart than this many points tell no move from another.
const NOISE: u8 = 2;

pub enum Doubt {
    Open(Judged),
    /// The game has gone wrong at the `turn`, with no mistake and no open move. The `slip` is a move
    /// for which the hint is a little better, and may be the turn itself.
    Slip {
        slip: Judged,
        turn: Box<Judged>,
    },
    /// The game has gone wrong at this move, and there is no slip either.
    Turn(Judged),
}

impl Doubt {
    /// The open move that looks costliest, and of equals the earliest.
    pub fn about_an_open_move(moves: &[Judged]) -> Option<Self> {
        let open = moves.iter().filter(|one| is_still_open(one));
        let cost = |one: &&Judged| height_before(one).saturating_sub(one.played.standing.height());
        // `min_by_key` gives the first of equals, where `max_by_key` would give the last.
        let costliest = open.min_by_key(|one| Reverse(cost(one)))?;
        Some(Self::Open(costliest.clone()))
    }

    /// The move to name if there is no mistake and no open move. A game that the `loser` has lost
    /// turned where their chances fell most. Any other has turned only if a move is proved to lose.
    pub fn about_the_turn(moves: &[Judged], loser: Option<Mark>) -> Option<Self> {
        let turn = match loser {
            Some(loser) => greatest_fall(moves, loser)?,
            None => moves.iter().find(|one| one.played.is_lost())?,
        };
        let slip = if gap_to_the_hint(turn) > 0 {
            Some(turn)
        } else {
            let is_a_slip = |one: &&Judged| one.mover() == turn.mover() && gap_to_the_hint(one) > 0;
            let slips = moves.iter().filter(is_a_slip);
            slips.max_by_key(|one| gap_to_the_hint(one))
        };
        Some(match slip {
            Some(slip) => Self::Slip {
                slip: slip.clone(),
                turn: Box::new(turn.clone()),
            },
            None => Self::Turn(turn.clone()),
        })
    }

    pub fn number(&self) -> usize {
        match self {
            Self::Open(named) | Self::Slip { slip: named, .. } | Self::Turn(named) => named.number,
        }
    }

    /// Whether [`Self::told`] speaks of the move with this `number`.
    pub fn speaks_of(&self, number: usize) -> bool {
        number == self.number() || matches!(self, Self::Slip { turn, .. } if turn.number == number)
    }

    /// A retry teaches nothing where the coach knows no better move.
    pub fn is_worth_a_retry(&self) -> bool {
        match self {
            Self::Open(_) | Self::Slip { .. } => true,
            Self::Turn(_) => false,
        }
    }

    /// Why the move is named, and what is known of it.
    pub fn told(&self) -> String {
        match self {
            Self::Open(open) => tell_an_open_move(open),
            Self::Slip { slip, turn } => tell_a_slip(slip, turn),
            Self::Turn(turn) => tell_the_turn(turn),
        }
    }
}

/// The rest of the game may have proved an open move to be as good as any.
fn is_still_open(one: &Judged) -> bool {
    let to_match = one.judgement.best().standing.proved();
    let is_cleared = !one.judgement.rated(one.played.square).is_proved()
        && one.bounds.at_least >= to_match.unwrap_or(Outcome::Win);
    one.verdict == Verdict::Open && !is_cleared && !one.is_the_hint()
}

fn height_before(one: &Judged) -> u8 {
    one.judgement.best().standing.height()
}

/// How far the move stands below the hint. It is 0 if the coach knows no better move.
fn gap_to_the_hint(one: &Judged) -> u8 {
    if one.is_the_hint() {
        return 0;
    }
    let hinted = one.hinted.standing.height();
    let gap = hinted.saturating_sub(one.played.standing.height());
    if gap > NOISE { gap } else { 0 }
}

/// The move from which the `loser`'s chances fell most, up to their next turn. Of equals, it is the
/// latest.
fn greatest_fall(moves: &[Judged], loser: Mark) -> Option<&Judged> {
    let own: Vec<_> = moves.iter().filter(|one| one.mover() == loser).collect();
    let mut greatest = None;
    let mut greatest_so_far = 0;
    for (place, &one) in own.iter().enumerate() {
        let height_after = match own.get(place + 1) {
            Some(next) => height_before(next),
            // After the loser's last move, the game was lost.
            None => 0,
        };
        let fall = height_before(one).saturating_sub(height_after);
        if fall >= greatest_so_far {
            greatest = Some(one);
            greatest_so_far = fall;
        }
    }
    greatest
}

/// This says "I cannot tell", as scripts recognise a verdict by the words "I cannot work".
fn tell_an_open_move(open: &Judged) -> String {
    let number = open.number;
    let played = who_played(open);
    let best = open.judgement.best();
    let name = square_name(best.square);
    // Only the hinted move is named. Any other is on top just because the search ran out there.
    let is_worth_naming = best.square == open.hinted.square && !best.is_proved();
    let other = if is_worth_naming {
        &name
    } else {
        "another move"
    };
    let of_the_best = match best.standing.proved() {
        Some(Outcome::Win) => format!("I know that {name} wins."),
        Some(Outcome::Draw) => format!("I know that {name} draws."),
        Some(Outcome::Loss) | None => format!("I cannot tell whether {other} saves the game."),
    };

    let in_doubt = |what_is_known: String| format!("Move {number} is in doubt. {what_is_known}");
    match Known::of(open.played, best) {
        Known::ItLoses => {
            let beaten = how_it_is_beaten(open.played);
            format!("Move {number} can be beaten. {played}. {beaten} {of_the_best}")
        }
        Known::ItDraws | Known::AnotherWins if misses_a_sure_win(open) => {
            format!("Move {number} does not force a win. {played}. {of_the_best}")
        }
        Known::ItDraws => in_doubt(format!(
            "{played}, which draws. I cannot tell whether {other} wins."
        )),
        Known::AnotherWins => in_doubt(format!(
            "{played}. I know that {name} wins, but not whether this does."
        )),
        Known::AnotherDraws => in_doubt(format!(
            "{played}. I know that {name} draws, but not whether this does."
        )),
        Known::AnotherLooksBetter => in_doubt(format!(
            "{played}, at {}. I cannot tell if {name}, at {}, is better.",
            open.played.standing, best.standing
        )),
    }
}

fn misses_a_sure_win(one: &Judged) -> bool {
    let best = one.judgement.best().standing;
    best.proved() == Some(Outcome::Win) && one.bounds.at_most < Outcome::Win
}

fn tell_a_slip(slip: &Judged, turn: &Judged) -> String {
    let mut sentences = vec!["I found no mistake.".to_owned(), where_it_turned(turn)];
    if slip.number != turn.number {
        sentences.push(format!(
            "I know no better move there. But at move {}, {}.",
            slip.number,
            who_played(slip)
        ));
        if slip.played.is_lost() {
            sentences.push(how_it_is_beaten(slip.played));
        }
    }
    let hinted = square_name(slip.hinted.square);
    sentences.push(format!(
        "That stands at {}, and the hint, {hinted}, at {}.",
        slip.played.standing, slip.hinted.standing
    ));
    sentences.join(" ")
}

fn tell_the_turn(turn: &Judged) -> String {
    format!(
        "I found no mistake, and no better move worth a retry. {}",
        where_it_turned(turn)
    )
}

fn where_it_turned(turn: &Judged) -> String {
    let mut told = format!(
        "The game turned at move {}. {}",
        turn.number,
        who_played(turn)
    );
    if turn.is_the_hint() {
        told.push_str(", as the hint would have");
    }
    told.push('.');
    if turn.played.is_lost() {
        told = format!("{told} {}", how_it_is_beaten(turn.played));
    }
    told
}

fn who_played(one: &Judged) -> String {
    format!("{} played {}", one.mover(), square_name(one.played.square))
}

pub fn how_it_is_beaten(lost: RatedMove) -> String {
    let claim = format!("{} can then force a win", lost.start.turn().other());
    match lost.refutation {
        Some(answer) => format!("{claim}, starting with {}.", square_name(answer)),
        None => format!("{claim}."),
    }
}
