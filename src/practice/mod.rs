//! Courses of one-move puzzles, in which the player is always X. This file sets one puzzle after
//! another, until the course ends or the player leaves.
//!
//! - A *subject* is what a course is about: tactics under one rule set, or strategy in ultimate.
//! - A course has numbered *steps*. Each gives a *rule* to play by, and then puzzles that need it.
//! - A *streak* counts the puzzles in a row that were solved at the first try. It passes a step.
//! - A *topic* is one stretch of a course: the player's own mistakes, a step, or a mixed round.
//!
//! | File | Job |
//! | --- | --- |
//! | `subject`, `step` | the courses, and what their steps teach |
//! | `course` | chooses the next puzzle, and keeps the score |
//! | `teacher` | gives the rules before a puzzle |
//! | `puzzle`, `answer` | show a puzzle, and then its hint, verdict or solution |
//! | `glossary` | explains the words that a screen has used |
//! | `own_mistakes` | makes puzzles from the player's history |
//! | `achievements` | remembers from run to run what was passed |
//! | `place` | tells the player what to type to get to a course |
//! | `small/`, `ultimate/` | the lessons and puzzles for one board, and for nine |

pub mod achievements;
mod answer;
mod course;
mod glossary;
pub mod own_mistakes;
pub mod place;
mod puzzle;
pub mod small;
pub mod step;
pub mod subject;
mod teacher;
#[cfg(test)]
mod tests;
pub mod ultimate;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use self::achievements::{Achievement, Achievements};
use self::answer::{Grade, grade};
use self::course::{Course, FirstTry};
use self::own_mistakes::own_mistakes;
use self::place::Place;
use self::puzzle::{Puzzle, Topic};
use self::small::summary::summary;
use self::step::Step;
use self::subject::Subject;
use self::teacher::Teacher;
use crate::board::ending::show_cup;
use crate::board::help::{Question, rules_and_glossary, show_keys};
use crate::board::rule_sets::wording;
use crate::coach::Judge;
use crate::coach::ultimate::with_progress;
use crate::console::figure::Look;
use crate::console::phrases::list;
use crate::console::{Console, Stop};
use crate::files::disk::{self, Folder};
use crate::game::{Game, Turn};
use crate::jugada_usuario::{Answer, jugada_usuario};
use crate::keys::Key;
use crate::rules::{Mark, Move, Rules};
use crate::saved::history;
use crate::{board, random};

#[derive(Clone, Copy)]
pub struct Request {
    pub subject: Subject,
    /// Without it, the course starts at the first step that is not passed.
    pub start: Option<Step>,
    pub seed: Option<u64>,
    pub keep_history: bool,
    /// Where the player came from, and goes back to.
    pub place: Place,
}

struct Practice<'a> {
    course: Course,
    judge: Judge,
    place: Place,
    teacher: Teacher,
    achieved: Achievements,
    /// Where achievements are stored, unless they are not to be or cannot be.
    folder: Option<&'a Folder>,
}

/// Returns [`ControlFlow::Break`] if the player types `q`. The end of the input is [`Stop::Quit`],
/// as everywhere.
pub fn run(
    console: &mut Console,
    folder: &Folder,
    request: Request,
) -> Result<ControlFlow<()>, Stop> {
    let Request {
        subject,
        start,
        seed,
        keep_history,
        place,
    } = request;
    let records = history::read_or_warn(console, folder);
    // A seed must give the same puzzles every time, so it remembers nothing.
    let (mut courses, warnings) = match seed {
        Some(_) => (BTreeMap::new(), Vec::new()),
        None => achievements::read(folder),
    };
    console.warn(warnings);
    let achieved = courses.remove(&subject).unwrap_or_default();
    console.say("Practice: one move for each puzzle. You are X.");
    console.say(wording(subject.rules()).rules);
    teacher::tell_the_keys(console, subject);
    console.say_all(welcome_back(&achieved, subject, console.look()));

    let own = if let Subject::Tactics(rules) = subject
        && start.is_none()
    {
        let progress = |done, all| console.think(done, all);
        own_mistakes(rules, &records, &achieved.corrected, progress)
    } else {
        Vec::new()
    };
    let is_stored = seed.is_none() && keep_history;
    let mut practice = Practice {
        course: Course::new(subject, own, &achieved, start, random::generator(seed)),
        judge: Judge::default(),
        place,
        teacher: Teacher::default(),
        achieved,
        folder: is_stored.then_some(folder),
    };
    console.with_legends(|console| {
        let outcome = practice.set_puzzles(console);
        if matches!(outcome, Ok(_) | Err(Stop::Quit)) {
            practice.say_farewell(console);
        }
        outcome
    })
}

