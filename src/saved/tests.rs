//! Fails each step of saving in turn, and each folder, in one run or in two. The game then gets one
//! true row, and the player is told truly what became of it.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use tempfile::TempDir;

use super::game_state::Finished;
use super::history;
use super::saver::{Saver, save_what_waits};
use super::waiting::{self, Waiting};
use crate::console::Console;
use crate::console::testing::printed;
use crate::files::disk::{self, Folder};
use crate::files::testing::{Failing, with_failing};
use crate::game::Entry;
use crate::game::testing::cell;

/// A name in the data folder, and its text.
type File = (&'static str, &'static str);

const UNFINISHED: File = (
    "waiting/a.txt",
    include_str!("../../tests/samples/waiting-2-both/unfinished.txt"),
);
const FINISHED: File = (
    "waiting/finished/a.txt",
    include_str!("../../tests/samples/waiting-2-both/finished.txt"),
);
const FOLDERS: [&str; 4] = ["", "waiting", "waiting/finished", "finished"];
const HEALTHY: Failing = Failing::Steps(0..0, ErrorKind::Other);

struct Home(TempDir);

impl Home {
    fn with(files: &[File]) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir_all(home.path().join("waiting/finished")).unwrap();
        for (name, text) in files {
            fs::write(home.path().join(name), text).unwrap();
        }
        Self(home)
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn folder(&self) -> Folder {
        Folder(Some(self.path().to_owned()))
    }

    /// What the run said, and how many steps it took.
    fn run(&self, failing: Failing, work: fn(&mut Console, &Folder)) -> (String, usize) {
        let mut said = String::new();
        let steps = with_failing(failing, || {
            said = printed(|| None, |console| work(console, &self.folder()));
        });
        (said, steps)
    }

    /// The rows and the unfinished games that a healthy run finds. No row may be false.
    fn rows_and_games(&self) -> (usize, usize) {
        self.run(HEALTHY, save_what_waits);
        let (rows, warnings) = history::read(&self.folder()).unwrap();
        assert_eq!(warnings, [""; 0]);
        (rows.len(), waiting::unfinished(&self.folder()).0.len())
    }

    fn lasting_faults(&self) -> Vec<Failing> {
        let mut faults = vec![
            Failing::ReadOnly(self.path().join("history.csv")),
            Failing::Removing(ErrorKind::StorageFull),
            Failing::Syncing(ErrorKind::StorageFull),
        ];
        for kind in [Failing::Shut, Failing::OnlyListed, Failing::ReadOnly] {
            faults.extend(FOLDERS.map(|folder| kind(self.path().join(folder))));
        }
        faults
    }
}

/// Takes up the waiting game, wins it, and leaves.
fn win(console: &mut Console, folder: &Folder) {
    let mut saver = Saver::new(folder);
    saver.catch_up(console);
    let games = waiting::unfinished_or_warn(console, folder);
    let Some(Waiting { mut game, file }) = waiting::claim_first(console, games) else {
        return;
    };
    game.record.game.enter(Entry::Number(cell(4))).unwrap();
    game.record.played_at = Some(disk::now());
    saver.save(Finished::new(game).unwrap(), Some(file));
    console.say("You win!");
    saver.tell(console);
    saver.close(console);
}

/// Faults that come at each step of a run, and go again after one of these `lengths`.
fn passing_faults(files: &[File], kinds: &[ErrorKind], lengths: &[usize]) -> Vec<Failing> {
    let (_, steps) = Home::with(files).run(HEALTHY, win);
    assert!(steps > 15, "{steps}");
    let mut faults = Vec::new();
    for &kind in kinds {
        for step in 0..steps {
            faults.extend(
                lengths
                    .iter()
                    .map(|length| Failing::Steps(step..step + length, kind)),
            );
        }
    }
    faults
}

