//! Reads each of the coach's sentences back, and holds it against every legal answer.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::coach::passage::{Passage, Voice};
use crate::coach::ultimate::deed::greatest_deed;
use crate::coach::ultimate::estimate::estimate;
use crate::coach::ultimate::feedback::{Headings, feedback};
use crate::coach::ultimate::judgement::{Judgement, RatedMove};
use crate::coach::ultimate::proof::weigh_fully;
use crate::coach::ultimate::reason::what_it_does;
use crate::coach::ultimate::standing::Standing;
use crate::coach::ultimate::testing::games;
use crate::coach::ultimate::verdict::Verdict;
use crate::coach::ultimate::{hint, review};
use crate::engine::Outcome;
use crate::engine::model::{Model, Spot, solve, spot};
use crate::rules::UltimatePosition;

pub const HEADINGS: Headings = Headings {
    if_good: "Good move.",
    if_bad: "That is a mistake.",
};
/// How the sentences begin that hold only figures or a name.
const NO_FACTS: [&str; 16] = [
    "Good move",
    "That is a mistake",
    "You fall from",
    "You stand at",
    "You miss a quick win",
    "That move loses",
    "That move draws",
    "That one does not",
    "I cannot work",
    "Another one",
    "Every move can be beaten",
    "Hint: play",
    "Trap:",
    "Move ",
    "Better:",
    "That takes it",
];
const IN_A_REVIEW: Voice = Voice {
    you: None,
    looks_back: true,
    has_pictures: false,
};

const WIN: Standing = Standing::Proved(Outcome::Win);

/// With more cells left than this, the model is too slow to play out every defence.
const PLAYED_OUT: u32 = 16;

/// Every position of some games. A sentence must hold however deep the judge looks, so a glance will
/// do until the end of the game can be solved at once.
static POSITIONS: LazyLock<Vec<(Model, Judgement)>> = LazyLock::new(|| {
    let positions: Vec<_> = games(18).iter().flat_map(Model::through).collect();
    let judged = |(position, model): (UltimatePosition, Model)| match position.cells_left() {
        0..=24 => (model, weigh_fully(position)),
        _ => (model, estimate(position, 300)),
    };
    positions.into_iter().map(judged).collect()
});

pub fn to_the_mover(judgement: &Judgement) -> Voice {
    Voice {
        you: Some(judgement.best().start.turn()),
        looks_back: false,
        ..IN_A_REVIEW
    }
}

fn numbers(words: &str) -> Vec<usize> {
    words
        .split([' ', ','])
        .filter_map(|word| word.parse().ok())
        .collect()
}

/// From words that end as in `9 on board 3`.
fn named_spot(words: &str) -> Spot {
    let numbers = numbers(words);
    (numbers[numbers.len() - 1], numbers[numbers.len() - 2])
}

/// Whether `spot` does what `deed` says, on any board if `anywhere`.
fn does(before: &Model, spot: Spot, deed: &str, anywhere: bool) -> bool {
    let (side, other) = (before.turn, before.other());
    let after = before.after(spot);
    let is_done_on = |board| match deed.split(' ').next().unwrap().trim_end_matches('s') {
        "take" => before.owner(board) == ' ' && after.owner(board) == side,
        "make" => after
            .twos(board, side)
            .iter()
            .any(|line| !before.twos(board, side).contains(line)),
        "block" => !before.twos(board, other).is_empty() && after.twos(board, other).is_empty(),
        "threaten" => {
            !before.threatens_the_game(board, side) && after.threatens_the_game(board, side)
        }
        _ => panic!("{deed}"),
    };
    (1..=9).any(|board| (anywhere || board == numbers(deed)[0]) && is_done_on(board))
}

/// Whether the side to move is found to have a defence. Only a small game is played out.
fn escapes(model: &Model) -> bool {
    model.cells_left() <= PLAYED_OUT && model.result() >= 0
}

