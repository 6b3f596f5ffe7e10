mod claims;
mod explanations;
mod practice;
mod reviews;