#[test]
fn after_a_fault_in_one_run_the_game_is_saved_once_or_its_fate_is_told() {
    use ErrorKind::{Other, PermissionDenied, StorageFull};

    for files in [&[UNFINISHED][..], &[FINISHED], &[UNFINISHED, FINISHED]] {
        let kinds = [Other, StorageFull, PermissionDenied];
        for failing in passing_faults(files, &kinds, &[1, 2, 3, 4, 8, 16, 1000]) {
            let home = Home::with(files);
            let (said, _) = home.run(failing.clone(), win);
            let found = home.rows_and_games();
            let is_true = match found {
                (1, 0) => {
                    !said.contains("nor kept") && (files.len() > 1 || !said.contains("come back"))
                }
                (0, 1) if files != [UNFINISHED] => false,
                (0, 1) if said.contains("You win!") => said.contains("will come back unfinished"),
                (0, 1) => said.contains("warning: "),
                (1, 1) | (2, 0) => said.contains("may count twice"),
                _ => false,
            };
            assert!(is_true, "{files:?} {failing:?}: {found:?}\n{said}");
        }
    }
}

#[test]
fn faults_in_two_runs_leave_one_row_unless_a_shut_folder_hides_one_of_a_saved_games_two_files() {
    for files in [&[UNFINISHED][..], &[FINISHED], &[UNFINISHED, FINISHED]] {
        let passing = passing_faults(files, &[ErrorKind::PermissionDenied], &[2]);
        let lasting = Home::with(files).lasting_faults().len();
        for first in 0..lasting + passing.len() {
            for second in 0..lasting {
                let home = Home::with(files);
                let faults = [home.lasting_faults(), passing.clone()].concat();
                let plan = [faults[first].clone(), faults[second].clone(), HEALTHY];
                let has_two_files = files.len() > 1 || matches!(plan[0], Failing::Removing(_));
                let mut said = String::new();
                for failing in plan.clone() {
                    // A game with two files is beyond help if each is hidden while the other is saved.
                    let hides_the_other = match &failing {
                        Failing::Shut(folder) | Failing::OnlyListed(folder) => {
                            let has_a_row =
                                said.contains("You win!") || said.contains("game saved");
                            folder.join("a.txt").exists() && has_a_row
                        }
                        _ => false,
                    };
                    if !(has_two_files && hides_the_other) {
                        said += &home.run(failing, win).0;
                    }
                }
                assert_eq!(home.rows_and_games(), (1, 0), "{files:?} {plan:?}\n{said}");
                for folder in &FOLDERS[1..] {
                    assert!(!home.path().join(folder).join("a.txt").exists());
                }
            }
        }
    }
}

#[test]
fn only_the_folder_that_holds_a_game_can_keep_it_from_its_row() {
    for file in [UNFINISHED, FINISHED] {
        for folder in FOLDERS {
            let home = Home::with(&[file]);
            let (said, _) = home.run(Failing::Shut(home.path().join(folder)), win);
            let rows = history::read(&home.folder()).unwrap().0.len();
            assert_eq!(rows == 0, file.0.starts_with(folder), "{folder}: {said}");
        }
    }
}

#[test]
fn a_finished_game_that_the_history_refuses_has_one_file() {
    let home = Home::with(&[UNFINISHED]);
    home.run(Failing::ReadOnly(home.path().join("history.csv")), win);
    let is_there = [UNFINISHED, FINISHED].map(|(name, _)| home.path().join(name).exists());
    assert_eq!(is_there, [false, true]);
}

