//! The first phase of a move: where each snake is going, and whether it gets there.

use crate::game::{Cause, Crash, Heading, ItemKind, MAX_SNAKES, Tile, World};

/// A true heading for each snake; `None` goes straight on.
pub type Turns = [Option<Heading>; MAX_SNAKES];

/// One snake turns, and the others go straight on.
pub fn one_turn(snake: usize, heading: Heading) -> Turns {
    let mut turns = Turns::default();
    turns[snake] = Some(heading);
    turns
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub heading: Heading,
    /// Where the head is to end the move; `None` if it meets a wall, or is a wreck's.
    pub tile: Option<Tile>,
    /// A food that it eats on the way there.
    pub via: Option<Tile>,
    /// Where the crate on `tile` goes.
    pub pushes_to: Option<Tile>,
    pub grows: bool,
    pub crash: Option<Crash>,
    /// It stays where it is, unharmed.
    pub is_held: bool,
}

impl Aim {
    const NONE: Self = Self {
        heading: Heading::Right,
        tile: None,
        via: None,
        pushes_to: None,
        grows: false,
        crash: None,
        is_held: false,
    };

    /// Where the head arrives, if it does.
    pub fn arrival(&self) -> Option<Tile> {
        if self.crash.is_some() || self.is_held { None } else { self.tile }
    }
}

impl World {
    /// What each snake would do if these turns were taken.
    pub fn plan(&self, turns: &Turns) -> [Aim; MAX_SNAKES] {
        let mut all = [Aim::NONE; MAX_SNAKES];
        let aims = &mut all[..self.snakes.len()];
        for (number, snake) in self.living() {
            let heading = match snake.leader() {
                Some(leader) => self.double_heading(aims[leader].heading),
                None => snake.heading_after(turns[number]),
            };
            aims[number].heading = heading;
            aims[number].tile = self.board().step(snake.head(), heading);
        }
        let twists = self.rules().twists;
        for adjust in twists.iter().filter_map(|twist| twist.overrides.aim) {
            adjust(self, aims);
        }
        for number in 0..aims.len() {
            self.meet_item(&mut aims[number]);
            // The snakes of one seat grow together.
            let seat = self.seat_of(number);
            aims[seat].grows |= aims[number].grows;
            aims[number].grows = aims[seat].grows;
        }
        self.find_crashes(aims);
        for judge in twists.iter().filter_map(|twist| twist.overrides.judge) {
            judge(aims);
        }
        all
    }

    /// Who would crash if these turns were taken.
    pub fn foresee(&self, turns: &Turns) -> [Option<Crash>; MAX_SNAKES] {
        self.plan(turns).map(|aim| aim.crash)
    }

    /// Where a snake would arrive by turning this way while the others go straight on.
    pub fn arrival(&self, snake: usize, heading: Heading) -> Option<Tile> {
        if !self.snakes[snake].can_face(heading) {
            return None;
        }
        self.plan(&one_turn(snake, heading))[snake].arrival()
    }

    fn meet_item(&self, aim: &mut Aim) {
        let Some(tile) = aim.tile else { return };
        let Some(kind) = self.kind_at(tile) else { return };
        aim.grows |= kind.is_meal();
        if kind == ItemKind::Crate {
            let is_clear = |&to: &Tile| self.kind_at(to).is_none() && self.occupant(to).is_none();
            aim.pushes_to = self.board().step(tile, aim.heading).filter(is_clear);
        }
        if kind.is_solid() && aim.pushes_to.is_none() {
            aim.tile = None;
        }
    }

    /// A crashed snake's tail stays put, which can doom the snake that was following it.
    fn find_crashes(&self, aims: &mut [Aim]) {
        while let Some((number, cause)) = self.next_crash(aims) {
            let hit = self.board().landing(self.snakes[number].head(), aims[number].heading);
            let tile = aims[number].tile.or(hit);
            for other in self.seatmates(number) {
                aims[other].crash = Some(Crash { cause, heading: aims[other].heading, tile });
            }
        }
    }

    fn next_crash(&self, aims: &[Aim]) -> Option<(usize, Cause)> {
        for (number, _) in self.living() {
            if aims[number].crash.is_none()
                && let Some(cause) = self.collision(number, aims)
            {
                return Some((number, cause));
            }
        }
        None
    }

    fn collision(&self, number: usize, aims: &[Aim]) -> Option<Cause> {
        if !aims[number].grows && self.moves_before_starving(number) == Some(0) {
            return Some(Cause::Starved);
        }
        let Aim { tile: Some(target), pushes_to, .. } = aims[number] else {
            return Some(Cause::Wall);
        };
        let head = self.snakes[number].head();
        for (other, aim) in aims.iter().enumerate().filter(|&(other, _)| other != number) {
            let swaps = aim.tile == Some(head) && target == self.snakes[other].head();
            if aim.tile == Some(target) || swaps {
                return Some(Cause::HeadOn);
            }
            let blocks_crate = aim.tile == pushes_to || aim.pushes_to == pushes_to;
            if pushes_to.is_some() && blocks_crate {
                return Some(Cause::Wall);
            }
        }
        let owner = self.occupant(target)?;
        let moves_on = aims[owner].arrival().is_some() && !aims[owner].grows;
        let is_vacated =
            moves_on && target == self.snakes[owner].tail() && !self.rules().twists.has_gravity();
        let can_cross = self.can_cross(target) && self.cells[target].layers < u8::MAX;
        if is_vacated || can_cross {
            None
        } else if owner == number {
            Some(Cause::OwnBody)
        } else {
            Some(Cause::OtherSnake)
        }
    }
}
