//! Matches of ultimate, with the opener swapped and a seed of its own for each game.

use std::str::FromStr;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::on_two_threads;
use super::pupil::Pupil;
use crate::coach::Judge;
use crate::coach::ultimate::verdict::good_moves;
use crate::engine::Outcome;
use crate::engine::self_taught::{Player, Strength};
use crate::game::notation::parse_opponent;
use crate::game::{Level, Opponent, Rung, Score, UltimateGame};
use crate::jugada_compu::Computer;
use crate::practice::subject::Subject;
use crate::random;
use crate::rules::{Mark, Rules};
use crate::valida_ganador::Ending;

#[derive(Clone)]
pub struct Contender {
    name: String,
    kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Level(Level),
    SelfTaught(Strength),
    Pupil(Pupil),
    /// This player follows every hint.
    Judge,
    /// This player picks any move that is as good as the hint, as far as the hint can tell.
    NearTheHint,
}

impl FromStr for Contender {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let rounds = name
            .strip_prefix("rounds ")
            .and_then(|rounds| rounds.parse().ok());
        let kind = match (parse_opponent(name, Rules::Ultimate), rounds) {
            (Some(Opponent::Computer(level)), _) => Kind::Level(level),
            (Some(Opponent::Ladder(rung)), _) => Kind::SelfTaught(Strength::of(rung)),
            (_, Some(rounds @ 1..)) => Kind::SelfTaught(Strength {
                rounds,
                ..Strength::of(Rung::TOP)
            }),
            _ => Kind::Pupil(pupil(name).ok_or("name a level, a rung, rounds or a pupil")?),
        };
        Ok(Self {
            name: name.to_owned(),
            kind,
        })
    }
}

/// As in `pupil`, `pupil without step 4` and `pupil without strategy 2`.
fn pupil(name: &str) -> Option<Pupil> {
    let skipped = match name.split(' ').collect::<Vec<_>>()[..] {
        ["pupil"] => None,
        ["pupil", "without", "step", step] => {
            Some((Subject::Tactics(Rules::Ultimate), step.parse().ok()?))
        }
        ["pupil", "without", "strategy", step] => Some((Subject::Strategy, step.parse().ok()?)),
        _ => return None,
    };
    Some(Pupil { skipped })
}

pub fn report(one: &Contender, other: &Contender, games: u16) -> String {
    let mut score = Score::default();
    let mut times = [Duration::ZERO; 2];
    let mut points = 0.0;
    for (game, spent) in on_two_threads(games, |number| play([one.kind, other.kind], number)) {
        let winner = game.ending().and_then(Ending::winner);
        score.add(winner);
        points += Outcome::of(winner, Mark::X).points();
        times = [times[0] + spent[0], times[1] + spent[1]];
    }
    format!(
        "{} against {}: won {}, drawn {}, lost {}: {:.1}% of the points, in {:.2} times its time",
        one.name,
        other.name,
        score.x,
        score.draws,
        score.o,
        100.0 * points / f32::from(games),
        times[0].div_duration_f32(times[1])
    )
}

/// The first of `sides` is X. Returns the game, and the time that each side took.
pub fn play(sides: [Kind; 2], number: u16) -> (UltimateGame, [Duration; 2]) {
    let opener = if number.is_multiple_of(2) {
        Mark::X
    } else {
        Mark::O
    };
    let rng = &mut random::generator(Some(number.into()));
    let mut new_computer = || Computer::new(random::generator(Some(rng.random())));
    let mut computers = [new_computer(), new_computer()];
    let mut players = [Player::default(), Player::default()];
    let mut times = [Duration::ZERO; 2];
    let game = UltimateGame::played_by(opener, |position| {
        let side = position.turn() as usize;
        let start = Instant::now();
        let square = match sides[side] {
            Kind::Level(level) => computers[side].at_level(level, position),
            Kind::SelfTaught(strength) => players[side].choose(position, strength, rng),
            Kind::Pupil(pupil) => pupil.choose(position, rng),
            Kind::Judge => Judge::default().hint(position).judgement.best().square,
            Kind::NearTheHint => {
                let hinted = Judge::default().hint(position).judgement;
                let good = good_moves(&hinted);
                good.choose(rng).unwrap_or(&hinted.best()).square
            }
        };
        times[side] += start.elapsed();
        square
    });
    (game, times)
}
