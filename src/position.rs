//! The rule sets, and what a move does under each.

use crate::board::{Board, Cell, Cells, LINES, Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    #[default]
    Classic,
    /// A line loses.
    Misere,
    /// Each side keeps its newest three marks.
    Vanishing,
}

impl Rules {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Misere, Self::Vanishing];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Misere => "misere",
            Self::Vanishing => "vanishing",
        }
    }

    pub fn line_wins(self) -> bool {
        self != Self::Misere
    }

    pub fn lifts_marks(self) -> bool {
        self == Self::Vanishing
    }

    /// A game that has no line after this many moves is a draw.
    pub fn move_limit(self) -> u8 {
        if self.lifts_marks() { 60 } else { 9 }
    }

    /// Every [`Position::key`] under these rules is below this.
    pub fn key_count(self) -> u32 {
        if self.lifts_marks() {
            Trail::COUNT
        } else {
            3_u32.pow(9)
        }
    }
}

/// The last six moves, as the digits of a number: `1_593` after the moves 1, 5, 9 and 3.
///
/// Where each side keeps three marks, these are the marks on the board, from the oldest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Trail(u32);

impl Trail {
    const COUNT: u32 = 1_000_000;

    fn then(self, cell: Cell) -> Self {
        Self((self.0 * 10 + cell.number()) % Self::COUNT)
    }

    /// The move that the next one pushes out, once there are six.
    fn oldest(self) -> Option<Cell> {
        Cell::new(self.0 / 100_000)
    }

    /// The move that is pushed out after that one, once there are five.
    fn second_oldest(self) -> Option<Cell> {
        Cell::new(self.0 / 10_000 % 10)
    }
}

/// One moment of a game: all that decides what can happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board,
    turn: Mark,
    moves_left: u8,
    /// Stays empty under rules that lift no marks.
    trail: Trail,
}

impl Position {
    pub fn start(rules: Rules, first: Mark) -> Self {
        Self {
            rules,
            board: Board::EMPTY,
            turn: first,
            moves_left: rules.move_limit(),
            trail: Trail::default(),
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

    /// How many more moves the game can last.
    pub fn moves_left(self) -> u8 {
        self.moves_left
    }

    pub fn free(self) -> Cells {
        self.board.free()
    }

    /// The mark that this turn's move will lift. Until then its cell is taken.
    pub fn next_to_go(self) -> Option<Cell> {
        self.trail.oldest()
    }

    /// The cells that `mark` will still hold after its next move, besides the new one.
    fn kept(self, mark: Mark) -> Cells {
        let going = if mark == self.turn {
            self.trail.oldest()
        } else {
            self.trail.second_oldest()
        };
        self.board.cells(mark) - going.into_iter().collect()
    }

    /// The position after the side to move takes `cell`. The game must go on, and `cell` be free.
    pub fn after(self, cell: Cell) -> Self {
        debug_assert!(self.free().contains(cell));
        Self {
            rules: self.rules,
            board: self
                .board
                .with(self.turn, self.kept(self.turn) | cell.into()),
            turn: self.turn.other(),
            moves_left: self.moves_left - 1,
            trail: if self.rules.lifts_marks() {
                self.trail.then(cell)
            } else {
                self.trail
            },
        }
    }

    /// The position after each free cell is taken, until the moves run out.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        let cells = if self.moves_left > 0 {
            self.free()
        } else {
            Cells::NONE
        };
        cells.iter().map(move |cell| self.after(cell))
    }

    /// The free cells where `mark`'s next move would finish a line, in the order of [`LINES`].
    pub fn finishing_cells(self, mark: Mark) -> impl Iterator<Item = Cell> {
        let kept = self.kept(mark);
        LINES
            .into_iter()
            .filter_map(move |line| (line - kept).only())
            .filter(move |&cell| self.free().contains(cell))
    }

    /// Where the side to move wins at once.
    pub fn wins(self) -> Cells {
        let possible = self.rules.line_wins() && self.moves_left >= 1;
        self.finishing_cells(self.turn)
            .filter(|_| possible)
            .collect()
    }

    /// The free cells where the other side would win with its next move.
    pub fn threats(self) -> Cells {
        let possible = self.rules.line_wins() && self.moves_left >= 2;
        self.finishing_cells(self.turn.other())
            .filter(|_| possible)
            .collect()
    }

    /// The free cells that do not lose at once, by finishing a line where lines lose.
    pub fn safe(self) -> Cells {
        let losing = self
            .finishing_cells(self.turn)
            .filter(|_| !self.rules.line_wins());
        self.free() - losing.collect()
    }

    /// A number that positions share only if, but for [`Self::moves_left`], they are the same game
    /// for the side to move.
    pub fn key(self) -> u32 {
        if self.rules.lifts_marks() {
            return self.trail.0;
        }
        let (own, other) = (
            self.board.cells(self.turn),
            self.board.cells(self.turn.other()),
        );
        own.in_base_three() + 2 * other.in_base_three()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::testing::{games, positions};

    #[test]
    fn each_position_has_a_key_of_its_own() {
        for (rules, count) in Rules::ALL.into_iter().zip([5_478, 5_478, 73_450]) {
            let all = positions(rules);
            let keys: HashSet<_> = all.iter().map(|position| position.key()).collect();
            assert_eq!((all.len(), keys.len()), (count, count));
        }
    }

    #[test]
    fn under_vanishing_rules_each_side_holds_its_last_three_moves() {
        for game in games(Rules::Vanishing) {
            let position = game.position();
            let newest_first = || game.moves().iter().rev().copied();
            let last_three = |skip| newest_first().skip(skip).step_by(2).take(3).collect();
            assert_eq!(position.board().cells(position.turn()), last_three(1));
            assert_eq!(
                position.board().cells(position.turn().other()),
                last_three(0)
            );
            assert_eq!(position.next_to_go(), newest_first().nth(5));
        }
    }
}
