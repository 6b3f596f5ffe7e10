//! What moves get, by the count.

use super::count::{FREE_CHOICE, GAME_THREAT, NO_SAFE_CELL, TAKEN_BOARD, TWO_IN_A_LINE};
use super::exchange::{Effect, Exchange, Gain};
use crate::coach::voice::Voice;
use crate::console::phrases::{NO_BREAK, list, plural};

pub fn legend() -> String {
    format!(
        "Points: for each line of boards that it can still be part of, a taken board counts \
         {TAKEN_BOARD}, and one with two in a line {TWO_IN_A_LINE}. A threat to win the game \
         counts {GAME_THREAT}, a free choice {FREE_CHOICE}, and having no safe cell \
         -{NO_SAFE_CELL}. A safe cell gives neither a board nor a free choice."
    )
}

/// As in `(4 points)`.
fn points(points: i32) -> String {
    let points = plural(points.unsigned_abs() as usize, "point");
    format!("({points})").replace(' ', NO_BREAK)
}

/// It follows "it": `takes board 6 (4 points)`.
pub fn does(gain: &Gain) -> String {
    effects(gain, "s")
}

/// It follows "to" or "can": `take board 6 (4 points)`.
pub fn to_do(gain: &Gain) -> String {
    effects(gain, "")
}

fn effects(gain: &Gain, ending: &str) -> String {
    if gain.points <= 0 {
        return format!("gain{ending} nothing");
    }
    let board = gain.board;
    let effect = |effect: &Effect| match effect {
        Effect::Take => format!("take{ending} board {board}"),
        Effect::Block => format!("block{ending} on board {board}"),
        Effect::ShutOut => format!("shut{ending} {} out of board {board}", gain.side.other()),
        Effect::TwoInALine if gain.effects.len() > 1 => format!("make{ending} two in a line there"),
        Effect::TwoInALine => format!("make{ending} two in a line on board {board}"),
        Effect::ThreatenTheGame(board) => format!("threaten{ending} the game on board {board}"),
    };
    let effects: Vec<_> = gain.effects.iter().map(effect).collect();
    format!("{} {}", list(&effects, "and"), points(gain.points))
}

/// What a move gets, and what its best answer does.
pub fn exchange(exchange: &Exchange, voice: Voice) -> String {
    if exchange.own.points <= 0 && exchange.answer.points <= 0 && exchange.tempo == 0 {
        let other = exchange.answer.side;
        return format!("It is a quiet move: neither it nor {other}'s best answer gains a point.");
    }
    let joint = if exchange.own.points > 0 && exchange.harm() > 0 {
        "but"
    } else {
        "and"
    };
    format!(
        "It {}, {joint} {}.",
        does(&exchange.own),
        answer(exchange, voice)
    )
}

fn answer(exchange: &Exchange, voice: Voice) -> String {
    let other = exchange.answer.side;
    let can = voice.can();
    let gain = match (exchange.answer.points > 0, exchange.gives_a_free_choice) {
        (false, _) => format!("{other}'s best answer gains nothing"),
        (true, false) => format!("{other} {can} then {}", to_do(&exchange.answer)),
        (true, true) => format!(
            "{other} {can} then pick any board, and {}",
            to_do(&exchange.answer)
        ),
    };
    let you = voice.who(exchange.own.side);
    let worth = points(exchange.tempo);
    match exchange.tempo {
        0 => gain,
        1.. => format!("{gain}. That gives {you} a free choice {worth}"),
        _ if exchange.answer.points > 0 => {
            format!("{gain}. That leaves {you} no safe cell {worth}")
        }
        _ => format!("{other} {can} then send {you} where no cell is safe {worth}"),
    }
}
