pub mod claims;
mod explanations;
mod losses;
pub mod passages;
mod reviews;
mod screens;
