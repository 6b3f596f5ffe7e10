mod claims;
mod hints;
mod puzzles;
mod reviews;
