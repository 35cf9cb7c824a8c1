//! Everything needed to start games of one kind: a spec with its level in hand.

use std::path::Path;
use std::sync::Arc;

use super::{Daily, FULL_SPEED, GameSpec, LevelRef};
use crate::formats::score_key::{fingerprint_game, fingerprint_rules};
use crate::game::{Fingerprint, Game, Map, Size};
use crate::level::{self, Level, LevelSource, LoadError, Pack};
use crate::options::{Config, Options, Scope};
use crate::platform::{Date, Platform};
use crate::text::Text;

#[derive(Clone)]
pub enum Origin {
    Mode,
    Level(LevelSource),
    /// `number` counts from 1.
    Stage {
        pack: Arc<Pack>,
        number: usize,
    },
    Daily(Daily),
    /// A continued game whose level has changed or gone.
    Lost(GameSpec),
    /// The editor's test game.
    Trial,
}

#[derive(Clone)]
pub struct MatchPlan {
    pub origin: Origin,
    /// What the player laid over the level's own options.
    pub chosen: Options,
    pub config: Config,
    pub level: Option<Level>,
    /// `None` for a board that the mode makes.
    map: Option<Map>,
    /// The autopilot plays from the start.
    pub autopilot: bool,
}

impl MatchPlan {
    /// Finds and reads what `spec` names. Also returns what the player should be told of that.
    pub fn open(
        spec: &GameSpec,
        levels_folder: &Path,
        files: &dyn Platform,
    ) -> Result<(Self, Vec<Text>), LoadError> {
        let (origin, notice) = match &spec.level_ref {
            LevelRef::Mode => (Origin::Mode, None),
            LevelRef::Daily(daily) => (Origin::Daily(*daily), None),
            LevelRef::Level(name) => {
                let found = level::find_level(name, levels_folder, files)?;
                (Origin::Level(found.what), found.notice)
            }
            LevelRef::Stage { pack, number } => {
                let found = level::find_pack(pack, levels_folder, files)?;
                let pack = Arc::new(found.what.open(files)?);
                pack.stage(*number)?;
                (Origin::Stage { pack, number: *number }, found.notice)
            }
        };
        let plan = Self::load(origin, &spec.options, files)?;
        let notices = notice.into_iter().chain(plan.doubts()).collect();
        Ok((plan, notices))
    }

    pub fn load(origin: Origin, chosen: &Options, files: &dyn Platform) -> Result<Self, LoadError> {
        let level = origin.source().map(|source| source.load(chosen, files)).transpose()?;
        Ok(Self::new(origin, chosen, level))
    }

    /// `level` has `chosen` laid over it already.
    pub fn new(origin: Origin, chosen: &Options, level: Option<Level>) -> Self {
        let config = match (&origin, &level) {
            (Origin::Daily(daily), _) => chosen.over(daily.config()),
            (_, Some(level)) => level.options.config(),
            (_, None) => chosen.config(),
        };
        let map = level.as_ref().map(|level| level.map.clone());
        Self { origin, chosen: chosen.clone(), config, level, map, autopilot: false }
    }

    /// A game on a map that has no level behind it.
    pub fn on_map(origin: Origin, map: Map, options: &Options) -> Self {
        Self { map: Some(map), ..Self::new(origin, options, None) }
    }

    pub fn with_autopilot(self, autopilot: bool) -> Self {
        Self { autopilot, ..self }
    }

    /// With its level read afresh.
    pub fn reloaded(&self, files: &dyn Platform) -> Result<Self, LoadError> {
        Ok(Self::load(self.origin.clone(), &self.chosen, files)?.with_autopilot(self.autopilot))
    }

    /// About how its picture was read.
    pub fn doubts(&self) -> impl Iterator<Item = Text> {
        self.level.iter().flat_map(|level| {
            let unmeant = level.warnings.iter().filter(|doubt| !level.allow.contains(&doubt.code));
            unmeant.map(|doubt| self.about_its_file(doubt.message.clone()))
        })
    }

