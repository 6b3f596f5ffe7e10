//! What the flags ask of a whole run. No key, menu or game changes it.

use crate::console::ColourChoice;
use crate::practice::Request;
use crate::practice::place::Place;
use crate::practice::step::Step;
use crate::practice::subject::Subject;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub keep_history: bool,
    pub seed: Option<u64>,
    pub colour: ColourChoice,
}

impl Settings {
    pub fn practice(self, subject: Subject, start: Option<Step>, place: Place) -> Request {
        Request {
            subject,
            start,
            seed: self.seed,
            keep_history: self.keep_history,
            place,
        }
    }
}
