//! What flags and menus both choose.

use clap::ValueEnum;

use crate::backgrounds::catalogue::Background;
use crate::console::ColourChoice;
use crate::game::notation::rules_name;
use crate::game::{Game, Level, Opponent, Record, Rung};
use crate::practice::Request;
use crate::practice::place::Place;
use crate::practice::step::Step;
use crate::practice::subject::Subject;
use crate::rules::{Mark, Rules};

/// Who opens each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    X,
    O,
    Alternate,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub opponent: Opponent,
    /// The computer's level is remembered while another opponent is chosen.
    pub level: Level,
    /// `None` unless it was asked for.
    pub first: Option<First>,
    /// Who opened the kept game that was last gone on with, off the ladder. They go on opening.
    pub kept_opener: Mark,
    pub rules: Rules,
    /// The background of new games. `None` unless it was asked for.
    pub background: Option<Background>,
    pub keep_history: bool,
    pub seed: Option<u64>,
    pub colour: ColourChoice,
}

impl Settings {
    pub fn is_on_the_ladder(&self) -> bool {
        self.opponent.is_on_the_ladder()
    }

    pub fn go_to(&mut self, rung: Rung) {
        self.opponent = Opponent::Ladder(rung);
        self.rules = Rules::Ultimate;
    }

    /// These settings, with the rules and the opponent of a game.
    pub fn like(&self, record: &Record) -> Self {
        let mut settings = self.clone();
        settings.rules = record.game.rules();
        settings.opponent = record.opponent;
        if let Opponent::Computer(level) = record.opponent {
            settings.level = level;
        }
        settings
    }

    pub fn background_or_none(&self) -> Background {
        self.background.clone().unwrap_or_else(Background::none)
    }

    pub fn practice(&self, subject: Subject, start: Option<Step>, place: Place) -> Request {
        Request {
            subject,
            start,
            seed: self.seed,
            keep_history: self.keep_history,
            place,
        }
    }

    /// Who plays whom, under which rules.
    pub fn sides(&self) -> String {
        let rules = rules_name(self.rules);
        match self.opponent {
            Opponent::Computer(level) => {
                let number = level.number();
                let levels = Level::ALL.len();
                format!("Level {number} of {levels}, {rules} rules. You are X.")
            }
            Opponent::Ladder(rung) => {
                let top = Rung::TOP.number();
                format!("Rung {} of {top}, {rules} rules. You are X.", rung.number())
            }
            Opponent::Human => format!("Two players, {rules} rules."),
        }
    }

    pub fn who_opens(&self) -> First {
        self.first.unwrap_or(match self.kept_opener {
            _ if self.is_on_the_ladder() => First::Alternate,
            Mark::X => First::X,
            Mark::O => First::O,
        })
    }

    pub fn new_game(&self, last_opener: Option<Mark>) -> Game {
        let opener = match self.who_opens() {
            First::X => Mark::X,
            First::O => Mark::O,
            First::Alternate => last_opener.map_or(Mark::X, Mark::other),
        };
        Game::new(self.rules, opener)
    }
}
