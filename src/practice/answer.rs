//! What is said of a puzzle's answers: the hint, the verdict and the solution.

use super::puzzle::Puzzle;
use super::small::reasons;
use super::ultimate::{endgame, recount};
use crate::coach::passage::{Passage, Voice, voice};
use crate::coach::small::explain::explain;
use crate::coach::small::reason::{Lack, Reason};
use crate::coach::small::wording::supposed;
use crate::coach::ultimate::feedback::feedback;
use crate::coach::ultimate::reason::what_it_does;
use crate::coach::ultimate::with_progress;
use crate::coach::{self, Grade, Judge, grade};
use crate::console::phrases::move_name;
use crate::console::{Console, Priority};
use crate::game::Game;
use crate::rules::{Mark, Move, Position};

const RIGHT: &str = "Right.";
const NOT_YET: &str = "Not yet.";

impl Puzzle {
    /// The move that the hint and `skip` name.
    fn advised(&self, judge: &mut Judge) -> Move {
        match self.game.position() {
            Position::Small(position) => Move::Small(position, reasons::lessons_move(position)),
            Position::Ultimate(position) => {
                let judgement = judge.hint(position).judgement;
                let square = match self.lesson() {
                    Some(_) => recount::lessons_move(&judgement),
                    None => judgement.best().square,
                };
                Move::Ultimate(position, square)
            }
        }
    }

    /// Why `answer` is right, in the lesson's words. `None` leaves that to the coach.
    fn lessons_reason(&self, judge: &mut Judge, answer: Move, voice: Voice) -> Option<Passage> {
        match (answer, self.lesson(), self.step) {
            (Move::Ultimate(position, square), Some(lesson), _) => {
                recount::verdict(&judge.weigh(position), square, lesson, voice)
            }
            (Move::Ultimate(position, square), None, Some(step)) => {
                let reason = endgame::reason(step, position, square)?;
                Some(what_it_does(judge.weigh(position).rated(square), voice).headed(&reason))
            }
            (Move::Small(position, cell), _, Some(_)) => {
                reasons::reason(self.game.under(position.rules())?, cell, voice)
            }
            _ => None,
        }
    }

    pub fn show_hint(&self, console: &mut Console, judge: &mut Judge) {
        // Only a puzzle without a lesson can be slow, and the coach shows its own progress.
        if self.step.is_none() {
            coach::hint(console, judge, &self.game);
            return;
        }
        let advised = self.advised(judge);
        let voice = voice(console, Some(Mark::X));
        let Some(reason) = self.lessons_reason(judge, advised, voice) else {
            coach::hint(console, judge, &self.game);
            return;
        };
        console.keep_in_sight();
        let heading = format!("Hint: play {}.", move_name(advised));
        reason.headed(&heading).show(console, Priority::High);
        match (&self.game, self.lesson()) {
            (Game::Small(game), _) => {
                let hint = coach::small::hint::hint(game.position());
                coach::small::hint::show_other_moves(console, &hint, game);
            }
            (Game::Ultimate(game), Some(lesson)) => {
                recount::show_other_moves(console, &judge.hint(game.position()), lesson);
            }
            (Game::Ultimate(game), None) => {
                coach::ultimate::hint::show_other_moves(console, &judge.hint(game.position()));
            }
        }
    }

    /// Says whether `answer` is right, and why.
    pub fn show_verdict(&self, console: &mut Console, judge: &mut Judge, answer: Move) {
        let voice = voice(console, Some(Mark::X));
        if grade(judge, answer) == Grade::Right {
            let mut praise = self.why_right(judge, answer, RIGHT, voice);
            // Praise that needs no strip still gets the board that the answer makes.
            if let (Move::Small(position, cell), None) = (answer, &praise.illustration)
                && voice.has_pictures
            {
                praise.illustration = Some(explain(position, cell).strip().bare(voice));
            }
            praise.show(console, Priority::Low);
        } else {
            self.why_wrong(judge, answer, voice)
                .show(console, Priority::High);
        }
    }

    pub fn show_solution(&self, console: &mut Console, judge: &mut Judge) {
        let position = self.game.position();
        let advised = with_progress(console, judge, position, |judge| self.advised(judge));
        let heading = format!("The answer is {}.", move_name(advised));
        let priority = match advised {
            Move::Small(..) => Priority::High,
            // The next puzzle's board needs most of the screen.
            Move::Ultimate(..) => Priority::Low,
        };
        let voice = voice(console, Some(Mark::X));
        self.why_right(judge, advised, &heading, voice)
            .show(console, priority);
    }

    fn why_right(&self, judge: &mut Judge, answer: Move, heading: &str, voice: Voice) -> Passage {
        if let Some(reason) = self.lessons_reason(judge, answer, voice) {
            return reason.headed(heading);
        }
        match answer {
            Move::Small(position, cell) => {
                supposed(&explain(position, cell), voice).headed(heading)
            }
            Move::Ultimate(position, square) => {
                let judgement = judge.examine(position, square);
                feedback(&judgement, square, [heading, NOT_YET], voice)
            }
        }
    }

    /// The lesson speaks first, and then the coach.
    fn why_wrong(&self, judge: &mut Judge, answer: Move, voice: Voice) -> Passage {
        match answer {
            Move::Small(position, cell) => {
                let explanation = explain(position, cell);
                let mut passage = supposed(&explanation, voice);
                let Some(fault) = self.step.and_then(|_| reasons::fault(position, cell)) else {
                    return passage.headed(NOT_YET);
                };
                // The coach's words would repeat the lesson's, so only its strip is shown.
                if let Reason::LetsEscape { lack, .. } = explanation.reason
                    && matches!(lack, None | Some(Lack::Line))
                {
                    passage.lead.clear();
                }
                passage.headed(&fault).headed(NOT_YET)
            }
            Move::Ultimate(position, square) => {
                let judgement = judge.examine(position, square);
                let count = |lesson| recount::verdict(&judgement, square, lesson, voice);
                if let Some(counted) = self.lesson().and_then(count) {
                    return counted.headed(NOT_YET);
                }
                let heading = match (self.lesson(), self.step.and_then(endgame::fault)) {
                    (None, Some(fault)) => format!("{NOT_YET} {fault}"),
                    _ => NOT_YET.to_owned(),
                };
                feedback(&judgement, square, [RIGHT, &heading], voice)
            }
        }
    }
}
