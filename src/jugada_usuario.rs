//! Asks a person what to do, until the answer is one that works.

use crate::console::Console;
use crate::error::{MoveError, Stop};
use crate::game::check;
use crate::game::notation::parse_move;
use crate::keys::Key;
use crate::rules::{Move, Position};
use crate::text::fold;
use crate::words;

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Move),
    Key(Key),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Replay {
    Yes,
    No,
    Key(Key),
}

/// A legal move or a key. Anything else gets its message and the same turn again.
pub fn jugada_usuario(console: &mut Console, position: Position) -> Result<Answer, Stop> {
    console.say_all(words::play::before_the_prompt(position))?;
    loop {
        let line = console.ask(&words::play::prompt(position))?;
        if line.is_empty() {
            continue;
        }
        match parse_answer(&line, position) {
            Ok(answer) => return Ok(answer),
            Err(error) => console.say(&words::play::refusal(&error, position))?,
        }
    }
}

fn parse_answer(line: &str, position: Position) -> Result<Answer, MoveError> {
    if let Some(key) = Key::parse(line) {
        return Ok(Answer::Key(key));
    }
    let wish = parse_move(line, position)?;
    check(position, wish)?;
    Ok(Answer::Move(wish))
}

pub fn ask_replay(console: &mut Console) -> Result<Replay, Stop> {
    loop {
        let line = console.ask(words::ending::PLAY_AGAIN)?;
        match (fold(&line).as_str(), Key::parse(&line)) {
            ("y" | "yes", _) => return Ok(Replay::Yes),
            ("n" | "no", _) => return Ok(Replay::No),
            (_, None | Some(Key::Hint)) => console.say(words::ending::NO_VALID_OPTION)?,
            (_, Some(key)) => return Ok(Replay::Key(key)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::game::testing::{cell, noise, position};
    use crate::rules::SmallRules;

    #[test]
    fn whatever_is_typed_the_turn_waits_for_a_legal_move() {
        let position = position(SmallRules::Classic, "12346587").into();
        let pieces = [
            "\n", "\n", "\r\n", "1", "5", "0", "-", ".", " ", "é", "\x1b[A", "８",
        ];
        for mut typed in noise(3000, &pieces) {
            typed.retain(|&byte| byte != 0x04); // Ctrl-D leaves.
            typed.extend(b"\n9\n");
            let mut console = Console::between(io::Cursor::new(typed), io::sink());
            let mut answers =
                std::iter::repeat_with(|| jugada_usuario(&mut console, position).unwrap());
            let first_move = answers.find(|answer| !matches!(answer, Answer::Key(_)));
            assert_eq!(first_move, Some(Answer::Move(cell(9).into())));
        }
    }
}
