//! Why a move of ultimate is good or bad.

use super::count_words;
use super::judge::{RatedMove, Standing};
use super::reason::{Mistake, Reason, exchange};
use super::variation::Variation;
use crate::coach::voice::Voice;
use crate::console::phrases::{all_of, square_name};
use crate::engine::Outcome;
use crate::rules::{Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

/// As in `47%` and `a win`.
pub fn standing(standing: Standing) -> String {
    match standing {
        Standing::Proved(Outcome::Win) => "a win".to_owned(),
        Standing::Proved(Outcome::Draw) => "a draw".to_owned(),
        Standing::Proved(Outcome::Loss) => "a loss".to_owned(),
        Standing::Estimated(chance) => format!("{chance}%"),
    }
}

/// As in `from 47% to 23%`.
pub fn fall(mistake: &Mistake) -> String {
    format!(
        "from {} to {}",
        standing(mistake.best),
        standing(mistake.played.standing)
    )
}

/// What is wrong with a mistake, if there is a reason to give. It never names the better move.
pub fn why(mistake: &Mistake, voice: Voice) -> Option<String> {
    let played = mistake.played;
    let other = played.start.turn().other();
    Some(match mistake.reason()? {
        Reason::Loses => loses(played, voice),
        Reason::MissesAWin => "It misses a forced win.".to_owned(),
        Reason::AllowsADraw => match played.answer {
            Some(answer) => format!("{other}'s {} then holds the draw.", square_name(answer)),
            None => "After it, neither side can make a line of boards.".to_owned(),
        },
        Reason::Allows(exchange) => count_words::exchange(&exchange, voice),
        Reason::Misses(gain) => format!("It misses a chance to {}.", count_words::to_do(&gain)),
        Reason::MissesAFreeChoice => "It misses a chance to get a free choice.".to_owned(),
    })
}

/// What a move that is no mistake comes to.
pub fn comes_to(rated: RatedMove, voice: Voice) -> Option<String> {
    match rated.standing {
        Standing::Proved(Outcome::Win) => Some(wins(rated, voice)),
        Standing::Proved(Outcome::Draw) => Some("It holds the draw.".to_owned()),
        Standing::Proved(Outcome::Loss) => {
            Some("But by then no move could save the game.".to_owned())
        }
        Standing::Estimated(_) => Some(count_words::exchange(&exchange(rated)?, voice)),
    }
}

/// For a proved win.
pub fn wins(rated: RatedMove, voice: Voice) -> String {
    let variation = Variation::of(rated);
    match (variation.moves_to_win(), valida_ganador(variation.end())) {
        (Some(1), Some(ending)) => {
            format!("It wins the game, with boards {}.", all_of(ending.line()))
        }
        (Some(moves), _) => format!(
            "It wins in {moves} moves: it {}.",
            traps(rated.start, rated.square, Some(moves), voice)
        ),
        (None, _) => format!(
            "It wins: it {}.",
            traps(rated.start, rated.square, None, voice)
        ),
    }
}

/// For a proved loss.
fn loses(rated: RatedMove, voice: Voice) -> String {
    let variation = Variation::of(rated);
    let next = rated.after();
    let other = next.turn();
    let answer = variation.moves[1];
    match (variation.moves_to_win(), next.has_a_free_choice()) {
        (Some(1), false) => format!(
            "It sends {other} to board {}, where {} wins the game.",
            answer.board, answer.cell
        ),
        (Some(1), true) => format!(
            "It lets {other} pick any board, and {} wins the game.",
            square_name(answer)
        ),
        (moves, _) => format!(
            "{other}'s {} {}.",
            square_name(answer),
            traps(next, answer, moves, voice)
        ),
    }
}

/// What a move does that wins in this many `moves`, or in more than can be shown.
fn traps(position: UltimatePosition, square: Square, moves: Option<usize>, voice: Voice) -> String {
    let next = position.after_unchecked(square);
    let loser = voice.who(next.turn());
    let takes = if position.takes_a_board(square) {
        "takes the board, and "
    } else {
        ""
    };
    let when = match moves {
        Some(2) => "",
        Some(_) => " within two moves",
        None => " in the end",
    };
    match next.playable().only() {
        Some(board) => {
            format!("{takes}sends {loser} to board {board}, where every cell loses{when}")
        }
        None => format!("{takes}leaves {loser} only moves that lose{when}"),
    }
}
