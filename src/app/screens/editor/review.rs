//! What `snake check` would say of the level in the editor.

use super::buttons::brush_name;
use super::document::Document;
use crate::ai::autopilot::{Fillable, fillability};
use crate::game::{Board, Grid, Map, MapError, Rules, TileKind};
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
    pub fn of(document: &Document) -> Self {
        let (kinds, rules) = (document.drawing.kinds().clone(), document.options().rules());
        let (mut warnings, fillable) = match Map::new(kinds.clone()) {
            Ok(map) => (diagnose(&map, &rules), fillable(map, &rules)),
            Err(error) => (vec![unfinished(&error, &kinds)], Text::EMPTY),
        };
        tiny_sort::stable::sort_by_key(&mut warnings, |it| it.code != WarningCode::CannotStart);
        Self { kinds, rules, warnings, fillable }
    }

    /// Checks again if the drawing or the rules have changed.
    pub fn update(&mut self, document: &Document) {
        if *document.drawing.kinds() != self.kinds || document.options().rules() != self.rules {
            *self = Self::of(document);
        }
    }

    pub fn unmeant(&self, document: &Document) -> Vec<&Warning> {
        let allowed = document.allowed();
        let is_meant = |code| code != WarningCode::CannotStart && allowed.contains(&code);
        self.warnings.iter().filter(|warning| !is_meant(warning.code)).collect()
    }
}

fn fillable(map: Map, rules: &Rules) -> Text {
    if map.has_own_goal() || rules.goal.is_some() {
        return Text::EMPTY;
    }
    match fillability(&Board::new(map, rules.edges)) {
        Fillable::Yes => t!("editor.fillable.yes"),
        Fillable::No(_) => t!("editor.fillable.no"),
        Fillable::Unknown => t!("editor.fillable.unknown"),
    }
}

/// Why a drawing is not a map yet. The brushes leave only these two ways.
pub fn unfinished(error: &MapError, kinds: &Grid<TileKind>) -> Warning {
    let (message, tiles) = match *error {
        MapError::MarkerCount { kind, .. } => {
            (t!("editor.lone-portal", portal = brush_name(kind)), kinds.tiles_with(kind).collect())
        }
        _ => (t!("editor.no-floor"), Vec::new()),
    };
    Warning { code: WarningCode::CannotStart, message, tiles }
}
