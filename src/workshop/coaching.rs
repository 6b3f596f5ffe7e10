//! Measures the ultimate coach and the strategy course: how fast, and how often right.

use std::hint::black_box;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::matches::{Kind, play};
use super::pupil::Pupil;
use super::{blame, reach, thumb};
use crate::coach::Judge;
use crate::coach::passage::Voice;
use crate::coach::ultimate::doubt::Doubt;
use crate::coach::ultimate::estimate::{estimate, rounds_for};
use crate::coach::ultimate::judgement::is_within_the_solvers_reach;
use crate::coach::ultimate::review::{Review, review};
use crate::coach::ultimate::verdict::Mistake;
use crate::engine::self_taught::{Strength, game_between};
use crate::game::{Game, Level, Opponent, Record, Rung, UltimateGame};
use crate::jugada_compu::Computer;
use crate::practice::own_mistakes::own_mistakes;
use crate::practice::step::Step;
use crate::practice::ultimate::endgame;
use crate::practice::ultimate::strategy::Lesson;
use crate::practice::ultimate::trades::Puzzles;
use crate::rules::{Mark, Rules};
use crate::valida_ganador::Ending;
use crate::{random, threads};

const TIMED: usize = 24;
/// Against any computer, a review judges only X.
const COMPUTER: Opponent = Opponent::Computer(Level::Random);

pub fn report(games: u16) -> Vec<String> {
    let mut lines = times();
    lines.extend(reach::report(games));
    let pupil = Kind::Pupil(Pupil { skipped: None });
    let random = Kind::Level(Level::Random);
    lines.push(format!("a random player: {}", losses(random, 1..=7, games)));
    lines.push(format!("the pupil: {}", losses(pupil, 4..=7, games)));
    let strong = losses(Kind::NearTheHint, 7..=8, games);
    lines.push(format!("a player near the hint: {strong}"));
    lines.push(hinted_mistakes(games / 10));
    lines.extend(thumb::report(games));
    lines
}

fn times() -> Vec<String> {
    // Rungs 1 to 6 in turn, each against itself.
    let rng = &mut random::generator(Some(0));
    let rungs = (1..=6).cycle().filter_map(Rung::new).take(TIMED);
    let games: Vec<_> = rungs
        .map(|rung| game_between([Strength::of(rung); 2], rng))
        .collect();

    let mut computer = Computer::new(random::generator(Some(0)));
    let replies = times_of(&games, |game| {
        computer.at_level(Level::Strongest, game.after_first(8).position())
    });
    let line = |work: &str, times: Vec<Duration>| {
        let usual_reply = replies[TIMED / 2];
        let middle = times[times.len() / 2].div_duration_f32(usual_reply);
        let longest = times[times.len() - 1].div_duration_f32(usual_reply);
        format!("{work}: {middle:.2} replies of level 4, and at most {longest:.2}")
    };
    let reviews = |opponent| times_of(&games, |game| reviewed(game, opponent));
    let turns = || games.iter().flat_map(UltimateGame::turns);
    let hints = times_of(turns(), |(position, _)| Judge::default().hint(position));
    let verdicts = times_of(turns(), |(at, square)| Judge::default().verdict(at, square));
    let records: Vec<_> = games
        .iter()
        .map(|game| Record::new(Game::Ultimate(game.clone()), Opponent::Human))
        .collect();
    let starts = times_of(records.chunks(6), |six| {
        own_mistakes(Rules::Ultimate, six, &[], |_, _| {})
    });
    let mut lines = vec![
        line("a hint", hints),
        line("a verdict", verdicts),
        line("a review", reviews(COMPUTER)),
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

/// Games of `player`, as X, against `rungs` in turn.
fn games_of(player: Kind, rungs: RangeInclusive<u32>) -> impl Iterator<Item = UltimateGame> {
    let rivals = rungs.cycle().filter_map(Rung::new).map(Strength::of);
    (0..)
        .zip(rivals)
        .map(move |(number, rival)| play([player, Kind::SelfTaught(rival)], number).0)
}

/// As a judge that has not seen the game reviews it.
fn reviewed(game: &UltimateGame, opponent: Opponent) -> Review {
    review(&mut Judge::default(), game, opponent, |_, _| {})
}

/// Reviews this many `games` that `player` loses.
fn losses(player: Kind, rungs: RangeInclusive<u32>, games: u16) -> String {
    let is_lost = |game: &UltimateGame| game.ending().and_then(Ending::winner) == Some(Mark::O);
    let (mut with_a_mistake, mut with_an_open_move, mut with_a_slip, mut with_a_turn) =
        (0, 0, 0, 0);
    let mut named = Vec::new();
    for game in games_of(player, rungs).filter(is_lost).take(games.into()) {
        let review = reviewed(&game, COMPUTER);
        if !review.mistakes.is_empty() {
            with_a_mistake += 1;
        } else if let Some(doubt) = review.doubt {
            match doubt {
                Doubt::Open(_) => with_an_open_move += 1,
                Doubt::Slip { .. } => with_a_slip += 1,
                Doubt::Turn(_) => with_a_turn += 1,
            }
        }
        named.extend(review.mistakes.into_iter().map(|(_, mistake)| mistake));
    }
    let bare = named.iter().filter(|one| has_only_figures(one)).count();
    let mut doubtful = 0;
    threads::share(named.iter(), is_doubtful, |is| doubtful += usize::from(is));
    format!(
        "of {games} losses, {with_a_mistake} name a mistake, {with_an_open_move} only an open move, \
         {with_a_slip} only a slip, and {with_a_turn} only where the game turned; of {} mistakes, \
         {bare} have only figures, and {doubtful} are doubtful",
        named.len()
    )
}

fn has_only_figures(mistake: &Mistake) -> bool {
    let voice = Voice {
        you: None,
        looks_back: true,
        has_pictures: false,
    };
    mistake.why(voice).told().is_empty() && mistake.merit(voice).told().is_empty()
}

/// Whether a far longer search finds the move sound. Beyond the solver's reach, that means that ten
/// times the rounds put it within two points of the best.
fn is_doubtful(Mistake { played, better }: &Mistake) -> bool {
    let (position, square) = (played.start, played.square);
    if played.is_proved() && better.is_proved() {
        return false;
    }
    if is_within_the_solvers_reach(position) {
        return blame::is_sound(square, &blame::truths(position)) == Some(true);
    }
    let deeper = estimate(position, 10 * rounds_for(position));
    let is_close = deeper.gap(square).is_some_and(|gap| gap <= 2);
    is_close || deeper.rated(square).standing == deeper.best().standing
}

fn hinted_mistakes(games: u16) -> String {
    let played = games_of(Kind::Judge, 7..=9).take(games.into());
    let mistakes = played
        .flat_map(|game| reviewed(&game, COMPUTER).mistakes)
        .count();
    format!("hinted moves that a review calls a mistake, in {games} games: {mistakes}")
}
