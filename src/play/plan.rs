//! Everything needed to start games of one kind: a setup with its level in hand.

use std::path::PathBuf;
use std::sync::Arc;

use super::clock::FULL_SPEED;
use super::ghost::Ghost;
use crate::formats::saved_game::SavedGame;
use crate::formats::score_key::{fingerprint_game, fingerprint_rules, level_identity};
use crate::game::{Fingerprint, Game, Map, Size};
use crate::level::{self, DailyPuzzle, Level, LevelSource, LoadError, Pack};
use crate::options::{Config, Options, Scope};
use crate::platform::{Date, Platform};
use crate::setup::{Daily, KnownLevel, LevelId, LevelRef, Place, Setup};
use crate::text::{Language, Text, t};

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
    /// A left game's own copy of its level, which may since have changed or gone.
    Saved(LevelRef),
    /// The editor's test game.
    TestPlay,
}

impl Origin {
    /// Fails if the pack has no such stage.
    pub fn stage(pack: Arc<Pack>, number: usize) -> Result<Self, LoadError> {
        pack.stage(number)?;
        Ok(Self::Stage { pack, number })
    }

    /// That of the `date` asked for, or else of today.
    pub fn daily_puzzle(date: Option<Date>, today: Date) -> Result<Self, Text> {
        let puzzle = date.map_or(Some(DailyPuzzle::latest(today)), DailyPuzzle::on);
        let first = Text::verbatim(DailyPuzzle::FIRST_DAY);
        Ok(Self::Level(puzzle.ok_or(t!("daily.too-early", first = first))?.source()))
    }

    pub fn source(&self) -> Option<&LevelSource> {
        match self {
            Self::Level(source) => Some(source),
            Self::Stage { pack, number } => pack.stage(*number).ok(),
            Self::Mode | Self::Daily(_) | Self::Saved(_) | Self::TestPlay => None,
        }
    }

    /// Its level, with the rest of its pack.
    pub fn sources(&self) -> &[LevelSource] {
        match self {
            Self::Stage { pack, .. } => &pack.levels,
            _ => self.source().map_or(&[], std::slice::from_ref),
        }
    }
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
    /// From a code. It does for this plan what `--seed` does for all.
    pub seed: Option<u64>,
    pub ghost: Option<Arc<Ghost>>,
}

impl MatchPlan {
    pub fn load(
        origin: Origin,
        chosen: &Options,
        platform: &dyn Platform,
    ) -> Result<Self, LoadError> {
        let level = origin.source().map(|source| source.load(chosen, platform)).transpose()?;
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
        Self {
            origin,
            chosen: chosen.clone(),
            config,
            level,
            map,
            autopilot: false,
            seed: None,
            ghost: None,
        }
    }

    /// From what a left game holds, without looking for its level.
    pub fn of_saved(SavedGame { state, recording }: &SavedGame) -> Self {
        let (origin, map) = match &state.setup.level {
            LevelRef::Mode => (Origin::Mode, None),
            LevelRef::Daily(daily) => (Origin::Daily(*daily), None),
            level => (Origin::Saved(level.clone()), Some(recording.map.clone())),
        };
        let config = Config { rules: recording.rules, ..state.settled.over(Config::default()) };
        let chosen = state.setup.options.clone();
        Self { origin, chosen, config, level: None, map, autopilot: false, seed: None, ghost: None }
    }

