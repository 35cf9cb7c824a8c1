use super::*;
use crate::text::Language;

/// Opens the folder, changes a setting twice, and returns what the player was told.
fn mute(folder: &Path) -> Vec<String> {
    let mut storage = open(folder);
    let settings = storage.load_settings();
    storage.save_settings(&Settings { ghost: false, ..settings.clone() });
    storage.save_settings(&Settings { sound: false, ..settings });
    notices(&mut storage)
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
    let mut storage = open(folder.path());
    let muted = Settings { sound: false, ..storage.load_settings() };
    assert!(storage.take_notice().unwrap().say(Language::CHINESE).contains("第 1 行"));
    storage.save_settings(&muted);
    fs::write(&path, "theme = 'lcd'\n").unwrap();
    storage.save_settings(&Settings { ghost: false, ..muted });
    assert_eq!(fs::read_to_string(path).unwrap(), "theme = 'lcd'\nsound = false\nghost = false\n");
}

#[test]
fn saving_keeps_line_endings_and_bytes_that_are_not_utf8() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, b"# caf\xe9 \x81\x5c\xa0\r\nghost = true\r\nsound = true # \xc9\xdf\r\n")
        .unwrap();
    assert_eq!(mute(folder.path()), [""; 0]);
    assert_eq!(
        fs::read(path).unwrap(),
        b"# caf\xe9 \x81\x5c\xa0\r\nghost = true\r\nsound = false # \xc9\xdf\r\n"
    );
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
