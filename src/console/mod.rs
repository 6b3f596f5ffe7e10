//! The only code that reads keys or prints: lines in and out, the same for a keyboard and a pipe.

mod detect;
pub mod figure;
pub mod legend;
pub mod list;
mod page;
pub mod palette;
pub mod phrases;
#[cfg(test)]
pub mod testing;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::mem;

use dialoguer::console::Term;
use textwrap::{Options, WordSplitter};
use thiserror::Error;

pub use self::detect::ColourChoice;
use self::detect::{Terminal, window};
use self::figure::{Drawing, Look, Size};
use self::page::Page;
pub use self::page::Priority;
use self::phrases::NO_BREAK;
use crate::text::{excerpt, printable, shorten, visible};

/// No terminal delivers a longer line, and endless input must not fill the memory.
const LONGEST_LINE: usize = 4096;

/// Ctrl-D ends the input on Unix, but Windows passes it on as a character.
const CTRL_D: &[u8] = b"\x04";

/// Why no more can be asked. It travels up to `main` through `?`, so that no helper ends the process.
#[derive(Debug, Error)]
pub enum Stop {
    #[error("the player has left")]
    Quit,
    #[error("a line of input is over {LONGEST_LINE} bytes long. Give one answer on each line.")]
    LongLine,
    #[error("cannot read the input: {0}")]
    CannotRead(io::Error),
    #[error("cannot write the output: {0}")]
    CannotWrite(io::Error),
    #[error("cannot show the menu: {0}")]
    CannotShowMenu(io::Error),
}

/// A line that is said only at first. The help has each of them too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reminder {
    LegendOfAHint,
    LegendOfTheMap,
    /// Where a cell sends the other side, or which marks go next.
    RuleOfTheTurn,
    WhatToDoAfterALoss,
}

const TIMES_TO_REMIND: usize = 2;

pub struct Console {
    input: BufReader<Box<dyn Read>>,
    output: Box<dyn Write>,
    warnings: Box<dyn Write>,
    /// A failure to write waits here for the next question, so that saying something cannot fail.
    failure: Option<io::Error>,
    terminal: Terminal,
    reminded: BTreeMap<Reminder, usize>,
    last_read_out: Vec<String>,
    /// The warnings since the last question.
    warned: BTreeSet<String>,
    page: Page,
    /// What has been said of late. It is `None` unless legends are on.
    words_said: Option<String>,
}

impl Console {
    pub fn standard(colour: ColourChoice, plain: bool) -> Self {
        Self {
            terminal: Terminal::detect(colour, plain),
            ..Self::between(io::stdin().lock(), BufWriter::new(io::stdout().lock()))
        }
    }

    /// A plain console on any two streams.
    pub fn between(input: impl Read + 'static, output: impl Write + 'static) -> Self {
        Self {
            input: BufReader::new(Box::new(input)),
            output: Box::new(output),
            warnings: Box::new(io::stderr()),
            failure: None,
            terminal: Terminal::default(),
            reminded: BTreeMap::new(),
            last_read_out: Vec::new(),
            warned: BTreeSet::new(),
            page: Page::default(),
            words_said: None,
        }
    }

    pub fn look(&self) -> Look {
        Look {
            drawing: self.terminal.drawing,
            palette: self.terminal.palette,
            window: self.terminal.screen.and_then(|size| size()),
            has_legends: self.words_said.is_some(),
        }
    }

    pub fn is_on_screen(&self) -> bool {
        self.terminal.screen.is_some()
    }

    /// Prints words, and wraps each line that is too long for the window.
    pub fn say(&mut self, text: &str) {
        self.note_words(text);
        let window = self.look().window;
        for line in text.split('\n') {
            self.write(&(wrap(line, window) + "\n"));
        }
    }

    pub fn say_all(&mut self, texts: impl IntoIterator<Item = impl AsRef<str>>) {
        for text in texts {
            self.say(text.as_ref());
        }
    }

    /// Prints lines just as they are.
    pub fn draw(&mut self, lines: &[String]) {
        self.write(&(lines.join("\n") + "\n"));
    }

    /// Draws lines with an empty one above and below.
    pub fn figure(&mut self, lines: &[String]) {
        self.write(&format!("\n{}\n\n", lines.join("\n")));
    }

    /// Whether to give `reminder` now. Each can be taken only twice in a run.
    pub fn take_reminder(&mut self, reminder: Reminder) -> bool {
        let times = self.reminded.entry(reminder).or_default();
        *times += 1;
        *times <= TIMES_TO_REMIND
    }

    /// `lines`, or none if a person has just heard them. A script always gets them.
    pub fn unless_just_read_out(&mut self, lines: Vec<String>) -> Vec<String> {
        if self.is_on_screen() && lines == self.last_read_out {
            return Vec::new();
        }
        self.last_read_out.clone_from(&lines);
        lines
    }

