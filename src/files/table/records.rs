//! Cuts CSV text into records, with true line numbers, and gets past an unclosed quote.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

pub struct Record {
    pub line: usize,
    /// `None` where the line opens a quote that is never properly closed.
    pub values: Option<StringRecord>,
}

pub struct Records<'a> {
    /// One reader serves every record, because building one is slow.
    reader: Reader<Cursor<&'a str>>,
    rest: &'a str,
    line: usize,
    /// The lines before this one were swallowed by an unclosed quote. They are read again singly,
    /// so that a file full of such quotes is not read to its end once for each.
    swallowed_until: usize,
}

impl<'a> Records<'a> {
    /// The lines of `text` must end in `\n` alone.
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .buffer_capacity(256)
            .from_reader(Cursor::new(""));
        Self {
            reader,
            rest: text,
            line: 1,
            swallowed_until: 0,
        }
    }

    /// The first record in `text`, and the part of `text` that it was read from.
    fn first_record(&mut self, text: &'a str) -> Option<(StringRecord, &'a str)> {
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

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let text = self.rest.trim_start_matches(['\n', '\u{feff}']);
        self.pass(&self.rest[..self.rest.len() - text.len()]);

        let line = self.line;
        let one_line = text.split_inclusive('\n').next()?;
        let within = if line < self.swallowed_until {
            one_line
        } else {
            text
        };
        let (values, source) = self.first_record(within)?;

        let closed = quotes_are_closed(&values, source);
        if !closed {
            self.swallowed_until = self.swallowed_until.max(line + source.lines().count());
        }
        self.pass(if closed { source } else { one_line });
        let values = closed.then_some(values);
        Some(Record { line, values })
    }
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
