//! The only code that opens files.

pub mod disk;
pub mod encoding;
pub mod format;
pub mod table;

#[cfg(any(test, feature = "workshop"))]
pub use self::disk::replace;
pub use self::disk::{Folder, KIB, MIB, now};
