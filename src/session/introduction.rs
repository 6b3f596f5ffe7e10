//! What is said as a game begins, unless `y` or `new` has only repeated the last one.

use super::Session;
use super::games::Stage;
use super::kind::Kind;
use crate::board::{self, help};
use crate::console::Console;
use crate::game::notation::rules_name;
use crate::game::{Level, Opponent, Record, Rung};
use crate::keys::Key;
use crate::saved::ladder;
use crate::saved::waiting::Waiting;

impl Session {
    pub(super) fn introduce(&mut self, console: &mut Console) {
        match self.games.stage() {
            Stage::Played => self.introduce_a_new_game(console),
            Stage::LookedAt => self.introduce_a_resumed_game(console),
        }
    }

    fn introduce_a_new_game(&mut self, console: &mut Console) {
        self.rules_are_due = true;
        self.say_sides_and_keys(console);
        if self.kind() == Kind::Ladder && self.is_a_ladder_game_open_elsewhere() {
            console.say("This game is new. Your last one is open in another program.");
        }
    }

    fn introduce_a_resumed_game(&mut self, console: &mut Console) {
        self.rules_are_due = false;
        let moves = self.game().moves().len();
        console.say(&format!("Resumed after move {moves}."));
        match self.games.keeper.others().len() {
            0 => {}
            1 => console.say("1 more game is waiting. Type resume to go to it."),
            more => console.say(&format!(
                "{more} more games are waiting. Type resume for the next."
            )),
        }
        self.say_sides_and_keys(console);
        board::tell_the_last_move(console, self.game());
    }

    fn say_sides_and_keys(&self, console: &mut Console) {
        let way_to_change = match self.kind().level().and_then(Level::next) {
            Some(harder) => format!("level {}", harder.number()),
            None => help::in_brief(&[Key::Menu]),
        };
        let keys = help::in_brief(&[Key::Hint, Key::Undo, Key::Review]);
        let more_keys = help::in_brief(&[Key::Practice, Key::Help, Key::Quit]);
        console.say(&sides(self.games.real()));
        console.say(&format!("1-9 move  {keys}\n{way_to_change}  {more_keys}"));
        if self.is_for_a_rung() && self.games.real().assists == 0 {
            console.say(ladder::HOW_TO_CLIMB);
        }
    }

    fn is_a_ladder_game_open_elsewhere(&self) -> bool {
        let is_on_the_ladder = |open: &Waiting| open.game.record.opponent.is_on_the_ladder();
        let open_games = self.games.keeper.open_elsewhere();
        open_games.iter().any(is_on_the_ladder)
    }
}

/// Who plays whom, under which rules.
pub fn sides(record: &Record) -> String {
    let rules = rules_name(record.game.rules());
    match record.opponent {
        Opponent::Computer(level) => {
            let (number, levels) = (level.number(), Level::ALL.len());
            format!("Level {number} of {levels}, {rules} rules. You are X.")
        }
        Opponent::Ladder(rung) => {
            let (number, top) = (rung.number(), Rung::TOP.number());
            format!("Rung {number} of {top}, {rules} rules. You are X.")
        }
        Opponent::Human => format!("Two players, {rules} rules."),
    }
}
