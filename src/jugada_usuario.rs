//! Asks a person what to do, until the answer is one that works.

use crate::board::Cell;
use crate::game::Game;
use crate::notation::{MoveError, parse_cell};
use crate::terminal::console::Console;
use crate::terminal::keys::Key;
use crate::terminal::screen;
use crate::terminal::stop::Stop;
use crate::text::fold;

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Cell),
    Key(Key),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Replay {
    Yes,
    No,
    Key(Key),
}

/// A legal move or a key. Anything else gets its message and the same turn again.
pub fn jugada_usuario(console: &mut Console, game: &Game) -> Result<Answer, Stop> {
    let position = game.position();
    screen::next_to_go(console, position)?;
    loop {
        let line = console.ask(&format!("Your move ({}): ", position.turn()))?;
        if line.is_empty() {
            continue;
        }
        match parse_answer(&line, game) {
            Ok(answer) => return Ok(answer),
            Err(error) => screen::refusal(console, &error, position)?,
        }
    }
}

fn parse_answer(line: &str, game: &Game) -> Result<Answer, MoveError> {
    if let Some(key) = Key::parse(line) {
        return Ok(Answer::Key(key));
    }
    let cell = parse_cell(line)?;
    game.check(cell).map_err(MoveError::Illegal)?;
    Ok(Answer::Move(cell))
}

pub fn ask_replay(console: &mut Console) -> Result<Replay, Stop> {
    loop {
        let line = console.ask("Play again? (y/n) ")?;
        match (fold(&line).as_str(), Key::parse(&line)) {
            ("y" | "yes", _) => return Ok(Replay::Yes),
            ("n" | "no", _) => return Ok(Replay::No),
            (_, None | Some(Key::Hint)) => console.say("No valid option, try again.")?,
            (_, Some(key)) => return Ok(Replay::Key(key)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::position::Rules;
    use crate::terminal::look::Look;
    use crate::testing::{cell, game, noise};

    #[test]
    fn whatever_is_typed_the_turn_waits_for_a_legal_move() {
        let game = game(Rules::Classic, "12346587");
        let pieces = [
            "\n", "\n", "\r\n", "1", "5", "0", "-", ".", " ", "é", "\x1b[A", "８",
        ];
        for mut typed in noise(3000, &pieces) {
            typed.extend(b"\n9\n");
            let mut console = Console::new(io::Cursor::new(typed), io::sink(), Look::default());
            let mut answers = std::iter::repeat_with(|| jugada_usuario(&mut console, &game));
            let first_move = answers.find(|answer| !matches!(answer, Ok(Answer::Key(_))));
            assert_eq!(first_move, Some(Ok(Answer::Move(cell(9)))));
        }
    }
}
