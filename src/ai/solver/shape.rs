//! What an [`super::estimate::Estimate`] needs to know of a puzzle, in tables.

use crate::ai::grid::Flood;
use crate::game::{Grid, Heading, ItemKind, Tile, World};

/// The most that an estimate follows at once.
pub const MAX_CRATES: usize = 4;
const MAX_PICKUPS: usize = 18;

/// A floor tile, by its place in reading order.
pub type Spot = u16;
pub type CrateSpots = [u16; MAX_CRATES];

#[derive(Clone, Copy)]
pub struct Pickup {
    pub spot: Spot,
    pub is_key: bool,
}

#[derive(Clone, Copy, Default)]
struct Floor {
    steps: [Option<Spot>; 4],
    is_door: bool,
    is_target: bool,
    pickup: Option<u16>,
    crate_place: Option<u16>,
}

pub struct PuzzleShape {
    spots: Grid<Spot>,
    floor: Vec<Floor>,
    /// Foods and keys, those that lengthen a route most first.
    pub pickups: Vec<Pickup>,
    /// Those that no estimate could follow as well.
    pub other_pickups: Vec<Pickup>,
    /// How many foods may be left uneaten.
    pub spare_foods: usize,
    /// Where the head may be when the level is cleared.
    pub ends: Vec<Spot>,
    pub has_doors: bool,
    pub has_gravity: bool,
    /// Both are 0 where no door hangs on them, and where crates fall, which no estimate follows.
    pub crates: usize,
    pub targets: usize,
    /// Where a crate can stand and still help to open the doors.
    pub crate_spots: Vec<Spot>,
}

impl PuzzleShape {
    pub fn of(world: &World) -> Self {
        let board = world.board();
        let mut spots = Grid::filled(board.size(), 0);
        for (spot, tile) in board.floor().enumerate() {
            spots[tile] = spot as Spot;
        }
        let mut floor = Vec::new();
        for tile in board.floor() {
            let steps = Heading::ALL.map(|heading| Some(spots[board.step(tile, heading)?]));
            floor.push(Floor { steps, ..Floor::default() });
        }
        let has = |kind| world.items_of(kind).next().is_some();
        let has_doors = has(ItemKind::Door);
        let mut pickups = Vec::new();
        let mut ends = Vec::new();
        for item in world.items() {
            let spot = spots[item.tile];
            match item.kind {
                ItemKind::Door => floor[usize::from(spot)].is_door = true,
                ItemKind::Target => floor[usize::from(spot)].is_target = true,
                ItemKind::Exit => ends.push(spot),
                ItemKind::Food => pickups.push(Pickup { spot, is_key: false }),
                ItemKind::Key if has_doors => pickups.push(Pickup { spot, is_key: true }),
                _ => {}
            }
        }
        if ends.is_empty() {
            ends = (0..floor.len()).map(|spot| spot as Spot).collect();
        }
        let snake = &world.snakes()[0];
        let needed = world.goal().unwrap_or(0).saturating_sub(snake.eaten());
        let has_gravity = world.rules().twists.has_gravity();
        let crates_matter = has_doors && has(ItemKind::Target) && !has_gravity;
        let count = |kind| world.items_of(kind).count();
        let mut shape = Self {
            pickups: Vec::new(),
            other_pickups: Vec::new(),
            spare_foods: count(ItemKind::Food).saturating_sub(needed as usize),
            ends,
            has_doors,
            has_gravity,
            crates: if crates_matter { count(ItemKind::Crate) } else { 0 },
            targets: if crates_matter { count(ItemKind::Target) } else { 0 },
            crate_spots: Vec::new(),
            spots,
            floor,
        };
        shape.find_crate_spots();
        shape.choose_pickups(pickups, shape.spot(snake.head()));
        shape
    }

    /// Pulls a crate back from the targets. One that is spare may stand anywhere.
    fn find_crate_spots(&mut self) {
        let mut flood = Flood::new(self.spots());
        for (spot, floor) in self.floor.iter().enumerate() {
            if !floor.is_door && (floor.is_target || self.crates > self.targets) {
                flood.reach(spot, 0);
            }
        }
        while let Some((spot, pulls)) = flood.pop() {
            self.floor[spot].crate_place = Some(self.crate_spots.len() as u16);
            self.crate_spots.push(spot as Spot);
            for heading in Heading::ALL {
                if let Some(before) = self.step(spot as Spot, heading)
                    && let Some(pusher) = self.step(before, heading)
                    && !self.is_door(before)
                    && !self.is_door(pusher)
                {
                    flood.reach(before.into(), pulls + 1);
                }
            }
        }
    }

    /// Keeps as many as an estimate could follow, each the farthest from those before it.
    fn choose_pickups(&mut self, mut pickups: Vec<Pickup>, head: Spot) {
        while self.pickups.len() < MAX_PICKUPS && !pickups.is_empty() {
            let flood = self.flood(self.pickups.iter().map(|chosen| chosen.spot).chain([head]));
            pickups.sort_by_key(|it| (it.is_key, flood.distances()[usize::from(it.spot)]));
            let Some(pickup) = pickups.pop() else { break };
            self.floor[usize::from(pickup.spot)].pickup = Some(self.pickups.len() as u16);
            self.pickups.push(pickup);
        }
        self.other_pickups = pickups;
    }

    /// How far each spot is from the nearest of `starts`, through any door or crate.
    pub fn flood(&self, starts: impl IntoIterator<Item = Spot>) -> Flood {
        let mut flood = Flood::new(self.spots());
        for start in starts {
            flood.reach(start.into(), 0);
        }
        while let Some((spot, distance)) = flood.pop() {
            for next in self.floor[spot].steps.into_iter().flatten() {
                flood.reach(next.into(), distance + 1);
            }
        }
        flood
    }

    pub fn spots(&self) -> usize {
        self.floor.len()
    }

    pub fn spot(&self, tile: Tile) -> Spot {
        self.spots[tile]
    }

    pub fn step(&self, from: Spot, heading: Heading) -> Option<Spot> {
        self.floor[usize::from(from)].steps[heading as usize]
    }

    pub fn is_door(&self, spot: Spot) -> bool {
        self.floor[usize::from(spot)].is_door
    }

    /// `place` is in [`Self::crate_spots`].
    pub fn is_target(&self, place: u16) -> bool {
        self.floor[usize::from(self.crate_spots[usize::from(place)])].is_target
    }

    /// Its place in [`Self::pickups`].
    pub fn pickup_at(&self, spot: Spot) -> Option<usize> {
        self.floor[usize::from(spot)].pickup.map(usize::from)
    }

    /// Its place in [`Self::crate_spots`].
    pub fn crate_place(&self, spot: Spot) -> Option<u16> {
        self.floor[usize::from(spot)].crate_place
    }
}
