//! The only code that opens files.

pub mod backgrounds;
mod disk;
mod encoding;
pub mod history;
mod table;

pub use disk::{Folder, KIB, MIB};
pub use table::Saved;
