//! A replay file, and what all its versions share. `docs/formats.md` lays them out.

mod error;
mod recording;
mod turns;
mod v1;
mod v2;

pub use error::ReplayError;
use recording::MAX_STEPS;
pub use recording::Recording;
pub use turns::TURNS_A_BYTE;

use super::cursor::Cursor;
use crate::game::{MAX_SNAKES, RULES_VERSION};

pub const MAGIC: &[u8] = b"SNAKEREP";
/// The longest recording of the most snakes, and room for the largest level.
pub const MAX_FILE_BYTES: u64 =
    MAX_STEPS as u64 * MAX_SNAKES as u64 / TURNS_A_BYTE as u64 + (1 << 20);

impl Recording {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &[v2::VERSION, self.rules.version()]].concat();
        bytes.extend(v2::write(self));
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
        let Some(&[format, rules, ..]) = bytes.get(MAGIC.len()..) else {
            return Err(ReplayError::Damaged);
        };
        if format > v2::VERSION || rules > RULES_VERSION {
            return Err(ReplayError::Newer);
        }
        let content = checked_content(bytes).ok_or(ReplayError::Damaged)?;
        let recording = match (format, rules) {
            (v1::VERSION, 1) => v1::read(content).ok_or(ReplayError::Damaged)?,
            (v2::VERSION, 1..) => v2::read(content)?,
            _ => return Err(ReplayError::Damaged),
        };
        Ok(Self { rules: recording.rules.under_version(rules), ..recording })
    }
}

/// What lies between the two versions and the checksum, if that holds.
fn checked_content(file: &[u8]) -> Option<Cursor<'_>> {
    let (checked, checksum) = file.split_last_chunk()?;
    if crc32fast::hash(checked) != u32::from_le_bytes(*checksum) {
        return None;
    }
    checked.get(MAGIC.len() + 2..).map(Cursor)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Heading, Map, Mode, Rules};

    #[test]
    fn a_replay_is_played_by_the_rules_that_it_was_recorded_under() {
        let lone = Mode::Classic.rules();
        let duel = Rules { players: 2, ..lone };
        for (rules, version, moves) in
            [(lone, 1, 99), (duel.under_version(1), 1, 99), (duel, 2, 32)]
        {
            let game = Game::new(Map::from_text("1... ...* 2... ...."), rules, 1).unwrap();
            let mut recording = Recording::new(&game);
            for _ in 0..99 {
                recording.push(&[Some(Heading::Right); _]);
            }
            let bytes = recording.to_bytes();
            let read = Recording::from_bytes(&bytes).unwrap();
            let mut game = read.start().unwrap();
            for step in 0..read.steps() {
                game.step(&read.turns(step));
            }
            assert_eq!((bytes[MAGIC.len() + 1], game.moves()), (version, moves));
        }
    }
}
