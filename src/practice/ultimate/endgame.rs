//! The course on the endgame of ultimate. Its puzzles are found in seeded play, and every move in
//! one is proved, so no estimate marks an answer wrong.

use rand::Rng;

use crate::coach::ultimate::estimate::{estimate, rounds_for};
use crate::coach::ultimate::judgement::Judgement;
use crate::coach::ultimate::proof::weigh_fully;
use crate::coach::ultimate::variation::{moves_to_win, to_the_end};
use crate::coach::ultimate::verdict::{Verdict, good_moves};
use crate::console::phrases::any_of;
use crate::engine::alpha_beta::wins_within;
use crate::engine::self_taught::{Strength, game_between};
use crate::game::UltimateGame;
use crate::practice::step::Step;
use crate::random;
use crate::rules::{Square, UltimatePosition};

/// With more cells left than this, a position is too hard to prove, and to think through.
pub const MOST_CELLS: u32 = 24;

/// The estimate alone proves a puzzle within this many rounds, so the puzzle is an easy one. To
/// change this number changes the puzzles that a seed gives.
const EASY_PROOF: u32 = 8_000;

/// Quick, and careless enough to leave chances lying about.
const CASUAL: Strength = Strength {
    rounds: 1,
    carelessness: 0.0,
    noise: 0.5,
    openings: 1,
};

/// The rule of each step. The workshop has a simulated pupil that plays by them.
pub const RULES: [&str; 5] = [
    "Know which board would finish your line of boards. \
     Whenever you may play there, see if you can take it.",
    "Before you play a cell, look at the board that it sends O to. \
     Can O win the game there? If that board is closed, look at them all.",
    "Look for a board where every free cell sends you to a win, and send O there. \
     Check that O's answer cannot do the same to you.",
    "A board that O takes does not matter, if you then win the game. \
     So try the moves that give one away, too.",
    "Near the end, look one move further. \
     A move wins if, after each answer, you can win or send O where every move loses.",
];

/// A game that ends in a puzzle for `step`, with X to move.
pub fn find(step: Step, rng: &mut impl Rng) -> UltimateGame {
    loop {
        let game = game_between([CASUAL; 2], rng);
        // The last positions are the quickest to prove.
        for moves in (0..game.moves().len()).rev() {
            let puzzle = game.after_first(moves).with_x_to_move();
            if teaches(puzzle.position(), step) {
                return puzzle;
            }
        }
    }
}

/// What a lesson shows: a puzzle's answer, or in step 2 what a wrong one leads to. It is the same
/// every time.
pub fn example(step: Step) -> UltimateGame {
    let puzzle = find(step, &mut random::generator(Some(u64::MAX)));
    let judgement = weigh_fully(puzzle.position());
    // The moves are sorted from the best, so the first wrong one follows the right ones.
    let first_wrong = good_moves(&judgement).len();
    let shown = if step == Step::Second { first_wrong } else { 0 };
    to_the_end(judgement.moves[shown]).expect("each step is about a quick win")
}

/// Whether the right answers are just those that show what `step` teaches, and a guess is unlikely
/// to find one.
fn teaches(position: UltimatePosition, step: Step) -> bool {
    if position.in_play().is_none() || position.cells_left() > MOST_CELLS {
        return false;
    }
    let is_an_answer = |&square: &Square| shows(step, position, square);
    let (answers, others): (Vec<_>, Vec<_>) = position.squares().partition(is_an_answer);
    let others_fit = wrong_answers_fit(step, position, &others);
    !answers.is_empty()
        && others.len() > answers.len()
        && others_fit
        && (step == Step::First || !position.can_win_now())
        && are_proved_right(&answers, &estimate(position, EASY_PROOF))
        && are_proved_right(&answers, &estimate(position, rounds_for(position)))
}

