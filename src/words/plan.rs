//! Tells how a forced win goes.

use super::voice::Voice;
use super::{all_of, line_name};
use crate::coach::plan::{End, Need, Plan, Play};
use crate::rules::{Mark, SmallRules};

/// One or two clauses. Each of the loser's moves is told together with its answer.
pub fn clauses(plan: &Plan, voice: Voice) -> Vec<String> {
    let mut clauses = Vec::new();
    let mut lead = String::new();
    for (number, &play) in (1..).zip(&plan.plays) {
        if play.mark != plan.winner {
            lead = lead_in(play, voice);
        } else if number < plan.plays.len() {
            clauses.push(format!("{lead}{}", plays(play, voice)));
        } else {
            clauses.push(format!("{lead}{}", last_play(play, plan.end, voice)));
        }
    }
    match &clauses[..] {
        [] => at_once(plan.end, plan.winner, voice),
        [first, second, third] => vec![format!("{first}; {second}"), third.clone()],
        _ => clauses,
    }
}

/// The start of a clause that the answer to `play` completes.
pub fn lead_in(play: Play, voice: Voice) -> String {
    let who = voice.who(play.mark);
    let cell = voice.cell(play.cell);
    match play.need {
        Need::Choice => format!("if {} {cell}, ", voice.does(play.mark, "play")),
        Need::Block => format!("{who} must block at {cell}, and then "),
        Need::OnlySafeCell => format!(
            "{} only safe cell is {cell}, and then ",
            voice.whose(play.mark)
        ),
    }
}

fn plays(play: Play, voice: Voice) -> String {
    format!(
        "{} {}",
        voice.does(play.mark, "play"),
        voice.cell(play.cell)
    )
}

/// For a move that itself brings the end about.
fn at_once(end: End, winner: Mark, voice: Voice) -> Vec<String> {
    match end {
        End::TwoThreats { cells, lines } => {
            let [one, other] = lines.map(line_name);
            let loser = voice.who(winner.other());
            vec![
                format!("it threatens {}", voice.both(cells)),
                format!("{loser} cannot block both {one} and {other}"),
            ]
        }
        End::NoSafeCell { .. } => vec![format!("it {}", aftermath(end, winner, voice))],
        _ => vec![aftermath(end, winner, voice)],
    }
}

fn last_play(play: Play, end: End, voice: Voice) -> String {
    let winner = play.mark;
    let plays = plays(play, voice);
    let verb = |verb| voice.verb(winner, verb);
    match end {
        End::Line(line) => format!(
            "{plays} and {} the line {}",
            verb("finish"),
            line_name(line)
        ),
        End::TwoThreats { cells, .. } if voice.is_you(winner) => {
            format!("{} threatens {}", voice.cell(play.cell), voice.both(cells))
        }
        End::TwoThreats { cells, .. } => {
            format!("{plays} and {} {}", verb("threaten"), voice.both(cells))
        }
        End::Later { threats, .. } if !threats.is_empty() => {
            format!(
                "{plays}, threatening {}, and {}",
                voice.both(threats),
                aftermath(end, winner, voice)
            )
        }
        End::NoSafeCell { .. } => format!("{plays}, and that {}", aftermath(end, winner, voice)),
        _ => format!("{plays}, and {}", aftermath(end, winner, voice)),
    }
}

/// Where the winner's last play leaves the loser.
fn aftermath(end: End, winner: Mark, voice: Voice) -> String {
    let loser = winner.other();
    let who = voice.who(loser);
    let whose = voice.whose(loser);
    match end {
        End::Lift { cell, line } => format!(
            "{whose} mark on {cell} goes next, so {} {} there",
            voice.does(winner, "finish"),
            line_name(line)
        ),
        End::NoSafeCell { cells, line } if cells.len() == 1 => {
            format!(
                "leaves {who} only {cells}, which finishes {whose} line {}",
                line_name(line)
            )
        }
        End::NoSafeCell { cells, .. } => format!(
            "leaves {who} only {}, each of which finishes a line",
            all_of(cells)
        ),
        End::Later { unsafe_cells, .. } => match voice.rules {
            SmallRules::Misere if unsafe_cells.is_empty() => {
                format!("{} out of safe cells first", voice.does(loser, "run"))
            }
            SmallRules::Misere => format!(
                "{} out of safe cells first, with {} unsafe already",
                voice.does(loser, "run"),
                all_of(unsafe_cells)
            ),
            SmallRules::Classic | SmallRules::Vanishing => {
                format!("the attack goes on until {}", voice.does(winner, "win"))
            }
        },
        End::Line(_) | End::TwoThreats { .. } => voice.does(winner, "win"),
    }
}
