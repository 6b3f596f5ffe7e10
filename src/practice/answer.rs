//! What is said of a puzzle's answers: the hint, the verdict and the solution.

use super::puzzle::Puzzle;
use super::small::{faults, reasons};
use super::ultimate::{endgame, recount};
use crate::coach::passage::{Passage, Voice, voice};
use crate::coach::small::explain::explain;
use crate::coach::small::reason::{Lack, Reason};
use crate::coach::small::wording::{supposed, supposed_with};
use crate::coach::ultimate::feedback::{Headings, feedback};
use crate::coach::ultimate::judgement::Judgement;
use crate::coach::ultimate::reason::what_it_does;
use crate::coach::ultimate::standing::Standing;
use crate::coach::ultimate::verdict::Verdict;
use crate::coach::ultimate::with_progress;
use crate::coach::{self, Judge};
use crate::console::phrases::move_name;
use crate::console::{Console, Priority};
use crate::engine::Outcome;
use crate::game::Game;
use crate::rules::{Cell, Mark, Move, Position, SmallPosition, Square};

const RIGHT: &str = "Right.";
const NOT_YET: &str = "Not yet.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    /// The answer is known to do what the puzzle asks.
    Right,
    /// The answer is a mistake.
    Wrong,
    /// The answer is known to be neither. It is not blamed, and the puzzle comes back.
    Unsolved,
}

pub fn grade(judge: &mut Judge, answer: Move) -> Grade {
    if coach::is_mistake(judge, answer) {
        return Grade::Wrong;
    }
    let Move::Ultimate(position, square) = answer else {
        return Grade::Right;
    };
    let judgement = judge.examine(position, square);
    let is_good = Verdict::on(&judgement, square) == Verdict::Good;
    // Where no more than a draw is known, the puzzle asks only for that.
    let draw = Standing::Proved(Outcome::Draw);
    let is_the_draw = judgement.rated(square).standing == draw && judgement.best().standing == draw;
    if is_good || is_the_draw {
        Grade::Right
    } else {
        Grade::Unsolved
    }
}

impl Puzzle {
    /// What to say after an `answer` that is [`Grade::Unsolved`].
    pub fn left_unsolved(&self, judge: &mut Judge, answer: Move) -> String {
        const LEFT: &str = "This puzzle is left unsolved, for another time.";
        if let Move::Ultimate(position, square) = answer
            && judge.examine(position, square).best().is_proved()
        {
            // The verdict has named the sure answer.
            return LEFT.to_owned();
        }
        let advised = move_name(self.advised(judge));
        format!("The best move that I know is {advised}. {LEFT}")
    }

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
        let step = self.step?;
        match answer {
            Move::Small(position, cell) => {
                let game = self.game.under(position.rules())?;
                reasons::reason(game, cell, voice)
            }
            Move::Ultimate(position, square) => {
                if let Some(lesson) = self.lesson() {
                    return recount::verdict(&judge.weigh(position), square, lesson, voice);
                }
                let reason = endgame::reason(step, position, square)?;
                let rated = judge.weigh(position).rated(square);
                Some(what_it_does(rated, voice).headed(&reason))
            }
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
            if let Move::Small(position, cell) = answer
                && praise.illustration.is_none()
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
                let headings = Headings {
                    if_good: heading,
                    if_bad: NOT_YET,
                };
                feedback(&judgement, square, headings, voice)
            }
        }
    }

    /// The lesson speaks first, and then the coach.
    fn why_wrong(&self, judge: &mut Judge, answer: Move, voice: Voice) -> Passage {
        match answer {
            Move::Small(position, cell) => self.why_wrong_on_one_board(position, cell, voice),
            Move::Ultimate(position, square) => {
                let judgement = judge.examine(position, square);
                self.why_wrong_in_ultimate(&judgement, square, voice)
            }
        }
    }

    fn why_wrong_on_one_board(&self, position: SmallPosition, cell: Cell, voice: Voice) -> Passage {
        let explanation = explain(position, cell);
        let fault = self.step.and_then(|_| faults::fault(position, cell));
        let Some(fault) = fault else {
            return supposed(&explanation, voice).headed(NOT_YET);
        };
        let mut passage = supposed_with(&faults::strip(&explanation), &explanation, voice);
        // The coach's words would repeat the lesson's, so only its strip is shown.
        if let Reason::LetsEscape { lack, .. } = explanation.reason
            && matches!(lack, None | Some(Lack::Line))
        {
            passage.lead.clear();
        }
        passage.headed(&fault).headed(NOT_YET)
    }

    fn why_wrong_in_ultimate(
        &self,
        judgement: &Judgement,
        square: Square,
        voice: Voice,
    ) -> Passage {
        let mut heading = NOT_YET.to_owned();
        if let Some(lesson) = self.lesson() {
            if let Some(counted) = recount::verdict(judgement, square, lesson, voice) {
                return counted.headed(NOT_YET);
            }
        } else if let Some(fault) = self.step.and_then(endgame::fault) {
            heading = format!("{NOT_YET} {fault}");
        }
        let headings = Headings {
            if_good: RIGHT,
            if_bad: &heading,
        };
        feedback(judgement, square, headings, voice)
    }
}
