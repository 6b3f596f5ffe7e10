//! The only code that reads keys or prints.

pub mod advice;
pub mod console;
pub mod finale;
pub mod gallery;
mod grid;
pub mod keys;
mod list;
pub mod look;
pub mod menu;
pub mod report;
mod scene;
pub mod screen;
pub mod stop;
mod wrap;
