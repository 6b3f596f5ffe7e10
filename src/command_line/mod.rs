//! Puts the other modules to work: it fetches data, has it worded or drawn, and prints it.

mod flags;

use std::io::ErrorKind;
use std::process::ExitCode;

pub use self::flags::Flags;
use self::flags::{Command, OtherCourse};
use crate::coach::screens;
use crate::console::Console;
use crate::error::Stop;
use crate::error_words::ERROR;
use crate::files::Folder;
use crate::game::Opponent;
use crate::game::move_list::play_list;
use crate::practice::Left;
use crate::practice::subject::Subject;
use crate::saved::history;
use crate::saved::saver::Saver;
pub use crate::session::Session;
use crate::{backgrounds, console, error_words, practice, stats};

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

/// The session to play, or `None` after a subcommand that plays no game.
pub fn begin(console: &mut Console, flags: &Flags) -> Result<Option<Session>, Stop> {
    console.warn(flags.ignored.iter().copied().map(error_words::ignored_flag))?;
    match &flags.command {
        None => return Session::start(console, flags).map(Some),
        Some(Command::Ladder { rung }) => {
            return Session::start_ladder(console, flags, *rung).map(Some);
        }
        Some(Command::Resume) => return Session::resume(console, flags).map(Some),
        Some(Command::Review { moves, game }) if moves.is_empty() => {
            review_saved_game(console, game.unwrap_or(1))?;
        }
        Some(Command::Review { moves, .. }) => {
            let game = play_list(flags.settings().new_game(None), &moves.join(" "));
            screens::review(
                console,
                &game.map_err(Stop::ImpossibleMove)?,
                Opponent::Human,
            )?;
        }
        Some(Command::Practice { step, course }) => {
            let settings = &flags.settings();
            let (subject, step) = match *course {
                Some(OtherCourse::Strategy { step }) => (Subject::Strategy, step),
                None => (Subject::Tactics(settings.rules), *step),
            };
            if practice::run(console, &Folder::find(), settings, subject, step)? == Left::Early {
                return Err(Stop::Quit);
            }
        }
        Some(Command::Stats) => {
            let folder = &Folder::find();
            Saver::default().catch_up(console, folder)?;
            stats::show(console, folder)?;
        }
        #[cfg(any(test, feature = "workshop"))]
        Some(Command::Workshop(workshop)) => workshop.run(console)?,
        Some(Command::Backgrounds) => backgrounds::preview(console, &Folder::find())?,
    }
    Ok(None)
}

/// `back` is 1 for the last game.
fn review_saved_game(console: &mut Console, back: usize) -> Result<(), Stop> {
    let folder = &Folder::find();
    Saver::default().catch_up(console, folder)?;
    let (records, warnings) = history::read(folder)?;
    match records.iter().nth_back(back - 1) {
        Some(record) => {
            console.say(&stats::saved_game(record, back))?;
            screens::review(console, &record.game, record.opponent)?;
        }
        None if records.is_empty() => console.say(stats::no_games(&warnings))?,
        None => {
            console.warn(warnings)?;
            return Err(Stop::NoSuchGame {
                saved: records.len(),
            });
        }
    }
    console.warn(warnings)
}
