//! Built-in backgrounds, a player's own, and bad files.

use std::fs;

use crate::home::{Home, assert_shows, play};

#[test]
fn a_picture_and_one_line_add_a_background() {
    let home = Home::new();
    home.write("castle.txt", "城#\n..\n");
    home.write("backgrounds.csv", "7,castle.txt,blue");
    let expected = "
城#城#城#城#城#城#城#城#城#城#城#城#城#
.. .. .. .. .. .. .. .. .. .. .. .. .. 
城#城#城#城#               城#城#城#城#
.. .. .. ..    1 │ 2 │ 3   .. .. .. .. 
城#城#城#城#  ───┼───┼───  城#城#城#城#
.. .. .. ..    4 │ 5 │ 6   .. .. .. .. 
城#城#城#城#  ───┼───┼───  城#城#城#城#
.. .. .. ..    7 │ 8 │ 9   .. .. .. .. 
城#城#城#城#               城#城#城#城#
.. .. .. .. .. .. .. .. .. .. .. .. .. 
城#城#城#城#城#城#城#城#城#城#城#城#城#
";
    for wanted in ["7", "castle", "CASTLE"] {
        assert_shows(
            &home.play(&format!("--background {wanted}"), ""),
            &[expected],
        );
    }
    assert_shows(
        &home.play("--background 7 --color always", ""),
        &["\x1b[34m城#"],
    );
    assert_eq!(home.play("--background 7 --plain", ""), play("--plain", ""));
}

#[test]
fn a_colour_alone_fills_the_area() {
    let home = Home::new();
    home.write("backgrounds.csv", "8,,#203040");
    for terminal in ["COLORTERM=truecolor", "WT_SESSION=1"] {
        let out = home.play(
            &format!("--background #203040 --color always {terminal}"),
            "",
        );
        assert_shows(&out, &[&format!("\x1b[48;2;32;48;64m{:39}\x1b[0m\n", "")]);
    }
    assert_eq!(home.play("--background 8", ""), play("", ""));
}

#[test]
fn the_gallery_previews_each_one_and_says_where_the_file_goes() {
    let home = Home::new();
    home.write("backgrounds.csv", "9,,red\n3,,dark grey");
    let table = home.path().join("backgrounds.csv").display().to_string();
    let parts = [
        "0. none",
        "1. forest",
        "2. sea",
        "><(('>",
        "3. dark grey",
        "4. city",
        "5. sunset",
        "%%",
        "6. aurora",
        "9. red",
        &table,
    ];
    assert_shows(&home.play("backgrounds", ""), &parts);
    assert_shows(
        &home.play("backgrounds --plain", ""),
        &["1. forest\n2. sea\n"],
    );
}

#[test]
fn an_unknown_background_is_a_wrong_command_line() {
    let run = Home::new().pipe("--background moon", "");
    assert_eq!(run.status, Some(2));
    assert_shows(&run.err, &["\"moon\"", "tictactoe backgrounds"]);
}

#[test]
fn a_bad_row_is_named_and_stops_nothing() {
    let home = Home::new();
    fs::create_dir(home.path().join("folder")).unwrap();
    for (row, cause) in [
        ("x,,red", "\"x\" is not a number"),
        ("0,,red", "from 1 to 999"),
        ("6,,red", "already has index 6"),
        ("7", "a picture or a colour"),
        ("7,,#é1", "is not a colour"),
        ("7,gone.txt", "Cannot use \"gone.txt\""),
        ("7,folder", "a folder"),
        ("7,\"a.txt", "quote"),
    ] {
        home.write(
            "backgrounds.csv",
            format!("index,picture,colour\n6,,blue\n{row}\n8,,green\n"),
        );
        let game = home.pipe("--background 7", "");
        assert_shows(
            &game.err,
            &["warning: ", "backgrounds.csv, line 3: ", cause],
        );
        assert_eq!((game.status, game.out), (Some(0), play("", "")));
        assert_shows(&home.pipe("backgrounds", "").out, &["6. blue", "8. green"]);
    }
}

