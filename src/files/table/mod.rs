//! Reads a table in any form that a person or a spreadsheet saves it in.

mod append;
mod layout;
mod rows;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

pub use self::append::Saved;
use self::layout::{Layout, is_header};
use self::rows::{Row, Rows};
use super::disk;
use super::encoding::decode;
use super::format::Format;
use crate::error::{FileError, FileFault, RowError, Warning};
use crate::game::notation::parse_whole;

/// One kind of table.
pub struct Schema<const N: usize> {
    pub columns: [&'static str; N],
    /// The one column that a header may leave out without a warning.
    pub optional: &'static str,
    pub byte_limit: usize,
    /// Tells a faulty row above the header from a title.
    pub is_meant_as_row: fn([&str; N]) -> bool,
}

/// What was wrong with a row that could be used all the same.
pub type MinorFaults = Vec<RowError>;

impl<const N: usize> Schema<N> {
    /// [`Self::parse`] for a file. A missing file is an empty table.
    pub fn read(
        &self,
        path: &Path,
        take: impl FnMut([&str; N]) -> Result<MinorFaults, RowError>,
    ) -> Result<Vec<Warning>, FileError> {
        let bytes = disk::read_whole(self.byte_limit, path).and_then(|bytes| {
            refuse_other_formats(&bytes)?;
            Ok(bytes)
        });
        match bytes {
            Ok(bytes) => Ok(self.parse(path, bytes, take)),
            Err(FileFault::Io(cause)) if cause.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            Err(cause) => Err(FileError {
                path: path.to_owned(),
                cause,
            }),
        }
    }

    /// Hands each row to `take`, trimmed and in the order of `columns`. A row that `take` refuses
    /// becomes a warning, unless it is a title or a header.
    fn parse(
        &self,
        path: &Path,
        bytes: Vec<u8>,
        mut take: impl FnMut([&str; N]) -> Result<MinorFaults, RowError>,
    ) -> Vec<Warning> {
        let layout = Layout::detect(&bytes, &self.columns);
        let places = layout.places(self.columns);
        let mut text = decode(&bytes);
        drop(bytes);
        text.push('\n');

        let mut warnings = Warnings::about(path);
        for column in self.columns {
            match layout.times_named(column) {
                Some(0) if column != self.optional => {
                    warnings.minor_fault(layout.heading_line, RowError::MissingColumn(column));
                }
                Some(2..) => {
                    warnings.minor_fault(layout.heading_line, RowError::DoubledColumn(column));
                }
                _ => {}
            }
        }

        for Row { line, values } in Rows::new(&text, layout.separators) {
            let values = match values {
                Ok(_) if line == layout.heading_line => continue,
                Ok(values) if values.iter().all(|value| value.trim().is_empty()) => continue,
                Ok(values) => values,
                Err(cause) => {
                    warnings.left_out(line, cause);
                    continue;
                }
            };
            let row = places.map(|place| tidy(values.get(place).unwrap_or("")));
            let is_title = || line < layout.heading_line && !(self.is_meant_as_row)(row);
            match take(row) {
                Ok(minor_faults) => minor_faults
                    .into_iter()
                    .for_each(|minor_fault| warnings.minor_fault(line, minor_fault)),
                Err(_) if is_title() || is_header(&values, &self.columns) => {}
                Err(cause) => warnings.left_out(line, cause),
            }
        }
        warnings.finish()
    }
}

fn refuse_other_formats(head: &[u8]) -> Result<(), FileFault> {
    match Format::of(head) {
        None => Ok(()),
        Some(Format::Office) => Err(FileFault::Workbook),
        Some(format) => Err(FileFault::WrongFormat(format)),
    }
}

/// A whole number, also as a spreadsheet's scientific format writes it: `2.00E+00`.
pub fn parse_count(value: &str) -> Option<u32> {
    parse_whole(value).or_else(|| parse_whole(&value.parse::<f64>().ok()?.to_string()))
}

/// After a space, `csv` takes quotes as part of the value.
fn tidy(value: &str) -> &str {
    let value = value.trim();
    let unquoted = value
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted.map_or(value, str::trim)
}

/// How many faults of each kind get a warning of their own.
const IN_FULL: usize = 5;

pub struct Warnings<'a> {
    path: &'a Path,
    in_full: Vec<Warning>,
    left_out: usize,
    minor_faults: usize,
}

impl<'a> Warnings<'a> {
    pub fn about(path: &'a Path) -> Self {
        Self {
            path,
            in_full: Vec::new(),
            left_out: 0,
            minor_faults: 0,
        }
    }

    /// For a row that cannot be used.
    pub fn left_out(&mut self, line: usize, cause: RowError) {
        self.left_out += 1;
        if self.left_out <= IN_FULL {
            self.add(line, cause);
        }
    }

    /// For a fault in a row that is used all the same.
    pub fn minor_fault(&mut self, line: usize, cause: RowError) {
        self.minor_faults += 1;
        if self.minor_faults <= IN_FULL {
            self.add(line, cause);
        }
    }

    pub fn finish(mut self) -> Vec<Warning> {
        if self.left_out > IN_FULL {
            self.in_full
                .push(Warning::MoreRows(self.left_out - IN_FULL));
        }
        if self.minor_faults > IN_FULL {
            self.in_full
                .push(Warning::MoreMinorFaults(self.minor_faults - IN_FULL));
        }
        self.in_full
    }

    fn add(&mut self, line: usize, cause: RowError) {
        let path = self.path.to_owned();
        self.in_full.push(Warning::Row { path, line, cause });
    }
}
