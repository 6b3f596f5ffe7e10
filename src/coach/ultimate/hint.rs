//! The best move, what it gets and gives, and a mistake to avoid.

use super::exchange::{self, Gain};
use super::judge::{Judgement, RatedMove, Standing};
use super::reason::{Mistake, Reason, fall, standing, why, wins};
use super::variation::Variation;
use crate::board::help;
use crate::board::small::{beside, grid};
use crate::board::ultimate::{cells, title};
use crate::coach::Judge;
use crate::coach::passage::{Voice, voice};
use crate::console::figure::{self, Look, text};
use crate::console::palette::Ink;
use crate::console::phrases::{NO_BREAK, square_name};
use crate::console::{Console, Priority, Reminder};
use crate::engine::Outcome;
use crate::game::UltimateGame;
use crate::rules::{Cell, Square};
use crate::valida_ganador::valida_ganador;

pub struct Hint {
    pub judgement: Judgement,
    /// What the best move gets at once, unless the mistake of the pitfall gets that too.
    pub gain: Option<Gain>,
    pub gift: Option<Gift>,
    pub pitfall: Option<Pitfall>,
}

/// What a move lets the other side have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    Board(Cell),
    FreeChoice,
}

pub enum Pitfall {
    /// The move that gets most at once, which is this, is a mistake.
    Trap(Mistake, Gain),
    /// The best of the mistakes whose harm can be shown.
    Avoid(Mistake),
}

pub fn hint(judgement: Judgement) -> Hint {
    let best = judgement.best();
    let pitfall = trap(&judgement).or_else(|| harmful_move(&judgement));
    let sets_it_apart = |gain: &Gain| match &pitfall {
        Some(Pitfall::Trap(mistake, _) | Pitfall::Avoid(mistake)) => {
            !gain.looks_like(&gain_of(mistake.played))
        }
        None => true,
    };
    Hint {
        gain: Some(gain_of(best)).filter(|gain| gain.points > 0 && sets_it_apart(gain)),
        gift: gift(best),
        pitfall,
        judgement,
    }
}

fn gift(rated: RatedMove) -> Option<Gift> {
    let next = rated.after();
    if valida_ganador(next).is_some() {
        return None;
    }
    // With a free choice there may be several boards, and the best answer tells which matters.
    let answer = rated.answer.filter(|&answer| next.takes_a_board(answer));
    match answer.or_else(|| next.taking(next.turn()).next()) {
        Some(square) => Some(Gift::Board(square.board)),
        None => next.has_a_free_choice().then_some(Gift::FreeChoice),
    }
}

fn gain_of(rated: RatedMove) -> Gain {
    Gain::of(rated.start, rated.square)
}

fn trap(judgement: &Judgement) -> Option<Pitfall> {
    // Of equals, `max_by_key` gives the last, and from this end that is the best of them.
    let from_the_worst = judgement.moves.iter().rev();
    let tempting = *from_the_worst.max_by_key(|&&rated| gain_of(rated).points)?;
    let mistake = Mistake::of(judgement, tempting.square)?;
    let gain = gain_of(tempting);
    (gain.points > 0).then_some(Pitfall::Trap(mistake, gain))
}

fn harmful_move(judgement: &Judgement) -> Option<Pitfall> {
    let moves = judgement.moves.iter();
    moves
        .filter_map(|rated| Mistake::of(judgement, rated.square))
        .find(|mistake| matches!(mistake.reason(), Some(Reason::Loses | Reason::Allows(_))))
        .map(Pitfall::Avoid)
}

/// It weighs the whole position, even if a board has been picked.
pub fn show(console: &mut Console, judge: &mut Judge, game: &UltimateGame) {
    let position = game.before_the_choice();
    let hint = hint(judge.weigh(position));
    let best = hint.judgement.best();
    let voice = voice(console, Some(position.turn()));
    console.keep_in_sight();
    console.say(&advice(&hint, voice));
    if let Some(picked) = game
        .chosen_board()
        .filter(|&board| board != best.square.board)
    {
        console.say(&format!(
            "You have picked board {picked}. Type u to take that back."
        ));
    }
    let variation = Variation::of(best);
    if best.standing.proved() == Some(Outcome::Win) && variation.0.moves().len() > 1 {
        variation.show(console, voice, Priority::High);
    }
    console.say_all(hint.pitfall.as_ref().map(|one| pitfall(one, voice)));
    console.say(&chances(&hint.judgement));
    if console.take_reminder(Reminder::LegendOfAHint) {
        console.say(help::CHANCE);
        console.if_there_is_room(Priority::Low, |console| console.say(&exchange::legend()));
    }
    if voice.has_pictures {
        console.if_there_is_room(Priority::Low, |console| {
            console.say_all(
                position
                    .in_play()
                    .is_none()
                    .then(|| title(best.square.board)),
            );
            console.figure(&board_and_chances(&hint.judgement, console.look()));
        });
    }
}

