//! A line on standard error that says how far a check has got, if that is a terminal.

use std::fmt::Display;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::failure::escape_control_chars;
use crate::level::LevelSource;

pub struct CheckProgress(ProgressBar);

impl CheckProgress {
    pub fn new(levels: usize) -> Self {
        let style = ProgressStyle::with_template("{pos}/{len} {elapsed} {prefix} {wide_msg}");
        let bar = ProgressBar::new(levels as u64).with_finish(ProgressFinish::AndClear);
        Self(bar.with_style(style.expect("the template is valid")))
    }

    pub fn begin(&self, level: &LevelSource) {
        self.0.set_prefix(escape_control_chars(&level.title().to_string()));
        self.0.inc(1);
        self.say("");
    }

    pub fn say(&self, doing: impl Display) {
        self.0.set_message(doing.to_string());
    }

    /// Takes the line away while `print` writes to the terminal.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}
