//! Drives the built program as a player or a script would.

#[cfg(unix)]
mod arrow_menus;
mod backgrounds;
mod believer;
mod blame;
mod coach;
mod command_line;
#[cfg(unix)]
mod explained;
mod fixtures;
mod history;
mod history_faults;
mod home;
mod images;
#[cfg(unix)]
mod in_sight;
mod kept;
mod ladder;
mod looking;
mod menus;
mod open_moves;
mod playing;
mod practice;
#[cfg(unix)]
mod pty;
mod resume;
mod retry;
mod rules;
mod running;
mod samples;
mod strategy;
mod taught_first;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod typing;
mod ultimate;
mod ultimate_coach;
mod waiting_faults;
mod which_game;
