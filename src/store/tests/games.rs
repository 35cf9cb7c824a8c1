use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use super::*;

fn left(store: &mut Store) -> Vec<String> {
    store.left_bytes().into_iter().map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect()
}

/// As a copy does that plays and is closed.
fn leave(folder: &Path, game: &str) -> PathBuf {
    let mut store = open(folder);
    store.keep_bytes(game.into());
    store.slot.as_ref().unwrap().path.clone()
}

#[test]
fn the_last_game_kept_is_left_and_a_dropped_one_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    for mut store in [open(folder.path()), Store::in_memory(Memory::default())] {
        for moves in 0..=50 {
            store.keep_bytes(format!("move {moves}").into());
        }
        assert_eq!(left(&mut store), [""; 0]);
        store.leave_game();
        assert_eq!(left(&mut store), ["move 50"]);
        let game = store.left_bytes().remove(0);
        assert!(store.claim_game(&game.0));
        store.keep_bytes("move 51".into());
        store.drop_game();
        assert_eq!((left(&mut store), store.take_notice()), (vec![], None));
    }
    let files = Desktop::default().list(&folder.path().join("games")).unwrap();
    assert!(files.iter().all(|file| file.ends_with(".lock")), "{files:?}");
}

#[test]
fn left_games_come_newest_first_and_a_running_copys_is_not_among_them() {
    let folder = tempfile::tempdir().unwrap();
    for (game, day) in [("b", 2), ("c", 3), ("a", 1)] {
        let file = fs::File::options().append(true).open(leave(folder.path(), game)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(86_400 * day)).unwrap();
    }
    let (mut first, mut second) = (open(folder.path()), open(folder.path()));
    let games = first.left_bytes();
    assert!(first.claim_game(&games[1].0));
    assert_eq!(left(&mut second), ["c", "a"]);
    assert!(first.claim_game(&games[0].0));
    assert_eq!(left(&mut second), ["b", "a"]);
}

#[test]
fn of_copies_that_claim_at_once_exactly_one_gets_the_game() {
    let folder = tempfile::tempdir().unwrap();
    leave(folder.path(), "prize");
    for _ in 0..10 {
        let id = open(folder.path()).left_bytes().remove(0).0;
        let mut copies: Vec<_> = (0..4).map(|_| open(folder.path())).collect();
        let winners = std::thread::scope(|scope| {
            let claims: Vec<_> =
                copies.iter_mut().map(|copy| scope.spawn(|| copy.claim_game(&id))).collect();
            claims.into_iter().map(|claim| claim.join().unwrap()).filter(|&won| won).count()
        });
        assert_eq!(winners, 1);
    }
    assert_eq!(left(&mut open(folder.path())), ["prize"]);
}

#[test]
fn a_damaged_game_is_set_aside_and_a_newer_one_stays_with_one_notice() {
    for (at, cause, kept_as) in [(10, "it is damaged", "game.kept-1"), (8, "newer", "game")] {
        let folder = tempfile::tempdir().unwrap();
        leave(folder.path(), "sound");
        let path = leave(folder.path(), "spoilt");
        let mut bytes = fs::read(&path).unwrap();
        bytes[at] += 1;
        fs::write(&path, &bytes).unwrap();
        let mut store = open(folder.path());
        for _ in 0..2 {
            assert_eq!(left(&mut store), ["sound"]);
        }
        assert!(matches!(&notices(&mut store)[..], [notice] if notice.contains(cause)));
        assert_eq!(fs::read(path.with_extension(kept_as)).unwrap(), bytes);
    }
}

#[test]
fn a_game_that_cannot_be_kept_is_told_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), "in the way").unwrap();
    let mut store = open(folder.path());
    for _ in 0..5 {
        store.keep_bytes("game".into());
    }
    store.leave_game();
    assert!(matches!(&notices(&mut store)[..], [notice] if notice.starts_with("Not saving")));
}

const VICTIM_FOLDER: &str = "SNAKE_TEST_VICTIM_FOLDER";
const REPEATS: usize = 20_000;

/// Autosaves ever higher numbers until it is killed, and prints each that is safely written.
fn autosave_for_ever(folder: &Path) {
    let mut store = open(folder);
    for number in 1..=u32::MAX {
        store.keep_bytes(number.to_le_bytes().repeat(REPEATS));
        while store.slot.as_mut().unwrap().poll().map(Result::unwrap).is_none() {
            std::thread::yield_now();
        }
        println!("written {number}");
    }
}

/// The victim is this same test, run again in a process of its own.
#[test]
fn a_kill_during_autosave_loses_nothing_that_was_written() {
    if let Some(folder) = std::env::var_os(VICTIM_FOLDER) {
        return autosave_for_ever(folder.as_ref());
    }
    let mut rng = Rng::new(1);
    for _ in 0..12 {
        let folder = tempfile::tempdir().unwrap();
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["a_kill_during_autosave", "--nocapture"])
            .env(VICTIM_FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut written =
            lines.filter_map(|line| line.split_once("written ")?.1.parse::<u32>().ok());
        let first = written.next().unwrap();
        let mut store = open(folder.path());
        let while_running = store.left_bytes().len();
        std::thread::sleep(Duration::from_micros(rng.below(5000).into()));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = written.last().unwrap_or(first);
        let games = store.left_bytes();
        assert_eq!((while_running, games.len(), store.take_notice()), (0, 1, None));
        assert!(
            [last, last + 1]
                .iter()
                .any(|number| games[0].1 == number.to_le_bytes().repeat(REPEATS))
        );
        assert!(store.claim_game(&games[0].0));
    }
}
