//! The replay file, as `docs/formats.md` lays it out. Numbers are little-endian.

use std::fmt;

use super::Recording;
use super::recording::MAX_STEPS;
use crate::game::{
    Edges, Fingerprint, Grid, MAX_SNAKES, Map, RULES_VERSION, Rules, Size, Speed, Start, TileKind,
};

pub const MAGIC: &[u8] = b"SNAKEREP";
const FORMAT_VERSION: u8 = 1;
/// The longest recording of the most snakes, and room for the largest level.
pub const MAX_FILE_BYTES: u64 = MAX_STEPS as u64 * MAX_SNAKES as u64 / 4 + (1 << 20);

const EDGES: [Edges; 2] = [Edges::Wrap, Edges::Solid];
const STARTS: [Start; 3] = [Start::Centre, Start::Corner, Start::Anywhere];
const LONGEST_RUN: u8 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Empty,
    NotAReplay,
    TooLarge,
    Newer,
    Damaged,
    EndsDifferently,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "the file is empty; copy or record it again",
            Self::NotAReplay => "this is not a Pixel Snake replay; make one with --record",
            Self::TooLarge => {
                "the file is too large to be a replay; check that it is the right one"
            }
            Self::Newer => "this replay is from a newer Pixel Snake; update the game to play it",
            Self::Damaged => "the replay is cut short or damaged; copy or record it again",
            Self::EndsDifferently => {
                "the replay ends differently than recorded, so it was altered; get the original"
            }
        })
    }
}

impl std::error::Error for ReplayError {}

/// Extends a fingerprint with the rules, in their stored form, which never changes.
pub fn fingerprint_rules(print: Fingerprint, rules: &Rules) -> Fingerprint {
    print.bytes(encode_rules(rules))
}

impl Recording {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend([FORMAT_VERSION, RULES_VERSION]);
        bytes.extend(encode_rules(&self.rules));
        bytes.extend(self.seed.to_le_bytes());
        bytes.extend(encode_map(&self.map));
        bytes.extend(self.steps.to_le_bytes());
        bytes.extend(&self.headings);
        bytes.extend(self.ending.0.to_le_bytes());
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
        match bytes.get(MAGIC.len()..) {
            Some(&[format, rules, ..]) if format > FORMAT_VERSION || rules > RULES_VERSION => {
                Err(ReplayError::Newer)
            }
            Some(&[FORMAT_VERSION, RULES_VERSION, ..]) => decode(bytes).ok_or(ReplayError::Damaged),
            _ => Err(ReplayError::Damaged),
        }
    }
}

fn encode_rules(rules: &Rules) -> Vec<u8> {
    let micros = match rules.speed {
        Speed::Steady { micros_a_move } => micros_a_move,
        Speed::Rising => 0,
    };
    let mut bytes = vec![
        rules.edges as u8,
        rules.start as u8,
        rules.specials.into(),
        rules.players,
        rules.rivals,
    ];
    bytes.extend(rules.length.to_le_bytes());
    bytes.extend(rules.goal.unwrap_or(0).to_le_bytes());
    bytes.extend(micros.to_le_bytes());
    bytes
}

/// Runs of one mark: the mark in the top three bits, the length less one in the rest.
fn encode_map(map: &Map) -> Vec<u8> {
    let Size { width, height } = map.size();
    let mut bytes = [width.to_le_bytes(), height.to_le_bytes()].concat();
    let kinds: Vec<_> = map.kinds().iter().map(|(_, kind)| kind).collect();
    for run in kinds.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(LONGEST_RUN.into())) {
        bytes.push(run[0] as u8 * LONGEST_RUN + (run.len() - 1) as u8);
    }
    bytes
}

fn decode(bytes: &[u8]) -> Option<Recording> {
    let (content, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(content) != u32::from_le_bytes(*checksum) {
        return None;
    }
    let mut reader = Reader(content.get(MAGIC.len() + 2..)?);
    let rules = reader.rules()?;
    let seed = u64::from_le_bytes(reader.take()?);
    let map = reader.map()?;
    let steps = u32::from_le_bytes(reader.take()?);
    let (headings, ending) = reader.0.split_last_chunk()?;
    let whole =
        steps <= MAX_STEPS && headings.len() == (steps as usize * rules.snakes()).div_ceil(4);
    whole.then(|| Recording {
        map,
        rules,
        seed,
        steps,
        headings: headings.to_vec(),
        ending: Fingerprint(u64::from_le_bytes(*ending)),
    })
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (taken, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*taken)
    }

    fn short(&mut self) -> Option<u16> {
        self.take().map(u16::from_le_bytes)
    }

    fn rules(&mut self) -> Option<Rules> {
        let [edges, start, specials @ 0..=1, players @ 1..=2, rivals @ 0..=3] = self.take()? else {
            return None;
        };
        Some(Rules {
            edges: *EDGES.get(usize::from(edges))?,
            start: *STARTS.get(usize::from(start))?,
            specials: specials == 1,
            players,
            rivals,
            foods: None,
            lives: 1,
            length: self.short().filter(|&length| length > 0)?,
            goal: Some(self.short()?).filter(|&target| target > 0),
            speed: match u32::from_le_bytes(self.take()?) {
                0 => Speed::Rising,
                micros_a_move @ 1_000..=10_000_000 => Speed::Steady { micros_a_move },
                _ => return None,
            },
        })
    }

    fn map(&mut self) -> Option<Map> {
        let size =
            Some(Size::new(self.short()?, self.short()?)).filter(|size| size.is_playable())?;
        let mut kinds = Grid::filled(size, TileKind::Floor);
        let mut tiles = size.tiles().peekable();
        while tiles.peek().is_some() {
            let [run] = self.take()?;
            let kind = *TileKind::ALL.get(usize::from(run / LONGEST_RUN))?;
            for _ in 0..=run % LONGEST_RUN {
                kinds[tiles.next()?] = kind;
            }
        }
        Map::new(kinds).ok()
    }
}
