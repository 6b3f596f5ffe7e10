//! Finds out what the terminal can do.

use std::env;
use std::io::{self, IsTerminal};

use clap::ValueEnum;
use dialoguer::console::Term;

use crate::draw::palette::Palette;
use crate::draw::{Drawing, Size};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ColourChoice {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Terminal {
    pub drawing: Drawing,
    pub palette: Palette,
    /// Whether the output goes to a terminal.
    pub on_screen: bool,
    /// A terminal shows what is typed; for any other input the program must.
    pub echo: bool,
    /// Whether menus may read arrow keys and redraw themselves.
    pub arrows: bool,
}

impl Terminal {
    /// Also tells `colored`, whose own guess mistakes empty variables and `TERM=dumb`.
    pub fn detect(choice: ColourChoice, plain: bool) -> Self {
        let on_screen = io::stdout().is_terminal();
        let dumb = variable("TERM").is_some_and(|term| term == "dumb");
        // On Windows, asking is also what switches escape codes on.
        let escapes =
            !dumb && on_screen && (!cfg!(windows) || Term::stdout().features().colors_supported());

        let forced = variable("CLICOLOR_FORCE").is_some_and(|value| value != "0");
        let colour = match choice {
            _ if plain => false,
            ColourChoice::Auto => variable("NO_COLOR").is_none() && (forced || escapes),
            ColourChoice::Always => true,
            ColourChoice::Never => false,
        };
        colored::control::set_override(colour);

        let drawing = if plain {
            Drawing::Plain
        } else if dumb || (cfg!(unix) && !locale_is_utf8()) {
            Drawing::Ascii
        } else {
            Drawing::Unicode
        };
        let keyboard = io::stdin().is_terminal();
        Self {
            drawing,
            palette: if colour {
                Palette::Sixteen
            } else {
                Palette::None
            },
            on_screen,
            echo: !keyboard,
            arrows: keyboard && escapes && io::stderr().is_terminal() && !plain,
        }
    }
}

/// Asked for each use, as a window can be resized. A pipe has none.
pub fn window(stream: &Term) -> Option<Size> {
    let (rows, columns) = stream.size_checked()?;
    Some(Size {
        columns: columns.into(),
        rows: rows.into(),
    })
}

/// By convention, an empty variable is an unset one.
fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

fn locale_is_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    locale.is_some_and(|name| name.to_lowercase().replace('-', "").contains("utf8"))
}
