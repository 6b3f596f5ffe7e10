//! Prints the coach's words, with their strip drawn or told.

use crate::console::Console;
use crate::draw::strip::strip;
use crate::error::Stop;
use crate::rules::Mark;
use crate::words::strip::Telling;
use crate::words::voice::Voice;

pub fn voice(console: &Console, you: Option<Mark>) -> Voice {
    Voice {
        you,
        has_pictures: !console.look().is_plain(),
    }
}

pub fn tell(console: &mut Console, telling: &Telling) -> Result<(), Stop> {
    let say = |console: &mut Console, text: &str| {
        if text.trim().is_empty() {
            Ok(())
        } else {
            console.say(text)
        }
    };
    let Some(frames) = telling
        .strip
        .as_ref()
        .filter(|_| telling.voice.has_pictures)
    else {
        return say(console, &telling.told());
    };
    say(console, &telling.lead)?;
    console.figure(&strip(frames, telling.voice, console.look()))?;
    let indent = telling.lead.len() - telling.lead.trim_start().len();
    say(console, &format!("{:indent$}{}", "", telling.close))
}
