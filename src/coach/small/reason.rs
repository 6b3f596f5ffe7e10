//! The reasons that the coach can give for a move on one board.

use super::plan::{Plan, Play};
use crate::rules::{Cell, Cells};

/// In the drawings X is to move, `*` is the move, and `!` is a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move finishes this line, for better or worse.
    ///
    /// ```text
    /// X X *
    /// O O .
    /// . . .
    /// ```
    Finishes(Cells),

    /// After the move, one side can force a win. Here it is X, with two threats at once: a fork.
    ///
    /// ```text
    /// X O X
    /// ! ! .
    /// * . O
    /// ```
    Decides(Plan),

    /// The move comes too late: the other side already threatens these cells.
    ///
    /// ```text
    /// O ! O
    /// . X !
    /// X . O
    /// ```
    FacesTwoThreats(Cells),

    /// The other side would have finished this line.
    ///
    /// ```text
    /// O O *
    /// . X .
    /// . . .
    /// ```
    Blocks(Cells),

    // The others are for moves that draw.
    /// After another move, the other side could play `at` with these `threats`. The move takes one
    /// of those cells, and allows no fork anywhere.
    ///
    /// ```text
    /// * O !    O would fork at 1
    /// O X .
    /// ! . .
    /// ```
    StopsTwoThreats { at: Cell, threats: Cells },

    /// The other side must `block`, and so cannot play one of the cells that fork.
    ///
    /// ```text
    /// O ! .    O must block at 2, and has no time for 3 or 7
    /// . X .
    /// . * O
    /// ```
    Diverts { block: Cell, from: Cells },

    /// Where lines lose: the move does not finish a line, as `cell` would.
    ///
    /// ```text
    /// X X .    3 would finish 1-2-3
    /// O O .
    /// * . .
    /// ```
    Avoids { cell: Cell, line: Cells },

    /// Where lines lose: from here, answering each cell with its opposite never finishes a line.
    ///
    /// ```text
    /// O . .
    /// . X .
    /// . . *
    /// ```
    Mirrors { example: Cell },

    /// The other side cannot force a win. Its most testing reply follows, and the answer.
    ///
    /// ```text
    /// O . .    if O plays 9 next, X answers on a side
    /// . * .
    /// . . .
    /// ```
    Holds(Vec<Play>),

    /// There was a win, but now the other side draws with this reply, if it has a move left.
    ///
    /// ```text
    /// X O X    7 would fork; this makes one threat, which O blocks
    /// * . .
    /// ! . O
    /// ```
    LetsEscape {
        reply: Option<Play>,
        lack: Option<Lack>,
    },

    /// Every move draws, as on the empty board.
    AsGoodAsAny,
}

/// What a winning move would have made, and the move that let the win slip did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Line,
    SecondThreat,
    Threat,
}
