use std::collections::HashMap;

use super::*;
use crate::engine::Outcome;
use crate::engine::model::solve;
use crate::game::testing::{late_ultimate_positions, random_ultimate_game, rng, ultimate_position};
use crate::game::{Rung, Score};
use crate::rules::Square;
use crate::valida_ganador::{Ending, valida_ganador};

#[test]
fn late_in_a_game_every_proof_is_true_and_the_search_plays_for_the_true_result() {
    let mut outcomes = Vec::new();
    for position in late_ultimate_positions(150, 11) {
        let mut tree = Node::root();
        think(&mut tree, &position, 200_000);
        let truth = solve(position);
        assert_eq!(tree.proved, Some(truth.opposite()), "{position:?}");
        assert_eq!(tree.best_reply().proved, Some(truth), "{position:?}");
        for reply in tree.replies.iter().filter(|reply| reply.proved.is_some()) {
            assert_eq!(
                reply.proved,
                Some(solve(position.after_unchecked(reply.square)).opposite())
            );
        }
        outcomes.push(truth);
    }
    assert!(
        [Outcome::Win, Outcome::Draw, Outcome::Loss]
            .iter()
            .all(|one| outcomes.contains(one))
    );
}

#[test]
fn no_rung_misses_a_win_in_one() {
    let rng = &mut rng(1);
    let mut wins = 0;
    for _ in 0..30 {
        for (position, _) in random_ultimate_game(rng)
            .turns()
            .filter(|(position, _)| position.can_win_now())
        {
            for rung in Rung::all() {
                let square = Player::default().choose(position, Strength::of(rung), rng);
                let ending = valida_ganador(position.after_unchecked(square));
                assert_eq!(ending.and_then(Ending::winner), Some(position.turn()));
                wins += 1;
            }
        }
    }
    assert!(wins > 100);
}

#[test]
fn a_proved_win_is_carried_through_with_no_more_thought() {
    let with_rounds = |rounds| Strength {
        rounds,
        carelessness: 0.0,
        noise: 0.1,
        openings: 1,
    };
    let rng = &mut rng(2);
    let mut long_wins = 0;
    for start in late_ultimate_positions(60, 26) {
        let mut tree = Node::root();
        think(&mut tree, &start, 5_000);
        if tree.proved != Some(Outcome::Loss) {
            continue;
        }
        let mut player = Player::default();
        let mut position = start.after_unchecked(player.choose(start, with_rounds(5_000), rng));
        let mut moves = 1;
        while valida_ganador(position).is_none() {
            position.play_unchecked(Player::default().choose(position, with_rounds(300), rng));
            position.play_unchecked(player.choose(position, with_rounds(1), rng));
            moves += 1;
        }
        assert_eq!(
            valida_ganador(position).and_then(Ending::winner),
            Some(start.turn())
        );
        long_wins += usize::from(moves > 3);
    }
    assert!(long_wins >= 3, "{long_wins}");
}

/// How often a rung plays each move in `position`, over 60 games.
fn tally(rung: Rung, position: UltimatePosition) -> HashMap<String, usize> {
    let rng = &mut rng(3);
    let usual = Strength::of(rung);
    let strength = Strength {
        rounds: usual.rounds.min(1_700),
        ..usual
    };
    let mut tally = HashMap::new();
    for _ in 0..60 {
        let Square { board, cell } = Player::default().choose(position, strength, rng);
        *tally.entry(format!("{board}{cell}")).or_default() += 1;
    }
    tally
}

#[test]
fn below_the_top_no_first_move_comes_in_more_than_half_of_the_games() {
    for rung in Rung::all().filter(|&rung| rung != Rung::TOP) {
        for opening in ["", "55", "12"] {
            let tally = tally(rung, ultimate_position(opening));
            assert!(
                tally.values().all(|&games| games <= 30),
                "{rung:?} {tally:?}"
            );
        }
    }
}

#[test]
fn every_rung_plays_each_of_the_moves_that_are_the_same_but_for_a_turn() {
    for rung in Rung::all() {
        let tally = tally(rung, ultimate_position("55"));
        let plays_all = |moves: [&str; 4]| moves.iter().all(|&one| tally.contains_key(one));
        assert!(plays_all(["51", "53", "57", "59"]) || plays_all(["52", "54", "56", "58"]));
    }
}

#[test]
fn each_of_the_quick_rungs_wins_more_games_than_the_one_below() {
    let rng = &mut rng(4);
    for rung in Rung::all().skip(1).take(6) {
        let mut score = Score::default();
        for _ in 0..60 {
            // The higher rung is O, so it never has the advantage of opening.
            let game = game_between([rung.down(), rung].map(Strength::of), rng);
            score.add(game.ending().and_then(Ending::winner));
        }
        assert!(2 * score.o > 3 * score.x, "{rung:?}: {score:?}");
    }
}