/// The game gets its row, but its file has to stay. Then the history is edited, again and again.
fn assert_no_edit_brings_the_row_back(home: impl Fn() -> Home, failing: &Failing) {
    type Edit = fn(&mut Vec<String>);
    let edits: [Edit; 6] = [
        |_| {},
        |rows| drop(rows.remove(1)),
        |rows| rows[1..].reverse(),
        |rows| drop(rows.pop()),
        |rows| rows.truncate(1),
        |rows| *rows = rows.iter().map(|row| row.replace('-', "/")).collect(),
    ];
    for edit in edits {
        let home = home();
        let history = home.path().join("history.csv");
        let earlier = include_str!("../../tests/samples/history-3.csv");
        fs::write(&history, earlier).unwrap();
        home.run(failing.clone(), win);
        let text = fs::read_to_string(&history).unwrap();
        let mut rows: Vec<_> = text.lines().map(str::to_owned).collect();
        assert_eq!(rows.len(), earlier.lines().count() + 1);
        for _ in 0..2 {
            edit(&mut rows);
            fs::write(&history, rows.join("\n")).unwrap();
            let (said, _) = home.run(failing.clone(), win);
            assert_eq!(
                fs::read_to_string(&history).unwrap(),
                rows.join("\n"),
                "{said}"
            );
        }
    }
}

#[test]
fn a_saved_game_stays_saved_where_no_file_can_be_removed() {
    for file in [UNFINISHED, FINISHED] {
        let failing = Failing::Removing(ErrorKind::StorageFull);
        assert_no_edit_brings_the_row_back(|| Home::with(&[file]), &failing);
    }
}

#[test]
#[cfg(unix)]
fn a_saved_game_stays_saved_where_the_finished_folder_is_a_link_to_nothing() {
    let home = || {
        let home = Home::with(&[UNFINISHED]);
        let finished = home.path().join("waiting/finished");
        fs::remove_dir(&finished).unwrap();
        std::os::unix::fs::symlink("gone", finished).unwrap();
        home
    };
    assert_no_edit_brings_the_row_back(home, &HEALTHY);
}

#[test]
fn to_mark_a_file_as_saved_drops_none_of_its_lines() {
    let home = Home::with(&[FINISHED]);
    home.run(Failing::Removing(ErrorKind::StorageFull), save_what_waits);
    let marked = fs::read_to_string(home.path().join(FINISHED.0)).unwrap();
    // An earlier release knows only `saving_from`, and would add the row again without it.
    for line in FINISHED.1.lines().chain(["saving_from: 0", "saved: yes"]) {
        assert!(marked.lines().any(|kept| kept == line), "{line}\n{marked}");
    }
}

#[test]
fn a_file_system_without_a_sync_costs_no_warning_and_no_game() {
    for kind in [ErrorKind::Unsupported, ErrorKind::InvalidInput] {
        let home = Home::with(&[UNFINISHED]);
        let (said, _) = home.run(Failing::Syncing(kind), win);
        assert!(!said.contains("warning"), "{said}");
        assert!(!home.path().join(FINISHED.0).exists());
        assert_eq!(home.rows_and_games(), (1, 0));
    }
}

#[test]
fn a_game_keeps_its_file_until_its_row_is_synced() {
    let home = Home::with(&[FINISHED]);
    let (file, history) = (
        home.path().join(FINISHED.0),
        home.path().join("history.csv"),
    );
    // A kill has left the game with its row and its first note.
    home.run(Failing::Removing(ErrorKind::StorageFull), save_what_waits);
    let noted = fs::read_to_string(&file)
        .unwrap()
        .replace("saved: yes\n", "");
    fs::write(&file, &noted).unwrap();

    home.run(Failing::Syncing(ErrorKind::StorageFull), save_what_waits);
    assert_eq!(fs::read_to_string(&file).unwrap(), noted);
    // A power cut takes the row that was never synced.
    fs::remove_file(history).unwrap();
    assert_eq!(home.rows_and_games(), (1, 0));
}

#[test]
fn a_draft_that_fails_its_sync_replaces_no_file() {
    let home = Home::with(&[UNFINISHED]);
    let path = home.path().join(UNFINISHED.0);
    with_failing(Failing::Syncing(ErrorKind::StorageFull), || {
        assert!(disk::replace(&path, b"never on the disk").is_err());
    });
    assert_eq!(fs::read_to_string(path).unwrap(), UNFINISHED.1);
}
