mod explanations;
mod losses;
mod passages;
mod reviews;
mod screens;
