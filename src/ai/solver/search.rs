//! Best-first search through the game's own moves.
//!
//! A position is kept as its hash and the move that led to it. The game itself is played again
//! from the nearest position on the way there, so memory does not grow with the board.

use std::collections::HashMap;

use crate::ai::grid::{BestFirst, Move};
use crate::game::{Game, Heading, one_turn};

/// Many small tables, since growing one large one would hold up a frame.
const SHARDS: usize = 256;
/// The games that are kept on the way to the latest position cover about this many tiles.
const TRAIL_TILES: usize = 1 << 20;
const LONGEST_TRAIL: usize = 1024;
/// Copying a game with this many tiles costs about as much as a move, so larger ones are kept
/// further apart.
const TILES_A_MOVE: usize = 256;

pub enum SearchProgress {
    Going,
    Cleared(Vec<Heading>),
    /// Every position was tried.
    Exhausted,
}

pub struct Search {
    /// By the moves made and still to go. A node comes after its parent.
    pub tree: BestFirst<u32>,
    /// The fewest moves in which each position was reached.
    seen: Vec<HashMap<u64, u32>>,
    /// Some of the positions from the start to the last that was tried.
    trail: Vec<(u32, Game)>,
}

impl Search {
    pub fn new(start: &Game) -> Self {
        let mut tree = BestFirst::default();
        tree.push(None, 0);
        let mut seen = vec![HashMap::new(); SHARDS];
        seen[shard(start.position())].insert(start.position(), start.moves() as u32);
        Self { tree, seen, trail: vec![(0, start.clone())] }
    }

    /// Tries every move from the most promising position. `to_go` estimates the moves that a
    /// game still needs, or rules it out; if it is never too high, the first clear is a shortest.
    pub fn expand(&mut self, to_go: impl Fn(&Game) -> Option<u32>) -> SearchProgress {
        let Some(node) = self.tree.pop() else { return SearchProgress::Exhausted };
        self.go_to(node);
        let game = &self.trail[self.trail.len() - 1].1;
        if game.outcome().is_some() {
            return SearchProgress::Cleared(self.tree.route_to(node));
        }
        let position = game.position();
        if self.seen[shard(position)].get(&position).is_some_and(|&it| it < game.moves() as u32) {
            return SearchProgress::Going;
        }
        for heading in Heading::ALL.into_iter().filter(|&it| game.snakes()[0].can_face(it)) {
            let mut next = game.clone();
            next.step(&one_turn(0, heading));
            let to_go = match next.outcome() {
                None => to_go(&next),
                Some(_) => next.winner().is_some().then_some(0),
            };
            let Some(to_go) = to_go else { continue };
            let position = next.position();
            let moves = next.moves() as u32;
            let fewest = self.seen[shard(position)].entry(position).or_insert(u32::MAX);
            // A clear may look just like a position on the way to it.
            if moves < *fewest || next.outcome().is_some() {
                *fewest = moves.min(*fewest);
                self.tree.push(Some(Move { from: node, heading }), moves + to_go);
            }
        }
        SearchProgress::Going
    }

    /// Ends the trail with the game at `node`.
    fn go_to(&mut self, mut node: u32) {
        let mut way = Vec::new();
        while let Some(&(last, _)) = self.trail.last() {
            match self.tree.move_to(node) {
                _ if last > node => _ = self.trail.pop(),
                Some(Move { from, heading }) if last < node => {
                    way.push((node, heading));
                    node = from;
                }
                _ => break,
            }
        }
        let area = self.trail[0].1.board().size().area();
        let longest = (TRAIL_TILES / area).min(LONGEST_TRAIL);
        for leg in way.rchunks(area.div_ceil(TILES_A_MOVE)) {
            let mut game = self.trail[self.trail.len() - 1].1.clone();
            for &(_, heading) in leg.iter().rev() {
                game.step(&one_turn(0, heading));
            }
            if self.trail.len() >= longest {
                self.trail = std::mem::take(&mut self.trail).into_iter().step_by(2).collect();
            }
            let (end, _) = leg[0];
            self.trail.push((end, game));
        }
    }
}

fn shard(position: u64) -> usize {
    ((position >> 32) % SHARDS as u64) as usize
}
