//! What `snake check` would say of the level in the editor.

use crate::autopilot::fillability;
use crate::game::{Board, Edges, Grid, Map, Mode, Rules, TileKind};
use crate::level::{Warning, WarningCode, diagnose};

pub struct Review {
    kinds: Grid<TileKind>,
    pub edges: Edges,
    pub warnings: Vec<Warning>,
    pub fillable: Option<String>,
}

impl Review {
    pub fn new(kinds: &Grid<TileKind>, edges: Edges) -> Self {
        let (warnings, fillable) = match Map::new(kinds.clone()) {
            Ok(level) => {
                let warnings = diagnose(&level, &Rules { edges, ..Mode::Classic.rules() });
                (warnings, Some(fillability(&Board::new(level, edges)).to_string()))
            }
            Err(error) => (
                vec![Warning {
                    code: WarningCode::CannotStart,
                    message: error.to_string().into(),
                    tiles: Vec::new(),
                }],
                None,
            ),
        };
        Self { kinds: kinds.clone(), edges, warnings, fillable }
    }

    /// Checks again if the marks or the edges have changed.
    pub fn update(&mut self, kinds: &Grid<TileKind>, edges: Edges) {
        if *kinds != self.kinds || edges != self.edges {
            *self = Self::new(kinds, edges);
        }
    }
}
