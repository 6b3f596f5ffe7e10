//! What outlives a run: the history, the games that wait, and the ladder that is read from them.

pub mod columns;
pub mod game_file;
pub mod game_state;
mod game_text;
pub mod history;
pub mod ladder;
pub mod saver;
mod steps;
#[cfg(test)]
mod tests;
pub mod waiting;
