//! All that a review knows of each move that a person made.

use super::hindsight::{Bounds, Hindsight, Prospects};
use super::judge::Judge;
use super::judgement::{Judgement, RatedMove};
use super::verdict::Verdict;
use crate::engine::Outcome;
use crate::game::{Opponent, UltimateGame};
use crate::rules::{Mark, UltimatePosition};

#[derive(Clone)]
pub struct Judged {
    pub number: usize,
    /// The verdict comes from the `judgement` alone, so it is the one that a retry would give.
    pub verdict: Verdict,
    pub judgement: Judgement,
    /// The move, with whatever the rest of the game has proved of it.
    pub played: RatedMove,
    pub bounds: Bounds,
    /// The move that a hint would have named.
    pub hinted: RatedMove,
}

impl Judged {
    pub fn mover(&self) -> Mark {
        self.played.start.turn()
    }

    /// Whether the move is proved to lose, though its verdict had only an estimate.
    pub fn is_beaten_in_hindsight(&self) -> bool {
        self.played.is_lost() && !self.judgement.rated(self.played.square).is_proved()
    }

    pub fn is_the_hint(&self) -> bool {
        self.played.square == self.hinted.square
    }
}

/// People's moves, in the order of play. Calls `progress` with how many new moves are judged, and of
/// how many.
pub fn judge_peoples_moves(
    judge: &mut Judge,
    game: &UltimateGame,
    opponent: Opponent,
    progress: impl FnMut(usize, usize),
) -> Vec<Judged> {
    let is_a_persons = |position: UltimatePosition| opponent.is_person(position.turn());
    let of_people = game.turns().filter(|&(position, _)| is_a_persons(position));
    judge.prepare(of_people.collect(), progress);

    // What a position proves bears on the move before it, so the game is gone through from its end.
    let turns: Vec<_> = (1..).zip(game.turns()).collect();
    let mut prospects = prospects_at_the_end(judge, game);
    let mut judged = Vec::new();
    for (number, (position, square)) in turns.into_iter().rev() {
        let hindsight = Hindsight::before(prospects);
        if !is_a_persons(position) {
            prospects = Prospects::by_one_move(square, hindsight);
            continue;
        }
        let judgement = judge.examine(position, square);
        let hindsight = hindsight.or_the_proof_of(judgement.rated(square));
        prospects = Prospects::by_a_judgement(&judgement, Some((square, hindsight)));
        let hinted = judge.hint(position).judgement.best().square;
        judged.push(Judged {
            number,
            verdict: Verdict::on(&judgement, square),
            played: hindsight.applied_to(judgement.rated(square)),
            bounds: hindsight.bounds,
            hinted: judgement.rated(hinted),
            judgement,
        });
    }
    judged.reverse();
    judged
}

/// The review of an unfinished game gives a hint, and knows what that has proved.
fn prospects_at_the_end(judge: &mut Judge, game: &UltimateGame) -> Prospects {
    let position = game.before_the_choice();
    match game.ending() {
        Some(ending) => Prospects::at_the_end(Outcome::of(ending.winner(), position.turn())),
        None => Prospects::by_a_judgement(&judge.hint(position).judgement, None),
    }
}
