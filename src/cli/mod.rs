//! Everything that touches the world: the command line, the window, files, the clock and sound.

mod atomic;
mod autoplay;
mod background;
mod check;
mod commands;
mod desktop;
mod encoding;
mod failure;
mod files;
mod gif;
mod host;
#[cfg(test)]
mod monkey;
mod outputs;
mod pictures;
mod progress;
mod script;
mod signals;
mod sound;
mod state;
mod store;
mod system;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use failure::{Failure, escape_control_chars};

const BAD_USAGE: u8 = 2;

/// Runs the `snake` command with these arguments, of which the first is the program's name.
///
/// The exit code is 0 for success, 1 for bad input or a failure, and 2 for bad usage.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    #[cfg(windows)]
    desktop::console::close_if_unwanted();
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
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) | Err(Failure::OutputClosed) => ExitCode::SUCCESS,
        Err(failure) => {
            #[cfg(windows)]
            desktop::console::show_if_unread(&failure.to_string());
            warn(&failure);
            ExitCode::FAILURE
        }
    }
}

/// Unlike `eprintln!`, this cannot panic when standard error is closed.
fn warn(failure: &Failure) {
    _ = writeln!(io::stderr(), "snake: {failure}");
}
