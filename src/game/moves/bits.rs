//! Packs small numbers into words.

use std::hash::Hasher;

use crate::game::{Size, Tile};

pub fn tile_bits(size: Size) -> u32 {
    (size.area() - 1).ilog2() + 1
}

pub struct BitWriter<'a> {
    words: &'a mut Vec<u32>,
    /// The bits that do not yet fill a word, and how many they are.
    pending: u64,
    filled: u32,
}

impl<'a> BitWriter<'a> {
    /// Writes over whatever `words` holds.
    #[inline]
    pub fn new(words: &'a mut Vec<u32>) -> Self {
        words.clear();
        Self { words, pending: 0, filled: 0 }
    }

    #[inline]
    pub fn push(&mut self, value: u32, bits: u32) {
        self.pending |= u64::from(value) << self.filled;
        self.filled += bits;
        if self.filled >= u32::BITS {
            self.words.push(self.pending as u32);
            self.pending >>= u32::BITS;
            self.filled -= u32::BITS;
        }
    }

    #[inline]
    pub fn flag(&mut self, is_set: bool) {
        self.push(is_set.into(), 1);
    }

    /// Three bits at a time, so that a small number takes little room.
    #[inline]
    pub fn number(&mut self, mut number: u32) {
        while number >= 8 {
            self.push(8 + number % 8, 4);
            number /= 8;
        }
        self.push(number, 4);
    }

    #[inline]
    pub fn tile(&mut self, tile: Tile, size: Size) {
        self.push(size.index(tile) as u32, tile_bits(size));
    }

    /// Says how many bits were written.
    pub fn close(self) -> usize {
        let bits = self.words.len() * u32::BITS as usize + self.filled as usize;
        if self.filled > 0 {
            self.words.push(self.pending as u32);
        }
        bits
    }
}

/// A twist tells what it remembers by deriving `Hash`. This keeps all that it is told.
impl Hasher for BitWriter<'_> {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.number(byte.into());
        }
    }

    fn write_usize(&mut self, count: usize) {
        self.number(count as u32);
    }

    fn write_u16(&mut self, coordinate: u16) {
        self.number(coordinate.into());
    }

    fn finish(&self) -> u64 {
        self.pending
    }
}
