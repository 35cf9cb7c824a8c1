//! A script's lines as they arrive, in whatever form an editor saved them.
//!
//! This reads the forms that `text::decode` does, but from a stream, which need never end.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

/// In bytes, with its comment.
const LONGEST_LINE: usize = 1 << 20;

pub struct Lines<R> {
    source: R,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    decoded: String,
    /// How much of `decoded` has been handed out.
    taken: usize,
    /// The last line ended with `\r`, so a `\n` that follows belongs to it.
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Self { source, decoder, decoded: String::new(), taken: 0, after_return: false }
    }

    /// Never waits for more than the line's own end.
    pub fn next_line(&mut self) -> io::Result<Option<&str>> {
        loop {
            let rest = &self.decoded[self.taken..];
            if self.after_return && !rest.is_empty() {
                self.after_return = false;
                if rest.starts_with('\n') {
                    self.taken += 1;
                }
                continue;
            }
            let start = self.taken;
            match rest.bytes().position(|byte| byte == b'\r' || byte == b'\n') {
                Some(length) => {
                    self.after_return = rest[length..].starts_with('\r');
                    self.taken += length + 1;
                    return Ok(Some(&self.decoded[start..start + length]));
                }
                None if rest.len() > LONGEST_LINE => {
                    return Err(io::Error::other(
                        "a line is over 1 MiB long, so this is no script",
                    ));
                }
                None if self.decoder.is_some() => self.decode_more()?,
                None => {
                    self.taken = self.decoded.len();
                    let last = &self.decoded[start..];
                    return Ok(if last.is_empty() { None } else { Some(last) });
                }
            }
        }
    }

    fn decode_more(&mut self) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        self.decoded.drain(..self.taken);
        self.taken = 0;
        let bytes = self.source.fill_buf()?;
        let has_ended = bytes.is_empty();
        self.decoded.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, read, _) = decoder.decode_to_string(bytes, &mut self.decoded, has_ended);
        self.source.consume(read);
        if has_ended {
            self.decoder = None;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, Read};

    use super::*;

    #[test]
    fn lines_are_the_same_in_every_encoding_however_the_bytes_arrive() {
        let text = "a\r\n\r\n蛇\rb\n\nc";
        let marked = format!("\u{feff}{text}");
        let forms: [Vec<u8>; 4] = [
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for (form, at_a_time) in forms.iter().flat_map(|form| [1, 3, 999].map(|size| (form, size)))
        {
            let mut lines = Lines::new(BufReader::with_capacity(at_a_time, &form[..]));
            let read: Vec<_> =
                std::iter::from_fn(|| lines.next_line().unwrap().map(String::from)).collect();
            assert_eq!(read, ["a", "", "蛇", "b", "", "c"]);
        }
    }

    #[test]
    fn a_long_script_is_not_held_and_an_endless_line_is_refused() {
        let script = "focus\r".repeat(100_000);
        let mut lines = Lines::new(BufReader::new(script.as_bytes().chain(io::repeat(b'x'))));
        for _ in 0..100_000 {
            assert_eq!(lines.next_line().unwrap(), Some("focus"));
        }
        assert!(lines.decoded.capacity() < 64 << 10);
        assert!(lines.next_line().unwrap_err().to_string().contains("over 1 MiB"));
    }
}
