//! Works out how a table is laid out: its separator, its header and the order of its columns.

use csv::StringRecord;

use super::records::Records;
use crate::files::disk::KIB;
use crate::files::encoding::decode;
use crate::game::text::fold;

/// The layout comes from this much of a file, so that a long one costs no more than a short one.
pub const HEAD: usize = 8 * KIB;

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

pub struct Layout {
    pub separator: u8,
    /// The line of the header, else of the `sep=` line, else 0.
    pub heading_line: usize,
    /// The header's names, as [`spelling`] gives them; none if there is no header.
    header: Vec<String>,
}

impl Layout {
    pub fn detect(bytes: &[u8], columns: &[&str]) -> Self {
        let head = decode(&bytes[..bytes.len().min(HEAD)]);
        let declared = declared_separator(&head);
        let mut separators = declared.into_iter().chain(SEPARATORS);
        let with_header =
            separators.find_map(|separator| Self::from_header(&head, separator, columns));
        with_header.unwrap_or_else(|| Self {
            separator: declared.unwrap_or_else(|| commonest_separator(&head)),
            heading_line: usize::from(declared.is_some()),
            header: Vec::new(),
        })
    }

    fn from_header(head: &str, separator: u8, columns: &[&str]) -> Option<Self> {
        Records::new(head, separator).find_map(|record| {
            let names = record.values.filter(|values| is_header(values, columns))?;
            let mut header: Vec<_> = names.iter().map(spelling).collect();
            while header.pop_if(|name| name.is_empty()).is_some() {}
            Some(Self {
                separator,
                heading_line: record.line,
                header,
            })
        })
    }

    /// Whether there is a header, and it does not name `column`.
    pub fn lacks(&self, column: &str) -> bool {
        !self.header.is_empty() && !self.header.contains(&spelling(column))
    }

    /// `values`, in the order of `columns`, as a row of this table.
    pub fn arrange<'a, const N: usize>(
        &self,
        columns: [&str; N],
        values: [&'a str; N],
    ) -> Vec<&'a str> {
        let mut row = vec![""; self.header.len()];
        for (place, value) in self.places(columns).into_iter().zip(values) {
            row.resize(row.len().max(place + 1), "");
            row[place] = value;
        }
        row
    }

    /// Where each column stands in a row. Those that the header does not name follow its last.
    pub fn places<const N: usize>(&self, columns: [&str; N]) -> [usize; N] {
        let mut width = self.header.len();
        columns.map(spelling).map(|column| {
            let named = self.header.iter().position(|name| *name == column);
            named.unwrap_or_else(|| {
                width += 1;
                width - 1
            })
        })
    }
}

/// A header names most of the columns; a title that mentions one is not taken for it.
pub fn is_header(values: &StringRecord, columns: &[&str]) -> bool {
    let names: Vec<_> = values
        .iter()
        .filter(|value| !value.is_empty())
        .map(spelling)
        .collect();
    let found = columns
        .iter()
        .filter(|column| names.contains(&spelling(column)));
    found.count() > columns.len() / 2
}

/// One form for `played_at` and `Played At`, and for `colour` and `color`.
fn spelling(name: &str) -> String {
    let letters = fold(name).replace(|c: char| !c.is_alphanumeric(), "");
    letters.replace("colour", "color")
}

/// Excel's way to name the separator: a first line such as `sep=;`.
fn declared_separator(head: &str) -> Option<u8> {
    let line = head.lines().next()?.trim_start_matches('"').to_lowercase();
    let separator = line.strip_prefix("sep=")?.bytes().next()?;
    (SEPARATORS.contains(&separator) || separator == b'|').then_some(separator)
}

fn commonest_separator(head: &str) -> u8 {
    let count = |separator: &u8| head.matches(char::from(*separator)).count();
    SEPARATORS
        .into_iter()
        .rev()
        .max_by_key(count)
        .unwrap_or(b',')
}
