//! The courses. This file sets puzzles until one ends, or the player leaves.

pub mod achievements;
mod answer;
mod course;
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

use std::ops::ControlFlow;

use self::achievements::{Achievement, Achievements};
use self::course::Course;
use self::own_mistakes::own_mistakes;
use self::place::Place;
use self::puzzle::{Puzzle, Topic, show_board};
use self::small::lessons::WHAT_A_CROSSING_IS;
use self::step::Step;
use self::subject::Subject;
use self::teacher::Teacher;
use crate::board::ending::show_cup;
use crate::board::help::{self, rules_and_glossary, show_keys};
use crate::board::rule_sets::wording;
use crate::coach::ultimate::with_progress;
use crate::coach::{Grade, Judge, grade};
use crate::console::figure::Look;
use crate::console::phrases::list;
use crate::console::{Console, Stop};
use crate::files::disk::Folder;
use crate::game::Game;
use crate::jugada_usuario::{Answer, jugada_usuario};
use crate::keys::Key;
use crate::rules::{Mark, Rules};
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
    let (subject, start, seed) = (request.subject, request.start, request.seed);
    let records = history::read_or_warn(console, folder);
    // A seed must give the same puzzles every time, so it remembers nothing.
    let (mut courses, warnings) = match seed {
        Some(_) => Default::default(),
        None => achievements::read(folder),
    };
    console.warn(warnings);
    let achieved = courses.remove(&subject).unwrap_or_default();
    console.say("Practice: one move for each puzzle. You are X.");
    console.say(wording(subject.rules()).rules);
    let keys = help::in_brief(&[Key::Hint, Key::Skip, Key::Help, Key::Quit]);
    console.say(&format!("1-9 move  {keys}"));
    console.say_all(welcome_back(&achieved, subject, console.look()));

    let progress = |done, all| console.think(done, all);
    let own = match (subject, start) {
        (Subject::Tactics(rules), None) => {
            own_mistakes(rules, &records, &achieved.corrected, progress)
        }
        _ => Vec::new(),
    };
    let mut run = Practice {
        course: Course::new(subject, own, &achieved, start, random::generator(seed)),
        judge: Judge::default(),
        place: request.place,
        teacher: Teacher::default(),
        achieved,
        folder: (seed.is_none() && request.keep_history).then_some(folder),
    };
    let outcome = run.set_all(console);
    if matches!(outcome, Ok(_) | Err(Stop::Quit)) {
        run.say_farewell(console);
    }
    outcome
}

fn welcome_back(achieved: &Achievements, subject: Subject, look: Look) -> Option<String> {
    let steps = subject.steps().len();
    let passed = match (achieved.passed.len(), subject) {
        (0, _) => return None,
        (passed, _) if passed < steps => format!("{passed} of {steps} steps."),
        (_, Subject::Strategy) => "all three steps.".to_owned(),
        (_, Subject::Tactics(Rules::Small(_))) => "all five steps.".to_owned(),
        (_, Subject::Tactics(Rules::Ultimate)) => {
            let (advice, arguments) = subject.next_challenge();
            let way = Place::Game(Rules::Ultimate).way_to_run(arguments, look);
            format!("all five steps. {advice}: {way}")
        }
    };
    Some(format!("You have passed {passed}"))
}

