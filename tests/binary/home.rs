//! Runs the program through pipes, with a data folder and an environment of its own.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");

/// Only ever reached when the program hangs.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Home(TempDir);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path().join(name), content).unwrap();
    }

    /// `words` are split at spaces; those with `=` in them go to the environment.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .env_clear()
            .env("LANG", "C.UTF-8")
            .env("TERM", "xterm");
        command.env("TICTACTOE_HOME", self.path());
        for word in words.split(' ').filter(|word| !word.is_empty()) {
            match word.split_once('=') {
                Some((name, value)) => command.env(name, value),
                None => command.arg(word),
            };
        }
        command
    }

    pub fn pipe(&self, words: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(words));
        let output = command
            .write_stdin(input)
            .timeout(PATIENCE)
            .output()
            .unwrap();
        Run {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Types each of `answers` on a line, and expects no warning and no error.
    #[track_caller]
    pub fn play(&self, words: &str, answers: &str) -> String {
        let run = self.pipe(words, lines(answers));
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""), "{}", run.out);
        run.out
    }
}

pub fn lines(answers: &str) -> String {
    answers
        .split_whitespace()
        .flat_map(|answer| [answer, "\n"])
        .collect()
}

#[track_caller]
pub fn play(words: &str, answers: &str) -> String {
    Home::new().play(words, answers)
}

/// Types `keys`, in which a comma stands for Enter.
pub fn enter(home: &Home, words: &str, keys: &str) -> String {
    home.pipe(words, keys.replace(',', "\n")).out
}

/// Asserts that `text` holds each of `parts`, in this order.
#[track_caller]
pub fn assert_shows(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("{part:?} is missing or out of order in:\n{text}");
        };
        rest = after;
    }
}

#[track_caller]
pub fn assert_harmless(text: &str) {
    let harmful = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
    assert!(!text.contains(harmful), "{text:?}");
}
