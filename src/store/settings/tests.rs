use super::*;

fn binding(id: &str) -> usize {
    BINDINGS.iter().position(|binding| binding.id == id).unwrap()
}

fn read(text: &str) -> Settings {
    let (settings, result) = Settings::from_file(text);
    assert_eq!(result, Ok(()), "{text}");
    settings
}

#[test]
fn what_is_written_reads_back_whatever_the_keys() {
    for name in ["\\", "'", "[", "+", ",", "F12", "NumPad0", "PageUp"] {
        let mut settings = Settings {
            theme: Theme::ALL[1],
            language: Some(Language::CHINESE),
            snake: SnakeLook::Tiger,
            sound: false,
            fullscreen: true,
            window: Some(Rect::sized(800, 601)),
            whole_board: true,
            speed_assist: SpeedAssist::Half,
            ..Settings::default()
        };
        settings.keys.assign(3, vec![name.parse().unwrap()]);
        assert_eq!(read(&settings.to_file()), settings);
        assert_eq!(read(&settings.update_file(&Settings::default(), "").unwrap()), settings);
    }
    assert_eq!(read(&Settings::default().to_file()), Settings::default());
}

#[test]
fn stored_volumes_are_heard_and_an_old_file_with_the_sound_off_stays_silent() {
    for (text, heard) in [
        (include_str!("../../../tests/fixtures/v1/settings.toml"), [0, 0]),
        (include_str!("../../../tests/fixtures/v2/settings.toml"), [30, 75]),
        ("sound = true", [50, 100]),
        ("music = 'off'\neffects = '40%'", [0, 40]),
    ] {
        let settings = read(text);
        assert_eq!([settings.heard_music(), settings.heard_effects()], heard.map(Volume));
    }
}

#[test]
fn a_stored_look_and_keys_for_puzzles_are_read() {
    let settings = read(include_str!("../../../tests/fixtures/data-1.2-hints/settings.toml"));
    let mut expected = Settings { snake: SnakeLook::Coral, ..Settings::default() };
    expected.keys.assign(binding("hint"), vec!["G".parse().unwrap()]);
    expected.keys.assign(binding("restart"), vec!["F2".parse().unwrap()]);
    assert_eq!(settings, expected);
}

#[test]
fn letter_case_and_stray_spaces_do_not_matter() {
    let settings = read("  THEME = \" Lcd \"  \nSound=\u{a0}FALSE\n[ Keys ]\n\tPause = 'x'\n");
    assert_eq!((settings.theme.name, settings.sound), ("lcd", false));
    assert_eq!(settings.keys.keys(binding("pause")), [Key::Char('X')]);
}

#[test]
fn a_stored_key_is_taken_from_whichever_action_has_it_by_default() {
    let defaults = Bindings::default();
    for other in (0..BINDINGS.len()).filter(|&other| other != binding("pause")) {
        let Some(&key) = defaults.keys(other).first().filter(|&&key| !Bindings::is_reserved(key))
        else {
            continue;
        };
        let settings = read(&format!("[keys]\npause = [\"{key}\"]"));
        assert_eq!(settings.keys.keys(binding("pause")), [key]);
        assert!(!settings.keys.keys(other).contains(&key), "{key}");
    }
}

#[test]
fn a_typo_names_its_line_and_costs_only_that_line() {
    for (typo, blamed) in [
        ("thme = \"lcd\"", 3),
        ("theme = lcd", 3),
        ("theme = \"lcd", 3),
        ("theme = \"\"\"lcd", 3),
        ("theme \"lcd\"", 3),
        ("theme = \"lsd\"", 3),
        ("sound = false", 3),
        ("window = \"0x5\"", 3),
        ("speed_assist = 60", 3),
        ("music = 101", 3),
        ("effects = -1", 3),
        ("[keys", 3),
        ("[kyes]", 3),
        ("pause = [\"Spcae\"]", 3),
        ("mute = \"Enter\"", 3),
        ("pause = [\"P\",\n\n# more", 3),
        ("pause = [\"P\"\n\n# see [keys]", 3),
        ("pause = [\n\"P\",\nX,\n]", 5),
    ] {
        let text = format!("# mine\nsound = false\n{typo}\n\nghost = false\n");
        let (settings, result) = Settings::from_file(&text);
        assert!(
            matches!(result, Err(Problem::Typo { line, .. }) if line == blamed),
            "{typo}: {result:?}"
        );
        assert!(!settings.sound && (!settings.ghost || typo == "[kyes]"), "{typo}");
        assert_eq!(settings.update_file(&Settings::default(), &text).map(drop), result);
    }
}

#[test]
fn an_update_keeps_comments_layout_and_other_edits() {
    let mut new = Settings { sound: false, ..Settings::default() };
    new.keys.assign(binding("mute"), vec![Key::Function(7)]);
    for (before, after) in [
        (
            "# TRUE\nSound = TRUE # hush\ntheme = 'lcd'\n[KEYS]\npause = 'x' # Mine\n",
            "# TRUE\nSound = false # hush\ntheme = 'lcd'\n[KEYS]\npause = 'x' # Mine\nmute = [\"F7\"]\n",
        ),
        ("keys = { mute = 'm' } # short\n", "keys = { mute = [\"F7\"] } # short\nsound = false\n"),
        ("mute = 'm'\n[keys]\nsound = true\n", "mute = [\"F7\"]\n[keys]\nsound = false\n"),
    ] {
        assert_eq!(new.update_file(&Settings::default(), before).unwrap(), after);
    }
    assert!(
        new.update_file(&Settings::default(), "# mine")
            .unwrap()
            .starts_with("# mine\nsound = false\n")
    );
}
