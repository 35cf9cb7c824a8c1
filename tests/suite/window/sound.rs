//! Sound, captured from ALSA and from a private PulseAudio.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use super::desktop::{ARENA, Desktop, Running, eventually};

/// How many of a file's 16-bit samples can be heard.
fn loud(samples: &Path) -> usize {
    let bytes = fs::read(samples).unwrap_or_default();
    bytes.as_chunks().0.iter().filter(|&&sample| i16::from_ne_bytes(sample).abs() > 1000).count()
}

#[test]
#[ignore = "needs an X server"]
fn a_crash_is_heard_through_alsa_unless_muted() {
    for (keys, audible) in [("Up", true), ("m Up", false)] {
        let mut desktop = Desktop::managed();
        let samples = desktop.sandbox.path("samples");
        let device = format!(
            "pcm.!default {{ type file; slave.pcm {{ type null }}; file \"{}\"; format raw }}",
            samples.display()
        );
        fs::write(desktop.sandbox.path("alsa.conf"), device).unwrap();
        desktop.launch(ARENA);
        desktop.tool(&format!("xdotool key {keys}"));
        desktop.shows(ARENA, "key Up; step 30; wait 400");
        if audible {
            eventually("a fifth of a second has sounded", || (loud(&samples) > 8820).then_some(()));
        } else {
            assert_eq!(loud(&samples), 0);
        }
    }
}

#[test]
#[ignore = "needs an X server"]
fn sound_returns_after_pulseaudio_restarts() {
    let mut desktop = Desktop::managed();
    let (home, socket) = (desktop.sandbox.path(""), desktop.sandbox.path("pulse.socket"));
    let address = format!("unix:{}", socket.display());
    let device = format!("pcm.!default {{ type pulse; server \"{address}\" }}");
    fs::write(desktop.sandbox.path("alsa.conf"), device).unwrap();
    let start = |program: &str, arguments: &[&str], output: Stdio| {
        let mut command = Command::new(program);
        command.args(arguments).env("HOME", &home).env("XDG_RUNTIME_DIR", &home);
        command.env_remove("DISPLAY").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        Running(command.stdout(output).stderr(Stdio::null()).spawn().expect(program))
    };
    let listen =
        format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let server = ["-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", &listen];
    let recorder = ["-s", &address, "-d", "null.monitor", "--latency-msec=20"];

    desktop.launch("");
    for life in ["first", "second"] {
        let _server = start("pulseaudio", &server, Stdio::null());
        eventually("PulseAudio listens", || socket.exists().then_some(()));
        let samples = desktop.sandbox.path(life);
        let _recorder = start("parec", &recorder, fs::File::create(&samples).unwrap().into());
        eventually(&format!("a menu ticks in the server's {life} life"), || {
            desktop.tool("xdotool key Down sleep 0.2");
            (loud(&samples) > 1000).then_some(())
        });
    }
    assert_eq!(desktop.close(), "");
}
