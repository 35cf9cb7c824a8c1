//! The command line: its commands, their input and output files, and scripts.

mod autoplay;
mod check;
mod commands;
mod failure;
mod files;
mod json;
#[cfg(test)]
mod monkey;
mod outputs;
mod pictures;
mod progress;
#[cfg(test)]
mod remake_days;
mod script;
mod stores;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use failure::{Failure, escape_control_chars};

use crate::platform::desktop;

const BAD_USAGE: u8 = 2;

/// Runs the `snake` command with these arguments, of which the first is the program's name.
///
/// The exit code is 0 for success, 1 for bad input or a failure, and 2 for bad usage. Call it before
/// starting any thread, since it changes the environment.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    desktop::prepare_process();
    let mut out = io::stdout().lock();
    let result = match commands::Cli::try_parse_from(arguments) {
        Ok(cli) => commands::run(cli, &mut out),
        Err(help) if !help.use_stderr() => write!(out, "{help}").map_err(Failure::from),
        Err(misuse) => {
            let explanation = commands::explain(&misuse);
            #[cfg(windows)]
            desktop::console::show_if_unread(&explanation);
            for line in explanation.split_terminator('\n') {
                _ = writeln!(io::stderr(), "{}", escape_control_chars(line));
            }
            return ExitCode::from(BAD_USAGE);
        }
    };
    let code = match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) | Err(Failure::OutputClosed) => ExitCode::SUCCESS,
        Err(failure) => {
            #[cfg(windows)]
            desktop::console::show_if_unread(&failure.to_string());
            warn(&failure);
            ExitCode::FAILURE
        }
    };
    desktop::signals::die_if_interrupted();
    code
}

/// Unlike `eprintln!`, this cannot panic when standard error is closed.
fn warn(failure: &Failure) {
    _ = writeln!(io::stderr(), "snake: {failure}");
}
