//! Looks for the best move in ultimate, which is too large to solve.
//!
//! Work is counted in playouts, and the arithmetic is only that which every machine rounds alike,
//! so a seed gives the same game everywhere.

use rand::Rng;

use super::Outcome;
use super::tree::{Node, Tree};
use crate::rules::{LargePosition, Square};

/// The playouts for a move of level 3.
pub const SHORT: u32 = 100;
/// The playouts for a move of level 4, or a hint.
pub const FULL: u32 = 300_000;

/// What a search has found, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub best: Square,
    /// The points to expect: 1 for a win, a half for a draw.
    pub chance: f32,
    pub proved: Option<Outcome>,
}

/// The last proved win: the move to make in each position that the other side can bring about.
/// It is kept from move to move, because another search might not find it again.
#[derive(Default)]
pub struct Proof(Vec<(LargePosition, Square)>);

/// The game must not be over.
pub fn search(
    position: LargePosition,
    playouts: u32,
    proof: &mut Proof,
    rng: &mut impl Rng,
) -> Finding {
    let is_here = |&&(known, best): &&(LargePosition, Square)| {
        position == known || position == known.choosing(best.board)
    };
    if let Some(&(_, best)) = proof.0.iter().find(is_here) {
        return Finding {
            best,
            chance: 1.0,
            proved: Some(Outcome::Win),
        };
    }

    let tree = Tree::grown(position, playouts, rng);
    let best = tree.choice().expect("an unfinished game has a move");
    if best.proved == Some(Outcome::Win) {
        proof.0.clear();
        proof.write_down(&tree, best, position);
    }
    Finding {
        best: best.square,
        chance: best.points(),
        proved: tree.proved(),
    }
}

impl Proof {
    /// `win` is a move that is proved to win in `position`.
    fn write_down(&mut self, tree: &Tree, win: &Node, position: LargePosition) {
        self.0.push((position, win.square));
        let next = position.after_unchecked(win.square);
        for reply in tree.below(win) {
            // A reply with nothing below it allows a win in one, which no search misses.
            if let Some(answer) = tree
                .below(reply)
                .iter()
                .find(|node| node.proved == Some(Outcome::Win))
            {
                self.write_down(tree, answer, next.after_unchecked(reply.square));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{late_large_positions, rng};
    use crate::valida_ganador::{Ending, valida_ganador};

    /// By trying every move, until one wins.
    fn solve(position: LargePosition) -> Outcome {
        match valida_ganador(position) {
            Some(Ending::Won { .. }) => Outcome::Loss,
            Some(Ending::Drawn) => Outcome::Draw,
            None => {
                let mut best = Outcome::Loss;
                for square in position.squares() {
                    if best != Outcome::Win {
                        best = best.max(solve(position.after_unchecked(square)).opposite());
                    }
                }
                best
            }
        }
    }

    #[test]
    fn late_in_a_game_the_search_proves_the_true_result_and_plays_for_it() {
        let mut outcomes = Vec::new();
        for position in late_large_positions(150, 11) {
            let (found, truth) = (
                search(position, FULL, &mut Proof::default(), &mut rng(1)),
                solve(position),
            );
            // A draw takes the largest tree to prove, and may stay an estimate.
            assert_eq!(found.proved.unwrap_or(Outcome::Draw), truth, "{position:?}");
            assert_eq!(
                solve(position.after_unchecked(found.best)).opposite(),
                truth,
                "{position:?}"
            );
            outcomes.extend(found.proved);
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
        fn wins(position: LargePosition, proof: &Proof) -> bool {
            let found = search(position, 0, &mut Proof(proof.0.clone()), &mut rng(0));
            let next = position.after_unchecked(found.best);
            match valida_ganador(next) {
                Some(ending) => ending.winner() == Some(position.turn()),
                None => next
                    .squares()
                    .map(|reply| next.after_unchecked(reply))
                    .all(|later| valida_ganador(later).is_none() && wins(later, proof)),
            }
        }
        let mut long_proofs = 0;
        for position in late_large_positions(60, 26) {
            let mut proof = Proof::default();
            if search(position, 10_000, &mut proof, &mut rng(2)).proved == Some(Outcome::Win) {
                assert!(wins(position, &proof), "{position:?}");
                long_proofs += usize::from(proof.0.len() > 5);
            }
        }
        assert!(long_proofs >= 5, "{long_proofs}");
    }
}
