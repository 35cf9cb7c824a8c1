//! The one source of chance, the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, from exactly one word. `rand`'s own range sampling may change
    /// between its releases; this one's bias is below one part in 2^32.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u32
    }

    /// A number in `low..=high`.
    #[inline]
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    /// Short enough to read out to a friend.
    pub fn short_seed(&mut self) -> u64 {
        self.below(100_000_000).into()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        if choices.is_empty() {
            return None;
        }
        Some(choices[self.below(choices.len() as u32) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values come from the published SplitMix64 and xoshiro256++ algorithms.
    #[test]
    fn the_stream_is_pinned() {
        let mut rng = Rng::new(0);
        assert_eq!([rng.word(), rng.word()], [5987356902031041503, 7051070477665621255]);
        assert_eq!([rng.below(1000), rng.between(10, 19)], [359, 10]);
    }
}
