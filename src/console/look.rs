//! Every figure: data in, lines out.

use super::palette::Palette;

/// What a figure may be made of, and the room that it has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub drawing: Drawing,
    pub palette: Palette,
    /// A pipe has none.
    pub window: Option<Size>,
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
    pub fn is_plain(self) -> bool {
        self.drawing == Drawing::Plain
    }
}

/// Sets a drawing off from the edge of the window.
pub fn indent(lines: &[String]) -> Vec<String> {
    lines
        .iter()
        .map(|line| format!("  {line}").trim_end().to_owned())
        .collect()
}
