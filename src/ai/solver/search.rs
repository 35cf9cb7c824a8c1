//! Best-first search through the game's own moves.
//!
//! A position is kept as a few bytes and the move that led to it. The game itself is played again
//! from the nearest position on the way there, so memory does not grow with the board.

use std::collections::BTreeMap;

use super::seen::Seen;
use crate::game::{Game, Heading, Position, one_turn};

/// The games that are kept on the way to the latest position cover about this many tiles.
const TRAIL_TILES: usize = 1 << 20;
const LONGEST_TRAIL: usize = 1024;
/// Copying this many tiles costs about as much as a move, so games with more are kept further apart.
const TILES_A_MOVE: usize = 256;

pub enum SearchProgress {
    Going,
    Cleared(Vec<Heading>),
    /// Every position was tried.
    Exhausted,
}

/// A position that has been tried, by its place in [`Search::tried`].
type Node = u32;

/// A node and a heading, in four bytes.
#[derive(Clone, Copy)]
struct Move(u32);

impl Move {
    fn new(from: Node, heading: Heading) -> Self {
        Self(from << 2 | heading as u32)
    }

    fn from(self) -> Node {
        self.0 >> 2
    }

    fn heading(self) -> Heading {
        Heading::ALL[self.0 as usize % 4]
    }
}

pub struct Search {
    /// The move that led to each node, which comes after its parent. The start's means nothing.
    tried: Vec<Move>,
    /// The moves to positions that are yet to be tried, by the moves made and still to go.
    open: BTreeMap<u32, Vec<Move>>,
    seen: Seen,
    positions: usize,
    /// Some of the positions from the start to the last node.
    trail: Vec<(Node, Box<Game>)>,
    /// Games to copy into, which is far quicker than making new ones.
    spare: Vec<(Node, Box<Game>)>,
    next: Game,
    position: Position,
    /// From the last node back to the trail. It is kept only for its memory.
    way: Vec<Node>,
}

impl Search {
    pub fn new(start: &Game) -> Self {
        let mut seen = Seen::new();
        seen.improve(&start.position(), 0);
        Self {
            tried: vec![Move(0)],
            open: BTreeMap::new(),
            seen,
            positions: 1,
            trail: vec![(0, Box::new(start.clone()))],
            spare: Vec::new(),
            next: start.clone(),
            position: Position::default(),
            way: Vec::new(),
        }
    }

    /// How many it has found. One counts again if a shorter way to it turns up.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// Of all that grows with the positions.
    pub fn bytes(&self) -> usize {
        self.seen.bytes() + self.positions * size_of::<Move>()
    }

    /// Tries every move from the last node, and goes on to the most promising position. `to_go`
    /// estimates the moves that a game still needs, or rules it out; if it is never too high, the
    /// first clear is a shortest.
    pub fn expand(&mut self, to_go: impl Fn(&Game) -> Option<u32>) -> SearchProgress {
        let (node, game) = &self.trail[self.trail.len() - 1];
        if game.outcome().is_some() {
            return SearchProgress::Cleared(self.route_to(*node));
        }
        for heading in Heading::ALL {
            let next = &mut self.next;
            if !game.try_move(heading, next) {
                continue;
            }
            let to_go = match next.outcome() {
                None => to_go(next),
                Some(_) => next.winner().is_some().then_some(0),
            };
            let Some(to_go) = to_go else { continue };
            let moves = (next.moves() - self.trail[0].1.moves()) as u32;
            next.write_position(&mut self.position);
            if self.seen.improve(&self.position, moves) {
                self.open.entry(moves + to_go).or_default().push(Move::new(*node, heading));
                self.positions += 1;
            }
        }
        let Some(best) = self.pop() else { return SearchProgress::Exhausted };
        self.tried.push(best);
        self.follow_trail();
        SearchProgress::Going
    }

    /// Of equals it takes the latest, which is the nearest to the end and to the trail.
    fn pop(&mut self) -> Option<Move> {
        loop {
            let mut cheapest = self.open.first_entry()?;
            match cheapest.get_mut().pop() {
                Some(best) => return Some(best),
                None => cheapest.remove(),
            };
        }
    }

    /// Ends the trail with the game at the last node.
    fn follow_trail(&mut self) {
        let mut node = self.tried.len() as Node - 1;
        self.way.clear();
        while let Some(&(last, _)) = self.trail.last()
            && last != node
        {
            if last > node {
                self.spare.extend(self.trail.pop());
            } else {
                self.way.push(node);
                node = self.tried[node as usize].from();
            }
        }
        let longest = (TRAIL_TILES / self.next.board().size().area()).min(LONGEST_TRAIL);
        for leg in self.way.rchunks(1 + self.next.tiles_to_copy() / TILES_A_MOVE) {
            let (_, last) = &self.trail[self.trail.len() - 1];
            let mut game = self.spare.pop().map_or_else(|| last.clone(), |(_, game)| game);
            game.clone_from(last);
            for &node in leg.iter().rev() {
                game.step(&one_turn(0, self.tried[node as usize].heading()));
            }
            if self.trail.len() >= longest {
                let mut is_dropped = true;
                self.spare.extend(self.trail.extract_if(.., |_| {
                    is_dropped = !is_dropped;
                    is_dropped
                }));
            }
            self.trail.push((leg[0], game));
        }
    }

    fn route_to(&self, mut node: Node) -> Vec<Heading> {
        let mut route = Vec::new();
        while node != 0 {
            let last = self.tried[node as usize];
            route.push(last.heading());
            node = last.from();
        }
        route.reverse();
        route
    }
}
