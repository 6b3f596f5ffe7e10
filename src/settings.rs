//! What a player chooses before a game.

use crate::jugada_compu::Level;
use crate::position::Rules;

#[derive(Clone, Debug)]
pub struct Settings {
    pub level: Level,
    pub rules: Rules,
    pub seed: Option<u64>,
}
