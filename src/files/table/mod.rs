//! Reads a table in any form that a person or a spreadsheet saves it in.

mod append;
mod layout;
mod records;

use std::io;
use std::path::Path;

pub use self::append::Saved;
use self::layout::{Layout, is_header};
use self::records::{Record, Records};
use super::disk::{self, FileError};
use super::encoding::decode;

/// One kind of table.
pub struct Schema<const N: usize> {
    pub file: &'static str,
    pub columns: [&'static str; N],
    /// The one column that a header may leave out without a warning.
    pub optional: &'static str,
    pub byte_limit: usize,
}

/// What is wrong in a file: the first few faults in full, and a count of the rest.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Warnings {
    pub first: Vec<String>,
    pub more: usize,
}

impl Warnings {
    const IN_FULL: usize = 5;

    fn add(&mut self, path: &Path, line: usize, cause: &str) {
        if self.first.len() < Self::IN_FULL {
            self.first
                .push(format!("{}, line {line}: {cause}", path.display()));
        } else {
            self.more += 1;
        }
    }
}

impl<const N: usize> Schema<N> {
    /// [`Self::parse`] for the file in the data folder. A missing file is an empty table.
    pub fn read(
        &self,
        take: impl FnMut([&str; N]) -> Result<(), String>,
    ) -> Result<Warnings, FileError> {
        let path = disk::locate(self.file)?;
        let bytes = disk::read_up_to(self.byte_limit, &path)
            .and_then(|bytes| disk::refuse_over(self.byte_limit, &bytes).map(|()| bytes));
        match bytes {
            Ok(bytes) => Ok(self.parse(&path, &bytes, take)),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(Warnings::default()),
            Err(cause) => Err(FileError { path, cause }),
        }
    }

    /// Hands each row to `take`, trimmed and in the order of `columns`. A row that `take` refuses
    /// becomes a warning, unless it stands above the header, where it passes for a title.
    pub fn parse(
        &self,
        path: &Path,
        bytes: &[u8],
        mut take: impl FnMut([&str; N]) -> Result<(), String>,
    ) -> Warnings {
        let layout = Layout::detect(bytes, &self.columns);
        let places = layout.places(self.columns);

        let mut warnings = Warnings::default();
        for column in self.columns {
            if column != self.optional && layout.lacks(column) {
                let cause = format!("The header has no column \"{column}\".");
                warnings.add(path, layout.heading_line, &cause);
            }
        }

        let text = decode(bytes) + "\n";
        for Record { line, values } in Records::new(&text, layout.separator) {
            let taken = match &values {
                None => Err("A quote is never closed.".to_owned()),
                Some(_) if line == layout.heading_line => continue,
                Some(values) if values.iter().all(|value| value.trim().is_empty()) => continue,
                Some(values) => take(places.map(|place| tidy(values.get(place).unwrap_or("")))),
            };
            if let Err(cause) = taken
                && line > layout.heading_line
                && !values.is_some_and(|values| is_header(&values, &self.columns))
            {
                warnings.add(path, line, &cause);
            }
        }
        warnings
    }
}

/// After a space, `csv` takes quotes as part of the value.
fn tidy(value: &str) -> &str {
    let value = value.trim();
    let unquoted = value
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted.map_or(value, str::trim)
}

#[cfg(test)]
mod tests;
