//! Bytes as text, in the forms that editors save: UTF-8, or UTF-16 with a byte-order mark.

use super::{Text, t};

/// The file has bytes that are not text. It must not be rewritten, since they would be lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotText {
    /// The first line that has such bytes, from 1.
    pub line: usize,
    /// The whole text with U+FFFD in their place, so that the other lines can still be read.
    pub lossy: String,
}

impl NotText {
    pub fn cause(&self) -> Text {
        t!("file.not_text")
    }
}

/// The text has no byte-order mark, and its lines end with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, has_bad_bytes) = lossy(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A zero byte is legal UTF-8, but only binary files and unmarked UTF-16 have any.
    let is_bad = |found| found == '\0' || (has_bad_bytes && found == char::REPLACEMENT_CHARACTER);
    match text.find(is_bad) {
        Some(offset) => Err(NotText { line: line_at(&text, offset), lossy: text }),
        None => Ok(text),
    }
}

/// The text, and whether any bytes were replaced.
#[cfg(not(target_arch = "wasm32"))]
fn lossy(bytes: &[u8]) -> (String, bool) {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    (text.into(), has_bad_bytes)
}

#[cfg(target_arch = "wasm32")]
use lossy_without_tables as lossy;

/// `encoding_rs` links the tables of every legacy encoding, which the page has no room for.
#[cfg(any(test, target_arch = "wasm32"))]
fn lossy_without_tables(bytes: &[u8]) -> (String, bool) {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            return (String::from_utf8_lossy(rest).into(), str::from_utf8(rest).is_err());
        }
    };
    let (pairs, odd_byte) = rest.as_chunks();
    let mut units: Vec<_> = pairs.iter().copied().map(unit).collect();
    if !odd_byte.is_empty() {
        // Half of a surrogate pair, which is as bad as half of a unit.
        units.push(0xd800);
    }
    (String::from_utf16_lossy(&units), String::from_utf16(&units).is_err())
}

/// The line that holds the byte at `offset`, from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_gives_the_same_text() {
        let text = "蛇\n\n\u{fffd}\n";
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let forms: [Vec<u8>; 5] = [
            text.into(),
            text.replace('\n', "\r").into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for form in forms {
            assert_eq!(decode(&form).as_deref(), Ok(text));
            for length in 0..=form.len() {
                assert_eq!(lossy_without_tables(&form[..length]), lossy(&form[..length]));
            }
        }
    }

    #[test]
    fn bytes_that_are_not_text_are_refused_with_their_line() {
        let latin_1 = decode(b"a\r\ncaf\xe9\r\nb").unwrap_err();
        assert_eq!(latin_1, NotText { line: 2, lossy: "a\ncaf\u{fffd}\nb".into() });
        assert_eq!(decode(b"a\0b\0").unwrap_err().line, 1, "UTF-16 with no mark");
        assert_eq!(decode(b"\xff\xfe\n\0\n\0a").unwrap_err().line, 3, "half a character");
    }
}
