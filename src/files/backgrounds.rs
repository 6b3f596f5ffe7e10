//! The built-in backgrounds, and a player's own from `backgrounds.csv`.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use colored::Color;

use super::disk::{self, Folder, KIB, MIB};
use super::encoding::decode;
use super::table::Schema;
use crate::error::{FileError, FileFault, RowError, Warning};
use crate::game::Background;
use crate::game::notation::parse_whole;
use crate::game::text::{fold, printable};

const SCHEMA: Schema<3> = Schema {
    file: "backgrounds.csv",
    columns: ["index", "picture", "colour"],
    optional: "colour",
    byte_limit: MIB,
};

const PICTURE_LIMIT: usize = 64 * KIB;

/// Bounds the memory that a table's pictures can take.
const LAST_INDEX: u32 = 999;

type ByIndex = BTreeMap<u32, Background>;

pub fn location(folder: &Folder) -> Result<PathBuf, FileError> {
    folder.file(SCHEMA.file)
}

/// Every usable background, by rising index. A bad file only ever gives warnings.
pub fn load(folder: &Folder) -> (Vec<Background>, Vec<Warning>) {
    let mut own = ByIndex::new();
    let read = location(folder).and_then(|table| {
        SCHEMA.read(folder, |row| {
            add(&mut own, row, |name| {
                read_picture(&table.with_file_name(name))
            })
        })
    });
    let warnings = read.unwrap_or_else(|error| vec![Warning::File(error)]);

    let mut all = built_in();
    all.extend(own);
    (all.into_values().collect(), warnings)
}

/// By index, else by name. Of two with one name the later wins, as a player's own come later.
pub fn find<'a>(all: &'a [Background], wanted: &str) -> Option<&'a Background> {
    let (index, name) = (parse_whole(wanted), fold(wanted));
    let by_index = all.iter().find(|one| Some(one.index) == index);
    by_index.or_else(|| all.iter().rfind(|one| fold(&one.name) == name))
}

fn built_in() -> ByIndex {
    let picture = |name: &str| match name {
        "forest.txt" => Ok(include_str!("pictures/forest.txt").to_owned()),
        "sea.txt" => Ok(include_str!("pictures/sea.txt").to_owned()),
        "space.txt" => Ok(include_str!("pictures/space.txt").to_owned()),
        "city.txt" => Ok(include_str!("pictures/city.txt").to_owned()),
        _ => Err(FileFault::Io(io::ErrorKind::NotFound.into())),
    };
    let table = include_bytes!("pictures/backgrounds.csv");
    let mut all = ByIndex::from([(0, Background::none())]);
    let warnings = SCHEMA.parse(Path::new(SCHEMA.file), table, |row| {
        add(&mut all, row, picture)
    });
    debug_assert!(warnings.is_empty());
    all
}

fn add(
    all: &mut ByIndex,
    [index, file, colour]: [&str; 3],
    read: impl Fn(&str) -> Result<String, FileFault>,
) -> Result<(), RowError> {
    let index = parse_whole(index)
        .filter(|index| (1..=LAST_INDEX).contains(index))
        .ok_or_else(|| RowError::BadIndex {
            text: index.to_owned(),
            last: LAST_INDEX,
        })?;
    if all.contains_key(&index) {
        return Err(RowError::IndexTaken(index));
    }
    if file.is_empty() && colour.is_empty() {
        return Err(RowError::NothingToShow);
    }

    let name = Path::new(file)
        .file_stem()
        .map_or(colour.into(), |stem| stem.to_string_lossy());
    let picture = (!file.is_empty()).then(|| read(file)).transpose();
    let background = Background {
        index,
        name: printable(&name),
        picture: picture.map_err(|cause| {
            RowError::BadPicture(FileError {
                path: file.into(),
                cause,
            })
        })?,
        colour: (!colour.is_empty())
            .then(|| parse_colour(colour))
            .transpose()?,
    };
    all.insert(index, background);
    Ok(())
}

fn read_picture(path: &Path) -> Result<String, FileFault> {
    const IMAGE_STARTS: [&[u8]; 4] = [b"GIF87a", b"GIF89a", b"\x89PNG", b"\xff\xd8\xff"];

    let bytes = disk::read_up_to(PICTURE_LIMIT, path)?;
    if IMAGE_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(FileFault::Image);
    }
    disk::refuse_over(PICTURE_LIMIT, &bytes)?;
    let picture = decode(&bytes);
    if printable(&picture).trim().is_empty() {
        return Err(FileFault::Empty);
    }
    Ok(picture)
}

/// `#rrggbb`, or one of the terminal's 16 colours as people name them.
fn parse_colour(text: &str) -> Result<Color, RowError> {
    let name = fold(text)
        .replace([' ', '_', '-'], "")
        .replace("gray", "grey");
    let name = match name.as_str() {
        "grey" | "darkgrey" => "bright black".to_owned(),
        "lightgrey" | "brightgrey" => "white".to_owned(),
        _ => name
            .trim_start_matches("dark")
            .replace("light", "bright")
            .replace("bright", "bright "),
    };
    // The parser in `colored` panics on hex digits that are not ASCII.
    let colour = name.is_ascii().then(|| name.parse().ok()).flatten();
    colour.ok_or_else(|| RowError::BadColour(text.to_owned()))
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
