//! The words around a strip of ultimate moves, and the strip itself for those who cannot see it.

use super::variation::Variation;
use crate::coach::voice::Voice;
use crate::console::phrases::{all_of, capitalised, square_name};
use crate::rules::{Square, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

/// Stands above the last frame, which shows the large board.
pub const LARGE_BOARD_CAPTION: [&str; 2] = ["", "boards"];

/// The two lines above a frame.
pub fn caption(position: UltimatePosition, square: Square, voice: Voice) -> [String; 2] {
    let takes_it = position.takes_a_board(square);
    let board = if takes_it { "takes" } else { "board" };
    [
        format!("{}: {}", voice.who(position.turn()), square.cell),
        format!("{board} {}", square.board),
    ]
}

/// A sentence for each move.
pub fn told(variation: &Variation, voice: Voice) -> String {
    let sentence = |(position, square): (UltimatePosition, Square)| {
        let mark = position.turn();
        let square_name = square_name(square);
        let played = if voice.is_you(mark) {
            format!("You play {square_name}.")
        } else {
            format!("{mark} plays {square_name}.")
        };
        if position.takes_a_board(square) {
            format!("{played} That takes it.")
        } else {
            played
        }
    };
    let mut sentences = vec![voice.it_could_go().to_owned()];
    sentences.extend(variation.turns().map(sentence));
    if let Some(Ending::Won { winner, line }) = valida_ganador(variation.end()) {
        sentences.push(capitalised(&format!(
            "{} boards {} are in a line.",
            voice.whose(winner),
            all_of(line)
        )));
    }
    sentences.join(" ")
}
