//! Sets a board of any size in a background: a text picture, a colour or an image.

use std::ops::Range;

use colored::Color;

use super::picture::Picture;
use super::pixels::Pixels;
use super::text_picture::TextPicture;
use crate::board;
use crate::console::Console;
use crate::console::figure::{self, Drawing, Look, Size, TextRow};
use crate::console::palette::{Ink, Palette};
use crate::game::Game;

/// An image needs this much to be recognised.
const LARGEST: Size = Size {
    columns: 61,
    rows: 17,
};
/// How far a text picture or a colour reaches beyond each side of the board.
const SURROUND: Size = Size {
    columns: 14,
    rows: 3,
};
/// How far text is cleared, or an image dimmed, beyond each side of the board.
const CLEARED: Size = Size {
    columns: 2,
    rows: 1,
};
const DIMMED: Size = Size {
    columns: 1,
    rows: 0,
};
/// The rows of the window that the words of a turn need.
const WORDS: usize = 7;

/// A background whose picture has been read.
#[derive(Default)]
pub struct Scenery {
    pub picture: Option<Picture>,
    pub colour: Option<Color>,
}

impl Scenery {
    /// Shows the board of `game` in this scenery.
    pub fn show(&self, console: &mut Console, game: &Game) {
        let look = console.look();
        if look.is_plain() {
            board::show(console, game);
            return;
        }
        let lines = match game {
            Game::Small(game) => board::small::drawn(game, look),
            Game::Ultimate(game) => board::ultimate::drawn(console, game),
        };
        console.figure(&around(&lines, self, look));
    }
}

/// `board` with the background around it, if there is anything of that to show.
fn around(board: &[TextRow], scenery: &Scenery, look: Look) -> Vec<String> {
    let palette = look.palette;
    let colour = scenery.colour;
    let has_colours = palette != Palette::None;
    match &scenery.picture {
        Some(Picture::Image(image)) if has_colours && look.drawing == Drawing::Unicode => {
            let scene = Scene::new(board, LARGEST, DIMMED, look);
            scene.on_pixels(&Pixels::cover(image, scene.size, colour), palette)
        }
        Some(Picture::Image(image)) => {
            let scene = Scene::new(board, LARGEST, CLEARED, look);
            let shades = Pixels::cover(image, scene.size, colour).as_shades();
            scene.on_text(&shades, None, palette)
        }
        Some(Picture::Text(text)) => {
            Scene::new(board, SURROUND, CLEARED, look).on_text(text, colour, palette)
        }
        None => match colour {
            Some(colour) if has_colours => {
                Scene::new(board, SURROUND, CLEARED, look).on_colour(colour, palette)
            }
            Some(_) | None => figure::alone(board, palette),
        },
    }
}

/// ```text
/// ~~~~~~~~~~~~~~~~~~~~~~~~~   the scene
/// ~~~~~~             ~~~~~~   the panel: a margin
/// ~~~~~~  1 | 2 | 3  ~~~~~~   around the board
/// ```
struct Scene {
    size: Size,
    /// The board with its margin. All lines are equally long.
    panel: Vec<TextRow>,
}

impl Scene {
    /// Reaches up to `beyond` past each side of the board, as far as the window allows.
    fn new(board: &[TextRow], beyond: Size, margin: Size, look: Look) -> Self {
        let width = board.iter().map(Vec::len).max().unwrap_or(0);
        let height = board.len();
        let room = look.window.map_or(LARGEST, |window| Size {
            columns: window.columns.min(LARGEST.columns),
            rows: window.rows.saturating_sub(WORDS).min(LARGEST.rows),
        });
        let size = Size {
            columns: (width + 2 * beyond.columns).min(room.columns).max(width),
            rows: (height + 2 * beyond.rows).min(room.rows).max(height),
        };

        // Where room is short, the margin gives way before the picture does.
        let side = margin.columns.min((size.columns - width) / 2);
        let top = margin.rows.min((size.rows - height) / 4);
        let mut panel = vec![vec![(' ', Ink::Plain); width + 2 * side]; height + 2 * top];
        for (inside, line) in panel[top..].iter_mut().zip(board) {
            inside[side..][..line.len()].copy_from_slice(line);
        }
        Self { size, panel }
    }

    /// The image shows through the panel, dimmed.
    fn on_pixels(&self, pixels: &Pixels, palette: Palette) -> Vec<String> {
        let outside = |row, columns| pixels.blocks(row, columns, palette);
        let inside = |row, left, line: &TextRow| {
            let mut painted = String::new();
            for (column, &character) in (left..).zip(line) {
                painted += &pixels.under(character, row, column, palette);
            }
            painted
        };
        self.draw(outside, inside)
    }

    fn on_text(&self, text: &str, colour: Option<Color>, palette: Palette) -> Vec<String> {
        let picture = TextPicture::new(text, self.size);
        self.with_clear_panel(palette, |row, columns| {
            let part = picture.part(row, columns);
            match colour {
                Some(colour) => palette.tint(&part, colour),
                None => part,
            }
        })
    }

    fn on_colour(&self, colour: Color, palette: Palette) -> Vec<String> {
        self.with_clear_panel(palette, |_, columns| {
            palette.fill(&" ".repeat(columns.len()), colour)
        })
    }

    fn with_clear_panel(
        &self,
        palette: Palette,
        outside: impl Fn(usize, Range<usize>) -> String,
    ) -> Vec<String> {
        self.draw(outside, |_, _, line| figure::paint(line, palette))
    }

    /// `outside` is given a row and its columns; `inside` a row, a first column and a panel's line.
    fn draw(
        &self,
        outside: impl Fn(usize, Range<usize>) -> String,
        inside: impl Fn(usize, usize, &TextRow) -> String,
    ) -> Vec<String> {
        let Size { columns, rows } = self.size;
        let top = (rows - self.panel.len()) / 2;
        let line_at = |row: usize| self.panel.get(row.checked_sub(top)?);
        let draw_row = |row| match line_at(row) {
            Some(line) => {
                let left = (columns - line.len()) / 2;
                outside(row, 0..left)
                    + &inside(row, left, line)
                    + &outside(row, left + line.len()..columns)
            }
            None => outside(row, 0..columns),
        };
        (0..rows).map(draw_row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scene_takes_its_size_from_the_board_and_the_window() {
        for (board, beyond, window, expected) in [
            ((11, 5), SURROUND, None, (39, 11)),
            ((11, 5), LARGEST, None, (61, 17)),
            ((11, 5), LARGEST, Some((80, 24)), (61, 17)),
            ((11, 5), LARGEST, Some((40, 20)), (40, 13)),
            ((11, 5), LARGEST, Some((1, 1)), (11, 5)),
            ((25, 11), SURROUND, Some((80, 24)), (53, 17)),
        ] {
            let window = window.map(|(columns, rows)| Size { columns, rows });
            let board = vec![vec![('#', Ink::Plain); board.0]; board.1];
            let scene = Scene::new(
                &board,
                beyond,
                CLEARED,
                Look {
                    window,
                    ..Look::default()
                },
            );
            let lines =
                scene.with_clear_panel(Palette::None, |_, columns| ".".repeat(columns.len()));
            assert!(
                lines.iter().all(|line| line.len() == expected.0) && lines.len() == expected.1,
                "{lines:#?}"
            );
        }
    }
}
