//! A line on standard error that says how far a command has got, if that is a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::failure::escape_control_chars;

/// A line that wrapped could not be written over, so it is kept within the usual 80 columns.
const COLUMNS: usize = 78;
const REDRAW_PAUSE: Duration = Duration::from_millis(100);

/// The line is cleared when this is dropped.
pub struct Progress {
    is_terminal: bool,
    /// `None` while no line is shown.
    drawn_at: Option<Instant>,
}

impl Progress {
    pub fn new() -> Self {
        Self { is_terminal: io::stderr().is_terminal(), drawn_at: None }
    }

    pub fn show(&mut self, line: impl Display) {
        let is_due = self.drawn_at.is_none_or(|drawn_at| drawn_at.elapsed() >= REDRAW_PAUSE);
        if self.is_terminal && is_due {
            draw(&line.to_string());
            self.drawn_at = Some(Instant::now());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn_at.is_some() {
            draw("");
        }
    }
}

fn draw(line: &str) {
    _ = write!(io::stderr(), "\r{:COLUMNS$}\r{}", "", shortened(&escape_control_chars(line)));
}

/// Anything but ASCII is taken to be two columns wide, as Chinese is.
fn shortened(line: &str) -> &str {
    let mut columns = 0;
    for (offset, character) in line.char_indices() {
        columns += if character.is_ascii() { 1 } else { 2 };
        if columns > COLUMNS {
            return &line[..offset];
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cut_before_it_wraps() {
        assert_eq!(shortened(&"a".repeat(99)), "a".repeat(78));
        assert_eq!(shortened(&"蛇".repeat(99)), "蛇".repeat(39));
    }
}
