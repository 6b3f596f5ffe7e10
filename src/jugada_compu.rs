//! Chooses the computer's move.
//!
//! The easier levels follow rules of thumb (heuristics), as a beginner does: win, else block, else
//! take the centre. They need no search, and their blind spots are ones that a child can find. The
//! harder levels ask an engine.

use rand::seq::IndexedRandom;

use crate::engine::monte_carlo::{self, Proof, search};
use crate::engine::self_taught::{Player, Strength};
use crate::engine::solver::{best_moves, traps};
use crate::game::{Entry, Level, Rung};
use crate::random::Generator;
use crate::rules::{Cells, Position, SmallPosition, SmallRules, Square, UltimatePosition};

/// What the computer is asked for. The game must not be over.
#[derive(Clone, Copy)]
pub enum Task {
    AtLevel(Level, Position),
    OnRung(Rung, UltimatePosition),
}

/// What the computer carries from move to move.
pub struct Computer {
    rng: Generator,
    proof: Proof,
    self_taught: Player,
}

pub fn jugada_compu(task: Task, computer: &mut Computer) -> Entry {
    match task {
        Task::AtLevel(level, Position::Small(position)) => {
            let cells: Vec<_> = candidates(level, position).iter().collect();
            Entry::Number(computer.any_of(&cells))
        }
        Task::AtLevel(level, Position::Ultimate(position)) => {
            Entry::Pair(computer.at_level(level, position))
        }
        Task::OnRung(rung, position) => Entry::Pair(computer.self_taught.choose(
            position,
            Strength::of(rung),
            &mut computer.rng,
        )),
    }
}

impl Computer {
    pub fn new(rng: Generator) -> Self {
        Self {
            rng,
            proof: Proof::default(),
            self_taught: Player::default(),
        }
    }

    pub fn at_level(&mut self, level: Level, position: UltimatePosition) -> Square {
        let squares = ultimate_candidates(level, position, self);
        self.any_of(&squares)
    }

    /// Each candidate is as likely as another.
    fn any_of<T: Copy>(&mut self, candidates: &[T]) -> T {
        *candidates
            .choose(&mut self.rng)
            .expect("an unfinished game has a move")
    }
}

fn ultimate_candidates(
    level: Level,
    position: UltimatePosition,
    computer: &mut Computer,
) -> Vec<Square> {
    let mut best = |playouts| search(position, playouts, &mut computer.proof, &mut computer.rng);
    match level {
        Level::Random => position.squares().collect(),
        Level::Blocker => {
            let choices: [Vec<_>; 3] = [
                position.taking(position.turn()).collect(),
                position.taking(position.turn().other()).collect(),
                position.squares().collect(),
            ];
            choices
                .into_iter()
                .find(|squares| !squares.is_empty())
                .unwrap_or_default()
        }
        Level::Difficult => vec![best(monte_carlo::SHORT)],
        Level::Strongest => vec![best(monte_carlo::FULL)],
    }
}

