//! Holds each lesson's rule of thumb against games of the engine.

use super::on_two_threads;
use crate::coach::ultimate::judge::glance;
use crate::coach::ultimate::quick_win::moves_to_win;
use crate::engine::Outcome;
use crate::engine::self_taught::{Strength, game_between};
use crate::game::LargeGame;
use crate::random;
use crate::rules::{Cell, LINES, LargePosition, Mark, Square};
use crate::valida_ganador::{Ending, valida_ganador};

/// About as strong as level 4, and varied.
const PLAYER: Strength = Strength {
    rounds: 500,
    carelessness: 0.0,
    misjudgement: 0.12,
};

/// What is counted, each as a share of its cases.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    FirstThreatScores,
    FreeChoiceIsBest,
    FreeChoiceByChance,
    QuickWinLeavesFewest,
    LongWinLeavesFewest,
    FewestByChance,
    UselessBoardIsGiven,
    UsefulBoardIsGiven,
}

const MEASURES: [(Measure, &str); 8] = [
    (
        Measure::FirstThreatScores,
        "1. points of the side that first threatens the game",
    ),
    (
        Measure::FreeChoiceIsBest,
        "2. the best move gives a free choice, where only some moves do",
    ),
    (Measure::FreeChoiceByChance, "   a random move does"),
    (
        Measure::QuickWinLeavesFewest,
        "3. a win in two or three leaves the fewest safe answers",
    ),
    (
        Measure::UselessBoardIsGiven,
        "4. a move that gives a board is best, if the board is in no line for its taker",
    ),
    (Measure::UsefulBoardIsGiven, "   if it is in one"),
    (
        Measure::LongWinLeavesFewest,
        "5. a win in three or more leaves the fewest safe answers",
    ),
    (Measure::FewestByChance, "   a random move there does"),
];

pub fn report(games: u16) -> Vec<String> {
    let play = |number: u16| {
        cases(&game_between(
            [PLAYER; 2],
            &mut random::generator(Some(number.into())),
        ))
    };
    let cases = on_two_threads(games, play).concat();
    let line = |(measure, label)| {
        let values = || {
            cases
                .iter()
                .filter(move |&&(of, _)| of == measure)
                .map(|&(_, value)| value)
        };
        let count: f32 = values().map(|_| 1.0).sum();
        format!(
            "{label}: {:.0}% of {count}",
            100.0 * values().sum::<f32>() / count
        )
    };
    MEASURES.map(line).to_vec()
}

fn cases(game: &LargeGame) -> Vec<(Measure, f32)> {
    let winner = valida_ganador(game.position()).and_then(Ending::winner);
    let threatening = |(position, _): (LargePosition, Square)| {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&side| !position.game_threats(side).is_empty())
    };
    let first_threat = game.turns().find_map(threatening);
    let mut cases: Vec<_> = first_threat
        .map(|side| {
            (
                Measure::FirstThreatScores,
                Outcome::of(winner, side).points(),
            )
        })
        .into_iter()
        .collect();
    for (position, _) in game.turns() {
        let facts = facts(position).into_iter();
        cases.extend(facts.map(|(measure, holds)| (measure, f32::from(holds))));
    }
    cases
}

fn facts(position: LargePosition) -> Vec<(Measure, bool)> {
    let best = glance(position).best();
    let squares: Vec<_> = position.squares().collect();
    let mut facts = Vec::new();

    let frees = |square| position.after_unchecked(square).has_a_free_choice();
    if squares.iter().any(|&square| frees(square)) && !squares.iter().all(|&square| frees(square)) {
        facts.push((Measure::FreeChoiceIsBest, frees(best.square)));
        facts.extend(
            squares
                .iter()
                .map(|&square| (Measure::FreeChoiceByChance, frees(square))),
        );
    }

    for &square in &squares {
        let next = position.after_unchecked(square);
        if let Some(board) = next
            .in_play()
            .filter(|&board| !next.board(board).finishing(next.turn()).is_empty())
        {
            let measure = if is_in_a_line(next, board) {
                Measure::UsefulBoardIsGiven
            } else {
                Measure::UselessBoardIsGiven
            };
            facts.push((measure, square == best.square));
        }
    }

    if let Some(moves_to_win @ 2..) = moves_to_win(position, best.square) {
        let fewest = squares
            .iter()
            .map(|&square| safe_answers(position, square))
            .min();
        let leaves_fewest = |square| Some(safe_answers(position, square)) == fewest;
        if moves_to_win <= 3 {
            facts.push((Measure::QuickWinLeavesFewest, leaves_fewest(best.square)));
        }
        if moves_to_win >= 3 {
            facts.push((Measure::LongWinLeavesFewest, leaves_fewest(best.square)));
            facts.extend(
                squares
                    .iter()
                    .map(|&square| (Measure::FewestByChance, leaves_fewest(square))),
            );
        }
    }
    facts
}

/// Whether `board` is in a line that the side to move can still make.
fn is_in_a_line(position: LargePosition, board: Cell) -> bool {
    let possible = position.won().cells(position.turn()) | position.open();
    LINES
        .into_iter()
        .any(|line| line.contains(board) && (line - possible).is_empty())
}

/// The answers to `square` that do not allow a win in one. If one wins itself, they are countless.
fn safe_answers(position: LargePosition, square: Square) -> usize {
    let next = position.after_unchecked(square);
    if next.can_win_now() {
        return usize::MAX;
    }
    next.squares()
        .filter(|&answer| !next.after_unchecked(answer).can_win_now())
        .count()
}
