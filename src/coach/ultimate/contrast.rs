//! Tells a good move from a bad one, by what happens after the one and not after the other.

use std::cmp::Reverse;

use super::events::{Event, Kind, events};
use super::line::{HORIZON, Line};
use crate::rules::{Mark, Square};

/// What the other line brings only so many moves later is no real difference.
pub const GRACE: usize = 2;
/// A block, or two in a line, tells nothing unless it comes within so many moves.
const SOON: usize = 4;

/// Either may be missing, where nothing can be seen.
#[derive(Clone, Debug, Default)]
pub struct Contrast {
    /// What the other side gets after the bad move only.
    pub harm: Option<Seen>,
    /// What the mover gets after the good move only.
    pub gain: Option<Seen>,
}

#[derive(Clone, Debug)]
pub struct Seen {
    pub event: Event,
    /// The moves after the first, up to the one that brings it about.
    pub way: Vec<Square>,
}

impl Contrast {
    /// Both lines must start in the same position.
    pub fn of(good: &Line, bad: &Line) -> Self {
        let mover = good.start.turn();
        Self {
            harm: only_in(bad, good, mover.other()),
            gain: only_in(good, bad, mover),
        }
    }
}

/// The most telling thing that `side` gets in `line`, and not in `other`.
fn only_in(line: &Line, other: &Line, side: Mark) -> Option<Seen> {
    let of_side = |line| -> Vec<_> {
        events(line)
            .into_iter()
            .filter(|event| event.side == side)
            .collect()
    };
    let here = of_side(line);
    let there = of_side(other);
    let sets_it_apart = |event: &&Event| {
        let mut same_kind = within(&there, event, event.delay + GRACE);
        same_kind.clone().count() < within(&here, event, event.delay).count()
            && same_kind.all(|twin| !twin.gain.reads_like(event.gain))
    };
    let near = here.iter().filter(|event| is_near_enough(**event));
    let event = *near
        .filter(sets_it_apart)
        .min_by_key(|event| (dullness(**event), Reverse(event.gain)))?;
    Some(Seen {
        event,
        way: line.moves[1..=event.delay].to_vec(),
    })
}

/// Those of `events` that are of the same kind as `like`, and come no later than `delay`.
fn within<'a>(
    events: &'a [Event],
    like: &Event,
    delay: usize,
) -> impl Iterator<Item = &'a Event> + Clone + use<'a> {
    let kind = like.gain.kind;
    events
        .iter()
        .filter(move |event| event.gain.kind == kind && event.delay <= delay)
}

/// A thing tells less the more turns it is away, and a small thing as if it were two more.
fn dullness(event: Event) -> usize {
    let turns = event.delay / 2;
    match event.gain.kind {
        Kind::TwoInALine | Kind::Block => turns + 2,
        Kind::FreeChoice if turns > 0 => turns + 1,
        Kind::FreeChoice | Kind::Board | Kind::GameThreat | Kind::Game => turns,
    }
}

fn is_near_enough(event: Event) -> bool {
    match event.gain.kind {
        Kind::TwoInALine | Kind::Block => event.delay < SOON,
        Kind::FreeChoice | Kind::Board | Kind::GameThreat | Kind::Game => {
            event.delay + GRACE < HORIZON
        }
    }
}
