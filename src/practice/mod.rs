//! Sets puzzles until the course ends or the player leaves.

pub mod achievements;
pub mod course;
pub mod endgame;
pub mod lessons;
pub mod own_mistakes;
pub mod remedy;
mod small;
pub mod small_screens;
pub mod strategy;
pub mod strategy_puzzles;
pub mod subject;
#[cfg(test)]
mod tests;
pub mod ultimate_screens;
pub mod words;

use std::ops::ControlFlow;

use self::achievements::{Achievement, Achievements};
use self::course::{Course, Puzzle, Streak, Topic, goal, is_right, own_puzzles};
use self::subject::{Step, Subject};
use crate::board::ending::show_cup;
use crate::coach::screens;
use crate::coach::ultimate::review::THINKING;
use crate::console::{Console, Priority, Reminder, Stop};
use crate::files::disk::Folder;
use crate::game::Turn;
use crate::jugada_usuario::{Answer, jugada_usuario};
use crate::keys::Key;
use crate::rules::Mark;
use crate::saved::history;
use crate::{keys, random};

#[derive(Clone, Copy)]
pub struct Request {
    pub subject: Subject,
    /// Without it, the course starts at the first step that is not passed.
    pub start: Option<Step>,
    pub seed: Option<u64>,
    pub keep_history: bool,
}

struct Practice<'a> {
    course: Course,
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
        ..
    } = request;
    let records = history::read_or_warn(console, folder);
    // A seed must give the same puzzles every time, so it remembers nothing.
    let achieved = match seed {
        None => achievements::read(console, folder)
            .remove(&subject)
            .unwrap_or_default(),
        Some(_) => Achievements::default(),
    };
    console.say(&words::opening(subject.rules()));
    console.say_all(words::welcome_back(&achieved, subject));

    let progress = |done, all| console.progress(THINKING, done, all);
    let own = match (subject, start) {
        (Subject::Tactics(rules), None) => own_puzzles(rules, &records, &achieved, progress),
        _ => Vec::new(),
    };
    let mut run = Practice {
        course: Course::new(subject, own, &achieved, start, random::generator(seed)),
        achieved,
        folder: (seed.is_none() && request.keep_history).then_some(folder),
    };
    let outcome = run.set_all(console);
    if matches!(outcome, Ok(_) | Err(Stop::Quit)) {
        console.say(&words::summary(&run.course));
    }
    outcome
}

impl Practice<'_> {
    fn set_all(&mut self, console: &mut Console) -> Result<ControlFlow<()>, Stop> {
        while let Some(puzzle) = self.course.next_puzzle() {
            if self.set(console, &puzzle)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Asks until the answer is right, or skipped. The first answer is the one that counts.
    fn set(&mut self, console: &mut Console, puzzle: &Puzzle) -> Result<ControlFlow<()>, Stop> {
        self.introduce(console, puzzle);
        let mut game = puzzle.game.clone();
        let mut had_hint = false;
        loop {
            match jugada_usuario(console, &game)? {
                Answer::Play(Turn {
                    game: with_a_board,
                    played: None,
                }) => {
                    game = with_a_board;
                    screens::puzzle(console, &game);
                }
                Answer::Play(Turn {
                    played: Some(answer),
                    ..
                }) => {
                    let is_right = is_right(answer);
                    self.score(console, puzzle, is_right && !had_hint);
                    console.keep_in_sight();
                    screens::verdict(console, answer);
                    if is_right {
                        self.say_progress(console);
                        return Ok(ControlFlow::Continue(()));
                    }
                    game = puzzle.game.clone();
                    console.say(words::TRY_AGAIN);
                    // A strip could be taken for the puzzle. A screen reader has had none.
                    if !console.look().is_plain() {
                        screens::puzzle(console, &game);
                    }
                }
                Answer::Key(Key::Skip) => {
                    self.score(console, puzzle, false);
                    console.keep_in_sight();
                    screens::solution(console, &puzzle.game);
                    return Ok(ControlFlow::Continue(()));
                }
                Answer::Key(Key::Hint) => {
                    had_hint = true;
                    game.take_back_choice();
                    screens::hint(console, &game);
                }
                Answer::Key(Key::Undo) if game.chosen_board().is_some() => {
                    game = puzzle.game.clone();
                }
                Answer::Key(Key::Board) => screens::puzzle(console, &game),
                Answer::Key(Key::OneBoard(board)) => screens::one_board(console, &game, board),
                Answer::Key(Key::Help) => self.help(console),
                Answer::Key(Key::Quit) => return Ok(ControlFlow::Break(())),
                Answer::Key(_) => console.say(&keys::not_in_practice()),
            }
        }
    }

    fn introduce(&self, console: &mut Console, puzzle: &Puzzle) {
        let subject = self.course.subject;
        console.say("");
        match self.course.streak() {
            Some(streak) if puzzle.is_first_of_topic => {
                console.keep_in_sight();
                console.say(&words::lesson(subject, streak.step));
                screens::example(console, subject, streak.step);
                if console.is_due(Reminder::HowToPass) {
                    let how_to_pass = words::how_to_pass(streak);
                    console.if_there_is_room(Priority::Low, |console| console.say(&how_to_pass));
                }
            }
            Some(Streak {
                step, length: 0, ..
            }) => console.say(&words::reminder(subject, step)),
            None if puzzle.topic == Topic::Mixed && puzzle.is_first_of_topic => {
                console.say(words::MIXED_ROUND);
            }
            _ => {}
        }
        console.say(&words::heading(puzzle, subject, goal(&puzzle.game)));
        screens::puzzle(console, &puzzle.game);
    }

    /// The lesson comes last, as a small window may have had no room for its example.
    fn help(&self, console: &mut Console) {
        let subject = self.course.subject;
        console.say(&keys::in_practice(subject.rules()));
        let Some(Streak { step, .. }) = self.course.streak() else {
            return;
        };
        console.say("");
        console.say(&words::rule(subject, step));
        screens::example(console, subject, step);
    }

    fn say_progress(&self, console: &mut Console) {
        let Some(streak) = self.course.last_streak else {
            return;
        };
        let next_step = self.course.streak().map(|next| next.step);
        console.keep_in_sight();
        console.say(&words::progress(streak, next_step != Some(streak.step)));
        if streak.is_complete() && self.course.is_finished() {
            show_cup(console, Mark::X);
        }
    }

    /// Scores the puzzle, unless an earlier answer has, and stores what that achieves.
    fn score(&mut self, console: &mut Console, puzzle: &Puzzle, solved: bool) {
        if self.course.tried == puzzle.number {
            return;
        }
        self.remember(console, Achievement::Begun);
        if let Some(achievement) = self.course.score(puzzle, solved) {
            self.remember(console, achievement);
        }
    }

    fn remember(&mut self, console: &mut Console, achievement: Achievement) {
        if let Some(folder) = self.folder
            && !self.achieved.has(&achievement)
            && let Err(error) = achievements::append(folder, self.course.subject, &achievement)
        {
            self.folder = None;
            let advice = error.cause.advice();
            console.warn([format!("cannot save your practice in {error}.{advice}")]);
        }
        self.achieved.add(achievement);
    }
}
