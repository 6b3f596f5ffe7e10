//! The words around a strip of ultimate moves, and the strip itself for those who cannot see it.

use super::reasons::pairs;
use crate::coach::ultimate::line::Line;
use crate::rules::{LargePosition, Square};
use crate::valida_ganador::{Ending, valida_ganador};
use crate::words::voice::Voice;
use crate::words::{all_of, capitalised, count, square_name};

/// Stands above the last frame, which shows the large board.
pub const THE_BOARDS: [&str; 2] = ["", "boards"];

/// The two lines above a frame.
pub fn caption(position: LargePosition, square: Square, voice: Voice) -> [String; 2] {
    let takes_it = position.takes_a_board(square);
    let board = if takes_it { "takes" } else { "board" };
    [
        format!("{}: {}", voice.who(position.turn()), square.cell),
        format!("{board} {}", square.board),
    ]
}

/// A sentence for each move.
pub fn told(line: &Line, voice: Voice) -> String {
    let sentence = |(position, square): (LargePosition, Square)| {
        let mark = position.turn();
        let square_name = square_name(square);
        let played = if voice.is_you(mark) {
            format!("You play {square_name}.")
        } else {
            format!("Then {mark} plays {square_name}.")
        };
        if position.takes_a_board(square) {
            format!("{played} That takes it.")
        } else {
            played
        }
    };
    let mut sentences: Vec<_> = line.turns().map(sentence).collect();
    if let Some(Ending::Won { winner, line }) = valida_ganador(line.end()) {
        sentences.push(capitalised(&format!(
            "{} boards {} are in a line.",
            voice.whose(winner),
            all_of(line)
        )));
    }
    sentences.join(" ")
}

/// For a line that is too long to draw on one screen.
pub fn in_pairs(line: &Line) -> String {
    format!(
        "The longest way, as boards and cells: {}",
        pairs(&line.moves)
    )
}

/// For the line of a proved win.
pub fn wins(line: &Line) -> String {
    match (line.moves_to_win(), valida_ganador(line.end())) {
        (1, Some(ending)) => format!("It wins the game, with boards {}.", all_of(ending.line())),
        (moves, _) => format!(
            "It wins in {moves} moves, whatever {} does.",
            line.start.turn().other()
        ),
    }
}

/// For the line of a proved loss.
pub fn loses(line: &Line) -> String {
    format!(
        "It lets {} force a win in {}.",
        line.start.turn().other(),
        count(line.moves_to_win(), "move")
    )
}
