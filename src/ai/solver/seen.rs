//! The fewest moves in which each position was reached, in a fifth of the memory of a `HashMap`.
//!
//! A slot holds the whole position, so a hash only says where to look. Positions differ in
//! length, and each width of slot has tables of its own.

use std::hash::Hasher;

use crate::game::{Position, QuickHasher};

/// A slot's last word ends with one more than the moves, or with 0 if the slot is empty.
const MOVES_BITS: u32 = 24;
const MOVES_SHIFT: u32 = u32::BITS - MOVES_BITS;
const POSITION_MASK: u32 = (1 << MOVES_SHIFT) - 1;
pub const MOST_MOVES: usize = (1 << MOVES_BITS) - 2;
/// Many small tables, since growing one large one would hold up a frame, and need room for both.
const SHARDS: usize = 256;
/// In hundredths. A table that is fuller grows by a third.
const FULLEST: usize = 85;
const FEWEST_SLOTS: usize = 8;

/// Open addressing, with linear probing.
#[derive(Clone)]
struct Table {
    words: Vec<u32>,
    width: usize,
    slots: usize,
    filled: usize,
}

impl Table {
    fn new(width: usize, slots: usize) -> Self {
        Self { words: vec![0; width * slots], width, slots, filled: 0 }
    }

    /// The slot that has the position of `wanted`, or else the empty one where it belongs.
    #[inline]
    fn find(&mut self, wanted: &[u32], hash: u64) -> &mut [u32] {
        let last = self.width - 1;
        let mut start = (((hash >> 32) * self.slots as u64) >> 32) as usize * self.width;
        loop {
            let slot = &self.words[start..][..self.width];
            let is_same = slot[..last].iter().zip(wanted).all(|(ours, theirs)| ours == theirs)
                && (slot[last] ^ wanted[last]) & POSITION_MASK == 0;
            if is_same || slot[last] == 0 {
                return &mut self.words[start..][..self.width];
            }
            start += self.width;
            if start == self.words.len() {
                start = 0;
            }
        }
    }

    fn grown(&self) -> Self {
        let slots = self.slots + (self.slots / 3).max(FEWEST_SLOTS);
        let mut grown = Self { filled: self.filled, ..Self::new(self.width, slots) };
        for slot in self.words.chunks_exact(self.width) {
            if slot[self.width - 1] != 0 {
                grown.find(slot, hash(slot)).copy_from_slice(slot);
            }
        }
        grown
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }
}

/// Of the position in a slot, whatever its moves.
#[inline]
fn hash(slot: &[u32]) -> u64 {
    let last = slot.len() - 1;
    let mut hasher = QuickHasher::default();
    for &word in &slot[..last] {
        hasher.write_u32(word);
    }
    hasher.write_u32(slot[last] & POSITION_MASK);
    hasher.finish()
}

pub struct Seen {
    shards: Vec<Vec<Table>>,
    bytes: usize,
    /// The latest position as a slot. It is kept only for its memory.
    slot: Vec<u32>,
}

impl Seen {
    pub fn new() -> Self {
        Self { shards: vec![Vec::new(); SHARDS], bytes: 0, slot: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Notes the `moves` and says yes, unless the position was already reached in as few.
    pub fn improve(&mut self, position: &Position, moves: u32) -> bool {
        let width = (position.bits() + MOVES_BITS as usize).div_ceil(u32::BITS as usize);
        let last = width - 1;
        let new = &mut self.slot;
        new.clear();
        new.extend((0..width).map(|index| position.words().get(index).map_or(0, |&word| word)));
        new[last] |= (moves + 1) << MOVES_SHIFT;
        let hash = hash(new);

        let tables = &mut self.shards[hash as usize % SHARDS];
        let index = tables.iter().position(|table| table.width == width).unwrap_or(tables.len());
        if index == tables.len() {
            tables.push(Table::new(width, 0));
        }
        let table = &mut tables[index];
        if table.filled * 100 >= table.slots * FULLEST {
            self.bytes -= table.bytes();
            *table = table.grown();
            self.bytes += table.bytes();
        }

        let slot = table.find(new, hash);
        let is_empty = slot[last] == 0;
        if !is_empty && slot[last] <= new[last] {
            return false;
        }
        slot.copy_from_slice(new);
        table.filled += usize::from(is_empty);
        true
    }
}
