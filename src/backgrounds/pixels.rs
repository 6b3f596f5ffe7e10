//! Fits an image to a scene, with two pixels to a character, and draws it.

use std::ops::Range;

use anstyle::RgbColor;
use colored::{Color, Colorize};
use image::{Rgba, RgbaImage, imageops};

use super::images::mean;
use crate::console::figure::Size;
use crate::console::palette::{Ink, Palette, brightness, rgb, styled};

/// From dark to light, for light text on a dark terminal.
const SHADES: &[u8] = b" .:-=+*#%@";

/// `None` lets the terminal show through.
type Pixel = Option<RgbColor>;

/// The upper and lower pixel of each character, row by row.
pub struct Pixels(Vec<Vec<[Pixel; 2]>>);

/// A ratio: `image` pixels of the image make `scene` pixels of the scene.
#[derive(Clone, Copy)]
struct Scale {
    image: usize,
    scene: usize,
}

impl Scale {
    /// Along one side, the pixels of the image that make the scene's pixel at `place`.
    ///
    /// ```text
    /// image   |--cropped--|-----|-----|-----|--cropped--|
    /// scene                  0     1     2
    /// ```
    fn span(self, place: usize, scene_length: usize, image_length: usize) -> Range<usize> {
        // Lengths are multiplied by `self.scene`, so that they stay whole until the last step.
        let cropped = (image_length * self.scene - scene_length * self.image) / 2;
        let edge = |place: usize| (cropped + place * self.image) / self.scene;
        let start = edge(place);
        // An image that is enlarged gives one pixel to several places.
        start..edge(place + 1).max(start + 1)
    }
}

impl Pixels {
    /// Scales the image to cover `size`, in proportion, and crops it evenly.
    pub fn cover(image: &RgbaImage, size: Size, beneath: Option<Color>) -> Self {
        let across = size.columns;
        let down = 2 * size.rows;
        let beneath = beneath.map(rgb).or_else(|| backdrop(image));
        let padded = uncroppable(image, across, down);
        let image = padded.as_ref().unwrap_or(image);

        let width = image.width() as usize;
        let height = image.height() as usize;
        let is_narrower_than_the_scene = width * down < height * across;
        let scale = if is_narrower_than_the_scene {
            Scale {
                image: width,
                scene: across,
            }
        } else {
            Scale {
                image: height,
                scene: down,
            }
        };

        let all: &[[u8; 4]] = image.as_chunks().0;
        let pixel = |x, y| {
            let columns = scale.span(x, across, width);
            let rows = scale.span(y, down, height);
            let patch = rows.flat_map(|row| &all[row * width..][columns.clone()]);
            flatten(mean(patch.copied().map(Rgba)), beneath)
        };
        let row = |row| {
            (0..across)
                .map(|x| [pixel(x, 2 * row), pixel(x, 2 * row + 1)])
                .collect()
        };
        Self((0..size.rows).map(row).collect())
    }

    /// For a terminal without colour or Unicode.
    pub fn as_shades(&self) -> String {
        let shade = |pair: &[Pixel; 2]| {
            let [upper, lower] = pair.map(|pixel| usize::from(pixel.map_or(0, brightness)));
            char::from(SHADES[(upper + lower) * SHADES.len() / 512])
        };
        let line = |row: &Vec<_>| row.iter().map(shade).collect::<String>();
        self.0.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    pub fn blocks(&self, row: usize, columns: Range<usize>, palette: Palette) -> String {
        let nearest = |pixel: Pixel| pixel.map(|pixel| palette.nearest(pixel));
        let block = |pair: &[Pixel; 2]| match pair.map(nearest) {
            [Some(upper), lower] => styled("▀", Some(upper), lower),
            [None, Some(lower)] => styled("▄", Some(lower), None),
            [None, None] => " ".to_owned(),
        };
        self.0[row][columns].iter().map(block).collect()
    }

    /// A character of the board, on the picture.
    pub fn under(
        &self,
        (c, ink): (char, Ink),
        row: usize,
        column: usize,
        palette: Palette,
    ) -> String {
        let opaque = self.0[row][column]
            .map(|pixel| pixel.map(|RgbColor(r, g, b)| Rgba([r, g, b, u8::MAX])));
        let Some(behind) = flatten(mean(opaque.into_iter().flatten()), None) else {
            return palette.paint(&c.to_string(), ink);
        };
        let (front, back) = palette.on_picture(ink, behind);
        let painted = styled(&c.to_string(), Some(front), Some(back));
        // Some themes give bold text of the 16 another colour.
        if matches!(ink, Ink::Mark(_)) && palette != Palette::Sixteen {
            painted.bold().to_string()
        } else {
            painted
        }
    }
}

/// Out of 255. Anything fainter is taken for dirt.
const FAINTEST: u8 = 2;
/// Colours beyond these brightnesses are lost on a dark terminal, or on a light one.
const DARK: u8 = 48;
const LIGHT: u8 = 215;

/// One pixel of the scene, or `None` where the terminal shows through.
pub fn flatten(Rgba([r, g, b, alpha]): Rgba<u8>, beneath: Option<RgbColor>) -> Option<RgbColor> {
    if alpha < FAINTEST {
        return beneath;
    }
    let Some(beneath) = beneath else {
        return Some(RgbColor(r, g, b));
    };
    // A thin line covers little of a scene's pixel. The cube root makes a twentieth over a third.
    let opacity = (f32::from(alpha) / 255.0).cbrt();
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it is between two bytes"
    )]
    let mix = |over: u8, under: u8| {
        (opacity * f32::from(over) + (1.0 - opacity) * f32::from(under)).round() as u8
    };
    let RgbColor(red, green, blue) = beneath;
    Some(RgbColor(mix(r, red), mix(g, green), mix(b, blue)))
}

