//! Cuts CSV text into rows, with true line numbers, and gets past an unclosed quote.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::TableFault;
use crate::files::KIB;

/// Room for a spreadsheet's longest cell. Without a limit, one row could fill the memory.
const LONGEST_ROW: usize = 128 * KIB;

#[derive(Clone, Copy)]
pub struct Separators {
    /// Stands between a row's values.
    pub inner: u8,
    /// A spreadsheet that expects another separator keeps each row in its first column, and saves
    /// any notes behind this one.
    pub outer: Option<u8>,
}

pub struct Row {
    pub line: usize,
    pub(super) values: Result<StringRecord, TableFault>,
}

pub struct Rows<'a> {
    /// One reader serves every row, because building one is slow.
    reader: Reader<Cursor<&'a str>>,
    separators: Separators,
    rest: &'a str,
    line: usize,
    /// The lines before this one were swallowed by an unclosed quote. They are read again singly,
    /// so that a file full of such quotes is not read to its end once for each.
    swallowed_until: usize,
}

impl<'a> Rows<'a> {
    /// The lines of `text` must end in `\n` alone.
    pub fn new(text: &'a str, separators: Separators) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separators.outer.unwrap_or(separators.inner))
            .has_headers(false)
            .flexible(true)
            .buffer_capacity(256)
            .from_reader(Cursor::new(""));
        Self {
            reader,
            separators,
            rest: text,
            line: 1,
            swallowed_until: 0,
        }
    }

    /// The first row in `text`, and the part of `text` that it was read from.
    fn first_row(&mut self, text: &'a str) -> Option<(StringRecord, &'a str)> {
        *self.reader.get_mut() = Cursor::new(text);
        self.reader
            .seek_raw(SeekFrom::Start(0), Position::new())
            .ok()?;
        let mut values = StringRecord::new();
        self.reader.read_record(&mut values).ok()?;
        let length = usize::try_from(self.reader.position().byte()).ok()?;
        Some((values, text.get(..length)?))
    }

    fn pass(&mut self, source: &str) {
        self.rest = &self.rest[source.len()..];
        self.line += source.matches('\n').count();
    }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let text = self.rest.trim_start_matches(['\n', '\u{feff}']);
        self.pass(&self.rest[..self.rest.len() - text.len()]);

        let line = self.line;
        let one_line = text.split_inclusive('\n').next()?;
        if one_line.len() > LONGEST_ROW {
            self.pass(one_line);
            let values = Err(TableFault::TooLong { limit: LONGEST_ROW });
            return Some(Row { line, values });
        }
        let may_span = line >= self.swallowed_until && one_line.contains('"');
        let (values, source) = self.first_row(if may_span {
            first_lines(text)
        } else {
            one_line
        })?;

        if !quotes_are_closed(&values, source) {
            self.swallowed_until = self.swallowed_until.max(line + source.lines().count());
            self.pass(one_line);
            let values = Err(TableFault::OpenQuote);
            return Some(Row { line, values });
        }
        self.pass(source);
        let values = Ok(match self.separators.outer {
            Some(_) => values
                .get(0)?
                .split(char::from(self.separators.inner))
                .collect(),
            None => values,
        });
        Some(Row { line, values })
    }
}

/// As many whole lines as one row may take.
fn first_lines(text: &str) -> &str {
    let room = &text.as_bytes()[..text.len().min(LONGEST_ROW)];
    let last_end = room.iter().rposition(|&byte| byte == b'\n');
    last_end.map_or(text, |end| &text[..=end])
}

/// A value may span lines only if `source` has it in quotes, just as a spreadsheet would.
fn quotes_are_closed(values: &StringRecord, source: &str) -> bool {
    let mut spanning = values.iter().filter(|value| value.contains('\n'));
    let rest = spanning.try_fold(source, |rest, value| {
        let quoted = format!("\"{}\"", value.replace('"', "\"\""));
        rest.split_once(&quoted).map(|(_, after)| after)
    });
    rest.is_some()
}
