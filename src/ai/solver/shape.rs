//! What an [`super::estimate::Estimate`] needs to know of a puzzle, in tables.

use crate::game::{Grid, Heading, ItemKind, Tile, World};

/// The most that an estimate follows at once.
pub const MAX_CRATES: usize = 4;

/// A floor tile, by its place in reading order.
pub type Spot = u16;
pub type CrateSpots = [u16; MAX_CRATES];

#[derive(Clone, Copy)]
pub struct Pickup {
    spot: Spot,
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
    /// How many foods may be left uneaten.
    pub spare_foods: usize,
    /// Where the head may be when the level is cleared.
    pub ends: Vec<Spot>,
    /// Both are 0 where no door hangs on them.
    pub crates: usize,
    pub targets: usize,
    /// Where a crate can stand and still help to open the doors.
    pub crate_spots: Vec<Spot>,
}

impl PuzzleShape {
    pub fn of(world: &World) -> Self {
        let board = world.board();
        let mut spots = Grid::filled(board.size(), 0);
        board.floor().enumerate().for_each(|(spot, tile)| spots[tile] = spot as Spot);
        let steps = |tile| Heading::ALL.map(|heading| Some(spots[board.step(tile, heading)?]));
        let floor = board.floor().map(|tile| Floor { steps: steps(tile), ..Floor::default() });
        let mut floor: Vec<_> = floor.collect();
        let with = |kind| -> Vec<Spot> {
            let items = world.items().iter().filter(|item| item.kind == kind);
            items.map(|item| spots[item.tile]).collect()
        };
        let [doors, targets, crates, exits, foods, keys] = {
            use ItemKind::*;
            [Door, Target, Crate, Exit, Food, Key].map(with)
        };
        doors.iter().for_each(|&spot| floor[usize::from(spot)].is_door = true);
        targets.iter().for_each(|&spot| floor[usize::from(spot)].is_target = true);
        let needed = world.goal().unwrap_or(0).saturating_sub(world.snakes()[0].eaten());
        let head = spots[world.snakes()[0].head()];
        let crates_matter = !doors.is_empty() && !targets.is_empty();
        let mut shape = Self {
            pickups: Vec::new(),
            spare_foods: foods.len().saturating_sub(needed as usize),
            ends: if exits.is_empty() {
                (0..floor.len()).map(|spot| spot as Spot).collect()
            } else {
                exits
            },
            crates: if crates_matter { crates.len() } else { 0 },
            targets: if crates_matter { targets.len() } else { 0 },
            crate_spots: Vec::new(),
            spots,
            floor,
        };
        shape.find_crate_spots(&targets);
        let keys = keys.into_iter().filter(|_| !doors.is_empty());
        let pickups = foods.into_iter().map(|spot| Pickup { spot, is_key: false });
        shape.spread(pickups.chain(keys.map(|spot| Pickup { spot, is_key: true })).collect(), head);
        shape
    }

    /// Pulls a crate back from the targets. One that is spare may stand anywhere.
    fn find_crate_spots(&mut self, targets: &[Spot]) {
        let mut found = targets.to_vec();
        if self.crates > self.targets {
            found = (0..self.spots()).map(|spot| spot as Spot).collect();
        }
        while let Some(spot) = found.pop() {
            if self.crate_place(spot).is_some() || self.is_door(spot) {
                continue;
            }
            self.floor[usize::from(spot)].crate_place = Some(self.crate_spots.len() as u16);
            self.crate_spots.push(spot);
            found.extend(Heading::ALL.into_iter().filter_map(|heading| {
                let before = self.step(spot, heading)?;
                self.step(before, heading).filter(|&pusher| !self.is_door(pusher)).and(Some(before))
            }));
        }
    }

    /// Keeps as many as an estimate could follow, each the farthest from those before it.
    fn spread(&mut self, mut pickups: Vec<Pickup>, head: Spot) {
        const MOST: usize = 16;
        let mut distances = vec![u32::MAX; self.spots()];
        let mut last = head;
        while self.pickups.len() < MOST && !pickups.is_empty() {
            let mut queue = std::collections::VecDeque::from([(last, 0)]);
            while let Some((spot, distance)) = queue.pop_front() {
                if distance < distances[usize::from(spot)] {
                    distances[usize::from(spot)] = distance;
                    let steps = self.floor[usize::from(spot)].steps.into_iter().flatten();
                    queue.extend(steps.map(|next| (next, distance + 1)));
                }
            }
            tiny_sort::stable::sort_by_key(&mut pickups, |pickup| {
                (pickup.is_key, distances[usize::from(pickup.spot)])
            });
            let Some(pickup) = pickups.pop() else { break };
            self.floor[usize::from(pickup.spot)].pickup = Some(self.pickups.len() as u16);
            self.pickups.push(pickup);
            last = pickup.spot;
        }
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
