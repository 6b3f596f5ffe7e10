//! Every colour that the game chooses, for each depth of terminal.

use anstyle::{RgbColor, Style};
use colored::{Color, ColoredString};
use image::Pixel;

use crate::engine::Outcome;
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

// No theme changes these colours, and each is midway between light and dark, so it shows on both.
const GREY: Color = Color::AnsiColor(244);
const GREEN: Color = Color::AnsiColor(64);
const BLUE: Color = Color::AnsiColor(32);
const PURPLE: Color = Color::AnsiColor(133);

/// Out of 255.
const BRIGHTEST_BEHIND_TEXT: u32 = 46;

/// What a piece of text is, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    /// The greeting, and whatever else is pointed out.
    Accent,
    /// Cell numbers, and whatever else should stand back.
    Faint,
    Mark(Mark),
    Threat,
    Outcome(Outcome),
}

impl Palette {
    pub fn paint(self, text: &str, ink: Ink) -> String {
        let either = |themed, fixed| if self == Self::Sixteen { themed } else { fixed };
        let colour = match ink {
            Ink::Plain => return text.to_owned(),
            Ink::Accent => Color::Cyan,
            Ink::Faint => Color::BrightBlack,
            Ink::Mark(Mark::X) => Color::Red,
            Ink::Mark(Mark::O) => Color::Yellow,
            Ink::Outcome(Outcome::Win) => either(Color::Green, GREEN),
            Ink::Outcome(Outcome::Draw) => either(Color::Cyan, BLUE),
            Ink::Outcome(Outcome::Loss) | Ink::Threat => either(Color::Magenta, PURPLE),
        };
        self.tint(text, colour)
    }

    /// The colours of text on a picture, and of the pixel behind it, dimmed until the text shows.
    pub fn on_picture(self, ink: Ink, behind: RgbColor) -> (Color, Color) {
        let (themed, fixed) = match ink {
            Ink::Mark(Mark::X) => (Color::BrightRed, 210),
            Ink::Mark(Mark::O) => (Color::Yellow, 226),
            Ink::Faint => (Color::White, 250),
            Ink::Plain | Ink::Accent | Ink::Threat | Ink::Outcome(_) => (Color::White, 255),
        };
        let light = brightness(behind);
        let dim = |part: u8| {
            let dimmed = u32::from(part) * BRIGHTEST_BEHIND_TEXT
                / u32::from(light).max(2 * BRIGHTEST_BEHIND_TEXT);
            u8::try_from(dimmed).unwrap_or(u8::MAX)
        };
        let grey = dim(light);
        match self {
            Self::None | Self::Sixteen => (themed, Color::Black),
            // Among the 256 colours, only the greys are dark enough.
            Self::Indexed256 => (
                Color::AnsiColor(fixed),
                self.nearest(RgbColor(grey, grey, grey)),
            ),
            Self::TrueColour => (
                Color::AnsiColor(fixed),
                self.nearest(RgbColor(dim(behind.0), dim(behind.1), dim(behind.2))),
            ),
        }
    }

    pub fn nearest(self, colour: RgbColor) -> Color {
        let RgbColor(r, g, b) = colour;
        match self {
            Self::None | Self::Sixteen => {
                THEMED[anstyle_lossy::rgb_to_ansi(colour, USUAL_THEME) as usize]
            }
            Self::Indexed256 => Color::AnsiColor(anstyle_lossy::rgb_to_xterm(colour).index()),
            Self::TrueColour => Color::TrueColor { r, g, b },
        }
    }

    pub fn tint(self, text: &str, colour: Color) -> String {
        match self.fit(colour) {
            Some(colour) => styled(text, Some(colour), None),
            None => text.to_owned(),
        }
    }

    pub fn fill(self, text: &str, colour: Color) -> String {
        if self == Self::None {
            return text.to_owned();
        }
        // The colour of plain text has no code as a background, so white stands in for it.
        let back = self.fit(colour).unwrap_or(Color::White);
        styled(text, None, Some(back))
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
            (Self::Sixteen | Self::Indexed256, Color::TrueColor { r, g, b }) => {
                self.fit(self.nearest(RgbColor(r, g, b)))
            }
            _ => Some(colour),
        }
    }
}

/// The theme's colours, in the order of their codes.
const THEMED: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::White,
    Color::BrightBlack,
    Color::BrightRed,
    Color::BrightGreen,
    Color::BrightYellow,
    Color::BrightBlue,
    Color::BrightMagenta,
    Color::BrightCyan,
    Color::BrightWhite,
];

/// What the 16 are taken to look like.
const USUAL_THEME: anstyle_lossy::palette::Palette = anstyle_lossy::palette::WIN10_CONSOLE;

/// `text` in colours that the terminal is known to have.
pub fn styled(text: &str, front: Option<Color>, back: Option<Color>) -> String {
    let is_24_bit = |colour| matches!(colour, Some(Color::TrueColor { .. }));
    if is_24_bit(front) || is_24_bit(back) {
        // `colored` would write one of the 16 instead, wherever `COLORTERM` is not set.
        let style = Style::new()
            .fg_color(front.map(code))
            .bg_color(back.map(code));
        return format!("{style}{text}{style:#}");
    }
    let mut coloured = ColoredString::from(text);
    coloured.fgcolor = front;
    coloured.bgcolor = back;
    coloured.to_string()
}

fn code(colour: Color) -> anstyle::Color {
    match colour {
        Color::TrueColor { r, g, b } => RgbColor(r, g, b).into(),
        Color::AnsiColor(index) => index.into(),
        themed => {
            let found = (0_u8..).zip(THEMED).find(|&(_, one)| one == themed);
            found.map_or(0, |(index, _)| index).into()
        }
    }
}

pub fn rgb(colour: Color) -> RgbColor {
    anstyle_lossy::color_to_rgb(code(colour), USUAL_THEME)
}

pub fn brightness(RgbColor(r, g, b): RgbColor) -> u8 {
    image::Rgb([r, g, b]).to_luma()[0]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As the Web Content Accessibility Guidelines define it: from 1 (none) to 21.
    fn contrast(one: RgbColor, other: RgbColor) -> f64 {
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
                assert!(
                    contrast(rgb(colour), RgbColor(r, g, b)) >= 3.2,
                    "{colour:?} on {paper:x}"
                );
            }
        }
    }

    #[test]
    fn the_board_shows_on_any_picture_at_any_depth() {
        let shades = || (0..=255).step_by(15);
        for behind in shades()
            .flat_map(|r| shades().flat_map(move |g| shades().map(move |b| RgbColor(r, g, b))))
        {
            for palette in [Palette::Sixteen, Palette::Indexed256, Palette::TrueColour] {
                for ink in [
                    Ink::Mark(Mark::X),
                    Ink::Mark(Mark::O),
                    Ink::Faint,
                    Ink::Plain,
                ] {
                    let (front, back) = palette.on_picture(ink, behind);
                    assert!(
                        contrast(rgb(front), rgb(back)) >= 4.0,
                        "{ink:?} on {behind:?} in {palette:?}"
                    );
                }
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
