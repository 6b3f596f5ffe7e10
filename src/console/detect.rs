//! Finds out what the terminal can do.

use std::env;
use std::io::{self, IsTerminal};

use clap::ValueEnum;
use dialoguer::console::Term;

use super::figure::{Drawing, Size};
use super::palette::Palette;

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
    /// If the output goes to a terminal, the way to ask for its size.
    pub screen: Option<fn() -> Option<Size>>,
    /// A terminal shows what is typed; for any other input the program must.
    pub echo: bool,
    /// Whether menus may read arrow keys and redraw themselves.
    pub arrows: bool,
}

/// All that the decision rests on, so that a test can stand in for any system.
struct System<'a> {
    is_windows: bool,
    /// Whether the standard input, output and error are terminals.
    terminals: [bool; 3],
    variables: &'a dyn Fn(&str) -> Option<String>,
}

impl Terminal {
    pub fn detect(choice: ColourChoice, plain: bool) -> Self {
        let system = System {
            is_windows: cfg!(windows),
            terminals: [
                io::stdin().is_terminal(),
                io::stdout().is_terminal(),
                io::stderr().is_terminal(),
            ],
            variables: &|name| Some(env::var_os(name)?.to_string_lossy().into_owned()),
        };
        let terminal = system.terminal(choice, plain);
        // Left alone, `colored` guesses, and mistakes empty variables and `TERM=dumb`.
        colored::control::set_override(terminal.palette != Palette::None);
        // Windows obeys escape codes only on request.
        #[cfg(windows)]
        let _ = colored::control::set_virtual_terminal(true);
        terminal
    }
}

impl System<'_> {
    fn terminal(&self, choice: ColourChoice, plain: bool) -> Terminal {
        let [keyboard, on_screen, errors_on_screen] = self.terminals;
        let dumb = self.variable("TERM").is_some_and(|term| term == "dumb");
        let escapes = on_screen && !dumb;
        let wants_colour = match choice {
            ColourChoice::Auto => self.colour_wish().unwrap_or(escapes),
            ColourChoice::Always => true,
            ColourChoice::Never => false,
        };
        // A Windows console takes Unicode. What reads a file or pipe there expects a code page,
        // unless it sets a locale, as Git Bash does.
        let unicode = (self.is_windows && on_screen) || self.locale_is_utf8();
        let drawing = if plain {
            Drawing::Plain
        } else if unicode && !dumb {
            Drawing::Unicode
        } else {
            Drawing::Ascii
        };
        let palette = if wants_colour && !plain {
            self.depth()
        } else {
            Palette::None
        };
        Terminal {
            drawing,
            palette,
            screen: on_screen.then_some(|| window(&Term::stdout())),
            echo: !keyboard,
            arrows: keyboard && escapes && errors_on_screen && !plain,
        }
    }

    /// Whether the variables ask for colour or for none, if they do either.
    fn colour_wish(&self) -> Option<bool> {
        if self.variable("NO_COLOR").is_some() {
            Some(false)
        } else if self.switch("CLICOLOR_FORCE") == Some(true) {
            Some(true)
        } else if let Some(is_on) = self.switch("FORCE_COLOR") {
            Some(is_on)
        } else if self.switch("CLICOLOR") == Some(false) {
            Some(false)
        } else {
            None
        }
    }

    /// Whether a variable is on or off, if it is set.
    fn switch(&self, name: &str) -> Option<bool> {
        let value = self.variable(name)?;
        Some(value != "0" && value != "false")
    }

    fn depth(&self) -> Palette {
        const WITH_256: [&str; 7] = [
            "256",
            "direct",
            "alacritty",
            "foot",
            "ghostty",
            "kitty",
            "wezterm",
        ];
        let term = self.variable("TERM").unwrap_or_default();
        let colorterm = self.variable("COLORTERM");
        let is_windows_terminal = self.variable("WT_SESSION").is_some();
        if is_windows_terminal || matches!(colorterm.as_deref(), Some("truecolor" | "24bit")) {
            // GNU screen inherits those variables, but version 4 draws 24-bit codes as garbage.
            match self.variable("STY") {
                Some(_) => Palette::Indexed256,
                None => Palette::TrueColour,
            }
        } else if self.is_windows || WITH_256.iter().any(|name| term.contains(name)) {
            Palette::Indexed256
        } else {
            Palette::Sixteen
        }
    }

    /// A locale reads `language_COUNTRY.encoding@variant`. Many UTF-8 ones name no encoding.
    fn locale_is_utf8(&self) -> bool {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(|name| self.variable(name));
        locale.is_some_and(|locale| match locale.split_once('.') {
            Some((_, encoding)) => encoding.to_lowercase().replace('-', "").starts_with("utf8"),
            None => !matches!(locale.as_str(), "C" | "POSIX"),
        })
    }

    /// By convention, an empty variable is an unset one.
    fn variable(&self, name: &str) -> Option<String> {
        (self.variables)(name).filter(|value| !value.is_empty())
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

#[cfg(test)]
mod tests {
    use super::*;

    fn terminal(is_windows: bool, on_screen: bool, setting: &str) -> Terminal {
        let system = System {
            is_windows,
            terminals: [true, on_screen, true],
            variables: &|name| {
                let mut settings = setting.split(' ');
                let value = settings.find_map(|one| one.strip_prefix(name)?.strip_prefix('='));
                value.map(str::to_owned)
            },
        };
        system.terminal(ColourChoice::Auto, false)
    }

    #[test]
    fn the_variables_choose_the_palette() {
        for (setting, palette) in [
            ("TERM=xterm", Palette::Sixteen),
            ("TERM=tmux-256color", Palette::Indexed256),
            ("TERM=xterm-kitty", Palette::Indexed256),
            ("COLORTERM=24bit", Palette::TrueColour),
            ("WT_SESSION=1 TERM=xterm-256color", Palette::TrueColour),
            ("STY=1.pts COLORTERM=truecolor", Palette::Indexed256),
            ("STY=1.pts WT_SESSION=1", Palette::Indexed256),
            ("CLICOLOR=1", Palette::Sixteen),
            ("CLICOLOR=0", Palette::None),
            ("FORCE_COLOR=0", Palette::None),
            ("CLICOLOR_FORCE=0", Palette::Sixteen),
        ] {
            assert_eq!(terminal(false, true, setting).palette, palette, "{setting}");
        }
    }

    #[test]
    fn windows_gets_ascii_in_a_file_and_arrows_without_colour() {
        assert_eq!(terminal(true, false, "").drawing, Drawing::Ascii);
        assert_eq!(terminal(true, true, "").drawing, Drawing::Unicode);
        assert_eq!(terminal(true, true, "").palette, Palette::Indexed256);
        assert!(terminal(true, true, "NO_COLOR=1").arrows);
    }
}
