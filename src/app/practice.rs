//! Sets puzzles until the course ends or the player leaves.

use super::saving::history_or_nothing;
use super::screens;
use super::screens::telling::{tell, voice};
use crate::coach::course::{Course, Puzzle, Topic};
use crate::coach::explain::explain;
use crate::coach::hint::advised_move;
use crate::coach::lessons::example;
use crate::coach::memory::{Achievement, Memory};
use crate::coach::review::is_mistake;
use crate::coach::step::Step;
use crate::console::{Console, Reminder};
use crate::draw::scene::Scenery;
use crate::error::Stop;
use crate::files::{self, Folder};
use crate::game::SmallGame;
use crate::jugada_usuario::{Answer, ask};
use crate::keys::Key;
use crate::random;
use crate::rules::{Mark, Rules, SmallRules};
use crate::settings::Settings;
use crate::words::{help, lessons, practice, saving};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Left {
    AtTheEnd,
    /// By `q`. The end of the input is [`Stop::Quit`], as everywhere.
    Early,
}

struct Practice<'a> {
    rules: Rules,
    course: Course,
    memory: Memory,
    /// Where achievements are stored, unless they are not to be or cannot be.
    folder: Option<&'a Folder>,
}

pub fn run(
    console: &mut Console,
    folder: &Folder,
    settings: &Settings,
    start: Option<Step>,
) -> Result<Left, Stop> {
    let Rules::Small(rules) = settings.rules else {
        return console.say(practice::NO_PUZZLES).map(|()| Left::AtTheEnd);
    };
    let records = history_or_nothing(console, folder)?;
    // A seed must give the same puzzles every time.
    let remembers = settings.seed.is_none();
    let memory = if remembers {
        recall(console, folder, settings.rules)?
    } else {
        Memory::default()
    };
    console.say(&practice::opening(rules))?;
    console.say_all(practice::welcome_back(&memory))?;

    let rng = &mut random::generator(settings.seed);
    let mut run = Practice {
        rules: settings.rules,
        course: Course::new(rules, &records, &memory, start, rng),
        memory,
        folder: (remembers && settings.keep_history).then_some(folder),
    };
    let outcome = run.set_all(console);
    if matches!(outcome, Ok(_) | Err(Stop::Quit)) {
        console.say(&practice::summary(&run.course, rules))?;
    }
    outcome
}

fn recall(console: &mut Console, folder: &Folder, rules: Rules) -> Result<Memory, Stop> {
    let (mut memories, warnings) = files::practice::read(folder);
    console.warn(warnings)?;
    Ok(memories.remove(&rules).unwrap_or_default())
}

impl Practice<'_> {
    fn set_all(&mut self, console: &mut Console) -> Result<Left, Stop> {
        while let Some(puzzle) = self.course.puzzle() {
            if self.set(console, &puzzle)? == Left::Early {
                return Ok(Left::Early);
            }
        }
        Ok(Left::AtTheEnd)
    }

    /// Asks until the answer is right, or skipped. The first answer is the one that counts.
    fn set(&mut self, console: &mut Console, puzzle: &Puzzle) -> Result<Left, Stop> {
        let game = &puzzle.game;
        let position = game.position();
        console.say("")?;
        if puzzle.is_first_of_topic {
            introduce(console, puzzle)?;
        }
        console.say(&practice::heading(puzzle))?;
        show_board(console, game)?;
        let legal_cell = |line: &str| {
            let cell = line.parse()?;
            game.clone().play(cell).map(|()| cell)
        };
        let voice = voice(console, Some(Mark::X));
        let mut had_hint = false;
        loop {
            match ask(console, position.into(), legal_cell)? {
                Answer::Play(cell) => {
                    let is_right = !is_mistake(position, cell);
                    self.count(console, puzzle, is_right && !had_hint)?;
                    let explanation = explain(position, cell, &[]);
                    if is_right {
                        tell(console, &practice::right(&explanation, voice))?;
                        return Ok(Left::AtTheEnd);
                    }
                    tell(console, &practice::wrong(&explanation, voice))?;
                }
                Answer::Key(Key::Skip) => {
                    self.count(console, puzzle, false)?;
                    let best = explain(position, advised_move(position), &[]);
                    tell(console, &practice::skipped(&best, voice))?;
                    return Ok(Left::AtTheEnd);
                }
                Answer::Key(Key::Hint) => {
                    had_hint = true;
                    screens::small::hint(console, game)?;
                }
                Answer::Key(Key::Board) => show_board(console, game)?,
                Answer::Key(Key::Help) => console.say(&help::in_practice(position.rules()))?,
                Answer::Key(Key::Quit) => return Ok(Left::Early),
                Answer::Key(_) => console.say(&help::not_in_practice())?,
            }
        }
    }

    /// Counts the puzzle, unless an earlier answer has, and stores what that achieves.
    fn count(&mut self, console: &mut Console, puzzle: &Puzzle, solved: bool) -> Result<(), Stop> {
        if self.course.tried == puzzle.number {
            return Ok(());
        }
        self.remember(console, Achievement::Begun)?;
        match self.course.count(puzzle, solved) {
            Some(achievement) => self.remember(console, achievement),
            None => Ok(()),
        }
    }

    fn remember(&mut self, console: &mut Console, achievement: Achievement) -> Result<(), Stop> {
        if let Some(folder) = self.folder
            && !self.memory.has(&achievement)
            && let Err(error) = files::practice::append(folder, self.rules, &achievement)
        {
            self.folder = None;
            console.warn([saving::practice_not_saved(&error)])?;
        }
        self.memory.add(achievement);
        Ok(())
    }
}

fn introduce(console: &mut Console, puzzle: &Puzzle) -> Result<(), Stop> {
    let rules = puzzle.game.rules();
    let step = match puzzle.topic {
        Topic::OwnGame => return Ok(()),
        Topic::Mixed => return console.say(practice::MIXED_ROUND),
        Topic::Step(step) => step,
    };
    if rules == SmallRules::Classic {
        let lesson = lessons::lesson(step, example(step), voice(console, Some(Mark::X)));
        tell(console, &lesson.headed(&practice::title(step)))?;
    } else {
        console.say(&practice::title(step))?;
    }
    if console.is_due(Reminder::HowToPass) {
        console.say(practice::how_to_pass(rules))?;
    }
    console.say("")
}

fn show_board(console: &mut Console, game: &SmallGame) -> Result<(), Stop> {
    screens::small::board(console, game, &Scenery::default())?;
    console.say_all(practice::order_of_marks(game.position()))
}
