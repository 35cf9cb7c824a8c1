//! Whether a snake can stay alive, found by playing on with no other aim.

use super::{copy_visits, moves, step_visits};
use crate::ai::autopilot::objectives::disturbs;
use crate::ai::autopilot::traffic::{Flood, MOST_ROOM, Traffic};
use crate::ai::cycle::Graph;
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

/// Which of the moves with room it likes.
#[derive(Clone, Copy)]
enum MovePreference {
    /// Wastes the least floor.
    Tight,
    /// Keeps away from a track that may not clear.
    Open,
    Near(Tile),
}

#[derive(Clone, Debug)]
pub struct EscapeFinder {
    traffic: Traffic,
    flood: Flood,
    visits: u64,
}

impl EscapeFinder {
    pub fn new(graph: &Graph) -> Self {
        Self { traffic: Traffic::new(graph), flood: Flood::new(graph), visits: 0 }
    }

    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// The first safe one of a few tries, or else the one that lasts longest. The first try heads
    /// for the `haven` and the last begins with the `known` moves, where those are given.
    pub fn find(
        &mut self,
        graph: &Graph,
        game: &Game,
        haven: Option<Tile>,
        known: &[Heading],
        rng: &mut Rng,
    ) -> Escape {
        let liking = haven.map_or(MovePreference::Tight, MovePreference::Near);
        let mut best = self.play_on(graph, game, &[], liking, rng);
        let second = if haven.is_some() { MovePreference::Tight } else { MovePreference::Open };
        let by_known = (!known.is_empty()).then_some((known, MovePreference::Tight));
        for (first, liking) in [(&[][..], second)].into_iter().chain(by_known) {
            if best.is_safe {
                break;
            }
            let escape = self.play_on(graph, game, first, liking, rng);
            let worth = |it: &Escape| (it.is_safe, it.headings.len() + it.room);
            best = std::cmp::max_by_key(escape, best, worth);
        }
        best
    }

    fn play_on(
        &mut self,
        graph: &Graph,
        game: &Game,
        mut first: &[Heading],
        liking: MovePreference,
        rng: &mut Rng,
    ) -> Escape {
        let mut game = game.clone();
        self.visits += copy_visits(graph);
        self.watch(graph, &game);
        let length = game.snakes()[0].length();
        let enough = if self.traffic.tails_stay() { MOST_ROOM } else { length + SPARE_MOVES };
        let reach = (MOVES_BY_ROOM / enough.min(graph.cells())).clamp(2, MOST_MOVES);
        let mut headings = Vec::new();
        while headings.len() < reach.min(2 * length + SPARE_MOVES) {
            let mut aims: Vec<_> = moves(&game).collect();
            let known =
                first.split_off_first().filter(|&&way| aims.iter().any(|it| it.heading == way));
            if known.is_none() {
                first = &[];
            }
            let chosen = known.copied().or_else(|| {
                let ranked = |aim| ((self.dislike(graph, &game, &aim, liking), rng.word()), aim);
                if aims.len() > 1 {
                    let mut ranks: Vec<_> = aims.drain(..).map(ranked).collect();
                    tiny_sort::stable::sort_by_key(&mut ranks, |&(rank, _)| rank);
                    aims.extend(ranks.into_iter().map(|(_, aim)| aim));
                }
                self.roomiest(graph, &aims, enough)
            });
            let Some(heading) = chosen else {
                return Escape { headings, is_safe: game.winner().is_some(), room: 0 };
            };
            game.step(&one_turn(0, heading));
            headings.push(heading);
            self.watch(graph, &game);
        }
        let room = self.room(graph, graph.cell(game.snakes()[0].head()), 0, enough);
        // A snake that has outlived its own length has shown that it has room, however little.
        let has_room = room >= enough || (headings.len() > length && room > 1);
        Escape { headings, is_safe: has_room && !self.traffic.tails_stay(), room }
    }

    fn watch(&mut self, graph: &Graph, world: &World) {
        self.traffic.watch(graph, world);
        self.visits += 2 * step_visits(world) + self.traffic.covered() as u64;
    }

    fn dislike(
        &self,
        graph: &Graph,
        world: &World,
        aim: &Aim,
        liking: MovePreference,
    ) -> (bool, bool, usize) {
        let around = aim.tile.into_iter().flat_map(|tile| graph.neighbours(graph.cell(tile)));
        let free = around.filter(|&cell| self.traffic.clears(cell) == 0).count();
        let shape = match liking {
            MovePreference::Tight => free,
            MovePreference::Open => Heading::ALL.len() - free,
            MovePreference::Near(haven) => {
                free + aim.tile.map_or(0, |it| it.distance(haven) as usize)
            }
        };
        (disturbs(world, aim), aim.grows, shape)
    }

    /// The first move with enough room, or else the one with the most.
    fn roomiest(&mut self, graph: &Graph, aims: &[Aim], enough: usize) -> Option<Heading> {
        let mut best = (0, aims.first()?.heading);
        for aim in aims.iter().filter(|_| aims.len() > 1) {
            let room = self.room(graph, graph.cell(aim.tile?), 1, enough);
            if room > best.0 {
                best = (room, aim.heading);
            }
            if room >= enough {
                break;
            }
        }
        Some(best.1)
    }

    fn room(&mut self, graph: &Graph, start: usize, moves: u32, enough: usize) -> usize {
        let is_clear = |cell, moves| self.traffic.clears(cell) <= moves;
        let room = self.flood.room(graph, (start, moves), enough, is_clear);
        self.visits += room as u64;
        room
    }
}
