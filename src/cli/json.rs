//! Lines of JSON on standard output.

use std::io::Write;

use serde::Serialize;

use super::failure::{Failure, acts_on_a_terminal};

pub fn print(out: &mut dyn Write, value: &impl Serialize) -> Result<(), Failure> {
    let mut line = String::new();
    // JSON escapes only the first 32 characters by itself.
    for character in serde_json::to_string(value).map_err(Failure::new)?.chars() {
        if acts_on_a_terminal(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    Ok(writeln!(out, "{line}")?)
}
