//! The command that starts what the menus have chosen.

use std::path::Path;

use super::kind::Kind;
use super::opener::First;
use super::settings::Settings;
use super::setup::Setup;
use crate::backgrounds::catalogue::{self, Background, Source};
use crate::console::ColourChoice;
use crate::console::figure::Look;
use crate::console::phrases::{NO_BREAK, command};
use crate::game::notation::rules_name;
use crate::rules::Rules;
use crate::text::{excerpt, is_harmless};

/// `listed` are the backgrounds that have a name and an index.
pub fn next_time(
    setup: &Setup,
    kind: Kind,
    background: &Background,
    listed: &[Background],
    look: Look,
) -> String {
    let mut flags = flags_of_the_game(kind, setup.opener.rule_for(kind));
    let mut note = "";
    if !background.is_blank() {
        match shell_word(background, listed, look) {
            Some(word) => flags.push(format!("--background {word}")),
            None => note = "\nThat leaves out your picture, whose path cannot be shown.",
        }
    }
    flags.extend(flags_of_the_run(setup.settings));
    format!("Next time: {}{note}", command(&flags.join(" "), look))
}

fn flags_of_the_game(kind: Kind, first: First) -> Vec<String> {
    let (opponent, default_rules, default_first) = match kind {
        Kind::Computer(level, _) => (
            format!("--level {}", level.number()),
            Rules::CLASSIC,
            First::X,
        ),
        Kind::TwoPlayers(_) => ("--two-players".to_owned(), Rules::CLASSIC, First::X),
        Kind::Ladder => ("ladder".to_owned(), Rules::Ultimate, First::Alternate),
    };
    let mut flags = vec![opponent];
    if kind.rules() != default_rules {
        flags.push(format!("--rules {}", rules_name(kind.rules())));
    }
    if first != default_first {
        let who = match first {
            First::X => "x",
            First::O => "o",
            First::Alternate => "alternate",
        };
        flags.push(format!("--first {who}"));
    }
    flags
}

fn flags_of_the_run(settings: Settings) -> Vec<String> {
    let mut flags = Vec::new();
    if let Some(seed) = settings.seed {
        flags.push(format!("--seed {seed}"));
    }
    match settings.colour {
        ColourChoice::Auto => {}
        ColourChoice::Always => flags.push("--color always".to_owned()),
        ColourChoice::Never => flags.push("--color never".to_owned()),
    }
    if !settings.keep_history {
        flags.push("--no-history".to_owned());
    }
    flags
}

/// The word to put after `--background`. That is the name, if a shell passes it on unchanged and it
/// finds this background. Otherwise it is the index or the path.
fn shell_word(background: &Background, listed: &[Background], look: Look) -> Option<String> {
    let name = excerpt(&background.name);
    let is_simple = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric());
    if is_simple && catalogue::find(listed, &name) == Some(background) {
        return Some(name);
    }
    if let Some(Source::File(path)) = &background.picture
        && !listed.contains(background)
    {
        return typed_path(path, look);
    }
    Some(background.index.to_string())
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

/// `word` as it must be typed, for the shell to pass it on unchanged.
fn quoted(word: &str) -> String {
    let for_posix = shell_words::quote(word);
    let needs_quotes = for_posix != word;
    if cfg!(windows) && needs_quotes {
        format!("\"{word}\"")
    } else if !cfg!(windows) && !needs_quotes && word.contains(['!', '{']) {
        // A POSIX shell passes these characters on, but Bash and Zsh do not.
        format!("'{word}'")
    } else {
        for_posix.into_owned()
    }
}
