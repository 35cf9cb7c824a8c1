//! What the planner is asked for, and the limits that follow from the board and the body.

use super::trial::LEAST_ROOM;
use crate::ai::autopilot::network::{EulerTour, Network};

/// The effort for one food grows with the board, up to a few milliseconds.
const VISITS_A_LANE: u64 = 135;
const MOST_VISITS: u64 = 200_000;
const LEAST_VISITS: u64 = 50_000;
/// With more lanes than this, that effort could count the next food for only a few routes.
const MOST_LANES_FOR_NEXT_FOOD: usize = 8000;
/// A pocket may outlast the meal by this share of the snake's length, and of the free lanes.
const POCKET_LENGTH_PERCENT: u32 = 36;
const POCKET_FREE_PERCENT: u32 = 80;

pub struct RouteRequest<'a> {
    pub network: &'a Network,
    pub tour: &'a EulerTour,
    /// Along the tour, as far as the food.
    pub sure_route: &'a [u32],
    /// Whether a route may leave pockets that the tail will soon open, which makes it straighter.
    pub allows_pockets: bool,
    /// Visits that this move has cost already.
    pub spent: u64,
}

impl<'a> RouteRequest<'a> {
    /// `None` if no lane leads to the `food`'s cell.
    pub fn new(network: &'a Network, tour: &'a EulerTour, food: usize) -> Option<Self> {
        let food = network.lane_at(food)?;
        let place = tour.lanes.iter().position(|&lane| lane == food)?;
        let sure_route = &tour.lanes[..=place];
        Some(Self { network, tour, sure_route, allows_pockets: false, spent: 0 })
    }

    /// How many moves after the meal a pocket may stay sealed.
    pub(super) fn leeway(&self) -> u32 {
        let length = self.tour.body.len() as u32;
        let spare = (self.network.lanes.len() as u32 - length).saturating_sub(LEAST_ROOM + 1);
        // Only the next food can tell what a pocket would cost.
        if !self.allows_pockets || !self.counts_next_food() {
            return 0;
        }
        (length * POCKET_LENGTH_PERCENT).min(spare * POCKET_FREE_PERCENT) / 100
    }

    pub(super) fn counts_next_food(&self) -> bool {
        self.network.lanes.len() <= MOST_LANES_FOR_NEXT_FOOD
    }

    pub(super) fn budget(&self) -> u64 {
        let lanes = self.network.lanes.len() as u64;
        if !self.counts_next_food() {
            // One table, and then walks, which are slow on a board too large for the cache.
            return lanes + LEAST_VISITS;
        }
        (lanes * VISITS_A_LANE).min(MOST_VISITS.saturating_sub(self.spent).max(LEAST_VISITS))
    }

    pub(super) fn food(&self) -> u32 {
        self.sure_route[self.sure_route.len() - 1]
    }
}
