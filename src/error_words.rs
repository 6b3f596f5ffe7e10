//! The sentence for each error and warning.

use std::fmt::{Display, Formatter, Result};

use crate::console::phrases::plural;
use crate::error::{
    FileError, FileFault, ImpossibleMove, MoveError, RowError, Stop, Unknown, WaitingFault, Warning,
};
use crate::files::format::Format;
use crate::files::{KIB, MIB};
use crate::game::notation::{result_name, rules_name};
use crate::game::{Level, Rung};
use crate::practice::subject::{Step, Subject};
use crate::rules::Rules;
use crate::text::{excerpt, printable};

pub const ERROR: &str = "error: ";
pub const WARNING: &str = "warning: ";

/// `flag` is the name of its field.
pub fn ignored_flag(flag: &str) -> String {
    let flag = flag.replace('_', "-");
    format!("--{flag} is ignored, as this subcommand chooses the game itself.")
}

impl Display for Stop {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Quit => write!(f, "the player has left"),
            Self::NothingToResume => write!(f, "There is no game to resume."),
            Self::CommandLine(error) => f.write_str(error.to_string().trim_start_matches(ERROR)),
            Self::NoSuchBackground(wanted) => write!(
                f,
                "there is no background or picture file \"{}\". To see the backgrounds: tictactoe backgrounds",
                excerpt(wanted)
            ),
            Self::NoSuchGame { saved } => write!(
                f,
                "the history holds {}, so --game goes no further back than {saved}",
                plural(*saved, "game")
            ),
            Self::ImpossibleMove(error) => error.fmt(f),
            Self::Move(error) => error.fmt(f),
            Self::File(error) => error.fmt(f),
            Self::LongLine { limit } => write!(
                f,
                "a line of input is over {limit} bytes long. Give one answer on each line."
            ),
            Self::CannotRead(error) => write!(f, "cannot read the input: {error}"),
            Self::CannotWrite(error) => write!(f, "cannot write the output: {error}"),
            Self::CannotShowMenu(error) => write!(f, "cannot show the menu: {error}"),
        }
    }
}

impl Display for MoveError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::NotANumber(text) => write!(f, "\"{}\" is not a number.", excerpt(text)),
            Self::NotWhole(text) => write!(f, "{} is not a whole number.", excerpt(text)),
            Self::OutOfRange(text) => write!(f, "{} is not between 1 and 9.", excerpt(text)),
            Self::Taken(cell) => write!(f, "Cell {cell} is taken."),
            Self::NotAPair(text) => write!(
                f,
                "\"{}\" is not a board and a cell, such as 53.",
                excerpt(text)
            ),
            Self::Misnumbered { found, expected } => write!(
                f,
                "\"{}\" stands where the move number {expected}. belongs.",
                excerpt(found)
            ),
            Self::BoardClosed(board) => write!(f, "Board {board} is closed."),
            Self::WrongBoard { in_play } => write!(f, "The move must be on board {in_play}."),
            Self::GameOver => write!(f, "The game is already over."),
        }
    }
}

impl Display for ImpossibleMove {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "Move {} is impossible: {}", self.number, self.cause)
    }
}

impl Display for Unknown {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Level => write!(f, "the levels are 1 to {}", Level::ALL.len()),
            Self::Rung => write!(f, "the rungs are 1 to {}", Rung::TOP.number()),
            Self::Step => write!(f, "the steps are 1 to {}", Step::ALL.len()),
            Self::StepOfStrategy => {
                write!(f, "its steps are 1 to {}", Subject::Strategy.steps().len())
            }
            Self::Game => write!(
                f,
                "1 is the last saved game, 2 the one before it, and so on"
            ),
            Self::Rules => write!(f, "the rules are {}", Rules::ALL.map(rules_name).join(", ")),
        }
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(
            f,
            "{}: {}",
            printable(&self.path.to_string_lossy()),
            self.cause
        )
    }
}

