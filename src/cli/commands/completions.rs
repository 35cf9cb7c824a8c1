//! `snake completions`.

use std::io::Write;

use clap::builder::Resettable;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use crate::cli::failure::Failure;
use crate::level::Pack;

pub fn run(shell: Shell, command: Command, out: &mut dyn Write) -> Result<(), Failure> {
    let mut command = command.mut_args(with_names).mut_subcommands(|it| it.mut_args(with_names));
    if shell == Shell::Zsh {
        // The script would look for the command after the level, so the level is made a flag.
        command = command.mut_arg("picture", |level| level.long("level-or-pack").hide(true));
    }
    // The generator panics on a closed pipe, so it writes to memory.
    let mut bytes = Vec::new();
    clap_complete::generate(shell, &mut command, "snake", &mut bytes);
    let script = mended(shell, &String::from_utf8_lossy(&bytes));
    Ok(out.write_all(script.as_bytes())?)
}

fn with_names(arg: Arg) -> Arg {
    let names = match arg.get_long() {
        Some("level") => Pack::builtin_map_ids(),
        Some("pack") => Pack::builtin_ids(),
        _ => return arg,
    };
    // Told that it is a path, bash would take the whole list for one word.
    arg.value_parser(names).value_hint(Resettable::<ValueHint>::Reset)
}

/// The generator offers either names or files, and a level may be either. Bash falls back on files
/// by itself.
fn mended(shell: Shell, script: &str) -> String {
    let mut edited = String::new();
    for line in script.lines() {
        let line = match shell {
            Shell::Zsh if line.contains("--level-or-pack=") => continue,
            Shell::Zsh if line.contains("'snake commands'") => format!("{line} || _files"),
            Shell::Zsh if line.contains("--level=[") || line.contains("--pack=[") => {
                line.replace(":(", ":{compadd ").replace(")' \\", " || _files}' \\")
            }
            Shell::Fish if line.contains(" -l level ") || line.contains(" -l pack ") => {
                line.replace(" -r -f ", " -r -F ")
            }
            // Otherwise a flag that still lacks its value hides the values.
            Shell::Fish if line.trim_start().starts_with("argparse ") => {
                format!("\tstring match -q -- '-*' $cmd[1]; and return\n{line}")
            }
            _ => line.into(),
        };
        edited += &line;
        edited.push('\n');
    }
    edited
}
