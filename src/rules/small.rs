//! One moment of a game on one board, and the moves that lead on from it.

use super::{Board, Cell, Cells, LINES, Mark, SmallRules};

/// All that decides what can happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallPosition {
    rules: SmallRules,
    board: Board,
    turn: Mark,
    moves_left: u8,
    queue: [Option<Cell>; 6],
}

impl SmallPosition {
    pub fn start(rules: SmallRules, first: Mark) -> Self {
        Self {
            rules,
            board: Board::EMPTY,
            turn: first,
            moves_left: rules.move_limit(),
            queue: [None; 6],
        }
    }

    pub fn rules(self) -> SmallRules {
        self.rules
    }

    pub fn board(self) -> Board {
        self.board
    }

    pub fn turn(self) -> Mark {
        self.turn
    }

    /// How many more moves the game can last.
    pub fn moves_left(self) -> u8 {
        self.moves_left
    }

    /// Whether the move limit allows another move.
    pub fn can_move(self) -> bool {
        self.moves_left > 0
    }

    pub fn taken(self) -> Cells {
        self.board.taken()
    }

    pub fn free(self) -> Cells {
        self.board.free()
    }

    /// The mark that each of the next six moves will lift, if it lifts one. After the moves
    /// 5, 1, 9, 3 under vanishing rules, with X to move:
    ///
    /// ```text
    /// the move of   X     O     X   O   X   O
    /// lifts         None  None  5   1   9   3
    /// ```
    pub fn queue(self) -> [Option<Cell>; 6] {
        self.queue
    }

    /// The mark that `mark`'s next move will lift. Until then its cell is taken.
    pub fn next_to_go(self, mark: Mark) -> Option<Cell> {
        if mark == self.turn {
            self.queue[0]
        } else {
            self.queue[1]
        }
    }

    /// The cells that `mark` will still hold after its next move, besides the new one.
    fn kept(self, mark: Mark) -> Cells {
        self.board.cells(mark) - self.next_to_go(mark).map_or(Cells::NONE, Cells::from)
    }

    /// The position after the side to move takes `cell`. The game must go on, and `cell` be free.
    pub fn after_unchecked(self, cell: Cell) -> Self {
        debug_assert!(self.free().contains(cell));
        let [_lifted, second, third, fourth, fifth, sixth] = self.queue;
        Self {
            rules: self.rules,
            board: self
                .board
                .with(self.turn, self.kept(self.turn) | cell.into()),
            turn: self.turn.other(),
            moves_left: self.moves_left - 1,
            queue: match self.rules {
                SmallRules::Classic | SmallRules::Misere => self.queue,
                SmallRules::Vanishing => [second, third, fourth, fifth, sixth, Some(cell)],
            },
        }
    }

    /// The position after each free cell is taken, until the moves run out.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        let cells = if self.can_move() {
            self.free()
        } else {
            Cells::NONE
        };
        cells.iter().map(move |cell| self.after_unchecked(cell))
    }

    /// The free cells where `mark`'s next move would finish a line.
    pub fn finishing(self, mark: Mark) -> Cells {
        self.kept(mark).third_cells() & self.free()
    }

    /// The same cells, in the order of [`LINES`].
    pub fn finishing_in_order(self, mark: Mark) -> impl Iterator<Item = Cell> {
        let kept = self.kept(mark);
        LINES
            .into_iter()
            .filter_map(move |line| (line - kept).only())
            .filter(move |&cell| self.free().contains(cell))
    }

    /// The first line that `mark`'s next move would finish at `cell`. It is empty if there is none.
    pub fn line_at(self, mark: Mark, cell: Cell) -> Cells {
        let finished = LINES
            .into_iter()
            .find(|&line| line - self.kept(mark) == cell.into());
        finished.unwrap_or(Cells::NONE)
    }

    /// Where the side to move wins at once.
    pub fn wins(self) -> Cells {
        self.winning_cells(self.turn)
    }

    /// The free cells where the other side would win with its next move.
    pub fn threats(self) -> Cells {
        self.winning_cells(self.turn.other())
    }

    /// The free cells where `mark` would win with its next move.
    pub fn winning_cells(self, mark: Mark) -> Cells {
        let moves_needed = if mark == self.turn { 1 } else { 2 };
        if self.moves_left < moves_needed {
            return Cells::NONE;
        }
        match self.rules {
            SmallRules::Classic | SmallRules::Vanishing => self.finishing(mark),
            SmallRules::Misere => Cells::NONE,
        }
    }

    /// The free cells that do not lose at once.
    pub fn safe(self) -> Cells {
        match self.rules {
            SmallRules::Classic | SmallRules::Vanishing => self.free(),
            SmallRules::Misere => self.free() - self.finishing(self.turn),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::games;

    #[test]
    fn under_vanishing_rules_each_side_holds_its_last_three_moves() {
        for game in games(SmallRules::Vanishing) {
            let position = game.position();
            let mover = position.turn();
            let other = position.turn().other();
            let newest_first = || game.moves().iter().rev().copied();
            let last_three = |skip| newest_first().skip(skip).step_by(2).take(3).collect();
            assert_eq!(position.board().cells(mover), last_three(1));
            assert_eq!(position.board().cells(other), last_three(0));
            assert_eq!(position.next_to_go(mover), newest_first().nth(5));
            assert_eq!(position.next_to_go(other), newest_first().nth(4));
        }
    }
}
