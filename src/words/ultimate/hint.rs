//! A hint in ultimate: the move, what sets it apart, the trap, and the chances.

use super::line;
use super::reasons::{avoids, does, leads_to, per_cent, standing};
use crate::coach::ultimate::contrast::Contrast;
use crate::coach::ultimate::hint::{Hint, Rival};
use crate::coach::ultimate::weigh::{Prospect, Standing};
use crate::engine::Outcome;
use crate::rules::Square;
use crate::words::voice::Voice;
use crate::words::{NO_BREAK, square_name};

pub const LEGEND: &str = "A chance counts a draw as half a win.";

pub fn advice(hint: &Hint, voice: Voice) -> String {
    let other = hint.best.line.start.turn().other();
    let reason = match (hint.best.standing.proved, &hint.rival) {
        (Some(Outcome::Win), _) => line::wins(&hint.best.line),
        (_, _) if hint.standings.len() == 1 => "It is the only move.".to_owned(),
        (Some(Outcome::Loss), _) => {
            format!("Every move can be beaten, but this one makes {other} work hardest.")
        }
        (_, None) => "Little sets it apart: every move is about as good.".to_owned(),
        (_, Some(rival)) => in_favour(&hint.best, rival.prospect.square(), &rival.contrast, voice),
    };
    format!("Hint: play {}. {reason}", square_name(hint.best.square()))
}

/// Why `good` is better than the move `rival`.
fn in_favour(good: &Prospect, rival: Square, contrast: &Contrast, voice: Voice) -> String {
    let mover = good.line.start.turn();
    match (&contrast.gain, &contrast.harm) {
        (Some(gain), Some(harm)) if harm.way.len() + 1 < gain.way.len() => {
            avoids(harm, rival, voice)
        }
        (Some(gain), _) => format!("It {}.", leads_to(gain, mover, voice)),
        (None, Some(harm)) => avoids(harm, rival, voice),
        (None, None) if good.standing.proved == Some(Outcome::Draw) => {
            "It holds the draw.".to_owned()
        }
        (None, None) => "Nothing that can be seen yet sets it apart.".to_owned(),
    }
}

pub fn trap(
    Rival {
        prospect,
        contrast,
        lure,
    }: &Rival,
    voice: Voice,
) -> Option<String> {
    let mover = prospect.line.start.turn();
    let lure = does((*lure)?, mover);
    let catch = match (&contrast.harm, prospect.standing.proved) {
        (Some(harm), _) => format!("it {}", leads_to(harm, mover, voice)),
        (None, Some(Outcome::Loss)) => format!("{} can then force a win", mover.other()),
        (None, _) => format!(
            "it leaves {} worse off, for no reason that can be seen yet",
            voice.who(mover)
        ),
    };
    Some(format!(
        "Trap: {}. It {lure}, but {catch}.",
        square_name(prospect.square())
    ))
}

pub fn chances(hint: &Hint) -> String {
    let one = |&(square, how): &(Square, Standing)| {
        format!("{} ({})", square_name(square), standing(how)).replace(' ', NO_BREAK)
    };
    let best: Vec<_> = hint.standings.iter().take(3).map(one).collect();
    format!("Chances: {}", best.join(", "))
}

/// In three columns.
pub fn in_the_grid(standing: Standing) -> String {
    match standing.proved {
        Some(Outcome::Win) => " W ".to_owned(),
        Some(Outcome::Draw) => " D ".to_owned(),
        Some(Outcome::Loss) => " L ".to_owned(),
        None => format!("{:>3}", per_cent(standing.chance)),
    }
}
