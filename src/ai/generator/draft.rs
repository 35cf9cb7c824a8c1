//! A board that is being worked on, and the small changes that are tried on it.

use super::recipe::{Recipe, Symmetry};
use crate::game::TileKind::{self, *};
use crate::game::{Grid, Heading, Map, Rng, Size, Tile};

/// Round the site, for a door in its wall and an exit behind that, or for the sky.
pub const MARGIN: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: TileKind,
    pub tile: Tile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub recipe: Recipe,
    pub walls: Grid<bool>,
    /// One that is set in a wall takes its place, and leaves the symmetry of the rest alone.
    pub pieces: Vec<Piece>,
    /// Head first.
    pub snake: Vec<Tile>,
}

impl Draft {
    /// Solid rock, or empty sky.
    pub fn new(recipe: Recipe, site: Size) -> Self {
        let below = if recipe.has_gravity { 0 } else { MARGIN };
        let size = Size::new(site.width + 2 * MARGIN, site.height + MARGIN + below);
        let walls = Grid::filled(size, !recipe.has_gravity);
        Self { recipe, walls, pieces: Vec::new(), snake: Vec::new() }
    }

    /// With no more round it than its outer wall, or its sky. `None` if any floor is sealed off.
    pub fn map(&self) -> Option<Map> {
        let size = self.walls.size();
        let mut kinds = Grid::from_fn(size, |tile| if self.walls[tile] { Wall } else { Floor });
        for piece in &self.pieces {
            kinds[piece.tile] = piece.kind;
        }
        kinds[self.snake[0]] = Start1;
        let mut is_sealed = Grid::from_fn(size, |tile| kinds[tile].is_floor());
        is_sealed.flood(self.snake[0], false);
        if is_sealed.iter().any(|(_, is_sealed)| is_sealed) {
            return None;
        }
        let step = |pair: &[Tile]| {
            Heading::ALL.into_iter().find(|&way| size.beside(pair[0], way) == Some(pair[1]))
        };
        let body = self.snake.windows(2).filter_map(step).collect();
        Some(Map::new(self.cropped(&kinds)?).ok()?.with_body(body))
    }

    fn cropped(&self, kinds: &Grid<TileKind>) -> Option<Grid<TileKind>> {
        let has_gravity = self.recipe.has_gravity;
        let outside = if has_gravity { Floor } else { Wall };
        let inside = kinds.iter().filter(|&(_, kind)| kind != outside);
        let mut first = self.snake[0];
        let mut last = first;
        for (Tile { x, y }, kind) in inside.chain(self.snake.iter().map(|&tile| (tile, Floor))) {
            // An exit may be a gap in the outer wall.
            let side = u16::from(has_gravity || kind != Exit);
            let above = if has_gravity { MARGIN } else { side };
            let below = if has_gravity { u16::from(kind != Wall) } else { side };
            first =
                Tile::new(first.x.min(x.checked_sub(side)?), first.y.min(y.checked_sub(above)?));
            last = Tile::new(last.x.max(x + side), last.y.max(y + below));
        }
        kinds.size().tile_at(last.x.into(), last.y.into())?;
        let size = Size::new(last.x + 1 - first.x, last.y + 1 - first.y);
        Some(Grid::from_fn(size, |tile| kinds[Tile::new(first.x + tile.x, first.y + tile.y)]))
    }

    pub fn beside(&self, tile: Tile) -> impl Iterator<Item = Tile> + use<> {
        let size = self.walls.size();
        Heading::ALL.into_iter().filter_map(move |way| size.beside(tile, way))
    }

    pub fn is_on_site(&self, Tile { x, y }: Tile) -> bool {
        let Size { width, height } = self.walls.size();
        let bottom = if self.recipe.has_gravity { height } else { height - MARGIN };
        (MARGIN..width - MARGIN).contains(&x) && (MARGIN..bottom).contains(&y)
    }

    fn is_taken(&self, tile: Tile) -> bool {
        self.snake.contains(&tile) || self.pieces.iter().any(|piece| piece.tile == tile)
    }

