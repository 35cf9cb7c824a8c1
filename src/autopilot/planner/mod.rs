//! Plans a route along the streets to one food.

mod guide;
mod outlook;
mod trail;

use guide::Guide;
use outlook::Outlook;
use trail::Trail;

use super::streets::{Side, Streets};
use crate::game::Rng;

/// Costs are in this fraction of a move.
const MOVE: u64 = 1024;
const REMEMBERED: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caution {
    WhenEating,
    EveryMove,
}

impl Caution {
    fn time_to_test(self, moves: u32, deadline: u32) -> u32 {
        match self {
            Self::WhenEating => moves.max(deadline - 1),
            Self::EveryMove => moves,
        }
    }
}

pub struct Plan {
    pub lanes: Vec<u32>,
    pub visits: u64,
}

#[derive(Clone, Copy)]
enum Style {
    Hug(Side),
    Straight,
    Random,
}

#[derive(Clone, Copy)]
struct Change {
    keep: usize,
    deadline: u32,
    swerve: bool,
    style: Style,
    styled: u32,
}

#[derive(Clone, Default)]
struct Route {
    sides: Vec<u8>,
    lanes: Vec<u32>,
    cost: u64,
}

struct Planner<'a> {
    trail: Trail<'a>,
    outlook: Outlook,
    guides: Vec<Guide>,
    food: u32,
    caution: Caution,
    current: Route,
    best: Route,
    /// The side by which the current route leaves each lane.
    habit: Vec<Option<u8>>,
    agreed: usize,
    costs: Vec<(u64, u64)>,
    rng: &'a mut Rng,
    visits: u64,
    lam: u64,
    evals: u64,
}

pub fn plan(
    streets: &Streets,
    body: &[u32],
    tour: &[u32],
    food: u32,
    caution: Caution,
    rng: &mut Rng,
) -> Plan {
    let trail = Trail::new(streets, body);
    let n = streets.lanes().len() as u64;
    let mut p = Planner {
        outlook: Outlook::new(&trail),
        trail,
        guides: Vec::new(),
        food,
        caution,
        current: Route::default(),
        best: Route { cost: u64::MAX, ..Route::default() },
        habit: vec![None; n as usize],
        agreed: 0,
        costs: vec![(0, 0); REMEMBERED],
        rng,
        visits: 0,
        lam: 150 * MOVE / 100,
        evals: 0,
    };
    let soonest = p.outlook.distance(&p.trail, food).max(1);
    for &lane in tour {
        p.trail.advance(usize::from(p.trail.exit(0) != lane));
        if lane == food {
            break;
        }
    }
    p.consider(u64::MAX);
    let budget = (n * 200).min(600_000);
    let mut deadline = soonest;
    let mut found = 0;
    let mut tries = 0;
    while found < 4 && p.spent() < budget && (deadline as usize) < p.current.sides.len() + 8 {
        let style = p.style();
        let styled = if tries % 2 == 0 { 0 } else { u32::MAX };
        if p.walk(Change { keep: 0, deadline, swerve: false, style, styled }) {
            p.consider(p.current.cost);
            found += 1;
        }
        tries += 1;
        if tries % 4 == 0 && found == 0 {
            deadline += 4 * (1 + (deadline - soonest) / 8);
        }
    }
    let temp = 200 * MOVE / 100;
    let mut stale = 0;
    let maxstale = 300;
    while p.spent() < budget && stale < maxstale {
        let change = p.change();
        let e = p.evals;
        if p.walk(change) {
            let heat = temp * budget.saturating_sub(p.spent()) / budget;
            let slack = p.rng.below(heat as u32 + 1);
            p.consider(p.current.cost + u64::from(slack));
        }
        stale = if p.evals == e { stale + 1 } else { 0 };
    }
    Plan { visits: p.spent(), lanes: p.best.lanes }
}