fn candidates(level: Level, position: SmallPosition) -> Cells {
    use SmallRules::{Classic, Misere, Vanishing};

    let free = position.free();
    let other = position.turn().other();
    let preferred = match (level, position.rules()) {
        (Level::Random, _) => free,

        (Level::Blocker, Classic | Vanishing) => {
            position.finishing_in_order(other).take(1).collect()
        }
        (Level::Blocker, Misere) => position.safe(),

        (Level::Difficult, Classic | Vanishing) => position
            .wins()
            .or(position.threats())
            .or(free & Cells::CENTRE)
            .or(free & Cells::CORNERS),
        (Level::Difficult, Misere) => {
            (position.safe() - position.finishing(other)).or(position.safe())
        }

        (Level::Strongest, Classic | Misere) => traps::best_traps(position),
        (Level::Strongest, Vanishing) => best_moves(position),
    };
    preferred.or(free)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::engine::Outcome;
    use crate::engine::solver::{traps, value};
    use crate::game::testing::{
        cells, late_positions, position, rng, ultimate_position, unfinished,
    };
    use crate::rules::Mark;
    use crate::valida_ganador::valida_ganador;

    /// The exact chances, in per cent, that a person (X) wins, draws and loses against `level`.
    fn chances(level: Level, start: SmallPosition, person: fn(SmallPosition) -> Cells) -> [f64; 3] {
        let mut chances = [0.0; 3];
        let mut reached = HashMap::from([(start, 100.0)]);
        while !reached.is_empty() {
            for (position, chance) in std::mem::take(&mut reached) {
                if let Some(ending) = valida_ganador(position) {
                    match ending.winner() {
                        Some(Mark::X) => chances[0] += chance,
                        None => chances[1] += chance,
                        Some(Mark::O) => chances[2] += chance,
                    }
                    continue;
                }
                let moves = match position.turn() {
                    Mark::X => person(position),
                    Mark::O => candidates(level, position),
                };
                let share = chance / f64::from(moves.len());
                for cell in moves {
                    *reached.entry(position.after_unchecked(cell)).or_default() += share;
                }
            }
        }
        chances
    }

    fn against_random(level: Level, rules: SmallRules) -> String {
        let [wins, draws, losses] = chances(level, position(rules, ""), SmallPosition::free);
        format!("{wins:.2} {draws:.2} {losses:.2}")
    }

    #[test]
    fn classic_chances_are_the_known_ones() {
        let chances = |level| against_random(level, SmallRules::Classic);
        assert_eq!(chances(Level::Random), "58.49 12.70 28.81");
        assert_eq!(chances(Level::Blocker), "19.47 45.10 35.43");
        assert_eq!(chances(Level::Difficult), "1.20 14.00 84.80");
    }

    #[test]
    fn level_four_never_loses_and_its_traps_win_as_often_as_known() {
        let random: fn(_) -> _ = SmallPosition::free;
        let careful = traps::careful_moves;
        for (first, person, expected) in [
            (Mark::O, random, "98.70"),
            (Mark::X, random, "88.68"),
            (Mark::O, careful, "92.71"),
            (Mark::X, careful, "20.95"),
        ] {
            let start = SmallPosition::start(SmallRules::Classic, first);
            let [person_wins, _, computer_wins] = chances(Level::Strongest, start, person);
            assert!(person_wins == 0.0);
            assert_eq!(format!("{computer_wins:.2}"), expected);
        }
    }

    #[test]
    fn misere_chances_are_the_known_ones() {
        let against = |level| against_random(level, SmallRules::Misere);
        assert_eq!(against(Level::Random), "28.81 12.70 58.49");
        assert_eq!(against(Level::Blocker), "8.64 17.44 73.92");
        assert_eq!(against(Level::Difficult), "6.06 5.50 88.45");
        for first in [Mark::X, Mark::O] {
            let start = SmallPosition::start(SmallRules::Misere, first);
            assert!(chances(Level::Strongest, start, SmallPosition::free)[0] == 0.0);
        }
    }

    #[test]
    fn level_four_keeps_the_best_result_and_a_won_game_gets_shorter() {
        for position in SmallRules::all()
            .flat_map(unfinished)
            .chain(late_positions())
        {
            let before = value(position);
            let for_other_side = match before.outcome() {
                Outcome::Win => Outcome::Loss,
                Outcome::Draw => Outcome::Draw,
                Outcome::Loss => Outcome::Win,
            };
            for cell in candidates(Level::Strongest, position) {
                let after = value(position.after_unchecked(cell));
                assert_eq!(after.outcome(), for_other_side, "{position:?}");
                assert_eq!(after.distance().map(|moves| moves + 1), before.distance());
            }
        }
    }

    #[test]
    fn wins_and_blocks_take_account_of_the_mark_that_goes() {
        let at = |level, moves| candidates(level, position(SmallRules::Vanishing, moves));
        assert_eq!(
            at(Level::Blocker, "14289"),
            cells("3567"),
            "X loses 1 before it could finish a line"
        );
        assert_eq!(
            at(Level::Blocker, "94182"),
            cells("3"),
            "X keeps 1 and 2, but not 9"
        );
        assert_eq!(
            at(Level::Difficult, "142897"),
            cells("5"),
            "3 would finish a line through 1"
        );
        assert_eq!(at(Level::Difficult, "941827"), cells("3"));
    }

    #[test]
    fn level_four_varies_its_opening() {
        assert_eq!(
            candidates(Level::Strongest, position(SmallRules::Classic, "")),
            cells("1379")
        );
    }

    #[test]
    fn every_level_offers_a_move_and_only_free_cells() {
        for position in SmallRules::all().flat_map(unfinished) {
            for level in Level::ALL {
                let moves = candidates(level, position);
                assert!(!moves.is_empty() && (moves - position.free()).is_empty());
            }
        }
    }

    #[test]
    fn the_blocker_takes_the_first_threat_and_ignores_its_own_win() {
        let blocker = |moves| candidates(Level::Blocker, position(SmallRules::Classic, moves));
        assert_eq!(blocker("15937"), cells("8"), "the row before the column");
        assert_eq!(blocker("14259"), cells("3"), "although 6 wins");
        assert_eq!(blocker("5"), cells("12346789"));
    }

    #[test]
    fn in_ultimate_level_two_wins_a_board_else_blocks_one() {
        let blocker = |pairs| {
            let squares = ultimate_candidates(
                Level::Blocker,
                ultimate_position(pairs),
                &mut Computer::new(rng(0)),
            );
            squares.iter().map(|square| square.cell).collect::<Cells>()
        };
        assert_eq!(blocker("21 12 24 42"), cells("7"), "X takes board 2");
        assert_eq!(blocker("21 12 24 45 52"), cells("7"), "O blocks there");
        assert_eq!(
            blocker("21 12 24 45 52 23 32 26 62"),
            cells("9"),
            "O's own line comes first"
        );
        assert_eq!(blocker("55"), cells("12346789"));
    }

    #[test]
    fn the_choice_among_candidates_is_even() {
        let mut computer = Computer::new(rng(1));
        let mut times = HashMap::new();
        for _ in 0..9000 {
            let start = position(SmallRules::Classic, "").into();
            let entry = jugada_compu(Task::AtLevel(Level::Random, start), &mut computer);
            *times.entry(format!("{entry:?}")).or_insert(0) += 1;
        }
        assert_eq!(times.len(), 9);
        assert!(times.values().all(|n| (900..1100).contains(n)), "{times:?}");
    }
}
