//! Puts the other modules to work: it fetches data, has it worded or drawn, and prints it.

mod flags;
mod subcommands;

use std::io::ErrorKind;
use std::process::ExitCode;

pub use self::flags::Flags;
pub use self::subcommands::begin;
use crate::console;
use crate::error::Stop;
use crate::error_words::ERROR;
pub use crate::session::Session;

/// Prints the error, if `stop` is one, and gives the exit status.
pub fn report(stop: Stop) -> ExitCode {
    let status = match stop {
        Stop::Quit => return ExitCode::SUCCESS,
        // Nobody reads the output any more, as after `| head -1`.
        Stop::CannotWrite(error) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Stop::CommandLine(answer) if !answer.use_stderr() => {
            return console::announce(&answer.to_string())
                .map_or_else(report, |()| ExitCode::SUCCESS);
        }
        // This is an answer rather than a fault, and scripts rely on the whole line.
        Stop::NothingToResume => {
            return console::announce(&format!("{stop}\n"))
                .map_or_else(report, |()| ExitCode::FAILURE);
        }
        Stop::CommandLine(_)
        | Stop::NoSuchBackground(_)
        | Stop::NoSuchGame { .. }
        | Stop::ImpossibleMove(_) => 2,
        Stop::Move(_)
        | Stop::File(_)
        | Stop::LongLine { .. }
        | Stop::CannotRead(_)
        | Stop::CannotWrite(_)
        | Stop::CannotShowMenu(_) => 1,
    };
    console::complain(&format!("{ERROR}{stop}"));
    ExitCode::from(status)
}
