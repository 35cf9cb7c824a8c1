//! What the settings and a level's file have in common, as TOML that people type.

/// Mends what TOML refuses, but people write and mean well: `TRUE`, and spaces that only look
/// like ordinary ones. Comments and line numbers stay as they are.
pub fn tidy(text: &str) -> String {
    let is_switch =
        |value: &str| ["true", "false"].iter().any(|it| value.trim().eq_ignore_ascii_case(it));
    let tidy_line = |line: &str| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        let code = code.replace(ODD_SPACES, " ");
        match code.split_once('=').filter(|(_, value)| is_switch(value)) {
            Some((name, value)) => format!("{name}={}{comment}", value.to_ascii_lowercase()),
            None => code + comment,
        }
    };
    text.split_inclusive('\n').map(tidy_line).collect()
}

/// Web pages and Chinese input give these.
pub const ODD_SPACES: [char; 2] = ['\u{a0}', '\u{3000}'];

/// From 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
