//! Lets a person choose from a list: by arrow keys on a full terminal, else by number.

use dialoguer::Select;
use dialoguer::console::Term;

use super::detect::window;
use super::{Console, Stop};
use crate::game::notation::parse_whole;
use crate::keys::Key;
use crate::panics::contain_panic;
use crate::text::excerpt;

/// `Select` hides the cursor, and Ctrl-C would leave it hidden.
const SHOW_CURSOR: &str = "\x1b[?25h";

/// Another program may have left the arrow keys sending codes that `Select` does not know.
const USUAL_ARROWS: &str = "\x1b[?1l";

/// `Select` panics in a window with fewer rows.
const FEWEST_ROWS: usize = 3;

pub struct Item<T> {
    pub number: u32,
    pub label: String,
    pub value: T,
}

/// The value of the item chosen. The list starts on the current item, else on the first.
pub fn choose<T: Copy>(
    console: &mut Console,
    title: &str,
    items: &[Item<T>],
    is_current: impl Fn(T) -> bool,
) -> Result<T, Stop> {
    let start = items
        .iter()
        .position(|item| is_current(item.value))
        .unwrap_or(0);
    let chosen = match arrow_columns(console) {
        Some(columns) => by_arrows(console, title, items, start, columns)?,
        None => by_number(console, title, items, start)?,
    };
    Ok(items[chosen].value)
}

pub fn explain_keys(console: &mut Console) {
    console.say(match arrow_columns(console) {
        Some(_) => "Up/Down moves, Enter picks.\nNumbers do not choose here.\nEsc skips a menu, Ctrl-C quits.",
        None => "Type a number, or just Enter to keep.",
    });
}

/// The width of the window, if an arrow-key list can work in it.
fn arrow_columns(console: &Console) -> Option<usize> {
    let window = window(&Term::stderr())?;
    (console.terminal.arrows && window.rows >= FEWEST_ROWS).then_some(window.columns)
}

fn by_arrows<T>(
    console: &mut Console,
    title: &str,
    items: &[Item<T>],
    start: usize,
    columns: usize,
) -> Result<usize, Stop> {
    console.flush();
    let select = Select::new()
        .with_prompt(format!("{SHOW_CURSOR}{USUAL_ARROWS}{title}"))
        .report(false)
        .items(items.iter().map(|item| fit(&item.label, columns)))
        .default(start);

    // The window can also shrink while the list is open, and that must not cost the game.
    let chosen = match contain_panic(|| select.interact_opt()) {
        Some(Ok(chosen)) => chosen.unwrap_or(start),
        Some(Err(error)) => return Err(Stop::CannotShowMenu(error.into())),
        None => return by_number(console, title, items, start),
    };
    console.say(&format!("{title}: {}", items[chosen].label));
    Ok(chosen)
}

/// `Select` counts a label's bytes to see whether it wrapped, and erases too much if it guesses so.
fn fit(label: &str, columns: usize) -> String {
    let room = columns.saturating_sub("> ".len());
    let mut fitted = label.to_owned();
    while fitted.len() > room {
        fitted.pop();
    }
    fitted
}

fn by_number<T>(
    console: &mut Console,
    title: &str,
    items: &[Item<T>],
    start: usize,
) -> Result<usize, Stop> {
    console.say(&format!("{title}:"));
    for (place, Item { number, label, .. }) in items.iter().enumerate() {
        let note = if place == start { " (current)" } else { "" };
        console.say(&format!("  {number}. {label}{note}"));
    }
    loop {
        let answer = console.ask("Make a selection: ")?;
        let number = parse_whole(&answer);
        match items.iter().position(|item| Some(item.number) == number) {
            Some(chosen) => return Ok(chosen),
            None if answer.is_empty() => return Ok(start),
            None if Key::parse(&answer) == Some(Key::Quit) => return Err(Stop::Quit),
            None => console.say(&format!(
                "\"{}\" is not a valid selection.",
                excerpt(&answer)
            )),
        }
    }
}
