//! How a game on one board was lost, from the moves that were played and no others.

use super::review::mistakes;
use super::strip::Strip;
use crate::coach::passage::{Passage, Voice, voice};
use crate::console::phrases::{line_name, threats_name};
use crate::console::{Console, Priority, Reminder};
use crate::game::{Opponent, SmallGame};
use crate::rules::{Cell, Cells, Mark, SmallPosition};

pub struct Loss {
    pub cause: Cause,
    /// The loser's last move, the one before it, and the one after it if there was one. Only the
    /// threats that the cause names are marked.
    pub strip: Strip,
}

/// What the loser's last move did, or could not do. Each line here is one that ended the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    MissedAWin(Cell),
    DidNotBlock(Cells),
    TwoThreats(Cells),
    /// The move lifted the mark on `cell`, and the winner finished `line` there.
    Lifted {
        cell: Cell,
        line: Cells,
    },
    /// Where lines lose.
    Finished {
        line: Cells,
        had_a_safe_cell: bool,
    },
}

/// `None` unless somebody has won `game`.
pub fn loss(game: &SmallGame) -> Option<Loss> {
    let winner = game.ending()?.winner()?;
    let turns: Vec<_> = game.turns().collect();
    let is_the_losers = |(position, _): &Turn| position.turn() != winner;
    let last = turns.iter().rposition(is_the_losers)?;
    let cause = cause(turns[last], turns.get(last + 1).copied());
    let (threatening, named) = match cause {
        Cause::MissedAWin(cell) => (winner.other(), cell.into()),
        Cause::Lifted { cell, .. } => (winner, cell.into()),
        Cause::DidNotBlock(cells) | Cause::TwoThreats(cells) => (winner, cells),
        Cause::Finished { .. } => (winner, Cells::NONE),
    };
    let (start, _) = turns[last - 1];
    let moves = game.moves()[last - 1..].iter().copied();
    let mut strip = Strip::new(start, moves, threatening);
    for moment in &mut strip.moments {
        moment.threats = moment.threats & named;
    }
    Some(Loss { cause, strip })
}

/// A move, with the position before it.
type Turn = (SmallPosition, Cell);

/// There is no `winning_move` where lines lose, as the loser's own move ends the game.
fn cause(losers_last: Turn, winning_move: Option<Turn>) -> Cause {
    let (position, played) = losers_last;
    let Some((next, cell)) = winning_move else {
        return Cause::Finished {
            line: position.line_at(position.turn(), played),
            had_a_safe_cell: !position.safe().is_empty(),
        };
    };
    let line = next.line_at(next.turn(), cell);
    if let Some(win) = position.wins().first() {
        Cause::MissedAWin(win)
    } else if position.taken().contains(cell) {
        Cause::Lifted { cell, line }
    } else if position.threats().len() > 1 {
        Cause::TwoThreats(position.threats())
    } else {
        Cause::DidNotBlock(line)
    }
}

/// What X can learn from a game that the computer has just won.
pub fn show(console: &mut Console, game: &SmallGame, opponent: Opponent) {
    let Some(loss) = loss(game) else {
        return;
    };
    let voice = voice(console, Some(Mark::X));
    console.say(&told(loss.cause, voice));
    if voice.has_pictures {
        Passage::picture(loss.strip.bare(voice)).show(console, Priority::High);
    }

    let Some(&mistake) = mistakes(game, opponent).first() else {
        console.say("No move could save you. The opening had already decided the game.");
        return;
    };
    let mut advice = Vec::new();
    if let Some(trouble) = trouble(game, mistake) {
        advice.push(trouble);
    }
    if console.take_reminder(Reminder::WhatToDoAfterALoss) {
        advice.push("Type t to try that move again.".to_owned());
    }
    if !advice.is_empty() {
        console.say(&advice.join(" "));
    }
}

pub fn told(cause: Cause, voice: Voice) -> String {
    match cause {
        Cause::MissedAWin(cell) if voice.has_pictures => {
            format!("You missed your win at {cell} (!).")
        }
        Cause::MissedAWin(cell) => format!("You missed your win at {cell}."),
        Cause::DidNotBlock(line) => format!("You did not block O's line {}.", line_name(line)),
        Cause::TwoThreats(cells) => format!(
            "O had {} {}, and you could block only one.",
            threats_name(cells),
            voice.pointing_at(cells)
        ),
        Cause::Lifted { cell, line } => format!(
            "Your mark on {cell} had to go, and O finished {} there.",
            line_name(line)
        ),
        Cause::Finished {
            line,
            had_a_safe_cell: true,
        } => format!(
            "You finished {}, although another cell was safe.",
            line_name(line)
        ),
        Cause::Finished { line, .. } => format!(
            "You had no safe cell left, and finished {}.",
            line_name(line)
        ),
    }
}

/// Names the mistake with this `number`, unless it is X's last move, which [`cause`] has told.
pub fn trouble(game: &SmallGame, number: usize) -> Option<String> {
    let (earlier, later) = game.moves().split_at(number);
    let cell = *earlier.last()?;
    let is_the_last_of_x = later.len() <= 1;
    if is_the_last_of_x {
        return None;
    }
    // Where marks vanish, a cell can be played twice, and then it does not name the move alone.
    let times_played = game.moves().iter().filter(|&&one| one == cell).count();
    if times_played == 1 {
        Some(format!("The trouble began when you played {cell}."))
    } else {
        Some(format!(
            "The trouble began at move {number}, when you played {cell}."
        ))
    }
}
