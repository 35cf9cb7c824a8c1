//! Spots a level that was probably drawn light on dark, and so reads inside out.

use crate::game::{Board, Edges, Grid, Heading, Map, Regions, TileKind};
use crate::level::{Warning, WarningCode};
use crate::text::t;

pub fn looks_inverted(level: &Map) -> Option<Warning> {
    (has_buried_markers(level) || has_more_room_in_walls(level))
        .then(|| Warning::general(WarningCode::Inverted, t!("picture.inverted")))
}

fn has_buried_markers(level: &Map) -> bool {
    let kinds = level.kinds();
    let markers = || kinds.iter().filter(|(_, kind)| kind.count().is_some());
    let is_buried = |tile| {
        let mut around = Heading::ALL.into_iter().filter_map(|way| level.size().beside(tile, way));
        around.all(|next| kinds[next] != TileKind::Floor)
    };
    let walls = kinds.tiles_with(TileKind::Wall).count();
    walls * 3 > level.size().area()
        && markers().filter(|&(tile, _)| is_buried(tile)).count() * 2 > markers().count()
}

/// Walls tend to be the scarcer tone, to come in pieces and to run round the outside.
fn has_more_room_in_walls(level: &Map) -> bool {
    let (size, kinds) = (level.size(), level.kinds());
    let walls = kinds.tiles_with(TileKind::Wall).count();
    if walls * 3 < size.area() {
        return false;
    }
    let rim = || size.tiles().filter(|&tile| size.is_on_rim(tile));
    let has_light_rim =
        rim().filter(|&tile| kinds[tile] == TileKind::Wall).count() * 4 < rim().count();
    let floor = size.area() - walls;
    let (wall_room, floor_room) =
        (largest_room(kinds, TileKind::Floor), largest_room(kinds, TileKind::Wall));
    let walls_are_one_room = wall_room * 10 >= walls * 9;
    let floor_is_in_pieces = floor_room * 10 < floor * 7;
    has_light_rim && walls > floor
        || walls_are_one_room
            && (has_light_rim || walls > floor && floor_is_in_pieces || walls > 4 * floor)
}

/// The most tiles that connect if only the `solid` ones are in the way.
fn largest_room(kinds: &Grid<TileKind>, solid: TileKind) -> usize {
    let plain = |tile| if kinds[tile] == solid { TileKind::Wall } else { TileKind::Floor };
    let Ok(level) = Map::new(Grid::from_fn(kinds.size(), plain)) else { return 0 };
    let plan = Regions::of(&Board::new(level, Edges::Solid));
    plan.regions().iter().map(Vec::len).max().unwrap_or(0)
}
