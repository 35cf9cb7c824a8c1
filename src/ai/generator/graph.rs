//! Every position of a small puzzle and the moves between them, found by playing the game itself.

use std::collections::VecDeque;

use crate::ai::grid::Flood;
use crate::game::{Game, Heading, Item, ItemKind, Position, PositionMap, Tile};

pub const START: usize = 0;
/// Every clear is this one node.
pub const WON: usize = 1;
/// Room for this many positions is made at once.
const USUAL_SIZE: usize = 800;

#[derive(Clone, Default)]
pub struct Node {
    /// Where each heading leads. A move that is refused or fatal is left out.
    pub moves: [Option<u32>; 4],
    pub head: Tile,
    /// The foods and keys that are left.
    pub pickups: u8,
    pub has_doors: bool,
    /// Changes whenever a crate moves.
    pub crates: u32,
    /// The fewest moves from the start, and how many routes take no more.
    pub depth: u32,
    pub routes: u32,
    /// The pieces that all of those routes use, a bit each.
    used: u32,
}

impl Node {
    fn of(game: &Game, depth: u32) -> Self {
        let mut node = Self { head: game.snakes()[0].head(), depth, ..Self::default() };
        for &Item { kind, tile, .. } in game.items() {
            match kind {
                ItemKind::Food | ItemKind::Key => node.pickups += 1,
                ItemKind::Door => node.has_doors = true,
                ItemKind::Crate => {
                    node.crates += (1 + game.board().size().index(tile) as u32).pow(2)
                }
                _ => {}
            }
        }
        node
    }

    pub fn next(&self) -> impl Iterator<Item = usize> {
        self.moves.iter().flatten().map(|&to| to as usize)
    }
}

pub struct PositionGraph {
    pub nodes: Vec<Node>,
    /// Where the crates begin, and the doors. The head should enter each.
    pieces: Vec<Tile>,
    known: PositionMap<u32>,
    /// Kept only for its memory.
    position: Position,
    untried: VecDeque<(usize, Box<Game>)>,
    /// Games to copy into, which is far quicker than making new ones.
    #[expect(clippy::vec_box, reason = "they pass to and from `untried`, and a game is large")]
    spare: Vec<Box<Game>>,
}

impl PositionGraph {
    pub fn new(game: &Game) -> Self {
        let is_piece = |item: &&Item| matches!(item.kind, ItemKind::Crate | ItemKind::Door);
        let mut known = PositionMap::with_capacity_and_hasher(USUAL_SIZE, <_>::default());
        known.insert(game.position(), START as u32);
        let mut nodes = Vec::with_capacity(USUAL_SIZE);
        nodes.extend([Node { routes: 1, ..Node::of(game, 0) }, Node::default()]);
        Self {
            nodes,
            pieces: game.items().iter().filter(is_piece).map(|item| item.tile).collect(),
            known,
            position: game.position(),
            untried: VecDeque::from([(START, Box::new(game.clone()))]),
            spare: Vec::new(),
        }
    }

    /// Tries each move from the next position, nearest the start first. False once there is none.
    pub fn grow(&mut self) -> bool {
        let Some((from, game)) = self.untried.pop_front() else { return false };
        let depth = self.nodes[from].depth + 1;
        for heading in Heading::ALL {
            let ahead = game.board().step(self.nodes[from].head, heading);
            let Some(ahead) = ahead else { continue };
            let mut next = self.spare.pop().unwrap_or_else(|| game.clone());
            if game.try_move(heading, &mut next).is_none() || !next.snakes()[0].is_alive() {
                self.spare.push(next);
                continue;
            }
            let to = self.find_or_add(next, depth);
            self.nodes[from].moves[heading as usize] = Some(to as u32);
            if self.nodes[to].depth == depth {
                self.count_routes(from, to, ahead);
            }
        }
        self.spare.push(game);
        true
    }

    fn find_or_add(&mut self, game: Box<Game>, depth: u32) -> usize {
        let new = self.nodes.len();
        let node = if game.winner().is_some() {
            WON
        } else {
            game.write_position(&mut self.position);
            self.known.get(&self.position).map_or(new, |&node| node as usize)
        };
        if node == WON && self.par().is_none() {
            self.nodes[WON] = Node::of(&game, depth);
        }
        if node == new {
            self.known.insert(self.position.clone(), new as u32);
            self.nodes.push(Node::of(&game, depth));
            self.untried.push_back((new, game));
        } else {
            self.spare.push(game);
        }
        node
    }

    /// Adds the shortest routes that end with this move, whose head went `through` a tile.
    fn count_routes(&mut self, from: usize, to: usize, through: Tile) {
        let Node { routes, mut used, .. } = self.nodes[from];
        if let Some(place) = self.pieces.iter().position(|&piece| piece == through) {
            used |= 1 << place;
        }
        let node = &mut self.nodes[to];
        node.used = if node.routes == 0 { used } else { node.used & used };
        node.routes = node.routes.saturating_add(routes);
    }

    /// The fewest moves, once any clear has been found.
    pub fn par(&self) -> Option<u32> {
        let won = &self.nodes[WON];
        if won.routes > 0 { Some(won.depth) } else { None }
    }

    /// How many crates and doors some shortest route makes no use of. A door that is used has
    /// needed every key and target.
    pub fn unused_pieces(&self) -> u32 {
        self.pieces.len() as u32 - self.nodes[WON].used.count_ones()
    }
}

/// A graph's moves, listed by where they end.
pub struct Arrivals {
    /// For each node, the first move that ends there. A move's number is four times its node's,
    /// plus its heading.
    first: Vec<Option<u32>>,
    /// For each move, the next that ends where it does.
    next: Vec<Option<u32>>,
}

impl Arrivals {
    pub fn of(nodes: &[Node]) -> Self {
        let mut first = vec![None; nodes.len()];
        let mut next = Vec::with_capacity(4 * nodes.len());
        for step in nodes.iter().flat_map(|node| node.moves) {
            let number = next.len() as u32;
            next.push(step.and_then(|to| first[to as usize].replace(number)));
        }
        Self { first, next }
    }

    /// How many moves each node is from the nearest of `ends`.
    pub fn flood(&self, ends: impl IntoIterator<Item = usize>) -> Flood {
        let mut flood = Flood::new(self.first.len());
        for end in ends {
            flood.reach(end, 0);
        }
        while let Some((node, distance)) = flood.pop() {
            let mut arrival = self.first[node];
            while let Some(number) = arrival {
                flood.reach(number as usize / 4, distance + 1);
                arrival = self.next[number as usize];
            }
        }
        flood
    }
}
