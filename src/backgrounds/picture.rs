//! Reads a background's picture, when it is about to be shown.

use std::path::Path;

use image::{ImageFormat, RgbaImage};

use super::images;
use crate::error::{FileError, FileFault};
use crate::files::encoding::decode_art;
use crate::files::format::Format;
use crate::files::{KIB, MIB, disk};
use crate::settings::Source;
use crate::text::visible;

const TEXT_LIMIT: usize = 64 * KIB;
const IMAGE_LIMIT: usize = 64 * MIB;

pub enum Picture {
    /// As its file has it, control characters and all.
    Text(String),
    Image(RgbaImage),
}

pub fn read(source: &Source) -> Result<Picture, FileError> {
    let (picture, path) = match source {
        Source::BuiltIn(bytes) => (decode(bytes), Path::new("")),
        Source::File(path) => (read_file(path), path.as_path()),
    };
    picture.map_err(|cause| FileError {
        path: path.to_owned(),
        cause,
    })
}

fn read_file(path: &Path) -> Result<Picture, FileFault> {
    let head = disk::read_part(0, TEXT_LIMIT + 1, path)?;
    match image_format(&head)? {
        Some(_) => decode(&disk::read_whole(IMAGE_LIMIT, path)?),
        None => decode(&head),
    }
}

fn decode(bytes: &[u8]) -> Result<Picture, FileFault> {
    if let Some(format) = image_format(bytes)? {
        return images::decode(bytes, format).map(Picture::Image);
    }
    let text = decode_art(bytes).ok_or(FileFault::NoPicture(None))?;
    if bytes.len() > TEXT_LIMIT {
        Err(FileFault::TooLarge { limit: TEXT_LIMIT })
    } else if visible(&text).is_empty() {
        Err(FileFault::Empty)
    } else {
        Ok(Picture::Text(text))
    }
}

/// `None` for what may be text.
fn image_format(bytes: &[u8]) -> Result<Option<ImageFormat>, FileFault> {
    match Format::of(bytes) {
        None => Ok(None),
        Some(Format::Gif) => Ok(Some(ImageFormat::Gif)),
        Some(Format::Png) => Ok(Some(ImageFormat::Png)),
        Some(Format::Jpeg) => Ok(Some(ImageFormat::Jpeg)),
        other => Err(FileFault::NoPicture(other)),
    }
}