fn welcome_back(achieved: &Achievements, subject: Subject, look: Look) -> Option<String> {
    let steps = subject.steps().len();
    let passed = achieved.passed.len();
    if passed == 0 {
        return None;
    }
    if passed < steps {
        return Some(format!("You have passed {passed} of {steps} steps."));
    }
    let welcome = match subject {
        Subject::Strategy => "You have passed all three steps.".to_owned(),
        Subject::Tactics(Rules::Small(_)) => "You have passed all five steps.".to_owned(),
        Subject::Tactics(Rules::Ultimate) => {
            let (advice, arguments) = subject.next_challenge();
            let way = Place::Game(Rules::Ultimate).way_to_run(arguments, look);
            format!("You have passed all five steps. {advice}: {way}")
        }
    };
    Some(welcome)
}

fn ask_again(console: &mut Console, puzzle: &Puzzle, game: &Game) {
    console.say("Try again, or type h for a hint.");
    // The verdict's strip could be taken for the puzzle, so the board is shown again. A screen reader
    // has had no strip.
    if !console.look().is_plain() {
        puzzle.show_board(console, game);
    }
}

fn show_puzzle_again(console: &mut Console, puzzle: &Puzzle, game: &Game) {
    puzzle.show_count(console);
    puzzle.show_board(console, game);
    board::tell_the_last_move(console, game);
}

fn refuse_the_key(console: &mut Console) {
    let names = Key::IN_PRACTICE.map(|key| key.name().to_owned());
    let keys = list(&names, "or");
    console.say(&format!("That key is for games. Here: 1-9, {keys}."));
}

