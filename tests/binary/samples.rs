//! Each form of file that a release has opened still opens. A sample's name begins with its kind.

use std::fs;
use std::path::Path;

use crate::fixtures::GAME;
use crate::home::Home;

const PICTURES: [&str; 3] = ["beach_WEBP", "ñú", "закат"];

fn open(name: &str, bytes: &[u8]) {
    let home = Home::new();
    let shows = |words: &str, part: &str| {
        let out = home.play(words, "");
        assert!(
            out.contains(part) && !out.contains('\u{fffd}'),
            "{name}: no {part:?} in:\n{out}"
        );
    };
    match name.split('-').next().unwrap() {
        "history" => {
            home.write("history.csv", bytes);
            shows("stats", "classic, level 2: won 0, drawn 1, lost 0");
            home.play("--two-players", GAME);
            shows("stats", "Games: 2\n");
        }
        "practice" => {
            home.write("practice.csv", bytes);
            shows("stats", "steps passed");
        }
        "waiting" => {
            fs::create_dir(home.path().join("waiting")).unwrap();
            home.write("waiting/a.txt", bytes);
            shows("resume", "Resumed after move 10.");
        }
        "backgrounds" => {
            home.write("backgrounds.csv", bytes);
            for picture in PICTURES {
                home.write(&format!("{picture}.txt"), "<>");
            }
            shows("--background 7", "<><><>");
        }
        "art" => {
            home.write("backgrounds.csv", "7,art.txt");
            home.write("art.txt", bytes);
            shows(
                "--background 7",
                match name {
                    "art-cp437-colours.txt" => "████",
                    "art-cp437-letters-in-colour.txt" => "▌HI▐",
                    "art-windows-1252.txt" => "café café",
                    _ => "<><><>",
                },
            );
        }
        _ => panic!("{name}"),
    }
}

#[test]
fn every_form_opens_without_a_warning() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/forms");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
    assert!(files.len() >= 14);
    for file in files {
        open(
            file.file_name().to_str().unwrap(),
            &fs::read(file.path()).unwrap(),
        );
    }
}
