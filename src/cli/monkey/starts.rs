//! Where the monkey is let loose, since chance alone would seldom take it to the deeper screens.

use std::time::Duration;

use super::disk::{self, Disk};
use super::inputs::press;
use crate::app::{App, Opening};
use crate::game::{Rng, Twist};
use crate::options::Options;
use crate::setup::{KnownLevel, LevelRef, Place, Setup};
use crate::store::Store;
use crate::text::Language;
use crate::ui::{Context, Flags};
use crate::view::DEFAULT_WINDOW;

/// What Play starts. Most are tiny, so that games are often won or lost.
enum Board {
    Plain(&'static str),
    WithAnyTwist(&'static str),
    /// Among the player's levels.
    File(&'static str),
}

pub struct Start {
    board: Board,
    /// Keys, which have a capital, the ids of entries, and `wait`.
    pub route: &'static str,
}

const fn on(board: Board, route: &'static str) -> Start {
    Start { board, route }
}

const fn at(route: &'static str) -> Start {
    on(Board::Plain("size=4x4 length=2 goal=2"), route)
}

pub const STARTS: &[Start] = &[
    on(Board::Plain("size=4x4 length=13"), "play"),
    on(Board::WithAnyTwist("size=7x6 edges=solid lives=2"), "play Right wait Right wait"),
    on(Board::Plain("size=7x6 edges=solid"), "play Right wait replay"),
    on(Board::Plain("size=7x6 edges=solid"), "play Right wait share"),
    on(Board::WithAnyTwist("size=6x6 speed=step"), "play"),
    on(Board::WithAnyTwist("size=9x9 players=2 rivals=1 goal=2"), "play"),
    on(Board::WithAnyTwist("size=70x60 edges=solid"), "play"),
    on(Board::File("well.toml"), "play"),
    on(Board::File("cloister.png"), "play Escape readings"),
    on(Board::File("temple-garden.png"), "play"),
    at("daily puzzle"),
    at("daily calendar"),
    at("new-game more level"),
    at("campaigns cliffhangers 1"),
    at("campaigns trials 1"),
    at("campaigns code"),
    at("campaigns scores Enter"),
    at("campaigns caves 1 Left Left Down Down Right Right Right Up Right Right Right wait next \
        Right Right Right Down Right Right Right Right Up wait next"),
    at("settings looks"),
    at("settings keys"),
    at("editor menu puzzle gravity wait wait use"),
    at("editor menu packs pack-caves add"),
    at("editor help Escape warnings Escape details Escape solve wait"),
];

impl Start {
    pub fn launch(&self, disk: &Disk, rng: &mut Rng) -> App {
        let language = rng.pick(&Vec::from_iter(Language::all()));
        let flags = Flags { language, ..Flags::default() };
        let store = Store::in_memory(disk.memory.clone());
        let mut cx = Context::new(store, flags, self.setup(rng), DEFAULT_WINDOW);
        cx.repeat_seeds(rng.short_seed());
        App::new(cx, Opening::Title).unwrap()
    }

    fn setup(&self, rng: &mut Rng) -> Setup {
        let with = |line: &str| Setup { options: Options::from_line(line), ..Setup::default() };
        match self.board {
            Board::Plain(line) => with(line),
            Board::WithAnyTwist(line) => {
                with(&format!("{line} twists={}", rng.pick(Twist::for_any_board()).unwrap().id))
            }
            Board::File(name) => {
                let place = Place::File(disk::key("levels").join(name));
                let level = LevelRef::Level(KnownLevel { id: None, place, name: None });
                Setup { level, ..Setup::default() }
            }
        }
    }
}

/// An entry may be missing, since files have changed or a game was left.
pub fn take_step(app: &mut App, step: &str) {
    if step == "wait" {
        for _ in 0..60 {
            app.update(Duration::from_millis(50));
        }
    } else if step.starts_with(char::is_uppercase) {
        app.input(press(step.parse().unwrap()));
    } else if !app.choose(step) && step == "play" {
        app.choose("continue");
    }
}
