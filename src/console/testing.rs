//! A console for tests, which stands in for a terminal of 80 by 24.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use super::Console;
use crate::draw::{Drawing, Size};
use crate::error::Stop;

pub const ROWS: usize = 24;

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

/// All that `work` prints on a new console with no input.
pub fn printed(work: impl FnOnce(&mut Console) -> Result<(), Stop>) -> String {
    let screen = Screen::default();
    let mut console = Console::between(io::empty(), screen.clone());
    console.terminal.drawing = Drawing::Ascii;
    console.terminal.screen = Some(|| {
        Some(Size {
            columns: 80,
            rows: ROWS,
        })
    });
    assert!(matches!(work(&mut console), Ok(()) | Err(Stop::Quit)));
    String::from_utf8(screen.0.take()).unwrap()
}
