//! The best move and why, the trap to avoid, and what every free cell is worth.

use std::cmp::Reverse;

use super::explain::{Explanation, explain};
use super::plan::most_tempting;
use super::reason::Reason;
use super::skill::dangers;
use super::wording::supposed;
use crate::board::small::{self, beside, grid};
use crate::coach::passage::{Passage, Voice, voice};
use crate::console::figure::{self, Look, text};
use crate::console::palette::Ink;
use crate::console::phrases::plural;
use crate::console::{Console, Priority, Reminder};
use crate::engine::Outcome;
use crate::engine::solver::{Value, best_moves, value, value_of_move};
use crate::game::SmallGame;
use crate::rules::{Cell, Cells, SmallPosition};

#[derive(Debug)]
pub struct Hint {
    pub best: Explanation,
    /// The most tempting losing move, where there is nothing more urgent to see.
    pub trap: Option<Explanation>,
    /// Every free cell, the best first.
    pub values: Vec<(Cell, Value)>,
}

/// Uses no randomness. The game must not be over.
pub fn hint(position: SmallPosition) -> Hint {
    let with_value = |cell| (cell, value_of_move(position, cell));
    let mut values: Vec<_> = position.free().iter().map(with_value).collect();
    values.sort_by_key(|&(_, value)| Reverse(value));

    let loses = |cell| value_of_move(position, cell).outcome() == Outcome::Loss;
    let losing = position.free().filter(loses);
    let is_quiet = (position.wins() | position.threats()).is_empty();
    let has_trap = is_quiet && !losing.is_empty() && losing != position.free();
    Hint {
        best: explain(position, advised_move(position)),
        trap: has_trap.then(|| explain(position, most_tempting(position, losing))),
        values,
    }
}

/// The best move that is easiest to explain. Scripts may rely on this choice, which is part
/// of a fixed line.
pub fn advised_move(position: SmallPosition) -> Cell {
    // When all is lost, a block at least makes the other side find the win.
    let best = best_moves(position);
    let choices = (best & position.threats()).or(best);
    let plainest = choices.iter().min_by_key(|&cell| kind(position, cell));
    plainest.expect("an unfinished game has a best move")
}

/// What sort of best move a cell is, from the easiest to explain.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// The move forks, or the end is so near or so sure that there is nothing to choose by.
    Decisive,
    /// The move stops the other side's fork without a threat.
    QuietDefence,
    Threat {
        at: Cell,
    },
    Quiet,
}

fn kind(position: SmallPosition, cell: Cell) -> Kind {
    let value = value(position);
    let next = position.after_unchecked(cell);
    let is_final = match (value.outcome(), value.distance()) {
        (Outcome::Loss, _) | (_, Some(..=2)) => true,
        // The other side's next move lifts a mark, which can lose by itself.
        (_, Some(3)) => next.next_to_go(next.turn()).is_some(),
        _ => false,
    };
    if is_final {
        return Kind::Decisive;
    }
    match next.threats().first() {
        Some(_) if next.threats().len() > 1 => Kind::Decisive,
        Some(at) => Kind::Threat { at },
        None if value.outcome() == Outcome::Draw && !dangers(position).is_empty() => {
            Kind::QuietDefence
        }
        None => Kind::Quiet,
    }
}

pub fn show(console: &mut Console, game: &SmallGame) {
    let hint = hint(game.position());
    let voice = voice(console, Some(game.position().turn()));
    console.keep_in_sight();
    advice(&hint, voice).show(console, Priority::High);
    show_other_moves(console, &hint, game);
}

/// The trap, and what every free cell is worth.
pub fn show_other_moves(console: &mut Console, hint: &Hint, game: &SmallGame) {
    let voice = voice(console, Some(game.position().turn()));
    if let Some(tempting) = &hint.trap {
        trap(tempting, voice).show(console, Priority::Low);
    }
    console.say_all(verdicts(hint));
    if voice.has_pictures {
        let has_legend = console.take_reminder(Reminder::LegendOfAHint);
        let grids = board_and_verdicts(hint, game, has_legend, console.look());
        console.if_there_is_room(Priority::High, |console| console.figure(&grids));
    }
}

