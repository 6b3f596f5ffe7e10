//! The built-in backgrounds, and a player's own from `backgrounds.csv`.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use colored::Color;
use thiserror::Error;

use crate::files::disk::{self, Folder};
use crate::files::table::{Schema, or_a_warning, parse_count};
use crate::files::{FileError, FileFault, MIB};
use crate::game::notation::parse_whole;
use crate::text::{excerpt, fold, printable};

const SCHEMA: Schema<3> = Schema {
    columns: ["index", "picture", "colour"],
    optional: "colour",
    byte_limit: MIB,
    is_meant_as_row: |[index, _, colour]| {
        parse_count(index).is_some() || parse_colour(colour).is_ok()
    },
};

/// Bounds the length of the menu.
const LAST_INDEX: u32 = 999;

/// What stands behind the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Background {
    pub index: u32,
    pub name: String,
    /// How `--background` finds it again from any folder: its index, or its whole path.
    pub address: String,
    pub picture: Option<Source>,
    pub colour: Option<Color>,
}

/// Where a picture is. It is read only when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(&'static [u8]),
    File(PathBuf),
}

impl Background {
    /// How a kept game finds it again, if it has anything to show.
    pub fn kept_address(&self) -> Option<String> {
        (!self.is_blank()).then(|| self.address.clone())
    }

    fn has_a_built_in_picture(&self) -> bool {
        matches!(self.picture, Some(Source::BuiltIn(_)))
    }

    /// Takes the place of a waiting game's background that cannot be found, and shows nothing.
    pub fn missing(address: &str) -> Self {
        Self {
            name: "this game's own, missing today".to_owned(),
            address: address.to_owned(),
            ..Self::none()
        }
    }

    pub fn is_blank(&self) -> bool {
        self.picture.is_none() && self.colour.is_none()
    }

    pub fn none() -> Self {
        Self {
            index: 0,
            name: "none".to_owned(),
            address: "0".to_owned(),
            picture: None,
            colour: None,
        }
    }
}

type ByIndex = BTreeMap<u32, Background>;

#[derive(Debug, Error)]
enum RowError {
    #[error("The index \"{}\" is not a number from 1 to {LAST_INDEX}.", excerpt(.0))]
    BadIndex(String),
    #[error("An earlier row already has index {0}.")]
    IndexTaken(u32),
    #[error("The row needs a picture or a colour.")]
    NothingToShow,
    #[error("Cannot use \"{}\": {cause}.", excerpt(.file))]
    BadPicture { file: String, cause: FileFault },
    #[error("\"{}\" is not a colour, such as blue, bright red or #203040.", excerpt(.0))]
    BadColour(String),
    #[error("{} The picture is shown without one.", Self::BadColour(.0.clone()))]
    UnusedColour(String),
}

pub fn location(folder: &Folder) -> Result<PathBuf, FileError> {
    let usual = folder.file("backgrounds.csv")?;
    let other = folder.file("backgroundImg.csv")?;
    Ok(if !disk::exists(&usual)? && disk::exists(&other)? {
        other
    } else {
        usual
    })
}

/// Every usable background, by rising index. A bad file only ever gives warnings.
pub fn load(folder: &Folder) -> (Vec<Background>, Vec<String>) {
    let read = |table: PathBuf| SCHEMA.read(&table, |own, row| add(own, row, &table));
    let (own, warnings) = or_a_warning(location(folder).and_then(read));

    let mut all = built_in();
    all.extend(own);
    (all.into_values().collect(), warnings)
}

/// By index, else by name. Of two with one name a player's own wins, else the later.
pub fn find<'a>(all: &'a [Background], wanted: &str) -> Option<&'a Background> {
    if let Some(index) = parse_whole(wanted)
        && let Some(found) = all.iter().find(|one| one.index == index)
    {
        return Some(found);
    }
    let name = fold(wanted);
    let named: Vec<_> = all.iter().filter(|one| fold(&one.name) == name).collect();
    let last_own = named.iter().rfind(|one| !one.has_a_built_in_picture());
    last_own.or(named.last()).copied()
}

/// One of `all`, or else the picture with this path.
pub fn look_up(all: &[Background], wanted: &Path) -> Result<Option<Background>, FileError> {
    match find(all, &wanted.to_string_lossy()) {
        Some(listed) => Ok(Some(listed.clone())),
        None => from_path(wanted),
    }
}

/// A picture that is in no table, if there is such a file.
fn from_path(path: &Path) -> Result<Option<Background>, FileError> {
    let is_a_file = match disk::metadata(path) {
        Err(error) if error.cause.is_io(ErrorKind::InvalidFilename) => false,
        Err(error) => return Err(error),
        Ok(metadata) => metadata.is_some_and(|metadata| metadata.is_file()),
    };
    if !is_a_file {
        return Ok(None);
    }
    let (Some(stem), Ok(whole_path)) = (path.file_stem(), whole_path(path)) else {
        return Ok(None);
    };
    Ok(Some(Background {
        name: printable(&stem.to_string_lossy()),
        address: whole_path.to_string_lossy().into_owned(),
        picture: Some(Source::File(path.to_owned())),
        ..Background::none()
    }))
}

