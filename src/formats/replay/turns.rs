//! A list of turns in little room.

use crate::game::Heading;

pub const TURNS_A_BYTE: usize = 3;

/// They are digits in base 5, lowest first: none, right, down, left, up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PackedTurns {
    bytes: Vec<u8>,
    count: usize,
}

impl PackedTurns {
    const WEIGHTS: [u8; TURNS_A_BYTE] = [1, 5, 25];

    /// `None` unless `bytes` hold just `count` turns.
    pub(super) fn from_bytes(bytes: &[u8], count: usize) -> Option<Self> {
        // The digits past the last turn must be zero.
        let last_limit = [125, 5, 25][count % TURNS_A_BYTE];
        let is_exact = bytes.len() == count.div_ceil(TURNS_A_BYTE)
            && bytes.iter().all(|&byte| byte < 125)
            && bytes.last().is_none_or(|&byte| byte < last_limit);
        is_exact.then(|| Self { bytes: bytes.into(), count })
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn get(&self, index: usize) -> Option<Heading> {
        let digit = self.bytes[index / TURNS_A_BYTE] / Self::WEIGHTS[index % TURNS_A_BYTE] % 5;
        Some(Heading::ALL[usize::from(digit.checked_sub(1)?)])
    }

    pub fn push(&mut self, turn: Option<Heading>) {
        self.bytes.resize(self.count / TURNS_A_BYTE + 1, 0);
        let digit = turn.map_or(0, |heading| heading as u8 + 1);
        self.bytes[self.count / TURNS_A_BYTE] += digit * Self::WEIGHTS[self.count % TURNS_A_BYTE];
        self.count += 1;
    }

    /// Keeps the first `count`.
    pub fn truncate(&mut self, count: usize) {
        self.count = self.count.min(count);
        self.bytes.truncate(self.count.div_ceil(TURNS_A_BYTE));
        if let Some(partly_used) = self.bytes.get_mut(self.count / TURNS_A_BYTE) {
            *partly_used %= Self::WEIGHTS[self.count % TURNS_A_BYTE];
        }
    }
}

impl FromIterator<Option<Heading>> for PackedTurns {
    fn from_iter<I: IntoIterator<Item = Option<Heading>>>(turns: I) -> Self {
        let mut packed = Self::default();
        for turn in turns {
            packed.push(turn);
        }
        packed
    }
}
