//! A console for tests, which stands in for a terminal.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use super::Console;
use super::figure::{Drawing, Size};

type Window = fn() -> Option<Size>;

/// The usual window, and the smallest that is promised to work.
pub const WINDOWS: [Window; 2] = [
    || {
        Some(Size {
            columns: 80,
            rows: 24,
        })
    },
    || {
        Some(Size {
            columns: 40,
            rows: 20,
        })
    },
];

#[derive(Clone, Default)]
struct Screen(Rc<RefCell<Vec<u8>>>);

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// All that `work` prints, warnings too, on a new console with no input.
pub fn printed<T>(window: Window, work: impl FnOnce(&mut Console) -> T) -> String {
    let screen = Screen::default();
    let mut console = Console::between(io::empty(), screen.clone());
    console.warnings = Box::new(screen.clone());
    console.terminal.drawing = Drawing::Ascii;
    console.terminal.screen = Some(window);
    work(&mut console);
    console.flush();
    String::from_utf8(screen.0.take()).unwrap()
}
