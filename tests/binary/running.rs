//! A program that goes on running behind pipes, so that a test can act between two answers.

use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use crate::home::{Home, PATIENCE, Run, lines};

pub struct Running {
    child: Child,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
}

/// Hands on whatever `source` gives, so that a test can wait for it with a time limit.
pub fn relay(mut source: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(length @ 1..) = source.read(&mut chunk) {
            let _ = sender.send(chunk[..length].to_vec());
        }
    });
    receiver
}

impl Running {
    /// `words` are as for [`Home::command`].
    pub fn start(home: &Home, words: &str) -> Self {
        let mut child = home
            .command(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let output = relay(child.stdout.take().unwrap());
        let mut running = Self {
            child,
            output,
            received: Vec::new(),
        };
        running.await_prompt();
        running
    }

    /// Types each answer, and waits for the prompt after it.
    pub fn answer(&mut self, answers: &str) {
        for answer in answers.split_whitespace() {
            self.send(answer);
            self.await_prompt();
        }
    }

    /// Types one line, which may hold spaces, and returns what follows up to the next prompt.
    pub fn reply_to(&mut self, line: &str) -> String {
        let start = self.received.len();
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.await_prompt();
        String::from_utf8_lossy(&self.received[start..]).into_owned()
    }

    /// Types the last answers, ends the input, and waits for the program to end.
    pub fn end(mut self, answers: &str) -> Run {
        self.send(answers);
        let ended = self.child.wait_with_output().unwrap();
        self.received.extend(self.output.iter().flatten());
        Run {
            status: ended.status.code(),
            out: String::from_utf8(self.received).unwrap(),
            err: String::from_utf8(ended.stderr).unwrap(),
        }
    }

    /// What the program has printed so far.
    pub fn out(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    /// The nine cells of the last puzzle, which must have been read out by `--plain`.
    pub fn puzzle(&self) -> [char; 9] {
        let out = self.out();
        let (_, puzzle) = out.rsplit_once("Puzzle ").unwrap();
        let rows = puzzle
            .lines()
            .filter_map(|line| line.strip_prefix("Row ")?.get(3..));
        let cells: Vec<_> = rows
            .flat_map(str::chars)
            .filter(char::is_ascii_alphanumeric)
            .collect();
        cells.try_into().unwrap()
    }

    pub fn kill(mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    fn send(&mut self, answers: &str) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(lines(answers).as_bytes()).unwrap();
    }

    /// Or for the end of the program.
    fn await_prompt(&mut self) {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(chunk) => self.received.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => panic!("no prompt in:\n{}", self.out()),
            }
            let ends = ["): ", "(y/n) ", "selection: "];
            if ends
                .iter()
                .any(|end| self.received.ends_with(end.as_bytes()))
            {
                return;
            }
        }
    }
}
