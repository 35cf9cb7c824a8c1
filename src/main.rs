#![deny(unsafe_code)]

use std::process::ExitCode;

fn main() -> ExitCode {
    pixel_snake::run(std::env::args_os())
}
