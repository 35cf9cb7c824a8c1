//! Spikes, which point away from what they stand on.

use super::DotScale;
use crate::game::{Grid, Heading, Tile, TileKind};
use crate::gfx::Sprite;
use crate::view::Theme;

/// A spike is red from this share of the way to its tip.
const RED_FROM: f32 = 0.62;

/// The way that the spike on `tile` points; `None` if it has no wall beside it.
pub fn spike_heading(kinds: &Grid<TileKind>, tile: Tile) -> Option<Heading> {
    let stands_on = |heading: &Heading| match kinds.size().beside(tile, heading.opposite()) {
        Some(base) => kinds[base] == TileKind::Wall,
        None => *heading == Heading::Up,
    };
    // A row of spikes all point one way, even the one in the corner.
    let is_in_row = |heading: &Heading| {
        let along = [heading.clockwise(), heading.clockwise().opposite()];
        along
            .iter()
            .filter_map(|&way| kinds.size().beside(tile, way))
            .any(|it| kinds[it] == TileKind::Spike)
    };
    let headings = [Heading::Up, Heading::Down, Heading::Right, Heading::Left];
    headings.into_iter().filter(stands_on).min_by_key(|heading| !is_in_row(heading))
}

/// A dot of a spike's shape.
struct SpikeDot {
    /// How near it is to a tip, from 0 to 1.
    tip: f32,
    is_lit: bool,
}

/// Two blades on a plate or, with no `heading`, a star of four.
pub fn spike(theme: &Theme, dot_scale: DotScale, heading: Option<Heading>) -> Sprite {
    Sprite::cached((theme.name, dot_scale, heading), || {
        let dots = dot_scale.dots;
        let shape = |x: i32, y: i32| {
            let is_inside = (0..dots).contains(&x) && (0..dots).contains(&y);
            match heading {
                _ if !is_inside => None,
                Some(Heading::Up) => blade(dots, x, dots - 1 - y),
                Some(Heading::Down) => blade(dots, x, y),
                Some(Heading::Right) => blade(dots, y, x),
                Some(Heading::Left) => blade(dots, y, dots - 1 - x),
                None => star(dots, x, y),
            }
        };
        let steel = theme.rock;
        dot_scale.sprite(|x, y| {
            let Some(SpikeDot { tip, is_lit }) = shape(x, y) else {
                let touches =
                    Heading::ALL.iter().any(|it| shape(x + it.dx(), y + it.dy()).is_some());
                // A pale outline would blunt the tips.
                let is_outlined = theme.shadow.is_some() && dots >= 10;
                return (touches && is_outlined).then_some(steel.outline);
            };
            Some(match (tip > RED_FROM, is_lit) {
                _ if theme.flat => steel.outline,
                (true, _) => theme.alert,
                (false, true) => steel.light,
                (false, false) => steel.dark,
            })
        })
    })
}

/// `up` counts from the base.
fn blade(dots: i32, across: i32, up: i32) -> Option<SpikeDot> {
    // The blades are an odd number of dots wide, so that each ends in one.
    let half = (dots - 2) / 4;
    let middle = if across < dots / 2 { dots / 4 } else { dots - 1 - dots / 4 };
    let tip = up as f32 / (dots - 1) as f32;
    let aside = (across - middle).abs() as f32;
    let is_blade = up < dots - 1 && aside < (half as f32 + 0.9) * (1.0 - tip);
    (is_blade || up == 0).then_some(SpikeDot { tip, is_lit: up > 0 && across <= middle })
}

fn star(dots: i32, x: i32, y: i32) -> Option<SpikeDot> {
    let radius = dots as f32 / 2.0;
    let dx = (x as f32 + 0.5 - radius) / radius;
    let dy = (y as f32 + 0.5 - radius) / radius;
    let far = dx.abs().max(dy.abs());
    let near = dx.abs().min(dy.abs());
    let is_point = far + 2.6 * near < 1.12;
    let is_barb = far - near < 0.1 && far < 0.6;
    let is_hub = dx * dx + dy * dy < 0.24;
    let tip = if is_barb { far + 0.2 } else { far };
    (is_point || is_barb || is_hub).then_some(SpikeDot { tip, is_lit: dx + dy < 0.0 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Map;

    #[test]
    fn a_spike_points_away_from_its_wall_as_its_row_does() {
        let map = Map::from_text("####### #^^..^# #..^.^# #^...^# ##.^.##");
        let kinds = map.kinds();
        let spikes = kinds.tiles_with(TileKind::Spike);
        let headings: String =
            spikes.map(|tile| spike_heading(kinds, tile).map_or('*', Heading::letter)).collect();
        assert_eq!(headings, "DDL*LULU");
    }
}
