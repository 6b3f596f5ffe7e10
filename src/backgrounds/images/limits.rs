//! Refuses an image that is too large, before it is decoded.

use std::hint::black_box;

use crate::error::FileFault;

const MOST_MEGAPIXELS: u64 = 100;

pub fn require_size(width: u32, height: u32) -> Result<(), FileFault> {
    match u64::from(width) * u64::from(height) {
        0 => Err(FileFault::Empty),
        pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => Err(FileFault::TooManyPixels {
            width,
            height,
            megapixels: MOST_MEGAPIXELS,
        }),
        _ => Ok(()),
    }
}

/// Asks for the memory and gives it back, as a decoder that is refused ends the program.
pub fn require_memory(bytes: u64) -> Result<(), FileFault> {
    let with_slack = usize::try_from(bytes + bytes / 8).unwrap_or(usize::MAX);
    let mut probe = Vec::<u8>::new();
    black_box(&mut probe)
        .try_reserve_exact(with_slack)
        .map_err(|_| FileFault::NoMemory)
}