pub fn advice(hint: &Hint, voice: Voice) -> String {
    let judgement = &hint.judgement;
    let best = judgement.best();
    let other = best.start.turn().other();
    let mut sentences = vec![format!("Hint: play {}.", square_name(best.square))];
    match (best.standing.proved(), &hint.gain) {
        (Some(Outcome::Win), _) => sentences.push(wins(best, voice)),
        _ if judgement.moves.len() == 1 => sentences.push("It is the only move.".to_owned()),
        (Some(Outcome::Loss), _) => sentences.push(format!(
            "Every move can be beaten, but this one makes {other} work hardest."
        )),
        (Some(Outcome::Draw), _) => sentences.push("It holds the draw.".to_owned()),
        (None, Some(gain)) => sentences.push(format!("It {}.", exchange::does(gain))),
        (None, None) => {}
    }
    sentences.extend(hint.gift.map(|gift| price(gift, judgement)));
    let (_, wrong) = judgement.right_and_wrong();
    if sentences.len() == 1 && wrong.is_empty() {
        sentences.push("No move here is a mistake.".to_owned());
    }
    sentences.join(" ")
}

fn price(given: Gift, judgement: &Judgement) -> String {
    let other = judgement.best().start.turn().other();
    let what = match given {
        Gift::Board(board) => format!("{other} can then take board {board}"),
        Gift::FreeChoice => format!("{other} can then pick any board"),
    };
    if judgement.best().standing == Standing::Proved(Outcome::Loss) || judgement.moves.len() == 1 {
        format!("{what}.")
    } else {
        format!("{what}, but it is worth it.")
    }
}

pub fn pitfall(pitfall: &Pitfall, voice: Voice) -> String {
    let (Pitfall::Trap(mistake, _) | Pitfall::Avoid(mistake)) = pitfall;
    let square = square_name(mistake.played.square);
    let why = why(mistake, voice).unwrap_or_default();
    match (pitfall, mistake.reason()) {
        (Pitfall::Avoid(_), _) => format!("Avoid {square}. {why}"),
        (Pitfall::Trap(..), Some(Reason::Allows(_))) => format!("Trap: {square}. {why}"),
        (Pitfall::Trap(_, gain), _) => format!(
            "Trap: {square}. It {}, but you fall {}. {why}",
            exchange::does(gain),
            fall(mistake)
        )
        .trim_end()
        .to_owned(),
    }
}

pub fn chances(judgement: &Judgement) -> String {
    let one = |rated: &RatedMove| {
        let chance = standing(rated.standing).replace("a ", "");
        format!("{} ({chance})", square_name(rated.square)).replace(' ', NO_BREAK)
    };
    let best: Vec<_> = judgement.moves.iter().take(3).map(one).collect();
    format!("Chances: {}", best.join(", "))
}

/// In three columns.
fn in_the_grid(standing: Standing) -> String {
    match standing {
        Standing::Proved(Outcome::Win) => " W ".to_owned(),
        Standing::Proved(Outcome::Draw) => " D ".to_owned(),
        Standing::Proved(Outcome::Loss) => " L ".to_owned(),
        Standing::Estimated(chance) => format!("{chance:>2}%"),
    }
}

/// The board of the best move.
fn board_and_chances(judgement: &Judgement, look: Look) -> Vec<String> {
    let best = judgement.best();
    let board = best.square.board;
    let chances = grid(look, |cell| {
        let mut moves = judgement.moves.iter();
        match moves.find(|rated| rated.square == Square { board, cell }) {
            Some(&RatedMove { standing, .. }) => text(
                &in_the_grid(standing),
                standing.proved().map_or(Ink::Plain, Ink::Outcome),
            ),
            None => text("   ", Ink::Plain),
        }
    });
    let marks = cells(*best.start.board(board), look);
    figure::alone(&beside(marks, 4, chances), look.palette)
}
