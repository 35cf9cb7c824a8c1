//! The fewest moves in which each position was reached.
//!
//! A slot holds the whole position, so a hash only says where to look. Positions differ in
//! length, and each width of slot has tables of its own.

use std::hash::Hasher;
use std::hint::black_box;
use std::ops::Range;

use crate::game::{Position, QuickHasher};

/// A slot's last word ends with one more than the moves, or with 0 if the slot is empty.
const MOVES_BITS: u32 = 24;
const MOVES_SHIFT: u32 = u32::BITS - MOVES_BITS;
const POSITION_MASK: u32 = (1 << MOVES_SHIFT) - 1;
pub const MOST_MOVES: usize = (1 << MOVES_BITS) - 2;
/// Many small tables, since growing one large one would hold up a frame, and need room for both.
const SHARDS: usize = 256;
/// In hundredths. A table that is fuller grows by half.
const FULLEST: usize = 85;
const FEWEST_SLOTS: usize = 8;
const WORDS_A_CACHE_LINE: usize = 16;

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

    /// The first word to look at.
    fn home(&self, hash: u64) -> usize {
        (((hash >> 32) * self.slots as u64) >> 32) as usize * self.width
    }

    /// The slot that has the position of `wanted`, or else the empty one where it belongs.
    #[inline]
    fn find(&mut self, wanted: &[u32], hash: u64) -> &mut [u32] {
        let last = self.width - 1;
        let mut start = self.home(hash);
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

    fn improve(&mut self, new: &[u32], hash: u64) -> bool {
        let last = self.width - 1;
        let slot = self.find(new, hash);
        let is_empty = slot[last] == 0;
        if !is_empty && slot[last] <= new[last] {
            return false;
        }
        slot.copy_from_slice(new);
        self.filled += usize::from(is_empty);
        true
    }

    fn grown(&self) -> Self {
        let slots = self.slots + (self.slots / 2).max(FEWEST_SLOTS);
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

/// A position that waits to be looked up.
struct Offer<T> {
    /// Its words in [`Seen::offered`].
    slot: Range<usize>,
    hash: u64,
    label: T,
}

impl<T> Offer<T> {
    fn shard(&self) -> usize {
        self.hash as usize % SHARDS
    }
}

/// Positions are looked up several at a time. Each comes with a `T`, by which the caller knows it.
pub struct Seen<T> {
    /// By width and then by shard. A width has none until it is needed.
    tables: Vec<Vec<Table>>,
    bytes: usize,
    offers: Vec<Offer<T>>,
    offered: Vec<u32>,
}

impl<T> Seen<T> {
    pub fn new() -> Self {
        Self { tables: Vec::new(), bytes: 0, offers: Vec::new(), offered: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// How many wait to be looked up.
    pub fn offers(&self) -> usize {
        self.offers.len()
    }

    pub fn offer(&mut self, position: &Position, moves: u32, label: T) {
        let width = (position.bits() + MOVES_BITS as usize).div_ceil(u32::BITS as usize);
        let slot = self.offered.len()..self.offered.len() + width;
        for index in 0..width {
            self.offered.push(position.words().get(index).map_or(0, |&word| word));
        }
        self.offered[slot.end - 1] |= (moves + 1) << MOVES_SHIFT;
        if self.tables.len() <= width {
            self.tables.resize(width + 1, Vec::new());
        }
        if self.tables[width].is_empty() {
            self.tables[width] = vec![Table::new(width, 0); SHARDS];
        }
        self.offers.push(Offer { hash: hash(&self.offered[slot.clone()]), slot, label });
    }

    /// Notes each offer in turn and passes it to `improved`, unless its position was already
    /// reached in as few moves.
    pub fn take_offers(&mut self, mut improved: impl FnMut(T)) {
        self.fetch_slots();
        for offer in self.offers.drain(..) {
            let table = &mut self.tables[offer.slot.len()][offer.shard()];
            if table.filled * 100 >= table.slots * FULLEST {
                self.bytes -= table.bytes();
                *table = table.grown();
                self.bytes += table.bytes();
            }
            if table.improve(&self.offered[offer.slot], offer.hash) {
                improved(offer.label);
            }
        }
        self.offered.clear();
    }

    /// Waiting for memory is most of a look-up. Reads that decide nothing can all wait at once.
    fn fetch_slots(&self) {
        let mut fetched = 0;
        for offer in &self.offers {
            let table = &self.tables[offer.slot.len()][offer.shard()];
            let home = table.home(offer.hash);
            for index in [home, home + WORDS_A_CACHE_LINE] {
                fetched ^= table.words.get(index).map_or(0, |&word| word);
            }
        }
        black_box(fetched);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With one hash for all, only the words can tell the slots apart.
    #[test]
    fn positions_with_the_same_hash_stay_apart() {
        let slot = |bit: u32, moves: u32| {
            let mut words = [0, 0, (moves + 1) << MOVES_SHIFT];
            words[bit as usize / 32] |= 1 << (bit % 32);
            words
        };
        let mut table = Table::new(3, 80);
        for (moves, is_better) in [(70_000, true), (70_000, false), (0, true), (1, false)] {
            for bit in 0..72 {
                assert_eq!(table.improve(&slot(bit, moves), u64::MAX), is_better, "{bit} {moves}");
            }
        }
        assert_eq!(table.filled, 72);
        let mut grown = table.grown();
        for known in (0..72).map(|bit| slot(bit, 0)) {
            assert_eq!(grown.find(&known, hash(&known)), known);
        }
    }
}
