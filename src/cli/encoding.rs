//! Text as editors save it: UTF-8 or UTF-16, with any line ending.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const BYTE_ORDER_MARK: &str = "\u{feff}";

fn with_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// How a file was saved, so that an edit can be saved the same way.
#[derive(Clone, Copy)]
pub struct SavedAs {
    encoding: &'static Encoding,
    /// The byte-order mark, or nothing.
    mark: &'static [u8],
    line_ending: &'static str,
}

impl SavedAs {
    /// For a file whose content is ASCII, but whose comments may be in any encoding.
    pub fn decode(bytes: &[u8]) -> (String, Self) {
        let (encoding, mark): (_, &[u8]) = match Encoding::for_bom(bytes) {
            Some((encoding, _)) if encoding == UTF_16LE => (encoding, b"\xff\xfe"),
            Some((encoding, _)) if encoding == UTF_16BE => (encoding, b"\xfe\xff"),
            Some(_) => (UTF_8, BYTE_ORDER_MARK.as_bytes()),
            None => (UTF_8, b""),
        };
        let body = &bytes[mark.len()..];
        // Windows-1252 has a character for every byte, so whatever they mean, they come back.
        let encoding = if encoding == UTF_8 && str::from_utf8(body).is_err() {
            WINDOWS_1252
        } else {
            encoding
        };
        let text = encoding.decode_without_bom_handling(body).0;
        let line_ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        (with_newlines(&text), Self { encoding, mark, line_ending })
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = text.replace('\n', self.line_ending);
        let mut bytes = self.mark.to_vec();
        // encoding_rs reads UTF-16, but does not write it.
        match self.encoding {
            encoding if encoding == UTF_16LE => {
                bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes))
            }
            encoding if encoding == UTF_16BE => {
                bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes))
            }
            encoding => bytes.extend(&*encoding.encode(&text).0),
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_saved_again_byte_for_byte() {
        let every_byte: Vec<u8> = (0..=255).filter(|&byte| byte != b'\r').collect();
        let files: [&[u8]; 6] = [
            "# 蛇\na\n".as_bytes(),
            b"\xef\xbb\xbfa\r\nb\r\n",
            b"\xef\xbb\xbf# caf\xe9\n",
            b"\xff\xfea\0\r\0\n\0\xc7\x86",
            b"\xfe\xff\0a\0\n",
            &every_byte,
        ];
        for file in files {
            let (text, saved_as) = SavedAs::decode(file);
            assert!(!text.contains(['\r', '\u{feff}']));
            assert_eq!(saved_as.encode(&text), file);
        }
    }
}
