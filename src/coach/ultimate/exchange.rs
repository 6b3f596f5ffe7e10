//! A move and its answer, and what each side gets from them by the count.

use super::count::{lead, tempo};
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
