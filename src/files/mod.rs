//! The only code that opens files.

pub mod backgrounds;
pub mod disk;
mod encoding;
pub mod history;
pub mod table;
