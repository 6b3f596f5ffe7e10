//! The only code that opens files.

pub mod backgrounds;
mod columns;
mod disk;
mod encoding;
pub mod history;
pub mod images;
pub mod pictures;
pub mod practice;
mod table;
pub mod waiting;

pub use disk::{Folder, KIB, MIB, now};
