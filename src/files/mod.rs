//! The only code that opens files.

pub mod backgrounds;
mod disk;
mod encoding;
mod format;
pub mod history;
pub mod pictures;
mod table;

pub use disk::{Folder, KIB, MIB};
pub use table::Saved;
