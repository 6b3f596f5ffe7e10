//! One moment of an ultimate game. The large board is a board whose marks are won boards.
//!
//! Boards are numbered as cells are. The cell that is played names the next board: here X has
//! played cell 3 of board 5, so O must play on board 3.
//!
//! ```text
//! . . . | . . . | 1 2 3      board 1 | board 2 | board 3
//! . . . | . . . | 4 5 6
//! . . . | . . . | 7 8 9
//! ------+-------+------
//! . . . | . . X | . . .      board 4 | board 5 | board 6
//! . . . | . . . | . . .
//! . . . | . . . | . . .
//! ------+-------+------
//! . . . | . . . | . . .      board 7 | board 8 | board 9
//! . . . | . . . | . . .
//! . . . | . . . | . . .
//! ```

use super::{Board, Cell, Cells, Mark};

/// One of the 81 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub board: Cell,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UltimatePosition {
    boards: [Board; 9],
    turn: Mark,
    /// `None` while the side to move may pick any open board.
    in_play: Option<Cell>,

    // The next fields follow from `boards`, but the search asks for them at every move.
    won: Board,
    open: Cells,
}

impl UltimatePosition {
    pub fn start(first: Mark) -> Self {
        Self {
            boards: [Board::EMPTY; 9],
            turn: first,
            in_play: None,
            won: Board::EMPTY,
            open: Cells::ALL,
        }
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn board(&self, board: Cell) -> &Board {
        &self.boards[board.index()]
    }

    /// The large board.
    pub fn won(&self) -> Board {
        self.won
    }

    /// The boards that are neither won nor full.
    pub fn open(&self) -> Cells {
        self.open
    }

    /// The boards that have no free cell, and count for nobody.
    pub fn full(&self) -> Cells {
        self.won().free() - self.open()
    }

    pub fn in_play(&self) -> Option<Cell> {
        self.in_play
    }

    /// The boards on which the side to move may play.
    pub fn playable(&self) -> Cells {
        self.in_play.map_or(self.open, Cells::from)
    }

    /// Whether the side to move has several boards to pick from.
    pub fn has_a_free_choice(&self) -> bool {
        self.playable().len() > 1
    }

    /// Every legal move, if the game goes on.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.playable().iter().flat_map(move |board| {
            let cells = self.board(board).free().iter();
            cells.map(move |cell| Square { board, cell })
        })
    }

    pub fn move_count(&self) -> usize {
        let free = |board| self.board(board).free().len() as usize;
        self.playable().iter().map(free).sum()
    }

    /// The open boards that would win `mark` the game.
    pub fn deciding(&self, mark: Mark) -> Cells {
        self.won.cells(mark).third_cells() & self.open
    }

    /// The boards on which one move would win `mark` the game.
    pub fn game_threats(&self, mark: Mark) -> Cells {
        self.deciding(mark)
            .filter(|board| !self.board(board).finishing(mark).is_empty())
    }

    /// The free cells of all open boards.
    pub fn cells_left(&self) -> u32 {
        let free = |board| self.board(board).free().len();
        self.open.iter().map(free).sum()
    }

    /// Whether the game must end in a draw, however it goes on.
    pub fn no_line_is_left(&self) -> bool {
        let could_win = |mark| !(self.won.cells(mark) | self.open).lines().is_empty();
        !could_win(Mark::X) && !could_win(Mark::O)
    }

    /// The legal moves on whose squares `mark` would take a board.
    pub fn taking(self, mark: Mark) -> impl Iterator<Item = Square> {
        self.squares().filter(move |square| {
            self.board(square.board)
                .finishing(mark)
                .contains(square.cell)
        })
    }

    /// Whether the side to move can take a board with one move.
    pub fn can_take_a_board(&self) -> bool {
        self.taking(self.turn).next().is_some()
    }

    /// Whether this legal move takes its board.
    pub fn takes_a_board(&self, square: Square) -> bool {
        self.board(square.board)
            .finishing(self.turn)
            .contains(square.cell)
    }

    /// Whether the side to move can win the game with one move.
    #[inline]
    pub fn can_win_now(&self) -> bool {
        let deciding = self.won.cells(self.turn).third_cells() & self.playable();
        deciding
            .iter()
            .any(|board| !self.board(board).finishing(self.turn).is_empty())
    }

    /// The position once the side to move has picked an open board.
    pub fn choosing(self, board: Cell) -> Self {
        Self {
            in_play: Some(board),
            ..self
        }
    }

    /// `square` must be a legal move.
    pub fn after_unchecked(mut self, square: Square) -> Self {
        self.play_unchecked(square);
        self
    }

    #[inline]
    pub fn play_unchecked(&mut self, Square { board, cell }: Square) {
        debug_assert!(self.playable().contains(board) && self.board(board).free().contains(cell));
        let mover = self.turn;
        let small = &mut self.boards[board.index()];
        let takes_it = small.cells(mover).third_cells().contains(cell);
        small.add(mover, cell);
        if takes_it {
            self.won.add(mover, board);
        }
        if takes_it || small.free().is_empty() {
            self.open = self.open - board.into();
        }
        self.in_play = self.open.contains(cell).then_some(cell);
        self.turn = mover.other();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{cell, cells, random_ultimate_game, rng, ultimate_position};
    use crate::rules::LINES;
    use crate::valida_ganador::{Ending, valida_ganador};

    /// Counts the sequences of this many moves, to compare with another program's count.
    fn perft(position: UltimatePosition, moves: usize) -> usize {
        match moves {
            1 => position.squares().count(),
            _ => position
                .squares()
                .map(|square| perft(position.after_unchecked(square), moves - 1))
                .sum(),
        }
    }

    #[test]
    fn perft_gives_the_known_numbers() {
        let counts =
            [1, 2, 3, 4, 5, 6, 7].map(|moves| perft(UltimatePosition::start(Mark::X), moves));
        assert_eq!(
            counts,
            [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]
        );
    }

    #[test]
    fn a_won_board_is_closed_and_whoever_is_sent_there_picks() {
        let won = ultimate_position("21 12 24 42 27");
        assert_eq!(
            (won.won().cells(Mark::X), won.in_play()),
            (cells("2"), Some(cell(7)))
        );
        let sent = ultimate_position("21 12 24 42 27 72");
        assert_eq!((sent.in_play(), sent.playable()), (None, cells("13456789")));
    }

    #[test]
    fn through_random_games_the_large_board_follows_from_the_small_ones() {
        let has_line = |held: Cells| LINES.iter().any(|&line| (line - held).is_empty());
        let rng = &mut rng(4);
        let mut full_boards = 0;
        let mut draws = 0;
        for _ in 0..300 {
            for (before, square) in random_ultimate_game(rng).turns() {
                let position = before.after_unchecked(square);
                let won =
                    |mark| Cells::ALL.filter(|board| has_line(position.board(board).cells(mark)));
                let unwon = Cells::ALL - won(Mark::X) - won(Mark::O);
                let full = unwon.filter(|board| position.board(board).free().is_empty());
                assert_eq!(
                    position.won(),
                    Board::EMPTY
                        .with(Mark::X, won(Mark::X))
                        .with(Mark::O, won(Mark::O))
                );
                assert_eq!(position.open(), unwon - full);

                let winner = [Mark::X, Mark::O]
                    .into_iter()
                    .find(|&mark| has_line(won(mark)));
                let is_over = winner.is_some() || unwon == full;
                assert_eq!(
                    valida_ganador(position).map(Ending::winner),
                    is_over.then_some(winner)
                );
                assert!(winner.is_none() || before.can_win_now());
                full_boards += full.len();
                draws += u32::from(is_over && winner.is_none());
            }
        }
        assert!(full_boards > 0 && draws > 0);
    }
}
