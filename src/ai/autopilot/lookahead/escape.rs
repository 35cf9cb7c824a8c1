//! Whether a snake can stay alive, found by playing on with no other aim.

use super::moves::{copy_visits, moves, step_visits};
use crate::ai::grid::{Graph, Occupancy};
use crate::ai::objectives::disturbs;
use crate::game::{Aim, Game, Heading, Rng, Tile, World, one_turn};

/// It plays on for twice the snake's length and a little more, up to this many moves.
const MOST_MOVES: usize = 64;
const SPARE_MOVES: usize = 8;
/// A long snake's room is slow to count, so it plays on for fewer: this many over the room.
const MOVES_BY_ROOM: usize = 10_000;

pub struct Escape {
    pub headings: Vec<Heading>,
    /// They end in a win, or with room for the whole body.
    pub is_safe: bool,
    room: usize,
}

/// How to choose among the moves that have room.
#[derive(Clone, Copy, PartialEq)]
pub enum MovePreference {
    /// Wastes the least floor.
    Tight,
    /// Keeps away from a track that may not clear.
    Open,
    Near(Tile),
}

/// Ordered by its fields, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MoveCost {
    disturbs: bool,
    grows: bool,
    against_preference: usize,
}

#[derive(Clone, Debug)]
pub struct EscapeFinder {
    occupancy: Occupancy,
    pub visits: u64,
}

impl EscapeFinder {
    pub fn new(graph: &Graph) -> Self {
        Self { occupancy: Occupancy::new(graph), visits: 0 }
    }

    /// The first safe one of a few tries, or else the one that lasts longest. The first try
    /// follows `first`, and the last begins with the `known` moves, if there are any.
    pub fn find(
        &mut self,
        game: &Game,
        first: MovePreference,
        known: &[Heading],
        rng: &mut Rng,
    ) -> Escape {
        use MovePreference::{Open, Tight};
        let worth = |escape: &Escape| (escape.is_safe, escape.headings.len() + escape.room);
        let mut best = self.play_on(game, &[], first, rng);
        if !best.is_safe {
            let second = if first == Tight { Open } else { Tight };
            best = std::cmp::max_by_key(self.play_on(game, &[], second, rng), best, worth);
        }
        if !best.is_safe && !known.is_empty() {
            best = std::cmp::max_by_key(self.play_on(game, known, Tight, rng), best, worth);
        }
        best
    }

    fn play_on(
        &mut self,
        game: &Game,
        mut known: &[Heading],
        preference: MovePreference,
        rng: &mut Rng,
    ) -> Escape {
        let mut game = game.clone();
        self.visits += copy_visits(&self.occupancy.graph);
        self.look_at(&game);
        let length = game.snakes()[0].length();
        let tails_stay = self.occupancy.tails_stay;
        let enough = if tails_stay { Occupancy::MOST_ROOM } else { length + SPARE_MOVES };
        let affordable =
            (MOVES_BY_ROOM / enough.min(self.occupancy.graph.cells())).clamp(2, MOST_MOVES);
        let mut headings = Vec::new();
        while headings.len() < affordable.min(2 * length + SPARE_MOVES) {
            let aims: Vec<_> = moves(&game).collect();
            if aims.is_empty() {
                return Escape { headings, is_safe: game.winner().is_some(), room: 0 };
            }
            let heading = match known.split_off_first() {
                Some(&heading) if aims.iter().any(|aim| aim.heading == heading) => heading,
                _ => {
                    known = &[];
                    self.choose(&game, &aims, preference, enough, rng)
                }
            };
            game.step(&one_turn(0, heading));
            headings.push(heading);
            self.look_at(&game);
        }
        let room = self.room(game.snakes()[0].head(), 0, enough);
        // A snake that has outlived its own length has shown that it has room, however little.
        let has_room = room >= enough || (headings.len() > length && room > 1);
        Escape { headings, is_safe: has_room && !self.occupancy.tails_stay, room }
    }

    fn choose(
        &mut self,
        world: &World,
        aims: &[Aim],
        preference: MovePreference,
        enough: usize,
        rng: &mut Rng,
    ) -> Heading {
        if let [only] = aims {
            return only.heading;
        }
        let mut ranked = Vec::new();
        for &aim in aims {
            ranked.push((self.cost(world, &aim, preference), rng.word(), aim));
        }
        ranked.sort_by_key(|&(cost, luck, _)| (cost, luck));
        self.roomiest(ranked.into_iter().map(|(.., aim)| aim), enough)
    }

    fn look_at(&mut self, world: &World) {
        self.occupancy.set_world(world);
        self.visits += 2 * step_visits(world) + self.occupancy.covered() as u64;
    }

    fn cost(&self, world: &World, aim: &Aim, preference: MovePreference) -> MoveCost {
        let tile = aim.tile.unwrap_or_default();
        let graph = &self.occupancy.graph;
        let around = graph.neighbours(graph.cell(tile));
        let free = around.filter(|&cell| self.occupancy.free_at(cell) == 0).count();
        let against_preference = match preference {
            MovePreference::Tight => free,
            MovePreference::Open => Heading::ALL.len() - free,
            MovePreference::Near(place) => free + tile.distance(place) as usize,
        };
        MoveCost { disturbs: disturbs(world, aim), grows: aim.grows, against_preference }
    }

    /// The first move with enough room, or else the one with the most.
    fn roomiest(&mut self, aims: impl Iterator<Item = Aim>, enough: usize) -> Heading {
        let mut best = Heading::Right;
        let mut most_room = 0;
        for aim in aims {
            let room = aim.tile.map_or(0, |tile| self.room(tile, 1, enough));
            if room >= enough {
                return aim.heading;
            } else if room > most_room {
                best = aim.heading;
                most_room = room;
            }
        }
        best
    }

    fn room(&mut self, start: Tile, moves: u32, enough: usize) -> usize {
        let room = self.occupancy.room(self.occupancy.graph.cell(start), moves, enough, None);
        self.visits += room as u64;
        room
    }
}
