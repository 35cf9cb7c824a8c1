//! Whether a legend's food, keys, doors, crates and exits add up.

use super::Survey;
use crate::game::{Regions, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode::*, places};
use crate::text::t;

impl Survey<'_> {
    pub(super) fn placed_things(&self) -> Vec<Warning> {
        let foods = self.tiles_with(TileKind::PlacedFood);
        let keys = self.tiles_with(TileKind::Key);
        let doors = self.tiles_with(TileKind::Door);
        let targets = self.tiles_with(TileKind::Target);
        let mut warnings = Vec::new();
        let mut warn = |code, tiles: &[Tile], message| {
            if !tiles.is_empty() {
                warnings.push(Warning { code, message, tiles: tiles.into() });
            }
        };
        let is_behind_door = self.behind_doors(&doors);
        for (tiles, what, opens_doors) in [
            (&foods, t!("fault.the-food"), false),
            (&self.tiles_with(TileKind::Exit), t!("fault.the-exit"), false),
            (&keys, t!("fault.the-key"), true),
            (&targets, t!("fault.the-target"), true),
        ] {
            let (mut reached, lost): (Vec<_>, Vec<_>) =
                tiles.iter().partition(|&&it| self.is_reached(it));
            warn(OutOfReach, &lost, t!("fault.out-of-reach", what = &what, places = places(&lost)));
            reached.retain(|&tile| opens_doors && is_behind_door(tile));
            let message = t!("fault.behind-door", what = what, places = places(&reached));
            warn(OutOfReach, &reached, message);
        }
        let openers = [keys, targets.clone()].concat();
        let mut crates = self.tiles_with(TileKind::Crate);
        crates.retain(|&tile| self.is_reached(tile) && !is_behind_door(tile));
        if doors.is_empty() {
            warn(NoDoor, &openers, t!("fault.no-door", places = places(&openers)));
        } else if openers.is_empty() {
            warn(NoKey, &doors, t!("fault.no-key", places = places(&doors)));
        } else if crates.len() < targets.len() {
            let message =
                t!("fault.too-few-crates", crates = crates.len(), targets = targets.len());
            warn(TooFewCrates, &targets, message);
        }
        if let Some(goal) = self.rules.goal.filter(|&goal| usize::from(goal) > foods.len())
            && !self.has_falling_food
        {
            let message = t!("fault.goal-too-high", goal = goal, foods = foods.len());
            warnings.push(Warning { code: GoalTooHigh, message, tiles: foods });
        }
        warnings
    }

    /// Tells the tiles that no start leads to while the doors are shut.
    fn behind_doors(&self, doors: &[Tile]) -> impl Fn(Tile) -> bool + use<> {
        let map = self.board.map();
        let is_door = |tile| map.kinds()[tile] == TileKind::Door;
        let starts: Vec<_> = TileKind::STARTS.into_iter().filter_map(|it| map.find(it)).collect();
        // With no marker there is no telling which side a snake begins on.
        let can_tell = !doors.is_empty() && !starts.is_empty();
        let shut = can_tell.then(|| Regions::without(&self.board, is_door));
        move |tile| match &shut {
            Some(shut) => starts.iter().all(|&start| shut.region_of(start) != shut.region_of(tile)),
            None => false,
        }
    }
}
