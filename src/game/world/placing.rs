//! Finding a fair tile for something new.

use crate::game::{Ground, Heading, Item, ItemKind, Rng, Tile, World};

/// What must be avoided appears farther than this from every head.
const WARNING_STEPS: u32 = 3;
/// This many free tiles are tried at random, before all that will do are listed to pick from.
const QUICK_PICKS: u32 = 16;
/// On a quiet board, a tile that could not be found is looked for once in this many moves.
const RETRY_MOVES: u64 = 8;

impl World {
    /// Whether `tile` is empty floor of a part that snakes are in.
    pub(in crate::game) fn is_free(&self, tile: Tile) -> bool {
        self.cells[tile].ground.is_some()
            && self.linked_tiles(tile).all(|tile| self.cells[tile].is_empty())
    }

    /// Whether a head could be on `tile`, if no body were in its way.
    pub(in crate::game) fn is_open(&self, tile: Tile) -> bool {
        let is_solid = |tile| self.kind_at(tile).is_some_and(ItemKind::is_solid);
        self.cells[tile].ground.is_some() && !self.linked_tiles(tile).any(is_solid)
    }

    pub(in crate::game) fn is_roomy(&self, tile: Tile) -> bool {
        self.cells[tile].ground == Some(Ground::Roomy)
    }

    /// Whether a head on `tile` could leave it every way.
    pub(in crate::game) fn is_in_the_open(&self, tile: Tile) -> bool {
        let leads_on = |way| self.board().step(tile, way).is_some_and(|next| self.is_open(next));
        Heading::ALL.into_iter().all(leads_on)
    }

    /// Whether too few tiles are free to steer round an obstacle: under `least`, or under half of
    /// what the snakes cover.
    pub(in crate::game) fn is_cramped(&self, least: usize) -> bool {
        let length: usize = self.living().map(|(_, snake)| snake.length()).sum();
        self.cells.free(Ground::Roomy).len() < least.max(length / 2)
    }

    /// Whether to look again for a tile that could not be found. Looking is too slow for every move.
    pub(in crate::game) fn should_retry_placing(&self) -> bool {
        !self.events.is_empty() || self.moves.is_multiple_of(RETRY_MOVES)
    }

    /// Any free tile that `suits`, is no dead end and can be reached, all being equally likely.
    pub(in crate::game) fn pick_tile(
        &self,
        rng: &mut Rng,
        suits: impl Fn(Tile) -> bool,
    ) -> Option<Tile> {
        self.pick_tile_of(Ground::Roomy, rng, |tile| suits(tile) && self.can_reach(tile))
    }

    pub(in crate::game) fn pick_tile_of(
        &self,
        ground: Ground,
        rng: &mut Rng,
        suits: impl Fn(Tile) -> bool,
    ) -> Option<Tile> {
        let free = self.cells.free(ground);
        let will_do = |tile| self.is_free(tile) && suits(tile);
        for _ in 0..QUICK_PICKS {
            let tile = rng.pick(free)?;
            if will_do(tile) {
                return Some(tile);
            }
        }
        let choices: Vec<_> = free.iter().copied().filter(|&tile| will_do(tile)).collect();
        rng.pick(&choices)
    }

    pub(in crate::game) fn can_reach(&self, tile: Tile) -> bool {
        // Whatever else is solid was either surveyed, or put where it shuts nothing away.
        let may_shut = |item: &Item| item.kind.is_solid() && !item.is_fixture();
        let is_in_doubt = self.distances.get().is_some() || self.items.iter().any(may_shut);
        !is_in_doubt || self.steps_to(tile).is_some()
    }

    /// From the nearest head, round all that is solid but through bodies, which move on.
    pub(in crate::game) fn steps_to(&self, tile: Tile) -> Option<u32> {
        let heads = self.living().map(|(_, snake)| snake.head());
        let flood = self.distances.get_or_init(|| self.board().flood(heads, |it| self.is_open(it)));
        flood.steps_to(tile)
    }

    /// Whether every snake would have time to avoid `tile`, also by way of edges and portals.
    pub(in crate::game) fn is_far_from_heads(&self, tile: Tile) -> bool {
        self.living().all(|(_, snake)| tile.distance(snake.head()) > WARNING_STEPS)
            && !self.leads_to_a_head(tile, None, WARNING_STEPS)
    }

    fn leads_to_a_head(&self, tile: Tile, came: Option<Heading>, steps: u32) -> bool {
        if self.occupant(tile).is_some() && self.living().any(|(_, snake)| snake.head() == tile) {
            return true;
        }
        if steps == 0 {
            return false;
        }
        for way in Heading::ALL {
            if came != Some(way.opposite())
                && let Some(next) = self.board().step(tile, way)
                && self.leads_to_a_head(next, Some(way), steps - 1)
            {
                return true;
            }
        }
        false
    }

    pub(in crate::game) fn is_fair_for_obstacle(&self, tile: Tile) -> bool {
        self.can_be_gone_round(tile) && self.is_far_from_heads(tile)
    }

    /// Whether an obstacle on `tile` would touch no other, split no floor and make no dead end.
    pub(in crate::game) fn can_be_gone_round(&self, tile: Tile) -> bool {
        self.linked_tiles(tile).all(|tile| self.has_a_way_round(tile))
    }

    fn has_a_way_round(&self, tile: Tile) -> bool {
        let board = self.board();
        let double = self.double_tile(tile);
        let ring = self.ring(tile);
        let is_crowded = |&other: &Tile| {
            let is_obstructed = self.cells[other].ground.is_some() && !self.is_open(other);
            is_obstructed
                || self.kind_at(other).is_some_and(ItemKind::is_solid)
                || board.twin(other).is_some()
        };
        let is_near_double = |side: Tile| board.neighbours(side).any(|next| Some(next) == double);
        if !self.is_roomy(tile)
            || ring.iter().flatten().any(is_crowded)
            || ring.iter().flatten().any(|&other| is_near_double(other))
        {
            return false;
        }
        let open = ring.map(|other| other.filter(|&other| self.is_open(other)));
        let is_a_way_on = |&next: &Tile| next != tile && self.is_roomy(next) && self.is_open(next);
        // The ring must be in one piece. A piece ends at a side with no way on to the next side.
        let mut parts = 0;
        for (place, side) in open.iter().enumerate().step_by(2) {
            let Some(side) = *side else { continue };
            if board.neighbours(side).filter(is_a_way_on).count() < 2 {
                return false;
            }
            if open[place + 1].is_none() || open[(place + 2) % 8].is_none() {
                parts += 1;
            }
        }
        parts <= 1
    }

    /// The eight tiles round `tile`, clockwise from the right, across edges that wrap.
    pub(in crate::game) fn ring(&self, tile: Tile) -> [Option<Tile>; 8] {
        std::array::from_fn(|place| {
            let way = Heading::ALL[place / 2];
            let side = self.board().adjacent(tile, way)?;
            if place % 2 == 0 { Some(side) } else { self.board().adjacent(side, way.clockwise()) }
        })
    }
}