    pub fn with_autopilot(self, autopilot: bool) -> Self {
        Self { autopilot, ..self }
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// With its level read afresh.
    pub fn reloaded(&self, platform: &dyn Platform) -> Result<Self, LoadError> {
        Ok(Self::load(self.origin.clone(), &self.chosen, platform)?.with_autopilot(self.autopilot))
    }

    /// About how its picture was read.
    pub fn doubts(&self) -> Vec<Text> {
        let Some(level) = &self.level else { return Vec::new() };
        let unmeant = level.warnings.iter().filter(|doubt| !level.allow.contains(&doubt.code));
        unmeant.map(|doubt| self.about_its_file(doubt.message.clone())).collect()
    }

    /// A level that is not built in has its name noted in `language`.
    pub fn setup(&self, language: Language) -> Setup {
        let known = |is_builtin: bool, argument: PathBuf| {
            let id = self.level_id();
            if is_builtin {
                KnownLevel { id, place: Place::Builtin(argument.display().to_string()), name: None }
            } else {
                let name = self.name().map(|name| name.say(language));
                let place = match self.origin.source().and_then(LevelSource::code) {
                    Some(code) => Place::Code(code.into()),
                    None => Place::File(argument),
                };
                KnownLevel { id, place, name }
            }
        };
        let level = match &self.origin {
            Origin::Mode | Origin::TestPlay => LevelRef::Mode,
            Origin::Daily(daily) => LevelRef::Daily(*daily),
            Origin::Level(source) => {
                LevelRef::Level(known(source.builtin_id().is_some(), source.argument()))
            }
            Origin::Stage { pack, number } => {
                let level = known(pack.source.builtin_id().is_some(), pack.source.argument());
                LevelRef::Stage { number: *number, level }
            }
            Origin::Saved(level) => level.clone(),
        };
        Setup { level, options: self.chosen.clone() }
    }

    /// What a clear is stored under. `None` for a board that the mode makes.
    pub fn level_id(&self) -> Option<LevelId> {
        self.map.as_ref().map(|map| level_identity(map, &self.config))
    }

    pub fn name(&self) -> Option<Text> {
        self.level.as_ref().map(|level| level.name.clone())
    }

    pub(super) fn map(&self) -> Option<&Map> {
        self.map.as_ref()
    }

    /// Its level, if that came in a code.
    pub fn coded_level(&self) -> Option<&LevelSource> {
        self.origin.source().filter(|source| source.code().is_some())
    }

    pub fn board_size(&self) -> Size {
        self.map.as_ref().map_or(self.config.size, Map::size)
    }

    /// Whether it is played by the rules that its level or its day gave it.
    pub fn is_as_made(&self) -> bool {
        self.chosen.rows().all(|row| match row.scope {
            Scope::Rules | Scope::Reading => false,
            Scope::Match => !row.is_offered(&self.config),
            Scope::Board | Scope::Look => true,
        })
    }

    /// Whether the player put it together, rather than a pack or the day.
    pub fn is_own_setup(&self) -> bool {
        matches!(self.origin, Origin::Mode | Origin::Level(_)) && self.daily_puzzle().is_none()
    }

    pub fn is_test_play(&self) -> bool {
        matches!(self.origin, Origin::TestPlay)
    }

    pub fn is_stage(&self) -> bool {
        matches!(self.origin, Origin::Stage { .. } | Origin::Saved(LevelRef::Stage { .. }))
    }

    /// Whether it is one of the built-in races to a number of apples.
    pub fn is_time_trial(&self) -> bool {
        matches!(&self.origin, Origin::Stage { pack, .. } if pack.is_time_trials())
    }

    /// Whether a match of one is a match of the other, whatever their levels are called.
    pub fn plays_like(&self, other: &Self) -> bool {
        let has_rounds = self.config.rules.snakes() > 1;
        self.daily() == other.daily()
            && self.table(FULL_SPEED) == other.table(FULL_SPEED)
            && (!has_rounds || self.config.wins == other.config.wins)
    }

    pub fn next_stage(&self) -> Option<Origin> {
        let Origin::Stage { pack, number } = &self.origin else { return None };
        Origin::stage(pack.clone(), number + 1).ok()
    }

    pub fn daily(&self) -> Option<Daily> {
        if let Origin::Daily(daily) = self.origin { Some(daily) } else { None }
    }

    pub fn daily_puzzle(&self) -> Option<DailyPuzzle> {
        match &self.origin {
            Origin::Level(source) if source.builtin_id().is_some() => {
                DailyPuzzle::named(source.argument().to_str()?)
            }
            _ => None,
        }
    }

    /// Another day's board or puzzle may be played, but cannot mend a streak.
    pub fn is_out_of_date(&self, today: Date) -> bool {
        if let Some(puzzle) = self.daily_puzzle() {
            return puzzle.date() != today;
        }
        self.daily().is_some_and(|daily| daily.date != today && daily.date != today.previous())
    }

    /// The seed that everyone gets, if there is one.
    pub fn fixed_seed(&self) -> Option<u64> {
        self.daily().map(Daily::seed)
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
        let mut key = match &self.map {
            Some(map) => fingerprint_game(map, &rules),
            None if mode.has_random_walls() => {
                let any_terrain = Fingerprint::EMPTY.bytes(format!("terrain {size}").bytes());
                fingerprint_rules(any_terrain, &rules)
            }
            None => fingerprint_game(&Map::open(size), &rules),
        };
        if rules.rivals > 0 {
            key = key.bytes(strength.name().bytes());
        }
        if pace < FULL_SPEED {
            key = key.bytes(format!("assist {pace}").bytes());
        }
        key.to_string()
    }

    fn about_its_file(&self, cause: Text) -> Text {
        match self.origin.source().and_then(LevelSource::path) {
            Some(path) => LoadError::new(path, cause).text(),
            None => cause,
        }
    }
}