#[test]
fn a_picture_is_read_only_when_it_is_shown_and_refused_by_name() {
    let home = Home::new();
    home.write("backgrounds.csv", "7,p.txt\n8,,red\n");
    for (content, cause) in [
        (&b"GIF89a"[..], "damaged"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "WebP"),
        (b"\0\0\0\x10ftypheic\0\0\0\0", "HEIC"),
        (b"BM\x36\x10\0\0\0\0\0\0", "BMP"),
        (b"{\\rtf1\\ansi art}", "RTF"),
        (b"%PDF-1.7", "PDF"),
        (b"PK\x03\x04", "office document"),
        (b"\x7fELF\x02\x01\x01\0\0", "not text"),
        (&vec![b'#'; 64 * 1024 + 1], "64 KiB"),
        (b" \x1b[0m\n", "empty"),
    ] {
        home.write("p.txt", content);
        let game = home.pipe("--background 7", "");
        assert_shows(&game.err, &["warning: ", "p.txt: ", cause]);
        assert_eq!((game.status, game.out), (Some(0), play("", "")));
        home.play("--background 8 --menu", "8 1 1 1");
    }
}

#[test]
fn text_art_reads_as_it_is_really_saved() {
    let home = Home::new();
    home.write("backgrounds.csv", "7,p.ans");
    home.write(
        "p.ans",
        b"\x1b[1;33m\xc9\xcd\x1b[2C\xbb\r\n\x1aSAUCE00title\0\0",
    );
    let out = home.play("--background 7", "");
    assert_shows(&out, &["\n╔═  ╗╔═  ╗"]);
    assert!(!out.contains("title"));
}

#[test]
fn a_table_that_is_too_large_or_no_file_is_refused() {
    let refused = |home: &Home, cause| {
        let run = home.pipe("--background sea", "");
        assert_shows(&run.err, &["warning: ", "backgrounds.csv: ", cause]);
        assert_eq!(
            (run.status, run.out),
            (Some(0), play("--background sea", ""))
        );
    };
    let home = Home::new();
    let table = home.path().join("backgrounds.csv");
    home.write("backgrounds.csv", "\n".repeat(1024 * 1024 + 1));
    refused(&home, "1 MiB");
    fs::remove_file(&table).unwrap();
    fs::create_dir(&table).unwrap();
    refused(&home, "a folder");
    #[cfg(unix)]
    {
        fs::remove_dir(&table).unwrap();
        std::os::unix::fs::symlink("/dev/zero", &table).unwrap();
        refused(&home, "a device");
    }
}

#[test]
#[cfg(unix)]
fn no_escape_code_in_a_picture_or_a_name_gets_through() {
    let home = Home::new();
    home.write(
        "a\x1b[2J\u{202e}.txt",
        "\x1b]0;title\x07\x1b[2Jart\u{9b}\x08\u{202e}",
    );
    home.write(
        "backgrounds.csv",
        "7,a\x1b[2J\u{202e}.txt\n8,\x1b[1m\n\x1b,\n9,,\x1b[2J",
    );
    for words in ["backgrounds", "--menu --background 7"] {
        let run = home.pipe(words, "\n\n\n\n");
        assert_shows(&run.out, &["7. a[2J", "art"]);
        crate::home::assert_harmless(&(run.out + &run.err));
    }
}

#[test]
fn the_first_format_still_opens_and_its_names_still_mean_the_players_own() {
    let home = Home::new();
    home.write(
        "backgrounds.csv",
        include_str!("../samples/backgrounds-1.csv").replace("5,sun", "3,sun"),
    );
    home.write("wall.txt", "_|");
    home.write("sunset.txt", "-o-");
    assert_shows(&home.play("--background sunset", ""), &["-o--o-"]);
    home.write(
        "backgrounds.csv",
        include_str!("../samples/backgrounds-1.csv"),
    );
    assert_shows(
        &home.play("backgrounds", ""),
        &["2. wall", "_|_|", "5. sunset", "-o--o-", "8. #203040"],
    );
}

#[test]
fn a_misspelt_colour_costs_a_warning_and_not_the_picture() {
    let home = Home::new();
    home.write("p.txt", "<>");
    home.write("backgrounds.csv", "7,p.txt,blu");
    let run = home.pipe("--background 7 --color always", "");
    assert_shows(&run.err, &["line 1: \"blu\" is not a colour"]);
    assert_shows(&run.out, &["\n<><><>"]);
}
