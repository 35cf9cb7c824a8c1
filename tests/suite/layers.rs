//! Holds the modules to the order that `src/lib.rs` gives them, and keeps the system below the seam.

use std::fs;
use std::path::{Path, PathBuf};

/// The layers that may touch the system.
const NATIVE: [&str; 2] = ["platform::desktop", "cli"];
/// These compile for a browser, and then fail there.
const SYSTEM_MODULES: [&str; 7] =
    ["fs", "env", "thread", "process", "net", "time::Instant", "time::SystemTime"];

struct SourceFile {
    path: PathBuf,
    /// Its layer's place in the table.
    layer: usize,
    /// Each path that it names, such as `crate::level::Pack`.
    names: Vec<String>,
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn layers() -> Vec<String> {
    let table = fs::read_to_string(source_folder().join("lib.rs")).unwrap();
    let rows = table.lines().filter_map(|line| line.strip_prefix("//! | `")?.split('`').next());
    rows.map(String::from).collect()
}

fn is_within(name: &str, module: &str) -> bool {
    name == module || name.starts_with(&format!("{module}::"))
}

/// One layer may lie inside another, so the longest that fits counts.
fn layer_of(name: &str, layers: &[String]) -> Option<usize> {
    let fitting = (0..layers.len()).filter(|&place| is_within(name, &layers[place]));
    fitting.max_by_key(|&place| layers[place].len())
}

/// Every file in a layer, less the tests, which may import anything.
fn source_files(layers: &[String]) -> Vec<SourceFile> {
    let mut files = Vec::new();
    let mut pending: Vec<_> = entries(&source_folder()).filter(|path| path.is_dir()).collect();
    while let Some(path) = pending.pop() {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "samples") {
            continue;
        }
        if path.is_dir() {
            pending.extend(entries(&path));
            continue;
        }
        let relative = path.strip_prefix(source_folder()).unwrap().with_extension("");
        let parts = relative.iter().map(|part| part.to_str().unwrap());
        let module = parts.filter(|&part| part != "mod").collect::<Vec<_>>().join("::");
        let layer = layer_of(&module, layers).unwrap_or_else(|| panic!("{module} has no layer"));
        let source = fs::read_to_string(&path).unwrap();
        let names = names_in(source.split("mod tests {").next().unwrap(), &module);
        files.push(SourceFile { path, layer, names });
    }
    files
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

/// The paths in the code of `module`, with braces multiplied out and `super` spelt in full.
fn names_in(source: &str, module: &str) -> Vec<String> {
    let lines = source.lines().map(|line| line.split("//").next().unwrap());
    let code = lines.collect::<Vec<_>>().join("\n");
    let mut names = Vec::new();
    // What stood before each brace that is still open.
    let mut prefixes = vec![String::new()];
    let mut word = String::new();
    for character in code.chars() {
        if character.is_alphanumeric() || character == '_' || character == ':' {
            word.push(character);
            continue;
        }
        let name = format!("{}{word}", prefixes.last().unwrap());
        if character == '{' {
            prefixes.push(if word.ends_with("::") { name } else { String::new() });
        } else if name.contains("::") && !word.is_empty() {
            names.push(without_super(&name, module));
        }
        if character == '}' && prefixes.len() > 1 {
            prefixes.pop();
        }
        word.clear();
    }
    names
}

fn without_super(name: &str, module: &str) -> String {
    let steps_up = name.split("::").take_while(|&part| part == "super").count();
    if steps_up == 0 {
        return name.into();
    }
    let mut parts: Vec<_> = ["crate"].into_iter().chain(module.split("::")).collect();
    parts.truncate(parts.len().saturating_sub(steps_up));
    parts.extend(name.split("::").skip(steps_up));
    parts.join("::")
}

/// Each import from another layer, in words, with the places of its own layer and of that one.
fn crossings(layers: &[String]) -> Vec<(String, usize, usize)> {
    let mut found = Vec::new();
    for file in source_files(layers) {
        for name in &file.names {
            if let Some(ours) = name.strip_prefix("crate::")
                && let Some(layer) = layer_of(ours, layers)
                && layer != file.layer
            {
                found.push((format!("{} imports {name}", file.path.display()), file.layer, layer));
            }
        }
    }
    found
}

#[test]
fn every_way_of_writing_an_import_is_seen() {
    let code = "use crate::level;\nuse crate::{app, play::{\nRound, spec::Spec}};\n\
        // crate::cli\nfn f() { super::super::view::paint(); }";
    let expected = ["level", "app", "play::Round", "play::spec::Spec", "view::paint"];
    assert_eq!(names_in(code, "game::board"), expected.map(|name| format!("crate::{name}")));
}

#[test]
fn no_module_imports_a_later_one() {
    let mut wrong = crossings(&layers());
    wrong.retain(|&(_, from, to)| to > from);
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_rules_import_nothing_of_ours() {
    let layers = layers();
    let mut wrong = crossings(&layers);
    assert!(wrong.iter().any(|&(_, _, to)| layers[to] == "game"));
    wrong.retain(|&(_, from, _)| layers[from] == "game");
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn only_the_desktop_and_the_command_line_touch_the_system() {
    let layers = layers();
    let mut wrong = Vec::new();
    for file in source_files(&layers) {
        for name in &file.names {
            let is_system = SYSTEM_MODULES.iter().any(|it| is_within(name, &format!("std::{it}")));
            if is_system && !NATIVE.contains(&layers[file.layer].as_str()) {
                wrong.push(format!("{} uses {name}", file.path.display()));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
