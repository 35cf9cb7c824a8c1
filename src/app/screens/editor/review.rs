//! What `snake check` would say of the level in the editor.

use crate::autopilot::fillability;
use crate::game::{Board, Edges, Grid, Level, Mark};
use crate::level::{Warning, diagnose};

pub struct Review {
    marks: Grid<Mark>,
    pub edges: Edges,
    pub warnings: Vec<Warning>,
    pub fillable: Option<String>,
}

impl Review {
    pub fn new(marks: &Grid<Mark>, edges: Edges) -> Self {
        let (warnings, fillable) = match Level::new(marks.clone()) {
            Ok(level) => {
                let board = Board::new(level, edges);
                (diagnose(&board), Some(fillability(&board).to_string()))
            }
            Err(error) => (vec![Warning { message: error.to_string(), tiles: Vec::new() }], None),
        };
        Self { marks: marks.clone(), edges, warnings, fillable }
    }

    /// Checks again if the marks or the edges have changed.
    pub fn update(&mut self, marks: &Grid<Mark>, edges: Edges) {
        if *marks != self.marks || edges != self.edges {
            *self = Self::new(marks, edges);
        }
    }
}
