//! Monte Carlo tree search (MCTS), in its UCT form: levels 3 and 4 of ultimate.
//!
//! Ultimate is too large to solve, and it is hard to say by any rule who stands better. But a side
//! that wins most of the random games from a position probably does. So the search grows a tree of
//! moves, in rounds of four steps:
//!
//! 1. Selection: walk down the tree, by moves that have done well or have hardly been tried.
//! 2. Expansion: where the walk ends, add the replies.
//! 3. Simulation: play random games from there, the playouts.
//! 4. Backpropagation: tell the result to every move on the way.
//!
//! Results that become certain are passed up as proofs, which is known as MCTS-Solver.
//!
//! This engine is frozen, as its seeded games are promised. Its work is counted in playouts, and
//! its arithmetic is only that which every machine rounds alike, so a seed gives the same game
//! anywhere.

mod node;
mod playout;
mod proof;
mod tree;

use rand::Rng;

pub use self::proof::Proof;
use self::tree::Tree;
use super::Outcome;
use crate::rules::{Square, UltimatePosition};

/// The playouts for a move of level 3.
pub const SHORT: u32 = 100;
/// The playouts for a move of level 4.
pub const FULL: u32 = 300_000;

/// The best move. The game must not be over.
pub fn search(
    position: UltimatePosition,
    playouts: u32,
    proof: &mut Proof,
    rng: &mut impl Rng,
) -> Square {
    if let Some(win) = proof.winning_move(position) {
        return win;
    }
    let tree = Tree::grown(position, playouts, rng);
    let best = tree.best_move().expect("an unfinished game has a move");
    if best.proved == Some(Outcome::Win) {
        *proof = Proof::of(&tree, best, position);
    }
    best.square
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::model::solve;
    use crate::game::testing::{late_ultimate_positions, rng};
    use crate::valida_ganador::valida_ganador;

    #[test]
    fn late_in_a_game_the_search_proves_the_true_result_and_plays_for_it() {
        let mut outcomes = Vec::new();
        for position in late_ultimate_positions(150, 11) {
            let tree = Tree::grown(position, FULL, &mut rng(1));
            let best = tree.best_move().unwrap().square;
            let truth = solve(position);
            // A draw takes the largest tree to prove, and may stay an estimate.
            assert_eq!(
                tree.proved().unwrap_or(Outcome::Draw),
                truth,
                "{position:?}"
            );
            assert_eq!(
                solve(position.after_unchecked(best)).opposite(),
                truth,
                "{position:?}"
            );
            outcomes.extend(tree.proved());
        }
        assert!(outcomes.len() > 140);
        assert!(
            [Outcome::Win, Outcome::Draw, Outcome::Loss]
                .iter()
                .all(|one| outcomes.contains(one))
        );
    }

    #[test]
    fn a_proved_win_is_carried_through_against_every_reply_with_no_more_playouts() {
        fn wins(position: UltimatePosition, proof: &Proof) -> bool {
            let best = search(position, 0, &mut proof.clone(), &mut rng(0));
            let next = position.after_unchecked(best);
            match valida_ganador(next) {
                Some(ending) => ending.winner() == Some(position.turn()),
                None => next
                    .squares()
                    .map(|reply| next.after_unchecked(reply))
                    .all(|later| valida_ganador(later).is_none() && wins(later, proof)),
            }
        }
        let mut long_proofs = 0;
        for position in late_ultimate_positions(60, 26) {
            let mut proof = Proof::default();
            search(position, 10_000, &mut proof, &mut rng(2));
            if !proof.moves.is_empty() {
                assert!(wins(position, &proof), "{position:?}");
                long_proofs += usize::from(proof.moves.len() > 5);
            }
        }
        assert!(long_proofs >= 5, "{long_proofs}");
    }
}
