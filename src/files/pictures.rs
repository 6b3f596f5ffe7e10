//! Reads a background's picture, when it is about to be shown.

use std::path::Path;

use super::disk::{self, KIB};
use super::encoding::decode_art;
use crate::error::{FileError, FileFault, Format};
use crate::game::Source;
use crate::game::text::{printable, replace_escapes};

const TEXT_LIMIT: usize = 64 * KIB;

/// The text of the picture as its file has it, control characters and all.
pub fn read(source: &Source) -> Result<String, FileError> {
    match source {
        Source::BuiltIn(text) => Ok((*text).to_owned()),
        Source::File(path) => read_text(path).map_err(|cause| FileError {
            path: path.clone(),
            cause,
        }),
    }
}

fn read_text(path: &Path) -> Result<String, FileFault> {
    let bytes = disk::read_up_to(TEXT_LIMIT, path)?;
    if let Some(format) = Format::of(&bytes) {
        return Err(FileFault::WrongFormat(format));
    }
    let text = decode_art(&bytes).ok_or(FileFault::NotText)?;
    disk::refuse_over(TEXT_LIMIT, &bytes)?;
    if printable(&replace_escapes(&text, |_| String::new()))
        .trim()
        .is_empty()
    {
        return Err(FileFault::Empty);
    }
    Ok(text)
}
