mod checks;
mod hints;
mod puzzles;
mod reasons;
mod reviews;
mod strategy;
