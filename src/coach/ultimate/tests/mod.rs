pub mod checks;
mod hints;
mod reasons;
mod reviews;