impl Display for FileFault {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::NoDataFolder => write!(f, "there is no user data folder, so set TICTACTOE_HOME"),
            Self::Folder => write!(f, "it is a folder, not a file"),
            Self::Device => write!(f, "it is a device or pipe, not a file"),
            Self::TooLarge { limit } => write!(f, "it is over the limit of {}", size(*limit)),
            Self::Workbook => write!(f, "this is a workbook; save it as CSV"),
            Self::WrongFormat(format) => write!(f, "it is {format}, not plain text"),
            Self::NoPicture(None) => write!(f, "it is not text, nor a GIF, PNG or JPEG image"),
            Self::NoPicture(Some(format)) => {
                write!(f, "it is {format}; save it as GIF, PNG, JPEG or plain text")
            }
            Self::TooManyPixels {
                width,
                height,
                megapixels,
            } => write!(
                f,
                "{width} by {height} pixels is over the limit of {megapixels} megapixels"
            ),
            Self::NoMemory => write!(f, "the image is too large for the memory"),
            Self::CutShort => write!(f, "the image is damaged: it is cut short"),
            Self::Damaged(None) => write!(f, "the image is damaged"),
            Self::Damaged(Some(error)) => write!(
                f,
                "the image is damaged, or of a rare kind ({})",
                error.trim()
            ),
            Self::InUse => write!(f, "another program has it open"),
            Self::Empty => write!(f, "it is empty"),
            Self::Waiting(fault) => {
                write!(f, "this game is damaged, and is left as it is. {fault}")
            }
        }
    }
}

impl Display for WaitingFault {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::MissingLine(name) => write!(f, "It has no line \"{name}:\"."),
            Self::DoubledLine(name) => write!(f, "It has two lines \"{}:\".", excerpt(name)),
            Self::BadLine { name, text } => {
                write!(f, "\"{}\" cannot stand after \"{name}:\".", excerpt(text))
            }
            Self::ImpossibleMove(error) => error.fmt(f),
            Self::Unfinished => RowError::Unfinished.fmt(f),
        }
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::Gif => "a GIF image",
            Self::Png => "a PNG image",
            Self::Jpeg => "a JPEG image",
            Self::WebP => "a WebP image",
            Self::Heic => "a HEIC image",
            Self::Avif => "an AVIF image",
            Self::Bmp => "a BMP image",
            Self::Tiff => "a TIFF image",
            Self::Svg => "SVG or other XML",
            Self::Rtf => "an RTF document",
            Self::Pdf => "a PDF document",
            Self::Office => "an office document or Zip archive",
        })
    }
}

fn size(bytes: usize) -> String {
    if bytes < MIB {
        format!("{} KiB", bytes / KIB)
    } else {
        format!("{} MiB", bytes / MIB)
    }
}

impl Display for RowError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let mut bad = |column, text, expected: &str| {
            write!(
                f,
                "\"{}\" in the {column} column is not {expected}.",
                excerpt(text)
            )
        };
        match self {
            Self::MissingColumn(column) => write!(f, "The header has no column \"{column}\"."),
            Self::DoubledColumn(column) => write!(
                f,
                "The header has the column \"{column}\" twice. Only the left one is read."
            ),
            Self::TooLong { limit } => write!(f, "The row is over {} long.", size(*limit)),
            Self::OpenQuote => write!(f, "A quote is never closed."),

            Self::BadRules(text) => bad("rules", text, "a rule set"),
            Self::BadChoice {
                column,
                text,
                choices,
            } => bad(column, text, &format!("one of {}", choices.join(", "))),
            Self::BadAssists(text) => bad(
                "assists",
                text,
                "a whole number. The game counts, with no assists",
            ),
            Self::BadResult(text) => bad(
                "result",
                text,
                "X, O or draw. The game counts, with the result that its moves give",
            ),
            Self::ImpossibleMove(error) => error.fmt(f),
            Self::Unfinished => write!(f, "The moves do not finish the game."),
            Self::WrongResult { actual, stated } => {
                let [actual, stated] = [*actual, *stated].map(result_name);
                write!(f, "The moves give the result {actual}, not {stated}.")
            }

            Self::BadIndex { text, last } => write!(
                f,
                "The index \"{}\" is not a number from 1 to {last}.",
                excerpt(text)
            ),
            Self::IndexTaken(index) => write!(f, "An earlier row already has index {index}."),
            Self::NothingToShow => write!(f, "The row needs a picture or a colour."),
            Self::BadPicture(FileError { path, cause }) => write!(
                f,
                "Cannot use \"{}\": {cause}.",
                excerpt(&path.to_string_lossy())
            ),
            Self::UnusedColour(text) => write!(
                f,
                "{} The picture is shown without one.",
                Self::BadColour(text.clone())
            ),
            Self::BadColour(text) => write!(
                f,
                "\"{}\" is not a colour, such as blue, bright red or #203040.",
                excerpt(text)
            ),
        }
    }
}

impl Display for Warning {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::File(error) => error.fmt(f),
            Self::Row { path, line, cause } => {
                write!(f, "{}, line {line}: {cause}", path.display())
            }
            Self::MoreMinorFaults(more) => write!(
                f,
                "The rows that were used have {}.",
                plural(*more, "more fault")
            ),
            Self::MoreRows(1) => write!(f, "1 more row was left out."),
            Self::MoreRows(more) => write!(f, "{more} more rows were left out."),
        }
    }
}
