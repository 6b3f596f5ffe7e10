//! The screens of a game on one board.

use super::telling::{tell, voice};
use crate::coach::review::{last_mistake, last_slip};
use crate::console::{Console, Reminder};
use crate::draw::grid;
use crate::draw::scene::{self, Scenery};
use crate::error::Stop;
use crate::game::{Opponent, SmallGame};
use crate::rules::Mark;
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
    let advice = words::hint::advice(&hint, voice(console, Some(game.position().turn())));
    for telling in &advice {
        tell(console, telling)?;
    }
    console.say_all(words::hint::verdicts(&hint))?;

    // Two strips leave no room on the screen for the grid, which says nothing new.
    let strips = advice
        .iter()
        .filter(|telling| telling.strip.is_some())
        .count();
    let look = console.look();
    if look.is_plain() || strips > 1 {
        return Ok(());
    }
    let has_legend = console.is_due(Reminder::LegendOfAHint);
    console.figure(&grid::board_and_verdicts(
        &hint,
        game.moves().last().copied(),
        has_legend,
        look,
    ))
}

pub fn review(console: &mut Console, game: &SmallGame, opponent: Opponent) -> Result<(), Stop> {
    for reviewed in coach::review::review(game) {
        console.say(&words::review::reviewed_move(&reviewed))?;
        if let Some(comment) = words::review::comment(&reviewed, voice(console, None)) {
            tell(console, &comment)?;
        }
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
    let mistake = last_mistake(game, opponent);
    let slip = last_slip(
        game,
        mistake
            .as_ref()
            .map_or(0, |&(moves_before, _)| moves_before),
    );
    console.say_all(slip.map(|(_, slip)| words::review::slip(slip)))?;
    let Some((moves_before, mistake)) = mistake else {
        return console.say(words::review::BLAMELESS);
    };
    let was_the_slip = slip.is_some_and(|(before_the_slip, _)| before_the_slip == moves_before);
    let voice = voice(console, Some(Mark::X));
    tell(
        console,
        &words::review::trouble(&mistake, was_the_slip, voice),
    )?;
    if console.is_due(Reminder::WhatToDoAfterALoss) {
        console.say(words::review::WHAT_NEXT)?;
    }
    Ok(())
}

/// How many moves came before the last mistake, and what to say on going back there.
pub fn way_back(game: &SmallGame, opponent: Opponent) -> Option<(usize, String)> {
    let (moves_before, mistake) = last_mistake(game, opponent)?;
    Some((moves_before, words::review::try_again(&mistake)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::{ROWS, printed};
    use crate::game::testing::games;
    use crate::game::{Game, Level};
    use crate::jugada_usuario::jugada_usuario;
    use crate::rules::SmallRules;
    use crate::valida_ganador::Ending;

    /// The computer's move, the result, the score, where games are saved, and the prompt.
    const AROUND_A_LOSS: usize = 5;

    #[test]
    fn every_hint_and_every_loss_fits_one_screen_with_its_prompt() {
        for game in SmallRules::all().flat_map(games) {
            match valida_ganador(game.position()).map(Ending::winner) {
                None => {
                    let screen = printed(|console| {
                        hint(console, &game)?;
                        jugada_usuario(console, &Game::Small(game.clone())).map(|_| ())
                    });
                    assert!(screen.lines().count() <= ROWS, "{screen}");
                }
                Some(Some(Mark::O)) => {
                    let screen = printed(|console| {
                        board(console, &game, &Scenery::default())?;
                        after_loss(console, &game, Opponent::Computer(Level::Random))
                    });
                    assert!(screen.lines().count() + AROUND_A_LOSS <= ROWS, "{screen}");
                }
                Some(_) => {}
            }
        }
    }
}
