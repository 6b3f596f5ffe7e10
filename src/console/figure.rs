//! A drawing whose colours are still to be chosen, as they depend on what is behind it.

use super::palette::{Ink, Palette};

/// Every character takes one column.
pub type TextRow = Vec<(char, Ink)>;

pub fn text(text: &str, ink: Ink) -> TextRow {
    text.chars().map(|c| (c, ink)).collect()
}

/// The lines in the colours for the terminal's own background, set off from the edge.
pub fn alone(lines: &[TextRow], palette: Palette) -> Vec<String> {
    let indented = |line: &TextRow| format!("  {}", paint(line, palette)).trim_end().to_owned();
    lines.iter().map(indented).collect()
}

/// Each run of characters in one ink is painted as a whole.
pub fn paint(line: &[(char, Ink)], palette: Palette) -> String {
    let mut painted = String::new();
    for run in line.chunk_by(|(_, ink), (_, next_ink)| ink == next_ink) {
        let (_, ink) = run[0];
        let text: String = run.iter().map(|&(c, _)| c).collect();
        painted += &palette.paint(&text, ink);
    }
    painted
}

/// What a figure may be made of, and the room that it has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub drawing: Drawing,
    pub palette: Palette,
    /// A pipe has no window.
    pub window: Option<Size>,
    /// Whether a figure names its signs, as it does in practice.
    pub has_legends: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drawing {
    /// For screen readers: ASCII sentences and no art.
    #[default]
    Plain,
    Ascii,
    Unicode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Look {
    /// The width to draw for. A pipe may end up in any window, so it gets the narrowest.
    pub fn columns(self) -> usize {
        const NARROWEST: usize = 40;
        self.window.map_or(NARROWEST, |window| window.columns)
    }

    /// Whether the window has the usual 80 columns.
    pub fn is_wide(self) -> bool {
        self.columns() >= 80
    }

    pub fn is_plain(self) -> bool {
        self.drawing == Drawing::Plain
    }
}
