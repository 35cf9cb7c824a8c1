//! Holds the modules to the order that `src/lib.rs` gives them.

use std::fs;
use std::path::Path;

/// The source under `path`, less its tests, which may import anything.
fn code(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "samples") {
        String::new()
    } else if path.is_dir() {
        path.read_dir().unwrap().map(|entry| code(&entry.unwrap().path())).collect()
    } else {
        let source = fs::read_to_string(path).unwrap();
        source.split("mod tests {").take(1).collect()
    }
}

#[test]
fn no_module_imports_a_later_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let table = fs::read_to_string(source.join("lib.rs")).unwrap();
    let order: Vec<_> =
        table.lines().filter_map(|line| line.strip_prefix("//! | `")?.split('`').next()).collect();
    assert_eq!(order.len(), table.lines().filter(|line| line.starts_with("mod ")).count());
    for (place, module) in order.iter().enumerate() {
        let code = code(&source.join(module));
        for later in &order[place + 1..] {
            assert!(!code.contains(&format!("crate::{later}:")), "{module} imports {later}");
        }
    }
}
