//! The ways in which a game begins: new, on the ladder, or taken up from the disk.

use std::path::Path;

use super::finish::Tally;
use super::games::{Games, Leaving};
use super::settings::Settings;
use super::{Session, menus};
use crate::backgrounds::scene::Scenery;
use crate::board::help;
use crate::coach::Judge;
use crate::console::palette::Ink;
use crate::console::phrases::who_played;
use crate::console::{Console, Stop};
use crate::files::disk::Folder;
use crate::game::{Opponent, Record, Rung};
use crate::jugada_compu::Computer;
use crate::keys::Key;
use crate::rules::Mark;
use crate::saved::history;
use crate::saved::ladder::{self, Ladder};
use crate::saved::saver::Saver;
use crate::saved::waiting::{self, Claimed, GameFile, WaitingGame};
use crate::{backgrounds, random};

/// What the command line asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    NewGame,
    /// Without a rung, a waiting ladder game comes first.
    Ladder(Option<Rung>),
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
        let saver = settings
            .keep_history
            .then(|| Saver::start(console, &folder));
        let empty = WaitingGame::new(settings.new_game(None), settings.opponent);
        let mut session = Self {
            computer: Computer::new(random::generator(settings.seed)),
            judge: Judge::default(),
            games: Games::new(empty, saver),
            settings,
            folder,
            tally: Tally::default(),
            scenery: Scenery::default(),
            board_is_due: true,
            rules_are_due: true,
            knows_of_no_climb: false,
        };
        match start {
            Start::Resume => return Ok(session.resume(console).then_some(session)),
            Start::NewGame => {
                session.greet(console, with_menus)?;
                session.first_game(console);
            }
            Start::Ladder(rung) => {
                let history = session.read_ladder(console);
                if rung.is_some() || !session.take_up_ladder_game(console, &history) {
                    session.tally.ladder.rung = rung.unwrap_or(session.tally.ladder.rung);
                    session.settings.go_to(session.tally.ladder.rung);
                    session.greet(console, with_menus)?;
                    session.open_new_game(console);
                    session.mention_an_open_ladder_game(console);
                } else if with_menus {
                    console.warn([
                        "--menu is ignored, as a kept game comes first. Type m for the menus.",
                    ]);
                }
            }
        }
        Ok(Some(session))
    }

    fn greet(&mut self, console: &mut Console, with_menus: bool) -> Result<(), Stop> {
        console.say(&console.look().palette.paint("Happy Game!", Ink::Accent));
        if with_menus {
            self.settings = menus::run(console, &self.folder, self.settings.clone())?;
        }
        self.set_the_scene(console);
        Ok(())
    }

    pub(super) fn set_the_scene(&mut self, console: &mut Console) {
        if let Some(background) = &self.settings.background {
            self.scenery = backgrounds::scenery(console, background);
        }
    }

    /// Begins to play under settings that have just been chosen.
    pub(super) fn first_game(&mut self, console: &mut Console) {
        if self.settings.is_on_the_ladder() {
            let history = self.read_ladder(console);
            if self.take_up_ladder_game(console, &history) {
                return;
            }
        }
        self.open_new_game(console);
        self.mention_an_open_ladder_game(console);
    }

    fn mention_an_open_ladder_game(&self, console: &mut Console) {
        let is_on_a_rung = |game: &WaitingGame| game.record.opponent.rung().is_some();
        if self.settings.is_on_the_ladder() && waiting::is_being_played(&self.folder, is_on_a_rung)
        {
            console.say("This game is new. Your last one is open in another program.");
        }
    }

    fn open_new_game(&mut self, console: &mut Console) {
        let is_on_the_ladder = self.settings.is_on_the_ladder();
        let last_opener = self.tally.ladder.last_opener.filter(|_| is_on_the_ladder);
        self.begin_new(console, Leaving::OtherSettings, last_opener);
        self.say_opening(console);
    }

    pub fn next_game(&mut self, console: &mut Console) {
        self.another_game(console, Leaving::NextGame);
    }

    pub(super) fn another_game(&mut self, console: &mut Console, why: Leaving) {
        self.begin_new(console, why, Some(self.game().first()));
        if self.settings.is_on_the_ladder() {
            console.say(&self.settings.sides());
        }
    }

    fn begin_new(&mut self, console: &mut Console, why: Leaving, last_opener: Option<Mark>) {
        if self.settings.is_on_the_ladder() {
            self.settings.go_to(self.tally.ladder.rung);
        }
        let game = WaitingGame::new(self.settings.new_game(last_opener), self.settings.opponent);
        self.begin(console, why, game, None);
    }

    fn begin(
        &mut self,
        console: &mut Console,
        why: Leaving,
        mut game: WaitingGame,
        file: Option<GameFile>,
    ) {
        game.background = self.settings.background_address();
        game.ladder_games = game.record.opponent.rung().map(|_| self.tally.ladder.games);
        game.saving_from = None;
        self.games.replace(console, why, game, file);
        self.knows_of_no_climb = false;
        self.judge = Judge::default();
        self.board_is_due = true;
    }

    fn say_opening(&self, console: &mut Console) {
        let harder = match self.opponent() {
            Opponent::Computer(level) => level.next(),
            Opponent::Ladder(_) | Opponent::Human => None,
        };
        let change = harder.map_or(help::in_brief(&[Key::Menu]), |level| {
            format!("level {}", level.number())
        });
        console.say(&self.settings.sides());
        let keys = help::in_brief(&[Key::Hint, Key::Undo, Key::Review]);
        let more_keys = help::in_brief(&[Key::Practice, Key::Help, Key::Quit]);
        console.say(&format!("1-9 move  {keys}\n{change}  {more_keys}"));
        if self.is_for_a_rung() && self.games.real().assists == 0 {
            console.say(ladder::HOW_TO_CLIMB);
        }
    }

    /// Looks up where the player stands, and gives the history that says so.
    fn read_ladder(&mut self, console: &mut Console) -> Vec<Record> {
        let history = history::read_or_warn(console, &self.folder);
        self.tally.ladder = Ladder::of(&history);
        history
    }

    /// Returns whether a game was waiting.
    fn resume(&mut self, console: &mut Console) -> bool {
        let Some(claimed) = waiting::claim_latest(console, &self.folder, |_| true) else {
            return false;
        };
        let is_on_the_ladder = claimed.game.record.opponent.rung().is_some();
        let history = if is_on_the_ladder {
            self.read_ladder(console)
        } else {
            Vec::new()
        };
        self.take_up(console, claimed, &history);
        true
    }

    /// Returns whether one was waiting.
    fn take_up_ladder_game(&mut self, console: &mut Console, history: &[Record]) -> bool {
        let is_latest = |game: &WaitingGame| game.is_latest_ladder_game(history);
        self.settings.keep_history
            && waiting::claim_latest(console, &self.folder, is_latest)
                .map(|claimed| self.take_up(console, claimed, history))
                .is_some()
    }

    fn take_up(&mut self, console: &mut Console, claimed: Claimed, history: &[Record]) {
        let Claimed { game, file, others } = claimed;
        self.settings.adopt(&game.record);
        if let Some(rung) = game.record.opponent.rung()
            && game.is_latest_ladder_game(history)
        {
            // The player may have gone straight to that rung, which the history does not know yet.
            self.tally.ladder.rung = rung;
        }
        if let (None, Some(address)) = (&self.settings.background, &game.background) {
            // A picture that is gone costs a warning, not the game.
            let found = backgrounds::find(console, &self.folder, Path::new(address));
            self.settings.background = found.map_err(|missing| console.warn([missing])).ok();
        }
        self.set_the_scene(console);
        self.begin(console, Leaving::OtherSettings, game, Some(file));
        self.rules_are_due = false;

        let moves = self.game().moves();
        console.say(&format!("Resumed after move {}.", moves.len()));
        match others {
            0 => {}
            1 => console.say("1 more game is waiting."),
            _ => console.say(&format!("{others} more games are waiting.")),
        }
        self.say_opening(console);

        // A screen reader cannot see its brackets on the board.
        if console.look().is_plain()
            && let Some(last) = moves.last()
        {
            console.say(&format!("Last move: {}.", who_played(*last)));
        }
    }
}
