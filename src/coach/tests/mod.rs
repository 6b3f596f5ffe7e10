mod claims;
mod explanations;
mod lessons;
mod practice;
mod reviews;
mod tellings;
