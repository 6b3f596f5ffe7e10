//! How an explanation names the two sides and the cells.

use super::list;
use crate::coach::explain::Explanation;
use crate::rules::{Cell, Cells, Mark, SmallRules};

#[derive(Clone, Copy)]
pub struct Voice {
    pub rules: SmallRules,
    you: Option<Mark>,
    /// The cells that the reader sees free.
    free: Cells,
}

impl Voice {
    pub fn new(explanation: &Explanation, you: Option<Mark>) -> Self {
        Self {
            rules: explanation.position.rules(),
            you,
            free: explanation.position.free(),
        }
    }

    pub fn is_you(self, mark: Mark) -> bool {
        self.you == Some(mark)
    }

    pub fn who(self, mark: Mark) -> String {
        if self.is_you(mark) {
            "you".to_owned()
        } else {
            mark.to_string()
        }
    }

    pub fn whose(self, mark: Mark) -> String {
        if self.is_you(mark) {
            "your".to_owned()
        } else {
            format!("{mark}'s")
        }
    }

    /// As in `you play` and `O plays`.
    pub fn does(self, mark: Mark, verb: &str) -> String {
        format!("{} {}", self.who(mark), self.verb(mark, verb))
    }

    pub fn verb(self, mark: Mark, verb: &str) -> String {
        match verb {
            _ if self.is_you(mark) => verb.to_owned(),
            "have" => "has".to_owned(),
            "finish" => "finishes".to_owned(),
            _ => format!("{verb}s"),
        }
    }

    /// A cell that is to be played, although it may hold a mark that has yet to vanish.
    pub fn cell(self, cell: Cell) -> String {
        if self.free.contains(cell) {
            cell.to_string()
        } else {
            format!("{cell} (free by then)")
        }
    }

    /// As in `both 4 and 8`.
    pub fn both(self, cells: Cells) -> String {
        let names = list(
            &cells.iter().map(|cell| self.cell(cell)).collect::<Vec<_>>(),
            "and",
        );
        if cells.len() == 2 {
            format!("both {names}")
        } else {
            names
        }
    }
}
