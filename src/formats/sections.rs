//! The content of a replay or a code: sections, each a letter, a length and that many bytes.
//!
//! A reader passes over an unknown section with a small letter, and refuses one with a capital.

use super::cursor::Cursor;

pub enum SectionError {
    CutShort,
    Unknown,
}

pub fn push_section(bytes: &mut Vec<u8>, letter: u8, section: &[u8]) {
    bytes.push(letter);
    bytes.extend((section.len() as u32).to_le_bytes());
    bytes.extend(section);
}

/// In the order of `letters`. One that is missing is empty.
pub fn read_sections<const N: usize>(
    bytes: &[u8],
    letters: [u8; N],
) -> Result<[&[u8]; N], SectionError> {
    let mut sections = [&[][..]; N];
    let mut cursor = Cursor(bytes);
    while let Some([letter]) = cursor.take() {
        let section = cursor.field().ok_or(SectionError::CutShort)?;
        match letters.iter().position(|&known| known == letter) {
            Some(place) => sections[place] = section,
            None if letter.is_ascii_lowercase() => {}
            None => return Err(SectionError::Unknown),
        }
    }
    Ok(sections)
}
