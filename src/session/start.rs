//! How a run begins.

use super::backdrop::Backdrop;
use super::climb::Climb;
use super::finish::Tally;
use super::games::{Beginning, Games};
use super::keeper::Keeper;
use super::kind::Kind;
use super::opener::{First, Opener};
use super::settings::Settings;
use super::setup::Setup;
use super::{Session, menus};
use crate::backgrounds::catalogue::Background;
use crate::coach::Judge;
use crate::console::palette::Ink;
use crate::console::{Console, Stop};
use crate::files::disk::Folder;
use crate::game::{Level, Rung};
use crate::jugada_compu::Computer;
use crate::random;
use crate::saved::waiting;

/// What the command line asks for.
pub struct Request {
    pub start: Start,
    /// Whether `--menu` was passed. Without it, the first game begins at once.
    pub with_menus: bool,
    pub level: Level,
    pub first: Option<First>,
    pub background: Option<Background>,
    pub settings: Settings,
}

#[derive(Clone, Copy)]
pub enum Start {
    NewGame(Kind),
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
        request: Request,
    ) -> Result<Option<Self>, Stop> {
        let keeper = Keeper::new(console, &folder, request.settings.keep_history);
        let mut setup = Setup {
            settings: request.settings,
            folder,
            opener: Opener::new(request.first),
            climb: Climb::default(),
            backdrop: Backdrop::new(request.background),
            last_level: request.level,
        };
        let first = match request.start {
            Start::NewGame(kind) => {
                let kind = greet(console, &mut setup, kind, request.with_menus)?;
                setup.first_of_a_kind(console, kind, &keeper)
            }
            Start::Ladder(rung) => {
                on_the_ladder(console, &mut setup, &keeper, rung, request.with_menus)?
            }
            Start::Resume => match last_played(console, &mut setup) {
                Some(game) => game,
                None => return Ok(None),
            },
        };
        setup.backdrop.show(console, first.background);
        let mut session = Self {
            computer: Computer::new(random::generator(setup.settings.seed)),
            judge: Judge::default(),
            games: Games::new(first.state, first.origin, keeper),
            setup,
            tally: Tally::default(),
            board_is_due: true,
            rules_are_due: false,
            knows_of_no_climb: false,
        };
        // A resumed game is over already if a person has typed its last move into its file.
        if let Some(ending) = session.game().ending() {
            session.games.store(console);
            session.introduce(console);
            session.finish(console, ending);
        } else {
            session.introduce(console);
        }
        Ok(Some(session))
    }
}

/// Returns the kind of game to begin with, which is `kind` unless the menus choose another.
fn greet(
    console: &mut Console,
    setup: &mut Setup,
    kind: Kind,
    with_menus: bool,
) -> Result<Kind, Stop> {
    console.say(&console.look().palette.paint("Happy Game!", Ink::Accent));
    if !with_menus {
        return Ok(kind);
    }
    let choice = menus::run(console, setup, kind, setup.backdrop.of_a_new_game())?;
    setup.backdrop.choose(choice.background);
    Ok(choice.kind)
}

fn on_the_ladder(
    console: &mut Console,
    setup: &mut Setup,
    keeper: &Keeper,
    rung: Option<Rung>,
    with_menus: bool,
) -> Result<Beginning, Stop> {
    let history = setup.step_onto_the_ladder(console);
    if let Some(rung) = rung {
        setup.climb.go_to(rung);
    } else if let Some(waiting) = setup.waiting_ladder_game(console, &history, keeper) {
        if setup.opener.is_chosen() {
            console.warn(["--first is ignored for this game, which keeps its own opener."]);
        }
        if with_menus {
            console.warn(["--menu is ignored, as a kept game comes first. Type m for the menus."]);
        }
        return Ok(waiting);
    }
    let kind = greet(console, setup, Kind::Ladder, with_menus)?;
    // `first_of_a_kind` would look for a waiting ladder game, and that has been settled above.
    Ok(setup.new_game(kind))
}

fn last_played(console: &mut Console, setup: &mut Setup) -> Option<Beginning> {
    let games = waiting::unfinished_or_warn(console, &setup.folder);
    let claimed = waiting::claim_first(console, games)?;
    // A game that is over already is scored at once, and a ladder game needs the standing for that.
    if claimed.game.record.game.ending().is_some() {
        setup.switch_to_the_kind_of(console, &claimed.game);
    }
    Some(setup.begin_with(console, claimed))
}
