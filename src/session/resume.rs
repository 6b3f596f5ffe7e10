//! The key `resume`: back from a retry, or else on to a game that waits.

use super::Session;
use super::keeper::{Kept, Leaving};
use crate::console::Console;
use crate::saved::waiting;

impl Session {
    pub(super) fn resume(&mut self, console: &mut Console) {
        if self.games.is_a_retry() {
            self.games.end_retry();
            console.say("Back to your own game.");
            self.board_is_due = true;
            self.show_board(console);
            return;
        }
        let games = waiting::unfinished_or_warn(console, &self.setup.folder);
        let games = self.games.keeper.in_turn(games);
        if !games.is_empty() && !self.games.try_to_keep(console) {
            console.say(match self.games.keeper.kept {
                Kept::Nothing => "This game cannot be kept. Finish it first, or type new.",
                // To abandon this game would cost the moves that are kept, too.
                _ => "Your last moves cannot be kept. Finish the game, or type q to quit.",
            });
            return;
        }
        let Some(claimed) = waiting::claim_first(console, games) else {
            console.say(if self.games.keeper.open_elsewhere().is_empty() {
                "No other game is waiting."
            } else {
                "Your other game is open in another program. Quit it there first."
            });
            return;
        };
        let next = &claimed.game.record;
        let is_alike = (next.opponent, next.game.rules()) == (self.opponent(), self.game().rules());
        let are_both_rungs = next.opponent.is_on_the_ladder() && self.opponent().is_on_the_ladder();
        if !is_alike && !are_both_rungs {
            self.tally.reset_score(console);
        }
        let next = self.setup.open(console, claimed);
        self.change_game(console, Leaving::Resume, next);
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
