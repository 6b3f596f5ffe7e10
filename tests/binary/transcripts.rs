//! The promise to script writers: the same flags and answers give the same fixed lines.

use std::fs;

use crate::home::Home;

/// Every fixed line holds one of these, and no other line does.
const SIGNS: [&str; 25] = [
    "Your move (",
    "Your board (",
    " is closed.",
    "Play again? (y/n)",
    "Make a selection:",
    "Happy Game!",
    "Computer plays ",
    "Goodbye!",
    "Row ",
    " is not a number.",
    " is not between 1 and 9.",
    " is taken.",
    "No valid option",
    " is not a valid selection.",
    "You win!",
    "Computer wins.",
    " wins!",
    "Draw.",
    "Score: ",
    "Hint: play ",
    "Wins: ",
    "Draws: ",
    "Loses: ",
    "Games: ",
    ": won ",
];

fn is_fixed(line: &str) -> bool {
    let is_review_step = line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(" plays ");
    is_review_step || SIGNS.iter().any(|sign| line.contains(sign))
}

#[test]
fn every_released_transcript_still_holds() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts");
    let files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    assert!(files.len() >= 12);
    for path in files {
        let transcript = fs::read_to_string(&path).unwrap();
        let mut lines = transcript.lines();
        let flags = lines.next().unwrap().strip_prefix("tictactoe").unwrap();
        let answers = lines.next().unwrap().strip_prefix("answers:").unwrap();

        let home = Home::new();
        home.write("history.csv", include_str!("../samples/history-1.csv"));
        let out = home.play(flags, answers);
        let mut shown = out.lines().filter(|line| is_fixed(line));
        for expected in lines.skip(1) {
            // More may follow the fixed text on its line.
            let line = shown.next().unwrap_or_default();
            assert!(
                line.starts_with(expected),
                "{path:?}: {line:?} for {expected:?}"
            );
        }
        assert_eq!(shown.next(), None, "{path:?}");
    }
}
