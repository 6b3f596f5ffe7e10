//! The rule sets, and what a move does under each.

use crate::board::{Board, Cell, Cells, LINES, Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    #[default]
    Classic,
}

impl Rules {
    pub const ALL: [Self; 1] = [Self::Classic];

    /// Every [`Position::key`] under these rules is below this.
    pub fn key_count(self) -> usize {
        match self {
            Self::Classic => 3_usize.pow(9),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
        }
    }
}

/// One moment of a game: all that decides what can happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board,
    turn: Mark,
}

impl Position {
    pub fn start(rules: Rules, first: Mark) -> Self {
        Self {
            rules,
            board: Board::EMPTY,
            turn: first,
        }
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn board(self) -> Board {
        self.board
    }

    pub fn turn(self) -> Mark {
        self.turn
    }

    pub fn free(self) -> Cells {
        self.board.free()
    }

    /// The position after the side to move takes `cell`, which must be free.
    pub fn after(self, cell: Cell) -> Self {
        debug_assert!(self.free().contains(cell));
        let cells = self.board.cells(self.turn) | cell.into();
        Self {
            board: self.board.with(self.turn, cells),
            turn: self.turn.other(),
            ..self
        }
    }

    /// The free cells where `mark`'s next move would finish a line, in the order of [`LINES`].
    pub fn finishing_cells(self, mark: Mark) -> impl Iterator<Item = Cell> {
        let held = self.board.cells(mark);
        LINES
            .into_iter()
            .filter_map(move |line| (line - held).only())
            .filter(move |&cell| self.free().contains(cell))
    }

    /// Where the side to move wins at once.
    pub fn wins(self) -> Cells {
        self.finishing_cells(self.turn).collect()
    }

    /// Where the side to move must play, or lose to the next move.
    pub fn threats(self) -> Cells {
        self.finishing_cells(self.turn.other()).collect()
    }

    /// A number that positions share only if they are the same game for the side to move.
    pub fn key(self) -> usize {
        const PLACE_VALUES: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
        let in_base_three = |mark| -> usize {
            let cells = self.board.cells(mark).iter();
            cells.map(|cell| PLACE_VALUES[cell.number() - 1]).sum()
        };
        in_base_three(self.turn) + 2 * in_base_three(self.turn.other())
    }
}