/// In step 2, every `wrong` answer must lose at once. In the later steps one must not, or the right
/// answer could be found just by ruling the others out.
fn wrong_answers_fit(step: Step, position: UltimatePosition, wrong: &[Square]) -> bool {
    let mut survivors = wrong.iter().filter(|&&square| survives(position, square));
    match step {
        Step::First => true,
        Step::Second => survivors.next().is_none(),
        Step::Third | Step::Fifth => survivors.next().is_some(),
        Step::Fourth => survivors.any(|&square| !gives_a_board(position, square)),
    }
}

/// Whether playing `square` does what `step` teaches.
fn shows(step: Step, position: UltimatePosition, square: Square) -> bool {
    match step {
        Step::First => wins_within(position, square, 1),
        Step::Second => survives(position, square) && moves_to_win(position, square).is_none(),
        Step::Third => moves_to_win(position, square) == Some(2),
        Step::Fourth => {
            gives_a_board(position, square) && matches!(moves_to_win(position, square), Some(2..))
        }
        Step::Fifth => moves_to_win(position, square) == Some(3),
    }
}

fn survives(position: UltimatePosition, square: Square) -> bool {
    !position.after_unchecked(square).can_win_now()
}

fn gives_a_board(position: UltimatePosition, square: Square) -> bool {
    position.after_unchecked(square).can_take_a_board()
}

fn are_proved_right(answers: &[Square], judgement: &Judgement) -> bool {
    let is_judged_as_expected = |square| {
        let is_right = !Verdict::on(judgement, square).is_mistake();
        is_right == answers.contains(&square)
    };
    judgement.is_exact()
        && judgement
            .moves
            .iter()
            .all(|rated| is_judged_as_expected(rated.square))
}

/// The step that teaches a win as long as the quickest in `puzzle`, which takes two moves or three.
pub fn step_that_finds_the_win(puzzle: UltimatePosition) -> Step {
    if puzzle
        .squares()
        .any(|square| wins_within(puzzle, square, 2))
    {
        Step::Third
    } else {
        Step::Fifth
    }
}

pub fn task(step: Step) -> &'static str {
    match step {
        Step::First => "win the game now",
        Step::Second => "do not send O to a win",
        Step::Third => "send O where every move loses",
        Step::Fourth => "give up a board to win",
        Step::Fifth => "win in three moves",
    }
}

/// How `square`, which is a right answer, shows what `step` teaches.
pub fn reason(step: Step, position: UltimatePosition, square: Square) -> Option<String> {
    match step {
        // The coach names the line of boards.
        Step::First => None,
        Step::Second => {
            let losing = position
                .squares()
                .filter(|&other| !survives(position, other));
            let losing = any_of(losing.map(|other| other.cell).collect());
            Some(format!("It does not send O to a win, as {losing} would."))
        }
        Step::Third => Some("Every answer of O's sends you to a win.".to_owned()),
        Step::Fourth => {
            let next = position.after_unchecked(square);
            let taking = next.taking(next.turn());
            let boards = any_of(taking.map(|answer| answer.board).collect());
            Some(format!(
                "It lets O take board {boards}, but that does not matter."
            ))
        }
        Step::Fifth => {
            Some("After each answer, you can win or send O where every move loses.".to_owned())
        }
    }
}

/// How a wrong answer breaks the rule of `step`. In the first two steps, the coach says just that.
pub fn fault(step: Step) -> Option<&'static str> {
    match step {
        Step::First | Step::Second => None,
        Step::Third => Some("Not every answer of O's sends you to a win."),
        Step::Fourth => Some("The right move lets O take a board, and then wins the game."),
        Step::Fifth => Some("O has an answer that leaves you no way to force a win."),
    }
}

/// Stands above the example.
pub fn example_told(step: Step) -> &'static str {
    match step {
        Step::First => "For example, one move takes the third board of a line.",
        Step::Second => "For example, a careless move sends O to a win.",
        Step::Third => "For example, every answer of O's sends you to a win.",
        Step::Fourth => "For example, O may take a board, and you get the game.",
        Step::Fifth => "For example, each move leaves O fewer ways out.",
    }
}
