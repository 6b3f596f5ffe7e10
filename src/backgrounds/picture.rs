//! Reads a background's picture, when it is about to be shown.

use std::path::Path;

use image::{ImageFormat, RgbaImage};

use super::catalogue::Source;
use super::images;
use crate::files::encoding::decode_art;
use crate::files::{FileError, FileFault, KIB, MIB, disk, format};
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
    picture.map_err(|cause| cause.at(path))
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
        return images::decode(bytes, format)
            .map(Picture::Image)
            .map_err(unusable);
    }
    let text = decode_art(bytes)
        .ok_or_else(|| unusable("it is not text, nor a GIF, PNG or JPEG image"))?;
    if bytes.len() > TEXT_LIMIT {
        Err(FileFault::TooLarge { limit: TEXT_LIMIT })
    } else if visible(&text).is_empty() {
        Err(unusable("it is empty"))
    } else {
        Ok(Picture::Text(text))
    }
}

/// `None` for what may be text.
fn image_format(bytes: &[u8]) -> Result<Option<ImageFormat>, FileFault> {
    match format::of(bytes) {
        None => Ok(None),
        Some(format::GIF) => Ok(Some(ImageFormat::Gif)),
        Some(format::PNG) => Ok(Some(ImageFormat::Png)),
        Some(format::JPEG) => Ok(Some(ImageFormat::Jpeg)),
        Some(other) => Err(unusable(format!(
            "it is {other}; save it as GIF, PNG, JPEG or plain text"
        ))),
    }
}

fn unusable(why: impl Into<Box<dyn std::error::Error>>) -> FileFault {
    FileFault::Content(why.into())
}