    /// On a terminal, grows a line of dots as `done` counts from 1 to `all`. A screen reader gets
    /// only the word.
    pub fn think(&mut self, done: usize, all: usize) {
        if !self.is_on_screen() {
            return;
        }
        let length = if self.look().is_plain() { 1 } else { 24 };
        let dots_after = |done| done * length / all;
        let start = if done == 1 { "Thinking" } else { "" };
        let dots = ".".repeat(dots_after(done) - dots_after(done - 1));
        let end = if done == all { "\n" } else { "" };
        // The dots must show at once, so the page that is held back is set aside for them.
        let page = mem::take(&mut self.page);
        self.write(&format!("{start}{dots}{end}"));
        self.flush();
        self.page = page;
    }

    /// Shows the line of dots for `work` that `is_slow`, and cannot say how far it has come.
    pub fn while_thinking<T>(&mut self, is_slow: bool, work: impl FnOnce() -> T) -> T {
        if !is_slow {
            return work();
        }
        self.think(1, 2);
        let result = work();
        self.think(2, 2);
        result
    }

    /// The next line of input, trimmed and printable. The end of the input is [`Stop::Quit`].
    pub fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        self.warned.clear();
        self.print_page();
        self.write(prompt);
        // A script may have sent many answers at once; only a wait needs the prompt to be out.
        if !self.input.buffer().contains(&b'\n') {
            self.flush();
        }
        self.check()?;

        let line = self.read_line();
        let typed = line.as_deref().unwrap_or_default();
        // Cursor keys arrive as escape sequences.
        let answer = visible(&String::from_utf8_lossy(typed));
        if self.terminal.echo {
            self.write(&excerpt(&answer));
        }
        if self.terminal.echo || !typed.ends_with(b"\n") {
            self.write("\n");
        }
        line.map(|_| answer)
    }

    /// Each warning goes to standard error, after all that was said before it. One cause can spoil
    /// several files, so between two questions no warning is repeated.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = impl Display>) {
        for warning in warnings {
            let one_line = format!("warning: {warning}").replace('\n', " ");
            let text = for_stderr(&self.limit_alphabet(&one_line));
            let is_new = self.warned.insert(one_line);
            if is_new {
                self.flush();
                let _ = self.warnings.write_all(text.as_bytes());
            }
        }
    }

    pub fn flush(&mut self) {
        self.print_page();
        if self.failure.is_none() {
            self.failure = self.output.flush().err();
        }
    }

    /// Returns the failure to write, if there has been one.
    pub fn check(&mut self) -> Result<(), Stop> {
        match self.failure.take() {
            Some(error) => Err(Stop::CannotWrite(error)),
            None => Ok(()),
        }
    }

    /// Prints what was held back, fitted to all but the last row, which the prompt needs.
    fn print_page(&mut self) {
        let rows = self.look().window.map_or(usize::MAX, |window| window.rows);
        let text = self.page.take(rows.saturating_sub(1));
        self.write(&text);
    }

    fn read_line(&mut self) -> Result<Vec<u8>, Stop> {
        let mut line = Vec::new();
        let limit = (LONGEST_LINE + "\r\n".len()) as u64;
        let read = self.input.by_ref().take(limit).read_until(b'\n', &mut line);
        read.map_err(Stop::CannotRead)?;

        let content = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"));
        if content.unwrap_or(&line).len() > LONGEST_LINE {
            Err(Stop::LongLine)
        } else if line.is_empty() || line.trim_ascii() == CTRL_D {
            Err(Stop::Quit)
        } else {
            Ok(line)
        }
    }

    fn write(&mut self, text: &str) {
        if self.is_crowded() {
            self.page.hold(text);
        } else if self.failure.is_none() {
            let text = self.limit_alphabet(text);
            self.failure = self.output.write_all(text.as_bytes()).err();
        }
    }

    /// Plain output is ASCII, even where it repeats a person's own text.
    fn limit_alphabet(&self, text: &str) -> String {
        let plain = self.terminal.drawing == Drawing::Plain;
        let is_beyond = |c: char| plain && !c.is_ascii() && !NO_BREAK.contains(c);
        text.replace(is_beyond, "?")
    }
}

/// An indented line stays indented. A pipe has no window, so scripts get whole lines.
fn wrap(line: &str, window: Option<Size>) -> String {
    let indent = &line[..line.len() - line.trim_start().len()];
    let options = Options::new(window.map_or(usize::MAX, |window| window.columns))
        .subsequent_indent(indent)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(line, options).replace(NO_BREAK, " ")
}

/// Prints what ends a run before it has begun, such as the help.
pub fn announce(text: &str) -> Result<(), Stop> {
    write!(io::stdout(), "{text}").map_err(Stop::CannotWrite)
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn complain(message: &str) {
    let _ = io::stderr().write_all(for_stderr(message).as_bytes());
}

fn for_stderr(message: &str) -> String {
    let line = |line: &str| {
        let parts: Vec<_> = line.split(NO_BREAK).map(printable).collect();
        let short = shorten(&parts.join(NO_BREAK), 500);
        wrap(&short, window(&Term::stderr())) + "\n"
    };
    message.lines().map(line).collect()
}
