//! A seeded monkey with every device, whose files change under it.
//!
//! `MONKEY_EVENTS=1000000 cargo test monkey` runs a long one, and `MONKEY_SEED` is its first seed.

mod disk;
mod inputs;
mod starts;

use std::collections::BTreeSet;
use std::time::Duration;

use disk::Disk;
use inputs::{press, random_input, touch};
use starts::{STARTS, Start};

use crate::app::App;
use crate::game::Rng;
use crate::gfx::{Canvas, Frames};
use crate::input::{Input, Key, Keystroke, PadButton, PadEvent};

/// The second launch meets what the first left behind.
const LAUNCHES_A_SEED: u64 = 2;
const EVENTS_A_LAUNCH: u64 = 200;
const EVENTS_A_SEED: u64 = LAUNCHES_A_SEED * EVENTS_A_LAUNCH;
const SCREENS: &str = "calendar campaign code confirm daily editor editor-details editor-generated \
    editor-generating editor-help editor-menu editor-pack editor-packs editor-solved editor-solving \
    editor-text editor-warnings ending keys levels looks over packs paused playing quit readings \
    ready replay scores settings setup share story table title trials won";

/// Mostly presses, clicks or touches, and one time in ten chooses an entry by its id.
fn do_something(app: &mut App, rng: &mut Rng) {
    let input = random_input(rng, app.window());
    let entries = app.entries();
    let chosen = entries.get(rng.below(entries.len() as u32 * 10) as usize);
    // Quitting is tried at the end; here it would only cut the run short.
    if app.screen_name() == "quit" {
        return app.input(press(Key::Escape));
    }
    // Saving a GIF is slow, and has its own tests.
    let may_pick = matches!(
        input,
        Input::Press(..)
            | Input::Pad(_, PadEvent::Press(PadButton::A | PadButton::Y | PadButton::Start))
            | Input::Keystroke(Keystroke { key: Key::Enter | Key::Space, .. })
    );
    let touches = rng.below(8) == 0;
    if (may_pick || touches) && entries.iter().any(|id| id == "gif") {
        return;
    }
    match chosen {
        Some(id) if id != "gif" => assert!(app.choose(id)),
        _ if touches => touch(app, rng),
        _ => app.input(input),
    }
}

/// Leaves as the screen itself offers.
fn step_out(app: &mut App) {
    let has_left = app.choose("yes") || app.choose("leave");
    if !has_left {
        app.input(press(Key::Escape));
    }
}

/// Notes which screens were seen, and compares some frames with a picture painted afresh.
#[derive(Default)]
struct Watcher {
    seen: BTreeSet<&'static str>,
    frames: Frames,
    shown: Vec<u32>,
}

impl Watcher {
    fn look(&mut self, app: &mut App, rng: &mut Rng) {
        // Drawn first, so that a seed plays the same whichever seeds came before it.
        let is_due = rng.below(20) == 0;
        if self.seen.insert(app.screen_name()) || is_due {
            let mut whole = Canvas::new(app.window());
            app.paint(&mut whole);
            self.frames.redraw(app.window(), |canvas| app.paint(canvas));
            self.frames.update(&mut self.shown);
            assert!(self.shown == whole.pixels(), "a stale pixel on {}", app.screen_name());
        }
    }
}

fn play(start: &Start, disk: &mut Disk, watcher: &mut Watcher, rng: &mut Rng) {
    let mut app = start.launch(disk, rng);
    for step in start.route.split_whitespace() {
        starts::take_step(&mut app, step);
        watcher.look(&mut app, rng);
    }
    for _ in 0..EVENTS_A_LAUNCH {
        if rng.below(40) == 0 {
            disk.change(rng);
        }
        do_something(&mut app, rng);
        for _ in 0..rng.pick(&[0, 1, 1, 12]).unwrap() {
            app.update(Duration::from_millis(50));
        }
        watcher.look(&mut app, rng);
    }
    for _ in 0..40 {
        app.update(Duration::from_millis(300));
        step_out(&mut app);
    }
    assert_eq!(app.screen_name(), "closed", "there is no way out");
}

fn number_from(variable: &str) -> Option<u64> {
    std::env::var(variable).ok().map(|number| number.parse().unwrap())
}

#[test]
fn no_input_panics_or_leaves_a_stale_pixel_and_every_screen_has_a_way_out() {
    let starts = STARTS.len() as u64;
    let first = number_from("MONKEY_SEED").unwrap_or(0);
    let seeds = number_from("MONKEY_EVENTS").map_or(starts, |all| all.div_ceil(EVENTS_A_SEED));
    let mut watcher = Watcher::default();
    for seed in first..first + seeds {
        // It is shown if the test fails.
        println!("MONKEY_SEED={seed}");
        let mut rng = Rng::new(seed);
        let mut disk = Disk::new();
        for _ in 0..LAUNCHES_A_SEED {
            play(&STARTS[(seed % starts) as usize], &mut disk, &mut watcher, &mut rng);
        }
    }
    if seeds >= starts {
        let unseen: Vec<_> =
            SCREENS.split(' ').filter(|screen| !watcher.seen.contains(screen)).collect();
        assert!(unseen.is_empty(), "never reached {unseen:?}");
    }
}
