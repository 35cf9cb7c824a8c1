//! The images of each failure, and one page that holds them all.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

const HEAD: &str = r#"<!doctype html><meta charset="utf-8"><title>Golden images</title>
<style>
body { background: #15181e; color: #e8e8e8; font: 15px system-ui; margin: 2em }
section { display: flex; gap: 1em; overflow-x: auto; position: relative }
figure { margin: 0 } img { image-rendering: pixelated; display: block }
#zoom:checked ~ section img { zoom: 3 }
#blink:checked ~ section .actual { position: absolute; left: 0; background: #15181e; animation: blink 1s steps(1) infinite }
@keyframes blink { 50% { opacity: 0 } }
</style>
<h1>Golden images that failed</h1>
<input type="checkbox" id="zoom"><label for="zoom">Zoom</label>
<input type="checkbox" id="blink"><label for="blink">Blink between expected and actual</label>
"#;

pub struct Failure {
    pub name: String,
    pub message: String,
    /// The PNG files that there are, each with its role: expected, actual or diff.
    pub images: Vec<(&'static str, Vec<u8>)>,
}

/// Replaces any earlier report; with no failures there is none.
pub fn write(folder: &Path, failures: &[Failure]) {
    _ = fs::remove_dir_all(folder);
    if failures.is_empty() {
        return;
    }
    fs::create_dir_all(folder).unwrap();
    let mut page = HEAD.to_string();
    for failure in failures {
        page += &format!(
            "<pre>{}</pre><section>",
            failure.message.replace('&', "&amp;").replace('<', "&lt;")
        );
        for (role, bytes) in &failure.images {
            fs::write(folder.join(format!("{}.{role}.png", failure.name)), bytes).unwrap();
            let source = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes));
            page += &format!(
                r#"<figure class="{role}"><figcaption>{role}</figcaption><img alt="{role}" src="{source}"></figure>"#
            );
        }
        page += "</section>\n";
    }
    fs::write(folder.join("index.html"), page).unwrap();
}
