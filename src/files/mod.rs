//! The only code that opens files.

pub mod backgrounds;
mod disk;
mod encoding;
pub mod history;
pub mod images;
pub mod pictures;
mod table;

pub use disk::{Folder, KIB, MIB};
pub use table::Saved;
