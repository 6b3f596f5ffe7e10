//! Every colour that the game chooses, for each depth of terminal.

use anstyle::RgbColor;
use colored::{Color, Colorize};

use crate::engine::solver::Outcome;
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    None,
    /// The theme's own colours, which may be anything.
    Sixteen,
    Indexed256,
    TrueColour,
}

// No theme changes these, and each is midway between light and dark, so it shows on both.
const GREY: Color = Color::AnsiColor(244);
const GREEN: Color = Color::AnsiColor(64);
const BLUE: Color = Color::AnsiColor(32);
const PURPLE: Color = Color::AnsiColor(133);

impl Palette {
    pub fn greeting(self, text: &str) -> String {
        self.ink(text, Color::Cyan)
    }

    pub fn number(self, text: &str) -> String {
        self.ink(text, Color::BrightBlack)
    }

    pub fn mark(self, text: &str, mark: Mark) -> String {
        match mark {
            Mark::X => self.ink(text, Color::Red),
            Mark::O => self.ink(text, Color::Yellow),
        }
    }

    pub fn outcome(self, text: &str, outcome: Outcome) -> String {
        let (themed, fixed) = match outcome {
            Outcome::Win => (Color::Green, GREEN),
            Outcome::Draw => (Color::Cyan, BLUE),
            Outcome::Loss => (Color::Magenta, PURPLE),
        };
        self.ink(text, if self == Self::Sixteen { themed } else { fixed })
    }

    pub fn ink(self, text: &str, colour: Color) -> String {
        match self.fit(colour) {
            Some(colour) => text.color(colour).to_string(),
            None => text.to_owned(),
        }
    }

    pub fn fill(self, text: &str, colour: Color) -> String {
        match self {
            Self::None => text.to_owned(),
            _ => text
                .on_color(self.fit(colour).unwrap_or(Color::White))
                .to_string(),
        }
    }

    /// What stands for `colour` here; `None` is the colour of plain text.
    ///
    /// Bright black is the background of Solarized Dark, and magenta that of the blue PowerShell.
    fn fit(self, colour: Color) -> Option<Color> {
        match (self, colour) {
            (Self::None, _) | (Self::Sixteen, Color::BrightBlack) => None,
            (Self::Sixteen, Color::Magenta) => Some(Color::BrightMagenta),
            (_, Color::BrightBlack) => Some(GREY),
            (_, Color::Magenta) => Some(PURPLE),
            (Self::Sixteen, Color::TrueColor { r, g, b }) => {
                self.fit(nearest_of_16(RgbColor(r, g, b)))
            }
            (Self::Indexed256, Color::TrueColor { r, g, b }) => Some(Color::AnsiColor(
                anstyle_lossy::rgb_to_xterm(RgbColor(r, g, b)).index(),
            )),
            _ => Some(colour),
        }
    }
}

/// The theme's colours, in the order of their codes.
const THEMED: [Color; 16] = {
    use Color::{
        Black, Blue, BrightBlack, BrightBlue, BrightCyan, BrightGreen, BrightMagenta, BrightRed,
        BrightWhite, BrightYellow, Cyan, Green, Magenta, Red, White, Yellow,
    };
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        White,
        BrightBlack,
        BrightRed,
        BrightGreen,
        BrightYellow,
        BrightBlue,
        BrightMagenta,
        BrightCyan,
        BrightWhite,
    ]
};

/// What the 16 are taken to look like.
const USUAL_THEME: anstyle_lossy::palette::Palette = anstyle_lossy::palette::WIN10_CONSOLE;

fn nearest_of_16(colour: RgbColor) -> Color {
    THEMED[anstyle_lossy::rgb_to_ansi(colour, USUAL_THEME) as usize]
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// As the Web Content Accessibility Guidelines define it: from 1 (none) to 21.
    pub fn contrast(one: RgbColor, other: RgbColor) -> f64 {
        let luminance = |RgbColor(r, g, b)| {
            let [r, g, b] = [r, g, b].map(|part| match f64::from(part) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
        };
        let ratio = luminance(one) / luminance(other);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn the_fixed_colours_show_on_six_common_backgrounds() {
        // Black, white, both Solarized themes, PowerShell and Ubuntu.
        for paper in [
            0x00_0000,
            0xff_ffff,
            0x00_2b36,
            0xfd_f6e3,
            0x01_2456,
            0x30_0a24_u32,
        ] {
            let [_, r, g, b] = paper.to_be_bytes();
            for colour in [GREY, GREEN, BLUE, PURPLE] {
                let Color::AnsiColor(index) = colour else {
                    panic!("{colour:?} is not fixed")
                };
                let ink = anstyle_lossy::xterm_to_rgb(index.into(), USUAL_THEME);
                assert!(
                    contrast(ink, RgbColor(r, g, b)) >= 3.2,
                    "{index} on {paper:x}"
                );
            }
        }
    }

    #[test]
    fn a_hex_colour_falls_to_the_nearest_that_the_terminal_has() {
        let orange = Color::TrueColor {
            r: 250,
            g: 130,
            b: 5,
        };
        assert_eq!(Palette::TrueColour.fit(orange), Some(orange));
        assert_eq!(Palette::Indexed256.fit(orange), Some(Color::AnsiColor(208)));
        assert_eq!(Palette::Sixteen.fit(orange), Some(Color::Yellow));
        assert_eq!(Palette::None.fit(orange), None);
    }
}
