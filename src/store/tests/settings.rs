use super::*;
use crate::text::Language;

/// Opens the folder, changes a setting twice, and returns what the player was told.
fn mute(folder: &Path) -> Vec<String> {
    let mut store = open(folder);
    let settings = store.load_settings();
    store.save_settings(&Settings { ghost: false, ..settings.clone() });
    store.save_settings(&Settings { sound: false, ..settings });
    notices(&mut store)
}

#[test]
fn a_file_with_a_typo_or_from_a_newer_release_is_never_moved_or_written() {
    let too_large = "#\n".repeat(1 << 20);
    for (content, cause) in [
        ("# mine\ntheme = lcd\n", "line 2"),
        ("\n\nsond = 1", "line 3"),
        ("version = 2\nshiny = true", "newer"),
        (&too_large, "too large"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, content).unwrap();
        let told = mute(folder.path());
        assert!(told.len() == 2 && told.iter().all(|notice| notice.contains(cause)), "{told:?}");
        assert!(told[1].starts_with("Not saving"));
        assert!(fs::read_to_string(path).unwrap() == content);
    }
}

#[test]
fn changes_made_during_a_typo_are_saved_once_it_is_mended() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "theme = lcd\n").unwrap();
    let mut store = open(folder.path());
    let muted = Settings { sound: false, ..store.load_settings() };
    assert!(store.take_notice().unwrap().say(Language::CHINESE).contains("第 1 行"));
    store.save_settings(&muted);
    fs::write(&path, "theme = 'lcd'\n").unwrap();
    store.save_settings(&Settings { ghost: false, ..muted });
    assert_eq!(fs::read_to_string(path).unwrap(), "theme = 'lcd'\nsound = false\nghost = false\n");
}

#[test]
fn bytes_that_are_not_text_are_refused_with_their_line_and_never_rewritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let content = b"ghost = false\r\n# caf\xe9\r\nsound = true\r\n";
    fs::write(&path, content).unwrap();
    let told = mute(folder.path());
    assert!(told.len() == 2 && told.iter().all(|it| it.contains("settings.toml: line 2")));
    assert!(!open(folder.path()).load_settings().ghost);
    assert_eq!(fs::read(path).unwrap(), content);
}

#[test]
fn any_encoding_of_text_is_read_and_saved_as_utf8() {
    let text = "\u{feff}# 蛇\r\nsound = true\r\n";
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [text.as_bytes().to_vec(), utf16] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, content).unwrap();
        assert_eq!(mute(folder.path()), [""; 0]);
        assert_eq!(fs::read_to_string(path).unwrap(), "# 蛇\nsound = false\nghost = true\n");
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_whatever_it_leads_to() {
    for (content, is_saved) in
        [(Some("# mine\n"), true), (Some("theme = lcd"), false), (None, true)]
    {
        let folder = tempfile::tempdir().unwrap();
        let [link, dotfile] = ["settings.toml", "dotfile"].map(|name| folder.path().join(name));
        content.inspect(|content| fs::write(&dotfile, content).unwrap());
        std::os::unix::fs::symlink(&dotfile, &link).unwrap();
        mute(folder.path());
        let saved = fs::read_to_string(dotfile).unwrap();
        assert!(link.is_symlink() && saved.starts_with(content.unwrap_or_default()));
        assert_eq!(saved.contains("sound = false"), is_saved);
    }
}
