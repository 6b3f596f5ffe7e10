//! Judges a position.

use crate::rules::{Cells, LINES, Mark, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `line` holds five cells when one move finished two lines.
    Won {
        winner: Mark,
        line: Cells,
    },
    Drawn,
}

impl Ending {
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Drawn => None,
        }
    }
}

/// How the game has ended, or `None` while it goes on.
pub fn valida_ganador(position: Position) -> Option<Ending> {
    let last_mover = position.turn().other();
    let held = position.board().cells(last_mover);
    let line = LINES
        .into_iter()
        .filter(|&line| (line - held).is_empty())
        .fold(Cells::NONE, |all, line| all | line);

    if line.is_empty() {
        return (position.moves_left() == 0).then_some(Ending::Drawn);
    }
    let winner = match position.rules() {
        Rules::Classic | Rules::Vanishing => last_mover,
        Rules::Misere => position.turn(),
    };
    Some(Ending::Won { winner, line })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{aimless, cells, late_positions, position, positions};

    /// Wins for X, wins for O and draws.
    fn count(endings: &[Ending]) -> [usize; 3] {
        [Some(Mark::X), Some(Mark::O), None]
            .map(|winner| endings.iter().filter(|end| end.winner() == winner).count())
    }

    fn endings_of_every_game(position: Position) -> Vec<Ending> {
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
        let endings = endings_of_every_game(position(Rules::Classic, ""));
        assert_eq!(endings.len(), 255_168);
        assert_eq!(count(&endings), [131_184, 77_904, 46_080]);
    }

    #[test]
    fn the_classic_positions_have_the_known_counts() {
        let all = positions(Rules::Classic);
        assert_eq!(all.len(), 5_478);
        let endings: Vec<_> = all.into_iter().filter_map(valida_ganador).collect();
        assert_eq!(count(&endings), [626, 316, 16]);
    }

    #[test]
    fn misere_is_classic_with_the_winners_swapped() {
        let endings = endings_of_every_game(position(Rules::Misere, ""));
        assert_eq!(count(&endings), [77_904, 131_184, 46_080]);
    }

    #[test]
    fn a_line_through_the_lifted_mark_does_not_win() {
        assert!(valida_ganador(position(Rules::Classic, "1427953")).is_some());
        assert_eq!(valida_ganador(position(Rules::Vanishing, "1427953")), None);
    }

    #[test]
    fn move_sixty_draws_unless_it_makes_a_line() {
        let after = |moves: &str| valida_ganador(position(Rules::Vanishing, moves));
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
        let (winner, line) = (Mark::X, cells("13579"));
        let ending = valida_ganador(position(Rules::Classic, "123476985"));
        assert_eq!(ending, Some(Ending::Won { winner, line }));
    }
}