impl Planner<'_> {
    fn spent(&self) -> u64 {
        self.visits + self.outlook.visits
    }

    fn style(&mut self) -> Style {
        [Style::Hug(0), Style::Hug(1), Style::Straight, Style::Random][self.rng.below(4) as usize]
    }

    fn change(&mut self) -> Change {
        let moves = self.current.sides.len() as u32;
        let keep = self.rng.below(moves) as usize;
        let keep = if self.rng.below(8) == 0 { 0 } else { keep };
        let shift = [-8, -4, -4, 0, 0, 0, 4, 4, 8, 12, 20][self.rng.below(11) as usize];
        let deadline = moves.saturating_add_signed(shift).max(1);
        let scale = self.rng.below(6);
        Change {
            keep,
            deadline,
            swerve: true,
            style: self.style(),
            styled: self.rng.below(1 << scale),
        }
    }

    fn guide(&mut self, deadline: u32) -> usize {
        self.guides.iter().position(|guide| guide.deadline == deadline).unwrap_or_else(|| {
            self.trail.retreat(0);
            self.agreed = 0;
            self.guides.push(Guide::new(&self.trail, self.food, deadline, self.caution));
            self.visits += self.trail.lanes.len() as u64 / 2;
            self.guides.len() - 1
        })
    }

    fn walk(&mut self, change: Change) -> bool {
        let Change { mut keep, deadline, mut swerve, style, mut styled } = change;
        let guide = self.guide(deadline);
        let Self { trail, current, habit, .. } = self;
        let guide = &self.guides[guide];
        self.visits += 8;
        // Skip to where the other exit could be in time.
        if swerve {
            loop {
                let Some(&side) = current.sides.get(keep) else { return false };
                let from = if keep == 0 { trail.start } else { current.lanes[keep - 1] };
                let other = trail.lanes[from as usize].exits[usize::from(side ^ 1)];
                if other != current.lanes[keep]
                    && keep as u32 + 1 + guide.moves_left(other) <= deadline
                {
                    break;
                }
                keep += 1;
            }
        }
        let agreed = self.agreed.min(keep);
        trail.retreat(agreed);
        current.sides[agreed..keep].iter().for_each(|&side| trail.advance(side.into()));
        self.agreed = keep;
        let mut coins = self.rng.word();
        let tie = self.rng.below(4);
        let mut last = current.sides.get(keep).map_or(0, |&side| usize::from(side));
        let limit = deadline + 16 + deadline / 4;
        let mut ok = true;
        loop {
            let moves = trail.moves();
            let time = self.caution.time_to_test(moves, deadline);
            let allowed = [0, 1].map(|side| trail.allows(side, time));
            let ends = [0, 1].map(|side| moves + 1 + guide.moves_left(trail.exit(side)));
            coins = coins.rotate_left(1);
            let coin = coins as usize & 1;
            let side = if swerve {
                swerve = false;
                if !allowed[last ^ 1] {
                    self.visits += (keep - agreed) as u64 / 2;
                    return false;
                }
                last ^ 1
            } else if allowed[0] != allowed[1] {
                styled = styled.saturating_sub(1);
                usize::from(allowed[1])
            } else if !allowed[0] {
                ok = false;
                break;
            } else {
                let nearer = if ends[0] == ends[1] {
                    [0, 1, last ^ 1, coin][tie as usize]
                } else {
                    usize::from(ends[1] < ends[0])
                };
                let wanted = if styled > 0 {
                    styled -= 1;
                    match style {
                        Style::Hug(side) => side,
                        Style::Straight => last ^ 1,
                        Style::Random => coin,
                    }
                } else {
                    habit[trail.head as usize].map_or(nearer, usize::from)
                };
                if ends[wanted] <= deadline { wanted } else { nearer }
            };
            if ends[side] > limit {
                ok = false;
                break;
            }
            trail.advance(side);
            last = side;
            if trail.head == self.food {
                break;
            }
        }
        self.visits += u64::from(trail.moves()) - agreed as u64;
        ok && (self.caution == Caution::EveryMove || trail.can_eat())
    }

    fn consider(&mut self, limit: u64) {
        let trail = &self.trail;
        let moves = trail.moves();
        let hash = trail.steps().iter().fold(1u64, |hash, step| {
            (hash.rotate_left(23) ^ u64::from(step.lane)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let slot = (hash >> 40) as usize % REMEMBERED;
        let own = u64::from(moves) * MOVE;
        let free = (trail.lanes.len() as u32).saturating_sub(trail.length + 1);
        let cost = if self.costs[slot].0 == hash {
            self.costs[slot].1
        } else if free == 0 || own > limit {
            own
        } else {
            self.evals += 1;
            let most = (limit - own).saturating_mul(free.into()) / self.lam + u64::from(free);
            own + self.outlook.total(trail, moves - 1, free, most) * self.lam / u64::from(free)
        };
        self.costs[slot] = (hash, cost);
        if cost > limit {
            return;
        }
        self.habit[trail.start as usize] = None;
        self.current.lanes.iter().for_each(|&lane| self.habit[lane as usize] = None);
        self.current.sides.clear();
        self.current.lanes.clear();
        let mut from = trail.start;
        for step in trail.steps() {
            self.habit[from as usize] = Some(step.side);
            self.current.sides.push(step.side);
            self.current.lanes.push(step.lane);
            from = step.lane;
        }
        self.current.cost = cost;
        self.agreed = moves as usize;
        if cost < self.best.cost {
            self.best.clone_from(&self.current);
        }
    }
}
