//! What speaks for a move or against it. The hint, the review and a verdict all take their
//! sentences from here.

use super::count::Exchange;
use super::deed::{Deed, Kind, deeds, greatest_deed, worth_telling};
use super::judgement::{Judgement, RatedMove};
use super::standing::Standing;
use super::variation::{illustration, moves_to_win, to_the_end};
use super::verdict::{CLEAR_GAP, Mistake};
use crate::coach::passage::{COULD_GO, Illustration, Passage, Voice};
use crate::console::phrases::{all_of, list, square_name};
use crate::engine::Outcome;
use crate::game::UltimateGame;
use crate::rules::{Square, UltimatePosition};

/// A fact that is true of a mistake, and false of the better move.
enum Reason {
    LosesByForce,
    MissesTheWin,
    /// This answer does more than any answer to the better move could.
    Allows(Square, Deed),
    GivesAFreeChoice,
    Misses(Deed),
}

/// What the count makes of a mistake, and of the better move.
#[derive(Clone, Copy)]
struct Counted {
    played: Exchange,
    better: Exchange,
}

impl Mistake {
    /// As in `from 47% to 23%`. `None` where a quick win was missed, and the move may win too.
    pub fn fall(&self) -> Option<String> {
        let Self { played, better } = self;
        let is_known = played.is_proved() || !better.is_proved();
        if is_known {
            Some(format!("from {} to {}", better.standing, played.standing))
        } else {
            None
        }
    }

    fn reason(&self) -> Option<Reason> {
        let Self { played, better } = *self;
        let quick_win = to_the_end(better);
        let wins_at_once = quick_win
            .as_ref()
            .is_some_and(|line| line.moves().len() == 1);
        if wins_at_once && to_the_end(played).is_none() {
            Some(Reason::MissesTheWin)
        } else if played.is_lost() {
            Some(Reason::LosesByForce)
        } else if quick_win.is_some() {
            // Beside a quick win, nothing smaller is the reason.
            None
        } else {
            self.smaller_reason()
        }
    }

    /// Many facts are true and beside the point, so a deed is told only if the count bears it out.
    fn smaller_reason(&self) -> Option<Reason> {
        let counted = self.counted();
        if let Some(counted) = counted
            && let Some(deed) = self.deed_allowed(counted)
        {
            return Some(Reason::Allows(counted.played.answer, deed));
        }
        if self.gives_a_free_choice() {
            return Some(Reason::GivesAFreeChoice);
        }
        self.deed_missed(counted?).map(Reason::Misses)
    }

    /// `None` unless the count agrees that the played move is the worse one.
    fn counted(&self) -> Option<Counted> {
        let played = Exchange::of(self.played.start, self.played.square)?;
        let better = Exchange::of(self.better.start, self.better.square)?;
        (played.balance() < better.balance()).then_some(Counted { played, better })
    }

    fn gives_a_free_choice(&self) -> bool {
        self.played.after().has_a_free_choice() && !self.better.after().has_a_free_choice()
    }

    /// What the answer to the played move does, if no answer to the better move does as much.
    fn deed_allowed(&self, counted: Counted) -> Option<Deed> {
        let mut allowed = deeds(self.played.after(), counted.played.answer);
        allowed.retain(|deed| deed.kind != Kind::Block);
        let greatest = allowed.pop()?;

        let after_the_better = self.better.after();
        let is_allowed_anyway = after_the_better
            .squares()
            .any(|answer| does_as_much_as(after_the_better, answer, greatest));
        let harms_more = counted.played.harm > counted.better.harm;
        (harms_more && !is_allowed_anyway).then_some(greatest)
    }

    /// What the better move does, if the played move does less.
    fn deed_missed(&self, counted: Counted) -> Option<Deed> {
        let missed = greatest_deed(self.better.start, self.better.square)?;
        let is_made_up_for = does_as_much_as(self.played.start, self.played.square, missed);
        let gains_less = counted.played.gain < counted.better.gain;
        (gains_less && !is_made_up_for).then_some(missed)
    }

    /// What is wrong with the played move, without naming the better one. The lead is empty if no
    /// fact tells the two apart, or if the fact is in the intro of the strip.
    pub fn why(&self, voice: Voice) -> Passage {
        let other = self.played.start.turn().other();
        let Some(reason) = self.reason() else {
            return Passage::words(String::new());
        };
        match reason {
            Reason::LosesByForce => what_it_does(self.played, voice),
            Reason::MissesTheWin => {
                let missed = "It misses a move that wins the game.";
                if self.played.is_lost() {
                    what_it_does(self.played, voice).headed(missed)
                } else {
                    Passage::words(missed.to_owned())
                }
            }
            Reason::GivesAFreeChoice => Passage::words(format!("It gives {other} a free choice.")),
            Reason::Allows(answer, deed) => self.what_it_allows(answer, deed, voice),
            Reason::Misses(deed) if deed.kind == Kind::Block => {
                let board = deed.board;
                Passage::words(format!(
                    "It leaves {other}'s two in a line on board {board} unblocked."
                ))
            }
            Reason::Misses(deed) => {
                Passage::words(format!("It misses a chance to {}.", deed.to_do()))
            }
        }
    }

