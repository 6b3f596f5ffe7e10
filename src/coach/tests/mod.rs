mod claims;
mod explanations;
mod lessons;
mod losses;
mod passages;
mod practice;
mod reviews;
