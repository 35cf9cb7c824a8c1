use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;

fn ids_in(path: &Path, ids: &mut BTreeSet<String>) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap() {
            ids_in(&entry.unwrap().path(), ids);
        }
        return;
    }
    let source = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    for (at, call) in code.match_indices(concat!("t!", "(")) {
        let id = code[at + call.len()..].trim_start().strip_prefix('"');
        if !code[..at].ends_with(char::is_alphanumeric) {
            ids.extend(id.and_then(|id| id.split('"').next()).map(String::from));
        }
    }
}

fn names_in(pattern: &str) -> BTreeSet<&str> {
    pattern.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

/// The id that a row for one device rewords.
fn reworded_id(id: &str) -> Option<&str> {
    let mut suffixes = [Device::Touch, Device::Pad].into_iter().flat_map(Device::suffixes);
    suffixes.find_map(|suffix| id.strip_suffix(suffix))
}

#[test]
fn each_catalogue_has_every_message_once_and_no_other() {
    let mut used = BTreeSet::new();
    ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    for twist in crate::game::TWISTS {
        used.extend([format!("twist.{}", twist.id), format!("twist.{}.line", twist.id)]);
    }
    used.extend(crate::view::Scenery::choices().map(|it| format!("scenery.{}", it.name())));
    used.extend(crate::view::SnakeLook::ALL.map(|it| format!("look.{}", it.name())));
    let optional: Vec<_> = Language::all().map(|it| format!("language.{}", it.code())).collect();
    for language in Language::all() {
        let mut listed = BTreeSet::new();
        for (id, _) in catalogue::lines(language.code()) {
            assert!(listed.insert(id), "{id} is twice in {language:?}");
        }
        let is_used = |id: &str| {
            let id = reworded_id(id).unwrap_or(id);
            used.contains(id.trim_end_matches(catalogue::SINGULAR))
                || optional.iter().any(|it| it == id)
        };
        let unused: Vec<_> = listed.iter().filter(|id| !is_used(id)).collect();
        let missing: Vec<_> = used.iter().filter(|id| !listed.contains(id.as_str())).collect();
        assert!(unused.is_empty(), "unused in {language:?}: {unused:?}");
        assert!(missing.is_empty(), "missing in {language:?}: {missing:?}");
    }
}

#[test]
fn a_translation_takes_the_same_values() {
    let english: BTreeMap<_, _> = catalogue::lines("en").collect();
    for (id, pattern) in catalogue::codes().flat_map(catalogue::lines) {
        if let Some(usual) = reworded_id(id) {
            assert!(names_in(pattern).is_subset(&names_in(english[usual])), "{id}");
            continue;
        }
        let original = english.get(id).or(english.get(id.trim_end_matches(catalogue::SINGULAR)));
        assert_eq!(names_in(pattern), names_in(original.unwrap_or(&"")), "{id}");
    }
}

#[test]
fn a_prompt_is_worded_for_the_device_even_inside_another() {
    let prompts =
        Text::list([t!("bar.undo", key = "R"), t!("seat.player", player = 2, keys = "I")]);
    let said = [Device::Keys, Device::Touch, Device::Pad]
        .map(|device| prompts.say_for(Language::ENGLISH, device));
    assert_eq!(said, ["Undo (R), P2 I", "Undo, P2", "Undo (X), P2"]);
    assert_eq!(t!("settings.keys").say_for(Language::CHINESE, Device::Touch), "");
}

#[test]
fn every_prompt_that_names_a_key_is_reworded_for_touch_and_for_a_pad() {
    let keys = "Enter Esc Escape Space Tab Ctrl Shift Delete WASD Click click keyboard";
    // These are no prompts.
    let is_exempt =
        |id: &str| ["keys.space", "settings_file.key_unknown", "scenery.station"].contains(&id);
    for language in Language::all() {
        for (id, _) in catalogue::lines(language.code()) {
            if reworded_id(id).is_some() || is_exempt(id) {
                continue;
            }
            for device in [Device::Touch, Device::Pad] {
                let said = Text::named(id.into()).say_for(language, device);
                let mut words = said.split(|letter: char| !letter.is_ascii_alphabetic());
                let named = words.find(|&word| keys.split(' ').any(|key| key == word));
                assert_eq!(named, None, "{id} in {language:?}, with {device:?}");
            }
        }
    }
}

#[test]
fn a_players_braces_stay_text() {
    let list = Text::list(["{last}".into(), "b".into()]);
    assert_eq!(
        [Language::ENGLISH, Language::CHINESE].map(|language| list.say(language)),
        ["{last}, b", "{last}，b"]
    );
}

#[test]
fn one_of_a_thing_is_singular() {
    let said = [1, 2].map(|count| t!("option.rivals.chosen", n = count).to_string());
    assert_eq!(said, ["1 rival", "2 rivals"]);
}

#[test]
fn a_locale_gives_its_language() {
    let found = ["zh-Hans-CN", "ZH_cn", "en-GB", "xx"].map(Language::from_code);
    let (zh, en) = (Some(Language::CHINESE), Some(Language::ENGLISH));
    assert_eq!(found, [zh, zh, en, None]);
}

#[test]
fn a_language_has_a_name_of_its_own_and_one_in_the_readers_language() {
    assert_eq!(Language::CHINESE.own_name(), "简体中文");
    assert_eq!(Language::CHINESE.name().say(Language::ENGLISH), "Chinese");
    assert_eq!(Language::ENGLISH.name().say(Language::CHINESE), "英文");
}

#[test]
fn an_error_names_a_twist_by_its_flag_in_english_and_by_its_name_elsewhere() {
    let mirror = "mirror".parse::<crate::game::Twists>().unwrap().iter().next().unwrap();
    let error = Text::from(crate::game::TwistConflict::NeedsLonePlayer(mirror));
    assert!(error.say(Language::ENGLISH).starts_with("mirror needs"));
    assert!(error.say(Language::CHINESE).starts_with("“镜像”"));
}

#[test]
fn the_font_has_every_character_of_every_catalogue() {
    use crate::gfx::{Canvas, Colour, Point, Rect, font};
    for (id, words) in catalogue::codes().flat_map(catalogue::lines) {
        let mut canvas = Canvas::audited(Rect::sized(20, 20));
        font::draw(&mut canvas, words, Point::new(1, 2), 1, Colour(1));
        assert_eq!(canvas.text_report().missing, [], "{id}");
    }
}
