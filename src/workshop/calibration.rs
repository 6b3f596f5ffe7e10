//! Whether the engine's chances mean what they say: of the positions that it gives 70%, a side
//! should go on to get 70% of the points.

use rand::RngExt;

use super::on_two_threads;
use super::training::self_play::random_move;
use crate::engine::Outcome;
use crate::engine::self_taught::{Node, think};
use crate::random;
use crate::rules::{Mark, UltimatePosition};
use crate::valida_ganador::valida_ganador;

/// The most random moves that open a game, so that every tenth gets its share of positions.
const RANDOM_OPENING: u32 = 12;

#[derive(Clone)]
struct Forecast {
    chance: f32,
    points: f32,
}

pub fn report(rounds: u32, games: u16) -> Vec<String> {
    let forecasts = on_two_threads(games, |number| play(rounds, number)).concat();
    let line = |tenth: u8| {
        let range = f32::from(tenth) / 10.0..f32::from(tenth + 1) / 10.0;
        let (mut count, mut said, mut got) = (0.0, 0.0, 0.0);
        for forecast in forecasts.iter().filter(|one| range.contains(&one.chance)) {
            count += 1.0;
            said += forecast.chance;
            got += forecast.points;
        }
        let said = 100.0 * said / count;
        let got = 100.0 * got / count;
        format!(
            "said {said:.1}%, got {got:.1}%: {:+.1} points, over {count} positions",
            got - said
        )
    };
    (1..9).map(line).collect()
}

fn play(rounds: u32, number: u16) -> Vec<Forecast> {
    let rng = &mut random::generator(Some(number.into()));
    let mut position = UltimatePosition::start(Mark::X);
    for _ in 0..rng.random_range(2..=RANDOM_OPENING) {
        position.play_unchecked(random_move(&position, rng));
    }

    let mut said = Vec::new();
    let mut tree = Node::root();
    let ending = loop {
        if let Some(ending) = valida_ganador(position) {
            break ending;
        }
        think(&mut tree, &position, rounds);
        let best = tree.best_reply();
        if best.proved.is_none() {
            said.push((position.turn(), best.chance()));
        }
        let square = best.square;
        position.play_unchecked(square);
        tree = tree.after(square);
    };
    let forecast = |(side, chance)| Forecast {
        chance,
        points: Outcome::of(ending.winner(), side).points(),
    };
    said.into_iter().map(forecast).collect()
}
