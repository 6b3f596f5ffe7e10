//! The arrow-key menus, in a real terminal.

use crate::home::{Home, assert_shows};
use crate::pty::Pty;

const DOWN: &str = "\x1b[B";
const UP: &str = "\x1b[A";
const ESC: &str = "\x1b";

fn open_menu(home: &Home, size: (u16, u16)) -> Pty {
    let mut pty = Pty::start(home, "--menu --level 2", size);
    pty.exchange("", "> none");
    pty
}

#[track_caller]
fn press(pty: &mut Pty, key: &str, reply: &str) {
    pty.await_key_reading();
    pty.exchange(key, reply);
}

#[test]
fn arrows_and_enter_choose_and_esc_keeps() {
    for rows in [24, 3] {
        let home = Home::new();
        let mut pty = open_menu(&home, (80, rows));
        press(&mut pty, DOWN, "> forest");
        press(&mut pty, "\r", "> against the computer");
        press(&mut pty, "\r", "> Level 2");
        press(&mut pty, UP, "> Level 1");
        press(&mut pty, ESC, "> classic");
        press(&mut pty, UP, "> ultimate");
        press(&mut pty, "\r", "Your board (X): ");
        assert_shows(
            &pty.received(),
            &["tictactoe --level 2 --rules ultimate --background forest"],
        );
        assert!(pty.reads_lines() && !pty.screen().hide_cursor());
        assert!(pty.end("q\n").success());
    }
}

#[test]
fn a_list_erases_itself_and_nothing_else() {
    let home = Home::new();
    home.write("backgrounds.csv", format!("5,{}.txt", "城".repeat(15)));
    home.write(&format!("{}.txt", "城".repeat(15)), "#");
    let mut pty = open_menu(&home, (40, 20));
    press(&mut pty, DOWN, "> forest");
    press(&mut pty, "q", "two players");
    let expected = "the rules.\nUp/Down moves, Enter picks.\nNumbers do not choose here.\nEsc skips a menu, Ctrl-C quits.\nBackground: none\nMode:";
    assert_shows(&pty.screen().contents(), &[expected]);
}

#[test]
fn the_arrows_are_taken_out_of_application_mode() {
    let home = Home::new();
    let pty = open_menu(&home, (80, 24));
    let mut terminal = vt100::Parser::default();
    terminal.process(b"\x1b[?1h");
    assert!(terminal.screen().application_cursor());
    terminal.process(pty.received().as_bytes());
    assert!(!terminal.screen().application_cursor());
}

#[test]
fn ctrl_c_leaves_the_terminal_as_it_was() {
    let home = Home::new();
    let mut pty = open_menu(&home, (80, 24));
    pty.await_key_reading();
    assert!(!pty.end("\x03").success());
    assert!(pty.reads_lines() && !pty.screen().hide_cursor());
}

#[test]
fn a_lesser_terminal_gets_numbered_lists() {
    for (words, rows) in [("NO_COLOR=1", 2), ("TERM=dumb", 24), ("--plain", 24)] {
        let home = Home::new();
        let mut pty = Pty::start(&home, &format!("--menu {words}"), (80, rows));
        pty.exchange("", "Make a selection: ");
        assert!(pty.end("q\n").success());
        assert!(!pty.received().contains('\x1b'));
    }
}

#[test]
fn a_window_that_shrinks_under_a_list_gets_a_numbered_one() {
    let home = Home::new();
    let mut pty = open_menu(&home, (80, 24));
    pty.resize((80, 2));
    press(&mut pty, DOWN, "Make a selection: ");
    assert!(pty.end("q\n").success());
    assert!(pty.reads_lines() && !pty.screen().hide_cursor());
    assert!(!pty.received().contains("panic"));
}
