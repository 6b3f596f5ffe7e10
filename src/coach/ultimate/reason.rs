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
use crate::rules::Square;

/// A fact that is true of a mistake, and false of the better move.
enum Reason {
    LosesByForce,
    MissesTheWin,
    /// This answer does more than any answer to the better move could.
    Allows(Square, Deed),
    GivesAFreeChoice,
    Misses(Deed),
}

impl Mistake {
    /// As in `from 47% to 23%`. `None` where a quick win was missed, and the move may win too.
    pub fn fall(&self) -> Option<String> {
        let Self { played, better } = self;
        let is_known = played.is_proved() || !better.is_proved();
        is_known.then(|| format!("from {} to {}", better.standing, played.standing))
    }

    fn reason(&self) -> Option<Reason> {
        let Self { played, better } = *self;
        let quick_win = to_the_end(better).map(|line| line.moves().len());
        if quick_win == Some(1) && to_the_end(played).is_none() {
            return Some(Reason::MissesTheWin);
        }
        if played.is_lost() {
            return Some(Reason::LosesByForce);
        }
        if quick_win.is_some() {
            // Beside a quick win, nothing smaller is the reason.
            return None;
        }
        // Many facts are true and beside the point. The count picks out those that matter.
        let [bad, good] = [played, better].map(|rated| Exchange::of(rated.start, rated.square));
        let counted = bad
            .zip(good)
            .filter(|(bad, good)| bad.balance() < good.balance());
        if let Some(allowed) = counted.and_then(|(bad, good)| self.allows(bad, good)) {
            return Some(allowed);
        }
        if self.gives_a_free_choice() {
            return Some(Reason::GivesAFreeChoice);
        }
        counted.and_then(|(bad, good)| self.misses(bad, good))
    }

    fn gives_a_free_choice(&self) -> bool {
        self.played.after().has_a_free_choice() && !self.better.after().has_a_free_choice()
    }

    fn allows(&self, bad: Exchange, good: Exchange) -> Option<Reason> {
        let mut deeds = deeds(self.played.after(), bad.answer).into_iter();
        let deed = deeds.rfind(|deed| deed.kind != Kind::Block)?;
        let other = self.better.after();
        let answers = other.squares();
        let mut otherwise = answers.filter_map(|answer| greatest_deed(other, answer));
        let is_more = otherwise.all(|one| one.kind < deed.kind);
        (is_more && bad.harm > good.harm).then_some(Reason::Allows(bad.answer, deed))
    }

    fn misses(&self, bad: Exchange, good: Exchange) -> Option<Reason> {
        let [done, missed] =
            [self.played, self.better].map(|rated| greatest_deed(rated.start, rated.square));
        let missed = missed.filter(|missed| done.is_none_or(|done| done.kind < missed.kind))?;
        (good.gain > bad.gain).then_some(Reason::Misses(missed))
    }

    /// What is wrong with it. The lead is empty where no fact tells, or where the fact stands
    /// above its strip. It never names the better move.
    pub fn why(&self, voice: Voice) -> Passage {
        let RatedMove { start, square, .. } = self.played;
        let other = start.turn().other();
        Passage::words(match self.reason() {
            None => String::new(),
            Some(Reason::LosesByForce) => return what_it_does(self.played, voice),
            Some(Reason::MissesTheWin) => {
                let missed = "It misses a move that wins the game.";
                if self.played.is_lost() {
                    return what_it_does(self.played, voice).headed(missed);
                }
                missed.to_owned()
            }
            Some(Reason::GivesAFreeChoice) => format!("It gives {other} a free choice."),
            Some(Reason::Allows(answer, deed)) => {
                let mut can = format!("{other} can then {}", deed.to_do());
                if deed.kind == Kind::ThreatenTheGame {
                    can = format!("{can}, with {}", square_name(answer));
                }
                if self.gives_a_free_choice() {
                    can = format!("It gives {other} a free choice. {can}");
                }
                let moves = UltimateGame::replayed(start, &[square, answer]);
                let shown = illustration(COULD_GO.to_owned(), &moves, voice);
                return Passage::picture(shown).headed(&format!("{can}."));
            }
            Some(Reason::Misses(deed)) if deed.kind == Kind::Block => {
                let board = deed.board;
                format!("It leaves {other}'s two in a line on board {board} unblocked.")
            }
            Some(Reason::Misses(deed)) => format!("It misses a chance to {}.", deed.to_do()),
        })
    }

    /// The answer that [`Self::why`] shows, unless `reply` does as much.
    pub fn answer_passed_up(&self, reply: Square) -> Option<Square> {
        let next = self.played.after();
        let (answer, does_as_much) = match (self.reason()?, to_the_end(self.played)) {
            (Reason::LosesByForce, Some(line)) => {
                let answer = line.moves()[1];
                let is_as_quick = moves_to_win(next, reply) == moves_to_win(next, answer);
                (answer, is_as_quick)
            }
            (Reason::LosesByForce | Reason::MissesTheWin, None) => (self.played.refutation?, false),
            (Reason::Allows(answer, deed), _) => (answer, deeds(next, reply).contains(&deed)),
            _ => return None,
        };
        (reply != answer && !does_as_much).then_some(answer)
    }

    /// What the better move does, as a hint would say it. What [`Self::why`] says is left out, and
    /// so is what the played move does too.
    pub fn merit(&self, voice: Voice) -> Passage {
        let mut known = deeds(self.played.start, self.played.square);
        match self.reason() {
            Some(Reason::MissesTheWin) => return Passage::words(String::new()),
            Some(Reason::Misses(deed)) => known.push(deed),
            _ => {}
        }
        what_else_it_does(self.better, &known, voice)
    }
}

/// What a move does, with no word of its price. Its lead is as in [`Mistake::why`].
pub fn what_it_does(rated: RatedMove, voice: Voice) -> Passage {
    what_else_it_does(rated, &[], voice)
}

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

    // A review's line may be just what was played, so it is an example and no might-have-been.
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
        [_, answer, ..] if length.is_multiple_of(2) => {
            let claim = format!("{other} can then force a win in {moves} moves");
            let answer = square_name(answer);
            shown(&claim, format!("{claim}, starting with {answer}."))
        }
        [_, _, ..] => {
            let claim = format!("It forces a win in {moves} moves");
            shown(&claim, format!("{claim}."))
        }
        _ => {
            let boards = line.position().won().cells(line.first()).lines();
            Passage::words(format!("It wins the game, with boards {}.", all_of(boards)))
        }
    }
}

/// For a first move that is well below the best. That is no mistake, but worth a line.
pub fn tip(judgement: &Judgement, square: Square) -> Option<String> {
    let best = square_name(judgement.best().square);
    let is_weak = judgement.is_at_the_start() && judgement.gap(square) >= Some(CLEAR_GAP);
    is_weak.then(|| format!("Tip: the best first move is {best}."))
}
