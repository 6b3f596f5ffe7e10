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

use self::achievements::{Achievement, Achievements};
use self::course::{Course, Puzzle, Streak, Topic, goal, is_right, own_puzzles};
use self::subject::{Step, Subject};
use crate::board::ending::cup;
use crate::coach::screens;
use crate::coach::ultimate::review::THINKING;
use crate::console::{Console, Priority, Reminder};
use crate::error::Stop;
use crate::files::Folder;
use crate::jugada_usuario::{Answer, jugada_usuario};
use crate::keys::Key;
use crate::rules::Mark;
use crate::saved::saver::history_or_nothing;
use crate::settings::Settings;
use crate::{keys, random, saved};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Left {
    AtTheEnd,
    /// By `q`. The end of the input is [`Stop::Quit`], as everywhere.
    Early,
}

struct Practice<'a> {
    course: Course,
    achieved: Achievements,
    /// Where achievements are stored, unless they are not to be or cannot be.
    folder: Option<&'a Folder>,
}

pub fn run(
    console: &mut Console,
    folder: &Folder,
    settings: &Settings,
    subject: Subject,
    start: Option<Step>,
) -> Result<Left, Stop> {
    let records = history_or_nothing(console, folder)?;
    // A seed must give the same puzzles every time.
    let remembers = settings.seed.is_none();
    let achieved = if remembers {
        recall(console, folder, subject)?
    } else {
        Achievements::default()
    };
    console.say(&words::opening(subject.rules()))?;
    console.say_all(words::welcome_back(&achieved, subject))?;

    let progress = |done, all| console.progress(THINKING, done, all);
    let own = match (subject, start) {
        (Subject::Tactics(rules), None) => own_puzzles(rules, &records, &achieved, progress),
        _ => Vec::new(),
    };
    let rng = random::generator(settings.seed);
    let mut run = Practice {
        course: Course::new(subject, own, &achieved, start, rng),
        achieved,
        folder: (remembers && settings.keep_history).then_some(folder),
    };
    let outcome = run.set_all(console);
    if matches!(outcome, Ok(_) | Err(Stop::Quit)) {
        console.say(&words::summary(&run.course))?;
    }
    outcome
}

fn recall(console: &mut Console, folder: &Folder, subject: Subject) -> Result<Achievements, Stop> {
    let (mut by_subject, warnings) = achievements::read(folder);
    console.warn(warnings)?;
    Ok(by_subject.remove(&subject).unwrap_or_default())
}

impl Practice<'_> {
    fn set_all(&mut self, console: &mut Console) -> Result<Left, Stop> {
        while let Some(puzzle) = self.course.next_puzzle() {
            if self.set(console, &puzzle)? == Left::Early {
                return Ok(Left::Early);
            }
        }
        Ok(Left::AtTheEnd)
    }

    /// Asks until the answer is right, or skipped. The first answer is the one that counts.
    fn set(&mut self, console: &mut Console, puzzle: &Puzzle) -> Result<Left, Stop> {
        self.introduce(console, puzzle)?;
        let mut game = puzzle.game.clone();
        let mut had_hint = false;
        loop {
            match jugada_usuario(console, &game)? {
                Answer::Play(entry) => {
                    let Some(answer) = game.enter(entry)? else {
                        screens::puzzle(console, &game)?; // It has only chosen a board.
                        continue;
                    };
                    let is_right = is_right(answer);
                    self.score(console, puzzle, is_right && !had_hint)?;
                    console.keep_in_sight();
                    screens::verdict(console, answer)?;
                    if is_right {
                        self.say_progress(console)?;
                        return Ok(Left::AtTheEnd);
                    }
                    game = puzzle.game.clone();
                    console.say(words::TRY_AGAIN)?;
                    // A strip could be taken for the puzzle. A screen reader has had none.
                    if !console.look().is_plain() {
                        screens::puzzle(console, &game)?;
                    }
                }
                Answer::Key(Key::Skip) => {
                    self.score(console, puzzle, false)?;
                    console.keep_in_sight();
                    screens::solution(console, &puzzle.game)?;
                    return Ok(Left::AtTheEnd);
                }
                Answer::Key(Key::Hint) => {
                    had_hint = true;
                    game.take_back_choice();
                    screens::hint(console, &game)?;
                }
                Answer::Key(Key::Undo) if game.chosen_board().is_some() => {
                    game = puzzle.game.clone();
                }
                Answer::Key(Key::Board) => screens::puzzle(console, &game)?,
                Answer::Key(Key::OneBoard(board)) => screens::one_board(console, &game, board)?,
                Answer::Key(Key::Help) => self.help(console)?,
                Answer::Key(Key::Quit) => return Ok(Left::Early),
                Answer::Key(_) => console.say(&keys::not_in_practice())?,
            }
        }
    }

    fn introduce(&self, console: &mut Console, puzzle: &Puzzle) -> Result<(), Stop> {
        let subject = self.course.subject;
        console.say("")?;
        match self.course.streak() {
            Some(streak) if puzzle.is_first_of_topic => {
                console.keep_in_sight();
                console.say(&words::lesson(subject, streak.step))?;
                screens::example(console, subject, streak.step)?;
                if console.is_due(Reminder::HowToPass) {
                    let how_to_pass = words::how_to_pass(streak);
                    console.if_there_is_room(Priority::Low, |console| console.say(&how_to_pass))?;
                }
            }
            Some(Streak {
                step, length: 0, ..
            }) => console.say(&words::reminder(subject, step))?,
            None if puzzle.topic == Topic::Mixed && puzzle.is_first_of_topic => {
                console.say(words::MIXED_ROUND)?;
            }
            _ => {}
        }
        console.say(&words::heading(puzzle, subject, goal(&puzzle.game)))?;
        screens::puzzle(console, &puzzle.game)
    }

    /// The lesson comes last, as a small window may have had no room for its example.
    fn help(&self, console: &mut Console) -> Result<(), Stop> {
        let subject = self.course.subject;
        console.say(&keys::in_practice(subject.rules()))?;
        let Some(Streak { step, .. }) = self.course.streak() else {
            return Ok(());
        };
        console.say("")?;
        console.say(&words::rule(subject, step))?;
        screens::example(console, subject, step)
    }

    fn say_progress(&self, console: &mut Console) -> Result<(), Stop> {
        let Some(streak) = self.course.last_streak else {
            return Ok(());
        };
        let next_step = self.course.streak().map(|next| next.step);
        console.keep_in_sight();
        console.say(&words::progress(streak, next_step != Some(streak.step)))?;
        if streak.is_complete() && self.course.is_finished() && !console.look().is_plain() {
            console.draw(&cup(Mark::X, console.look()))?;
        }
        Ok(())
    }

    /// Scores the puzzle, unless an earlier answer has, and stores what that achieves.
    fn score(&mut self, console: &mut Console, puzzle: &Puzzle, solved: bool) -> Result<(), Stop> {
        if self.course.tried == puzzle.number {
            return Ok(());
        }
        self.remember(console, Achievement::Begun)?;
        match self.course.score(puzzle, solved) {
            Some(achievement) => self.remember(console, achievement),
            None => Ok(()),
        }
    }

    fn remember(&mut self, console: &mut Console, achievement: Achievement) -> Result<(), Stop> {
        if let Some(folder) = self.folder
            && !self.achieved.has(&achievement)
            && let Err(error) = achievements::append(folder, self.course.subject, &achievement)
        {
            self.folder = None;
            console.warn([saved::words::practice_not_saved(&error)])?;
        }
        self.achieved.add(achievement);
        Ok(())
    }
}