    pub fn spec(&self) -> GameSpec {
        let level_ref = match &self.origin {
            Origin::Mode | Origin::Trial => LevelRef::Mode,
            Origin::Level(source) => LevelRef::Level(source.argument()),
            Origin::Stage { pack, number } => {
                LevelRef::Stage { pack: pack.source.argument(), number: *number }
            }
            Origin::Daily(daily) => LevelRef::Daily(*daily),
            Origin::Lost(spec) => return spec.clone(),
        };
        GameSpec { level_ref, options: self.chosen.clone() }
    }

    pub fn name(&self) -> Option<Text> {
        self.level
            .as_ref()
            .map(|level| level.name.clone())
            .or(self.origin.source().map(LevelSource::title))
    }

    pub fn board_size(&self) -> Size {
        self.map.as_ref().map_or(self.config.size, Map::size)
    }

    /// Its level, with the rest of its pack.
    pub fn sources(&self) -> &[LevelSource] {
        match &self.origin {
            Origin::Stage { pack, .. } => &pack.levels,
            origin => origin.source().map_or(&[], std::slice::from_ref),
        }
    }

    /// Whether it is played by the rules that its level or its day gave it.
    pub fn is_as_made(&self) -> bool {
        let changes = self.chosen.filtered(|row| match row.scope {
            Scope::Rules | Scope::Reading => true,
            Scope::Match => row.is_offered(&self.config),
            Scope::Board | Scope::Look => false,
        });
        changes.is_empty()
    }

    /// Whether the player put it together, rather than a pack or the day.
    pub fn is_own_setup(&self) -> bool {
        matches!(self.origin, Origin::Mode | Origin::Level(_))
    }

    pub fn next_stage(&self) -> Option<Origin> {
        let Origin::Stage { pack, number } = &self.origin else { return None };
        (*number < pack.levels.len())
            .then(|| Origin::Stage { pack: pack.clone(), number: number + 1 })
    }

    /// Another day's board may be played, but cannot mend a streak.
    pub fn is_out_of_date(&self, today: Date) -> bool {
        matches!(self.origin, Origin::Daily(daily) if ![today, today.previous()].contains(&daily.date))
    }

    /// The seed that everyone gets, if there is one.
    pub fn fixed_seed(&self) -> Option<u64> {
        if let Origin::Daily(daily) = self.origin { Some(daily.seed()) } else { None }
    }

    pub fn game(&self, seed: u64) -> Result<Game, Text> {
        let Config { mode, size, rules, .. } = self.config;
        let map = match &self.map {
            Some(map) => map.clone(),
            None if mode.has_random_walls() => level::terrain(size, seed),
            None => Map::open(size),
        };
        Game::new(map, rules, seed).map_err(|cause| self.about_its_file(cause.into()))
    }

    /// Names the table of best scores, for games played at `pace` percent of full speed. It
    /// follows what a level holds, not what it is called.
    pub fn table(&self, pace: u8) -> String {
        let Config { mode, size, rules, strength, .. } = self.config;
        let game = match &self.map {
            Some(map) => fingerprint_game(map, &rules),
            None if mode.has_random_walls() => fingerprint_rules(
                Fingerprint::EMPTY.bytes(format!("terrain {size}").bytes()),
                &rules,
            ),
            None => fingerprint_game(&Map::open(size), &rules),
        };
        let strength = if rules.rivals > 0 { strength.name() } else { "" };
        let assist = if pace < FULL_SPEED { format!("assist {pace}") } else { String::new() };
        game.bytes(strength.bytes()).bytes(assist.bytes()).to_string()
    }

    fn about_its_file(&self, cause: Text) -> Text {
        match self.origin.source().and_then(LevelSource::path) {
            Some(path) => LoadError::new(path, cause).text(),
            None => cause,
        }
    }
}

impl Origin {
    pub fn source(&self) -> Option<&LevelSource> {
        match self {
            Self::Level(source) => Some(source),
            Self::Stage { pack, number } => pack.stage(*number).ok(),
            Self::Mode | Self::Daily(_) | Self::Lost(_) | Self::Trial => None,
        }
    }
}
