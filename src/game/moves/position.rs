//! Tells the positions of a game apart, for searches.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use super::bits::{BitWriter, tile_bits};
use super::hasher::QuickHasher;
use crate::game::{Game, Item, ItemKind, Snake, TileKind};

/// What a listed item begins with. The first bit, the lowest, tells it from the end of the list.
const OTHER_ITEM: u32 = 0b01;
const CRATE: u32 = 0b11;

/// All that decides how a game can go on, packed into bits. It is exact, so two positions are
/// never mistaken for one. It means something only within one game, and is not for storing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// From the lowest bit of the first, and filled up with zeros.
    words: Vec<u32>,
    bits: usize,
    /// Empty, and kept only for its memory: crates are sorted in it.
    crates: Vec<u32>,
}

/// Quicker than a plain map, whose hasher guards against keys that were chosen to collide.
pub type PositionMap<V> = HashMap<Position, V, BuildHasherDefault<QuickHasher>>;

impl Position {
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    /// How many bits of the words are used. No position of a game begins with another.
    pub fn bits(&self) -> usize {
        self.bits
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for &word in &self.words {
            hasher.write_u32(word);
        }
    }
}

impl Game {
    /// Equal for two positions of one game only if the same turns lead from both to the same
    /// ending, where nothing is left to chance. It ignores the moves made and the score.
    pub fn position(&self) -> Position {
        let mut position = Position::default();
        self.write_position(&mut position);
        position
    }

    /// As [`Self::position`], but it reuses the memory of an old one.
    pub fn write_position(&self, position: &mut Position) {
        let mut out = BitWriter::new(&mut position.words);
        for snake in &self.snakes {
            self.write_snake(snake, &mut out);
        }
        self.write_items(&mut out, &mut position.crates);
        out.flag(self.ending.is_some());
        self.effects.hash_memory(&mut out);
        position.bits = out.close();
    }

    fn write_snake(&self, snake: &Snake, out: &mut BitWriter) {
        out.tile(snake.head(), self.board().size());
        // The headings lead back from the head to the tail, whose own makes no difference.
        let joints = snake.length() - 1;
        out.number(joints as u32);
        for segment in snake.body.range(..joints) {
            out.push(segment.heading as u32, 2);
        }
        // With any other goal, what counts is the food that is left.
        if self.rules().goal.is_some() {
            out.number(snake.eaten);
        }
        if self.rules().lives > 1 {
            out.number(snake.lives.into());
        }
    }

    /// Most items are where the level put them or gone, which takes a bit. The rest are listed.
    fn write_items(&self, out: &mut BitWriter, crates: &mut Vec<u32>) {
        let mut in_place = self.origin.flat_items;
        for items in self.origin.loose_items.chunks(u32::BITS as usize) {
            let mut flags = 0;
            for &(tile, kind) in items {
                let is_in_place = self.kind_at(tile) == Some(kind);
                flags = flags << 1 | u32::from(is_in_place);
                in_place += usize::from(is_in_place);
            }
            out.push(flags, items.len() as u32);
        }
        if in_place < self.items.len() {
            self.write_moved_items(out, crates);
        }
        out.flag(false);
    }

    fn write_moved_items(&self, out: &mut BitWriter, crates: &mut Vec<u32>) {
        let size = self.board().size();
        let kinds = self.board().map().kinds();
        for &Item { kind, tile, timer, .. } in &self.items {
            if kind == ItemKind::Crate {
                if kinds[tile] != TileKind::Crate {
                    crates.push(size.index(tile) as u32);
                }
            } else if kinds[tile].item() != Some(kind) {
                out.push(OTHER_ITEM, 2);
                out.tile(tile, size);
                out.number(kind as u32);
                out.number(timer.map_or(0, |timer| timer.left));
            }
        }
        // It makes no difference which crate is which.
        crates.sort_unstable();
        for &place in crates.iter() {
            out.push(place << 2 | CRATE, tile_bits(size) + 2);
        }
        crates.clear();
    }
}