    fn what_it_allows(&self, answer: Square, deed: Deed, voice: Voice) -> Passage {
        let RatedMove { start, square, .. } = self.played;
        let other = start.turn().other();
        let to_do = deed.to_do();
        let mut lead = if deed.kind == Kind::ThreatenTheGame {
            // The answer may be on another board than the threat, so it is named too.
            format!("{other} can then {to_do}, with {}.", square_name(answer))
        } else {
            format!("{other} can then {to_do}.")
        };
        if self.gives_a_free_choice() {
            lead = format!("It gives {other} a free choice. {lead}");
        }
        let moves = UltimateGame::replayed(start, &[square, answer]);
        let shown = illustration(COULD_GO.to_owned(), &moves, voice);
        Passage::picture(shown).headed(&lead)
    }

    /// The answer that [`Self::why`] shows, unless `reply` does as much.
    pub fn answer_passed_up(&self, reply: Square) -> Option<Square> {
        let next = self.played.after();
        let answer = match self.reason()? {
            Reason::LosesByForce | Reason::MissesTheWin => match to_the_end(self.played) {
                Some(line) => {
                    let answer = line.moves()[1];
                    if moves_to_win(next, reply) == moves_to_win(next, answer) {
                        return None;
                    }
                    answer
                }
                None => self.played.refutation?,
            },
            Reason::Allows(answer, deed) => {
                if deeds(next, reply).contains(&deed) {
                    return None;
                }
                answer
            }
            Reason::GivesAFreeChoice | Reason::Misses(_) => return None,
        };
        (reply != answer).then_some(answer)
    }

    /// What the better move does, as a hint would say it. What [`Self::why`] says is left out, and
    /// so is what the played move does too.
    pub fn merit(&self, voice: Voice) -> Passage {
        let mut known = deeds(self.played.start, self.played.square);
        match self.reason() {
            Some(Reason::MissesTheWin) => return Passage::words(String::new()),
            Some(Reason::Misses(deed)) => known.push(deed),
            Some(Reason::LosesByForce | Reason::Allows(..) | Reason::GivesAFreeChoice) | None => {}
        }
        what_else_it_does(self.better, &known, voice)
    }
}

/// Whether playing `square` does a deed of as great a kind as `deed`, on any board.
fn does_as_much_as(position: UltimatePosition, square: Square, deed: Deed) -> bool {
    greatest_deed(position, square).is_some_and(|done| done.kind >= deed.kind)
}

/// What a move does, with no word of its price. Its lead is as in [`Mistake::why`].
pub fn what_it_does(rated: RatedMove, voice: Voice) -> Passage {
    what_else_it_does(rated, &[], voice)
}

/// Leaves out the deeds that the `known` ones cover.
fn what_else_it_does(rated: RatedMove, known: &[Deed], voice: Voice) -> Passage {
    if let Some(line) = to_the_end(rated) {
        return ending(&line, voice);
    }
    if let Some(answer) = rated.refutation {
        let (other, answer) = (rated.start.turn().other(), square_name(answer));
        return Passage::words(format!(
            "{other} can then force a win, starting with {answer}."
        ));
    }
    let mut deeds = worth_telling(rated.start, rated.square);
    deeds.retain(|&deed| !known.iter().any(|known| known.covers(deed)));
    let mut told: Vec<_> = deeds.iter().map(|deed| deed.does()).collect();
    if rated.standing == Standing::Proved(Outcome::Win) {
        told.push("forces a win".to_owned());
    }
    if told.is_empty() {
        return Passage::words(String::new());
    }
    Passage::words(format!("It {}.", list(&told, "and")))
}

/// What the first move of `line` leads to, by force.
fn ending(line: &UltimateGame, voice: Voice) -> Passage {
    let other = line.first().other();
    let length = line.moves().len();
    let moves = length.div_ceil(2);

    // In a review these moves may be the ones that were played, so "could have gone" would be wrong.
    let could_go = if voice.looks_back {
        "For example:"
    } else {
        COULD_GO
    };
    let shown = |claim: &str, stand_in| {
        let strip = illustration(format!("{claim}. {could_go}"), line, voice);
        Passage::picture(Illustration { stand_in, ..strip })
    };
    match *line.moves() {
        [_, win] => {
            let lead = format!("{other} can then win the game, with {}.", square_name(win));
            Passage::picture(illustration(COULD_GO.to_owned(), line, voice)).headed(&lead)
        }
        // The last move wins, so a line of even length is a win for the other side.
        [_, answer, ..] if length.is_multiple_of(2) => {
            let claim = format!("{other} can then force a win in {moves} moves");
            let answer = square_name(answer);
            shown(&claim, format!("{claim}, starting with {answer}."))
        }
        [_, _, ..] => {
            let claim = format!("It forces a win in {moves} moves");
            shown(&claim, format!("{claim}."))
        }
        [] | [_] => {
            let boards = line.position().won().cells(line.first()).lines();
            Passage::words(format!("It wins the game, with boards {}.", all_of(boards)))
        }
    }
}

/// For a first move that is well below the best. That is no mistake, but worth a line.
pub fn tip(judgement: &Judgement, square: Square) -> Option<String> {
    let best = square_name(judgement.best().square);
    let is_weak = judgement.gap(square).is_some_and(|gap| gap >= CLEAR_GAP);
    if judgement.is_at_the_start() && is_weak {
        Some(format!("Tip: the best first move is {best}."))
    } else {
        None
    }
}
