pub mod explain;
pub mod forks;
pub mod hint;
mod loss;
pub mod plan;
pub mod reason;
pub mod review;
pub mod screens;
pub mod skill;
pub mod strip;
#[cfg(test)]
pub mod tests;
