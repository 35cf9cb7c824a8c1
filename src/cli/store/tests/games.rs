use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use super::*;

fn left(storage: &mut Storage) -> Vec<String> {
    storage.left_games().into_iter().map(|game| String::from_utf8(game.bytes).unwrap()).collect()
}

/// As a copy does that plays and is closed.
fn leave(folder: &Path, game: &str) -> PathBuf {
    let mut storage = open(folder);
    storage.keep_game(game.into());
    storage.slot.as_ref().unwrap().path.clone()
}

#[test]
fn the_last_game_kept_is_left_and_a_dropped_one_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    for mut storage in [open(folder.path()), Storage::pretend()] {
        (0..=50).for_each(|moves| storage.keep_game(format!("move {moves}").into()));
        assert_eq!(left(&mut storage), [""; 0]);
        storage.leave_game();
        assert_eq!(left(&mut storage), ["move 50"]);
        let game = storage.left_games().remove(0);
        assert!(storage.claim_game(&game.id));
        storage.keep_game("move 51".into());
        storage.drop_game();
        assert_eq!((left(&mut storage), storage.take_notice()), (vec![], None));
    }
    let files = Disk::Real.list(&folder.path().join("games"));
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
    let games = first.left_games();
    assert!(first.claim_game(&games[1].id));
    assert_eq!(left(&mut second), ["c", "a"]);
    assert!(first.claim_game(&games[0].id));
    assert_eq!(left(&mut second), ["b", "a"]);
}

#[test]
fn of_copies_that_claim_at_once_exactly_one_gets_the_game() {
    let folder = tempfile::tempdir().unwrap();
    leave(folder.path(), "prize");
    for _ in 0..10 {
        let id = open(folder.path()).left_games().remove(0).id;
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
fn a_damaged_or_newer_game_is_set_aside_with_one_notice() {
    for (at, cause) in [(10, "it is damaged"), (8, "newer")] {
        let folder = tempfile::tempdir().unwrap();
        leave(folder.path(), "sound");
        let path = leave(folder.path(), "spoilt");
        let mut bytes = fs::read(&path).unwrap();
        bytes[at] += 1;
        fs::write(&path, &bytes).unwrap();
        let mut storage = open(folder.path());
        (0..2).for_each(|_| assert_eq!(left(&mut storage), ["sound"]));
        assert!(matches!(&notices(&mut storage)[..], [notice] if notice.contains(cause)));
        assert_eq!(fs::read(path.with_extension("game.kept-1")).unwrap(), bytes);
    }
}

#[test]
fn a_game_that_cannot_be_kept_is_told_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), "in the way").unwrap();
    let mut storage = open(folder.path());
    (0..5).for_each(|_| storage.keep_game("game".into()));
    storage.leave_game();
    assert!(matches!(&notices(&mut storage)[..], [notice] if notice.starts_with("Not saving")));
}

const VICTIM_FOLDER: &str = "SNAKE_TEST_VICTIM_FOLDER";
const REPEATS: usize = 20_000;

/// Autosaves ever higher numbers until it is killed, and prints each that is safely written.
fn autosave_for_ever(folder: &Path) {
    let mut storage = open(folder);
    for number in 1u32.. {
        storage.keep_game(number.to_le_bytes().repeat(REPEATS));
        while storage.slot.as_ref().unwrap().outcomes().next().map(Result::unwrap).is_none() {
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
        let mut storage = open(folder.path());
        let while_running = storage.left_games().len();
        std::thread::sleep(Duration::from_micros(rng.below(5000).into()));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = written.last().unwrap_or(first);
        let games = storage.left_games();
        assert_eq!((while_running, games.len(), storage.take_notice()), (0, 1, None));
        assert!(
            [last, last + 1]
                .iter()
                .any(|number| games[0].bytes == number.to_le_bytes().repeat(REPEATS))
        );
        assert!(storage.claim_game(&games[0].id));
    }
}
