//! Moves that could be played, and their strip.

use super::judgement::RatedMove;
use crate::board::ultimate::FULL_BOARD;
use crate::coach::passage::{Frame, Illustration, Voice};
use crate::console::figure::{TextRow, text};
use crate::console::palette::Ink;
use crate::console::phrases::{all_of, capitalised, square_name};
use crate::engine::Outcome;
use crate::engine::alpha_beta::wins_within;
use crate::game::UltimateGame;
use crate::rules::{Board, Cell, Cells, Square, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

/// A quick win takes no more of the winner's moves than this. They and the answers fit one strip.
const LONGEST: u8 = 3;

/// The fewest of its own moves in which a side forces a win by `square`, if that is quick.
pub fn moves_to_win(position: UltimatePosition, square: Square) -> Option<u8> {
    (1..=LONGEST).find(|&moves| wins_within(position, square, moves))
}

/// A proved move and the rest of the game, if one side then wins quickly whatever the other does.
pub fn to_the_end(rated: RatedMove) -> Option<UltimateGame> {
    let RatedMove { start, square, .. } = rated;
    let moves = match rated.standing.proved()? {
        Outcome::Win if moves_to_win(start, square).is_some() => winning_line(start, square),
        Outcome::Loss => losing_line(start, square)?,
        Outcome::Win | Outcome::Draw => return None,
    };
    Some(UltimateGame::replayed(start, &moves))
}

/// `square`, and then the other side's quickest win, if it has a quick one.
fn losing_line(position: UltimatePosition, square: Square) -> Option<Vec<Square>> {
    let next = position.after_unchecked(square);
    for moves in 1..=LONGEST {
        if let Some(win) = next.squares().find(|&win| wins_within(next, win, moves)) {
            return Some([vec![square], winning_line(next, win)].concat());
        }
    }
    None
}

/// `square`, which must win quickly, and then the longest defence.
fn winning_line(position: UltimatePosition, square: Square) -> Vec<Square> {
    let next = position.after_unchecked(square);
    if valida_ganador(next).is_some() {
        return vec![square];
    }
    let defences = next.squares().filter_map(|reply| losing_line(next, reply));
    let longest = defences.max_by_key(Vec::len).unwrap_or_default();
    [vec![square], longest].concat()
}

/// A frame for each move, and one for the large board at the end.
pub fn illustration(intro: String, moves: &UltimateGame, voice: Voice) -> Illustration {
    let frame = |(before, square)| small_board(before, square, voice);
    let mut frames: Vec<_> = moves.turns().map(frame).collect();
    frames.push(large_board(moves.position(), voice));
    let mut legend = Vec::new();
    if !moves.position().full().is_empty() {
        legend.push(FULL_BOARD.to_owned());
    }
    Illustration {
        intro,
        frames,
        legend,
        ..Illustration::default()
    }
}

fn small_board(before: UltimatePosition, square: Square, voice: Voice) -> Frame {
    let mark = before.turn();
    let (label, result) = if before.takes_a_board(square) {
        ("takes", " That takes it.")
    } else {
        ("board", "")
    };
    let sentence = format!("{} {}.{result}", voice.plays(mark), square_name(square));
    let who = format!("{}: {}", voice.who(mark), square.cell);
    let place = format!("{label} {}", square.board);
    let board = *before.after_unchecked(square).board(square.board);
    Frame::new(sentence, &[&who, &place], Ink::Mark(mark), |cell| {
        face(board, square.cell.into(), cell)
    })
}

fn large_board(position: UltimatePosition, voice: Voice) -> Frame {
    let (line, sentence) = match valida_ganador(position) {
        Some(Ending::Won { winner, line }) => {
            let (whose, boards) = (voice.whose(winner), all_of(line));
            let sentence = format!("{whose} boards {boards} are in a line.");
            (line, capitalised(&sentence))
        }
        Some(Ending::Drawn) | None => (Cells::NONE, String::new()),
    };
    let full = position.full();
    Frame::new(sentence, &["", "boards"], Ink::Plain, |board| {
        if full.contains(board) {
            text("-", Ink::Faint)
        } else {
            face(position.won(), line, board)
        }
    })
}

fn face(board: Board, in_colour: Cells, cell: Cell) -> TextRow {
    match board.mark_at(cell) {
        Some(mark) if in_colour.contains(cell) => text(&mark.to_string(), Ink::Mark(mark)),
        Some(mark) => text(&mark.to_string(), Ink::Plain),
        None => text(".", Ink::Faint),
    }
}
