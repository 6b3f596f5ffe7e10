//! To whom an explanation speaks, and whether they can see its pictures.

use crate::console::phrases::all_of;
use crate::rules::{Cells, Mark};

#[derive(Clone, Copy)]
pub struct Voice {
    /// The side that is called "you". A review has none.
    pub you: Option<Mark>,
    pub has_pictures: bool,
}

impl Voice {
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

    /// A review looks back, and all else looks ahead.
    pub fn can(self) -> &'static str {
        if self.you.is_some() { "can" } else { "could" }
    }

    /// Stands before moves that were never played.
    pub fn it_could_go(self) -> &'static str {
        match self.you {
            Some(_) => "It could go like this:",
            None => "It could have gone like this:",
        }
    }

    /// Points at threats: by their sign in the strip, or else by their cells.
    pub fn pointing_at(self, threats: Cells) -> String {
        if self.has_pictures {
            "(!)".to_owned()
        } else {
            format!("at {}", all_of(threats))
        }
    }
}
