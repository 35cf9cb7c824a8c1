//! A level, ready to play.

use std::sync::Arc;

use super::file::{Choices, LevelFile};
use super::picture::{self, FoundGrid, ReadOptions, Reading};
use super::warning::{Warning, WarningCode};
use crate::formats::score_key;
use crate::game::{Board, Map, Medal, given_body};
use crate::options::{OptionId, Options};
use crate::setup::LevelId;
use crate::text::Text;
use crate::view::Painting;

#[derive(Clone, Debug)]
pub struct Level {
    pub map: Map,
    pub name: Text,
    /// Shown before the first move.
    pub hint: Option<Text>,
    /// What a puzzle turns on. It is shown only to a player who asks for a hint.
    pub idea: Option<Text>,
    /// Shown on a page of its own before the level.
    pub story: Option<Text>,
    /// The flags, over the level's file, over its pack's.
    pub options: Options,
    /// Moves for a gold medal.
    pub par: Option<u32>,
    /// The warnings that are meant.
    pub allow: Vec<WarningCode>,

    /// Doubts about how the picture was read; [`super::diagnose`] has those about play.
    pub warnings: Vec<Warning>,
    /// Other ways to read it that may be right, the likeliest first.
    pub alternatives: Vec<ReadOptions>,
    pub grid: FoundGrid,
    /// The picture is as the game wrote it, so replacing it loses nothing but the map.
    pub saved_by_game: bool,
    /// Its own art, for `world = "own"`. Loading leaves it out, since that is slow to make.
    pub painting: Option<Arc<Painting>>,
}

impl Level {
    /// `file` has everything laid over or under it already. If it has rows, `png` is not read.
    pub(super) fn read(png: &[u8], file: LevelFile, name: Text) -> Result<Self, Text> {
        let options = file.options();
        let LevelFile { hint, idea, story, par, choices: Choices { allow, legend, .. }, .. } = file;
        let Reading { mut map, grid, warnings, alternatives, saved_by_game } = match file.rows {
            Some(map) => Reading::exact(map),
            None => picture::read(png, options.config().reading, &legend)?,
        };
        // A flag that gives another length beats the body.
        let rules = options.rules();
        if usize::from(rules.length) == file.body.len() + 1 {
            map = map.with_body(file.body);
            given_body(&Board::new(map.clone(), rules.edges))?;
        }
        let name = file.name.unwrap_or(name);
        let allow = allow.unwrap_or_default();
        Ok(Self {
            map,
            name,
            hint,
            idea,
            story,
            options,
            par,
            allow,
            warnings,
            alternatives,
            grid,
            saved_by_game,
            painting: None,
        })
    }

    /// What a clear in this many moves earns. Without a par there is only bronze.
    pub fn medal(&self, moves: u64) -> Medal {
        let is_earned = |&medal: &Medal| self.moves_for(medal).is_some_and(|most| moves <= most);
        [Medal::Gold, Medal::Silver].into_iter().find(is_earned).unwrap_or(Medal::Bronze)
    }

    /// The most moves that earn this medal, if it has a limit.
    pub fn moves_for(&self, medal: Medal) -> Option<u64> {
        let par = u64::from(self.par?);
        match medal {
            Medal::Gold => Some(par),
            Medal::Silver => Some(par * 3 / 2),
            Medal::Bronze => None,
        }
    }

    /// Follows the map and the rules, and not the name, the par, the look or the place in a pack.
    pub fn identity(&self) -> LevelId {
        score_key::level_identity(&self.map, &self.options.config())
    }
}

/// A level's `own` options over its `pack`'s. A pack's goal counts falling food, so it is left out
/// on a map where none falls.
pub fn options_on(map: &Map, own: &Options, pack: &Options) -> Options {
    let map_sets_goal = map.has_own_goal() && own.or(pack).rules().foods.is_none();
    own.or(&pack.filtered(|row| !(map_sets_goal && row.id == OptionId::Goal)))
}
