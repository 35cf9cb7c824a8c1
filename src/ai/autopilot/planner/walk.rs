//! Makes trial routes, each a variation on the route that the planner holds at present.

use super::request::RouteRequest;
use super::to_food::{MovesLeft, MovesToFood};
use super::trial::TrialRoute;
use crate::ai::autopilot::network::Side;
use crate::ai::grid::Flood;
use crate::game::Rng;

/// A walk may miss its deadline by this many moves, and by a quarter more.
const GRACE: u32 = 16;
/// One walk in this many trusts the more hopeful of the table's estimates.
const HOPEFUL_ODDS: u32 = 2;
/// No more tables are made once they cover this many lanes between them.
const MOST_LANES_IN_TABLES: usize = 50_000;
const VISITS_A_WALK: u64 = 4;

/// How to choose at junctions before heading for the food.
#[derive(Clone, Copy)]
pub enum Style {
    Hug(Side),
    Straight,
    Random,
}

impl Style {
    pub fn random(rng: &mut Rng) -> Self {
        [Self::Hug(0), Self::Hug(1), Self::Straight, Self::Random][rng.below(4) as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Variation {
    /// Leaves the present route at the first chance after this many moves. `None` starts afresh.
    pub fork: Option<usize>,
    /// The move on which to eat. The walk drops later detours to keep to it.
    pub deadline: u32,
    pub style: Style,
    /// How many moves to make in that style.
    pub styled_moves: u32,
}

pub struct Walker<'a> {
    pub trial: TrialRoute<'a>,
    /// Over the lanes, for any search to use.
    pub flood: Flood,
    food: u32,
    tables: Vec<MovesToFood>,
    /// The present route, as each lane that it leaves and the side it leaves by.
    pub route: Vec<Turn>,
    /// The same by lane, so that a walk that meets the route can follow it.
    route_sides: Vec<Option<u8>>,
    /// How many of the trial's first moves are the route's.
    shared: usize,
    pub visits: u64,
}

#[derive(Clone, Copy)]
pub struct Turn {
    from: u32,
    side: u8,
}

impl<'a> Walker<'a> {
    pub fn new(request: &RouteRequest<'a>) -> Self {
        Self {
            trial: TrialRoute::new(request.network, &request.tour.body, request.leeway()),
            flood: Flood::new(request.network.lanes.len()),
            food: request.food(),
            tables: Vec::new(),
            route: Vec::new(),
            route_sides: vec![None; request.network.lanes.len()],
            shared: 0,
            visits: 0,
        }
    }

    /// The fewest moves to the food round the body as it lies now.
    pub fn moves_round_body(&mut self) -> u32 {
        let table = self.table_for(1);
        let [left, right] = [0, 1].map(|side| self.tables[table].at(self.trial.exit(side)).least);
        1 + left.min(right)
    }

    /// Makes the trial the present route.
    pub fn adopt(&mut self) {
        for turn in self.route.drain(..) {
            self.route_sides[turn.from as usize] = None;
        }
        let mut from = self.trial.start;
        for step in &self.trial.steps {
            self.route_sides[from as usize] = Some(step.side);
            self.route.push(Turn { from, side: step.side });
            from = step.lane;
        }
        self.shared = self.route.len();
    }

    /// Lays a trial route, and says whether it ends at the food and is safe.
    pub fn walk(&mut self, variation: Variation, rng: &mut Rng) -> bool {
        self.visits += VISITS_A_WALK;
        let table = self.table_for(variation.deadline);
        let mut kept = 0;
        let mut first_side = None;
        if let Some(earliest) = variation.fork {
            let fork = self.next_fork(earliest, variation.deadline, &self.tables[table]);
            let Some(fork) = fork else { return false };
            kept = fork;
            first_side = Some(Side::from(1 - self.route[fork].side));
        }
        let undisturbed = self.shared.min(kept);
        self.trial.retreat(undisturbed);
        for turn in &self.route[undisturbed..kept] {
            self.trial.advance(turn.side.into());
        }
        self.shared = kept;
        let has_arrived = self.head_for_food(variation, first_side, table, rng);
        self.visits += u64::from(self.trial.moves()) - undisturbed as u64;
        has_arrived && self.trial.pockets_open_in_time()
    }

    /// The table for this deadline, or for the nearest one if no more may be made.
    fn table_for(&mut self, deadline: u32) -> usize {
        let lanes = self.trial.lanes.len();
        let is_full = (self.tables.len() + 1) * lanes > MOST_LANES_IN_TABLES;
        let misses = self.tables.iter().map(|table| table.deadline.abs_diff(deadline));
        match misses.zip(0..).min() {
            Some((miss, nearest)) if is_full || miss == 0 => nearest,
            _ => {
                self.trial.retreat(0);
                self.shared = 0;
                self.tables.push(MovesToFood::new(
                    &self.trial,
                    self.food,
                    deadline,
                    &mut self.flood,
                ));
                self.visits += lanes as u64;
                self.tables.len() - 1
            }
        }
    }

    /// The first move from `earliest` on at which the other exit could still meet the deadline.
    fn next_fork(&self, earliest: usize, deadline: u32, table: &MovesToFood) -> Option<usize> {
        (earliest..self.route.len()).find(|&moves| {
            let Turn { from, side } = self.route[moves];
            let exits = self.trial.lanes[from as usize].exits;
            let other = exits[Side::from(1 - side)];
            exits[0] != exits[1] && moves as u32 + table.at(other).least < deadline
        })
    }

    fn head_for_food(
        &mut self,
        variation: Variation,
        first_side: Option<Side>,
        table: usize,
        rng: &mut Rng,
    ) -> bool {
        let Variation { deadline, style, mut styled_moves, .. } = variation;
        let trial = &mut self.trial;
        let table = &self.tables[table];
        let is_hopeful = rng.below(HOPEFUL_ODDS) == 0;
        let tie_style = Style::random(rng);
        let mut coins = rng.word();
        let mut last = first_side.unwrap_or(0);
        if let Some(side) = first_side {
            if !trial.allows(side, trial.moves().max(deadline - 1)) {
                return false;
            }
            trial.advance(side);
        }
        while trial.head != self.food || trial.moves() == 0 {
            let moves = trial.moves();
            let time = moves.max(deadline - 1);
            let estimates = [table.at(trial.exit(0)), table.at(trial.exit(1))];
            coins = coins.rotate_left(1);
            let side_by = |style| match style {
                Style::Hug(side) => side,
                Style::Straight => 1 - last,
                Style::Random => (coins % 2) as Side,
            };
            let is_in_time = |side: Side| {
                let MovesLeft { likely, least } = estimates[side];
                let left = if is_hopeful || likely == Flood::UNREACHED { least } else { likely };
                moves + left < deadline
            };
            last = match [trial.allows(0, time), trial.allows(1, time)] {
                [false, false] => return false,
                [true, true] => {
                    let as_before = self.route_sides[trial.head as usize].map(Side::from);
                    let wanted = if styled_moves > 0 { Some(side_by(style)) } else { as_before };
                    match wanted {
                        Some(side) if is_in_time(side) => side,
                        _ if estimates[0] == estimates[1] => side_by(tie_style),
                        _ => Side::from(estimates[1] < estimates[0]),
                    }
                }
                [_, allows_right] => Side::from(allows_right),
            };
            if moves + estimates[last].least >= deadline + GRACE + deadline / 4 {
                return false;
            }
            styled_moves = styled_moves.saturating_sub(1);
            trial.advance(last);
        }
        true
    }
}
