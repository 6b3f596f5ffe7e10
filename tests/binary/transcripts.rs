//! The promise to script writers: the same flags and answers give the same fixed lines.

use std::fs;
use std::path::Path;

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

/// Later fixed lines. The oldest transcripts leave these out, so each is checked only against
/// a transcript that holds it.
const LATER_SIGNS: [&str; 16] = [
    "Rung ",
    "Next: rung ",
    "Resumed after ",
    "Game kept.",
    "Chances:",
    "Trap: ",
    "  Why:",
    "  Missed:",
    "Puzzle ",
    "Right.",
    "Not yet.",
    "Solved ",
    "Back to move ",
    "Good move.",
    "That is a mistake.",
    "Step 1 passed.",
];

fn is_fixed(line: &str, expected: &str) -> bool {
    let is_reviewed_move =
        line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(" plays ");
    is_reviewed_move
        || SIGNS.iter().any(|sign| line.contains(sign))
        || LATER_SIGNS
            .iter()
            .any(|sign| line.starts_with(sign) && expected.contains(sign))
}

fn check(path: &Path) {
    let transcript = fs::read_to_string(path).unwrap();
    let (heading, expected) = transcript.split_once("\n\n").unwrap();
    let mut heading = heading.lines();
    let flags = heading.next().unwrap().strip_prefix("tictactoe").unwrap();
    let answers = heading.next().unwrap().strip_prefix("answers:").unwrap();

    let home = Home::new();
    let folder = heading.next();
    if folder != Some("history: none") {
        home.write("history.csv", include_str!("../samples/history-1.csv"));
    }
    if let Some(sample) = folder.and_then(|line| line.strip_prefix("waiting: ")) {
        fs::create_dir(home.path().join("waiting")).unwrap();
        let sample = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/samples")
            .join(sample);
        home.write("waiting/a.txt", fs::read(sample).unwrap());
    }
    let out = home.play(flags, answers);
    let mut shown = out.lines().filter(|line| is_fixed(line, expected));
    for expected in expected.lines() {
        // More may follow the fixed text on its line.
        let line = shown.next().unwrap_or_default();
        assert!(
            line.starts_with(expected),
            "{}: {line:?} for {expected:?}",
            path.display()
        );
    }
    assert_eq!(shown.next(), None, "{}", path.display());
}

#[test]
fn every_released_transcript_still_holds() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts");
    let files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .collect();
    assert!(files.len() >= 34);
    for path in files {
        check(&path);
    }
}
