pub mod ending;
pub mod rule_sets;
pub mod small;
pub mod turn;
pub mod ultimate;