/// A path that leads to the file from any folder. It has no `..`, as that would lead through a folder
/// which may be gone by the next time. Links are otherwise kept, as they may be pointed elsewhere.
fn whole_path(path: &Path) -> io::Result<PathBuf> {
    let whole = path::absolute(path)?;
    let ends_in_a_step_up = |part: &&Path| part.ends_with("..");
    let Some(up_to_there) = whole.ancestors().find(ends_in_a_step_up) else {
        return Ok(whole);
    };
    let rest = whole.strip_prefix(up_to_there).map_err(io::Error::other)?;
    Ok(up_to_there.canonicalize()?.join(rest))
}

fn built_in() -> ByIndex {
    use Color::{BrightBlue, Cyan, Green, Magenta};

    let pictures: [(_, &[u8], _); 6] = [
        ("forest", include_bytes!("built_in/forest.txt"), Some(Green)),
        ("sea", include_bytes!("built_in/sea.txt"), Some(Cyan)),
        ("space", include_bytes!("built_in/space.txt"), Some(Magenta)),
        (
            "city",
            include_bytes!("built_in/city.txt"),
            Some(BrightBlue),
        ),
        ("sunset", include_bytes!("built_in/sunset.png"), None),
        ("aurora", include_bytes!("built_in/aurora.png"), None),
    ];
    let mut all = ByIndex::from([(0, Background::none())]);
    for (index, (name, picture, colour)) in (1..).zip(pictures) {
        let background = Background {
            index,
            name: name.to_owned(),
            address: index.to_string(),
            picture: Some(Source::BuiltIn(picture)),
            colour,
        };
        all.insert(index, background);
    }
    all
}

fn add(
    all: &mut ByIndex,
    [index, file, colour]: [&str; 3],
    table: &Path,
) -> Result<Vec<RowError>, RowError> {
    let index = parse_count(index)
        .filter(|index| (1..=LAST_INDEX).contains(index))
        .ok_or_else(|| RowError::BadIndex(index.to_owned()))?;
    if all.contains_key(&index) {
        return Err(RowError::IndexTaken(index));
    }
    if file.is_empty() && colour.is_empty() {
        return Err(RowError::NothingToShow);
    }

    let mut minor_faults = Vec::new();
    let tint = match parse_colour(colour) {
        Ok(tint) => Some(tint),
        Err(_) if colour.is_empty() => None,
        Err(error) if file.is_empty() => return Err(error),
        Err(_) => {
            minor_faults.push(RowError::UnusedColour(colour.to_owned()));
            None
        }
    };
    let picture = if file.is_empty() {
        None
    } else {
        Some(locate(file, table)?)
    };
    let name = Path::new(file)
        .file_stem()
        .map_or(colour.into(), |stem| stem.to_string_lossy());
    let background = Background {
        index,
        name: printable(&name),
        address: index.to_string(),
        picture,
        colour: tint,
    };
    all.insert(index, background);
    Ok(minor_faults)
}

fn locate(file: &str, table: &Path) -> Result<Source, RowError> {
    let path = table.with_file_name(file);
    match disk::require_file(&path) {
        Ok(()) => Ok(Source::File(path)),
        Err(cause) => Err(RowError::BadPicture {
            file: file.to_owned(),
            cause,
        }),
    }
}

/// `#rrggbb`, or one of the terminal's 16 colours as people name them.
fn parse_colour(text: &str) -> Result<Color, RowError> {
    let name = fold(text)
        .replace([' ', '_', '-'], "")
        .replace("gray", "grey");
    // `colored` knows a colour by itself, as "red", or with "bright" before it, as "bright red".
    let name = match name.as_str() {
        "grey" | "darkgrey" => "bright black".to_owned(),
        "lightgrey" | "brightgrey" => "white".to_owned(),
        _ => name
            .trim_start_matches("dark")
            .replace("light", "bright")
            .replace("bright", "bright "),
    };
    // The parser in `colored` panics on hex digits that are not ASCII.
    if name.is_ascii()
        && let Ok(colour) = name.parse()
    {
        return Ok(colour);
    }
    Err(RowError::BadColour(text.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_named_as_people_name_them() {
        for (name, colour) in [
            ("Blue", Color::Blue),
            ("dark red", Color::Red),
            ("light-blue", Color::BrightBlue),
            ("BRIGHT_GREEN", Color::BrightGreen),
            ("grey", Color::BrightBlack),
            ("Dark Gray", Color::BrightBlack),
            ("light grey", Color::White),
            (
                "#203040",
                Color::TrueColor {
                    r: 32,
                    g: 48,
                    b: 64,
                },
            ),
        ] {
            assert_eq!(parse_colour(name).unwrap(), colour);
        }
        for name in ["#é1", "#12", "#gggggg", "bright", "sky"] {
            assert!(parse_colour(name).is_err(), "{name}");
        }
    }
}
