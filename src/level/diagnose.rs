//! Finds what would spoil play on a board, in time proportional to its tiles.

use super::warning::{Warning, WarningCode, counted, places};
use crate::game::{Board, Grid, Heading, Regions, Tile, TileKind};

/// A start needs a straight run this long, or the player has no time to react.
const SAFE_RUN: usize = 2;

pub fn diagnose(board: &Board) -> Vec<Warning> {
    let survey = Survey::of(board);
    let mut warnings = Vec::new();
    warnings.extend(survey.sealed_rooms());
    warnings.extend(survey.dead_ends());
    warnings.extend(
        [TileKind::Start1, TileKind::Start2].into_iter().filter_map(|kind| survey.start(kind)),
    );
    warnings.extend(survey.both_starts());
    warnings.extend(survey.food());
    warnings.extend(
        [TileKind::PortalA, TileKind::PortalB].into_iter().filter_map(|m| survey.portal(m)),
    );
    warnings
}

struct Survey<'a> {
    board: &'a Board,
    plan: Regions,
    /// The regions where players 1 and 2 begin.
    homes: [Option<usize>; 2],
}

impl<'a> Survey<'a> {
    fn of(board: &'a Board) -> Self {
        let plan = Regions::of(board);
        let home = |kind| plan.region_of(board.map().find(kind)?);
        let homes = [home(TileKind::Start1).or(plan.main_region()), home(TileKind::Start2)];
        Self { board, plan, homes }
    }

    fn is_reached(&self, tile: Tile) -> bool {
        self.plan.region_of(tile).is_some_and(|region| self.homes.contains(&Some(region)))
    }

    fn sealed_rooms(&self) -> Option<Warning> {
        let rooms = self.plan.regions().iter().filter(|room| !self.is_reached(room[0]));
        grouped(rooms, WarningCode::SealedRoom, "sealed room", "no snake can get in")
    }

    fn dead_ends(&self) -> Option<Warning> {
        let mut unseen = Grid::from_fn(self.board.size(), |tile| {
            self.plan.is_dead_end(tile) && self.is_reached(tile)
        });
        let mut ends = Vec::new();
        for first in self.board.floor() {
            if !std::mem::take(&mut unseen[first]) {
                continue;
            }
            let mut tiles = vec![first];
            let mut visited = 0;
            while let Some(&tile) = tiles.get(visited) {
                visited += 1;
                let neighbours = self.board.neighbours(tile);
                tiles.extend(neighbours.filter(|&next| std::mem::take(&mut unseen[next])));
            }
            ends.push(tiles);
        }
        grouped(
            ends.iter(),
            WarningCode::DeadEnd,
            "dead end",
            "a snake that goes in cannot turn round",
        )
    }

    fn start(&self, kind: TileKind) -> Option<Warning> {
        let tile = self.board.map().find(kind)?;
        let room = |region: usize| self.plan.regions()[region].len();
        let (own, largest) = (room(self.plan.region_of(tile)?), room(self.plan.main_region()?));
        let has_run = |heading| self.board.run(tile, heading).take(SAFE_RUN).count() == SAFE_RUN;
        let fault = if own == 1 {
            "is walled in".to_owned()
        } else if own * 4 < largest {
            format!("is shut in a room of {own} tiles")
        } else if self.plan.is_dead_end(tile) {
            "is in a dead end".to_owned()
        } else if !Heading::ALL.into_iter().any(has_run) {
            format!("has a wall within {SAFE_RUN} moves every way")
        } else {
            return None;
        };
        let message = format!("unsafe start: {} at {tile} {fault}", kind.name());
        Some(Warning { code: WarningCode::UnsafeStart, message: message.into(), tiles: vec![tile] })
    }

    fn both_starts(&self) -> Option<Warning> {
        let level = self.board.map();
        let (one, two) = (level.find(TileKind::Start1)?, level.find(TileKind::Start2)?);
        let within_a_move = |from| self.board.neighbours(from).chain([from]);
        let fault = if self.homes[0] != self.homes[1] {
            "cannot reach each other"
        } else if within_a_move(one).any(|tile| within_a_move(two).any(|other| other == tile)) {
            "are so close that the first move can be a crash"
        } else {
            return None;
        };
        let message = format!("the starts at {one} and {two} {fault}");
        Some(Warning {
            code: if self.homes[0] == self.homes[1] {
                WarningCode::StartsClose
            } else {
                WarningCode::StartsApart
            },
            message: message.into(),
            tiles: vec![one, two],
        })
    }

    fn food(&self) -> Option<Warning> {
        let tile = self.board.map().find(TileKind::Food)?;
        let fault = if !self.is_reached(tile) {
            "cannot be reached"
        } else if self.plan.is_dead_end(tile) {
            "is in a dead end"
        } else {
            return None;
        };
        Some(Warning {
            code: WarningCode::UnsafeFood,
            message: format!("the first food at {tile} {fault}").into(),
            tiles: vec![tile],
        })
    }

