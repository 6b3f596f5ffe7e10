//! Sets the board in a background.

use std::ops::Range;

use colored::Color;

use super::palette::Palette;
use super::text_picture::{HEIGHT, Picture, WIDTH};
use super::{Look, grid, indent};

/// A background whose picture has been read.
#[derive(Default)]
pub struct Scenery {
    pub picture: Option<String>,
    pub colour: Option<Color>,
}

/// The clear panel: the grid, with a margin of two columns and one row.
const PANEL_WIDTH: usize = 15;
const PANEL_ROWS: Range<usize> = 2..9;

/// The lines of `board` with the background around them, if there is anything of it to show.
pub fn around(board: &[String], background: &Scenery, look: Look) -> Vec<String> {
    if background.picture.is_none()
        && (background.colour.is_none() || look.palette == Palette::None)
    {
        return indent(board);
    }
    let window = look.window.map_or(WIDTH, |window| window.columns);
    let width = window.clamp(PANEL_WIDTH, WIDTH);
    let left = (width - PANEL_WIDTH) / 2;

    let picture = Picture::new(background.picture.as_deref().unwrap_or(""));
    let paint = |row, columns| {
        let text = picture.part(row, columns);
        match (background.colour, &background.picture) {
            (Some(colour), Some(_)) => look.palette.ink(&text, colour),
            (Some(colour), None) => look.palette.fill(&text, colour),
            (None, _) => text,
        }
    };

    let margin = [" ".repeat(grid::WIDTH)];
    let mut panel = margin.iter().chain(board).chain(&margin);
    let draw_row = |row| match PANEL_ROWS.contains(&row).then(|| panel.next()).flatten() {
        Some(inside) => {
            let (before, after) = (paint(row, 0..left), paint(row, left + PANEL_WIDTH..width));
            format!("{before}  {inside}  {after}")
        }
        None => paint(row, 0..width),
    };
    (0..HEIGHT).map(draw_row).collect()
}
