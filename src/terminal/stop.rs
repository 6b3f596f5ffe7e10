//! Why the program stops, and the exit status for each reason.

use std::io::{self, Write};
use std::process::ExitCode;

use dialoguer::console::Term;

use super::wrap::wrap_for;
use crate::files::disk::FileError;
use crate::game::IllegalMove;
use crate::notation::MoveError;
use crate::text::{printable, shorten};

/// Travels up to `main` through `?`, so that no helper ends the process itself.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    /// The player has left, or the input has ended.
    Quit,
    /// Nobody reads the output any more, as after `| head -1`.
    OutputClosed,
    WrongCommand(String),
    Failure(String),
}

impl Stop {
    pub fn cannot_write(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failure(format!("cannot write the output: {error}")),
        }
    }

    /// Prints the error, if this is one, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Quit | Self::OutputClosed => return ExitCode::SUCCESS,
            Self::Failure(message) => (message, 1),
            Self::WrongCommand(message) => (message, 2),
        };
        complain(&format!("error: {message}"));
        ExitCode::from(status)
    }
}

impl From<IllegalMove> for Stop {
    fn from(illegal: IllegalMove) -> Self {
        Self::Failure(MoveError::Illegal(illegal).to_string())
    }
}

impl From<FileError> for Stop {
    fn from(error: FileError) -> Self {
        Self::Failure(printable(&error.to_string()))
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub(super) fn complain(message: &str) {
    for line in message.lines() {
        let line = wrap_for(&Term::stderr(), &shorten(&printable(line), 500));
        let _ = writeln!(io::stderr(), "{line}");
    }
}

/// Ends a run whose command line asked for help or the version, or was wrong.
pub fn answer_command_line(answer: &clap::Error) -> Result<(), Stop> {
    let text = answer.to_string();
    if answer.use_stderr() {
        let message = text.trim_start_matches("error: ");
        return Err(Stop::WrongCommand(message.to_owned()));
    }
    write!(io::stdout(), "{text}").map_err(|error| Stop::cannot_write(&error))
}
