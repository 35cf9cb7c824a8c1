use std::fs;

use serde_json::{Value, json};

use super::*;
use crate::game::Rng;
use crate::game::samples::fuzz_rounds;
use crate::input::{Action, Key};
use crate::platform::desktop::Desktop;

mod games;
mod settings;

fn open(folder: &Path) -> Store {
    let mut store = Store::new(Desktop::default(), Folders::all_in(folder));
    store.load_records();
    store
}

fn notices(store: &mut Store) -> Vec<String> {
    std::iter::from_fn(|| store.take_notice()).map(|notice| notice.to_string()).collect()
}

fn add(store: &mut Store, table: &str, score: u32) {
    let replay = Some(store.save_replay_bytes(format!("{table}{score}").as_bytes()));
    let run = Run { replay, ..Run::sample(score) };
    store.change_records(vec![Change::Run(run, Placing::Table(table.into()))]);
}

fn tables(store: &Store) -> Vec<&str> {
    let mut keys: Vec<_> = store.records().tables.iter().map(|table| table.key.as_str()).collect();
    keys.sort_unstable();
    keys
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1")
}

#[test]
fn version_1_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["settings.toml", "scores.json", "drafts.json"] {
        fs::copy(fixtures().join(name), folder.path().join(name)).unwrap();
    }
    let mut store = open(folder.path());
    let settings = store.load_settings();
    assert_eq!(
        (settings.theme.name, settings.sound, settings.reduced_motion, settings.ghost),
        ("lcd", false, true, false)
    );
    assert_eq!(settings.keys.action(Key::Char('X').into(), 1), Some(Action::Pause));
    assert_eq!(store.unsaved_work()[0].kinds.rows(), ["##a.", "#1..", "..*.", "...2"]);
    let mut stored: Value =
        serde_json::from_slice(&fs::read(fixtures().join("scores.json")).unwrap()).unwrap();
    stored.as_object_mut().unwrap().remove("version");
    stored["last_setup"] = json!({"level": {"type": "mode"}, "options": {"mode": "classic"}});
    assert_eq!(json!(store.records()), stored);
    assert_eq!(store.take_notice(), None);
}

#[test]
fn games_running_at_once_keep_each_others_scores() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for game in 0..2 {
            let mut store = open(folder.path());
            scope.spawn(move || {
                for table in 0..10 {
                    add(&mut store, &format!("{game}-{table}"), 1);
                }
            });
        }
    });
    assert_eq!(tables(&open(folder.path())).len(), 20);
}

#[test]
fn a_save_that_another_copy_writes_over_is_made_again_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scores.json");
    let mut one = open(folder.path());
    add(&mut one, "a", 1);
    let mut other = open(folder.path());
    let before = fs::read(&path).unwrap();
    add(&mut one, "b", 1);
    add(&mut one, "c", 1);
    // With no lock, the other copy may have read the file before those two saves.
    fs::write(&path, before).unwrap();
    add(&mut other, "d", 1);
    assert!(one.refresh_records() && other.refresh_records() && !one.refresh_records());
    for store in [one, other, open(folder.path())] {
        assert_eq!((tables(&store), store.records().recent.len()), (vec!["a", "b", "c", "d"], 4));
    }
}

#[test]
fn a_save_is_not_made_again_after_many_others_or_once_the_file_is_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let mut one = open(folder.path());
    add(&mut one, "a", 1);
    let mut other = open(folder.path());
    for score in 1..=12 {
        add(&mut other, "b", score);
    }
    add(&mut one, "c", 1);
    assert_eq!(one.records().recent.len(), 14);
    fs::remove_file(folder.path().join("scores.json")).unwrap();
    add(&mut one, "d", 1);
    assert_eq!(tables(&one), ["d"]);
}

#[test]
fn a_replay_that_cannot_be_written_waits_among_the_scores_until_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let replays = folder.path().join("replays");
    fs::write(&replays, "in the way").unwrap();
    let bytes = fs::read(fixtures().join("../v2/reversed.replay")).unwrap();
    let mut store = open(folder.path());
    let name = store.save_replay_bytes(&bytes);
    let run = Run { replay: Some(name.clone()), ..Run::sample(1) };
    store.change_records(vec![Change::Run(run, Placing::Nowhere)]);
    let recording = store.load_replay(&name).unwrap();
    drop(store);

    let mut store = open(folder.path());
    assert_eq!(store.load_replay(&name), Ok(recording));
    fs::remove_file(&replays).unwrap();
    store.save_unsaved_records();
    assert_eq!(fs::read(replays.join(name)).unwrap(), bytes);
    assert!(!fs::read_to_string(folder.path().join("scores.json")).unwrap().contains("held"));
}

#[test]
fn a_damaged_file_is_kept_aside_with_a_notice() {
    let content = "{\"version\": 1, \"tab";
    let folder = tempfile::tempdir().unwrap();
    for copy in 1..=2 {
        fs::write(folder.path().join("scores.json"), content).unwrap();
        let mut store = open(folder.path());
        add(&mut store, "a", 1);
        assert!(store.take_notice().unwrap().to_string().contains("damaged"));
        let kept = folder.path().join(format!("scores.json.kept-{copy}"));
        assert_eq!(fs::read_to_string(kept).unwrap(), content);
    }
}

#[test]
fn a_newer_file_is_neither_moved_nor_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scores.json");
    fs::write(&path, "{\"version\": 99}").unwrap();
    let mut store = open(folder.path());
    add(&mut store, "a", 1);
    assert!(matches!(&notices(&mut store)[..], [notice] if notice.contains("newer")));
    assert_eq!(fs::read_to_string(path).unwrap(), "{\"version\": 99}");
    assert_eq!(tables(&store), ["a"]);
}

