//! Measures the solver of the end game: how far it reaches, and how fast it is.

use std::ops::RangeInclusive;
use std::time::Instant;

use super::matches::{Kind, play};
use super::on_two_threads;
use crate::coach::ultimate::proof::weigh_fully;
use crate::engine::alpha_beta::Search;
use crate::engine::self_taught::Strength;
use crate::game::Rung;
use crate::rules::UltimatePosition;

const CELLS_LEFT: [RangeInclusive<u32>; 4] = [0..=20, 21..=25, 26..=30, 31..=36];

/// The report covers the late positions of this many `games`.
pub fn report(games: u16) -> Vec<String> {
    let positions = on_two_threads(games, positions_of_game).concat();
    let mut lines = Vec::new();
    for cells in CELLS_LEFT {
        let mut within = positions.clone();
        within.retain(|position| cells.contains(&position.cells_left()));
        let exact = within
            .iter()
            .filter(|&&position| weigh_fully(position).is_exact());
        lines.push(format!(
            "hints with no percentage, at {} to {} cells: {} of {}",
            cells.start(),
            cells.end(),
            exact.count(),
            within.len()
        ));
    }
    lines.push(speed(&positions));
    lines
}

/// The games go through every pairing of rungs 3 to 7 in turn.
pub fn positions_of_game(number: u16) -> Vec<UltimatePosition> {
    let rungs: Vec<_> = (3..=7).filter_map(Rung::new).collect();
    let on_rung = |place: u16| Kind::SelfTaught(Strength::of(rungs[usize::from(place)]));
    let (game, _) = play([on_rung(number % 5), on_rung(number / 5 % 5)], number);
    game.turns().map(|(position, _)| position).collect()
}

/// The solver gets every move of each position with 30 cells left.
fn speed(positions: &[UltimatePosition]) -> String {
    const NODES: u32 = 1_000_000;
    let start = Instant::now();
    let mut nodes = 0.0;
    for &position in positions.iter().filter(|at| at.cells_left() == 30) {
        let mut search = Search::new(NODES);
        for square in position.squares() {
            let _ = search.prove(position, square);
        }
        nodes += f64::from(NODES - search.nodes_left);
    }
    let millions = nodes / 1e6 / start.elapsed().as_secs_f64();
    format!("the solver: {millions:.1} million nodes a second")
}