impl Practice<'_> {
    fn set_puzzles(&mut self, console: &mut Console) -> Result<ControlFlow<()>, Stop> {
        while let Some(puzzle) = self.next_puzzle(console) {
            if self.set_puzzle(console, &puzzle)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn next_puzzle(&mut self, console: &mut Console) -> Option<Puzzle> {
        let is_slow = self.course.subject == Subject::Strategy && !self.course.is_finished();
        console.while_thinking(is_slow, || self.course.next_puzzle(&mut self.judge))
    }

    /// Asks again for as long as the answer is wrong. The first answer is the one that counts.
    fn set_puzzle(
        &mut self,
        console: &mut Console,
        puzzle: &Puzzle,
    ) -> Result<ControlFlow<()>, Stop> {
        self.introduce(console, puzzle);
        // This differs from the puzzle's game only while a board of ultimate is picked.
        let mut game = puzzle.game.clone();
        // How a right answer counts. After a hint, it counts as a miss.
        let mut if_right = FirstTry::Solved;
        loop {
            glossary::explain(console, puzzle.subject);
            if self.place != Place::Shell {
                console.say("Type q to go back to your game.");
            }
            match jugada_usuario(console, &game)? {
                Answer::Play(Turn {
                    played: None,
                    game: with_a_board_picked,
                }) => {
                    game = with_a_board_picked;
                    puzzle.show_board(console, &game);
                }
                Answer::Play(Turn {
                    played: Some(answer),
                    ..
                }) => {
                    let grade = self.take_answer(console, puzzle, answer, if_right);
                    if grade != Grade::Wrong {
                        self.say_progress(console);
                        return Ok(ControlFlow::Continue(()));
                    }
                    game = puzzle.game.clone();
                    ask_again(console, puzzle, &game);
                }
                Answer::Key(Key::Skip) => {
                    self.skip(console, puzzle);
                    return Ok(ControlFlow::Continue(()));
                }
                Answer::Key(Key::Hint) => {
                    if_right = FirstTry::Missed;
                    game = puzzle.game.clone();
                    puzzle.show_hint(console, &mut self.judge);
                }
                Answer::Key(Key::Undo) if game.chosen_board().is_some() => {
                    game = puzzle.game.clone();
                }
                Answer::Key(Key::Board) => show_puzzle_again(console, puzzle, &game),
                Answer::Key(Key::OneBoard(number)) => board::show_one(console, &game, number),
                Answer::Key(Key::Help) => self.help(console, puzzle, &game),
                Answer::Key(Key::Quit) => return Ok(ControlFlow::Break(())),
                Answer::Key(_) => refuse_the_key(console),
            }
        }
    }

    /// Grades and scores `answer`, and gives the verdict. A right one counts as `if_right`.
    fn take_answer(
        &mut self,
        console: &mut Console,
        puzzle: &Puzzle,
        answer: Move,
        if_right: FirstTry,
    ) -> Grade {
        let position = puzzle.game.position();
        let grade = with_progress(console, &mut self.judge, position, |judge| {
            grade(judge, answer)
        });
        let first_try = match grade {
            Grade::Right => if_right,
            Grade::Wrong | Grade::Unsolved => FirstTry::Missed,
        };
        self.score(console, puzzle, first_try);
        console.keep_in_sight();
        puzzle.show_verdict(console, &mut self.judge, answer);
        if grade == Grade::Unsolved {
            console.say(&puzzle.left_unsolved(&mut self.judge, answer));
        }
        grade
    }

    fn skip(&mut self, console: &mut Console, puzzle: &Puzzle) {
        self.score(console, puzzle, FirstTry::Missed);
        console.keep_in_sight();
        puzzle.show_solution(console, &mut self.judge);
        if self.course.has_just_ended_a_step() {
            self.say_progress(console);
        }
    }

    fn introduce(&mut self, console: &mut Console, puzzle: &Puzzle) {
        console.say("");
        if puzzle.topic == Topic::Mixed && puzzle.is_first_of_topic {
            console.say("Here is a mixed round.");
        }
        self.teacher.prepare(console, puzzle, self.course.streak());
        puzzle.show(console, &mut self.judge);
    }

    /// A small board is shown again, as the example could be taken for it. In ultimate there is
    /// room only for the example and the keys.
    fn help(&self, console: &mut Console, puzzle: &Puzzle, game: &Game) {
        let subject = self.course.subject;
        let is_small = subject.rules() != Rules::Ultimate;
        let is_plain = console.look().is_plain();
        console.say_all(rules_and_glossary(subject.rules(), is_plain));
        console.say("To pass a step, get puzzles right in a row, at the first try.\n");
        if !is_plain {
            // That much may scroll away, so it explains no word that comes later.
            console.take_words_said();
        }
        if is_small {
            console.keep_in_sight();
        }
        if let Some(step) = puzzle.step {
            for other in subject.groundwork(step, &puzzle.game) {
                console.say(&subject.rule(other, &puzzle.game));
            }
            console.say(&subject.rule(step, &puzzle.game));
            console.keep_in_sight();
            subject.show_example(console, step, &puzzle.game);
        }
        show_keys(console, Question::Move, &Key::IN_PRACTICE);
        if is_small {
            board::show_again(console, game);
        }
    }

    fn say_progress(&mut self, console: &mut Console) {
        let Some(streak) = self.course.last_streak else {
            return;
        };
        console.keep_in_sight();
        self.teacher
            .tell_the_pass_mark(console, self.course.subject, streak);
        console.say(&streak.to_string());
        if streak.is_complete() && self.course.is_finished() {
            show_cup(console, Mark::X);
        }
    }

    /// All the rules, for a player who has come to the end of a course, in this run or an earlier one.
    fn summary(&self) -> Vec<String> {
        let subject = self.course.subject;
        let has_passed_all = self.achieved.passed.len() == subject.steps().len();
        match subject.rules() {
            Rules::Small(rules) if self.course.is_finished() || has_passed_all => summary(rules),
            Rules::Small(_) | Rules::Ultimate => Vec::new(),
        }
    }

    fn say_farewell(&self, console: &mut Console) {
        let subject = self.course.subject;
        let Course { solved, tried, .. } = self.course;
        let summary = self.summary();
        // The last verdict may have used a word that the summary is about to explain anyway.
        console.note_words(&summary.join(" "));
        glossary::explain(console, subject);
        console.say("");
        let has_a_summary = !summary.is_empty();
        if has_a_summary {
            console.keep_in_sight();
            console.say_all(summary);
        }
        // A script counts on this line, even if no puzzle was tried.
        if tried > 0 || !console.is_on_screen() {
            console.say(&format!("Solved {solved} of {tried} at the first try."));
        }
        let (place, look) = (self.place, console.look());
        if self.course.is_finished() {
            let (advice, arguments) = subject.next_challenge();
            let way = place.way_to_run(arguments, look);
            // In a narrow window, the summary has pushed the news of the last pass out of sight.
            let has_just_passed = has_a_summary && self.course.has_just_ended_a_step();
            let praise = if has_just_passed { "Step passed! " } else { "" };
            console.say(&format!("{praise}{advice}: {way}"));
        } else {
            let way = place.way_to_practise(subject, None, look);
            console.say(&format!("For more puzzles: {way}"));
        }
    }

    /// Scores the puzzle, unless an earlier answer has, and stores what that achieves.
    fn score(&mut self, console: &mut Console, puzzle: &Puzzle, first_try: FirstTry) {
        let is_scored_already = self.course.tried == puzzle.number;
        if is_scored_already {
            return;
        }
        if !self.achieved.is_begun {
            self.remember(console, &Achievement::Begun);
        }
        if let Some(achievement) = self.course.score(puzzle, first_try) {
            self.remember(console, &achievement);
        }
    }

    /// A step is stored each time it is passed, as `stats` asks whether that was since a mistake.
    fn remember(&mut self, console: &mut Console, achievement: &Achievement) {
        self.achieved.add(achievement.clone(), disk::now());
        let Some(folder) = self.folder else {
            return;
        };
        if let Err(error) = achievements::append(folder, self.course.subject, achievement) {
            // One warning is enough, so nothing more is stored in this run.
            self.folder = None;
            let advice = error.cause.advice();
            console.warn([format!("cannot save your practice in {error}.{advice}")]);
        }
    }
}
