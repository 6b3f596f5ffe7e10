//! Lines in and lines out, the same for a keyboard and a pipe.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use dialoguer::console::Term;

use super::look::Look;
use super::stop::{Stop, complain};
use super::wrap::wrap_for;
use crate::files::table::Warnings;
use crate::text::{excerpt, printable};

/// No terminal delivers a longer line, and endless input must not fill the memory.
const LONGEST_LINE: usize = 4096;

pub struct Console {
    input: BufReader<Box<dyn Read>>,
    output: Box<dyn Write>,
    pub look: Look,
}

impl Console {
    pub fn new(input: impl Read + 'static, output: impl Write + 'static, look: Look) -> Self {
        Self {
            input: BufReader::new(Box::new(input)),
            output: Box::new(BufWriter::new(output)),
            look,
        }
    }

    pub fn standard(look: Look) -> Self {
        Self::new(io::stdin().lock(), io::stdout().lock(), look)
    }

    /// Prints one line of words, wrapped if the window is too narrow for it.
    pub fn say(&mut self, text: &str) -> Result<(), Stop> {
        self.write(&(wrap_for(&Term::stdout(), text) + "\n"))
    }

    /// Prints lines just as they are.
    pub fn draw(&mut self, lines: &[String]) -> Result<(), Stop> {
        lines
            .iter()
            .try_for_each(|line| self.write(&format!("{line}\n")))
    }

    /// Draws lines with an empty one above and below.
    pub fn figure(&mut self, lines: &[String]) -> Result<(), Stop> {
        self.write(&format!("\n{}\n\n", lines.join("\n")))
    }

    /// The next line of input, trimmed and printable. The end of the input is [`Stop::Quit`].
    pub fn ask(&mut self, prompt: &str) -> Result<String, Stop> {
        self.write(prompt)?;
        // A script may have sent many answers at once; only a wait needs the prompt to be out.
        if !self.input.buffer().contains(&b'\n') {
            self.flush()?;
        }

        let line = self.read_line();
        let typed = line.as_deref().unwrap_or_default();
        let answer = printable(&String::from_utf8_lossy(typed)).trim().to_owned();
        if self.look.echo {
            self.write(&excerpt(&answer))?;
        }
        if self.look.echo || !typed.ends_with(b"\n") {
            self.write("\n")?;
        }
        line.map(|_| answer)
    }

    /// Goes to standard error, after all that was said before it.
    pub fn warn(&mut self, text: &str) -> Result<(), Stop> {
        self.flush()?;
        complain(
            &self
                .look
                .limit_alphabet(&format!("warning: {}", printable(text))),
        );
        Ok(())
    }

    pub fn warn_all(&mut self, warnings: &Warnings) -> Result<(), Stop> {
        warnings.first.iter().try_for_each(|text| self.warn(text))?;
        match warnings.more {
            0 => Ok(()),
            1 => self.warn("1 more row was left out."),
            more => self.warn(&format!("{more} more rows were left out.")),
        }
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        self.output
            .flush()
            .map_err(|error| Stop::cannot_write(&error))
    }

    fn read_line(&mut self) -> Result<Vec<u8>, Stop> {
        let mut line = Vec::new();
        let mut input = self
            .input
            .by_ref()
            .take((LONGEST_LINE + "\r\n".len()) as u64);
        input
            .read_until(b'\n', &mut line)
            .map_err(|error| Stop::Failure(format!("cannot read the input: {error}")))?;

        let content = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"));
        if content.unwrap_or(&line).len() > LONGEST_LINE {
            Err(Stop::Failure(format!(
                "a line of input is over {LONGEST_LINE} bytes long. Give one answer on each line."
            )))
        } else if line.is_empty() {
            Err(Stop::Quit)
        } else {
            Ok(line)
        }
    }

    fn write(&mut self, text: &str) -> Result<(), Stop> {
        let text = self.look.limit_alphabet(text);
        let written = self.output.write_all(text.as_bytes());
        written.map_err(|error| Stop::cannot_write(&error))
    }
}
