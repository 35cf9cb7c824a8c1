//! What a replay file holds, and what all its versions share. `docs/formats.md` lays them out.

use std::fmt;

use super::{replay_v1, replay_v2};
use crate::game::{Body, Fingerprint, Heading, MAX_SNAKES, Map, RULES_VERSION, Rules};
use crate::text::{Text, t};

pub const MAGIC: &[u8] = b"SNAKEREP";
/// A recording ends here, even if the game goes on: four weeks at the classic speed.
pub const MAX_STEPS: u32 = 1 << 24;
/// The longest recording of the most snakes, and room for the largest level.
pub const MAX_FILE_BYTES: u64 = MAX_STEPS as u64 * MAX_SNAKES as u64 / 3 + (1 << 20);

/// A game as its start and its turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub map: Map,
    pub rules: Rules,
    pub seed: u64,
    /// How each seat's snake starts.
    pub(crate) bodies: Vec<Body>,
    /// Each seat's turn in each step, a fatal one included.
    pub(crate) turns: PackedTurns,
    /// The position after the last step. `None` if the game went on past [`MAX_STEPS`].
    pub(crate) ending: Option<Fingerprint>,
}

impl Recording {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &[replay_v2::VERSION, RULES_VERSION]].concat();
        bytes.extend(replay_v2::write(self));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.is_empty() {
            return Err(ReplayError::Empty);
        }
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(ReplayError::TooLarge);
        }
        if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
            return Err(ReplayError::NotAReplay);
        }
        let content = || {
            let (checked, checksum) = bytes.split_last_chunk()?;
            let is_whole = crc32fast::hash(checked) == u32::from_le_bytes(*checksum);
            checked.get(MAGIC.len() + 2..).filter(|_| is_whole).map(Cursor)
        };
        match bytes.get(MAGIC.len()..) {
            Some(&[format, rules, ..]) if format > replay_v2::VERSION || rules > RULES_VERSION => {
                Err(ReplayError::Newer)
            }
            Some(&[replay_v1::VERSION, RULES_VERSION, ..]) => {
                content().and_then(replay_v1::read).ok_or(ReplayError::Damaged)
            }
            Some(&[replay_v2::VERSION, RULES_VERSION, ..]) => {
                replay_v2::read(content().ok_or(ReplayError::Damaged)?)
            }
            _ => Err(ReplayError::Damaged),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Empty,
    NotAReplay,
    TooLarge,
    Newer,
    Damaged,
    EndsDifferently,
}

impl From<ReplayError> for Text {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Empty => t!("replay.empty"),
            ReplayError::NotAReplay => t!("replay.foreign"),
            ReplayError::TooLarge => t!("replay.too-large"),
            ReplayError::Newer => t!("replay.newer"),
            ReplayError::Damaged => t!("replay.damaged"),
            ReplayError::EndsDifferently => t!("replay.altered"),
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Text::from(*self).fmt(f)
    }
}

impl std::error::Error for ReplayError {}

/// Three to a byte, as digits in base 5, lowest first: none, right, down, left, up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PackedTurns {
    bytes: Vec<u8>,
    count: usize,
}

impl PackedTurns {
    const WEIGHTS: [u8; 3] = [1, 5, 25];

    /// `None` unless `bytes` hold just `count` turns.
    pub(super) fn from_bytes(bytes: &[u8], count: usize) -> Option<Self> {
        let last_limit = [125, 5, 25][count % 3];
        let is_exact = bytes.len() == count.div_ceil(3)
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
        let digit = self.bytes[index / 3] / Self::WEIGHTS[index % 3] % 5;
        Some(Heading::ALL[usize::from(digit.checked_sub(1)?)])
    }

    pub fn push(&mut self, turn: Option<Heading>) {
        self.bytes.resize(self.count / 3 + 1, 0);
        let digit = turn.map_or(0, |heading| heading as u8 + 1);
        self.bytes[self.count / 3] += digit * Self::WEIGHTS[self.count % 3];
        self.count += 1;
    }
}

impl FromIterator<Option<Heading>> for PackedTurns {
    fn from_iter<I: IntoIterator<Item = Option<Heading>>>(turns: I) -> Self {
        let mut packed = Self::default();
        turns.into_iter().for_each(|turn| packed.push(turn));
        packed
    }
}

/// The bytes that are still to be read. Numbers are little-endian.
pub(super) struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.slice(N)?.try_into().ok()
    }

    pub fn slice(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.take().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Option<u64> {
        self.take().map(u64::from_le_bytes)
    }
}
