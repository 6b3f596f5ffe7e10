//! Games and files that the tests of several subjects start from.

use std::fs;
use std::path::PathBuf;

use crate::home::Home;

/// With `--seed 1`, these moves beat level 1.
pub const WIN: &str = "5 1 9";

/// With `--seed 1`, these moves lose to level 2.
pub const LOSS: &str = "5 1 2 4";

pub const HEADER: &str = "played_at,rules,opponent,first,moves,result,assists";

/// This shows that the background is the sea.
pub const FISH: &str = "><(('>";

pub const GAME: &str = "1 4 2 5 3 ";

pub const TWO: &str = "--rules ultimate --two-players";

/// X has taken board 2, and must play on board 9.
pub const OPENING: &str = "21 12 24 42 27 75 53 39";

pub const O_WINS: &str = "38 86 68 89 99 97 72 27 71 18 85 55 52 24 49 96 64 48 82 21 12 92 \
                      78 83 37 74 45 56 62 17 75 54";

pub const DRAW: &str = "95 53 33 35 59 91 13 32 28 81 11 15 51 17 73 39 98 82 27 78 86 65 58 83 36 \
                    62 26 68 55 38 18 43 93 75 49 92 25 19 99 94 48 72 23 96 97 46 47 16 14 12";

pub fn saved(home: &Home) -> String {
    fs::read_to_string(home.path().join("history.csv")).unwrap()
}

/// The files of the games in this `folder`.
pub fn waiting(home: &Home, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path().join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .collect()
}

/// A game against `opponent` in which X, whom O's opening has put second, wins with the move 54.
pub fn about_to_win(opponent: &str, assists: u32) -> Home {
    let home = Home::new();
    let moves = O_WINS.strip_suffix(" 54").unwrap();
    fs::create_dir(home.path().join("waiting")).unwrap();
    home.write(
        "waiting/a.txt",
        format!("rules: ultimate\nopponent: {opponent}\nfirst: O\nmoves: {moves}\nassists: {assists}\nplayed_at: 2025-01-01T00:00:00Z"),
    );
    home
}
