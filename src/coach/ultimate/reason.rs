//! Why one move is worse than another: a proof, or two moves that can be seen, or no reason.

use super::exchange::{self, Exchange, Gain};
use super::judge::{Judgement, MISTAKE, RatedMove, Standing};
use super::variation::Variation;
use crate::coach::passage::Voice;
use crate::console::phrases::{all_of, square_name};
use crate::engine::Outcome;
use crate::rules::{Square, UltimatePosition};
use crate::valida_ganador::valida_ganador;

/// The count explains a mistake only if it favours the better move by this much.
const CLEAR_DIFFERENCE: i32 = 2;

/// A move that the judge calls a mistake, and a right move to compare it with.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub played: RatedMove,
    pub better: RatedMove,
    /// Where the best move would have left the player.
    pub best: Standing,
}

#[derive(Clone, Debug)]
pub enum Reason {
    /// Proved: the move loses.
    Loses,
    /// Proved: the better move wins.
    MissesAWin,
    /// Proved: the other side can now hold a draw.
    AllowsADraw,
    /// Seen: its best answer does harm, which that of the better move does not.
    Allows(Exchange),
    /// Seen: the better move gets this, and the mistake less.
    Misses(Gain),
    /// Seen: the best answer to the better move gives the player a free choice.
    MissesAFreeChoice,
}

impl Reason {
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Loses | Self::MissesAWin | Self::AllowsADraw)
    }
}

impl Mistake {
    /// Compares `square` with the best move.
    pub fn of(judgement: &Judgement, square: Square) -> Option<Self> {
        judgement.is_mistake(square).then(|| Self {
            played: judgement.rated(square),
            better: judgement.best(),
            best: judgement.best().standing,
        })
    }

    /// The same, but where the best move gives no reason, another right move may. That one, too,
    /// must be so much better that `square` would be a mistake beside it.
    pub fn clearest(judgement: &Judgement, square: Square) -> Option<Self> {
        let mistake = Self::of(judgement, square)?;
        let (right, _) = judgement.right_and_wrong();
        let with_a_reason = right
            .iter()
            .filter(|rated| rated.standing.chance() >= mistake.played.standing.chance() + MISTAKE)
            .map(|&better| Self { better, ..mistake })
            .find(|compared| compared.reason().is_some());
        Some(with_a_reason.unwrap_or(mistake))
    }

    pub fn cost(&self) -> u8 {
        self.best.chance() - self.played.standing.chance()
    }

    /// `None` where nothing is proved, and the count does not agree with the judge.
    pub fn reason(&self) -> Option<Reason> {
        match (self.played.standing.proved(), self.better.standing.proved()) {
            (Some(Outcome::Loss), _) => Some(Reason::Loses),
            (_, Some(Outcome::Win)) => Some(Reason::MissesAWin),
            (Some(_), _) => Some(Reason::AllowsADraw),
            (None, _) => seen(exchange(self.played)?, exchange(self.better)?),
        }
    }
}

/// A move and its best answer, if it has one.
pub fn exchange(rated: RatedMove) -> Option<Exchange> {
    Some(Exchange::of(rated.start, rated.square, rated.answer?))
}

fn seen(played: Exchange, better: Exchange) -> Option<Reason> {
    let is_the_same_answer =
        played.answer.looks_like(&better.answer) && played.tempo == better.tempo;
    let extra_harm = played.harm() - better.harm();
    let missed = better.own.points - played.own.points;
    let allows = played.harm() > 0 && extra_harm > 0 && !is_the_same_answer;
    let misses = missed > 0 && better.own.points > 0 && !better.own.looks_like(&played.own);

    if better.balance() - played.balance() < CLEAR_DIFFERENCE {
        None
    } else if allows && (extra_harm >= missed || !misses) {
        Some(Reason::Allows(played))
    } else if misses {
        Some(Reason::Misses(better.own))
    } else {
        (better.tempo > 0 && played.tempo <= 0).then_some(Reason::MissesAFreeChoice)
    }
}

