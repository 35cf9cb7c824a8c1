//! The first phase of a move: where each snake is going, and whether it gets there.

use super::{Cause, Crash, Heading, ItemKind, MAX_SNAKES, Segment, Tile, World};

/// A true heading for each snake; `None` goes straight on.
pub type Turns = [Option<Heading>; MAX_SNAKES];

/// One snake turns, and the others go straight on.
pub fn one_turn(snake: usize, heading: Heading) -> Turns {
    std::array::from_fn(|seat| (seat == snake).then_some(heading))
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
        self.tile.filter(|_| self.crash.is_none() && !self.is_held)
    }
}

impl World {
    /// What each snake would do if these turns were taken.
    pub fn plan(&self, turns: &Turns) -> [Aim; MAX_SNAKES] {
        let mut all = [Aim::NONE; MAX_SNAKES];
        let aims = &mut all[..self.snakes.len()];
        for (number, snake) in self.living() {
            let heading = match snake.leader().zip(self.origin.double) {
                Some((leader, double)) => {
                    let led = Segment { tile: snake.head(), heading: aims[leader].heading };
                    double(self.board().size(), led).heading
                }
                None => snake.heading_after(turns[number]),
            };
            aims[number].heading = heading;
            aims[number].tile = self.board().step(snake.head(), heading);
        }
        let twists = self.rules().twists;
        twists.iter().filter_map(|twist| twist.overrides.aim).for_each(|adjust| adjust(self, aims));
        for number in 0..aims.len() {
            self.meet_item(&mut aims[number]);
            if let Some(leader) = self.snakes[number].leader() {
                aims[leader].grows |= aims[number].grows;
                aims[number].grows = aims[leader].grows;
            }
        }
        self.find_crashes(aims);
        twists.iter().filter_map(|twist| twist.overrides.judge).for_each(|judge| judge(aims));
        all
    }

    /// Who would crash if these turns were taken.
    pub fn foresee(&self, turns: &Turns) -> [Option<Crash>; MAX_SNAKES] {
        self.plan(turns).map(|aim| aim.crash)
    }

    /// Where a snake would arrive by turning this way while the others go straight on.
    pub fn arrival(&self, snake: usize, heading: Heading) -> Option<Tile> {
        self.plan(&one_turn(snake, heading))[snake]
            .arrival()
            .filter(|_| self.snakes[snake].can_face(heading))
    }

    fn meet_item(&self, aim: &mut Aim) {
        let Some((tile, kind)) = aim.tile.and_then(|tile| Some((tile, self.kind_at(tile)?))) else {
            return;
        };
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
        let mut number = 0;
        while let Some(snake) = self.snakes.get(number) {
            let is_unharmed = snake.is_alive() && aims[number].crash.is_none();
            let Some(cause) = is_unharmed.then(|| self.collision(number, aims)).flatten() else {
                number += 1;
                continue;
            };
            let tile =
                aims[number].tile.or(self.board().landing(snake.head(), aims[number].heading));
            for (other, aim) in aims.iter_mut().enumerate() {
                if self.seat_of(other) == self.seat_of(number) {
                    aim.crash = Some(Crash { cause, heading: aim.heading, tile });
                }
            }
            number = 0;
        }
    }

    fn collision(&self, number: usize, aims: &[Aim]) -> Option<Cause> {
        let Aim { tile: Some(target), pushes_to, .. } = aims[number] else {
            return Some(Cause::Wall);
        };
        let head = self.snakes[number].head();
        for (other, aim) in aims.iter().enumerate().filter(|&(other, _)| other != number) {
            let swaps = aim.tile == Some(head) && target == self.snakes[other].head();
            if aim.tile == Some(target) || swaps {
                return Some(Cause::HeadOn);
            }
            if pushes_to.is_some() && [aim.tile, aim.pushes_to].contains(&pushes_to) {
                return Some(Cause::Wall);
            }
        }
        let owner = self.occupant(target)?;
        let moves_on = aims[owner].arrival().is_some() && !aims[owner].grows;
        let is_left = moves_on && target == self.snakes[owner].tail();
        if is_left || (self.can_cross(target) && self.cells[target].layers < u8::MAX) {
            None
        } else if owner == number {
            Some(Cause::OwnBody)
        } else {
            Some(Cause::OtherSnake)
        }
    }
}
