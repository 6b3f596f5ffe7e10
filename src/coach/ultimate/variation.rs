//! The moves that are shown for a judged move: a quick win to its end, or else the best answer.

use super::judge::RatedMove;
use super::quick_win::{moves_to_win, quickest_win};
use crate::coach::passage::Voice;
use crate::coach::small::strip::{frame, in_rows};
use crate::console::figure::{Look, TextRow, text};
use crate::console::palette::Ink;
use crate::console::phrases::{all_of, capitalised, square_name};
use crate::engine::Outcome;
use crate::rules::{Cells, Square, UltimatePosition};
use crate::valida_ganador::{Ending, valida_ganador};

/// Legal moves, one after the other. There is at least one.
#[derive(Clone, Debug)]
pub struct Variation {
    pub start: UltimatePosition,
    pub moves: Vec<Square>,
}

impl Variation {
    pub fn of(rated: RatedMove) -> Self {
        let RatedMove { start, square, .. } = rated;
        let next = rated.after();
        let to_the_end = match rated.standing.proved() {
            Some(Outcome::Win) => moves_to_win(start, square).map(|_| longest_defence(next)),
            Some(Outcome::Loss) => quick_finish(next, rated.answer),
            Some(Outcome::Draw) | None => None,
        };
        let mut moves = vec![square];
        moves.extend(to_the_end.unwrap_or_else(|| Vec::from_iter(rated.answer)));
        Self { start, moves }
    }

    /// Each move, with the position before it.
    pub fn turns(&self) -> impl Iterator<Item = (UltimatePosition, Square)> {
        self.start.along(&self.moves)
    }

    pub fn end(&self) -> UltimatePosition {
        self.moves
            .iter()
            .copied()
            .fold(self.start, UltimatePosition::after_unchecked)
    }

    /// How many moves the winner makes, if this goes on to a win.
    pub fn moves_to_win(&self) -> Option<usize> {
        valida_ganador(self.end())?.winner()?;
        Some(self.moves.len().div_ceil(2))
    }
}

/// The rest of the game, if the side to move has a quick win.
fn quick_finish(position: UltimatePosition, preferred: Option<Square>) -> Option<Vec<Square>> {
    let square = quickest_win(position, preferred)?;
    let rest = longest_defence(position.after_unchecked(square));
    Some([vec![square], rest].concat())
}

/// The rest of the game, where the side to move has lost or cannot stop a quick win.
fn longest_defence(position: UltimatePosition) -> Vec<Square> {
    if valida_ganador(position).is_some() {
        return Vec::new();
    }
    let defences = position.squares().filter_map(|square| {
        let rest = quick_finish(position.after_unchecked(square), None)?;
        Some([vec![square], rest].concat())
    });
    defences.max_by_key(Vec::len).unwrap_or_default()
}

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

pub fn strip(variation: &Variation, voice: Voice, look: Look) -> Vec<String> {
    let mut frames: Vec<_> = variation
        .turns()
        .map(|(position, square)| small_board(position, square, voice))
        .collect();
    frames.push(large_board(variation.end()));
    in_rows(&frames, look)
}

fn small_board(before: UltimatePosition, square: Square, voice: Voice) -> Vec<TextRow> {
    let ink = Ink::Mark(before.turn());
    let board = *before.after_unchecked(square).board(square.board);
    let captions = caption(before, square, voice).map(|line| text(&line, ink));
    frame(captions.to_vec(), |cell| match board.mark_at(cell) {
        Some(mark) if cell == square.cell => text(&mark.to_string(), ink),
        Some(mark) => text(&mark.to_string(), Ink::Plain),
        None => text(".", Ink::Faint),
    })
}

fn large_board(position: UltimatePosition) -> Vec<TextRow> {
    let line = valida_ganador(position).map_or(Cells::NONE, Ending::line);
    let captions = LARGE_BOARD_CAPTION.map(|line| text(line, Ink::Plain));
    frame(captions.to_vec(), |board| {
        match position.won().mark_at(board) {
            Some(mark) if line.contains(board) => text(&mark.to_string(), Ink::Mark(mark)),
            Some(mark) => text(&mark.to_string(), Ink::Plain),
            None if position.open().contains(board) => text(".", Ink::Faint),
            None => text("-", Ink::Faint),
        }
    })
}
