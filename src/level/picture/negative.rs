//! Spots a level that was probably drawn light on dark, and so reads inside out.

use super::blobs::areas;
use crate::game::{Heading, Map, TileKind};
use crate::level::{Warning, WarningCode};
use crate::text::t;

pub fn looks_inverted(level: &Map) -> Option<Warning> {
    // A puzzle is often mostly wall, and its maker has looked at how its colours are read.
    let is_puzzle = level.kinds().iter().any(|(_, kind)| kind.item().is_some());
    (!is_puzzle && (has_buried_markers(level) || has_more_room_in_walls(level)))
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
    let [wall_room, floor_room] = [TileKind::Floor, TileKind::Wall].map(|solid| {
        areas(size, |tile| kinds[tile] != solid).iter().map(Vec::len).max().unwrap_or(0)
    });
    let walls_are_one_room = wall_room * 10 >= walls * 9;
    let floor_is_in_pieces = floor_room * 10 < floor * 7;
    has_light_rim && walls > floor
        || walls_are_one_room
            && (has_light_rim || walls > floor && floor_is_in_pieces || walls > 4 * floor)
}
