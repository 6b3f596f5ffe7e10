pub mod explain;
pub mod explain_words;
pub mod forks;
pub mod hint;
pub mod hint_words;
mod loss;
mod loss_words;
pub mod plan;
mod reason;
pub mod review;
pub mod review_words;
pub mod screens;
pub mod skill;
pub mod strip;
pub mod strip_figure;
#[cfg(test)]
pub mod tests;
