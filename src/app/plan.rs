//! Everything needed to start games of one kind: a setup with its level in hand.

use std::path::PathBuf;

use super::{Date, LevelChoice, LevelFile, Setup};
use crate::autopilot::Strength;
use crate::game::{Edges, Fingerprint, Game, Map, Mode, NoRoom, Rules, Size};
use crate::level::{self, CAMPAIGN};
use crate::replay::fingerprint_rules;

const DAILY_SIZE: Size = Size::new(25, 25);

#[derive(Clone)]
pub enum Origin {
    Free(Setup),
    /// An index into the campaign.
    Stage(usize),
    Daily(Date),
    /// The editor's test game.
    Trial,
}

#[derive(Clone)]
enum Ground {
    Drawn(Map),
    Terrain(Size),
}

#[derive(Clone)]
pub struct MatchPlan {
    pub origin: Origin,
    ground: Ground,
    pub rules: Rules,
    pub strength: Strength,
    pub wins: u8,
    pub autopilot: bool,
}

impl MatchPlan {
    pub fn free<E>(
        setup: &Setup,
        read: impl FnOnce(&LevelFile) -> Result<Map, E>,
    ) -> Result<Self, E> {
        let ground = match &setup.level {
            Some(LevelChoice::Builtin(builtin)) => Ground::Drawn(builtin.level()),
            Some(LevelChoice::File(file)) => Ground::Drawn(read(file)?),
            None if setup.mode.has_random_walls() => Ground::Terrain(setup.board_size()),
            None => Ground::Drawn(Map::open(setup.board_size())),
        };
        Ok(Self {
            strength: setup.strength,
            wins: setup.wins,
            ..Self::solo(Origin::Free(setup.clone()), ground, setup.rules())
        })
    }

    pub fn stage(index: usize) -> Self {
        Self::solo(
            Origin::Stage(index),
            Ground::Drawn(CAMPAIGN[index].level()),
            CAMPAIGN[index].rules(),
        )
    }

    pub fn daily(date: Date) -> Self {
        Self::solo(Origin::Daily(date), Ground::Terrain(DAILY_SIZE), Mode::Terrain.rules())
    }

    pub fn trial(level: Map, edges: Edges) -> Self {
        Self::solo(Origin::Trial, Ground::Drawn(level), Rules { edges, ..Mode::Classic.rules() })
    }

    fn solo(origin: Origin, ground: Ground, rules: Rules) -> Self {
        Self { origin, ground, rules, strength: Strength::Medium, wins: 1, autopilot: false }
    }

    pub fn size(&self) -> Size {
        match &self.ground {
            Ground::Drawn(level) => level.size(),
            Ground::Terrain(size) => *size,
        }
    }

    /// The picture that the level came from, if it is the player's own.
    pub fn file(&self) -> Option<&LevelFile> {
        match &self.origin {
            Origin::Free(Setup { level: Some(LevelChoice::File(file)), .. }) => Some(file),
            _ => None,
        }
    }

    pub fn next_stage(&self) -> Option<Self> {
        match self.origin {
            Origin::Stage(index) if index + 1 < CAMPAIGN.len() => Some(Self::stage(index + 1)),
            _ => None,
        }
    }

    pub fn with_level(&self, level: Map) -> Self {
        Self { ground: Ground::Drawn(level), ..self.clone() }
    }

    /// The seed that everyone gets, if there is one.
    pub fn fixed_seed(&self) -> Option<u64> {
        match self.origin {
            Origin::Daily(date) => Some(date.number()),
            _ => None,
        }
    }

    pub fn game(&self, seed: u64) -> Result<Game, NoRoom> {
        let level = match &self.ground {
            Ground::Drawn(level) => level.clone(),
            Ground::Terrain(size) => level::terrain(*size, seed),
        };
        Game::new(level, self.rules, seed)
    }

    /// Says why a game could not start, naming the level's file if it has one.
    pub fn explain(&self, error: NoRoom) -> String {
        self.file().map_or(error.to_string(), |file| format!("{}: {error}", file.path.display()))
    }

    pub fn label(&self) -> String {
        match &self.origin {
            Origin::Free(setup) => setup.describe(),
            Origin::Stage(index) => {
                format!("Stage {}: {}", index + 1, CAMPAIGN[*index].builtin.title)
            }
            Origin::Daily(_) => "Daily challenge".into(),
            Origin::Trial => "Test".into(),
        }
    }

    /// Names the table of best scores. It follows what a level holds, not what it is called.
    pub fn table(&self) -> String {
        let ground = match &self.ground {
            Ground::Drawn(level) => level.fingerprint(),
            Ground::Terrain(size) => Fingerprint::EMPTY.bytes(format!("terrain {size}").bytes()),
        };
        let strength = if self.rules.rivals > 0 { self.strength.name() } else { "" };
        fingerprint_rules(ground, &self.rules).bytes(strength.bytes()).to_string()
    }

    /// The command that gives a friend the same board.
    pub fn command(&self, seed: u64) -> Option<String> {
        let bare_name =
            |path: &std::path::Path| PathBuf::from(path.file_name().unwrap_or_default());
        let arguments = match &self.origin {
            Origin::Free(setup) => setup
                .arguments(bare_name)
                .iter()
                .map(|word| quoted(word))
                .collect::<Vec<_>>()
                .join(" "),
            Origin::Stage(index) => format!("--stage {}", index + 1),
            Origin::Daily(date) => return Some(format!("snake --daily --date {date}")),
            Origin::Trial => return None,
        };
        Some(format!("snake {arguments} --seed {seed}"))
    }
}

fn quoted(word: &str) -> String {
    let is_plain =
        word.chars().all(|character| character.is_alphanumeric() || "-_.".contains(character));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
