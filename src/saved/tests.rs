//! Fails each step of saving in turn, and then each folder. The game is then saved once, or the
//! player is told truly what became of it.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::history;
use super::saver::Saver;
use super::waiting::{self, Waiting};
use crate::console::Console;
use crate::console::testing::printed;
use crate::files::disk::Folder;
use crate::files::testing::{Failing, with_failing};
use crate::game::Entry;
use crate::game::testing::cell;

const UNFINISHED: &str = "rules: ultimate\nopponent: rung 4\nfirst: O\nmoves: 38 86 68 89 99 97 72 27 71 18 85 55 52 24 \
                          49 96 64 48 82 21 12 92 78 83 37 74 45 56 62 17 75\nassists: 0\nplayed_at: 2025-01-01T00:00:00Z\n";

/// Takes up the waiting game, wins it, and leaves.
fn win(console: &mut Console, folder: &Folder) {
    let mut saver = Saver::start(console, folder);
    let games = waiting::unfinished_or_warn(console, folder);
    let Some(Waiting { mut game, file }) = waiting::claim_first(console, games) else {
        return;
    };
    game.record.game.enter(Entry::Number(cell(4))).unwrap();
    saver.save(game, Some(file));
    console.say("You win!");
    saver.tell(console);
    saver.close(console);
}

/// Runs `work` on a folder with this one file, for every plan of failures. Calls `check` with what
/// was said, and with the rows and the unfinished games that a healthy run then finds.
fn for_each_failure(
    name: &str,
    text: &str,
    work: fn(&mut Console, &Folder),
    check: impl Fn(&str, usize, usize) -> bool,
) {
    let attempt = |failing: &dyn Fn(&Path) -> Failing| {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir_all(home.path().join("waiting/finished")).unwrap();
        fs::write(home.path().join(name), text).unwrap();
        let folder = &Folder(Some(home.path().to_owned()));
        let failing = failing(home.path());
        let mut said = String::new();
        let taken = with_failing(failing.clone(), || {
            said = printed(|| None, |console| work(console, folder));
        });

        printed(|| None, |console| Saver::start(console, folder));
        let rows = history::read(folder).unwrap().0.len();
        let unfinished = waiting::unfinished(folder).0.len();
        assert!(
            check(&said, rows, unfinished),
            "{failing:?}: {rows} rows, {unfinished} unfinished\n{said}"
        );
        (taken, said)
    };
    let (steps, _) = attempt(&|_| Failing::Steps(0..0, ErrorKind::Other));
    assert!(steps > 15, "{steps}");
    for kind in [ErrorKind::Other, ErrorKind::StorageFull] {
        for step in 0..steps {
            for length in [1, 2, 3, 4, 8, 1000] {
                attempt(&|_| Failing::Steps(step..step + length, kind));
            }
        }
    }
    for folder in ["", "waiting", "waiting/finished", "finished"] {
        let (_, said) = attempt(&|home| Failing::Folder(home.join(folder)));
        // Only the folder that holds the game can get in its way.
        assert_eq!(
            said.contains("warning"),
            name.starts_with(folder),
            "{folder}: {said}"
        );
    }
}

#[test]
fn a_game_whose_result_was_shown_is_saved_once_or_its_fate_is_told() {
    for_each_failure(
        "waiting/a.txt",
        UNFINISHED,
        win,
        |said, rows, unfinished| match (said.contains("You win!"), rows, unfinished) {
            (false, 0, 1) => said.contains("warning: "),
            (true, 1, 0) => !said.contains("nor kept") && !said.contains("come back"),
            (true, 0, 1) => said.contains("will come back unfinished"),
            (true, 1, 1) => said.contains("may count twice"),
            _ => false,
        },
    );
}

#[test]
fn a_finished_game_on_disk_is_never_lost() {
    let finished = UNFINISHED.replace(" 75\n", " 75 54\n");
    let catch_up = |console: &mut Console, folder: &Folder| drop(Saver::start(console, folder));
    for_each_failure(
        "waiting/finished/a.txt",
        &finished,
        catch_up,
        |said, rows, unfinished| {
            unfinished == 0 && (rows == 1 || (rows == 2 && said.contains("may count twice")))
        },
    );
}
