//! The best move and why, the trap to avoid, and what every free cell is worth.

use std::cmp::Reverse;

use super::explain::{Explanation, explain};
use super::plan::most_tempting;
use super::reason::Reason;
use super::skill::dangers;
use super::wording::supposed;
use crate::board::small::{self, beside, grid};
use crate::coach::passage::{Passage, Voice, letter, voice};
use crate::console::figure::{self, Look, TextRow, text};
use crate::console::palette::Ink;
use crate::console::phrases::plural;
use crate::console::{Console, Priority, Reminder, legend};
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

/// The best move that is easiest to explain. Scripts may read it from the line `Hint: play 5.`, so
/// the choice must not change.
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
    if nothing_to_choose_by(value, next) {
        return Kind::Decisive;
    }
    let threats = next.threats();
    if threats.len() > 1 {
        Kind::Decisive
    } else if let Some(at) = threats.first() {
        Kind::Threat { at }
    } else if value.outcome() == Outcome::Draw && !dangers(position).is_empty() {
        Kind::QuietDefence
    } else {
        Kind::Quiet
    }
}

/// Whether the game is lost, or as good as over. `value` is that of the position before the move,
/// and `next` is the position after it.
fn nothing_to_choose_by(value: Value, next: SmallPosition) -> bool {
    if value.outcome() == Outcome::Loss {
        return true;
    }
    match value.distance() {
        Some(0..=2) => true,
        // The other side's next move lifts a mark, which can lose by itself.
        Some(3) => next.next_to_go(next.turn()).is_some(),
        Some(4..) | None => false,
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
        let look = console.look();
        let mut grids = board_and_verdicts(hint, game, look);
        let is_always_named = look.has_legends && look.is_wide();
        if is_always_named || console.take_reminder(Reminder::LegendOfAHint) {
            grids = with_the_legend(grids, hint);
        }
        let mut grids = figure::alone(&grids, look.palette);
        legend::add_beside(&mut grids, &small::signs(game), look);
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
        (Outcome::Win | Outcome::Draw | Outcome::Loss, _) => best,
    };
    best.headed(&format!("Hint: play {}.", hint.best.cell))
}

pub fn trap(trap: &Explanation, voice: Voice) -> Passage {
    supposed(trap, voice).headed(&format!("Trap: {}.", trap.cell))
}

/// A line for the winning cells, one for those that draw, and one for those that lose.
fn verdicts(hint: &Hint) -> Vec<String> {
    let mut lines = Vec::new();
    for outcome in [Outcome::Win, Outcome::Draw, Outcome::Loss] {
        let mut cells = hint.values.clone();
        cells.retain(|(_, value)| value.outcome() == outcome);
        if cells.is_empty() {
            continue;
        }
        let equals = cells.chunk_by(|(_, one), (_, next)| one == next);
        let parts: Vec<_> = equals.map(equal_cells).collect();
        lines.push(format!("{}: {}", heading(outcome), parts.join("; ")));
    }
    lines
}

/// A verdict is the letter of its outcome and the moves to the end, as in `W2`.
pub fn verdict(value: Value) -> String {
    let letter = letter(value.outcome());
    match own_moves(value) {
        Some(moves) => format!("{letter}{moves}"),
        None => letter.to_string(),
    }
}

/// Explains the numbers in the grid of verdicts by the first of them, if it has any.
fn meaning_of_numbers(hint: &Hint) -> Option<String> {
    for &(_, value) in &hint.values {
        if let Some(moves) = own_moves(value) {
            let is_a_win = value.outcome() == Outcome::Win;
            let result = if is_a_win { "win" } else { "lose" };
            let sign = verdict(value);
            let moves = plural(moves.into(), "move");
            return Some(format!("{sign}: you {result} in {moves} of yours"));
        }
    }
    None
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
    let (_, value) = equals[0];
    match own_moves(value) {
        None => cells.to_string(),
        Some(moves) => format!("{cells} ({})", plural(moves.into(), "move")),
    }
}

/// The two grids stand side by side, and fit 40 columns even with the legend.
fn board_and_verdicts(hint: &Hint, game: &SmallGame, look: Look) -> Vec<TextRow> {
    let verdicts = grid(look, |cell| {
        match hint.values.iter().find(|&&(free, _)| free == cell) {
            Some(&(_, value)) => {
                let face = format!(" {:2}", verdict(value));
                text(&face, Ink::Outcome(value.outcome()))
            }
            None => text("   ", Ink::Plain),
        }
    });
    beside(small::drawn(game, look), 4, verdicts)
}

fn with_the_legend(grids: Vec<TextRow>, hint: &Hint) -> Vec<TextRow> {
    let legend = ["W wins", "", "D draws", "", "L loses"];
    let legend = legend.iter().map(|words| text(words, Ink::Plain)).collect();
    let mut lines = beside(grids, 3, legend);
    if let Some(meaning) = meaning_of_numbers(hint) {
        lines.push(text(&meaning, Ink::Plain));
    }
    lines
}
