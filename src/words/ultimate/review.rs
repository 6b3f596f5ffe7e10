//! A review in ultimate: the moves, the chances, and the moves that cost most.

use super::line;
use super::reasons::{leads_to, misses, per_cent};
use crate::coach::ultimate::events::Kind;
use crate::coach::ultimate::review::CostlyMove;
use crate::coach::ultimate::weigh::Standing;
use crate::engine::Outcome;
use crate::rules::{LargePosition, Square};
use crate::words::square_name;
use crate::words::voice::Voice;

pub const THINKING: &str = "Thinking";
pub const CHART_TITLE: &str = "X's chances, move by move (estimated):";
/// For the top, the middle and the bottom of the chart.
pub const CHART_LABELS: [&str; 3] = ["X wins", "even", "O wins"];
pub const AS_IT_STANDS: &str = "The game as it stands:";
pub const NOTHING_COSTLY: &str = "No move of yours cost much.";
pub const AFTER_LOSS: &str = "Type r to see where the game turned, or t to play on from there.";

pub fn listed_move(number: usize, position: LargePosition, square: Square) -> String {
    let line = format!(
        "{number}. {} plays {}.",
        position.turn(),
        square_name(square)
    );
    if position.takes_a_board(square) {
        format!("{line} It takes the board.")
    } else {
        line
    }
}

/// In place of the chart, for a screen reader.
pub fn chances(chances: &[f32]) -> String {
    let every_fifth = chances
        .iter()
        .enumerate()
        .filter(|&(moves, _)| moves % 5 == 0 || moves + 1 == chances.len());
    let parts: Vec<_> = every_fifth
        .map(|(moves, chance)| format!("{:.0}% after {moves}", chance * 100.0))
        .collect();
    format!("{CHART_TITLE} {}.", parts.join(", "))
}

pub fn before_the_costliest(costly: &CostlyMove) -> String {
    format!("The game turned most here, at move {}:", costly.number)
}

pub fn costly_move(costly: &CostlyMove, voice: Voice) -> String {
    let CostlyMove {
        number,
        played,
        better,
        contrast,
    } = costly;
    let what = format!(
        "Move {number}: {} played {}, and fell from {} to {}.",
        costly.mover(),
        square_name(played.square()),
        standing(better.standing),
        standing(played.standing)
    );
    let mut instead = format!("Better: {}.", square_name(better.square()));
    if better.standing.proved == Some(Outcome::Win) {
        instead = format!("{instead} {}", line::wins(&better.line));
    } else if let Some(gain) = &contrast.gain {
        instead = format!("{instead} It {}.", leads_to(gain, costly.mover(), voice));
    }
    format!("{what}\n  Why: {}\n  {instead}", why(costly, voice))
}

/// Always a harm to the mover.
fn why(costly: &CostlyMove, voice: Voice) -> String {
    let is_lost = costly.played.standing.proved == Some(Outcome::Loss);
    let was_won = costly.better.standing.proved == Some(Outcome::Win);
    match (&costly.contrast.harm, &costly.contrast.gain) {
        (Some(harm), _) if harm.event.gain.kind >= Kind::FreeChoice || !(is_lost || was_won) => {
            format!("It {}.", leads_to(harm, costly.mover(), voice))
        }
        _ if is_lost => line::loses(&costly.played.line),
        _ if was_won => "It lets a forced win slip.".to_owned(),
        (_, Some(gain)) => misses(gain, voice),
        (_, None) => "The harm lies too far ahead to be seen on the board.".to_owned(),
    }
}

fn standing(standing: Standing) -> String {
    match standing.proved {
        Some(Outcome::Win) => "a win".to_owned(),
        Some(Outcome::Draw) => "a draw".to_owned(),
        Some(Outcome::Loss) => "a loss".to_owned(),
        None => per_cent(standing.chance),
    }
}

/// What to do differently, from the costliest move that has anything to see.
pub fn moral(costly: &[CostlyMove]) -> Option<&'static str> {
    let contrast = &costly.iter().find(|costly| costly.can_be_seen())?.contrast;
    let harm = contrast
        .harm
        .as_ref()
        .map(|harm| (harm.event.gain.kind, harm.way.len()));
    let gain = contrast.gain.as_ref().map(|gain| gain.way.len());
    Some(match (harm, gain) {
        (Some((Kind::FreeChoice, 0)), _) => {
            "To remember: a cell whose board is closed gives a free choice away."
        }
        (Some((_, 0 | 1)), _) => {
            "To remember: before you play a cell, look at the board that it sends to."
        }
        (_, Some(0)) => "To remember: look first at what you can do on the board in play.",
        _ => "To remember: ask where the other side can send you next, and what you do there.",
    })
}
