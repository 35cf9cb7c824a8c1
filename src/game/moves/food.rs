//! Keeps food on the board, and brings a star now and then.

use crate::game::{FoodGroupId, Ground, Item, ItemKind, Rng, Rules, Size, Tile, TileKind, World};

const STAR_MIN_GAP: u32 = 50;
const STAR_MAX_GAP: u32 = 110;
const STAR_MIN_LIFETIME: u32 = 30;

#[derive(Clone, Debug)]
pub(in crate::game) struct Foods {
    rng: Rng,
    fallen: u32,
    /// Moves until the next star; `None` when they are off.
    star_due: Option<u32>,
}

impl Foods {
    pub fn new(rules: &Rules, mut rng: Rng) -> Self {
        let star_due = rules.has_stars().then(|| rng.between(STAR_MIN_GAP, STAR_MAX_GAP));
        Self { rng, fallen: 0, star_due }
    }

    pub fn reseeded(&self, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let star_due = self.star_due.map(|_| rng.between(1, STAR_MAX_GAP));
        Self { rng, fallen: self.fallen, star_due }
    }

    /// Drops a food if one is missing and there is room, and says where.
    pub fn drop_one(&mut self, world: &mut World) -> Option<Tile> {
        if world.origin.falling == 0 {
            return None;
        }
        let on_board = world.falling_foods();
        if on_board >= world.origin.falling {
            return None;
        }
        let tile = self.find_room(world, on_board == 0)?;
        self.fallen += 1;
        let group = Some(FoodGroupId::Falling(self.fallen));
        world.place(Item { group, ..Item::new(ItemKind::Food, tile) });
        Some(tile)
    }

    fn find_room(&mut self, world: &mut World, is_last_chance: bool) -> Option<Tile> {
        if self.fallen == 0
            && let Some(marked) = world.board().map().find(TileKind::Food)
            && world.is_free(marked)
        {
            return Some(marked);
        }
        let rng = &mut self.rng;
        world
            .pick_tile(rng, |_| true)
            .or_else(|| world.evict_item(|item| item.kind == ItemKind::Star))
            .or_else(|| world.pick_tile_of(Ground::DeadEnd, rng, |tile| world.can_reach(tile)))
            // What is shut away for now is better than no food.
            .or_else(|| world.pick_tile_of(Ground::Roomy, rng, |_| true))
            .or_else(|| world.pick_tile_of(Ground::DeadEnd, rng, |_| true))
            .or_else(|| world.evict_item(|item| is_last_chance && item.timer.is_some()))
    }

    /// Ages all that is timed by a move, and counts down to the next star while there is none.
    pub fn age(&mut self, world: &mut World) {
        let had_star = self.star_due.is_some() && world.star().is_some();
        world.age_items();
        let Some(due) = &mut self.star_due else { return };
        if had_star {
            return;
        }
        if *due > 1 {
            *due -= 1;
            return;
        }
        *due = self.rng.between(STAR_MIN_GAP, STAR_MAX_GAP);
        let Size { width, height } = world.board().size();
        let lifetime = u32::from(width + height).max(STAR_MIN_LIFETIME);
        if let Some(tile) = world.pick_tile(&mut self.rng, |_| true) {
            world.place(Item::new(ItemKind::Star, tile).lasting(lifetime));
        }
    }
}

impl World {
    /// How many falling foods are on the board, in whatever form. A pair is one.
    pub(in crate::game) fn falling_foods(&self) -> usize {
        let mut count = 0;
        for (index, item) in self.items.iter().enumerate() {
            let is_falling = matches!(item.group, Some(FoodGroupId::Falling(_)));
            if is_falling && self.items[..index].iter().all(|other| other.group != item.group) {
                count += 1;
            }
        }
        count
    }

    /// Takes away the first item that `may_go`, and returns its tile.
    fn evict_item(&mut self, may_go: impl Fn(&Item) -> bool) -> Option<Tile> {
        let is_on_ground = |item: &&Item| self.cells[item.tile].ground.is_some();
        let item = *self.items.iter().filter(is_on_ground).find(|item| may_go(item))?;
        self.remove_items(|other| *other == item);
        Some(item.tile)
    }
}
