//! Makes trial routes, each a variation on the route that the planner holds at present.

use super::RouteRequest;
use super::guide::{Guide, TOO_FAR};
use super::trial::TrialRoute;
use crate::ai::autopilot::streets::Side;
use crate::game::Rng;

/// A walk may miss its deadline by this many moves, and by a quarter more.
const GRACE: u32 = 16;
/// One walk in this many trusts the more hopeful of the guide's estimates.
const HOPEFUL_ODDS: u32 = 2;
/// No more guides are made once they cover this many lanes between them.
const MOST_GUIDED_LANES: usize = 50_000;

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
    pub styled: u32,
}

pub struct Walker<'a> {
    pub trial: TrialRoute<'a>,
    food: u32,
    guides: Vec<Guide>,
    /// The present route, as each lane that it leaves and the side it leaves by.
    route: Vec<Turn>,
    /// The same by lane, so that a walk that meets the route can follow it.
    habit: Vec<Option<u8>>,
    /// How many of the trial's first moves are the route's.
    shared: usize,
    pub visits: u64,
}

#[derive(Clone, Copy)]
struct Turn {
    from: u32,
    side: u8,
}

impl<'a> Walker<'a> {
    pub fn new(request: &RouteRequest<'a>) -> Self {
        Self {
            trial: TrialRoute::new(request.streets, request.body, request.leeway()),
            food: request.food(),
            guides: Vec::new(),
            route: Vec::new(),
            habit: vec![None; request.streets.lanes().len()],
            shared: 0,
            visits: 0,
        }
    }

    pub fn route_moves(&self) -> u32 {
        self.route.len() as u32
    }

    /// The fewest moves to the food round the body as it lies now.
    pub fn moves_round_body(&mut self) -> u32 {
        let guide = self.guide_for(1);
        let [left, right] = [0, 1].map(|side| self.guides[guide].at(self.trial.exit(side)).least);
        1 + left.min(right)
    }

    /// Makes the trial the present route.
    pub fn adopt(&mut self) {
        self.route.drain(..).for_each(|turn| self.habit[turn.from as usize] = None);
        let mut from = self.trial.start;
        for step in self.trial.steps() {
            self.habit[from as usize] = Some(step.side);
            self.route.push(Turn { from, side: step.side });
            from = step.lane;
        }
        self.shared = self.route.len();
    }

    /// Lays a trial route. `Some` if it ends at the food and is safe.
    pub fn walk(&mut self, variation: Variation, rng: &mut Rng) -> Option<()> {
        self.visits += 4;
        let guide = self.guide_for(variation.deadline);
        let fork = match variation.fork {
            Some(earliest) => {
                Some(self.next_fork(earliest, variation.deadline, &self.guides[guide])?)
            }
            None => None,
        };
        let kept = fork.unwrap_or(0);
        let undisturbed = self.shared.min(kept);
        self.trial.retreat(undisturbed);
        self.route[undisturbed..kept].iter().for_each(|turn| self.trial.advance(turn.side.into()));
        self.shared = kept;
        let swerve = fork.map(|fork| Side::from(self.route[fork].side ^ 1));
        let arrived = self.head_for_food(variation, swerve, guide, rng);
        self.visits += u64::from(self.trial.moves()) - undisturbed as u64;
        arrived.filter(|()| self.trial.is_tidy())
    }

    /// The guide for this deadline, or for the nearest one if no more may be made.
    fn guide_for(&mut self, deadline: u32) -> usize {
        let lanes = self.trial.lanes.len();
        let is_full = (self.guides.len() + 1) * lanes > MOST_GUIDED_LANES;
        let misses = self.guides.iter().map(|guide| guide.deadline.abs_diff(deadline));
        match misses.zip(0..).min() {
            Some((miss, nearest)) if is_full || miss == 0 => nearest,
            _ => {
                self.trial.retreat(0);
                self.shared = 0;
                self.guides.push(Guide::new(&self.trial, self.food, deadline));
                self.visits += lanes as u64;
                self.guides.len() - 1
            }
        }
    }

    /// The first move from `earliest` on at which the other exit could still meet the deadline.
    fn next_fork(&self, earliest: usize, deadline: u32, guide: &Guide) -> Option<usize> {
        (earliest..self.route.len()).find(|&moves| {
            let Turn { from, side } = self.route[moves];
            let exits = self.trial.lanes[from as usize].exits;
            let other = exits[Side::from(side ^ 1)];
            exits[0] != exits[1] && moves as u32 + guide.at(other).least < deadline
        })
    }

    fn head_for_food(
        &mut self,
        variation: Variation,
        swerve: Option<Side>,
        guide: usize,
        rng: &mut Rng,
    ) -> Option<()> {
        let Variation { deadline, style, mut styled, .. } = variation;
        let (trial, guide) = (&mut self.trial, &self.guides[guide]);
        let (hopeful, tie_style) = (rng.below(HOPEFUL_ODDS) == 0, Style::random(rng));
        let mut coins = rng.word();
        let mut last = swerve.unwrap_or(0);
        if let Some(side) = swerve {
            trial.allows(side, trial.moves().max(deadline - 1)).then_some(())?;
            trial.advance(side);
        }
        while trial.head != self.food || trial.moves() == 0 {
            let moves = trial.moves();
            let time = moves.max(deadline - 1);
            let estimates = [guide.at(trial.exit(0)), guide.at(trial.exit(1))];
            coins = coins.rotate_left(1);
            let side_by = |style| match style {
                Style::Hug(side) => side,
                Style::Straight => last ^ 1,
                Style::Random => coins as Side & 1,
            };
            let is_in_time = |&side: &Side| {
                let estimate = estimates[side];
                let hopes = hopeful || estimate.likely == TOO_FAR;
                moves + if hopes { estimate.least } else { estimate.likely } < deadline
            };
            last = match [trial.allows(0, time), trial.allows(1, time)] {
                [false, false] => return None,
                [true, true] => {
                    let habit = self.habit[trial.head as usize].map(Side::from);
                    let wanted = if styled > 0 { Some(side_by(style)) } else { habit };
                    wanted.filter(is_in_time).unwrap_or_else(|| match estimates {
                        [left, right] if left == right => side_by(tie_style),
                        [left, right] => Side::from(right < left),
                    })
                }
                [_, right] => Side::from(right),
            };
            if moves + estimates[last].least >= deadline + GRACE + deadline / 4 {
                return None;
            }
            styled = styled.saturating_sub(1);
            trial.advance(last);
        }
        Some(())
    }
}
