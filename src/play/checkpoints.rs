//! Earlier states of a round, so that going back replays only a few steps.

use crate::game::Size;

/// Three rivals think this many steps over again in a few milliseconds.
const SPACING: u32 = 32;
/// A state grows with its board, so this bounds the memory of them all.
const TILES_IN_ALL: usize = 100_000;
const FEWEST: usize = 4;
const MOST: usize = 128;

pub struct Checkpoints<T> {
    /// Each with its step, in order. The first is at step 0.
    states: Vec<(u32, T)>,
    limit: usize,
}

impl<T> Checkpoints<T> {
    pub fn new(start: T, board: Size) -> Self {
        Self { states: vec![(0, start)], limit: (TILES_IN_ALL / board.area()).clamp(FEWEST, MOST) }
    }

    pub fn is_due(&self, step: u32) -> bool {
        self.states.last().is_some_and(|(last, _)| step >= last + SPACING)
    }

    pub fn add(&mut self, step: u32, state: T) {
        self.states.push((step, state));
        if self.states.len() > self.limit {
            self.thin_out(step);
        }
    }

    /// Forgets those after `step`, and returns the latest of the rest.
    pub fn back_to(&mut self, step: u32) -> &(u32, T) {
        let kept = self.states.partition_point(|(taken_at, _)| *taken_at <= step);
        self.states.truncate(kept);
        &self.states[kept - 1]
    }

    /// Drops the one that leaves the smallest gap for its age, so recent ones stay close together.
    fn thin_out(&mut self, now: u32) {
        let loss = |index: &usize| {
            let before = self.states[index - 1].0;
            let after = self.states[index + 1].0;
            u64::from(after - before) * 1000 / u64::from(now - after + SPACING)
        };
        if let Some(index) = (1..self.states.len() - 1).min_by_key(loss) {
            self.states.remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_keeps_few_states_and_the_latest_close_together() {
        let mut checkpoints = Checkpoints::new((), Size::new(40, 40));
        for step in 1..=100_000 {
            if checkpoints.is_due(step) {
                checkpoints.add(step, ());
            }
        }
        assert_eq!(checkpoints.states.len(), 62);
        for step in (99_900..100_000).rev() {
            assert!(step - checkpoints.back_to(step).0 < SPACING, "at {step}");
        }
        assert_eq!(checkpoints.back_to(5).0, 0);
    }
}