/// A grey to put beneath an image that some terminals' own colour would hide, such as a black logo.
fn backdrop(image: &RgbaImage) -> Option<RgbColor> {
    let amount = |fits: fn(u8) -> bool| -> u64 {
        let fitting = image
            .pixels()
            .filter(|Rgba([r, g, b, _])| fits(brightness(RgbColor(*r, *g, *b))));
        fitting.map(|pixel| u64::from(pixel[3])).sum()
    };
    let twentieth = amount(|_| true) / 20;
    let has_dark = amount(|light| light < DARK) > twentieth;
    let has_light = amount(|light| light > LIGHT) > twentieth;
    let grey = match (has_dark, has_light) {
        (true, true) => 128,
        (true, false) => 208,
        (false, true) => 48,
        (false, false) => return None,
    };
    Some(RgbColor(grey, grey, grey))
}

/// A drawing that is clear all round is not to be cropped. This gives it clear margins, up to the
/// shape of a scene of `across` by `down` pixels.
fn uncroppable(image: &RgbaImage, across: usize, down: usize) -> Option<RgbaImage> {
    let (width, height) = image.dimensions();
    let is_on_edge = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
    let mut pixels = image.enumerate_pixels();
    if pixels.any(|(x, y, pixel)| is_on_edge(x, y) && pixel[3] >= FAINTEST) {
        return None;
    }
    let across = u32::try_from(across).ok()?;
    let down = u32::try_from(down).ok()?;
    let mut canvas = RgbaImage::new(
        width.max(height * across / down),
        height.max(width * down / across),
    );
    let left = (canvas.width() - width) / 2;
    let top = (canvas.height() - height) / 2;
    imageops::replace(&mut canvas, image, left.into(), top.into());
    Some(canvas)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// White where `picture` has a `@`, and black elsewhere.
    fn shades(picture: &[&str], columns: usize, rows: usize) -> String {
        let pixels = picture
            .concat()
            .bytes()
            .flat_map(|c| if c == b'@' { [255; 4] } else { [0, 0, 0, 255] })
            .collect();
        let [width, height] =
            [picture[0].len(), picture.len()].map(|side| side.try_into().unwrap());
        let image = RgbaImage::from_raw(width, height, pixels).unwrap();
        Pixels::cover(&image, Size { columns, rows }, None).as_shades()
    }

    #[test]
    fn an_image_covers_the_scene_in_proportion_and_is_cropped_evenly() {
        assert_eq!(shades(&["@"], 3, 2), "@@@\n@@@");
        assert_eq!(shades(&["@.", ".@"], 4, 2), "@@  \n  @@");
        assert_eq!(shades(&["@@@.@@@@"], 4, 1), "  @@");
        assert_eq!(shades(&["@@", "@@", ".@", ".@", "@@", "@@"], 2, 1), " @");
        assert_eq!(shades(&["@.", ".@", "@.", ".@"], 1, 1), "=");
    }

    #[test]
    fn every_shape_fills_every_scene() {
        for (width, height) in [
            (1, 1),
            (1, 4),
            (4, 1),
            (7, 5),
            (360, 1440),
            (1440, 360),
            (61, 34),
        ] {
            let image = RgbaImage::from_pixel(width, height, Rgba([255; 4]));
            for (columns, rows) in [(61, 17), (40, 13), (15, 17), (61, 7), (11, 5)] {
                let shades = Pixels::cover(&image, Size { columns, rows }, None).as_shades();
                assert_eq!(shades, vec!["@".repeat(columns); rows].join("\n"));
            }
        }
    }

    /// The pixels of a scene that shows a ring, `stroke` wide, on nothing.
    fn ring(ink: [u8; 4], stroke: u32, beneath: Option<Color>) -> Vec<Pixel> {
        let image = RgbaImage::from_fn(480, 360, |x, y| {
            let radius = (x.abs_diff(240).pow(2) + y.abs_diff(180).pow(2)).isqrt();
            Rgba(if (150..150 + stroke).contains(&radius) {
                ink
            } else {
                [0; 4]
            })
        });
        let size = Size {
            columns: 61,
            rows: 17,
        };
        Pixels::cover(&image, size, beneath).0.concat().concat()
    }

    #[test]
    fn a_thin_or_faint_ring_shows_whole() {
        for (alpha, stroke) in [(255, 3), (255, 1), (60, 3)] {
            let pixels = ring([255, 0, 0, alpha], stroke, None);
            let shown = pixels.iter().flatten().count();
            // The ring is 28 pixels across, so its rim is about 90 long.
            assert!((90..180).contains(&shown), "{shown}");
            assert!(
                pixels
                    .iter()
                    .flatten()
                    .all(|&pixel| pixel == RgbColor(255, 0, 0))
            );
        }
    }

    #[test]
    fn a_black_or_white_drawing_stands_out_whatever_the_terminals_colour() {
        for ink in [[0, 0, 0, 255], [255; 4]] {
            let lights: Vec<_> = ring(ink, 2, None)
                .into_iter()
                .map(|pixel| brightness(pixel.unwrap()))
                .collect();
            let standing_out = lights.iter().filter(|light| light.abs_diff(lights[0]) > 80);
            assert!(standing_out.count() > 70);
        }
    }

    #[test]
    fn a_clear_part_shows_the_rows_colour() {
        let blue = Color::TrueColor { r: 0, g: 0, b: 100 };
        assert_eq!(
            ring([0, 0, 0, 255], 2, Some(blue))[0],
            Some(RgbColor(0, 0, 100))
        );
    }
}