/// The kind of claim that `sentence` makes of `played`, and whether it holds.
fn claim(sentence: &str, before: &Model, played: Spot, better: Spot) -> (&'static str, bool) {
    let (next, otherwise) = (before.after(played), before.after(better));
    let other = before.other();
    let after = |start: &str| sentence.strip_prefix(&start.replace('O', &other.to_string()));
    if let Some(rest) = after("O can then win the game, with ") {
        let win = named_spot(rest);
        (
            "loses at once",
            next.moves().contains(&win) && next.after(win).is_won(),
        )
    } else if let Some(rest) = after("But ") {
        let names_the_better = named_spot(rest) == better;
        let holds = rest.ends_with("draws for sure") || !escapes(&otherwise);
        ("no fact", names_the_better && holds)
    } else if let Some(rest) = after("O can then force a win in ") {
        let moves = numbers(rest)[0];
        let starts_right = !rest.contains("with") || next.wins_within(named_spot(rest), moves);
        (
            "loses",
            starts_right && next.can_win_within(moves) && !next.can_win_within(moves - 1),
        )
    } else if let Some(rest) = after("O can then force a win, starting with ") {
        let answer = named_spot(rest);
        (
            "loses slowly",
            next.moves().contains(&answer) && !escapes(&next.after(answer)),
        )
    } else if let Some(deed) = after("O can then ") {
        let mut answers = next.moves();
        answers.retain(|&answer| !deed.contains("with") || answer == named_spot(deed));
        let is_true = answers
            .into_iter()
            .any(|answer| does(&next, answer, deed, false));
        let is_shared = otherwise
            .moves()
            .into_iter()
            .any(|answer| does(&otherwise, answer, deed, true));
        ("allows", is_true && !is_shared)
    } else if after("It gives O a free choice").is_some() {
        (
            "free choice",
            next.has_a_free_choice() && !otherwise.has_a_free_choice(),
        )
    } else if let Some(rest) = after("It leaves O's two in a line on ") {
        let board = numbers(rest)[0];
        (
            "unblocked",
            !next.twos(board, other).is_empty() && otherwise.twos(board, other).is_empty(),
        )
    } else if let Some(deed) = after("It misses a chance to ") {
        (
            "misses",
            does(before, better, deed, false) && !does(before, played, deed, true),
        )
    } else if sentence == "It misses a move that wins the game" {
        ("misses the win", otherwise.is_won() && !next.is_won())
    } else if let Some(rest) = after("It wins the game, with boards ") {
        (
            "wins at once",
            next.is_won()
                && numbers(rest)
                    .iter()
                    .all(|&board| next.owner(board) == before.turn),
        )
    } else if let Some(rest) = after("It forces a win in ") {
        let moves = numbers(rest)[0];
        (
            "wins",
            before.wins_within(played, moves) && !before.wins_within(played, moves - 1),
        )
    } else if let Some(deeds) = after("It ") {
        let deeds = deeds.split(", but you ").next().unwrap();
        let is_done = |deed| match deed {
            "forces a win" => !escapes(&next),
            _ => does(before, played, deed, false),
        };
        let mut deeds = deeds.split(" and ").flat_map(|part| part.split(", "));
        ("does", deeds.all(is_done))
    } else {
        (
            "no fact",
            NO_FACTS.iter().any(|start| sentence.starts_with(start)),
        )
    }
}

/// Checks all that `text` says of `played`, and returns the kinds of claim that it made.
fn check(text: &str, before: &Model, played: Spot, better: Spot) -> Vec<&'static str> {
    let mut shown = *before;
    let mut claims = Vec::new();
    let text = text
        .replace("Why:", "")
        .replace("It could go like this:", "")
        .replace("For example:", "");
    for sentence in text
        .split('.')
        .map(str::trim)
        .filter(|sentence| !sentence.is_empty())
    {
        let (claim, holds) = if sentence.starts_with("You play ") || sentence.contains(" plays ") {
            let is_legal = shown.moves().contains(&named_spot(sentence));
            shown = shown.after(named_spot(sentence));
            ("frame", is_legal)
        } else if sentence.ends_with("are in a line") {
            ("end", shown.is_won())
        } else {
            claim(sentence, before, played, better)
        };
        assert!(
            holds,
            "{sentence:?} of {played:?} beside {better:?} in: {text}"
        );
        claims.push(claim);
    }
    let is_forced = claims.contains(&"wins") || claims.contains(&"loses");
    assert!(
        !is_forced || claims.contains(&"end") || text.starts_with("Trap"),
        "{text}"
    );
    claims
}