#[test]
fn a_damaged_entry_costs_only_itself_and_stays_in_a_copy() {
    let whole = fs::read(fixtures().join("../data-1.1/scores.json")).unwrap();
    // What is spoilt, and how many tables, recent runs and clears are left.
    for (pointer, left) in [
        ("/recent/0/date", [1, 1, 1]),
        ("/tables/0/runs/0/score", [0, 2, 1]),
        ("/tables/0", [0, 2, 1]),
        ("/progress/5c0a631c45e6e846/moves", [1, 2, 0]),
        ("/daily", [1, 2, 1]),
        ("/last_setup", [1, 2, 1]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut file: Value = serde_json::from_slice(&whole).unwrap();
        *file.pointer_mut(pointer).unwrap() = json!("2026-02-30");
        fs::write(folder.path().join("scores.json"), file.to_string()).unwrap();
        for told in [1, 0] {
            let mut store = open(folder.path());
            let Records { tables, recent, progress, .. } = store.records();
            assert_eq!([tables.len(), recent.len(), progress.len()], left, "{pointer}");
            assert_eq!(notices(&mut store).len(), told, "{pointer}");
        }
        let kept = fs::read_to_string(folder.path().join("scores.json.kept-1")).unwrap();
        assert_eq!(kept, file.to_string());
    }
}

#[test]
fn no_more_is_written_than_will_be_read() {
    let file = scores_file::ScoresFile::default();
    let size = |limit| json::render(&file, limit).map(|bytes| bytes.len() as u64);
    let laid_out = size(u64::MAX).unwrap();
    let packed = size(laid_out - 1).unwrap();
    assert_eq!([size(packed), size(packed - 1)], [Some(packed), None]);
}

#[test]
fn a_typo_leaves_the_settings_in_place_but_bad_rows_put_the_drafts_aside() {
    let folder = tempfile::tempdir().unwrap();
    let (settings, typo) = (folder.path().join("settings.toml"), "# mine\nghost = false\nsond = 1");
    fs::write(&settings, typo).unwrap();
    let drafts = r#"{"version": 1, "drafts": [{"file": null, "rows": ["....", ".."]}]}"#;
    fs::write(folder.path().join("drafts.json"), drafts).unwrap();
    let mut store = open(folder.path());
    assert!(!store.load_settings().ghost && store.unsaved_work().is_empty());
    assert!(store.take_notice().unwrap().to_string().contains("line 3"));
    assert_eq!(fs::read_to_string(settings).unwrap(), typo);
    assert_eq!(fs::read_to_string(folder.path().join("drafts.json.kept-1")).unwrap(), drafts);
}

#[test]
fn a_score_that_cannot_be_saved_gives_one_notice_and_is_saved_later() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    fs::write(&data, "in the way").unwrap();
    let mut store = open(&data);
    add(&mut store, "a", 1);
    add(&mut store, "b", 1);
    assert!(store.take_notice().unwrap().to_string().starts_with("Not saving"));
    assert_eq!((store.take_notice(), tables(&store)), (None, vec!["a", "b"]));

    fs::remove_file(&data).unwrap();
    add(&mut open(&data), "c", 1);
    add(&mut store, "d", 1);
    assert_eq!(tables(&open(&data)), ["a", "b", "c", "d"]);
}

#[test]
fn a_failure_after_a_recovery_is_told_again() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, replays) = (open(folder.path()), folder.path().join("replays"));
    for score in [10, 20] {
        _ = fs::remove_dir_all(&replays);
        fs::write(&replays, "in the way").unwrap();
        // The scores are saved between these, which is no recovery of the replays.
        for more in 0..3 {
            add(&mut store, "a", score + more);
        }
        assert_eq!(notices(&mut store).len(), 1);
        fs::remove_file(&replays).unwrap();
        add(&mut store, "a", score + 5);
        assert_eq!(store.take_notice(), None);
    }
}

#[test]
fn only_recent_and_best_replays_stay() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = open(folder.path());
    for score in (1..=40).rev() {
        add(&mut store, "a", score);
    }
    assert_eq!(fs::read_dir(folder.path().join("replays")).unwrap().count(), 5 + 20);
}

#[test]
fn fuzzed_files_are_read_or_kept_aside() {
    let mut rng = Rng::new(1);
    for name in ["settings.toml", "scores.json", "drafts.json"] {
        let original = fs::read(fixtures().join(name)).unwrap();
        for _ in 0..fuzz_rounds(300) {
            let mut bytes = original.clone();
            for _ in 0..rng.between(1, 3) {
                let [at, from] = [(); 2].map(|()| rng.below(bytes.len() as u32) as usize);
                let piece = bytes[from..].iter().copied().take(rng.below(24) as usize).collect();
                let piece: Vec<_> = if rng.below(4) == 0 { vec![rng.word() as u8] } else { piece };
                bytes.splice(at..bytes.len().min(at + rng.below(3) as usize), piece);
            }
            let (mut store, path) =
                (Store::in_memory(Memory::default()), Path::new(Memory::FOLDER).join(name));
            store.platform.write(&path, &bytes).unwrap();
            store.load_records();
            let settings = store.load_settings();
            if store.take_notice().is_none() && name == "settings.toml" {
                let changed = Settings { sound: !settings.sound, fullscreen: true, ..settings };
                store.save_settings(&changed);
                assert_eq!((store.load_settings(), store.take_notice()), (changed, None));
                continue;
            }
            store.save_settings(&Settings { sound: !settings.sound, ..settings });
            store.unsaved_work();
            let holds =
                |path: &Path| store.platform.read(path, u64::MAX).is_ok_and(|kept| kept == bytes);
            assert!(holds(&path) || holds(&path.with_file_name(format!("{name}.kept-1"))));
        }
    }
}
