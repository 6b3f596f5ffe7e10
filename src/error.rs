//! Why the program stops, and what was wrong with an input. `words/errors.rs` words each one.

use std::error::Error;
use std::io;
use std::path::PathBuf;

use crate::files::format::Format;
use crate::rules::{Cell, Mark};

/// Travels up to `main` through `?`, so that no helper ends the process itself.
#[derive(Debug)]
pub enum Stop {
    /// The player has left, or the input has ended.
    Quit,
    /// A wrong command line, or one that asks for help or the version.
    CommandLine(clap::Error),
    NoSuchBackground(String),
    /// `review --game` has asked for more than this many games back.
    NoSuchGame {
        saved: usize,
    },
    NothingToResume,
    ImpossibleMove(ImpossibleMove),
    Move(MoveError),
    File(FileError),
    LongLine {
        limit: usize,
    },
    CannotRead(io::Error),
    CannotWrite(io::Error),
    CannotShowMenu(io::Error),
}

#[derive(Debug, PartialEq, Eq)]
pub enum MoveError {
    NotANumber(String),
    NotWhole(String),
    OutOfRange(String),
    Taken(Cell),
    /// In a list of ultimate moves, a digit without its partner.
    NotAPair(String),
    /// In a numbered list of moves.
    Misnumbered {
        found: String,
        expected: usize,
    },
    BoardClosed(Cell),
    WrongBoard {
        in_play: Cell,
    },
    GameOver,
}

/// The first move in a list that cannot be played, counted from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct ImpossibleMove {
    pub number: usize,
    pub cause: MoveError,
}

/// A word that names no level, rung, rule set, step or saved game.
#[derive(Debug, PartialEq, Eq)]
pub enum Unknown {
    Level,
    Rung,
    Rules,
    Step,
    StepOfStrategy,
    Game,
}

/// Why a whole file is of no use.
#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub cause: FileFault,
}

#[derive(Debug)]
pub enum FileFault {
    Io(io::Error),
    NoDataFolder,
    Folder,
    Device,
    TooLarge {
        limit: usize,
    },
    /// A table that a spreadsheet saved in its own format.
    Workbook,
    WrongFormat(Format),
    /// Neither text nor an image that can be shown.
    NoPicture(Option<Format>),
    TooManyPixels {
        width: u32,
        height: u32,
        megapixels: u64,
    },
    NoMemory,
    CutShort,
    /// With what the decoder says of it, if anything.
    Damaged(Option<String>),
    Empty,
    /// Another program holds the file.
    InUse,
    Waiting(WaitingFault),
}

/// What is wrong with the text of a waiting game.
#[derive(Debug)]
pub enum WaitingFault {
    MissingLine(&'static str),
    DoubledLine(String),
    BadLine {
        name: &'static str,
        text: String,
    },
    ImpossibleMove(ImpossibleMove),
    /// It lies among the finished games.
    Unfinished,
}

/// What is wrong with a row of a table.
#[derive(Debug)]
pub enum RowError {
    MissingColumn(&'static str),
    DoubledColumn(&'static str),
    OpenQuote,
    TooLong {
        limit: usize,
    },

    BadRules(String),
    BadChoice {
        column: &'static str,
        text: String,
        choices: Vec<String>,
    },
    BadAssists(String),
    BadResult(String),
    ImpossibleMove(ImpossibleMove),
    Unfinished,
    WrongResult {
        actual: Option<Mark>,
        stated: Option<Mark>,
    },

    BadIndex {
        text: String,
        last: u32,
    },
    IndexTaken(u32),
    NothingToShow,
    BadPicture(FileError),
    BadColour(String),
    /// The same, beside a picture that can do without.
    UnusedColour(String),
}

/// A fault that does not stop the program.
#[derive(Debug)]
pub enum Warning {
    File(FileError),
    Row {
        path: PathBuf,
        line: usize,
        cause: RowError,
    },
    /// How many bad rows there are besides those with a warning of their own.
    MoreRows(usize),
    /// The same, for faults in rows that were used all the same.
    MoreMinorFaults(usize),
}

impl Error for Stop {}
impl Error for Unknown {}

impl From<MoveError> for Stop {
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
}

impl From<FileError> for Stop {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> Self {
        // The codes of Windows for a file that is open, or locked, elsewhere.
        match error.raw_os_error() {
            Some(32 | 33) if cfg!(windows) => Self::InUse,
            _ => Self::Io(error),
        }
    }
}