#[test]
fn every_sentence_of_a_verdict_is_true_and_a_reason_is_false_of_the_better_move() {
    let mut claims = BTreeMap::<_, usize>::new();
    for (model, judgement) in POSITIONS.iter() {
        for rated in &judgement.moves {
            let played = spot(rated.square);
            let verdict = Verdict::on(judgement, rated.square);
            let better = verdict.mistake().map_or(judgement.best(), |one| one.better);
            let told = feedback(judgement, rated.square, HEADINGS, to_the_mover(judgement)).told();
            let made = check(&told, model, played, spot(better.square));
            let is_hopeless = judgement.moves.iter().all(RatedMove::is_lost);
            assert_eq!(told.starts_with("That move loses,"), is_hopeless, "{told}");
            if !is_hopeless {
                let loses_at_once = model.after(played).can_win_within(1);
                assert_eq!(made.contains(&"loses at once"), loses_at_once, "{told}");
                let shows_a_loss = made.iter().any(|claim| claim.starts_with("loses"));
                assert_eq!(shows_a_loss, rated.is_lost(), "{told}");
            }
            assert!(!told.contains("quick win") || model.can_win_within(3));
            let says_it_wins = told.contains("It wins") || told.contains("forces a win");
            assert_eq!(says_it_wins, rated.standing == WIN, "{told}");
            if told.starts_with("Good move.") {
                assert!(
                    !made.contains(&"allows") && !made.contains(&"free choice"),
                    "{told}"
                );
                assert!(!rated.is_lost(), "{told}");
            }
            for claim in made {
                *claims.entry(claim).or_default() += 1;
            }
        }
    }
    assert!(
        claims.len() == 14 && claims.values().all(|&times| times > 5),
        "{claims:?}"
    );
}

/// What a hint's sentence says that the move does on the board.
fn deeds_in(hinted: &str) -> Vec<&str> {
    let parts = hinted
        .split(['.', ','])
        .flat_map(|part| part.split(" and "));
    let parts = parts.map(|part| part.trim().trim_start_matches("It "));
    let verbs = ["takes board", "makes", "blocks", "threatens"];
    parts
        .filter(|part| verbs.iter().any(|verb| part.starts_with(verb)))
        .collect()
}

/// The deed of taking the board that `deed` is done on.
fn taking_for(deed: &str) -> String {
    format!("take board {}", numbers(deed)[0])
}

#[test]
fn a_hint_and_a_review_say_of_a_move_what_its_verdict_says() {
    let mut traps = 0;
    for (model, judgement) in POSITIONS.iter() {
        let best = judgement.best().square;
        let voice = to_the_mover(judgement);
        let verdict_on = |square| feedback(judgement, square, HEADINGS, voice);
        let advice = hint::advice(judgement, voice).told();
        check(&advice, model, spot(best), spot(best));
        if !judgement.best().is_lost() {
            let (_, hinted) = advice.split_once('.').unwrap();
            let praise = verdict_on(best).told();
            assert!(praise.starts_with("Good move.") && praise.ends_with(hinted));
        }

        for rated in &judgement.moves {
            let Verdict::Mistake(mistake) = Verdict::on(judgement, rated.square) else {
                continue;
            };
            let best = mistake.better.square;
            let hinted = what_it_does(mistake.better, voice).told();
            let lead = verdict_on(rated.square).lead;
            let why = lead.splitn(3, '.').last().unwrap();
            let passages = review::passages(2, &mistake, IN_A_REVIEW);
            let (better, told) = passages.split_last().unwrap();
            let told: String = told.iter().map(Passage::told).collect();
            assert!(told.contains(why), "{told}\n{lead}");
            check(&told, model, spot(rated.square), spot(best));
            check(&better.told(), model, spot(best), spot(best));
            for deed in deeds_in(&hinted) {
                let to_do = deed.split_once(' ').unwrap().1;
                let is_told = better.told().contains(deed)
                    || told.contains(to_do)
                    || told.contains("unblocked");
                let took_it = does(model, spot(rated.square), &taking_for(deed), false);
                let is_shared = took_it || does(model, spot(rated.square), deed, false);
                assert!(is_told || is_shared, "{hinted}\n{told}\n{}", better.told());
            }
            let says_it_wins = ["It wins", "forces a win", "wins the game"]
                .map(|words| (told.clone() + &better.told()).contains(words));
            assert_eq!(says_it_wins.contains(&true), mistake.better.standing == WIN);
            if let Some(deed) = greatest_deed(rated.start, rated.square) {
                let trap = hint::trap(&mistake, deed, voice);
                assert!(trap.contains(why), "{trap}\n{lead}");
                check(&trap, model, spot(rated.square), spot(best));
                traps += 1;
            }
        }
    }
    assert!(traps > 50, "{traps}");
}

#[test]
fn a_proved_figure_holds_against_the_exhaustive_search() {
    let moves = POSITIONS.iter().flat_map(|(_, judgement)| &judgement.moves);
    let late = moves.filter(|rated| rated.start.cells_left() <= 22);
    let proved: Vec<_> = late
        .filter_map(|rated| Some((rated.after(), rated.standing.proved()?)))
        .collect();
    assert!(proved.len() > 100, "{}", proved.len());
    for (position, outcome) in proved {
        assert_eq!(solve(position), outcome.opposite());
    }
}
