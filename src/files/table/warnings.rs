//! Gathers the warnings about one table: a few in full, and a count of the rest.

use std::path::Path;

use crate::error::{RowError, Warning};

/// How many faults of each kind get a warning of their own.
const IN_FULL: usize = 5;

pub struct Warnings<'a> {
    path: &'a Path,
    in_full: Vec<Warning>,
    left_out: usize,
    minor_faults: usize,
}

impl<'a> Warnings<'a> {
    pub fn about(path: &'a Path) -> Self {
        Self {
            path,
            in_full: Vec::new(),
            left_out: 0,
            minor_faults: 0,
        }
    }

    /// For a row that cannot be used.
    pub fn left_out(&mut self, line: usize, cause: RowError) {
        self.left_out += 1;
        if self.left_out <= IN_FULL {
            self.add(line, cause);
        }
    }

    /// For a fault in a row that is used all the same.
    pub fn minor_fault(&mut self, line: usize, cause: RowError) {
        self.minor_faults += 1;
        if self.minor_faults <= IN_FULL {
            self.add(line, cause);
        }
    }

    pub fn finish(mut self) -> Vec<Warning> {
        if self.left_out > IN_FULL {
            self.in_full
                .push(Warning::MoreRows(self.left_out - IN_FULL));
        }
        if self.minor_faults > IN_FULL {
            self.in_full
                .push(Warning::MoreMinorFaults(self.minor_faults - IN_FULL));
        }
        self.in_full
    }

    fn add(&mut self, line: usize, cause: RowError) {
        let path = self.path.to_owned();
        self.in_full.push(Warning::Row { path, line, cause });
    }
}
