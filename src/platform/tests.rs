//! What every platform must do alike.

use std::io::ErrorKind;
use std::path::Path;

use super::desktop::Desktop;
use super::*;

/// Runs `check` on each platform, with an empty folder of its own.
fn on_each(check: fn(&dyn Platform, &Path)) {
    let overlay = Memory::over(Desktop::default());
    let platforms: [&dyn Platform; 3] = [&Desktop::default(), &Memory::default(), &overlay];
    for platform in platforms {
        check(platform, tempfile::tempdir().unwrap().path());
    }
}

#[test]
fn what_is_written_is_read_listed_renamed_and_removed() {
    on_each(|platform, folder| {
        let [one, two, deep] = ["one", "two", "inner/deep"].map(|name| folder.join(name));
        assert_eq!(platform.read(&one, 9).unwrap_err().kind(), ErrorKind::NotFound);
        platform.write(&one, b"12345").unwrap();
        platform.write(&deep, b"").unwrap();
        assert_eq!(platform.read(&one, 2).unwrap(), b"123");
        assert_eq!(platform.list(folder).unwrap(), [folder.join("inner"), one.clone()]);
        assert_eq!(platform.kind(&folder.join("inner")), Some(PathKind::Folder));
        assert_eq!(platform.kind(&folder.join("inn")), None);

        platform.rename(&one, &two).unwrap();
        platform.rename(&two, &two).unwrap();
        assert_eq!(platform.read(&two, u64::MAX).unwrap(), b"12345");
        assert_eq!(platform.stamp(&one), None);
        assert!(platform.rename(&one, &two).is_err() && platform.list(&one).is_err());
        platform.remove(&two).unwrap();
        assert_eq!(platform.list(folder).unwrap(), [folder.join("inner")]);
    });
}

#[test]
fn a_write_changes_the_stamp() {
    on_each(|platform, folder| {
        let key = folder.join("key");
        platform.write(&key, b"old").unwrap();
        let old = platform.stamp(&key).unwrap();
        assert_eq!((old.kind, old.bytes), (PathKind::File, 3));
        assert_eq!(platform.stamp(&key), Some(old));
        platform.write(&key, b"newer").unwrap();
        assert_ne!(platform.stamp(&key), Some(old));
    });
}

#[test]
fn a_lock_holds_until_it_is_dropped() {
    on_each(|platform, folder| {
        let key = folder.join("new/.lock");
        let lock = platform.lock(&key).unwrap();
        assert!(platform.is_locked(&key) && !platform.is_locked(&folder.join("other")));
        drop(lock);
        // This waits, in case a child that another test is starting still has the file open.
        assert!(platform.lock(&key).is_ok());
    });
}

#[test]
fn jobs_give_their_results_and_seeds_differ() {
    on_each(|platform, _| {
        assert_eq!(Job::start(platform, Wait::Never, || 6 * 7).finish(), 42);
        assert_ne!(platform.seed(), platform.seed());
    });
}

#[test]
fn a_window_never_waits_for_slow_work_but_a_script_does() {
    let (release, released) = std::sync::mpsc::channel::<u8>();
    let slow = Job::start(&Desktop::default(), Wait::Briefly, move || released.recv());
    assert_eq!(slow.poll(), None);
    release.send(7).unwrap();
    assert_eq!(slow.finish(), Ok(7));
    let nap = || std::thread::sleep(std::time::Duration::from_millis(20));
    assert_eq!(Job::start(&Desktop::for_script(None), Wait::Briefly, nap).poll(), Some(()));
}

#[test]
fn memory_shows_what_is_beneath_it_and_never_changes_that() {
    let file = |name: &str| (name.into(), name.into());
    let beneath = Memory::from_iter([file("set/a"), file("set/b")]);
    let memory = Memory::over(beneath.clone());
    memory.write("set/a".as_ref(), b"changed").unwrap();
    memory.rename("set/b".as_ref(), "set/c".as_ref()).unwrap();
    assert_eq!(memory.list("set".as_ref()).unwrap(), ["set/a", "set/c"].map(Path::new));
    assert_eq!(memory.read("set/c".as_ref(), 9).unwrap(), b"set/b");
    assert_eq!(beneath.list("set".as_ref()).unwrap(), ["set/a", "set/b"].map(Path::new));
    assert_eq!(beneath.read("set/a".as_ref(), 9).unwrap(), b"set/a");
}
