//! A pupil who plays ultimate only by what the two courses say. It looks at its own move and the
//! answer, and in the endgame as far as the five steps ask.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::engine::alpha_beta::wins_within;
use crate::practice::step::Step;
use crate::practice::subject::Subject;
use crate::practice::ultimate::endgame::MOST_CELLS;
use crate::practice::ultimate::strategy::{Lesson, choices, highest};
use crate::rules::{Rules, Square, UltimatePosition};

#[derive(Clone, Copy)]
pub struct Pupil {
    /// A step that it has not taken, to measure what that step is worth.
    pub skipped: Option<(Subject, Step)>,
}

/// What the endgame course says of a move. Greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    LosesAtOnce,
    LosesInTwo,
    None,
    WinsInThree,
    WinsInTwo,
    WinsAtOnce,
}

impl Pupil {
    pub fn choose(self, position: UltimatePosition, rng: &mut impl Rng) -> Square {
        let squares = highest(position.squares().collect(), |square| {
            self.urgency(position, square)
        });
        let steps = Subject::Strategy.steps().iter().copied();
        let taken = steps.filter(|&step| self.skipped != Some((Subject::Strategy, step)));
        let lessons: Vec<_> = taken.map(Lesson::taught_in).collect();
        let best = choices(position, squares, &lessons);
        *best.choose(rng).expect("an unfinished game has a move")
    }

    fn urgency(self, position: UltimatePosition, square: Square) -> Urgency {
        let knows = |step| self.skipped != Some((Subject::Tactics(Rules::Ultimate), step));
        let next = position.after_unchecked(square);
        let wins_in = |moves| {
            (knows(Step::Fourth) || !next.can_take_a_board())
                && wins_within(position, square, moves)
                && !wins_within(position, square, moves - 1)
        };
        if knows(Step::First) && wins_within(position, square, 1) {
            Urgency::WinsAtOnce
        } else if knows(Step::Third) && wins_in(2) {
            Urgency::WinsInTwo
        } else if knows(Step::Fifth) && position.cells_left() <= MOST_CELLS && wins_in(3) {
            Urgency::WinsInThree
        } else if next.can_win_now() {
            if knows(Step::Second) {
                Urgency::LosesAtOnce
            } else {
                Urgency::None
            }
        } else if knows(Step::Third) && next.squares().any(|answer| wins_within(next, answer, 2)) {
            Urgency::LosesInTwo
        } else {
            Urgency::None
        }
    }
}
