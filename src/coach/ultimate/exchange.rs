//! A move and its answer, and what each side gets from them by the count.

use super::count::{
    FREE_CHOICE, GAME_THREAT, NO_SAFE_CELL, TAKEN_BOARD, TWO_IN_A_LINE, lead, tempo,
};
use crate::coach::passage::Voice;
use crate::console::phrases::{NO_BREAK, list, plural};
use crate::rules::{Cell, Mark, Square, UltimatePosition};

/// What anyone can see a move do on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Take,
    /// It plays where the other side would have taken the board.
    Block,
    /// It leaves the other side no line on the board.
    ShutOut,
    TwoInALine,
    /// One more move on that board, which may be another, would now win the game.
    ThreatenTheGame(Cell),
}

/// What one move gets.
#[derive(Clone, Debug)]
pub struct Gain {
    pub side: Mark,
    pub board: Cell,
    pub effects: Vec<Effect>,
    pub points: i32,
}

#[derive(Clone, Debug)]
pub struct Exchange {
    pub own: Gain,
    pub answer: Gain,
    /// Whether the move lets the other side pick its board.
    pub gives_a_free_choice: bool,
    /// What the turn is worth, when it comes back.
    pub tempo: i32,
}

impl Gain {
    pub fn of(before: UltimatePosition, square: Square) -> Self {
        let mover = before.turn();
        Self {
            side: mover,
            board: square.board,
            effects: effects(before, square),
            points: lead(before.after_unchecked(square), mover) - lead(before, mover),
        }
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        self.effects == other.effects && (self.board == other.board || self.effects.is_empty())
    }
}

impl Exchange {
    pub fn of(position: UltimatePosition, square: Square, answer: Square) -> Self {
        let next = position.after_unchecked(square);
        Self {
            own: Gain::of(position, square),
            answer: Gain::of(next, answer),
            gives_a_free_choice: next.has_a_free_choice(),
            tempo: tempo(next.after_unchecked(answer)),
        }
    }

    /// What the answer takes away from the first side.
    pub fn harm(&self) -> i32 {
        self.answer.points - self.tempo
    }

    pub fn balance(&self) -> i32 {
        self.own.points - self.harm()
    }
}

fn effects(before: UltimatePosition, square: Square) -> Vec<Effect> {
    let mover = before.turn();
    let other = mover.other();
    let after = before.after_unchecked(square);
    let old = before.board(square.board);
    let new = after.board(square.board);
    let threat = (after.game_threats(mover) - before.game_threats(mover)).first();

    let mut effects = Vec::new();
    if before.takes_a_board(square) {
        effects.push(Effect::Take);
    } else {
        if !old.finishing(other).is_empty() && new.finishing(other).is_empty() {
            effects.push(Effect::Block);
        } else if old.has_room_for_a_line(other) && !new.has_room_for_a_line(other) {
            effects.push(Effect::ShutOut);
        }
        if old.finishing(mover).is_empty() && !new.finishing(mover).is_empty() && threat.is_none() {
            effects.push(Effect::TwoInALine);
        }
    }
    effects.extend(threat.map(Effect::ThreatenTheGame));
    effects
}

pub fn legend() -> String {
    format!(
        "Points: for each line of boards that it can still be part of, a taken board counts \
         {TAKEN_BOARD}, and one with two in a line {TWO_IN_A_LINE}. A threat to win the game \
         counts {GAME_THREAT}, a free choice {FREE_CHOICE}, and having no safe cell \
         -{NO_SAFE_CELL}. A safe cell gives neither a board nor a free choice."
    )
}

/// As in `(4 points)`.
fn in_points(points: i32) -> String {
    let points = plural(points.unsigned_abs() as usize, "point");
    format!("({points})").replace(' ', NO_BREAK)
}

/// It follows "it": `takes board 6 (4 points)`.
pub fn does(gain: &Gain) -> String {
    worded(gain, "s")
}

/// It follows "to" or "can": `take board 6 (4 points)`.
pub fn to_do(gain: &Gain) -> String {
    worded(gain, "")
}

fn worded(gain: &Gain, ending: &str) -> String {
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
    format!("{} {}", list(&effects, "and"), in_points(gain.points))
}

/// What a move gets, and what its best answer does.
pub fn told(exchange: &Exchange, voice: Voice) -> String {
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
    let worth = in_points(exchange.tempo);
    match exchange.tempo {
        0 => gain,
        1.. => format!("{gain}. That gives {you} a free choice {worth}"),
        _ if exchange.answer.points > 0 => {
            format!("{gain}. That leaves {you} no safe cell {worth}")
        }
        _ => format!("{other} {can} then send {you} where no cell is safe {worth}"),
    }
}
