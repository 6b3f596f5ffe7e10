//! A retry: a copy of a game, taken back to one move so that the player can try another.

use crate::coach::Named;
use crate::game::Game;
use crate::rules::Move;

pub struct Retry {
    pub game: Game,
    /// Where the player was taken back to.
    start: Game,
    /// The moves that the real game's review names, and that no retry has gone back to, in the
    /// order of play.
    untried: Vec<Named>,
    offer: Option<Offer>,
    /// How many moves the game had when the screen last spoke of where to go back to.
    moves_spoken_of: usize,
}

/// A move that the screen has told the player to try again.
#[derive(Clone)]
pub struct Offer {
    /// The game that the `number` counts in: the real one, or this retry as it then stood.
    pub game: Game,
    pub number: usize,
}

impl Retry {
    pub fn new(start: Game, mut untried: Vec<Named>) -> Self {
        untried.sort_by_key(|named| named.number);
        Self {
            game: start.clone(),
            moves_spoken_of: start.moves().len(),
            start,
            untried,
            offer: None,
        }
    }

    pub fn into_untried(self) -> Vec<Named> {
        self.untried
    }

    /// The moves that were made since the retry began. There are none if the player has undone
    /// moves from before that.
    pub fn moves(&self) -> Vec<Move> {
        let moves = self.game.moves();
        let since = moves.strip_prefix(self.start.moves().as_slice());
        since.unwrap_or_default().to_vec()
    }

    pub fn note_the_offer(&mut self, offer: Option<Offer>) {
        self.offer = offer;
        self.moves_spoken_of = self.game.moves().len();
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// Of the moves that a review of this retry would name, the first mistake that was made since the
    /// screen last spoke.
    pub fn unspoken_mistake(&self, named: &[Named]) -> Option<usize> {
        let is_unspoken = |one: &&Named| one.is_mistake && one.number > self.moves_spoken_of;
        named.iter().find(is_unspoken).map(|mistake| mistake.number)
    }

    /// The move to try after this one.
    pub fn next_untried(&self) -> Option<Named> {
        self.next_of(self.untried.clone())
    }

    /// The move to try if the game was lost already here. A later one is named only as a last resort.
    pub fn earlier_untried(&self) -> Option<Named> {
        let mut earlier = self.untried.clone();
        earlier.retain(|named| !self.is_after_the_start(named));
        self.next_of(earlier).or_else(|| self.next_untried())
    }

    /// Mistakes come first. Of those, it is the next after the start, or else the earliest.
    fn next_of(&self, mut moves: Vec<Named>) -> Option<Named> {
        if moves.iter().any(|named| named.is_mistake) {
            moves.retain(|named| named.is_mistake);
        }
        let next = moves.iter().find(|named| self.is_after_the_start(named));
        next.or(moves.first()).copied()
    }

    fn is_after_the_start(&self, named: &Named) -> bool {
        named.number > self.start.moves().len()
    }
}
