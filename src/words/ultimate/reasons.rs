//! What sets one ultimate move apart from another.

use crate::coach::ultimate::contrast::Seen;
use crate::coach::ultimate::events::{Event, Gain, Kind};
use crate::coach::ultimate::weigh::Standing;
use crate::engine::Outcome;
use crate::rules::{Mark, Square};
use crate::words::square_name;
use crate::words::voice::Voice;

pub fn per_cent(chance: f32) -> String {
    format!("{:.0}%", (chance * 100.0).clamp(1.0, 99.0))
}

/// A share, or the result where that is proved.
pub fn standing(standing: Standing) -> String {
    match standing.proved {
        Some(Outcome::Win) => "win".to_owned(),
        Some(Outcome::Draw) => "draw".to_owned(),
        Some(Outcome::Loss) => "loss".to_owned(),
        None => per_cent(standing.chance),
    }
}

/// What a move of `mover`'s does at once. It follows "it".
pub fn does(Gain { kind, board }: Gain, mover: Mark) -> String {
    match kind {
        Kind::TwoInALine => format!("makes two in a line on board {board}"),
        Kind::Block => format!("blocks {}'s line on board {board}", mover.other()),
        Kind::FreeChoice => "gets a free choice".to_owned(),
        Kind::Board => format!("takes board {board}"),
        Kind::GameThreat => format!("threatens to win the game on board {board}"),
        Kind::Game => "wins the game".to_owned(),
    }
}

/// What a side gets to do. It follows "lets O" or "to".
fn to_do(Event { side, gain, .. }: Event, voice: Voice) -> String {
    let board = gain.board;
    match gain.kind {
        Kind::TwoInALine => format!("make two in a line on board {board}"),
        Kind::Block => format!("block {} line on board {board}", voice.whose(side.other())),
        Kind::FreeChoice => "pick any board".to_owned(),
        Kind::Board => format!("take board {board}"),
        Kind::GameThreat => format!("threaten the game on board {board}"),
        Kind::Game => "win the game".to_owned(),
    }
}

/// What a move leads to, for either side. It follows "it".
pub fn leads_to(Seen { event, way }: &Seen, mover: Mark, voice: Voice) -> String {
    let who = voice.who(event.side);
    let what = to_do(*event, voice);
    match way[..] {
        [] if event.side == mover => does(event.gain, mover),
        [] => format!("lets {who} {what}"),
        [reply] if event.side != mover => {
            format!("lets {who} {what}, with {}", short_name(reply, event.gain))
        }
        _ => format!("lets {who} {what}, after {}", pairs(way)),
    }
}

pub fn misses(seen: &Seen, voice: Voice) -> String {
    format!("It misses a chance to {}.", to_do(seen.event, voice))
}

/// For a move that is spared what `rival` brings about.
pub fn avoids(harm: &Seen, rival: Square, voice: Voice) -> String {
    let who = voice.who(harm.event.side);
    let what = to_do(harm.event, voice);
    let when = if harm.way.len() > 1 { " soon" } else { "" };
    format!(
        "Unlike {}, it does not{when} let {who} {what}.",
        square_name(rival)
    )
}

/// Without its board, if that has just been named.
fn short_name(square: Square, gain: Gain) -> String {
    if square.board == gain.board && gain.kind != Kind::Game {
        square.cell.to_string()
    } else {
        square_name(square)
    }
}

/// As they are typed: a board and a cell for each move.
pub fn pairs(moves: &[Square]) -> String {
    let pairs: Vec<_> = moves
        .iter()
        .map(|Square { board, cell }| format!("{board}{cell}"))
        .collect();
    pairs.join(" ")
}