impl Practice<'_> {
    fn set_all(&mut self, console: &mut Console) -> Result<ControlFlow<()>, Stop> {
        while let Some(puzzle) = self.next_puzzle(console) {
            if self.set(console, &puzzle)?.is_break() {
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
    fn set(&mut self, console: &mut Console, puzzle: &Puzzle) -> Result<ControlFlow<()>, Stop> {
        self.introduce(console, puzzle);
        let mut game = puzzle.game.clone();
        let mut had_hint = false;
        loop {
            if self.place != Place::Shell {
                console.say("Type q to go back to your game.");
            }
            match jugada_usuario(console, &game)? {
                Answer::Play(turn) => {
                    let Some(answer) = turn.played else {
                        // Only a board was picked.
                        game = turn.game;
                        show_board(console, &game);
                        continue;
                    };
                    let ask = |judge: &mut Judge| grade(judge, answer);
                    let position = puzzle.game.position();
                    let grade = with_progress(console, &mut self.judge, position, ask);
                    self.score(console, puzzle, grade == Grade::Right && !had_hint);
                    console.keep_in_sight();
                    puzzle.show_verdict(console, &mut self.judge, answer);
                    if grade == Grade::Unsolved {
                        console.say("This puzzle is left unsolved, for another time.");
                    }
                    if grade != Grade::Wrong {
                        self.say_progress(console);
                        return Ok(ControlFlow::Continue(()));
                    }
                    game = puzzle.game.clone();
                    console.say("Try again, or type h for a hint.");
                    // A strip could be taken for the puzzle. A screen reader has had none.
                    if !console.look().is_plain() {
                        show_board(console, &game);
                    }
                }
                Answer::Key(Key::Skip) => {
                    self.score(console, puzzle, false);
                    console.keep_in_sight();
                    puzzle.show_solution(console, &mut self.judge);
                    if self.course.last_streak.is_some_and(|streak| streak.is_over) {
                        self.say_progress(console);
                    }
                    return Ok(ControlFlow::Continue(()));
                }
                Answer::Key(Key::Hint) => {
                    had_hint = true;
                    game = puzzle.game.clone();
                    puzzle.show_hint(console, &mut self.judge);
                }
                Answer::Key(Key::Undo) if game.chosen_board().is_some() => {
                    game = puzzle.game.clone();
                }
                Answer::Key(Key::Board) => {
                    puzzle.show_count(console);
                    show_board(console, &game);
                    board::tell_the_last_move(console, &game);
                }
                Answer::Key(Key::OneBoard(number)) => board::show_one(console, &game, number),
                Answer::Key(Key::Help) => self.help(console, puzzle, &game),
                Answer::Key(Key::Quit) => return Ok(ControlFlow::Break(())),
                Answer::Key(_) => {
                    let keys = list(&Key::IN_PRACTICE.map(|key| key.name().to_owned()), "or");
                    console.say(&format!("That key is for games. Here: 1-9, {keys}."));
                }
            }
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
        if puzzle.assumes_crossings() {
            console.say(WHAT_A_CROSSING_IS);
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
        show_keys(console, &Key::IN_PRACTICE, false);
        if is_small {
            board::show_again(console, game);
        }
    }

    fn say_progress(&mut self, console: &mut Console) {
        let Some(streak) = self.course.last_streak else {
            return;
        };
        console.keep_in_sight();
        self.teacher.tell_the_pass_mark(console, streak);
        console.say(&streak.to_string());
        if streak.is_complete() && self.course.is_finished() {
            show_cup(console, Mark::X);
        }
    }

    fn say_farewell(&self, console: &mut Console) {
        let subject = self.course.subject;
        let (solved, tried) = (self.course.solved, self.course.tried);
        console.say("");
        // A script counts on this line, even if no puzzle was tried.
        if tried > 0 || !console.is_on_screen() {
            console.say(&format!("Solved {solved} of {tried} at the first try."));
        }
        let (place, look) = (self.place, console.look());
        if self.course.is_finished() {
            let (advice, arguments) = subject.next_challenge();
            console.say(&format!("{advice}: {}", place.way_to_run(arguments, look)));
        } else {
            let way = place.way_to_practise(subject, None, look);
            console.say(&format!("For more puzzles: {way}"));
        }
    }

    /// Scores the puzzle, unless an earlier answer has, and stores what that achieves.
    fn score(&mut self, console: &mut Console, puzzle: &Puzzle, solved: bool) {
        if self.course.tried == puzzle.number {
            return;
        }
        self.remember(console, &Achievement::Begun);
        if let Some(achievement) = self.course.score(puzzle, solved) {
            self.remember(console, &achievement);
        }
    }

    fn remember(&mut self, console: &mut Console, achievement: &Achievement) {
        let is_new = self.achieved.add(achievement.clone());
        if is_new
            && let Some(folder) = self.folder
            && let Err(error) = achievements::append(folder, self.course.subject, achievement)
        {
            self.folder = None;
            let advice = error.cause.advice();
            console.warn([format!("cannot save your practice in {error}.{advice}")]);
        }
    }
}
