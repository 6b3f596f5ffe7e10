//! Prints the coach's words, with their strip drawn or told.

use super::passage::Passage;
use super::small::strip_figure::strip;
use super::voice::Voice;
use crate::console::{Console, Priority};
use crate::error::Stop;
use crate::rules::Mark;

pub fn voice(console: &Console, you: Option<Mark>) -> Voice {
    Voice {
        you,
        has_pictures: !console.look().is_plain(),
    }
}

/// `priority` is that of the strip, and of the words around it.
pub fn show(
    console: &mut Console,
    passage: &Passage,
    voice: Voice,
    priority: Priority,
) -> Result<(), Stop> {
    let Some(illustration) = passage.illustration.as_ref().filter(|_| voice.has_pictures) else {
        return console.say(&passage.told(voice));
    };
    let indent = passage.lead.len() - passage.lead.trim_start().len();
    let indented = |text: &str| (!text.is_empty()).then(|| format!("{:indent$}{text}", ""));
    console.say_all(indented(passage.lead.trim_start()))?;
    console.if_there_is_room(priority, |console| {
        console.say_all(indented(&illustration.intro))?;
        console.figure(&strip(&illustration.strip, voice, console.look()))?;
        console.say_all(indented(&illustration.close))
    })
}
