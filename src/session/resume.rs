//! The key `resume`: back from a retry, or else on to a game that waits.

use super::Session;
use super::keeper::{Kept, Leaving};
use super::kind::Kind;
use crate::console::Console;
use crate::saved::waiting;

impl Session {
    pub(super) fn resume(&mut self, console: &mut Console) {
        if self.games.is_a_retry() {
            self.leave_the_retry(console);
        } else {
            self.look_at_the_next_game(console);
        }
    }

    fn leave_the_retry(&mut self, console: &mut Console) {
        self.games.end_retry();
        console.say("Back to your own game.");
        self.board_is_due = true;
        self.show_board(console);
    }

    fn look_at_the_next_game(&mut self, console: &mut Console) {
        let games = waiting::unfinished_or_warn(console, &self.setup.folder);
        let games = self.games.keeper.in_turn(games);
        if !games.is_empty() && !self.games.try_to_keep(console) {
            console.say(self.why_it_cannot_be_left());
            return;
        }
        let Some(claimed) = waiting::claim_first(console, games) else {
            console.say(self.why_there_is_no_other());
            return;
        };
        if Kind::of(&claimed.game.record) != self.kind() {
            self.tally.reset_score(console);
        }
        let next = self.setup.look_at(console, claimed);
        self.change_game(console, Leaving::Resume, next);
        self.introduce(console);
    }

    fn why_it_cannot_be_left(&self) -> &'static str {
        if self.games.keeper.kept() == Kept::Nothing {
            "This game cannot be kept. Finish it first, or type new."
        } else {
            // To abandon this game would cost the moves that are kept, too.
            "Your last moves cannot be kept. Finish the game, or type q to quit."
        }
    }

    fn why_there_is_no_other(&self) -> &'static str {
        if self.games.keeper.open_elsewhere().is_empty() {
            "No other game is waiting."
        } else {
            "Your other game is open in another program. Quit it there first."
        }
    }

    /// Reminds the player of their own game, once a retry is over.
    pub(super) fn offer_to_resume(&self, console: &mut Console) {
        if self.games.can_resume() {
            console.say("Your own game is unfinished. Type resume to go back to it.");
        }
    }

    pub(super) fn mention_a_waiting_game(&self, console: &mut Console) {
        let others = self.games.keeper.others();
        if others.iter().any(|waiting| !waiting.game.is_reopened) {
            console.say("A game is waiting. Type resume to go to it.");
        }
    }
}
