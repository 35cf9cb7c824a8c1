//! What the player has chosen to play: a mode, and whatever overrides it.

use std::path::{Path, PathBuf};

use crate::autopilot::Strength;
use crate::game::{Edges, Mode, Rules, Size, Speed};
use crate::level::{Builtin, ReadOptions};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    pub options: ReadOptions,
}

impl LevelFile {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), options: ReadOptions::default() }
    }

    pub fn title(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }
}

#[derive(Clone)]
pub enum LevelChoice {
    Builtin(&'static Builtin),
    File(LevelFile),
}

impl LevelChoice {
    pub fn title(&self) -> String {
        match self {
            Self::Builtin(builtin) => builtin.title.into(),
            Self::File(file) => file.title(),
        }
    }
}

/// `None` leaves a value to the mode.
#[derive(Clone)]
pub struct Setup {
    pub mode: Mode,
    pub level: Option<LevelChoice>,
    pub size: Option<Size>,
    pub edges: Option<Edges>,
    pub length: Option<u16>,
    pub speed: Option<Speed>,
    pub specials: Option<bool>,
    pub players: u8,
    pub rivals: u8,
    pub strength: Strength,
    /// Rounds to win, when there are several snakes.
    pub wins: u8,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            level: None,
            size: None,
            edges: None,
            length: None,
            speed: None,
            specials: None,
            players: 1,
            rivals: 0,
            strength: Strength::Medium,
            wins: 3,
        }
    }
}

impl Setup {
    pub const MAX_WINS: u8 = 9;

    pub fn board_size(&self) -> Size {
        self.size.unwrap_or(self.mode.size())
    }

    pub fn rules(&self) -> Rules {
        let mode = self.mode.rules();
        Rules {
            edges: self.edges.unwrap_or(mode.edges),
            length: self.length.unwrap_or(mode.length),
            speed: self.speed.unwrap_or(mode.speed),
            specials: self.specials.unwrap_or(mode.specials),
            players: self.players,
            rivals: self.rivals,
            ..mode
        }
    }

    /// The command-line arguments that give this setup. `locate` says how to name a level file.
    pub fn arguments(&self, locate: impl Fn(&Path) -> PathBuf) -> Vec<String> {
        let (rules, mode, usual) = (self.rules(), self.mode.rules(), Self::default());
        let mut arguments = Vec::new();
        let mut add = |wanted: bool, flag: &str, value: &dyn ToString| {
            if wanted {
                arguments.extend([flag.into(), value.to_string()]);
            }
        };
        add(true, "--mode", &self.mode.name());
        let mut invert = false;
        match &self.level {
            None => add(self.board_size() != self.mode.size(), "--size", &self.board_size()),
            Some(LevelChoice::Builtin(builtin)) => add(true, "--level", &builtin.id),
            Some(LevelChoice::File(LevelFile { path, options })) => {
                add(true, "--level", &locate(path).display());
                options.cell.inspect(|cell| add(true, "--cell", cell));
                options.tiles.inspect(|tiles| add(true, "--tiles", tiles));
                invert = options.invert;
            }
        }
        add(rules.edges != mode.edges, "--edges", &rules.edges.name());
        add(rules.length != mode.length, "--length", &rules.length);
        add(rules.speed != mode.speed, "--speed", &rules.speed);
        add(
            rules.specials != mode.specials,
            "--specials",
            &if rules.specials { "on" } else { "off" },
        );
        add(self.players != usual.players, "--players", &self.players);
        add(self.rivals != usual.rivals, "--rivals", &self.rivals);
        add(
            self.rivals > 0 && self.strength != usual.strength,
            "--strength",
            &self.strength.name(),
        );
        add(rules.snakes() > 1 && self.wins != usual.wins, "--wins", &self.wins);
        arguments.extend(invert.then(|| "--invert".into()));
        arguments
    }

    /// A few words: the level or mode, then whatever is unusual.
    pub fn describe(&self) -> String {
        let (rules, mode) = (self.rules(), self.mode.rules());
        let plural = if self.rivals > 1 { "s" } else { "" };
        let parts = [
            self.level.as_ref().map(LevelChoice::title),
            (self.level.is_none() || self.mode != Mode::default())
                .then(|| capitalised(self.mode.name())),
            (self.level.is_none() && self.board_size() != self.mode.size())
                .then(|| self.board_size().to_string()),
            (rules.edges != mode.edges).then(|| rules.edges.name().into()),
            (rules.length != mode.length).then(|| format!("length {}", rules.length)),
            (rules.speed != mode.speed).then(|| format!("speed {}", rules.speed)),
            (rules.specials != mode.specials)
                .then(|| if rules.specials { "stars" } else { "no stars" }.into()),
            (self.players > 1).then(|| format!("{} players", self.players)),
            (self.rivals > 0)
                .then(|| format!("{} {} rival{plural}", self.rivals, self.strength.name())),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}
