pub mod claims;
mod explanations;
mod losses;
mod passages;
mod reviews;
