//! The courses, and what each of their steps teaches.

use super::small::lessons;
use super::step::Step;
use super::ultimate::endgame;
use super::ultimate::strategy::{self, Lesson};
use crate::coach::passage::{Illustration, Passage, Voice, voice};
use crate::coach::ultimate::variation::illustration;
use crate::console::{Console, Priority};
use crate::game::{Game, UltimateGame};
use crate::rules::{Mark, Position, Rules, SmallRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// Finding wins and avoiding losses, under these rules.
    Tactics(Rules),
    /// The middle game of ultimate.
    Strategy,
}

impl Subject {
    pub fn rules(self) -> Rules {
        match self {
            Self::Tactics(rules) => rules,
            Self::Strategy => Rules::Ultimate,
        }
    }

    pub fn steps(self) -> &'static [Step] {
        match self {
            Self::Tactics(_) => &Step::ALL,
            Self::Strategy => &Step::ALL[..Lesson::ALL.len()],
        }
    }

    /// What to do once it is passed, and the arguments that start that.
    pub fn next_challenge(self) -> (&'static str, &'static str) {
        use SmallRules::{Classic, Misere, Vanishing};

        match self {
            Self::Tactics(Rules::Small(Classic)) => {
                ("Now try never to lose", "--level 4 --first o")
            }
            Self::Tactics(Rules::Small(Misere)) => {
                ("Now try never to lose", "--rules misere --level 4")
            }
            Self::Tactics(Rules::Small(Vanishing)) => (
                "Now open on a side, and try to win",
                "--rules vanishing --level 4",
            ),
            Self::Tactics(Rules::Ultimate) => ("Next comes the middle game", "practice strategy"),
            Self::Strategy => ("Now see how high you can climb", "ladder"),
        }
    }

    /// What `step` teaches, as far as `puzzle` needs it.
    pub fn rule(self, step: Step, puzzle: &Game) -> String {
        match (self, puzzle.position()) {
            (Self::Strategy, _) => strategy::rule(Lesson::taught_in(step)),
            (Self::Tactics(_), Position::Small(position)) => {
                lessons::rule(step, position).to_owned()
            }
            (Self::Tactics(_), Position::Ultimate(_)) => endgame::RULES[step.index()].to_owned(),
        }
    }

    /// The other steps whose rules a `puzzle` of `step` needs too.
    pub fn groundwork(self, step: Step, puzzle: &Game) -> Vec<Step> {
        if self == Self::Strategy {
            // Each lesson adds to the count of those before it.
            return self.steps()[..step.index()].to_vec();
        }
        if self.rules() == Rules::Small(SmallRules::Misere) && step > Step::First {
            // The first step says what a safe cell is.
            return vec![Step::First];
        }
        if let Position::Ultimate(position) = puzzle.position()
            && step == Step::Fourth
        {
            // This step's rule says which moves to try, but not how to see that one wins.
            return vec![endgame::step_that_finds_the_win(position)];
        }
        Vec::new()
    }

    /// What each puzzle of `step` asks, if they all ask the same.
    pub fn task(self, step: Step) -> Option<&'static str> {
        match self {
            Self::Tactics(Rules::CLASSIC) => Some(lessons::task(step)),
            Self::Tactics(Rules::Small(SmallRules::Vanishing)) if step == Step::First => {
                Some(lessons::task(step))
            }
            Self::Tactics(Rules::Small(SmallRules::Misere | SmallRules::Vanishing)) => None,
            Self::Tactics(Rules::Ultimate) => Some(endgame::task(step)),
            Self::Strategy => Some(strategy::task(Lesson::taught_in(step))),
        }
    }

    /// Shows the worked example of `step`, if it has one.
    pub fn show_example(self, console: &mut Console, step: Step, puzzle: &Game) {
        let voice = voice(console, Some(Mark::X));
        if let Some(example) = self.example(step, puzzle, voice) {
            Passage::picture(example).show(console, Priority::High);
        }
    }

    fn example(self, step: Step, puzzle: &Game, voice: Voice) -> Option<Illustration> {
        match self {
            Self::Tactics(Rules::CLASSIC) => {
                let game = puzzle.under(SmallRules::Classic)?;
                Some(lessons::illustration(game.position(), voice))
            }
            Self::Tactics(Rules::Small(SmallRules::Misere | SmallRules::Vanishing)) => None,
            Self::Tactics(Rules::Ultimate) => {
                let words = endgame::example_told(step).to_owned();
                Some(ultimate_example(words, &endgame::example(step), voice))
            }
            Self::Strategy => {
                let (words, shown) = strategy::example(Lesson::taught_in(step));
                Some(ultimate_example(words, &shown, voice))
            }
        }
    }
}

fn ultimate_example(words: String, shown: &UltimateGame, voice: Voice) -> Illustration {
    Illustration {
        stand_in: "Type ? for an example.".to_owned(),
        ..illustration(words, shown, voice)
    }
}
