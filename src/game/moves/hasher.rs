//! A quick hash for positions.

use std::hash::Hasher;

/// Multiplies and folds.
#[derive(Clone, Copy, Default)]
pub struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write_u32(&mut self, word: u32) {
        /// The fraction of the golden ratio.
        const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(self.0 ^ u64::from(word)) * MULTIPLIER;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u32(byte.into());
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        let mut last = *self;
        last.write_u32(0);
        last.0
    }
}
