//! Drives the built program as a player or a script would.

#[cfg(unix)]
mod arrow_menus;
mod backgrounds;
mod command_line;
mod home;
mod menus;
mod playing;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;
mod typing;
