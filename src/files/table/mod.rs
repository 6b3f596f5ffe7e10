//! Reads a table in any form that a person or a spreadsheet saves it in.

mod append;
mod layout;
mod rows;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::io;
use std::path::Path;

use thiserror::Error;

pub use self::append::Saved;
use self::layout::{Layout, is_header};
use self::rows::{Row, Rows};
use super::encoding::{decode_as, encodings_of};
use super::{FileError, FileFault, disk, format, size};
use crate::console::phrases::plural;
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

impl<const N: usize> Schema<N> {
    /// What `take` makes of a file's rows, and the warnings. A missing file is an empty table.
    pub fn read<Kept: Default, Fault: Display>(
        &self,
        path: &Path,
        take: impl Fn(&mut Kept, [&str; N]) -> Result<Vec<Fault>, Fault>,
    ) -> Result<(Kept, Vec<String>), FileError> {
        let bytes = match disk::read_whole(self.byte_limit, path) {
            Err(cause) if cause.is_io(io::ErrorKind::NotFound) => {
                let warning = disk::broken_link(path).map(|link| link.to_string());
                return Ok((Kept::default(), Vec::from_iter(warning)));
            }
            read => read.map_err(|cause| cause.at(path))?,
        };
        refuse_other_formats(&bytes).map_err(|cause| cause.at(path))?;
        let layout = Layout::detect(&bytes, &self.columns);
        let readings = encodings_of(&bytes).map(|encoding| {
            let mut rows = Kept::default();
            let warnings = self.parse(&layout, decode_as(encoding, &bytes), |row| {
                take(&mut rows, row)
            });
            (rows, warnings)
        });
        let best = readings.min_by_key(|(_, warnings)| warnings.counts);
        let (rows, warnings) = best.expect("there is an encoding");
        Ok((rows, warnings.about(path)))
    }

    /// Hands each row to `take`, trimmed and in the order of `columns`, and returns the warnings.
    /// `take` refuses a row, or gives the minor faults of one that it could use all the same.
    fn parse<Fault: Display>(
        &self,
        layout: &Layout,
        mut text: String,
        mut take: impl FnMut([&str; N]) -> Result<Vec<Fault>, Fault>,
    ) -> Warnings {
        let places = layout.places(self.columns);

        text.push('\n');

        let mut warnings = Warnings::default();
        for column in self.columns {
            let fault = match layout.times_named(column) {
                Some(0) if column != self.optional => TableFault::MissingColumn(column),
                Some(2..) => TableFault::DoubledColumn(column),
                _ => continue,
            };
            warnings.add(Harm::Minor, layout.heading_line, fault);
        }

        for Row { line, values } in Rows::new(&text, layout.separators) {
            let values = match values {
                Ok(_) if line == layout.heading_line => continue,
                Ok(values) if values.iter().all(|value| value.trim().is_empty()) => continue,
                Ok(values) => values,
                Err(fault) => {
                    warnings.add(Harm::LeftOut, line, fault);
                    continue;
                }
            };
            let row = places.map(|place| tidy(values.get(place).unwrap_or("")));
            let is_title = || line < layout.heading_line && !(self.is_meant_as_row)(row);
            match take(row) {
                Ok(faults) => {
                    for fault in faults {
                        warnings.add(Harm::Minor, line, fault);
                    }
                }
                Err(_) if is_title() || is_header(&values, &self.columns) => {}
                Err(fault) => warnings.add(Harm::LeftOut, line, fault),
            }
        }
        warnings
    }
}

/// For what can do without its table: one that is of no use is empty, and costs a warning.
pub fn or_a_warning<Kept: Default>(
    read: Result<(Kept, Vec<String>), FileError>,
) -> (Kept, Vec<String>) {
    read.unwrap_or_else(|error| (Kept::default(), vec![error.to_string()]))
}

fn refuse_other_formats(head: &[u8]) -> Result<(), FileFault> {
    match format::of(head) {
        None => Ok(()),
        Some(format::OFFICE) => Err(FileFault::Workbook),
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

#[derive(Debug, Error)]
enum TableFault {
    #[error("The header has no column \"{0}\".")]
    MissingColumn(&'static str),
    #[error("The header has the column \"{0}\" twice. Only the left one is read.")]
    DoubledColumn(&'static str),
    #[error("A quote is never closed.")]
    OpenQuote,
    #[error("The row is over {} long.", size(*.limit))]
    TooLong { limit: usize },
}

/// What a fault has cost.
#[derive(Clone, Copy)]
enum Harm {
    LeftOut,
    Minor,
}

/// The first few faults of each [`Harm`] in full, and a count of them all.
#[derive(Default)]
struct Warnings {
    in_full: Vec<String>,
    counts: [usize; 2],
}

impl Warnings {
    const IN_FULL: usize = 5;

    fn add(&mut self, harm: Harm, line: usize, fault: impl Display) {
        self.counts[harm as usize] += 1;
        if self.counts[harm as usize] <= Self::IN_FULL {
            self.in_full.push(format!("line {line}: {fault}"));
        }
    }

    fn about(self, path: &Path) -> Vec<String> {
        let with_path = |fault| format!("{}, {fault}", path.display());
        let mut warnings: Vec<_> = self.in_full.iter().map(with_path).collect();
        let [left_out, minor] = self.counts.map(|count| count.saturating_sub(Self::IN_FULL));
        match left_out {
            0 => {}
            1 => warnings.push("1 more row was left out.".to_owned()),
            _ => warnings.push(format!("{left_out} more rows were left out.")),
        }
        if minor > 0 {
            let more = plural(minor, "more fault");
            warnings.push(format!("The rows that were used have {more}."));
        }
        warnings
    }
}
