//! Images behind the board.

use std::fs::File;

use image::{ImageFormat, Rgba, RgbaImage};
use vt100::Color::{Default, Idx, Rgb};

use crate::home::{Home, assert_shows, play};

/// Saves an image whose left half is red and whose right half is `right`, and returns its path.
fn save(home: &Home, name: &str, format: ImageFormat, right: [u8; 4]) -> String {
    let image = RgbaImage::from_fn(64, 32, |x, _| {
        Rgba(if x < 32 { [255, 0, 0, 255] } else { right })
    });
    let path = home.path().join(name);
    image::DynamicImage::from(image)
        .save_with_format(&path, format)
        .unwrap();
    path.display().to_string()
}

/// What a terminal shows of the output.
fn screen(out: &str) -> vt100::Parser {
    let mut terminal = vt100::Parser::default();
    terminal.process(
        out.strip_suffix("\nGoodbye!\n")
            .unwrap()
            .replace('\n', "\r\n")
            .as_bytes(),
    );
    terminal
}

#[test]
fn each_format_is_known_by_its_content_and_drawn_at_each_depth() {
    let home = Home::new();
    for format in [ImageFormat::Gif, ImageFormat::Png, ImageFormat::Jpeg] {
        let path = save(&home, "picture.dat", format, [255; 4]);
        for (depth, white) in [
            ("COLORTERM=truecolor", Rgb(255, 255, 255)),
            ("TERM=xterm-256color", Idx(231)),
            ("WT_SESSION=1", Rgb(255, 255, 255)),
            ("COLORTERM=truecolor STY=1.pts-0", Idx(231)),
            // Every Windows console has 256 colours.
            ("", Idx(if cfg!(windows) { 231 } else { 15 })),
        ] {
            let terminal =
                screen(&home.play(&format!("--background {path} --color always {depth}"), ""));
            let at = |row, column| terminal.screen().cell(row, column).unwrap();
            let corner = at(21, 60);
            assert_eq!(
                (
                    corner.contents().to_string(),
                    corner.fgcolor(),
                    corner.bgcolor()
                ),
                ("▀".into(), white, white)
            );
            assert_ne!(at(5, 0).bgcolor(), white);
            assert_eq!(at(13, 34).contents().to_string(), "6");
            assert!(![white, Default].contains(&at(13, 34).bgcolor()));
            assert_shows(
                &terminal.screen().contents(),
                &["Happy Game!", "Your move (X): "],
            );
        }
    }
}

#[test]
fn without_colour_or_unicode_an_image_is_shades_around_a_clear_panel() {
    let home = Home::new();
    let path = save(&home, "p.png", ImageFormat::Png, [255; 4]);
    for (flags, middle) in [
        ("", "   4 │ 5 │ 6   "),
        ("LANG=C --color always", "   4 | 5 | 6   "),
    ] {
        let row = format!("\n{}{middle}{}\n", ":".repeat(23), "@".repeat(23));
        let terminal = screen(&home.play(&format!("--background {path} {flags}"), ""));
        assert_shows(&terminal.screen().contents(), &[&row]);
    }
    assert_eq!(
        home.play(&format!("--background {path} --plain"), ""),
        play("--plain", "")
    );
}

#[test]
fn a_gif_and_one_line_add_a_background_and_its_clear_part_shows_the_rows_colour() {
    for table in ["backgrounds.csv", "backgroundImg.csv"] {
        let home = Home::new();
        save(&home, "beach.gif", ImageFormat::Gif, [0; 4]);
        home.write(table, "7,beach.gif\n8,beach.gif,#0000ff\n");
        for (index, shown) in [(7, Default), (8, Rgb(0, 0, 255))] {
            let terminal = screen(&home.play(
                &format!("--background {index} --color always COLORTERM=24bit"),
                "",
            ));
            let colours =
                [0, 60].map(|column| terminal.screen().cell(5, column).unwrap().bgcolor());
            assert_eq!(colours, [Rgb(255, 0, 0), shown]);
        }
        assert_shows(&home.play("backgrounds", ""), &["7. beach", "::::", table]);
    }
}

#[test]
fn the_menu_keeps_a_picture_that_was_given_by_its_path() {
    let home = Home::new();
    // Screenshots on a Mac have this kind of space in their names.
    let path = save(&home, "at\u{202f}noon.png", ImageFormat::Png, [255; 4]);
    let run = home.pipe(&format!("--menu --background {path}"), "\n\n\n\n");
    assert_shows(
        &run.out,
        &["7. at noon (current)", "--background ", "noon.png", "@@@@"],
    );
}

#[test]
fn a_bad_image_is_named_with_its_cause_and_the_game_goes_on() {
    let home = Home::new();
    let path = save(&home, "bad.png", ImageFormat::Png, [255; 4]);
    let refused = |cause| {
        let run = home.pipe(&format!("--background {path}"), "");
        assert_shows(&run.err, &["warning: ", "bad.png: ", cause]);
        assert_eq!((run.status, run.out), (Some(0), play("", "")));
    };
    File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_len(64 * 1024 * 1024 + 1)
        .unwrap();
    refused("64 MiB");
    home.write(
        "bad.png",
        b"\x89PNG\r\n\x1a\n and then nothing that an image has",
    );
    refused("damaged");
    home.write(
        "bad.png",
        b"GIF89a\x20\x4e\x20\x4e\x80\0\0\0\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;",
    );
    refused("20000 by 20000 pixels is over the limit of 100 megapixels");
}

#[test]
#[cfg(unix)]
fn a_turn_on_an_image_fits_a_small_window() {
    let home = Home::new();
    let mut pty = crate::pty::Pty::start(&home, "--background sunset --seed 1", (40, 20));
    pty.exchange("", "Your move (X): ");
    pty.answer("5");
    assert!((0..20).all(|row| !pty.screen().row_wrapped(row)));
    assert_shows(
        &pty.screen().contents(),
        &["Computer plays 8.", "│ X │", "│(O)│", "Your move (X): "],
    );
}
