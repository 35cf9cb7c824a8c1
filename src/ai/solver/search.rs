//! Best-first search through the game's own moves.
//!
//! A position is kept as a few bytes and the move that led to it. The game itself is played again
//! from the nearest position on the way there, so memory does not grow with the board.

use std::collections::BTreeMap;

use super::seen::Seen;
use crate::game::{Game, Heading, MoveEvents, Position, one_turn};

/// The games that are kept on the way to the latest position cover about this many tiles.
const TRAIL_TILES: usize = 1 << 20;
const LONGEST_TRAIL: usize = 1024;

/// The most positions that wait to be looked up together.
const BATCH: usize = 32;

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

/// A move to a position that is yet to be tried, with the moves made and still to go.
struct OpenMove {
    cost: u32,
    by: Move,
}

/// The whole game at a node.
struct KeptGame {
    node: Node,
    game: Box<Game>,
}

pub struct Search {
    /// The move that led to each node, which comes after its parent. The start's means nothing.
    tried: Vec<Move>,
    /// The moves to positions that are yet to be tried, by the moves made and still to go.
    open: BTreeMap<u32, Vec<Move>>,
    /// Of the last node.
    cost: u32,
    seen: Seen<OpenMove>,
    positions: usize,
    /// As [`World::work_of_move`](crate::game::World::work_of_move) counts it.
    work: u64,
    /// Some of the positions from the start to the last node.
    trail: Vec<KeptGame>,
    longest_trail: usize,
    /// Games that are dear to copy are kept further apart.
    moves_a_leg: usize,
    /// Games to copy into, which is far quicker than making new ones.
    spare: Vec<KeptGame>,
    /// The game after each move from the node that was last expanded, if it could be made.
    next: [Box<Game>; 4],
    position: Position,
    /// The nodes that are still to be played, from the last back to the end of the trail.
    way: Vec<Node>,
}

impl Search {
    pub fn new(start: &Game) -> Self {
        let mut seen = Seen::new();
        seen.offer(&start.position(), 0, OpenMove { cost: 0, by: Move(0) });
        seen.take_offers(|_| {});
        let moves_a_copy = start.work_to_copy_board() / start.work_of_move(&MoveEvents::default());
        Self {
            tried: vec![Move(0)],
            open: BTreeMap::new(),
            cost: 0,
            seen,
            positions: 1,
            work: 0,
            trail: vec![KeptGame { node: 0, game: Box::new(start.clone()) }],
            longest_trail: (TRAIL_TILES / start.board().size().area()).min(LONGEST_TRAIL),
            moves_a_leg: 1 + moves_a_copy as usize,
            spare: Vec::new(),
            next: Heading::ALL.map(|_| Box::new(start.clone())),
            position: Position::default(),
            way: Vec::new(),
        }
    }

    /// How many it has found. One counts again if a shorter way to it turns up.
    pub fn positions(&self) -> usize {
        self.positions
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Of all that grows with the positions.
    pub fn bytes(&self) -> usize {
        self.seen.bytes() + self.positions * size_of::<Move>()
    }

    /// Does a few moves' work. `to_go` estimates the moves that a game still needs, or rules it
    /// out; if it is never too high, the first clear is a shortest.
    pub fn advance(&mut self, to_go: impl FnMut(&Game) -> Option<u32>) -> SearchProgress {
        if self.way.is_empty() {
            return self.expand(to_go);
        }
        self.replay_leg();
        SearchProgress::Going
    }

    /// Tries every move from the last node, and chooses the most promising position as the next.
    fn expand(&mut self, mut to_go: impl FnMut(&Game) -> Option<u32>) -> SearchProgress {
        let KeptGame { node, ref game } = self.trail[self.trail.len() - 1];
        if game.outcome().is_some() {
            return SearchProgress::Cleared(self.route_to(node));
        }
        // A position that costs more than others that are open will not be tried next.
        let mut can_wait = self.open.get(&self.cost).is_some_and(|moves| !moves.is_empty());
        for (heading, next) in Heading::ALL.into_iter().zip(&mut self.next) {
            let Some(work) = game.try_move(heading, next) else { continue };
            self.work += work;
            let to_go = match next.outcome() {
                None => to_go(next),
                Some(_) if next.winner().is_some() => Some(0),
                Some(_) => None,
            };
            let Some(to_go) = to_go else { continue };
            let moves = (next.moves() - self.trail[0].game.moves()) as u32;
            let open_move = OpenMove { cost: moves + to_go, by: Move::new(node, heading) };
            can_wait &= open_move.cost > self.cost;
            next.write_position(&mut self.position);
            self.seen.offer(&self.position, moves, open_move);
        }
        if !can_wait || self.seen.offers() >= BATCH {
            self.seen.take_offers(|OpenMove { cost, by }| {
                self.open.entry(cost).or_default().push(by);
                self.positions += 1;
            });
        }
        let Some(best) = self.pop() else { return SearchProgress::Exhausted };
        let new = self.tried.len() as Node;
        self.tried.push(best);
        if best.from() == node {
            let spare = self.spare_game();
            let game = std::mem::replace(&mut self.next[best.heading() as usize], spare);
            self.extend_trail(new, game);
        } else {
            self.find_way_to(new);
        }
        SearchProgress::Going
    }

    /// Of equals it takes the latest, which is the nearest to the end and to the trail.
    fn pop(&mut self) -> Option<Move> {
        loop {
            let mut cheapest = self.open.first_entry()?;
            self.cost = *cheapest.key();
            match cheapest.get_mut().pop() {
                Some(best) => return Some(best),
                None => cheapest.remove(),
            };
        }
    }

    /// Cuts the trail back to where the way to `node` leaves it.
    fn find_way_to(&mut self, mut node: Node) {
        while let Some(last) = self.trail.last()
            && last.node != node
        {
            if last.node > node {
                self.spare.extend(self.trail.pop());
            } else {
                self.way.push(node);
                node = self.tried[node as usize].from();
            }
        }
    }

    /// Extends the trail by one game along the way, which may be too long to play in one frame.
    fn replay_leg(&mut self) {
        let mut game = self.spare_game();
        game.clone_from(&self.trail[self.trail.len() - 1].game);
        self.work += game.work_to_copy_board();
        let rest = self.way.len().saturating_sub(self.moves_a_leg);
        let end = self.way[rest];
        for node in self.way.drain(rest..).rev() {
            let events = game.step(&one_turn(0, self.tried[node as usize].heading()));
            self.work += game.work_of_move(&events);
        }
        self.extend_trail(end, game);
    }

    fn spare_game(&mut self) -> Box<Game> {
        self.spare.pop().map_or_else(|| self.trail[0].game.clone(), |spare| spare.game)
    }

    /// A trail that is full first loses every other game.
    fn extend_trail(&mut self, node: Node, game: Box<Game>) {
        if self.trail.len() >= self.longest_trail {
            let mut is_dropped = true;
            self.spare.extend(self.trail.extract_if(.., |_| {
                is_dropped = !is_dropped;
                is_dropped
            }));
        }
        self.trail.push(KeptGame { node, game });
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
