//! The only code that reads keys or prints.

pub mod console;
mod grid;
pub mod keys;
pub mod look;
pub mod screen;
pub mod stop;
mod wrap;
