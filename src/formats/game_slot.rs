//! A `.game` file: a game in progress, wrapped so that damage to it is noticed.

const MAGIC: &[u8] = b"SNAKEGAM";
const VERSION: u8 = 1;
pub const MAX_FILE_BYTES: u64 = 128 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotError {
    Damaged,
    Newer,
}

pub fn wrap(game: &[u8]) -> Vec<u8> {
    let mut file = [MAGIC, &[VERSION], game].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

pub fn unwrap(file: &[u8]) -> Result<&[u8], SlotError> {
    let (content, checksum) = file.split_last_chunk().ok_or(SlotError::Damaged)?;
    match content.strip_prefix(MAGIC) {
        Some([version, ..]) if *version > VERSION => Err(SlotError::Newer),
        Some([VERSION, game @ ..]) if crc32fast::hash(content).to_le_bytes() == *checksum => {
            Ok(game)
        }
        _ => Err(SlotError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_cut_or_changed_byte_is_noticed() {
        let file = wrap(b"a game");
        assert_eq!(file, b"SNAKEGAM\x01a game\xde\x0b\x86\xe5");
        assert_eq!(unwrap(&file), Ok(&b"a game"[..]));
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 2;
            let expected = if at == MAGIC.len() { SlotError::Newer } else { SlotError::Damaged };
            assert_eq!(unwrap(&changed), Err(expected));
            assert_eq!(unwrap(&file[..at]), Err(SlotError::Damaged));
        }
    }
}
