//! The screens of a game on one board.

use crate::coach::review::last_mistake;
use crate::console::Console;
use crate::draw::grid;
use crate::draw::scene::{self, Scenery};
use crate::error::Stop;
use crate::game::{Opponent, SmallGame};
use crate::valida_ganador::valida_ganador;
use crate::{coach, words};

pub fn board(console: &mut Console, game: &SmallGame, scenery: &Scenery) -> Result<(), Stop> {
    let look = console.look();
    if look.is_plain() {
        return console.figure(&words::board::small(game.position()));
    }
    let figure = grid::board(game.position(), game.moves().last().copied(), look);
    console.figure(&scene::around(&figure, scenery, look))
}

pub fn hint(console: &mut Console, game: &SmallGame) -> Result<(), Stop> {
    let hint = coach::hint::hint(game.position());
    console.say(&words::hint::hint(&hint))?;
    let look = console.look();
    if look.is_plain() {
        return Ok(());
    }
    console.figure(&grid::board_and_verdicts(
        &hint,
        game.moves().last().copied(),
        look,
    ))
}

pub fn review(console: &mut Console, game: &SmallGame, opponent: Opponent) -> Result<(), Stop> {
    for reviewed in coach::review::review(game) {
        console.say(&words::review::reviewed_move(&reviewed))?;
    }
    if let Some(ending) = valida_ganador(game.position()) {
        board(console, game, &Scenery::default())?;
        return console.say(&words::ending::result(ending, opponent));
    }
    // A hint draws the board, but does not read it out.
    if console.look().is_plain() {
        board(console, game, &Scenery::default())?;
    }
    hint(console, game)
}

pub fn after_loss(console: &mut Console, game: &SmallGame, opponent: Opponent) -> Result<(), Stop> {
    let mistake = last_mistake(game, opponent).map(|(_, mistake)| mistake);
    console.say(&words::review::after_loss(mistake.as_ref(), game.rules()))
}

/// How many moves came before the last mistake, and what to say on going back there.
pub fn way_back(game: &SmallGame, opponent: Opponent) -> Option<(usize, String)> {
    let (moves_before, mistake) = last_mistake(game, opponent)?;
    Some((moves_before, words::review::try_again(&mistake)))
}
