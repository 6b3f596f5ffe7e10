pub mod columns;
mod game_file;
pub mod history;
pub mod ladder;
pub mod saver;
pub mod waiting;
pub mod words;