pub fn advice(hint: &Hint, voice: Voice) -> Passage {
    let best = supposed(&hint.best, voice);
    let best = match (hint.best.outcome, &hint.best.reason) {
        (Outcome::Loss, Reason::Finishes(_)) => best.headed("No cell is safe."),
        (Outcome::Loss, Reason::Decides(_)) => {
            best.headed("Every move can be beaten, but this one lasts longest.")
        }
        // The trap's strip shows what the move is good for.
        (Outcome::Draw, _) if hint.trap.is_some() => Passage::words(best.lead),
        _ => best,
    };
    best.headed(&format!("Hint: play {}.", hint.best.cell))
}

pub fn trap(trap: &Explanation, voice: Voice) -> Passage {
    supposed(trap, voice).headed(&format!("Trap: {}.", trap.cell))
}

/// A line for the winning cells, one for those that draw, and one for those that lose.
fn verdicts(hint: &Hint) -> Vec<String> {
    let line = |group: &[(Cell, Value)]| {
        let parts: Vec<_> = group.chunk_by(|a, b| a.1 == b.1).map(equal_cells).collect();
        format!("{}: {}", heading(group[0].1.outcome()), parts.join("; "))
    };
    let groups = hint.values.chunk_by(|a, b| a.1.outcome() == b.1.outcome());
    groups.map(line).collect()
}

/// A verdict is the first letter of its heading and the moves to the end, as in `W2`.
pub fn verdict(value: Value) -> String {
    let letter = &heading(value.outcome())[..1];
    own_moves(value).map_or(letter.to_owned(), |moves| format!("{letter}{moves}"))
}

/// Explains the numbers in the grid of verdicts by the first of them, if it has any.
fn meaning_of_numbers(hint: &Hint) -> Option<String> {
    let mut values = hint.values.iter().map(|&(_, value)| value);
    let (value, moves) = values.find_map(|value| Some((value, own_moves(value)?)))?;
    let is_a_win = value.outcome() == Outcome::Win;
    let result = if is_a_win { "win" } else { "lose" };
    let (sign, moves) = (verdict(value), plural(moves.into(), "move"));
    Some(format!("{sign}: you {result} in {moves} of yours"))
}

fn heading(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Wins",
        Outcome::Draw => "Draws",
        Outcome::Loss => "Loses",
    }
}

/// The player's own moves to the end, this one included.
fn own_moves(value: Value) -> Option<u8> {
    value.distance().map(|moves| moves.div_ceil(2))
}

/// Cells of one worth, as in `1, 3 (2 moves)`.
fn equal_cells(equals: &[(Cell, Value)]) -> String {
    let cells: Cells = equals.iter().map(|&(cell, _)| cell).collect();
    match own_moves(equals[0].1) {
        None => cells.to_string(),
        Some(moves) => format!("{cells} ({})", plural(moves.into(), "move")),
    }
}

/// Side by side, in 40 columns even with the legend.
fn board_and_verdicts(hint: &Hint, game: &SmallGame, has_legend: bool, look: Look) -> Vec<String> {
    let verdicts = grid(look, |cell| {
        match hint.values.iter().find(|&&(free, _)| free == cell) {
            Some(&(_, value)) => {
                let face = format!(" {:2}", verdict(value));
                text(&face, Ink::Outcome(value.outcome()))
            }
            None => text("   ", Ink::Plain),
        }
    });
    let mut lines = beside(small::drawn(game, look), 4, verdicts);
    if has_legend {
        let legend = ["W wins", "", "D draws", "", "L loses"].map(|words| text(words, Ink::Plain));
        lines = beside(lines, 3, legend.into());
        lines.extend(meaning_of_numbers(hint).map(|meaning| text(&meaning, Ink::Plain)));
    }
    figure::alone(&lines, look.palette)
}