/// As in `47%` and `a win`.
pub fn standing(standing: Standing) -> String {
    match standing {
        Standing::Proved(Outcome::Win) => "a win".to_owned(),
        Standing::Proved(Outcome::Draw) => "a draw".to_owned(),
        Standing::Proved(Outcome::Loss) => "a loss".to_owned(),
        Standing::Estimated(chance) => format!("{chance}%"),
    }
}

/// As in `from 47% to 23%`.
pub fn fall(mistake: &Mistake) -> String {
    format!(
        "from {} to {}",
        standing(mistake.best),
        standing(mistake.played.standing)
    )
}

/// What is wrong with a mistake, if there is a reason to give. It never names the better move.
pub fn why(mistake: &Mistake, voice: Voice) -> Option<String> {
    let played = mistake.played;
    let other = played.start.turn().other();
    Some(match mistake.reason()? {
        Reason::Loses => loses(played, voice),
        Reason::MissesAWin => "It misses a forced win.".to_owned(),
        Reason::AllowsADraw => match played.answer {
            Some(answer) => format!("{other}'s {} then holds the draw.", square_name(answer)),
            None => "After it, neither side can make a line of boards.".to_owned(),
        },
        Reason::Allows(exchange) => exchange::told(&exchange, voice),
        Reason::Misses(gain) => format!("It misses a chance to {}.", exchange::to_do(&gain)),
        Reason::MissesAFreeChoice => "It misses a chance to get a free choice.".to_owned(),
    })
}

/// What a move that is no mistake comes to.
pub fn comes_to(rated: RatedMove, voice: Voice) -> Option<String> {
    match rated.standing {
        Standing::Proved(Outcome::Win) => Some(wins(rated, voice)),
        Standing::Proved(Outcome::Draw) => Some("It holds the draw.".to_owned()),
        Standing::Proved(Outcome::Loss) => {
            Some("But by then no move could save the game.".to_owned())
        }
        Standing::Estimated(_) => Some(exchange::told(&exchange(rated)?, voice)),
    }
}

/// For a proved win.
pub fn wins(rated: RatedMove, voice: Voice) -> String {
    let variation = Variation::of(rated);
    match (
        variation.moves_to_win(),
        valida_ganador(variation.0.position()),
    ) {
        (Some(1), Some(ending)) => {
            format!("It wins the game, with boards {}.", all_of(ending.line()))
        }
        (Some(moves), _) => format!(
            "It wins in {moves} moves: it {}.",
            traps(rated.start, rated.square, Some(moves), voice)
        ),
        (None, _) => format!(
            "It wins: it {}.",
            traps(rated.start, rated.square, None, voice)
        ),
    }
}

/// For a proved loss.
fn loses(rated: RatedMove, voice: Voice) -> String {
    let variation = Variation::of(rated);
    let next = rated.after();
    let other = next.turn();
    let answer = variation.0.moves()[1];
    match (variation.moves_to_win(), next.has_a_free_choice()) {
        (Some(1), false) => format!(
            "It sends {other} to board {}, where {} wins the game.",
            answer.board, answer.cell
        ),
        (Some(1), true) => format!(
            "It lets {other} pick any board, and {} wins the game.",
            square_name(answer)
        ),
        (moves, _) => format!(
            "{other}'s {} {}.",
            square_name(answer),
            traps(next, answer, moves, voice)
        ),
    }
}

/// What a move does that wins in this many `moves`, or in more than can be shown.
fn traps(position: UltimatePosition, square: Square, moves: Option<usize>, voice: Voice) -> String {
    let next = position.after_unchecked(square);
    let loser = voice.who(next.turn());
    let takes = if position.takes_a_board(square) {
        "takes the board, and "
    } else {
        ""
    };
    let when = match moves {
        Some(2) => "",
        Some(_) => " within two moves",
        None => " in the end",
    };
    match next.playable().only() {
        Some(board) => {
            format!("{takes}sends {loser} to board {board}, where every cell loses{when}")
        }
        None => format!("{takes}leaves {loser} only moves that lose{when}"),
    }
}
