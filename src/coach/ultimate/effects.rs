//! What anyone can see of an ultimate move: what it does on its board, and where it sends.

use crate::rules::{Cell, Cells, LargePosition, Mark, Square};
use crate::valida_ganador::{Ending, valida_ganador};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects {
    pub mover: Mark,
    pub square: Square,
    pub effect: Option<Effect>,
    /// `None` if the move ends the game.
    pub sends: Option<Sends>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// With these boards.
    WinsTheGame(Cells),
    /// After that, each of the open boards in `deciding` would win the game.
    TakesTheBoard { deciding: Cells },
    /// The other side would have taken the board there.
    Blocks,
    /// It newly threatens to take the board at these cells.
    Threatens(Cells),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sends {
    /// `None` if the cell names a closed board, so that the other side may pick.
    pub board: Option<Cell>,
    /// The most that the other side can then take with one move, if anything.
    pub prize: Option<Prize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub square: Square,
    pub is_the_game: bool,
}

impl Effects {
    /// `square` must be a legal move.
    pub fn of(position: LargePosition, square: Square) -> Self {
        let mover = position.turn();
        let next = position.after_unchecked(square);
        let before = position.board(square.board);
        let after = next.board(square.board);
        let new_threats = after.finishing(mover) - before.finishing(mover);
        let ending = valida_ganador(next);
        let effect = if let Some(Ending::Won { line, .. }) = ending {
            Some(Effect::WinsTheGame(line))
        } else if next.won() != position.won() {
            let deciding = next.won().finishing(mover) & next.open();
            Some(Effect::TakesTheBoard { deciding })
        } else if before.finishing(mover.other()).contains(square.cell) {
            Some(Effect::Blocks)
        } else {
            (!new_threats.is_empty()).then_some(Effect::Threatens(new_threats))
        };
        let sends = ending.is_none().then(|| Sends {
            board: next.in_play(),
            prize: prize(next),
        });
        Self {
            mover,
            square,
            effect,
            sends,
        }
    }
}

fn prize(position: LargePosition) -> Option<Prize> {
    let mover = position.turn();
    let prizes = position.taking(mover).map(|square| Prize {
        square,
        is_the_game: position.won().finishing(mover).contains(square.board),
    });
    prizes.min_by_key(|prize| !prize.is_the_game)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::mem::discriminant;

    use super::*;
    use crate::game::testing::{random_large_game, rng};
    use crate::rules::LINES;

    /// The cells of `free` that would give `held` a whole line.
    fn finishing(held: Cells, free: Cells) -> Cells {
        free.filter(|cell| LINES.iter().any(|&line| line - held == cell.into()))
    }

    fn check(position: LargePosition, effects: Effects) {
        let Effects {
            mover,
            square: Square { board, cell },
            ..
        } = effects;
        let next = position.after_unchecked(effects.square);
        let small = next.board(board);
        let takes = next.won().mark_at(board) == Some(mover);
        let blocks = finishing(small.cells(mover.other()), cell.into()) == cell.into();
        match effects.effect {
            Some(Effect::WinsTheGame(line)) => assert_eq!(
                valida_ganador(next),
                Some(Ending::Won {
                    winner: mover,
                    line
                })
            ),
            Some(Effect::TakesTheBoard { deciding }) => {
                assert!(takes && deciding == finishing(next.won().cells(mover), next.open()));
            }
            Some(Effect::Blocks) => assert!(blocks),
            Some(Effect::Threatens(cells)) => {
                assert_eq!(finishing(small.cells(mover), small.free() & cells), cells);
            }
            None => assert!(!takes && !blocks),
        }

        let Some(sends) = effects.sends else {
            return assert!(valida_ganador(next).is_some());
        };
        assert_eq!(
            sends.board,
            Some(cell).filter(|&cell| next.open().contains(cell))
        );
        let gain = |reply| {
            let later = next.after_unchecked(reply);
            (later.won() != next.won())
                .then(|| valida_ganador(later).and_then(Ending::winner).is_some())
        };
        assert_eq!(
            sends.prize.map(|prize| prize.is_the_game),
            next.squares().filter_map(gain).max()
        );
        if let Some(prize) = sends.prize {
            assert!(next.squares().any(|reply| reply == prize.square));
            assert_eq!(gain(prize.square), Some(prize.is_the_game));
        }
    }

    #[test]
    fn all_that_is_said_of_any_move_is_so_on_the_board() {
        let rng = &mut rng(3);
        let mut kinds = HashSet::new();
        for _ in 0..100 {
            for (position, _) in random_large_game(rng).turns() {
                for square in position.squares() {
                    let effects = Effects::of(position, square);
                    check(position, effects);
                    kinds.extend(effects.effect.as_ref().map(discriminant));
                }
            }
        }
        assert_eq!(kinds.len(), 4);
    }
}
