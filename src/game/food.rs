//! Where food is, and where the next one falls.

use super::{Grid, Regions, Rng, Size, Tile};

/// How long special food reverses its eater's controls.
pub const REVERSED_MOVES: u32 = 30;
const SPECIAL_MIN_GAP: u32 = 50;
const SPECIAL_MAX_GAP: u32 = 110;
const SPECIAL_MIN_LIFETIME: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoodKind {
    Plain,
    Special,
}

impl FoodKind {
    pub const fn points(self) -> u32 {
        match self {
            Self::Plain => 1,
            Self::Special => 5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Special {
    pub tile: Tile,
    pub moves_left: u32,
    pub lifetime: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Roomy,
    DeadEnd,
}

/// The reachable tiles that hold neither snake nor food, as lists with each tile's position
/// in them, so that taking, returning and drawing a tile all cost constant time.
#[derive(Clone, Debug)]
struct FreeTiles {
    ground: Grid<Option<Ground>>,
    lists: [Vec<Tile>; 2],
    position: Grid<u16>,
}

impl FreeTiles {
    fn insert(&mut self, tile: Tile) {
        if let Some(ground) = self.ground[tile] {
            let list = &mut self.lists[ground as usize];
            self.position[tile] = list.len() as u16;
            list.push(tile);
        }
    }

    /// Returns whether the tile was free.
    fn remove(&mut self, tile: Tile) -> bool {
        let Some(ground) = self.ground[tile] else { return false };
        let (list, position) = (&mut self.lists[ground as usize], self.position[tile]);
        if list.get(usize::from(position)) != Some(&tile) {
            return false;
        }
        list.swap_remove(position.into());
        if let Some(&moved) = list.get(usize::from(position)) {
            self.position[moved] = position;
        }
        true
    }

    fn draw(&mut self, ground: Ground, rng: &mut Rng) -> Option<Tile> {
        let tile = rng.pick(&self.lists[ground as usize])?;
        self.remove(tile);
        Some(tile)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Foods {
    free: FreeTiles,
    rng: Rng,
    pub plain: Option<Tile>,
    pub special: Option<Special>,
    /// Moves until the next special food; `None` when they are off.
    special_due: Option<u32>,
}

impl Foods {
    /// Has no free tile until [`Self::survey`] finds them.
    pub fn new(size: Size, first_food: Option<Tile>, specials: bool, mut rng: Rng) -> Self {
        let special_due = specials.then(|| rng.between(SPECIAL_MIN_GAP, SPECIAL_MAX_GAP));
        let free = FreeTiles {
            ground: Grid::filled(size, None),
            lists: Default::default(),
            position: Grid::filled(size, 0),
        };
        Self { free, rng, plain: first_food, special: None, special_due }
    }

    /// Finds the floor that `heads` can reach, and takes away any food outside it.
    pub fn survey(&mut self, plan: &Regions, heads: &[Tile], occupied: impl Fn(Tile) -> bool) {
        let reached: Vec<_> = heads.iter().filter_map(|&head| plan.region_of(head)).collect();
        self.free.lists = Default::default();
        for tile in self.free.ground.size().tiles() {
            let reachable = plan.region_of(tile).is_some_and(|region| reached.contains(&region));
            let ground = if plan.is_dead_end(tile) { Ground::DeadEnd } else { Ground::Roomy };
            self.free.ground[tile] = reachable.then_some(ground);
            if !occupied(tile) {
                self.free.insert(tile);
            }
        }
        self.plain = self.plain.filter(|&tile| self.free.remove(tile));
        self.special = self.special.filter(|special| self.free.remove(special.tile));
    }

    pub fn at(&self, tile: Tile) -> Option<FoodKind> {
        if self.plain == Some(tile) {
            Some(FoodKind::Plain)
        } else {
            self.special.filter(|special| special.tile == tile).map(|_| FoodKind::Special)
        }
    }

    /// A head arrives, and eats what is there.
    pub fn enter(&mut self, tile: Tile) -> Option<FoodKind> {
        let food = self.at(tile);
        match food {
            Some(FoodKind::Plain) => self.plain = None,
            Some(FoodKind::Special) => self.special = None,
            None => _ = self.free.remove(tile),
        }
        food
    }

    pub fn leave(&mut self, tile: Tile) {
        self.free.insert(tile);
    }

    /// Afterwards there is plain food, unless snakes cover all the reachable floor.
    pub fn restock(&mut self) {
        self.plain = self
            .plain
            .or_else(|| self.free.draw(Ground::Roomy, &mut self.rng))
            .or_else(|| self.special.take().map(|special| special.tile))
            .or_else(|| self.free.draw(Ground::DeadEnd, &mut self.rng));
    }

    /// Ages the special food by a move, or counts down to the next.
    pub fn age_special(&mut self) {
        match (&mut self.special, &mut self.special_due) {
            (Some(special), _) if special.moves_left > 1 => special.moves_left -= 1,
            (Some(special), _) => {
                self.free.insert(special.tile);
                self.special = None;
            }
            (None, Some(due @ 2..)) => *due -= 1,
            (None, Some(due)) => {
                *due = self.rng.between(SPECIAL_MIN_GAP, SPECIAL_MAX_GAP);
                let Size { width, height } = self.free.ground.size();
                let lifetime = u32::from(width + height).max(SPECIAL_MIN_LIFETIME);
                let tile = self.free.draw(Ground::Roomy, &mut self.rng);
                self.special = tile.map(|tile| Special { tile, moves_left: lifetime, lifetime });
            }
            (None, None) => {}
        }
    }
}
