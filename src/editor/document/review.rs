//! What `snake check` would say of the level in the editor.

use crate::ai::autopilot::{Fillable, fillability};
use crate::editor::tools::portal_name;
use crate::game::{Grid, Map, MapError, Rules, TileKind};
use crate::level::{Warning, WarningCode, diagnose};
use crate::text::{Text, t};

#[derive(Clone)]
pub struct Review {
    kinds: Grid<TileKind>,
    rules: Rules,
    /// Allowed or not. One that stops the level from starting comes first.
    pub warnings: Vec<Warning>,
    /// Whether a snake could fill the floor, where that is the game.
    pub fillable: Text,
}

impl Review {
    pub fn of(kinds: &Grid<TileKind>, rules: Rules) -> Self {
        let (mut warnings, fillable) = match Map::new(kinds.clone()) {
            Ok(map) => (diagnose(&map, &rules), fillable(map, &rules)),
            Err(error) => (vec![unfinished(&error, kinds)], Text::EMPTY),
        };
        warnings.sort_by_key(|warning| warning.code != WarningCode::CannotStart);
        Self { kinds: kinds.clone(), rules, warnings, fillable }
    }

    /// Checks again if the drawing or the rules have changed.
    pub fn update(&mut self, kinds: &Grid<TileKind>, rules: Rules) {
        if *kinds != self.kinds || rules != self.rules {
            *self = Self::of(kinds, rules);
        }
    }

    /// Nothing can allow one that stops the level from starting.
    pub fn not_allowed(&self, allowed: &[WarningCode]) -> Vec<&Warning> {
        let stands = |code| code == WarningCode::CannotStart || !allowed.contains(&code);
        self.warnings.iter().filter(|warning| stands(warning.code)).collect()
    }
}

fn fillable(map: Map, rules: &Rules) -> Text {
    if map.has_own_goal() || rules.goal.is_some() {
        return Text::EMPTY;
    }
    match fillability(&map, rules) {
        Fillable::Yes => t!("editor.fillable.yes"),
        Fillable::No(_) => t!("editor.fillable.no"),
        Fillable::Unknown(_) => t!("editor.fillable.unknown"),
    }
}

/// Why a drawing is not a map yet. The brushes leave only these two ways.
pub fn unfinished(error: &MapError, kinds: &Grid<TileKind>) -> Warning {
    let (message, tiles) = match *error {
        MapError::MarkerCount { kind, .. } => {
            (t!("editor.lone-portal", portal = portal_name(kind)), kinds.tiles_with(kind).collect())
        }
        _ => (t!("editor.no-floor"), Vec::new()),
    };
    Warning { code: WarningCode::CannotStart, message, tiles }
}

pub fn warning_title(code: WarningCode) -> Text {
    match code {
        WarningCode::SealedRoom => t!("editor.code.sealed-room"),
        WarningCode::DeadEnd => t!("editor.code.dead-end"),
        WarningCode::TrapRoom => t!("editor.code.trap-room"),
        WarningCode::UnsafeStart => t!("editor.code.unsafe-start"),
        WarningCode::SealedStart => t!("editor.code.sealed-start"),
        WarningCode::StartsApart => t!("editor.code.starts-apart"),
        WarningCode::StartsClose => t!("editor.code.starts-close"),
        WarningCode::UnsafeFood => t!("editor.code.unsafe-food"),
        WarningCode::BlockedPortal => t!("editor.code.blocked-portal"),
        WarningCode::OutOfReach => t!("editor.code.out-of-reach"),
        WarningCode::NoDoor => t!("editor.code.no-door"),
        WarningCode::NoKey => t!("editor.code.no-key"),
        WarningCode::TooFewCrates => t!("editor.code.too-few-crates"),
        WarningCode::ParTooLow => t!("editor.code.par-too-low"),
        WarningCode::GoalTooHigh => t!("editor.code.goal-too-high"),
        WarningCode::CannotStart => t!("editor.code.cannot-start"),
        WarningCode::StrayMarker => t!("editor.code.stray-marker"),
        WarningCode::UnclearTile => t!("editor.code.unclear-tile"),
        WarningCode::DoubtfulGrid => t!("editor.code.doubtful-grid"),
        WarningCode::LostDetail => t!("editor.code.lost-detail"),
        WarningCode::Inverted => t!("editor.code.inverted"),
    }
}
