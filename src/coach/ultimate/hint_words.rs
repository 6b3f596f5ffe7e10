//! A hint in ultimate: the move, what it gets and gives, a pitfall, and the chances.

use super::count_words;
use super::hint::{Gift, Hint, Pitfall};
use super::judge::{Judgement, RatedMove, Standing};
use super::reason::Reason;
use super::reason_words::{fall, standing, why, wins};
use crate::coach::voice::Voice;
use crate::console::phrases::{NO_BREAK, square_name};
use crate::engine::Outcome;
use crate::rules::Cell;

pub fn advice(hint: &Hint, voice: Voice) -> String {
    let judgement = &hint.judgement;
    let best = judgement.best();
    let other = best.start.turn().other();
    let mut sentences = vec![format!("Hint: play {}.", square_name(best.square))];
    match (best.standing.proved(), &hint.gain) {
        (Some(Outcome::Win), _) => sentences.push(wins(best, voice)),
        _ if judgement.moves.len() == 1 => sentences.push("It is the only move.".to_owned()),
        (Some(Outcome::Loss), _) => sentences.push(format!(
            "Every move can be beaten, but this one makes {other} work hardest."
        )),
        (Some(Outcome::Draw), _) => sentences.push("It holds the draw.".to_owned()),
        (None, Some(gain)) => sentences.push(format!("It {}.", count_words::does(gain))),
        (None, None) => {}
    }
    sentences.extend(hint.gift.map(|gift| price(gift, judgement)));
    let (_, wrong) = judgement.right_and_wrong();
    if sentences.len() == 1 && wrong.is_empty() {
        sentences.push("No move here is a mistake.".to_owned());
    }
    sentences.join(" ")
}

fn price(given: Gift, judgement: &Judgement) -> String {
    let other = judgement.best().start.turn().other();
    let what = match given {
        Gift::Board(board) => format!("{other} can then take board {board}"),
        Gift::FreeChoice => format!("{other} can then pick any board"),
    };
    if judgement.best().standing == Standing::Proved(Outcome::Loss) || judgement.moves.len() == 1 {
        format!("{what}.")
    } else {
        format!("{what}, but it is worth it.")
    }
}

/// For a player who has picked another board than that of the best move.
pub fn wrong_pick(picked: Cell) -> String {
    format!("You have picked board {picked}. Type u to take that back.")
}

pub fn pitfall(pitfall: &Pitfall, voice: Voice) -> String {
    let (Pitfall::Trap(mistake, _) | Pitfall::Avoid(mistake)) = pitfall;
    let square = square_name(mistake.played.square);
    let why = why(mistake, voice).unwrap_or_default();
    match (pitfall, mistake.reason()) {
        (Pitfall::Avoid(_), _) => format!("Avoid {square}. {why}"),
        (Pitfall::Trap(..), Some(Reason::Allows(_))) => format!("Trap: {square}. {why}"),
        (Pitfall::Trap(_, gain), _) => format!(
            "Trap: {square}. It {}, but you fall {}. {why}",
            count_words::does(gain),
            fall(mistake)
        )
        .trim_end()
        .to_owned(),
    }
}

pub fn chances(judgement: &Judgement) -> String {
    let one = |rated: &RatedMove| {
        let chance = standing(rated.standing).replace("a ", "");
        format!("{} ({chance})", square_name(rated.square)).replace(' ', NO_BREAK)
    };
    let best: Vec<_> = judgement.moves.iter().take(3).map(one).collect();
    format!("Chances: {}", best.join(", "))
}

/// In three columns.
pub fn in_the_grid(standing: Standing) -> String {
    match standing {
        Standing::Proved(Outcome::Win) => " W ".to_owned(),
        Standing::Proved(Outcome::Draw) => " D ".to_owned(),
        Standing::Proved(Outcome::Loss) => " L ".to_owned(),
        Standing::Estimated(chance) => format!("{chance:>2}%"),
    }
}
