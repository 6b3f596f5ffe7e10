//! Asks a person what to do, until the answer is one that works.

use crate::board::turn;
use crate::console::{Console, Reminder, Stop};
use crate::game::notation::parse_entry;
use crate::game::{Game, Turn};
use crate::keys::Key;
use crate::text::fold;

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Play(Turn),
    Key(Key),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Replay {
    Yes,
    No,
    Key(Key),
}

/// A legal entry or a key. Anything else gets its message and the same turn again.
pub fn jugada_usuario(console: &mut Console, game: &Game) -> Result<Answer, Stop> {
    let position = game.position();
    let is_plain = console.look().is_plain();
    console.say_all(turn::before_the_prompt(position, is_plain));
    let rule = turn::rule_of_the_turn(position, is_plain);
    if !rule.is_empty() && console.take_reminder(Reminder::RuleOfTheTurn) {
        console.say_all(rule);
    }
    loop {
        let line = console.ask(&turn::prompt(position))?;
        if line.is_empty() {
            continue;
        }
        if let Some(key) = Key::parse(&line) {
            return Ok(Answer::Key(key));
        }
        match parse_entry(&line, game.rules()).and_then(|entry| game.after(entry)) {
            Ok(turn) => return Ok(Answer::Play(turn)),
            Err(error) => console.say(&turn::refusal(&error, position)),
        }
    }
}

pub fn ask_replay(console: &mut Console) -> Result<Replay, Stop> {
    loop {
        let line = console.ask("Play again? (y/n) ")?;
        match (fold(&line).as_str(), Key::parse(&line)) {
            ("y" | "yes", _) => return Ok(Replay::Yes),
            ("n" | "no", _) => return Ok(Replay::No),
            (_, None | Some(Key::Hint | Key::Skip)) => {
                console.say("No valid option, try again. Type y or n.");
            }
            (_, Some(key)) => return Ok(Replay::Key(key)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::game::Entry;
    use crate::game::testing::{cell, game, noise};
    use crate::rules::SmallRules;

    #[test]
    fn whatever_is_typed_the_turn_waits_for_a_legal_move() {
        let game = Game::Small(game(SmallRules::Classic, "12346587"));
        let pieces = [
            "\n", "\n", "\r\n", "1", "5", "0", "-", ".", " ", "é", "\x1b[A", "８",
        ];
        for mut typed in noise(3000, &pieces) {
            typed.retain(|&byte| byte != 0x04); // Ctrl-D leaves.
            typed.extend(b"\n9\n");
            let mut console = Console::between(io::Cursor::new(typed), io::sink());
            let mut answers =
                std::iter::repeat_with(|| jugada_usuario(&mut console, &game).unwrap());
            let first_move = answers.find(|answer| !matches!(answer, Answer::Key(_)));
            let last_cell = game.after(Entry::Number(cell(9))).unwrap();
            assert_eq!(first_move, Some(Answer::Play(last_cell)));
        }
    }
}
