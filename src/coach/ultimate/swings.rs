//! Estimates the chances after each move of a game, and finds where they swung.

use super::effects::Effects;
use super::think;
use crate::engine::monte_carlo::{FULL, Finding, Proof};
use crate::game::LargeGame;
use crate::rules::Mark;
use crate::valida_ganador::{Ending, valida_ganador};

/// However long the game, a review takes no more than this many full searches.
const FULL_SEARCHES: u32 = 8;
/// Two searches of one position can differ by nearly this much.
const NOISE: f32 = 0.04;

pub struct Analysis {
    /// X's chance at the start and after each move.
    pub chances: Vec<f32>,
    /// The largest first.
    pub swings: Vec<Swing>,
}

/// A move that cost its player more than the best would have.
pub struct Swing {
    /// Counted from 1.
    pub number: usize,
    pub played: Effects,
    pub better: Effects,
    /// The other side's best answer to the move, unless it ended the game.
    pub answer: Option<Effects>,
    pub before: Standing,
    pub after: Standing,
}

/// How one side stands.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub chance: f32,
    pub is_proved: bool,
}

impl Standing {
    pub fn of(finding: Finding) -> Self {
        Self {
            chance: finding.chance,
            is_proved: finding.proved.is_some(),
        }
    }

    fn opposite(self) -> Self {
        Self {
            chance: 1.0 - self.chance,
            ..self
        }
    }
}

impl Swing {
    fn size(&self) -> f32 {
        self.before.chance - self.after.chance
    }
}

/// Calls `progress` with how many positions are done, and of how many.
pub fn analyse(game: &LargeGame, mut progress: impl FnMut(usize, usize)) -> Analysis {
    let (mut positions, played): (Vec<_>, Vec<_>) = game.turns().unzip();
    let ending = valida_ganador(game.position());
    if ending.is_none() {
        positions.push(game.position());
    }
    let searches = u32::try_from(positions.len()).unwrap_or(u32::MAX);
    let playouts = FULL * FULL_SEARCHES / searches.max(FULL_SEARCHES);

    let mut findings = Vec::new();
    let mut proof = Proof::default();
    for &position in &positions {
        findings.push(think(position, playouts, &mut proof));
        progress(findings.len(), positions.len());
    }

    let for_side = |side, standing: Standing| {
        if side == Mark::X {
            standing
        } else {
            standing.opposite()
        }
    };
    let mut standings: Vec<_> = positions
        .iter()
        .zip(&findings)
        .map(|(position, finding)| for_side(position.turn(), Standing::of(*finding)))
        .collect();
    standings.extend(ending.map(final_standing));

    let mut swings = Vec::new();
    for (at, &square) in played.iter().enumerate() {
        let position = positions[at];
        let best = findings[at].best;
        let swing = Swing {
            number: at + 1,
            played: Effects::of(position, square),
            better: Effects::of(position, best),
            answer: findings
                .get(at + 1)
                .map(|finding| Effects::of(positions[at + 1], finding.best)),
            before: for_side(position.turn(), standings[at]),
            after: for_side(position.turn(), standings[at + 1]),
        };
        if square != best && swing.size() > NOISE {
            swings.push(swing);
        }
    }
    swings.sort_by(|a, b| b.size().total_cmp(&a.size()));
    let chances = standings.iter().map(|standing| standing.chance).collect();
    Analysis { chances, swings }
}

/// X's.
fn final_standing(ending: Ending) -> Standing {
    let chance = match ending.winner() {
        Some(Mark::X) => 1.0,
        None => 0.5,
        Some(Mark::O) => 0.0,
    };
    Standing {
        chance,
        is_proved: true,
    }
}