    pub fn is_bare(&self, tile: Tile) -> bool {
        !self.walls[tile] && self.is_on_site(tile) && !self.is_taken(tile)
    }

    fn is_on_ground(&self, tile: Tile) -> bool {
        self.walls.size().beside(tile, Heading::Down).is_some_and(|below| self.walls[below])
    }

    fn is_on_outline(&self, tile: Tile) -> bool {
        self.beside(tile).any(|other| self.walls[other] != self.walls[tile])
    }

    pub fn pick(&self, rng: &mut Rng, suits: impl Fn(Tile) -> bool) -> Option<Tile> {
        rng.pick(&self.walls.size().tiles().filter(|&tile| suits(tile)).collect::<Vec<_>>())
    }

    pub fn count(&self, kind: TileKind) -> u32 {
        self.pieces.iter().filter(|piece| piece.kind == kind).count() as u32
    }

    /// Builds or digs out a tile and its twins, unless a wall would bury something.
    pub fn build(&mut self, tile: Tile, is_wall: bool) {
        let size = self.walls.size();
        let across = size.mirror_x(tile);
        let twins = match self.recipe.symmetry {
            Symmetry::None => vec![tile],
            Symmetry::LeftRight => vec![tile, across],
            Symmetry::TopBottom => vec![tile, size.mirror_y(tile)],
            Symmetry::HalfTurn => vec![tile, size.mirror_y(across)],
        };
        if self.is_on_site(tile) && !(is_wall && twins.iter().any(|&twin| self.is_taken(twin))) {
            for twin in twins {
                self.walls[twin] = is_wall;
            }
        }
    }

    fn toggle_wall(&mut self, tile: Tile) {
        self.build(tile, !self.walls[tile]);
    }

    fn suits(&self, kind: TileKind, tile: Tile) -> bool {
        let is_in_wall = || self.walls[tile] && self.is_on_outline(tile) && !self.is_taken(tile);
        match kind {
            Spike => self.is_on_ground(tile) && (self.is_bare(tile) || is_in_wall()),
            Crate | Target if self.recipe.has_gravity => {
                self.is_on_ground(tile) && self.is_bare(tile)
            }
            Exit | Door => self.is_bare(tile) || is_in_wall(),
            _ => self.is_bare(tile),
        }
    }

    /// Puts a piece on any tile that suits it.
    pub fn place(&mut self, kind: TileKind, rng: &mut Rng) -> Option<()> {
        let tile = self.pick(rng, |tile| self.suits(kind, tile))?;
        self.pieces.push(Piece { kind, tile });
        Some(())
    }

    /// Puts a door with the exit behind it: through a room's wall, or into a hut.
    pub fn place_gate(&mut self, rng: &mut Rng) -> Option<()> {
        self.pieces.retain(|piece| !matches!(piece.kind, Door | Exit));
        let size = self.walls.size();
        let has_gravity = self.recipe.has_gravity;
        let way = rng.pick(&Heading::ALL)?;
        let is_free = |tile| (has_gravity || self.walls[tile]) && !self.is_taken(tile);
        let door = self.pick(rng, |door| {
            let has_porch = size.beside(door, way.opposite()).is_some_and(|it| self.is_bare(it));
            let stands = !has_gravity || self.is_on_ground(door);
            has_porch && stands && is_free(door) && size.beside(door, way).is_some_and(is_free)
        })?;
        let exit = size.beside(door, way)?;
        self.pieces.extend([Piece { kind: Door, tile: door }, Piece { kind: Exit, tile: exit }]);
        if has_gravity {
            for tile in self.beside(exit).chain(size.beside(door, Heading::Up)) {
                self.build(tile, true);
            }
        }
        Some(())
    }

