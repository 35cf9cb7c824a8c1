//! A match as a code for a friend, and the match that a code gives.

use std::sync::Arc;

use super::ghost::Ghost;
use super::plan::{MatchPlan, Origin};
use crate::formats::code::{Challenge, Code, CodedBoard, CodedLevel};
use crate::level::{LevelFile, LevelSource, LoadError, code_error};
use crate::options::{Config, OptionId, Options, Scope};
use crate::platform::Platform;
use crate::setup::Setup;
use crate::text::{Language, Text};

impl MatchPlan {
    /// `flags` are laid over the code's own options.
    pub fn of_code(
        code: Code,
        flags: &Options,
        platform: &dyn Platform,
    ) -> Result<Self, LoadError> {
        let Code::Challenge(Challenge { board, options, seed, run }) = code else {
            return Self::load(Origin::Level(LevelSource::of_code(code)?), flags, platform);
        };
        let origin = match board {
            CodedBoard::Mode => Origin::Mode,
            CodedBoard::Daily(daily) => Origin::Daily(daily),
            CodedBoard::Level(level) => Origin::Level(LevelSource::of_code(Code::Level(level))?),
        };
        // A day's board is the same for everyone, so it takes no options and no other seed.
        let mut plan = if let Origin::Daily(_) = origin {
            Self::new(origin, &Options::default(), None)
        } else {
            Self::load(origin, &flags.or(&options), platform)?.with_seed(seed)
        };
        if let Some(run) = run {
            plan.ghost = Some(Arc::new(Ghost::new(run).map_err(code_error)?));
        }
        Ok(plan)
    }

    /// What gives a friend the game with this seed. It needs none of the sender's files.
    pub fn challenge(&self, seed: u64) -> Result<Challenge, Text> {
        let board = match (&self.level, self.map(), self.daily()) {
            (Some(level), _, _) => CodedBoard::Level(CodedLevel::of(level)?),
            (None, Some(map), _) => {
                // A left game has outlived its level, and knows only its name and its rules.
                let level = self.setup(Language::default()).level;
                let name = Setup { level, options: Options::default() }.label();
                let mut options = Options::between(&Config::of(self.config.mode), &self.config);
                options.choose(OptionId::Mode, &self.config);
                CodedBoard::Level(CodedLevel::new(map, &name, &options, LevelFile::default())?)
            }
            (None, None, Some(daily)) => CodedBoard::Daily(daily),
            (None, None, None) => CodedBoard::Mode,
        };
        let options =
            self.chosen.filtered(|row| !matches!(row.scope, Scope::Look | Scope::Reading));
        Ok(Challenge { board, options, seed, run: None })
    }
}
