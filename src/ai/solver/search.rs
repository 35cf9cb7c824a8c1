//! Best-first search through the game's own moves.
//!
//! A position is kept as its hash and the move that led to it. The game itself is played again
//! from the nearest position on the way there, so memory does not grow with the board.

use std::collections::{BTreeMap, HashMap};

use crate::game::{Game, Heading, one_turn};

/// Many small tables, since growing one large one would hold up a frame.
const SHARDS: usize = 256;
/// The games that are kept on the way to the latest position cover about this many tiles.
const TRAIL_TILES: usize = 1 << 20;
const LONGEST_TRAIL: usize = 1024;
/// Copying a game with this many tiles costs about as much as a move, so larger ones are kept
/// further apart.
const TILES_A_MOVE: usize = 256;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    heading: Heading,
}

pub enum SearchProgress {
    Going,
    Cleared(Vec<Heading>),
    /// Every position was tried.
    Exhausted,
}

pub struct Search {
    /// The start is first, and a node comes after its parent.
    nodes: Vec<Node>,
    /// The fewest moves in which each position was reached.
    seen: Vec<HashMap<u64, u32>>,
    /// Nodes to try, by their promise. The latest goes first, as it is nearest the end.
    open: BTreeMap<u32, Vec<u32>>,
    /// Some of the positions from the start to the last that was tried.
    trail: Vec<(u32, Game)>,
}

impl Search {
    pub fn new(start: &Game) -> Self {
        let mut search = Self {
            nodes: vec![Node { parent: 0, heading: Heading::Right }],
            seen: vec![HashMap::new(); SHARDS],
            open: BTreeMap::from([(0, vec![0])]),
            trail: vec![(0, start.clone())],
        };
        search.seen[shard(start.position())].insert(start.position(), start.moves() as u32);
        search
    }

    pub fn positions(&self) -> usize {
        self.nodes.len()
    }

    /// Tries every move from the most promising position. `to_go` estimates the moves that a
    /// game still needs, or rules it out; if it is never too high, the first clear is a shortest.
    pub fn expand(&mut self, to_go: impl Fn(&Game) -> Option<u32>) -> SearchProgress {
        let Some(mut best) = self.open.first_entry() else { return SearchProgress::Exhausted };
        let Some(node) = best.get_mut().pop() else {
            best.remove();
            return SearchProgress::Going;
        };
        self.go_to(node);
        let game = &self.trail[self.trail.len() - 1].1;
        if game.outcome().is_some() {
            return SearchProgress::Cleared(self.route_to(node));
        }
        let position = game.position();
        if self.seen[shard(position)].get(&position).is_some_and(|&it| it < game.moves() as u32) {
            return SearchProgress::Going;
        }
        for heading in Heading::ALL.into_iter().filter(|&it| game.snakes()[0].can_face(it)) {
            let next = after(game, heading);
            let to_go = match next.outcome() {
                None => to_go(&next),
                Some(_) => super::is_won(&next).then_some(0),
            };
            let Some(to_go) = to_go else { continue };
            let (position, moves) = (next.position(), next.moves() as u32);
            let fewest = self.seen[shard(position)].entry(position).or_insert(u32::MAX);
            // A clear may look just like a position on the way to it.
            if moves < *fewest || next.outcome().is_some() {
                *fewest = moves.min(*fewest);
                self.open.entry(moves + to_go).or_default().push(self.nodes.len() as u32);
                self.nodes.push(Node { parent: node, heading });
            }
        }
        SearchProgress::Going
    }

    /// Ends the trail with the game at `node`.
    fn go_to(&mut self, mut node: u32) {
        let mut way = Vec::new();
        while let Some(&(last, _)) = self.trail.last().filter(|(last, _)| *last != node) {
            if last > node {
                self.trail.pop();
            } else {
                way.push(node);
                node = self.nodes[node as usize].parent;
            }
        }
        let area = self.trail[0].1.board().size().area();
        let longest = (TRAIL_TILES / area).min(LONGEST_TRAIL);
        for leg in way.rchunks(area.div_ceil(TILES_A_MOVE)) {
            let (node, mut next) = (leg[0], self.trail[self.trail.len() - 1].1.clone());
            for &node in leg.iter().rev() {
                next.step(&one_turn(0, self.nodes[node as usize].heading));
            }
            if self.trail.len() >= longest {
                self.trail = std::mem::take(&mut self.trail).into_iter().step_by(2).collect();
            }
            self.trail.push((node, next));
        }
    }

    fn route_to(&self, node: u32) -> Vec<Heading> {
        let back = std::iter::successors(Some(node), |&it| Some(self.nodes[it as usize].parent));
        let back = back.take_while(|&it| it != 0).map(|it| self.nodes[it as usize].heading);
        let mut route: Vec<_> = back.collect();
        route.reverse();
        route
    }
}

fn shard(position: u64) -> usize {
    (position >> 32) as usize % SHARDS
}

fn after(game: &Game, heading: Heading) -> Game {
    let mut next = game.clone();
    next.step(&one_turn(0, heading));
    next
}
