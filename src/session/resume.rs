//! The key `resume`: back from a retry, or else on to a game that waits.

use super::Session;
use super::keeper::Leaving;
use crate::backgrounds::scene::Scenery;
use crate::console::Console;
use crate::saved::waiting;

impl Session {
    pub(super) fn resume(&mut self, console: &mut Console) {
        if self.games.can_resume() {
            self.games.end_retry();
            self.board_is_due = true;
            console.say("Back to your own game.");
            return;
        }
        let games = waiting::unfinished_or_warn(console, &self.setup.folder);
        let Some(claimed) = waiting::claim_first(console, self.games.keeper.in_turn(games)) else {
            let open = waiting::being_played(&self.setup.folder);
            console.say(if self.games.keeper.in_turn(open).is_empty() {
                "No other game is waiting."
            } else {
                "Your other game is open in another program. Quit it there first."
            });
            return;
        };
        let record = &claimed.game.record;
        if (record.opponent, record.game.rules()) != (self.opponent(), self.game().rules()) {
            self.tally.reset_score(console);
        }
        // Each game comes back with its own picture.
        self.setup.settings.background = None;
        self.setup.scenery = Scenery::default();
        let next = self.setup.kept_game(console, claimed);
        self.change_game(console, Leaving::Resume, next);
    }

    /// Reminds the player of their own game, once a retry is over.
    pub(super) fn offer_to_resume(&self, console: &mut Console) {
        if self.games.can_resume() {
            console.say("Your own game is unfinished. Type resume to go back to it.");
        }
    }

    pub(super) fn mention_a_waiting_game(&self, console: &mut Console) {
        let others = self.games.keeper.others(&self.setup.folder);
        if others.iter().any(|waiting| !waiting.game.is_reopened) {
            console.say("A game is waiting. Type resume to go to it.");
        }
    }
}
