//! How long the ultimate coach takes, and how often it has a reason or a puzzle to give.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::coach::Judge;
use crate::coach::ultimate::hint::hint;
use crate::coach::ultimate::judge::weigh_fully;
use crate::coach::ultimate::review::review;
use crate::engine::self_taught::{Player, Strength, game_between};
use crate::game::{Game, Level, Opponent, Record, Rung, UltimateGame};
use crate::jugada_compu::Computer;
use crate::practice::own_mistakes::own_mistakes;
use crate::practice::strategy::Lesson;
use crate::practice::subject::Step;
use crate::practice::{endgame, strategy_puzzles};
use crate::random::{self, Generator};
use crate::rules::{Mark, Rules};
use crate::valida_ganador::valida_ganador;

const TIMED_GAMES: usize = 24;

/// The games are those of rungs 1 to 6 in turn, each against itself.
pub fn report(games: u16) -> Vec<String> {
    let rng = &mut random::generator(Some(0));
    let rungs: Vec<_> = Rung::all().take(6).collect();
    let play = |&rung: &Rung| {
        Record::new(
            Game::Ultimate(game_between([Strength::of(rung); 2], rng)),
            Opponent::Ladder(rung),
        )
    };
    let records: Vec<_> = rungs.iter().cycle().take(games.into()).map(play).collect();

    let mut lines = times(&records[..records.len().min(TIMED_GAMES)], rng);
    lines.push(reasons(&records));
    lines.push(own_puzzles(&records));
    lines.push(hinted_mistakes(&records, rng));
    lines
}

fn games(records: &[Record]) -> impl Iterator<Item = (&UltimateGame, Opponent)> {
    records
        .iter()
        .filter_map(|record| Some((record.game.as_ultimate()?, record.opponent)))
}

fn times(records: &[Record], rng: &mut Generator) -> Vec<String> {
    let opening = |game: &UltimateGame| game.after_first(8).position();
    let replies = games(records).map(|(game, _)| {
        let mut computer = Computer::new(random::generator(Some(0)));
        timed(|| computer.at_level(Level::Strongest, opening(game)))
    });
    let mut replies: Vec<_> = replies.collect();
    replies.sort();
    let reply = replies.get(replies.len() / 2).copied().unwrap_or_default();

    let positions = games(records).take(6).flat_map(|(game, _)| game.turns());
    let hints = positions.map(|(position, _)| timed(|| hint(weigh_fully(position))));
    let reviews = games(records)
        .map(|(game, rung)| timed(|| review(&mut Judge::default(), game, rung, |_, _| {})));
    let both_sides = games(records)
        .map(|(game, _)| timed(|| review(&mut Judge::default(), game, Opponent::Human, |_, _| {})));
    let starts = records
        .chunks(6)
        .map(|six| timed(|| own_mistakes(Rules::Ultimate, six, &[], |_, _| {})));
    let mut lines = vec![
        spread("a hint or a verdict", hints, reply),
        spread("a review", reviews, reply),
        spread("a review of both sides", both_sides, reply),
        spread("starting practice on six games", starts, reply),
    ];
    for step in Step::ALL {
        let finds = records.iter().map(|_| timed(|| endgame::find(step, rng)));
        lines.push(spread(
            &format!("a puzzle of step {}", step.number()),
            finds,
            reply,
        ));
    }
    for lesson in Lesson::ALL {
        let finds = records
            .iter()
            .map(|_| timed(|| strategy_puzzles::find(lesson, rng)));
        lines.push(spread(
            &format!("a puzzle of strategy {}", lesson.step().number()),
            finds,
            reply,
        ));
    }
    lines
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn spread(work: &str, times: impl Iterator<Item = Duration>, reply: Duration) -> String {
    let mut replies: Vec<_> = times.map(|time| time.div_duration_f32(reply)).collect();
    replies.sort_by(f32::total_cmp);
    let middle = replies.get(replies.len() / 2).unwrap_or(&0.0);
    let longest = replies.last().unwrap_or(&0.0);
    format!("{work}: {middle:.2} replies of level 4, and at most {longest:.2}")
}

fn reasons(records: &[Record]) -> String {
    let mut proved = 0;
    let mut seen = 0;
    let mut judged = 0;
    for (game, _) in games(records) {
        for (_, mistake) in review(&mut Judge::default(), game, Opponent::Human, |_, _| {}).mistakes
        {
            match mistake.reason() {
                Some(reason) if reason.is_proved() => proved += 1,
                Some(_) => seen += 1,
                None => judged += 1,
            }
        }
    }
    format!("mistakes: {proved} with a proved reason, {seen} with a seen one, {judged} with none")
}

fn own_puzzles(records: &[Record]) -> String {
    let lost = || {
        records
            .chunks(1)
            .filter(|one| one[0].winner() == Some(Mark::O))
    };
    let with_a_puzzle =
        lost().filter(|one| !own_mistakes(Rules::Ultimate, one, &[], |_, _| {}).is_empty());
    format!(
        "lost games that give a puzzle: {} of {}",
        with_a_puzzle.count(),
        lost().count()
    )
}

/// X plays every hint against rungs 7 to 9 in turn, and then has the game reviewed.
fn hinted_mistakes(records: &[Record], rng: &mut Generator) -> String {
    let rungs: Vec<_> = Rung::all().skip(6).take(3).collect();
    let mut mistakes = 0;
    for &rung in rungs.iter().cycle().take(records.len()) {
        let mut game = UltimateGame::new(Mark::X);
        let mut player = Player::default();
        let judge = &mut Judge::default();
        while valida_ganador(game.position()).is_none() {
            let position = game.position();
            let square = match position.turn() {
                Mark::X => judge.weigh(position).best().square,
                Mark::O => player.choose(position, Strength::of(rung), rng),
            };
            game.play(square).expect("both sides play legal moves");
        }
        mistakes += review(judge, &game, Opponent::Ladder(rung), |_, _| {})
            .mistakes
            .len();
    }
    format!("hinted moves that a review calls a mistake: {mistakes}")
}
