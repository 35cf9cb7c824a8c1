//! Portals that lead into a wall, or that nothing leads to.

use super::Survey;
use crate::game::{Heading, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::{Text, t};

impl Survey<'_> {
    pub(super) fn portal(&self, kind: TileKind) -> Option<Warning> {
        let ends = self.tiles_with(kind);
        let mut works = false;
        let mut fatal = Vec::new();
        for &end in &ends {
            for heading in Heading::ALL {
                let from = self.board.adjacent(end, heading.opposite());
                match from.filter(|&from| self.is_reached(from)) {
                    Some(from) if self.board.step(from, heading).is_some() => works = true,
                    Some(_) => fatal.push(entering(end, heading)),
                    None => {}
                }
            }
        }
        let portal = match kind {
            TileKind::PortalA => t!("fault.portal.magenta"),
            TileKind::PortalB => t!("fault.portal.cyan"),
            _ => t!("fault.portal.lettered", letter = kind.symbol()),
        };
        let ways = fatal.into_iter().reduce(|one, other| t!("fault.or", one = one, other = other));
        let (code, message) = if let Some(ways) = ways {
            (WarningCode::BlockedPortal, t!("fault.portal.blocked", portal = portal, ways = ways))
        } else if !works && !ends.is_empty() && !self.is_chained(&ends) {
            let message = t!("fault.out-of-reach", what = portal, places = places(&ends));
            (WarningCode::OutOfReach, message)
        } else {
            return None;
        };
        Some(Warning { code, message, tiles: ends })
    }

    /// Whether another portal may lead straight into this one.
    fn is_chained(&self, ends: &[Tile]) -> bool {
        let beside = |&end| Heading::ALL.map(|heading| self.board.adjacent(end, heading));
        let mut around = ends.iter().flat_map(beside).flatten();
        around.any(|tile| self.board.twin(tile).is_some() && !ends.contains(&tile))
    }
}

fn entering(tile: Tile, heading: Heading) -> Text {
    match heading {
        Heading::Right => t!("fault.heading.right", tile = tile),
        Heading::Down => t!("fault.heading.down", tile = tile),
        Heading::Left => t!("fault.heading.left", tile = tile),
        Heading::Up => t!("fault.heading.up", tile = tile),
    }
}
