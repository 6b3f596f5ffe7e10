pub mod checks;
mod hints;
mod model;
mod reviews;
mod sentences;
