//! The best move and what it does, a trap to avoid, and the chance of each cell.

use super::deed::Deed;
use super::judge::{Hint, Judge};
use super::judgement::{Judgement, RatedMove};
use super::reason::what_it_does;
use super::standing::Standing;
use super::verdict::Mistake;
use super::with_progress;
use crate::board::help;
use crate::board::small::{beside, grid};
use crate::board::ultimate::{cells, title};
use crate::coach::passage::{Passage, Voice, letter, voice};
use crate::console::figure::{self, Look, TextRow, text};
use crate::console::palette::Ink;
use crate::console::phrases::{NO_BREAK, square_name};
use crate::console::{Console, Priority, Reminder, legend};
use crate::engine::Outcome;
use crate::game::UltimateGame;
use crate::rules::Square;

/// A hint weighs the whole position, even if a board has been picked.
pub fn show(console: &mut Console, judge: &mut Judge, game: &UltimateGame) {
    let position = game.before_the_choice();
    let hint = with_progress(console, judge, position, |judge| judge.hint(position));
    let board = hint.judgement.best().square.board;
    let voice = voice(console, Some(position.turn()));
    console.keep_in_sight();
    advice(&hint.judgement, voice).show(console, Priority::High);
    if let Some(picked) = game.chosen_board()
        && picked != board
    {
        console.say(&format!(
            "You have picked board {picked}. Type u to take that back."
        ));
    }
    show_other_moves(console, &hint);
}

/// The trap, and what the moves are worth.
pub fn show_other_moves(console: &mut Console, hint: &Hint) {
    let judgement = &hint.judgement;
    let RatedMove { start, square, .. } = judgement.best();
    let voice = voice(console, Some(start.turn()));
    if let Some((mistake, deed)) = hint.trap {
        console.say(&trap(&mistake, deed, voice));
    }
    show_chances(console, judgement);
    if voice.has_pictures {
        console.if_there_is_room(Priority::Low, |console| {
            if start.in_play().is_none() {
                console.say(&title(square.board));
            }
            let face = |rated: RatedMove| in_the_grid(rated.standing);
            let mut grids = board_and_moves(judgement, console.look(), face);
            legend::add_beside(&mut grids, &signs_of_the_grid(judgement), console.look());
            console.figure(&grids);
        });
    }
}

pub fn advice(judgement: &Judgement, voice: Voice) -> Passage {
    let best = judgement.best();
    let mut told = what_it_does(best, voice);
    if best.is_lost() {
        told = told.headed("Every move can be beaten.");
    }
    told.headed(&format!("Hint: play {}.", square_name(best.square)))
}

pub fn trap(mistake: &Mistake, deed: Deed, voice: Voice) -> String {
    let price = match mistake.fall() {
        Some(_) => format!("fall to {}", mistake.played.standing),
        None => "miss a quick win".to_owned(),
    };
    let (name, does) = (square_name(mistake.played.square), deed.does());
    let heading = format!("Trap: {name}. It {does}, but you {price}.");
    mistake.why(voice).headed(&heading).without_the_strip()
}

/// Lists the best three moves.
pub fn show_chances(console: &mut Console, judgement: &Judgement) {
    let one = |rated: &RatedMove| {
        let chance = rated.standing.in_a_word();
        // A move and its chance stay together on one line.
        format!("{} ({chance})", square_name(rated.square)).replace(' ', NO_BREAK)
    };
    let best: Vec<_> = judgement.moves.iter().take(3).map(one).collect();
    console.say(&format!("Chances: {}", best.join(", ")));
    if !judgement.is_exact() && console.take_reminder(Reminder::LegendOfAHint) {
        console.say(help::CHANCE);
    }
}

/// The board of the best move, and beside it a `face` of three columns for each move there.
pub fn board_and_moves(
    judgement: &Judgement,
    look: Look,
    face: impl Fn(RatedMove) -> TextRow,
) -> Vec<String> {
    let best = judgement.best();
    let board = best.square.board;
    let faces = grid(look, |cell| {
        let mut moves = judgement.moves.iter();
        match moves.find(|rated| rated.square == Square { board, cell }) {
            Some(&rated) => face(rated),
            None => text("   ", Ink::Plain),
        }
    });
    let marks = cells(*best.start.board(board), look);
    figure::alone(&beside(marks, 4, faces), look.palette)
}

fn signs_of_the_grid(judgement: &Judgement) -> Vec<&'static str> {
    let board = judgement.best().square.board;
    let mut signs = Vec::new();
    for rated in judgement
        .moves
        .iter()
        .filter(|rated| rated.square.board == board)
    {
        let sign = match rated.standing {
            Standing::Proved(Outcome::Win) => "W wins",
            Standing::Proved(Outcome::Draw) => "D draws",
            Standing::Proved(Outcome::Loss) => "L loses",
            Standing::Estimated(_) => "% = your chance; a draw is half a win",
        };
        if !signs.contains(&sign) {
            signs.push(sign);
        }
    }
    signs
}

fn in_the_grid(standing: Standing) -> TextRow {
    match standing {
        Standing::Proved(outcome) => text(&format!(" {} ", letter(outcome)), Ink::Outcome(outcome)),
        Standing::Estimated(chance) => text(&format!("{chance:>2}%"), Ink::Plain),
    }
}
