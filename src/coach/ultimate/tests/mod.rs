mod endings;
mod hints;
mod reviews;
mod sentences;
mod verdicts;