    fn portal(&self, kind: TileKind) -> Option<Warning> {
        let ends: Vec<_> = self.board.map().kinds().tiles_with(kind).collect();
        let mut works = false;
        let mut fatal = Vec::new();
        for &end in &ends {
            for heading in Heading::ALL {
                let from = self.board.adjacent(end, heading.opposite());
                match from.filter(|&from| self.is_reached(from)) {
                    Some(from) if self.board.step(from, heading).is_some() => works = true,
                    Some(_) => fatal.push(format!("{end} heading {}", heading_name(heading))),
                    None => {}
                }
            }
        }
        let name = kind.name();
        let message = if !fatal.is_empty() {
            format!("{name} is blocked: a snake crashes on entering {}", fatal.join(" or "))
        } else if !works && !ends.is_empty() && !self.is_chained(&ends) {
            format!("{name} at {} cannot be reached", places(&ends))
        } else {
            return None;
        };
        let code =
            if fatal.is_empty() { WarningCode::OutOfReach } else { WarningCode::BlockedPortal };
        Some(Warning { code, message: message.into(), tiles: ends })
    }

    /// Whether another portal may lead straight into this one.
    fn is_chained(&self, ends: &[Tile]) -> bool {
        let beside = |&end| Heading::ALL.map(|heading| self.board.adjacent(end, heading));
        let mut around = ends.iter().flat_map(beside).flatten();
        around.any(|tile| self.board.twin(tile).is_some() && !ends.contains(&tile))
    }
}

/// One warning for all the `areas`, each named by its first tile.
fn grouped<'a>(
    areas: impl Iterator<Item = &'a Vec<Tile>> + Clone,
    code: WarningCode,
    noun: &str,
    why: &str,
) -> Option<Warning> {
    let firsts: Vec<_> = areas.clone().map(|area| area[0]).collect();
    (!firsts.is_empty()).then(|| Warning {
        code,
        message: format!("{} at {}: {why}", counted(firsts.len(), noun), places(&firsts)).into(),
        tiles: areas.flatten().copied().collect(),
    })
}

fn heading_name(heading: Heading) -> &'static str {
    ["right", "down", "left", "up"][heading as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Edges, Map};

    fn warnings(text: &str, edges: Edges) -> Vec<Warning> {
        diagnose(&Board::new(Map::from_text(text), edges))
    }

    /// The messages, less the reasons after their colons.
    fn faults(text: &str) -> Vec<String> {
        let fault =
            |warning: Warning| warning.message.to_string().split(": a ").next().unwrap().to_owned();
        warnings(text, Edges::Solid).into_iter().map(fault).collect()
    }

    #[test]
    fn sealed_rooms_are_grouped_and_depend_on_the_edges() {
        let text = "..#...#.. ..#.1.#.. ..#...#.. ..#...#..";
        let [sealed] = &warnings(text, Edges::Solid)[..] else { panic!("one warning") };
        assert_eq!(
            sealed.message.to_string(),
            "2 sealed rooms at 0,0 and 7,0: no snake can get in"
        );
        assert_eq!(sealed.tiles.len(), 16);
        assert!(
            warnings(text, Edges::Wrap)[0].message.to_string().starts_with("sealed room at 0,0:")
        );
    }

    #[test]
    fn a_dead_end_is_named_once_and_marked_all_along() {
        let [dead] = &warnings("...### ...... ...### ...###", Edges::Solid)[..] else { panic!() };
        assert!(dead.message.to_string().starts_with("dead end at 3,1:"));
        assert_eq!(dead.tiles, [3, 4, 5].map(|x| Tile::new(x, 1)));
    }

    #[test]
    fn unsafe_starts() {
        let cases = [
            ("1#.. #... .... ....", "0,0 is walled in"),
            ("1.#..... ..#..... ###..... ........", "0,0 is shut in a room of 4 tiles"),
            ("1... #... .... ....", "0,0 is in a dead end"),
            ("1.#. .... #... ....", "0,0 has a wall within 2 moves every way"),
        ];
        for (text, fault) in cases {
            let wanted = format!("unsafe start: player 1's start at {fault}");
            assert!(faults(text).contains(&wanted), "{:?}", faults(text));
        }
    }

    #[test]
    fn two_starts_must_be_apart_but_connected() {
        assert_eq!(
            faults("1.#.2 ..#.. ..#.. ..#.."),
            ["the starts at 0,0 and 4,0 cannot reach each other"]
        );
        assert!(faults("1.2. .... .... ....")[0].contains("so close"));
        assert!(faults("1..2 .... .... ....").is_empty());
    }

    #[test]
    fn the_first_food_must_be_safe_to_fetch() {
        assert_eq!(faults("*#.. #... .... ....")[1], "the first food at 0,0 cannot be reached");
        assert_eq!(faults("*... #... .... ....")[1], "the first food at 0,0 is in a dead end");
    }

    #[test]
    fn portals_join_rooms_unless_they_are_blocked_or_buried() {
        assert!(faults("...#... .a.#.a. ...#... ...#...").is_empty());
        assert!(faults("#a## .... .... #a##").is_empty());
        let blocked = warnings("....... .a...a# ....... .......", Edges::Wrap);
        assert_eq!(
            blocked[0].message.to_string(),
            "the magenta portal is blocked: a snake crashes on entering 1,1 heading right"
        );
        assert_eq!(
            faults("b##b #### .... ...."),
            ["the cyan portal at 0,0 and 3,0 cannot be reached"]
        );
    }
}
