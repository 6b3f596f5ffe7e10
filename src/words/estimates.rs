//! Hints and reviews in ultimate, which say what is proved and what is only an estimate.

use super::{all_of, any_of, capitalised, square_name};
use crate::coach::ultimate::Hint;
use crate::coach::ultimate::effects::{Effect, Effects, Prize, Sends};
use crate::coach::ultimate::swings::{Standing, Swing};
use crate::engine::Outcome;

pub const THINKING: &str = "Thinking";
pub const CHART_TITLE: &str = "X's chances, move by move (estimated):";
/// For the top, the middle and the bottom of the chart.
pub const CHART_LABELS: [&str; 3] = ["X wins", "even", "O wins"];
pub const NO_SWING: &str = "No move changed the chances much.";
pub const AFTER_LOSS: &str = "Type r to see where the game turned, or t to play on from there.";

pub fn hint(Hint { effects, finding }: &Hint) -> String {
    let other = effects.mover.other();
    let chances = match finding.proved {
        Some(Outcome::Win) => format!("Proved: you can win, whatever {other} does."),
        Some(Outcome::Draw) => "Proved: with best play it is a draw.".to_owned(),
        Some(Outcome::Loss) => format!("Proved: {other} can win, whatever you do."),
        None => format!(
            "Estimate: your chances are {}, with a draw as half.",
            standing(Standing::of(*finding))
        ),
    };
    format!(
        "Hint: play {}. {}\n{chances}",
        square_name(effects.square),
        in_favour(effects)
    )
}

pub fn listed_move(number: usize, effects: &Effects) -> String {
    let line = format!(
        "{number}. {} plays {}.",
        effects.mover,
        square_name(effects.square)
    );
    match effects.effect {
        Some(Effect::WinsTheGame(_) | Effect::TakesTheBoard { .. }) => {
            format!("{line} It takes the board.")
        }
        _ => line,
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

pub fn before_the_swing(swing: &Swing) -> String {
    format!("The game turned most here, at move {}:", swing.number)
}

pub fn swing(swing: &Swing) -> String {
    let Swing {
        number,
        played,
        better,
        answer,
        before,
        after,
    } = swing;
    let mover = played.mover;
    let square = square_name(played.square);
    format!(
        "Move {number}: {mover} played {square}. {mover}'s chances fell from {} to {}.\n  Why: {}\n  Better: {}. {}",
        standing(*before),
        standing(*after),
        against(played, answer.as_ref()),
        square_name(better.square),
        in_favour(better)
    )
}

pub fn try_again(swing: &Swing) -> String {
    let Swing {
        number,
        played,
        better,
        ..
    } = swing;
    format!(
        "Back to move {number}, just before {} played {}. Try {}.",
        played.mover,
        square_name(played.square),
        square_name(better.square)
    )
}

fn standing(Standing { chance, is_proved }: Standing) -> String {
    match chance {
        _ if !is_proved => format!("about {:.0}%", (chance * 100.0).clamp(1.0, 99.0)),
        1.0 => "a proved win".to_owned(),
        0.0 => "a proved loss".to_owned(),
        _ => "a proved draw".to_owned(),
    }
}

fn in_favour(effects: &Effects) -> String {
    let mut clauses: Vec<_> = effect(effects)
        .into_iter()
        .map(|effect| format!("it {effect}"))
        .collect();
    clauses.extend(effects.sends.map(|sends| match sends.prize {
        None => format!("it {}", destination(effects, sends)),
        Some(_) => format!(
            "it {}, but the search finds nothing better",
            destination(effects, sends)
        ),
    }));
    if clauses.is_empty() {
        clauses.push("it closes the last board".to_owned());
    }
    let sentences: Vec<_> = clauses
        .iter()
        .map(|clause| capitalised(clause) + ".")
        .collect();
    sentences.join(" ")
}

/// What the move gives away at once, else what the other side does best to answer.
fn against(played: &Effects, answer: Option<&Effects>) -> String {
    let harm = match (played.sends, answer) {
        (Some(sends), _) if sends.prize.is_some() => destination(played, sends),
        (_, Some(answer)) => strong_answer(played, answer),
        (_, None) => "ends the game".to_owned(),
    };
    match effect(played) {
        Some(effect) => format!("It {effect}, but it {harm}."),
        None => format!("It {harm}."),
    }
}

fn effect(effects: &Effects) -> Option<String> {
    let board = effects.square.board;
    let other = effects.mover.other();
    Some(match effects.effect? {
        Effect::WinsTheGame(boards) => format!("wins the game, with boards {}", all_of(boards)),
        Effect::TakesTheBoard { deciding } if deciding.is_empty() => format!("takes board {board}"),
        Effect::TakesTheBoard { deciding } => format!(
            "takes board {board}, and then board {} would win the game",
            any_of(deciding)
        ),
        Effect::Blocks => format!("blocks {other}'s line on board {board}"),
        Effect::Threatens(cells) => {
            format!("threatens to take board {board} with {}", any_of(cells))
        }
    })
}

fn destination(effects: &Effects, sends: Sends) -> String {
    let other = effects.mover.other();
    let can = match (sends.board, sends.prize) {
        (_, None) => "take nothing".to_owned(),
        (
            _,
            Some(Prize {
                square,
                is_the_game: true,
            }),
        ) => format!("win the game with {}", square_name(square)),
        (Some(_), Some(Prize { square, .. })) => format!("take that board with {}", square.cell),
        (None, Some(Prize { square, .. })) => {
            format!("take board {} with {}", square.board, square.cell)
        }
    };
    match sends.board {
        Some(board) => format!("sends {other} to board {board}, where {other} can {can}"),
        None => format!("lets {other} pick any board, and {other} can {can}"),
    }
}

fn strong_answer(played: &Effects, answer: &Effects) -> String {
    let other = answer.mover;
    let start = match played.sends.and_then(|sends| sends.board) {
        Some(board) => format!(
            "sends {other} to board {board}, where {other}'s {}",
            answer.square.cell
        ),
        None => format!(
            "lets {other} pick any board, and {other}'s {}",
            square_name(answer.square)
        ),
    };
    let does = effect(answer).or(answer.sends.map(|sends| destination(answer, sends)));
    format!(
        "{start} {}",
        does.unwrap_or_else(|| "ends the game".to_owned())
    )
}
