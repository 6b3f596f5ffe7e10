//! Adds a row to a table, in whatever form the file has by now.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::layout::{HEAD, Layout};
use super::{Schema, refuse_other_formats};
use crate::files::encoding::{decode, encode_like};
use crate::files::{FileError, FileFault, disk};

pub enum Saved {
    InNewFile(PathBuf),
    AtTheEnd,
}

impl<const N: usize> Schema<N> {
    /// `values` must be ASCII, and in the order of `columns`. After a failure the file is as it
    /// was.
    pub fn append(&self, path: &Path, values: &[String; N]) -> Result<Saved, FileError> {
        let values = values.each_ref().map(String::as_str);
        self.write_row(path, values).map_err(|cause| cause.at(path))
    }

    fn write_row(&self, path: &Path, values: [&str; N]) -> Result<Saved, FileFault> {
        let mut options = File::options();
        // Windows cannot shorten a file that is open for appending, and its lock keeps others out.
        options.read(true).write(true).append(!cfg!(windows));
        let mut file = disk::open_to_write(path, &mut options)?;
        // The lock stops racing programs from each writing a header. If it cannot be had, the row
        // is tried without it, which works where locks are only advice.
        disk::lock(&file);

        let mut head = Vec::with_capacity(HEAD);
        (&file).take(HEAD as u64).read_to_end(&mut head)?;
        refuse_other_formats(&head)?;
        let mut bytes = missing_line_end(&mut file, &head)?;
        let layout = Layout::detect(&[&head[..], &bytes].concat(), &self.columns);

        let mut rows = csv::WriterBuilder::new()
            .delimiter(layout.separators.inner)
            .from_writer(Vec::new());
        if decode(&head).trim().is_empty() {
            rows.write_record(self.columns).map_err(io::Error::from)?;
        }
        rows.write_record(layout.arrange(self.columns, values))
            .map_err(io::Error::from)?;
        rows.flush()?;

        bytes.extend(encode_like(&head, &String::from_utf8_lossy(rows.get_ref())));
        #[cfg(test)]
        crate::files::testing::next_change(path)?;
        write_all_or_nothing(&mut file, &bytes)?;
        Ok(if head.is_empty() {
            Saved::InNewFile(path.to_owned())
        } else {
            Saved::AtTheEnd
        })
    }
}

/// One write, so that a kill cannot fall between the parts. Only a full disk cuts it short.
fn write_all_or_nothing(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    if file.write(bytes)? < bytes.len() {
        file.set_len(length)?;
        return Err(io::ErrorKind::StorageFull.into());
    }
    Ok(())
}

/// What must come first, so that a new row does not join an unfinished last line.
fn missing_line_end(file: &mut File, head: &[u8]) -> io::Result<Vec<u8>> {
    let line_end = encode_like(head, "\n");
    let length = file.metadata()?.len();
    file.seek(SeekFrom::Start(
        length.saturating_sub(line_end.len() as u64),
    ))?;
    let mut tail = Vec::new();
    file.read_to_end(&mut tail)?;

    let is_utf16 = line_end.contains(&0);
    Ok(if is_utf16 && length % 2 == 1 {
        // A write was cut off in the middle of a character.
        [vec![0], line_end].concat()
    } else if length == 0 || tail == line_end {
        Vec::new()
    } else {
        line_end
    })
}
