//! What the game says as it is played.

use crate::console::phrases::{any_of, move_name};
use crate::game::MoveError;
use crate::rules::{Cell, Cells, Move, Position, SmallPosition, Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

pub fn prompt(position: Position) -> String {
    let what = if position.is_choosing() {
        "board"
    } else {
        "move"
    };
    format!("Your {what} ({}): ", position.turn())
}

/// What a player needs to know this turn, besides the board.
pub fn before_the_prompt(position: Position, is_plain: bool) -> Vec<String> {
    match position {
        // A grid shows these marks in lower case.
        Position::Small(small) if is_plain => next_to_go(small),
        Position::Small(_) => Vec::new(),
        Position::Ultimate(ultimate) => vec![turn(ultimate)],
    }
}

/// What a player needs to hear only at the first turns on which it matters.
pub fn rule_of_the_turn(position: Position, is_plain: bool) -> Vec<String> {
    match position {
        Position::Small(_) if is_plain => Vec::new(),
        Position::Small(small) => next_to_go(small),
        Position::Ultimate(ultimate) => sending(ultimate).into_iter().collect(),
    }
}

/// Names the marks that this turn and the next will lift, if they lift any.
fn next_to_go(position: SmallPosition) -> Vec<String> {
    let own = position.turn();
    let other = position.turn().other();
    let theirs = position
        .next_to_go(other)
        .map(|cell| format!("{other}'s mark on {cell} goes after {other}'s move."));
    let yours = position
        .next_to_go(own)
        .map(|cell| format!("Your mark on {cell} goes after this move."));
    theirs.into_iter().chain(yours).collect()
}

/// What a move does besides placing a mark: it may lift one, or close a board.
pub fn consequence(played: Move) -> Option<String> {
    match played {
        Move::Small(position, _) => {
            let mark = position.turn();
            let lifted = position.next_to_go(mark)?;
            Some(format!("{mark}'s mark on {lifted} is gone."))
        }
        Move::Ultimate(position, square @ Square { board, .. }) => {
            let next = position.after_unchecked(square);
            match next.won().mark_at(board) {
                Some(mark) => Some(format!("{mark} takes board {board}.")),
                None if next.open().contains(board) => None,
                None => Some(format!("Board {board} is full, and counts for nobody.")),
            }
        }
    }
}

pub fn refusal(error: &MoveError, position: Position) -> String {
    let advice = match error {
        MoveError::Taken(cell) if is_lifted_by_this_move(position, *cell) => {
            "Its mark goes only after you play another cell.".to_owned()
        }
        MoveError::Taken(_) if position.is_choosing() => {
            "Type only the board, to see its cells.".to_owned()
        }
        MoveError::Taken(_) | MoveError::WrongBoard { .. } => {
            format!("Free: {}.", position.choices())
        }
        MoveError::BoardClosed(_) => format!("Open: {}.", position.choices()),
        MoveError::NotANumber(_)
        | MoveError::NotWhole(_)
        | MoveError::OutOfRange(_)
        | MoveError::NotAPair(_)
        | MoveError::Misnumbered { .. }
        | MoveError::GameOver => "Type 1-9, or ? for help.".to_owned(),
    };
    format!("{error} {advice}")
}

fn is_lifted_by_this_move(position: Position, cell: Cell) -> bool {
    match position {
        Position::Small(small) => small.next_to_go(small.turn()) == Some(cell),
        Position::Ultimate(_) => false,
    }
}

pub fn computer_move(played: Move) -> String {
    let line = format!("Computer plays {}.", move_name(played));
    match consequence(played) {
        Some(consequence) => format!("{line} {consequence}"),
        None => line,
    }
}

pub fn undone(moves: &[Move]) -> String {
    let names: Vec<_> = moves.iter().copied().map(move_name).collect();
    match moves {
        [] => "Nothing to undo yet.".to_owned(),
        _ => format!("Took back {}.", names.join(" and ")),
    }
}

/// Where the side to move must play, and where that would send the other.
pub fn turn(position: UltimatePosition) -> String {
    let Some(board) = position.in_play() else {
        return match position.open().only() {
            Some(last) => format!("Only board {last} is open."),
            None if position.open() == Cells::ALL => "Pick any board, 1-9.".to_owned(),
            None => format!("Pick board {}.", any_of(position.open())),
        };
    };
    let other = position.turn().other();
    let after = |cell| position.after_unchecked(Square { board, cell });
    let to_closed_boards = position
        .board(board)
        .free()
        .filter(|cell| after(cell).in_play().is_none() && valida_ganador(after(cell)).is_none());
    let freeing = to_closed_boards.filter(|cell| after(cell).has_a_free_choice());
    let forcing = to_closed_boards - freeing;

    let mut sentences = vec![format!("You play on board {board}.")];
    if !freeing.is_empty() {
        let cells = any_of(freeing);
        sentences.push(format!("After {cells}, {other} picks any board."));
    }
    if let Some(last) = forcing.first().and_then(|cell| after(cell).open().only()) {
        let cells = any_of(forcing);
        sentences.push(format!("After {cells}, {other} has only board {last}."));
    }
    sentences.join(" ")
}

/// The rule that is new in ultimate, if this turn can show it.
fn sending(position: UltimatePosition) -> Option<String> {
    let free = position.board(position.in_play()?).free();
    let can_send = !(free & position.open()).is_empty() && position.open().len() > 1;
    let other = position.turn().other();
    can_send.then(|| format!("Your cell's number is {other}'s next board."))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{random_ultimate_game, rng};

    #[test]
    fn every_cell_that_names_a_closed_board_is_told_with_where_it_sends() {
        let rng = &mut rng(1);
        let mut last_boards = 0;
        for game in (0..100).map(|_| random_ultimate_game(rng)) {
            for (position, square) in game.turns().filter(|(at, _)| at.in_play().is_some()) {
                let next = position.after_unchecked(square);
                if next.open().contains(square.cell) || valida_ganador(next).is_some() {
                    continue;
                }
                let told = turn(position);
                let mut parts = told
                    .split("After ")
                    .skip(1)
                    .filter_map(|part| part.split_once(&next.turn().to_string()));
                let (_, result) = parts
                    .find(|(cells, _)| cells.contains(&square.cell.to_string()))
                    .unwrap();
                match next.open().only() {
                    Some(last) => assert_eq!(result, format!(" has only board {last}.")),
                    None => assert_eq!(result.trim(), "picks any board."),
                }
                last_boards += u32::from(next.open().len() == 1);
            }
        }
        assert!(last_boards > 10);
    }
}
