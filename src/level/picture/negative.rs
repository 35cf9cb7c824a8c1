//! Tells a level that was drawn light on dark. Each function takes it as read with dark walls.

use super::areas::areas;
use crate::game::{Grid, Heading, Tile, TileKind};

/// Markers lie on the floor, so this settles that the walls are the light tone. A marker at the
/// end of a corridor also has mostly dark neighbours, so more than that is needed.
pub fn markers_lie_on_dark(kinds: &Grid<TileKind>) -> bool {
    let size = kinds.size();
    let count =
        |wanted| markers(kinds).map(|tile| count_beside(kinds, tile, wanted)).sum::<usize>();
    let dark = kinds.tiles_with(TileKind::Wall).count();
    if count(TileKind::Wall) <= 2 * count(TileKind::Floor) || !could_be_floor(kinds, dark) {
        return false;
    }
    if is_walled_room(kinds) {
        return false;
    }
    let buried = markers(kinds).filter(|&tile| is_walled_in(kinds, tile)).count();
    if 2 * buried > markers(kinds).count() {
        return true;
    }
    let rooms = areas(size, |tile| kinds[tile] != TileKind::Wall);
    let is_marked = |room: &Vec<Tile>| room.iter().any(|&tile| kinds[tile] != TileKind::Floor);
    let has_portals = markers(kinds).any(|tile| kinds[tile].is_portal());
    let are_kept_apart = rooms.iter().filter(|room| is_marked(room)).count() > 1 && !has_portals;
    let is_dark_room = has_light_rim(kinds) && dark > 2 * (size.area() - dark);
    !is_puzzle(kinds) && (are_kept_apart || is_dark_room)
}

/// Where no marker settles it: walls tend to be the scarcer tone, to come in pieces and to run
/// round the outside.
pub fn looks_inverted(kinds: &Grid<TileKind>) -> bool {
    let dark = kinds.tiles_with(TileKind::Wall).count();
    let is_in_the_open = |tile| count_beside(kinds, tile, TileKind::Floor) == Heading::ALL.len();
    if !could_be_floor(kinds, dark) || is_puzzle(kinds) || markers(kinds).any(is_in_the_open) {
        return false;
    }
    let light = kinds.size().area() - dark;
    let largest_without = |solid| {
        areas(kinds.size(), |tile| kinds[tile] != solid).iter().map(Vec::len).max().unwrap_or(0)
    };
    let dark_is_one_room = largest_without(TileKind::Floor) * 10 >= dark * 9;
    let light_is_in_pieces = largest_without(TileKind::Wall) * 10 < light * 7;
    if has_light_rim(kinds) {
        return dark > light || dark_is_one_room;
    }
    dark_is_one_room && ((dark > light && light_is_in_pieces) || dark > 4 * light)
}

fn markers(kinds: &Grid<TileKind>) -> impl Iterator<Item = Tile> {
    kinds.iter().filter(|(_, kind)| kind.count().is_some()).map(|(tile, _)| tile)
}

fn count_beside(kinds: &Grid<TileKind>, tile: Tile, wanted: TileKind) -> usize {
    kinds.size().neighbours(tile).filter(|&next| kinds[next] == wanted).count()
}

fn is_walled_in(kinds: &Grid<TileKind>, tile: Tile) -> bool {
    kinds.size().neighbours(tile).all(|next| kinds[next] == TileKind::Wall)
}

/// Whether so many tiles could be a level's floor.
fn could_be_floor(kinds: &Grid<TileKind>, tiles: usize) -> bool {
    tiles * 3 >= kinds.size().area()
}

/// A puzzle is often mostly wall, and its maker has looked at how its colours are read.
fn is_puzzle(kinds: &Grid<TileKind>) -> bool {
    kinds.iter().any(|(_, kind)| kind.item().is_some())
}

/// A dark border round a mostly light inside is a room. A marker shut in there is its maker's
/// slip, which must be reported and not read as another level.
fn is_walled_room(kinds: &Grid<TileKind>) -> bool {
    let size = kinds.size();
    let (rim, inside): (Vec<_>, Vec<_>) = size.tiles().partition(|&tile| size.is_on_rim(tile));
    let dark = |tiles: &[Tile]| tiles.iter().filter(|&&tile| kinds[tile] == TileKind::Wall).count();
    dark(&rim) == rim.len() && 2 * dark(&inside) < inside.len()
}

fn has_light_rim(kinds: &Grid<TileKind>) -> bool {
    let rim = kinds.size().tiles().filter(|&tile| kinds.size().is_on_rim(tile));
    rim.clone().filter(|&tile| kinds[tile] == TileKind::Wall).count() * 4 < rim.count()
}