    /// Mostly straight. Under gravity its tail is on the ground.
    pub fn lay_snake(&mut self, length: usize, rng: &mut Rng) -> Option<()> {
        self.snake.clear();
        let can_stand = |tile| !self.recipe.has_gravity || self.is_on_ground(tile);
        let tail = self.pick(rng, |tile| self.is_bare(tile) && can_stand(tile))?;
        self.snake.push(tail);
        let way = rng.pick(&[Heading::Left, Heading::Right])?;
        for _ in 1..length {
            match self.walls.size().beside(self.snake[0], way) {
                Some(ahead) if self.is_bare(ahead) => self.snake.insert(0, ahead),
                _ => self.lengthen_snake(rng)?,
            }
        }
        Some(())
    }

    fn lengthen_snake(&mut self, rng: &mut Rng) -> Option<()> {
        let ahead: Vec<_> = self.beside(self.snake[0]).filter(|&it| self.is_bare(it)).collect();
        self.snake.insert(0, rng.pick(&ahead)?);
        Some(())
    }

    /// With one thing changed at random. `None` if there was no room for the change.
    pub fn changed(&self, rng: &mut Rng) -> Option<Self> {
        let mut next = self.clone();
        let Recipe { lengths, foods, spikes, .. } = self.recipe;
        let length = self.snake.len() as u32;
        let is_edge = |tile| self.is_on_site(tile) && self.is_on_outline(tile);
        let place = rng.below(self.pieces.len() as u32) as usize;
        let Piece { kind, tile } = self.pieces[place];
        // The width of each range is that change's odds.
        match rng.below(28) {
            0..6 => next.toggle_wall(self.pick(rng, is_edge)?),
            6 => next.toggle_wall(self.pick(rng, |it| self.is_on_site(it))?),
            7..9 => {
                let one = self.pick(rng, is_edge)?;
                next.toggle_wall(one);
                next.toggle_wall(self.pick(rng, |it| is_edge(it) && it.distance(one) <= 2)?);
            }
            9..13 => {
                let is_near = |it: Tile| it.distance(tile) <= 2 && self.suits(kind, it);
                next.pieces[place].tile = self.pick(rng, is_near)?;
            }
            13..18 if kind == Door => next.place_gate(rng)?,
            13..18 => next.pieces[place].tile = self.pick(rng, |it| self.suits(kind, it))?,
            18..20 => next.lay_snake(self.snake.len(), rng)?,
            20 => next.snake.reverse(),
            21 => {
                next.snake.pop();
                next.lengthen_snake(rng)?;
            }
            22 if length < lengths.most => next.lengthen_snake(rng)?,
            23 if length > lengths.least => _ = next.snake.pop(),
            24 if self.count(PlacedFood) < foods.most => next.place(PlacedFood, rng)?,
            25..27 if self.count(Spike) < spikes.most => next.place(Spike, rng)?,
            27 if kind == PlacedFood && self.count(kind) > foods.least => {
                next.pieces.remove(place);
            }
            _ => return None,
        }
        Some(next)
    }

    /// Each draft with one thing less. Such a thing did not matter if the par stays the same.
    pub fn stripped(&self) -> Vec<Self> {
        let is_lock = |kind| matches!(kind, Door | Key | Target);
        let mut drafts = Vec::new();
        for &piece in &self.pieces {
            let mut next = self.clone();
            next.pieces.retain(|&it| it != piece && !(is_lock(it.kind) && is_lock(piece.kind)));
            if next.count(PlacedFood) > 0 {
                drafts.push(next);
            }
        }
        let mut walls = self.walls.clone();
        for tile in self.walls.size().tiles() {
            let block = walls.flood(tile, false);
            if !block.is_empty() && block.iter().all(|&tile| self.is_on_site(tile)) {
                let mut next = self.clone();
                for tile in block {
                    next.build(tile, false);
                }
                drafts.push(next);
            }
        }
        drafts
    }

    /// Each draft with one tile of wall more or less.
    pub fn retouched(&self) -> Vec<Self> {
        let edges = self.walls.size().tiles().filter(|&tile| self.is_on_outline(tile));
        let toggled = |tile| {
            let mut next = self.clone();
            next.toggle_wall(tile);
            next
        };
        edges.map(toggled).collect()
    }
}
