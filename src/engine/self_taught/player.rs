//! Plays a whole game, as well or as carelessly as a rung of the ladder calls for.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::network::TRAINED;
use super::{Node, think};
use crate::game::{Rung, UltimateGame};
use crate::rules::{Mark, Square, Symmetry, UltimatePosition};

/// A tree that was kept from the last move stops growing at this many visits, to bound its memory.
const ENOUGH_VISITS: f32 = 100_000.0;

#[derive(Clone, Copy)]
pub struct Strength {
    pub rounds: u32,
    /// How often it forgets to look where its move sends the other side, as a beginner does.
    pub carelessness: f64,
    /// The most that is added at random to a move's value. This also makes each game different.
    pub noise: f32,
    /// The player opens a game with any of this many moves that it likes best.
    pub openings: usize,
}

impl Strength {
    pub fn of(rung: Rung) -> Self {
        let (rounds, carelessness, noise) = match rung.number() {
            1 => (1, 1.0, 0.38),
            2 => (1, 0.55, 0.31),
            3 => (1, 0.22, 0.27),
            4 => (2, 0.09, 0.25),
            5 => (4, 0.04, 0.2),
            6 => (12, 0.0, 0.16),
            7 => (50, 0.0, 0.1),
            8 => (240, 0.0, 0.05),
            9 => (1_700, 0.0, 0.025),
            _ => (43_000, 0.0, 0.005),
        };
        Self {
            rounds,
            carelessness,
            noise,
            openings: if rung == Rung::TOP { 1 } else { 3 },
        }
    }
}

/// Keeps its tree from move to move, so that no work and no proof is lost.
#[derive(Default)]
pub struct Player {
    /// The position after its last move, and the tree below that.
    last_tree: Option<(UltimatePosition, Node)>,
}

impl Player {
    /// The game must not be over. However careless, it never misses a win in one.
    pub fn choose(
        &mut self,
        position: UltimatePosition,
        strength: Strength,
        rng: &mut impl Rng,
    ) -> Square {
        let mut tree = self.recall(position);
        let is_careless = rng.random_bool(strength.carelessness) && !position.can_win_now();
        let values: Vec<_> = if is_careless {
            let valued = |square| (square, careless_value(position, square));
            position.squares().map(valued).collect()
        } else {
            if tree.visits < ENOUGH_VISITS {
                think(&mut tree, &position, strength.rounds);
            }
            let valued = |reply: &Node| (reply.square, reply.lower_confidence_bound());
            tree.replies.iter().map(valued).collect()
        };

        let mut ranking = Vec::with_capacity(values.len());
        for (square, value) in values {
            ranking.push((square, value + strength.noise * rng.random::<f32>()));
        }
        ranking.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let is_its_first_move = position.cells_left() >= 80;
        let candidates = if is_its_first_move {
            strength.openings
        } else {
            1
        };
        ranking.truncate(candidates);
        let &(square, _) = ranking.choose(rng).expect("an unfinished game has a move");
        let square = any_equivalent(position, square, rng);
        self.last_tree = Some((position.after_unchecked(square), tree.after(square)));
        square
    }

    /// The tree for `position`, if that is one move on from the last. Else a new one.
    fn recall(&mut self, position: UltimatePosition) -> Node {
        let Some((before, tree)) = self.last_tree.take() else {
            return Node::root();
        };
        let leads_here = |&square: &Square| before.after_unchecked(square) == position;
        let reply = before.squares().find(leads_here);
        reply.map_or_else(Node::root, |square| tree.after(square))
    }
}

/// A whole game between two players. The first is X, and opens.
pub fn game_between(strengths: [Strength; 2], rng: &mut impl Rng) -> UltimateGame {
    let mut players = [Player::default(), Player::default()];
    UltimateGame::played_by(Mark::X, |position| {
        let side = position.turn() as usize;
        players[side].choose(position, strengths[side], rng)
    })
}

/// `square`, or any move that is the same but for a turn or a mirror.
fn any_equivalent(position: UltimatePosition, square: Square, rng: &mut impl Rng) -> Square {
    let mut symmetries = Symmetry::all().to_vec();
    symmetries.retain(|symmetry| symmetry.preserves(&position));
    let symmetry = symmetries.choose(rng);
    symmetry.map_or(square, |symmetry| symmetry.square(square))
}

/// What a move seems worth to one who sees what it does on its board, but not where it sends: the
/// mean over every board that the other side might get.
fn careless_value(position: UltimatePosition, square: Square) -> f32 {
    let next = position.after_unchecked(square);
    let mut sum = 0.0;
    let mut count: f32 = 0.0;
    for board in next.open() {
        sum -= TRAINED.evaluate(&next.choosing(board));
        count += 1.0;
    }
    sum / count.max(1.0)
}
