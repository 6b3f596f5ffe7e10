//! Runs the program in a real pseudo-terminal, and keeps the screen that a player would see.

use std::io::Write;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::home::{Home, PATIENCE, PROGRAM};
use crate::running::relay;

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    received: Vec<u8>,
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols: columns,
        ..PtySize::default()
    }
}

impl Pty {
    /// `words` are as for [`Home::command`].
    pub fn start(home: &Home, words: &str, (columns, rows): (u16, u16)) -> Self {
        let model = home.command(words);
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(model.get_args());
        command.env_clear();
        for (name, value) in model.get_envs() {
            command.env(name, value.unwrap());
        }

        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let output = relay(pair.master.try_clone_reader().unwrap());
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
            received: Vec::new(),
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The screen, with its wrapped lines joined again.
    pub fn words(&self) -> String {
        let screen = self.screen().contents();
        screen.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Every byte that the terminal has been sent.
    pub fn received(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    pub fn resize(&self, (columns, rows): (u16, u16)) {
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Waits until the program reads single keys. Before that, the terminal would act on Ctrl-C.
    pub fn await_key_reading(&self) {
        let start = Instant::now();
        while self.reads_lines() {
            assert!(start.elapsed() < PATIENCE);
            thread::yield_now();
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Sends `keys`, then waits for new output that holds `reply`.
    #[track_caller]
    pub fn exchange(&mut self, keys: &str, reply: &str) {
        let start = self.received.len();
        self.send(keys);
        while !String::from_utf8_lossy(&self.received[start..]).contains(reply) {
            assert!(self.receive(), "no {reply:?} in:\n{}", self.received());
        }
    }

    /// Types a line, then waits for the next prompt.
    pub fn answer(&mut self, line: &str) {
        self.exchange(&format!("{line}\n"), "\n");
        while !self.received.ends_with(b"): ") && !self.received.ends_with(b"(y/n) ") {
            assert!(self.receive(), "no prompt in:\n{}", self.received());
        }
    }

    /// Sends `keys`, then waits for the program to end.
    pub fn end(&mut self, keys: &str) -> ExitStatus {
        self.send(keys);
        while self.receive() {}
        self.child.wait().unwrap()
    }

    /// Whether the terminal is in its usual mode, in which it reads and shows whole lines.
    pub fn reads_lines(&self) -> bool {
        let flags = self.master.get_termios().unwrap().local_flags;
        let names: Vec<_> = flags.iter_names().map(|(name, _)| name).collect();
        names.contains(&"ICANON") && names.contains(&"ECHO")
    }

    /// False once the program has ended.
    fn receive(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(chunk) => {
                self.parser.process(&chunk);
                self.received.extend(chunk);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("stuck at:\n{}", self.received()),
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
