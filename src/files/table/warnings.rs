//! Gathers the warnings about one table: a few in full, and a count of the rest.

use std::path::Path;

use crate::error::{RowError, Warning};

/// So many rows that are left out get a warning each, and so many slips.
const IN_FULL: usize = 5;

pub struct Warnings<'a> {
    path: &'a Path,
    in_full: Vec<Warning>,
    left_out: usize,
    slips: usize,
}

impl<'a> Warnings<'a> {
    pub fn about(path: &'a Path) -> Self {
        Self {
            path,
            in_full: Vec::new(),
            left_out: 0,
            slips: 0,
        }
    }

    /// For a row that cannot be used.
    pub fn left_out(&mut self, line: usize, cause: RowError) {
        self.left_out += 1;
        if self.left_out <= IN_FULL {
            self.add(line, cause);
        }
    }

    /// For a fault that costs no row.
    pub fn slip(&mut self, line: usize, cause: RowError) {
        self.slips += 1;
        if self.slips <= IN_FULL {
            self.add(line, cause);
        }
    }

    pub fn finish(mut self) -> Vec<Warning> {
        if self.left_out > IN_FULL {
            self.in_full
                .push(Warning::MoreRows(self.left_out - IN_FULL));
        }
        if self.slips > IN_FULL {
            self.in_full.push(Warning::MoreSlips(self.slips - IN_FULL));
        }
        self.in_full
    }

    fn add(&mut self, line: usize, cause: RowError) {
        let path = self.path.to_owned();
        self.in_full.push(Warning::Row { path, line, cause });
    }
}
