//! Reads a table in any form that a person or a spreadsheet saves it in.

mod append;
mod layout;
mod records;

use std::io;
use std::path::Path;

pub use self::append::Saved;
use self::layout::{Layout, is_header};
use self::records::{Record, Records};
use super::disk::{self, Folder};
use super::encoding::decode;
use crate::error::{FileError, FileFault, RowError, Warning};

/// One kind of table.
pub struct Schema<const N: usize> {
    pub file: &'static str,
    pub columns: [&'static str; N],
    /// The one column that a header may leave out without a warning.
    pub optional: &'static str,
    pub byte_limit: usize,
}

/// So many faults get a warning each. The rest are only counted.
const IN_FULL: usize = 5;

impl<const N: usize> Schema<N> {
    /// [`Self::parse`] for the file in the data folder. A missing file is an empty table.
    pub fn read(
        &self,
        folder: &Folder,
        take: impl FnMut([&str; N]) -> Result<(), RowError>,
    ) -> Result<Vec<Warning>, FileError> {
        let path = folder.file(self.file)?;
        let bytes = disk::read_up_to(self.byte_limit, &path)
            .and_then(|bytes| disk::refuse_over(self.byte_limit, &bytes).map(|()| bytes));
        match bytes {
            Ok(bytes) => Ok(self.parse(&path, &bytes, take)),
            Err(FileFault::Io(cause)) if cause.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            Err(cause) => Err(FileError { path, cause }),
        }
    }

    /// Hands each row to `take`, trimmed and in the order of `columns`. A row that `take` refuses
    /// becomes a warning, unless it stands above the header, where it passes for a title.
    pub fn parse(
        &self,
        path: &Path,
        bytes: &[u8],
        mut take: impl FnMut([&str; N]) -> Result<(), RowError>,
    ) -> Vec<Warning> {
        let layout = Layout::detect(bytes, &self.columns);
        let places = layout.places(self.columns);

        let (mut warnings, mut more) = (Vec::new(), 0);
        let mut warn = |line, cause| {
            if warnings.len() < IN_FULL {
                let path = path.to_owned();
                warnings.push(Warning::Row { path, line, cause });
            } else {
                more += 1;
            }
        };
        for column in self.columns {
            if column != self.optional && layout.lacks(column) {
                warn(layout.heading_line, RowError::MissingColumn(column));
            }
        }

        let text = decode(bytes) + "\n";
        for Record { line, values } in Records::new(&text, layout.separator) {
            let taken = match &values {
                None => Err(RowError::OpenQuote),
                Some(_) if line == layout.heading_line => continue,
                Some(values) if values.iter().all(|value| value.trim().is_empty()) => continue,
                Some(values) => take(places.map(|place| tidy(values.get(place).unwrap_or("")))),
            };
            if let Err(cause) = taken
                && line > layout.heading_line
                && !values.is_some_and(|values| is_header(&values, &self.columns))
            {
                warn(line, cause);
            }
        }
        warnings.extend((more > 0).then_some(Warning::MoreRows(more)));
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
