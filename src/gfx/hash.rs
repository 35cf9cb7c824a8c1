//! A quick hash, for telling draw calls and sprites apart many thousand times a second.

use std::hash::{Hash, Hasher};

pub fn of(value: &impl Hash) -> u64 {
    let mut hasher = Quick(0x243f_6a88_85a3_08d3);
    value.hash(&mut hasher);
    hasher.0
}

/// Adds `word` to `hash`. The order of words matters.
pub fn mix(hash: u64, word: u64) -> u64 {
    let mixed = (hash ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}

struct Quick(u64);

impl Hasher for Quick {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(4) {
            self.write_u32(chunk.iter().fold(0, |word, &byte| word << 8 | u32::from(byte)));
        }
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = mix(self.0, word);
    }
}
