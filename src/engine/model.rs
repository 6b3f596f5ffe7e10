//! For tests: ultimate, written again in the plainest way. Its rules and its searches use nothing
//! else in the program.

use std::collections::HashMap;

use super::Outcome;
use crate::game::UltimateGame;
use crate::rules::{Cell, Mark, Square, UltimatePosition};

/// A board and a cell, each from 1 to 9.
pub type Spot = (usize, usize);

pub fn spot(square: Square) -> Spot {
    (square.board.index() + 1, square.cell.index() + 1)
}

/// How the game ends for the side to move, by the model.
pub fn solve(position: UltimatePosition) -> Outcome {
    match Model::of(position).result() {
        1 => Outcome::Win,
        0 => Outcome::Draw,
        _ => Outcome::Loss,
    }
}

const LINES: [[usize; 3]; 8] = [
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
    [1, 4, 7],
    [2, 5, 8],
    [3, 6, 9],
    [1, 5, 9],
    [3, 5, 7],
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Model {
    marks: [[char; 10]; 10],
    owners: [char; 10],
    pub turn: char,
    sent_to: usize,
}

fn has_a_line(marks: &[char; 10], side: char) -> bool {
    LINES
        .iter()
        .any(|line| line.iter().all(|&place| marks[place] == side))
}

impl Model {
    /// Copies only the marks, the turn and the board in play. All else is worked out here.
    pub fn of(position: UltimatePosition) -> Self {
        let letter = |mark| if mark == Mark::X { 'X' } else { 'O' };
        let mut model = Self {
            marks: [[' '; 10]; 10],
            owners: [' '; 10],
            turn: letter(position.turn()),
            sent_to: position.in_play().map_or(0, |board| board.index() + 1),
        };
        for (board, small) in (1..).zip(Cell::ALL.map(|board| *position.board(board))) {
            for (cell, mark) in (1..).zip(Cell::ALL.map(|cell| small.mark_at(cell))) {
                model.marks[board][cell] = mark.map_or(' ', letter);
            }
            let has_won = |&side: &char| has_a_line(&model.marks[board], side);
            model.owners[board] = ['X', 'O'].into_iter().find(has_won).unwrap_or(' ');
        }
        model
    }

    /// Each position of `game` in which a move was made, beside its model.
    pub fn through(game: &UltimateGame) -> Vec<(UltimatePosition, Self)> {
        let mut all = Vec::new();
        let mut model = Self::of(UltimatePosition::start(game.first()));
        for (position, square) in game.turns() {
            all.push((position, model));
            model = model.after(spot(square));
        }
        all
    }

    pub fn other(&self) -> char {
        if self.turn == 'X' { 'O' } else { 'X' }
    }

    pub fn after(mut self, (board, cell): Spot) -> Self {
        self.marks[board][cell] = self.turn;
        if has_a_line(&self.marks[board], self.turn) {
            self.owners[board] = self.turn;
        }
        self.turn = self.other();
        self.sent_to = cell;
        self
    }

    /// Whether the side that has just moved has won.
    pub fn is_won(&self) -> bool {
        has_a_line(&self.owners, self.other())
    }

    pub fn owner(&self, board: usize) -> char {
        self.owners[board]
    }

    fn is_open(&self, board: usize) -> bool {
        board > 0 && self.owners[board] == ' ' && self.marks[board][1..].contains(&' ')
    }

    pub fn moves(&self) -> Vec<Spot> {
        let is_allowed =
            |board| self.is_open(board) && (board == self.sent_to || !self.is_open(self.sent_to));
        let boards = (1..=9).filter(|&board| is_allowed(board) && !self.is_won());
        let spots = boards.flat_map(|board| (1..=9).map(move |cell| (board, cell)));
        spots
            .filter(|&(board, cell)| self.marks[board][cell] == ' ')
            .collect()
    }

    pub fn cells_left(&self) -> u32 {
        let open = (1..=9).filter(|&board| self.is_open(board));
        let marks = open.flat_map(|board| &self.marks[board][1..]);
        marks.map(|&mark| u32::from(mark == ' ')).sum()
    }

    pub fn has_a_free_choice(&self) -> bool {
        let moves = self.moves();
        moves.iter().any(|spot| spot.0 != moves[0].0)
    }

    /// The lines of an open board that hold two of `side`'s marks and a free cell.
    pub fn twos(&self, board: usize, side: char) -> Vec<[usize; 3]> {
        let count = |line: &[usize; 3], mark| {
            line.iter()
                .filter(|&&cell| self.marks[board][cell] == mark)
                .count()
        };
        let is_a_two = |line: &[usize; 3]| {
            self.is_open(board) && count(line, side) == 2 && count(line, ' ') == 1
        };
        LINES.into_iter().filter(is_a_two).collect()
    }

    pub fn threatens_the_game(&self, board: usize, side: char) -> bool {
        let mut owners = self.owners;
        owners[board] = side;
        !self.twos(board, side).is_empty() && has_a_line(&owners, side)
    }

    /// For the side to move, by trying every move that could matter: 1 is a win, 0 a draw and -1 a
    /// loss.
    pub fn result(&self) -> i32 {
        self.result_within(usize::MAX).unwrap()
    }

    /// `None` if the result takes more than this many `positions` to find.
    pub fn result_within(&self, positions: usize) -> Option<i32> {
        let wins = |side| self.is_a_win_for(side, &mut HashMap::new(), positions);
        Some(if wins(self.turn)? {
            1
        } else {
            -i32::from(wins(self.other())?)
        })
    }

    fn is_a_win_for(
        &self,
        side: char,
        known: &mut HashMap<Self, bool>,
        most: usize,
    ) -> Option<bool> {
        let is_to_move = side == self.turn;
        if self.is_won() {
            return Some(!is_to_move);
        }
        if !self.has_a_line_left(side) {
            return Some(false);
        }
        if let Some(&answer) = known.get(self) {
            return Some(answer);
        }
        if known.len() >= most {
            return None;
        }
        let mut moves: Vec<_> = self.moves().iter().map(|&spot| self.after(spot)).collect();
        // A move that wins, or else one that leaves few answers, is the quickest to check.
        moves.sort_by_cached_key(|next| next.moves().len());
        let mut answer = !is_to_move;
        for next in moves {
            if next.is_a_win_for(side, known, most)? == is_to_move {
                answer = is_to_move;
                break;
            }
        }
        known.insert(*self, answer);
        Some(answer)
    }

    /// Whether `side` would win if it got every free cell.
    fn has_a_line_left(&self, side: char) -> bool {
        let mut owners = self.owners;
        for board in (1..=9).filter(|&board| self.is_open(board)) {
            let marks = self.marks[board].map(|mark| if mark == ' ' { side } else { mark });
            if has_a_line(&marks, side) {
                owners[board] = side;
            }
        }
        has_a_line(&owners, side)
    }

    /// Whether `spot` wins by force within this many moves of its side, itself included.
    pub fn wins_within(&self, spot: Spot, moves: usize) -> bool {
        let next = self.after(spot);
        let still_loses = |&answer: &Spot| next.after(answer).can_win_within(moves - 1);
        moves > 0
            && (next.is_won()
                || (moves > 1 && !next.moves().is_empty() && next.moves().iter().all(still_loses)))
    }

    pub fn can_win_within(&self, moves: usize) -> bool {
        self.moves()
            .into_iter()
            .any(|spot| self.wins_within(spot, moves))
    }
}
