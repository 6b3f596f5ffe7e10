//! Judges a position.

use crate::rules::{Cells, Mark, Position, SmallRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `line` holds five cells when one move finished two lines. In ultimate they are boards.
    Won {
        winner: Mark,
        line: Cells,
    },
    Drawn,
}

impl Ending {
    pub fn line(self) -> Cells {
        match self {
            Self::Won { line, .. } => line,
            Self::Drawn => Cells::NONE,
        }
    }

    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Drawn => None,
        }
    }
}

/// How the game has ended, or `None` while it goes on.
pub fn valida_ganador(position: impl Into<Position>) -> Option<Ending> {
    let position = position.into();
    let last_mover = position.turn().other();
    match position {
        Position::Small(small) => {
            let winner = match small.rules() {
                SmallRules::Classic | SmallRules::Vanishing => last_mover,
                SmallRules::Misere => last_mover.other(),
            };
            ending(small.board().cells(last_mover), winner, small.can_move())
        }
        Position::Ultimate(ultimate) => ending(
            ultimate.won().cells(last_mover),
            last_mover,
            !ultimate.open().is_empty(),
        ),
    }
}

/// Only the side that moved last can have a line, and `held` is what it holds.
fn ending(held: Cells, winner: Mark, can_go_on: bool) -> Option<Ending> {
    match held.lines() {
        Cells::NONE if can_go_on => None,
        Cells::NONE => Some(Ending::Drawn),
        line => Some(Ending::Won { winner, line }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{aimless, cells, late_positions, position, positions};
    use crate::rules::SmallPosition;

    /// Wins for X, wins for O and draws.
    fn count(endings: &[Ending]) -> [usize; 3] {
        [Some(Mark::X), Some(Mark::O), None]
            .map(|winner| endings.iter().filter(|end| end.winner() == winner).count())
    }

    fn endings_of_every_game(position: SmallPosition) -> Vec<Ending> {
        if let Some(ending) = valida_ganador(position) {
            return vec![ending];
        }
        let moves = position.free().iter();
        moves
            .flat_map(|cell| endings_of_every_game(position.after_unchecked(cell)))
            .collect()
    }

    #[test]
    fn the_classic_game_tree_has_the_known_counts() {
        let endings = endings_of_every_game(position(SmallRules::Classic, ""));
        assert_eq!(endings.len(), 255_168);
        assert_eq!(count(&endings), [131_184, 77_904, 46_080]);
    }

    #[test]
    fn the_classic_positions_have_the_known_counts() {
        let all = positions(SmallRules::Classic);
        assert_eq!(all.len(), 5_478);
        let endings: Vec<_> = all.into_iter().filter_map(valida_ganador).collect();
        assert_eq!(count(&endings), [626, 316, 16]);
    }

    #[test]
    fn misere_is_classic_with_the_winners_swapped() {
        let endings = endings_of_every_game(position(SmallRules::Misere, ""));
        assert_eq!(count(&endings), [77_904, 131_184, 46_080]);
    }

    #[test]
    fn a_line_through_the_lifted_mark_does_not_win() {
        assert!(valida_ganador(position(SmallRules::Classic, "1427953")).is_some());
        assert_eq!(
            valida_ganador(position(SmallRules::Vanishing, "1427953")),
            None
        );
    }

    #[test]
    fn move_sixty_draws_unless_it_makes_a_line() {
        let after = |moves: &str| valida_ganador(position(SmallRules::Vanishing, moves));
        assert_eq!(after(&aimless(59)), None);
        assert_eq!(after(&aimless(60)), Some(Ending::Drawn));
        let last_turn = late_positions()
            .into_iter()
            .filter(|late| late.moves_left() == 1);
        let mut wins = 0;
        for late in last_turn {
            for cell in late.wins() {
                assert_eq!(
                    valida_ganador(late.after_unchecked(cell)).and_then(Ending::winner),
                    Some(Mark::O)
                );
                wins += 1;
            }
        }
        assert!(wins > 0);
    }

    #[test]
    fn the_ninth_move_can_win_on_two_lines() {
        let winner = Mark::X;
        let line = cells("13579");
        let ending = valida_ganador(position(SmallRules::Classic, "123476985"));
        assert_eq!(ending, Some(Ending::Won { winner, line }));
    }
}
