//! Works out how a table is laid out: its separator, its header and the order of its columns.

use std::cmp::Reverse;

use csv::StringRecord;

use super::rows::{Rows, Separators};
use crate::files::KIB;
use crate::files::encoding::{decode_as, encodings_of};
use crate::text::fold;

/// The layout comes from this much of a file, so that a long one costs no more than a short one.
pub const HEAD: usize = 8 * KIB;

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

pub struct Layout {
    pub separators: Separators,
    /// The line of the header, else of the `sep=` line, else 0.
    pub heading_line: usize,
    /// The header's names, as [`spelling`] gives them; none if there is no header.
    header: Vec<String>,
    /// Whether no name ends in another separator, as `assists;;` does where notes follow.
    is_cut_cleanly: bool,
}

impl Layout {
    pub fn detect(bytes: &[u8], columns: &[&str]) -> Self {
        // Half a character at the end of the head would rule UTF-8 out.
        let head = &bytes[..bytes.len().min(HEAD)];
        let head = &head[..head
            .iter()
            .rposition(u8::is_ascii)
            .map_or(0, |last| last + 1)];
        let layouts =
            encodings_of(head).map(|encoding| Self::of(&decode_as(encoding, head), columns));
        layouts
            .min_by_key(|layout| Reverse(layout.fit(columns)))
            .expect("there is an encoding")
    }

    fn of(head: &str, columns: &[&str]) -> Self {
        let declared = declared_separator(head);
        let mut best = Self::without_header(head, declared);
        // The first way of reading that fits best is taken to be right.
        for way in ways_to_read(declared) {
            if let Some(layout) = Self::from_header(head, way, columns)
                && layout.fit(columns) > best.fit(columns)
            {
                best = layout;
            }
            if best.fit(columns) == (columns.len(), true) {
                break;
            }
        }
        best
    }

    /// How many of `columns` the header names, and whether it is cut cleanly.
    fn fit(&self, columns: &[&str]) -> (usize, bool) {
        (count_named(&self.header, columns), self.is_cut_cleanly)
    }

    fn without_header(head: &str, declared: Option<u8>) -> Self {
        let inner = declared.unwrap_or_else(|| commonest_separator(head));
        let mut separators = Separators { inner, outer: None };
        let mut rows = Rows::new(head, separators).filter_map(|row| row.values.ok());
        if rows
            .next()
            .is_some_and(|row| row.len() == 1 && row[0].contains(char::from(inner)))
        {
            separators.outer = SEPARATORS.into_iter().find(|&outer| outer != inner);
        }
        Self {
            separators: with_notes(head).unwrap_or(separators),
            heading_line: usize::from(declared.is_some()),
            header: Vec::new(),
            is_cut_cleanly: true,
        }
    }

    fn from_header(head: &str, separators: Separators, columns: &[&str]) -> Option<Self> {
        Rows::new(head, separators).find_map(|row| {
            let names = row
                .values
                .ok()
                .filter(|values| is_header(values, columns))?;
            let mut header: Vec<_> = names.iter().map(spelling).collect();
            while header.pop_if(|name| name.is_empty()).is_some() {}
            Some(Self {
                separators,
                heading_line: row.line,
                header,
                is_cut_cleanly: !names
                    .iter()
                    .any(|name| name.ends_with(SEPARATORS.map(char::from))),
            })
        })
    }

    /// How often the header names `column`, if there is a header.
    pub fn times_named(&self, column: &str) -> Option<usize> {
        let named = self.header.iter().filter(|&name| *name == spelling(column));
        (!self.header.is_empty()).then(|| named.count())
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

/// Every pair of separators, from the likeliest.
fn ways_to_read(declared: Option<u8>) -> impl Iterator<Item = Separators> {
    let inners = declared.into_iter().chain(SEPARATORS);
    let outers = [None].into_iter().chain(SEPARATORS.map(Some));
    outers
        .flat_map(move |outer| inners.clone().map(move |inner| Separators { inner, outer }))
        .filter(|way| way.outer != Some(way.inner))
}

/// A header names most of the columns; a title that mentions one is not taken for it.
pub fn is_header(values: &StringRecord, columns: &[&str]) -> bool {
    if values.len() <= columns.len() / 2 {
        return false;
    }
    let names: Vec<_> = values
        .iter()
        .filter(|value| !value.is_empty())
        .map(spelling)
        .collect();
    count_named(&names, columns) > columns.len() / 2
}

fn count_named(names: &[String], columns: &[&str]) -> usize {
    columns
        .iter()
        .filter(|column| names.contains(&spelling(column)))
        .count()
}

/// One form for `played_at` and `Played At`, and for `colour` and `color`.
fn spelling(name: &str) -> String {
    let letters = fold(name).replace(|c: char| !c.is_alphanumeric(), "");
    letters.replace("colour", "color")
}

/// Rows that are each one cell, followed by notes: `7,beach.gif;;mine` above `8,sky.png;;`. The
/// sign is that a spreadsheet pads every row to the same number of cells.
fn with_notes(head: &str) -> Option<Separators> {
    ways_to_read(None).find(|way| {
        let Some(outer) = way.outer.map(char::from) else {
            return false;
        };
        let rows: Vec<Vec<_>> = head
            .lines()
            .map(|line| line.split(outer).collect())
            .collect();
        let is_padded = rows.iter().any(|cells| cells.get(1) == Some(&""));
        let is_one_cell = |cells: &Vec<&str>| cells[0].contains(char::from(way.inner));
        is_padded && rows.iter().all(is_one_cell)
    })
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
