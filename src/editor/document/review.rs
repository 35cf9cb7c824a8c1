//! What `snake check` would say of the level in the editor.

use crate::ai::autopilot::{Fillable, fillability};
use crate::editor::tools::portal_name;
use crate::game::{Board, Edges, Grid, Heading, Map, MapError, Rules, TileKind, given_body};
use crate::level::{Warning, WarningCode, diagnose};
use crate::text::{Text, t};

#[derive(Clone)]
pub struct Review {
    kinds: Grid<TileKind>,
    body: Vec<Heading>,
    rules: Rules,
    /// Allowed or not. One that stops the level from starting comes first.
    pub warnings: Vec<Warning>,
    /// Whether a snake could fill the floor, where that is the game.
    pub fillable: Text,
}

impl Review {
    pub fn of(kinds: &Grid<TileKind>, body: &[Heading], rules: Rules) -> Self {
        let (mut warnings, fillable) = match checked_map(kinds, body, rules.edges) {
            Ok(map) => (diagnose(&map, &rules), fillable(map, &rules)),
            Err(fault) => (vec![fault], Text::EMPTY),
        };
        warnings.sort_by_key(|warning| warning.code != WarningCode::CannotStart);
        Self { kinds: kinds.clone(), body: body.into(), rules, warnings, fillable }
    }

    /// Checks again if the drawing or the rules have changed.
    pub fn update(&mut self, kinds: &Grid<TileKind>, body: &[Heading], rules: Rules) {
        if *kinds != self.kinds || body != self.body || rules != self.rules {
            *self = Self::of(kinds, body, rules);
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

/// The drawing as a map, or why it is not one yet.
pub fn checked_map(kinds: &Grid<TileKind>, body: &[Heading], edges: Edges) -> Result<Map, Warning> {
    let map = Map::new(kinds.clone()).map_err(|error| unfinished(error, kinds))?;
    let board = Board::new(map.with_body(body.into()), edges);
    given_body(&board).map_err(|error| unfinished(error, kinds))?;
    Ok(board.map().clone())
}

fn unfinished(error: MapError, kinds: &Grid<TileKind>) -> Warning {
    let (message, tiles) = match error {
        MapError::MarkerCount { kind, .. } => {
            (t!("editor.lone-portal", portal = portal_name(kind)), kinds.tiles_with(kind).collect())
        }
        MapError::BodyBlocked(tile) => (t!("editor.body-blocked", tile = tile), vec![tile]),
        MapError::BodyWithoutStart => (error.into(), Vec::new()),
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
