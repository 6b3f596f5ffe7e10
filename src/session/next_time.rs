//! The command that starts what the menus have chosen.

use std::borrow::Cow;
use std::path::Path;

use super::settings::{First, Settings};
use crate::backgrounds::catalogue::{self, Background, Source};
use crate::console::ColourChoice;
use crate::console::figure::Look;
use crate::console::phrases::{NO_BREAK, command};
use crate::game::Opponent;
use crate::game::notation::rules_name;
use crate::rules::Rules;
use crate::text::{excerpt, is_harmless};

/// `listed` are the backgrounds that have a name and an index.
pub fn next_time(settings: &Settings, listed: &[Background], look: Look) -> String {
    let mut flags = vec![match settings.opponent {
        Opponent::Computer(level) => format!("--level {}", level.number()),
        Opponent::Ladder(_) => "ladder".to_owned(),
        Opponent::Human => "--two-players".to_owned(),
    }];
    if settings.rules != Rules::CLASSIC && !settings.is_on_the_ladder() {
        flags.push(format!("--rules {}", rules_name(settings.rules)));
    }
    match (settings.who_opens(), settings.is_on_the_ladder()) {
        (First::X, false) | (First::Alternate, true) => {}
        (First::X, true) => flags.push("--first x".to_owned()),
        (First::O, _) => flags.push("--first o".to_owned()),
        (First::Alternate, false) => flags.push("--first alternate".to_owned()),
    }
    let mut note = "";
    if let Some(background) = &settings.background
        && *background != Background::none()
    {
        match shell_word(background, listed, look) {
            Some(word) => flags.push(format!("--background {word}")),
            None => note = "\nThat leaves out your picture, whose path cannot be shown.",
        }
    }
    flags.extend(settings.seed.map(|seed| format!("--seed {seed}")));
    match settings.colour {
        ColourChoice::Auto => {}
        ColourChoice::Always => flags.push("--color always".to_owned()),
        ColourChoice::Never => flags.push("--color never".to_owned()),
    }
    if !settings.keep_history {
        flags.push("--no-history".to_owned());
    }
    format!("Next time: {}{note}", command(&flags.join(" "), look))
}

/// The word to put after `--background`. That is the name, if a shell passes it on unchanged and it
/// finds this background. Otherwise it is the index or the path.
fn shell_word(background: &Background, listed: &[Background], look: Look) -> Option<String> {
    let name = excerpt(&background.name);
    let simple = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric());
    match &background.picture {
        _ if simple && catalogue::find(listed, &name) == Some(background) => Some(name),
        Some(Source::File(path)) if !listed.contains(background) => typed_path(path, look),
        _ => Some(background.index.to_string()),
    }
}

/// `None` if the screen would not show the path as it is.
fn typed_path(path: &Path, look: Look) -> Option<String> {
    let path = path.to_str()?;
    let is_shown = |c: char| is_harmless(c) && (c.is_ascii() || !look.is_plain());
    if !path.chars().all(is_shown) || path.contains(NO_BREAK) {
        None
    } else if path.starts_with('-') {
        Some(quoted(&format!("./{path}")))
    } else {
        Some(quoted(path))
    }
}

fn quoted(word: &str) -> String {
    match shell_words::quote(word) {
        Cow::Owned(_) if cfg!(windows) => format!("\"{word}\""),
        // A POSIX shell passes these characters on, but Bash and Zsh do not.
        Cow::Borrowed(_) if word.contains(['!', '{']) && !cfg!(windows) => format!("'{word}'"),
        quoted => quoted.into_owned(),
    }
}
