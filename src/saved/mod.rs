//! What outlives a run: the history, the games that wait, and the ladder.
//!
//! - The *history* is a table with one *row* for each finished game.
//! - A game *waits* in a file of its own, either to be resumed or to get its row.
//! - A *shelf* is one of the folders in which such files lie.
//! - A program *claims* a waiting game by locking it, so that no other program touches it.
//! - A *note* is a line in a finished game's file that says how far saving has come.
//!
//! | File | Job |
//! | --- | --- |
//! | `history`, `columns` | read and write the rows |
//! | `ladder` | works out the player's rung from the history |
//! | `game_state`, `game_text` | what is kept of a waiting game, and its text |
//! | `game_file` | where that text lies, and its lock |
//! | `waiting` | lists and claims the unfinished games |
//! | `steps` | makes one try to take a finished game into the history |
//! | `saver` | repeats such tries, and tells the player how they went |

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
