//! How a run begins, and what is said as each game does.

use super::finish::Tally;
use super::games::{Beginning, Games};
use super::keeper::{Keeper, Leaving};
use super::settings::Settings;
use super::setup::Setup;
use super::{Session, menus};
use crate::board::{self, help};
use crate::coach::Judge;
use crate::console::palette::Ink;
use crate::console::{Console, Stop};
use crate::files::disk::Folder;
use crate::game::{Opponent, Rung};
use crate::jugada_compu::Computer;
use crate::keys::Key;
use crate::saved::ladder::{self, Ladder};
use crate::saved::waiting::{self, Waiting};
use crate::{backgrounds, random};

/// What the command line asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    NewGame,
    /// A new game on this rung. Without a rung, a waiting ladder game comes first.
    Ladder(Option<Rung>),
    /// The unfinished game that was played last.
    Resume,
}

impl Session {
    /// `None` if there is nothing to resume.
    pub fn start(
        console: &mut Console,
        folder: Folder,
        settings: Settings,
        start: Start,
        with_menus: bool,
    ) -> Result<Option<Self>, Stop> {
        let keeper = Keeper::new(console, &folder, settings.keep_history);
        let mut setup = Setup {
            settings,
            folder,
            ladder: Ladder::default(),
            last_opener: None,
            chosen_for: None,
        };
        let first = match start {
            Start::NewGame => {
                let chosen = greet(console, &setup, with_menus)?;
                setup.first_game(console, chosen, &keeper)
            }
            Start::Ladder(rung) => {
                step_onto_the_ladder(console, &mut setup, &keeper, rung, with_menus)?
            }
            Start::Resume => {
                let games = waiting::unfinished_or_warn(console, &setup.folder);
                let Some(claimed) = waiting::claim_first(console, games) else {
                    return Ok(None);
                };
                if claimed.game.record.game.ending().is_some() {
                    setup.adopt(console, &claimed.game);
                }
                setup.begin_with(console, claimed)
            }
        };
        let is_resumed = first.file.is_some();
        let mut session = Self {
            computer: Computer::new(random::generator(setup.settings.seed)),
            judge: Judge::default(),
            scenery: backgrounds::scenery(console, &first.background),
            background: first.background.clone(),
            games: Games::new(console, first, keeper),
            setup,
            tally: Tally::default(),
            board_is_due: true,
            rules_are_due: !is_resumed,
            knows_of_no_climb: false,
        };
        session.introduce(console, is_resumed);
        if let Some(ending) = session.game().ending() {
            session.finish(console, ending);
        }
        Ok(Some(session))
    }

    /// Turns to a game that may have another opponent or other rules.
    pub(super) fn change_game(&mut self, console: &mut Console, why: Leaving, next: Beginning) {
        let is_resumed = next.file.is_some();
        self.begin(console, why, next);
        self.rules_are_due = !is_resumed;
        self.introduce(console, is_resumed);
    }

    pub fn next_game(&mut self, console: &mut Console) {
        self.setup.adopt(console, self.games.state());
        let next = self.setup.new_game();
        self.begin(console, Leaving::NextGame, next);
        if self.setup.settings.is_on_the_ladder() {
            console.say(&self.setup.settings.sides());
        }
    }

    fn begin(&mut self, console: &mut Console, why: Leaving, next: Beginning) {
        self.set_the_scene(console, &next.background);
        self.games.replace(console, why, next);
        self.knows_of_no_climb = false;
        self.judge = Judge::default();
        self.board_is_due = true;
    }

    fn introduce(&self, console: &mut Console, is_resumed: bool) {
        if !is_resumed {
            self.say_opening(console);
            self.mention_an_open_ladder_game(console);
            return;
        }
        let moves = self.game().moves().len();
        console.say(&format!("Resumed after move {moves}."));
        match self.games.keeper.others().len() {
            0 => {}
            1 => console.say("1 more game is waiting. Type resume to go to it."),
            more => console.say(&format!(
                "{more} more games are waiting. Type resume for the next."
            )),
        }
        self.say_opening(console);
        board::tell_the_last_move(console, self.game());
    }

    fn say_opening(&self, console: &mut Console) {
        let harder = match self.opponent() {
            Opponent::Computer(level) => level.next(),
            Opponent::Ladder(_) | Opponent::Human => None,
        };
        let change = harder.map_or(help::in_brief(&[Key::Menu]), |level| {
            format!("level {}", level.number())
        });
        console.say(&self.settings().sides());
        let keys = help::in_brief(&[Key::Hint, Key::Undo, Key::Review]);
        let more_keys = help::in_brief(&[Key::Practice, Key::Help, Key::Quit]);
        console.say(&format!("1-9 move  {keys}\n{change}  {more_keys}"));
        if self.is_for_a_rung() && self.games.real().assists == 0 {
            console.say(ladder::HOW_TO_CLIMB);
        }
    }

    fn mention_an_open_ladder_game(&self, console: &mut Console) {
        let is_on_a_rung = |open: &Waiting| open.game.record.opponent.is_on_the_ladder();
        if self.setup.settings.is_on_the_ladder()
            && self.games.keeper.open_elsewhere().iter().any(is_on_a_rung)
        {
            console.say("This game is new. Your last one is open in another program.");
        }
    }
}

/// Returns the settings to begin with.
fn greet(console: &mut Console, setup: &Setup, with_menus: bool) -> Result<Settings, Stop> {
    console.say(&console.look().palette.paint("Happy Game!", Ink::Accent));
    if with_menus {
        return menus::run(console, &setup.folder, setup.settings.clone());
    }
    Ok(setup.settings.clone())
}

fn step_onto_the_ladder(
    console: &mut Console,
    setup: &mut Setup,
    keeper: &Keeper,
    rung: Option<Rung>,
    with_menus: bool,
) -> Result<Beginning, Stop> {
    let history = setup.read_ladder(console);
    if let Some(rung) = rung {
        setup.ladder.rung = rung;
    } else if let Some(kept) = setup.kept_ladder_game(console, &history, keeper) {
        if setup.settings.first.is_some() {
            console.warn(["--first is ignored for this game, which keeps its own opener."]);
        }
        if with_menus {
            console.warn(["--menu is ignored, as a kept game comes first. Type m for the menus."]);
        }
        return Ok(kept);
    }
    setup.settings.go_to(setup.ladder.rung);
    setup.settings = greet(console, setup, with_menus)?;
    Ok(setup.new_game())
}
