//! The only code that opens files.

pub mod backgrounds;
mod columns;
mod disk;
mod encoding;
pub mod history;
pub mod images;
mod legacy_text;
pub mod pictures;
pub mod practice;
mod table;
pub mod waiting;

#[cfg(feature = "workshop")]
pub use disk::replace;
pub use disk::{Folder, KIB, MIB, now};
