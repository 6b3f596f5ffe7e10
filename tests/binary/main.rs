//! Drives the built program as a player or a script would.

mod command_line;
mod home;
mod playing;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;
mod typing;
