pub mod checks;
mod hints;
mod reviews;
mod sentences;
