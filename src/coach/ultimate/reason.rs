//! What speaks for a move or against it. The hint, the review and a verdict all take their
//! sentences from here, so they cannot disagree.

use super::count::Exchange;
use super::judge::{Judgement, MISTAKE, RatedMove, Standing};
use super::variation::{illustration, to_the_end};
use crate::coach::passage::{COULD_GO, Passage, Voice};
use crate::console::phrases::{all_of, list, square_name};
use crate::engine::Outcome;
use crate::game::UltimateGame;
use crate::rules::{Cell, Cells, LINES, Mark, Square, UltimatePosition};

/// What anyone can see a move do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub kind: Kind,
    pub board: Cell,
    pub by: Mark,
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    TwoInALine,
    /// It leaves the other side no cell that would take the board, where it had one.
    Block,
    Take,
    /// One more move on the board, which may be another, would now win the game.
    ThreatenTheGame,
}

/// From the least to the most. A move that takes a board is said to do no less.
pub fn deeds(before: UltimatePosition, square: Square) -> Vec<Deed> {
    let by = before.turn();
    let after = before.after_unchecked(square);
    let (old, new) = (before.board(square.board), after.board(square.board));
    let is_a_two = |line: Cells| {
        line.contains(square.cell)
            && (line & new.cells(by)).len() == 2
            && !(line & new.free()).is_empty()
    };
    let mut deeds = Vec::new();
    let mut add = |kind, board| deeds.push(Deed { kind, board, by });
    if before.takes_a_board(square) {
        add(Kind::Take, square.board);
    } else {
        if LINES.into_iter().any(is_a_two) {
            add(Kind::TwoInALine, square.board);
        }
        if !old.finishing(by.other()).is_empty() && new.finishing(by.other()).is_empty() {
            add(Kind::Block, square.board);
        }
    }
    if let Some(board) = (after.game_threats(by) - before.game_threats(by)).first() {
        add(Kind::ThreatenTheGame, board);
    }
    deeds
}

pub fn greatest_deed(before: UltimatePosition, square: Square) -> Option<Deed> {
    deeds(before, square).pop()
}

impl Deed {
    /// It follows "it": `takes board 6`.
    pub fn does(self) -> String {
        self.to_do().replacen(' ', "s ", 1)
    }

    /// It follows "to" or "can": `take board 6`.
    pub fn to_do(self) -> String {
        let board = self.board;
        match self.kind {
            Kind::TwoInALine => format!("make two in a line on board {board}"),
            Kind::Block => format!("block {}'s two in a line on board {board}", self.by.other()),
            Kind::Take => format!("take board {board}"),
            Kind::ThreatenTheGame => format!("threaten the game on board {board}"),
        }
    }
}

/// A move that the judge calls a mistake, beside the best one.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub played: RatedMove,
    pub better: RatedMove,
}

/// A fact that is true of a mistake, and false of the better move.
enum Reason {
    /// The other side wins by force, as in these moves.
    Loses(UltimateGame),
    MissesTheWin,
    /// This answer does more than any answer to the better move could.
    Allows(Square, Deed),
    GivesAFreeChoice,
    Misses(Deed),
}

impl Mistake {
    pub fn of(judgement: &Judgement, square: Square) -> Option<Self> {
        judgement.is_mistake(square).then(|| Self {
            played: judgement.rated(square),
            better: judgement.best(),
        })
    }

    pub fn cost(&self) -> u8 {
        self.better.standing.chance() - self.played.standing.chance()
    }

    /// As in `from 47% to 23%`.
    pub fn fall(&self) -> String {
        format!("from {} to {}", self.better.standing, self.played.standing)
    }

    fn reason(&self) -> Option<Reason> {
        let Self { played, better } = *self;
        if let Some(line) = to_the_end(played) {
            return Some(Reason::Loses(line));
        }
        if let Some(line) = to_the_end(better) {
            // Beside a quick win, nothing smaller is the reason.
            return (line.moves().len() == 1).then_some(Reason::MissesTheWin);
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
        let mut otherwise = other
            .squares()
            .filter_map(|answer| greatest_deed(other, answer));
        let is_more = otherwise.all(|one| one.kind < deed.kind);
        (is_more && bad.harm > good.harm).then_some(Reason::Allows(bad.answer, deed))
    }

    fn misses(&self, bad: Exchange, good: Exchange) -> Option<Reason> {
        let [done, missed] =
            [self.played, self.better].map(|rated| greatest_deed(rated.start, rated.square));
        let missed = missed.filter(|missed| done.is_none_or(|done| done.kind < missed.kind))?;
        (good.gain > bad.gain).then_some(Reason::Misses(missed))
    }

    /// What is wrong with it. The lead is empty where no fact tells, or where the fact needs its
    /// strip, and so stands above that. It never names the better move.
    pub fn why(&self, voice: Voice) -> Passage {
        let RatedMove { start, square, .. } = self.played;
        let other = start.turn().other();
        Passage::words(match self.reason() {
            None => String::new(),
            Some(Reason::Loses(line)) => return ending(&line, voice),
            Some(Reason::MissesTheWin) => "It misses a move that wins the game.".to_owned(),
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
}

/// What a move that is no mistake does, with no word of its price. Its lead is as in
/// [`Mistake::why`].
pub fn what_it_does(rated: RatedMove, voice: Voice) -> Passage {
    if let Some(line) = to_the_end(rated) {
        return ending(&line, voice);
    }
    let RatedMove { start, square, .. } = rated;
    let mut deeds = deeds(start, square);
    // One more two on a board that has one is nothing new.
    if !start.board(square.board).finishing(start.turn()).is_empty() {
        deeds.retain(|deed| deed.kind != Kind::TwoInALine);
    }
    if deeds.is_empty() || rated.standing == Standing::Proved(Outcome::Loss) {
        return Passage::words(String::new());
    }
    let greatest_two = &deeds[deeds.len().saturating_sub(2)..];
    let told: Vec<_> = greatest_two.iter().map(|deed| deed.does()).collect();
    Passage::words(format!("It {}.", list(&told, "and")))
}

/// What the first move of `line` leads to, by force.
fn ending(line: &UltimateGame, voice: Voice) -> Passage {
    let other = line.first().other();
    let length = line.moves().len();
    let moves = length.div_ceil(2);

    // A review's line may be just what was played, so it is an example and no might-have-been.
    let could_go = if voice.you.is_some() {
        COULD_GO
    } else {
        "For example:"
    };
    let in_moves = format!("a win in {moves} moves. {could_go}");
    let shown = |intro| Passage::picture(illustration(intro, line, voice));
    match *line.moves() {
        [_] => {
            let boards = line.position().won().cells(line.first()).lines();
            Passage::words(format!("It wins the game, with boards {}.", all_of(boards)))
        }
        [_, win] => {
            let lead = format!("{other} can then win the game, with {}.", square_name(win));
            shown(COULD_GO.to_owned()).headed(&lead)
        }
        _ if length % 2 == 1 => shown(format!("It forces {in_moves}")),
        _ => shown(format!("{other} can then force {in_moves}")),
    }
}

/// For a first move that is well below the best. That is no mistake, but worth a line.
pub fn tip(judgement: &Judgement, square: Square) -> Option<String> {
    let best = square_name(judgement.best().square);
    let is_weak = judgement.is_at_the_start() && judgement.cost(square) >= MISTAKE;
    is_weak.then(|| format!("Tip: the best first move is {best}."))
}
