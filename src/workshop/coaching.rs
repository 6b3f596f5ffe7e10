//! Measures the ultimate coach and the strategy course: how fast, and how often right.

use std::hint::black_box;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::matches::{Kind, play};
use super::pupil::Pupil;
use super::thumb;
use crate::coach::Judge;
use crate::coach::ultimate::judge::{RatedMove, rounds_for, weigh, weigh_fully};
use crate::coach::ultimate::review::review;
use crate::engine::self_taught::{Player, Strength, game_between};
use crate::game::{Game, Level, Opponent, Record, Rung, UltimateGame};
use crate::jugada_compu::Computer;
use crate::practice::endgame;
use crate::practice::own_mistakes::own_mistakes;
use crate::practice::strategy::Lesson;
use crate::practice::strategy_puzzles::Puzzles;
use crate::practice::subject::Step;
use crate::rules::{Mark, Rules};
use crate::valida_ganador::{Ending, valida_ganador};
use crate::{random, threads};

const TIMED: usize = 24;

pub fn report(games: u16) -> Vec<String> {
    let mut lines = times();
    let pupil = Kind::Pupil(Pupil { skipped: None });
    for (name, player, rungs) in [
        ("a random player", Kind::Level(Level::Random), 1..=7),
        ("the pupil", pupil, 4..=7),
    ] {
        lines.push(format!("{name}: {}", losses(player, &rungs, games)));
    }
    lines.push(hinted_mistakes(games / 10));
    lines.extend(thumb::report(games));
    lines
}

fn times() -> Vec<String> {
    // Rungs 1 to 6 in turn, each against itself.
    let rng = &mut random::generator(Some(0));
    let rungs = Rung::all().take(6).collect::<Vec<_>>().into_iter().cycle();
    let games: Vec<_> = rungs
        .take(TIMED)
        .map(|rung| game_between([Strength::of(rung); 2], rng))
        .collect();

    let mut computer = Computer::new(random::generator(Some(0)));
    let replies = times_of(&games, |game| {
        computer.at_level(Level::Strongest, game.after_first(8).position())
    });
    let line = |work: &str, times: Vec<Duration>| {
        let [middle, longest] = [times.len() / 2, times.len() - 1]
            .map(|place| times[place].div_duration_f32(replies[TIMED / 2]));
        format!("{work}: {middle:.2} replies of level 4, and at most {longest:.2}")
    };
    let reviews = |opponent| {
        times_of(&games, |game| {
            review(&mut Judge::default(), game, opponent, |_, _| {})
        })
    };
    let positions = games[..6].iter().flat_map(UltimateGame::turns);
    let records: Vec<_> = games
        .iter()
        .map(|game| Record::new(Game::Ultimate(game.clone()), Opponent::Human))
        .collect();
    let starts = times_of(records.chunks(6), |six| {
        own_mistakes(Rules::Ultimate, six, &[], |_, _| {})
    });
    let mut lines = vec![
        line(
            "a hint or a verdict",
            times_of(positions, |(position, _)| weigh_fully(position)),
        ),
        line("a review", reviews(Opponent::Computer(Level::Random))),
        line("a review of both sides", reviews(Opponent::Human)),
        line("starting practice on six games", starts),
    ];
    for step in Step::ALL {
        let finds = times_of(0..TIMED, |_| endgame::find(step, rng));
        lines.push(line(&format!("a puzzle of step {}", step.number()), finds));
    }
    let mut puzzles = Puzzles::new(random::generator(Some(0)));
    for (number, lesson) in (1..).zip(Lesson::ALL) {
        let finds = times_of(0..TIMED, |_| puzzles.next(lesson, &mut Judge::default()));
        lines.push(line(&format!("a puzzle of strategy {number}"), finds));
    }
    lines
}

/// From the shortest.
fn times_of<T, R>(
    items: impl IntoIterator<Item = T>,
    mut work: impl FnMut(T) -> R,
) -> Vec<Duration> {
    let timed = |item| {
        let start = Instant::now();
        black_box(work(item));
        start.elapsed()
    };
    let mut times: Vec<_> = items.into_iter().map(timed).collect();
    times.sort();
    times
}

/// Reviews this many `games` that `player` loses to `rungs` in turn. Each mistake that is named is
/// then weighed again, with ten times the rounds.
fn losses(player: Kind, rungs: &RangeInclusive<u32>, games: u16) -> String {
    let rungs: Vec<_> = rungs.clone().filter_map(Rung::new).collect();
    let played = (0..)
        .zip(rungs.iter().cycle())
        .map(|(number, &rung)| play([player, Kind::SelfTaught(Strength::of(rung))], number).0);
    let lost = played
        .filter(|game| valida_ganador(game.position()).and_then(Ending::winner) == Some(Mark::O));
    let mut with_a_move = 0;
    let mut named = Vec::new();
    for game in lost.take(games.into()) {
        let mistakes = review(
            &mut Judge::default(),
            &game,
            Opponent::Computer(Level::Random),
            |_, _| {},
        )
        .mistakes;
        with_a_move += usize::from(!mistakes.is_empty());
        named.extend(mistakes.into_iter().map(|(_, mistake)| mistake.played));
    }
    let mut doubtful = 0;
    let is_doubtful = |played: &RatedMove| {
        let deeper = weigh(played.start, 10 * rounds_for(played.start));
        deeper.cost(played.square) <= 2 && !deeper.is_mistake(played.square)
    };
    threads::share(named.iter(), is_doubtful, |is| doubtful += usize::from(is));
    format!(
        "{with_a_move} of {games} losses name a move; of {} named, {doubtful} are within two points for a deeper judge",
        named.len()
    )
}

/// X plays every hint against rungs 7 to 9 in turn, and a new judge then reviews the game.
fn hinted_mistakes(games: u16) -> String {
    let rng = &mut random::generator(Some(0));
    let mut mistakes = 0;
    for rung in (7..=9).cycle().filter_map(Rung::new).take(games.into()) {
        let mut game = UltimateGame::new(Mark::X);
        let mut player = Player::default();
        while valida_ganador(game.position()).is_none() {
            let square = match game.position().turn() {
                Mark::X => weigh_fully(game.position()).best().square,
                Mark::O => player.choose(game.position(), Strength::of(rung), rng),
            };
            game.play(square).expect("both sides play legal moves");
        }
        mistakes += review(
            &mut Judge::default(),
            &game,
            Opponent::Ladder(rung),
            |_, _| {},
        )
        .mistakes
        .len();
    }
    format!("hinted moves that a review calls a mistake, in {games} games: {mistakes}")
}
