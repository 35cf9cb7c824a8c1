//! The word itself: `snake`, a version, a length, the deflated content and a checksum.
//!
//! The length says where the code ends among other words, even if it is broken over lines. The
//! checksum is in hex, since chat programs drop a `_` or a `-` from the end of a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::deflate::deflate;
use super::error::CodeError;

const PREFIX: &str = "snake";
pub(super) const VERSION: char = '1';
const LENGTH_DIGITS: usize = 4;
const CHECKSUM_DIGITS: usize = 8;
/// The version and the length.
const HEADER: usize = 1 + LENGTH_DIGITS;
/// Of the content, in characters: all that the length's digits can say.
const MAX_LENGTH: usize = 0xffff;
const LONGEST: usize = HEADER + MAX_LENGTH + CHECKSUM_DIGITS;
/// Room for the largest map, or 700,000 moves. It bounds the time to check a replay too.
pub(super) const MAX_CONTENT_BYTES: usize = 256 << 10;
/// A level may be called `snake2`, and no code is shorter than this.
const SHORTEST: usize = 20;
/// A word of this length is a code even if its version or its length is damaged.
const UNMISTAKABLE: usize = 60;
/// A text that is full of false starts is not searched to its end.
const MOST_TRIES: usize = 16;

pub(super) fn write(content: &[u8], turn_bytes: usize) -> Result<String, CodeError> {
    if content.len() > MAX_CONTENT_BYTES {
        return Err(CodeError::TooLarge);
    }
    seal(VERSION, &deflate(content, turn_bytes))
}

pub(super) fn seal(version: char, deflated: &[u8]) -> Result<String, CodeError> {
    let letters = URL_SAFE_NO_PAD.encode(deflated);
    if letters.len() > MAX_LENGTH {
        return Err(CodeError::TooLarge);
    }
    let checked = format!("{version}{:0LENGTH_DIGITS$x}{letters}", letters.len());
    Ok(format!("{PREFIX}{checked}{}", checksum(&checked)))
}

fn checksum(checked: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", crc32fast::hash(checked.as_bytes()))
}

/// The content of the first whole code in `text`.
pub(super) fn read(text: &str) -> Result<Vec<u8>, CodeError> {
    // A phone's keyboard makes the first letter a capital.
    let lower_case = text.to_ascii_lowercase();
    let mut refusal = CodeError::NotACode;
    let starts = lower_case.match_indices(PREFIX).map(|(at, _)| &text[at + PREFIX.len()..]);
    for start in starts.take(MOST_TRIES) {
        match open(start) {
            Err(CodeError::NotACode) => {}
            Err(error) => refusal = error,
            content => return content,
        }
    }
    Err(refusal)
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// What mail and chat put into a long word: breaks, the mark of a quotation, and invisible hyphens.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, '>' | '\u{ad}' | '\u{200b}')
}

/// `text` is all that follows a prefix.
fn open(text: &str) -> Result<Vec<u8>, CodeError> {
    let unbroken = text.chars().take_while(|&it| is_letter(it)).take(LONGEST + 1).count();
    let joined = text.chars().filter(|&it| !is_filler(it)).take_while(|&it| is_letter(it));
    let letters: String = joined.take(LONGEST).collect();
    let has_version = letters.starts_with(|first: char| first.is_ascii_digit());
    if letters.len() < SHORTEST || (!has_version && unbroken < UNMISTAKABLE) {
        return Err(CodeError::NotACode);
    }
    if unbroken > LONGEST {
        return Err(CodeError::TooLarge);
    }
    let Ok(length) = u16::from_str_radix(&letters[1..HEADER], 16) else {
        return Err(if unbroken < UNMISTAKABLE { CodeError::NotACode } else { CodeError::Damaged });
    };
    let end = HEADER + usize::from(length);
    let stated_checksum = letters.get(end..end + CHECKSUM_DIGITS).ok_or(CodeError::CutShort)?;
    if stated_checksum != checksum(&letters[..end]) {
        return Err(CodeError::Damaged);
    }
    if !letters.starts_with(VERSION) {
        return Err(CodeError::Newer);
    }
    let deflated = URL_SAFE_NO_PAD.decode(&letters[HEADER..end]).map_err(|_| CodeError::Damaged)?;
    decompress_to_vec_with_limit(&deflated, MAX_CONTENT_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => CodeError::TooLarge,
        _ => CodeError::Damaged,
    })
}
