//! Checks what the coach claims by playing it out. None of this uses the coach's own events.

use crate::coach::ultimate::contrast::{Contrast, GRACE, Seen};
use crate::coach::ultimate::events::{Event, Kind};
use crate::coach::ultimate::line::Line;
use crate::coach::ultimate::weigh::Prospect;
use crate::engine::Outcome;
use crate::engine::self_taught::{Strength, game_between};
use crate::game::testing::rng;
use crate::game::{LargeGame, Rung};
use crate::rules::{Cell, Cells, LINES, LargePosition, Mark, Square};
use crate::valida_ganador::{Ending, valida_ganador};

/// Seeded games of the lower rungs, which play as people do.
pub fn games(count: usize) -> Vec<LargeGame> {
    let rng = &mut rng(9);
    let rungs: Vec<_> = Rung::all().take(6).collect();
    let game = |number: usize| game_between([Strength::of(rungs[number % rungs.len()]); 2], rng);
    (0..count).map(game).collect()
}

/// The cells of `free` that would give `held` a whole line.
fn finishing(held: Cells, free: Cells) -> Cells {
    free.filter(|cell| LINES.iter().any(|&line| line - held == cell.into()))
}

fn can_take(position: LargePosition, side: Mark, board: Cell) -> bool {
    let small = position.board(board);
    position.open().contains(board) && !finishing(small.cells(side), small.free()).is_empty()
}

fn threatens_the_game(position: LargePosition, side: Mark, board: Cell) -> bool {
    can_take(position, side, board)
        && finishing(position.won().cells(side), position.open()).contains(board)
}

fn winner(position: LargePosition) -> Option<Mark> {
    valida_ganador(position).and_then(Ending::winner)
}

/// Whether this move brings the event about.
pub fn happens(Event { side, gain, .. }: Event, before: LargePosition, square: Square) -> bool {
    let after = before.after_unchecked(square);
    let board = gain.board;
    let plays_there = before.turn() == side && square.board == board;
    let takes_it = plays_there && after.won().mark_at(board) == Some(side);
    match gain.kind {
        Kind::TwoInALine => {
            plays_there
                && !can_take(before, side, board)
                && can_take(after, side, board)
                && !blocks(before, square)
        }
        Kind::Block => plays_there && !takes_it && blocks(before, square),
        Kind::FreeChoice => {
            after.turn() == side && after.playable().len() > 1 && winner(after).is_none()
        }
        Kind::Board => takes_it && winner(after).is_none(),
        Kind::GameThreat => {
            winner(after).is_none()
                && !threatens_the_game(before, side, board)
                && threatens_the_game(after, side, board)
        }
        Kind::Game => winner(after) == Some(side),
    }
}

fn blocks(before: LargePosition, square: Square) -> bool {
    let theirs = before.board(square.board).cells(before.turn().other());
    !finishing(theirs, square.cell.into()).is_empty()
}

#[track_caller]
pub fn assert_plays_out(prospect: &Prospect) {
    let line = &prospect.line;
    for (position, square) in line.turns() {
        assert!(
            valida_ganador(position).is_none() && position.squares().any(|legal| legal == square)
        );
    }
    let mover = line.start.turn();
    match prospect.standing.proved {
        Some(Outcome::Win) => assert_eq!(winner(line.end()), Some(mover)),
        Some(Outcome::Loss) => assert_eq!(winner(line.end()), Some(mover.other())),
        Some(Outcome::Draw) | None => {}
    }
}

/// The harm is to the mover and the gain is theirs. Each happens in its line, and not in the other.
#[track_caller]
pub fn assert_tells_apart(contrast: &Contrast, good: &Line, bad: &Line) {
    let mover = good.start.turn();
    for (seen, side, line, other) in [
        (&contrast.harm, mover.other(), bad, good),
        (&contrast.gain, mover, good, bad),
    ] {
        let Some(Seen { event, way }) = seen else {
            continue;
        };
        assert_eq!((event.side, &way[..]), (side, &line.moves[1..=event.delay]));
        let times = |line: &Line, moves| {
            line.turns()
                .take(moves)
                .filter(|&(position, square)| happens(*event, position, square))
                .count()
        };
        assert!(
            times(line, way.len() + 1) > times(line, way.len()),
            "{event:?} {line:?}"
        );
        assert_eq!(
            times(other, way.len() + 1 + GRACE),
            0,
            "{event:?} {other:?}"
        );
    }
}

/// Whether the side to move can force a win within so many of its own moves.
pub fn wins_within(position: LargePosition, moves: usize) -> bool {
    moves > 0
        && position
            .squares()
            .any(|square| move_wins_within(position, square, moves))
}

pub fn move_wins_within(position: LargePosition, square: Square, moves: usize) -> bool {
    let next = position.after_unchecked(square);
    if valida_ganador(next).is_some() {
        return winner(next).is_some();
    }
    next.squares()
        .map(|reply| next.after_unchecked(reply))
        .all(|later| valida_ganador(later).is_none() && wins_within(later, moves - 1))
}
