//! Does what the command line asks for, and turns how that went into an exit status.

mod flags;
mod review;

use std::io::ErrorKind;
use std::process::ExitCode;

use thiserror::Error;

pub use self::flags::Flags;
use self::flags::{Command, OtherCourse};
use crate::backgrounds::{self, NoSuchBackground};
use crate::console::phrases::{NO_BREAK, plural};
use crate::console::{self, Console, Stop};
use crate::files::FileError;
use crate::files::disk::Folder;
use crate::game::Game;
use crate::game::move_list::ImpossibleMove;
use crate::practice::place::Place;
use crate::practice::subject::Subject;
use crate::saved::saver::save_what_waits;
use crate::saved::waiting;
use crate::session::Session;
use crate::session::start::{Request, Start};
use crate::{practice, stats};

/// Why a run ends early.
#[derive(Debug, Error)]
pub enum Failure {
    #[error(transparent)]
    Stop(#[from] Stop),
    #[error(transparent)]
    File(#[from] FileError),
    /// A wrong command line, or one that asks for the help.
    #[error("{}", .0.to_string().trim_start_matches("error: "))]
    Flags(#[from] clap::Error),
    #[error(transparent)]
    Background(#[from] NoSuchBackground),
    #[error(transparent)]
    Moves(ImpossibleMove),
    #[error("{0} For a game of ultimate, add --rules{NO_BREAK}ultimate.")]
    MovesOfUltimate(ImpossibleMove),
    #[error("the history holds {}, so --game goes no further back than {saved}", plural(*.saved, "game"))]
    NoSuchGame { saved: usize },
    #[error("There is no game to resume.")]
    NothingToResume,
    #[error("There is no game to resume.\nOne is open in another program. Quit it there first.")]
    OpenElsewhere,
}

/// Prints what went wrong, and gives the exit status.
pub fn report(failure: &Failure) -> ExitCode {
    let status = match failure {
        // Nobody reads the output any more, as after `| head -1`.
        Failure::Stop(Stop::CannotWrite(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Failure::Flags(help) if !help.use_stderr() => {
            return answer(&help.to_string(), ExitCode::SUCCESS);
        }
        // This is an answer rather than a fault, and scripts rely on the whole line.
        Failure::NothingToResume | Failure::OpenElsewhere => {
            return answer(&format!("{failure}\n"), ExitCode::FAILURE);
        }
        Failure::Stop(_) | Failure::File(_) => 1,
        Failure::Flags(_)
        | Failure::Background(_)
        | Failure::Moves(_)
        | Failure::MovesOfUltimate(_)
        | Failure::NoSuchGame { .. } => 2,
    };
    console::complain(&format!("error: {failure}"));
    ExitCode::from(status)
}

/// Prints `text` on standard output, and gives `status` if that worked.
fn answer(text: &str, status: ExitCode) -> ExitCode {
    match console::announce(text) {
        Ok(()) => status,
        Err(stop) => report(&stop.into()),
    }
}

/// The session to play, or `None` after a subcommand that plays no game.
pub fn begin(console: &mut Console, flags: &Flags) -> Result<Option<Session>, Failure> {
    console.warn(&flags.warnings);
    let folder = &Folder::find();
    let settings = flags.settings();
    match &flags.command {
        None => return start(console, flags, Start::NewGame(flags.kind_of_game())),
        Some(Command::Ladder { rung }) => return start(console, flags, Start::Ladder(*rung)),
        Some(Command::Resume) => return start(console, flags, Start::Resume),
        Some(Command::Review { moves, game }) if moves.is_empty() => {
            if settings.keep_history {
                save_what_waits(console, folder);
            }
            review::of_saved_game(console, folder, game.unwrap_or(1))?;
        }
        Some(Command::Review { moves, .. }) => {
            let start = Game::new(flags.rules, flags.opener());
            review::of_moves(console, &start, &moves.join(" "))?;
        }
        Some(Command::Practice { step, course }) => {
            let (subject, step) = match *course {
                Some(OtherCourse::Strategy { step }) => (Subject::Strategy, step),
                None => (Subject::Tactics(flags.rules), *step),
            };
            let request = settings.practice(subject, step, Place::Shell);
            if practice::run(console, folder, request)?.is_break() {
                return Err(Stop::Quit.into());
            }
        }
        Some(Command::Stats) => {
            if settings.keep_history {
                save_what_waits(console, folder);
            }
            stats::show(console, folder, Place::Shell)?;
        }
        Some(Command::Backgrounds) => backgrounds::preview(console, folder)?,
        #[cfg(any(test, feature = "workshop"))]
        Some(Command::Workshop(workshop)) => workshop.run(console)?,
    }
    Ok(None)
}

fn start(console: &mut Console, flags: &Flags, start: Start) -> Result<Option<Session>, Failure> {
    let folder = Folder::find();
    let background = match &flags.background {
        Some(wanted) => Some(backgrounds::find(console, &folder, wanted)?),
        None => None,
    };
    let request = Request {
        start,
        with_menus: flags.menu,
        level: flags.level,
        first: flags.first,
        background,
        settings: flags.settings(),
    };
    match Session::start(console, folder.clone(), request)? {
        Some(session) => Ok(Some(session)),
        None if waiting::being_played(&folder).is_empty() => Err(Failure::NothingToResume),
        None => Err(Failure::OpenElsewhere),
    }
}
