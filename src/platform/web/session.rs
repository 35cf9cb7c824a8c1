//! Passes the page's events to the app, and the app's frames and sound to the page.

use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use super::address::Address;
use super::browser::{self, Browser, STORED};
use super::event::{Event, Query, Window};
use super::files::{self, GivenFile};
use super::{host, sound};
use crate::app::script::{self, Verb};
use crate::app::{App, FRAME, Opening, report};
use crate::gfx::Frames;
use crate::input::Input;
use crate::platform::{Memory, Platform};
use crate::store::{Backup, Folders, Store};
use crate::text::{Text, t};
use crate::ui::{Context, Flags};
use crate::view::{DEFAULT_WINDOW, opening_window};

/// Long enough for any notice to go and any autosave to fall due. After that, only an event can
/// change anything.
const IDLE_AFTER: Duration = Duration::from_secs(15);

pub struct Session {
    app: App,
    /// `None` in a script, whose verbs alone give the size and let time pass.
    window: Option<Window>,
    frames: Frames,
    updated: Duration,
    /// When the last event came, or the picture last changed.
    last_activity: Duration,
    /// The canvas's pixels are bytes in another order.
    strip: Vec<u8>,
}

/// What the page is told after each event.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    /// Milliseconds until the next frame: 0 for the display's next, and none to wait for an event.
    wake: Option<u128>,
    is_typing: bool,
    is_fullscreen: bool,
    /// The key meant something to the game, so the browser should not act on it too.
    is_used: bool,
    answer: Option<Result<String, String>>,
}

impl Session {
    pub fn after(session: Option<Self>, event: Event) -> Self {
        let mut status = Status::default();
        let is_frame = matches!(event, Event::Frame);
        let mut session = match event {
            Event::Start { query, window, is_touch_screen } => {
                Self::start(query, window, is_touch_screen)
            }
            Event::Script { query, files } => Self::script(query, files::given(files)),
            event => {
                let mut session = session.expect("a start before any other event");
                session.handle(event, &mut status);
                session
            }
        };
        if !is_frame {
            session.last_activity = browser::now();
        }
        let mixer = session.app.mixer();
        sound::play_effects(&mixer);
        let has_music = session.window.is_some() && sound::queue_music(&mixer);
        status.wake = session.wake(is_frame, has_music).map(|wake| wake.as_millis());
        status.is_typing = session.app.is_typing();
        status.is_fullscreen = session.app.wants_fullscreen();
        host::tell("status", [status]);
        session
    }

    fn start(query: Query, window: Window, is_touch_screen: bool) -> Self {
        let flags = Flags { is_interactive: true, ..Flags::default() };
        let mut cx = context(Browser::default(), flags);
        cx.window = window.size();
        // A browser fills the screen only when it is asked to by a key or a touch.
        cx.settings.fullscreen = false;
        if host::ask("isStoreForbidden", host::NOTHING) {
            cx.show_problem(t!("store.not_saving", failure = t!("page.forbidden")));
        }
        let opening = Address(query).open(&mut cx);
        host::tell("setApology", [cx.ui().say(t!("page.broken"))]);
        let mut session = Self::new(cx, Some(window));
        session.input(window.inputs());
        if is_touch_screen {
            session.app.input(Input::TouchScreen);
        }
        if !matches!(opening, Ok(Opening::Title)) {
            session.app.open(opening);
        }
        session
    }

    fn script(query: Query, files: Vec<GivenFile>) -> Self {
        let memory = Memory::over(Browser::default());
        for GivenFile { name, bytes } in files {
            memory.insert(name.into(), bytes);
        }
        let mut cx = context(memory, Flags::default());
        let opening = Address(query).open(&mut cx);
        if let Some(seed) = cx.flags.seed {
            cx.repeat_seeds(seed);
        }
        if let Ok(Opening::Play(plan)) = &opening {
            cx.window = opening_window(Some(plan.board_size()), None, 1);
        }
        let mut session = Self::new(cx, None);
        session.app.open(opening);
        session
    }

    fn new(cx: Context, window: Option<Window>) -> Self {
        let app = App::new(cx, Opening::Title).expect("the title always opens");
        let now = browser::now();
        Self {
            app,
            window,
            frames: Frames::default(),
            updated: now,
            last_activity: now,
            strip: Vec::new(),
        }
    }

    fn handle(&mut self, event: Event, status: &mut Status) {
        // Use up the idle time first, or whatever this event starts would jump ahead.
        if matches!(event, Event::Frame) || !self.app.is_animated() {
            self.update();
        }
        match event {
            Event::Start { .. } | Event::Script { .. } => {}
            Event::StoreChanged => self.app.refresh_records(),
            Event::Frame => self.paint(),
            Event::Ask(line) => {
                // `text` paints the app elsewhere, after which the canvas would seem up to date.
                self.paint();
                status.answer = Some(self.run(&line));
                self.paint();
            }
            // A script is not disturbed by what happens around it.
            _ if self.window.is_none() => {}
            Event::CanvasLost => {
                self.frames = Frames::default();
                self.app.input(Input::Resize(self.app.window()));
            }
            Event::Hide => {
                self.input(vec![Input::Blur]);
                // A phone may end a hidden page with no warning, so autosaves fall due now.
                self.app.update(IDLE_AFTER);
            }
            Event::Paste(text) => self.app.paste(&text),
            Event::Link(address) => {
                // The editor would take it for a paste. It keeps its work as a draft.
                self.app.open(Ok(Opening::Title));
                self.app.paste(&address);
            }
            Event::Close => self.app.close(),
            Event::Files(names) => self.open(files::given(names)),
            Event::Fullscreen(is_on) => self.app.follow_fullscreen(is_on),
            Event::Window(window) => {
                self.window = Some(window);
                self.input(window.inputs());
            }
            Event::Input(input) => {
                let inputs = input.inputs();
                if let [Input::Keystroke(stroke)] = inputs[..] {
                    status.is_used = self.app.has_use_for(stroke);
                    if stroke.control && !status.is_used {
                        return;
                    }
                }
                self.input(inputs);
                if status.is_used {
                    self.app.expect_no_text();
                }
            }
        }
    }

    fn input(&mut self, inputs: Vec<Input>) {
        for input in inputs {
            self.app.input(input);
        }
        // A page cannot close itself, so leaving the game leads back to its title.
        if !self.app.is_open() {
            self.app.open(Ok(Opening::Title));
        }
    }

    fn update(&mut self) {
        let now = browser::now();
        if self.window.is_some() {
            self.app.update(now.saturating_sub(self.updated));
        }
        self.updated = now;
    }

    fn paint(&mut self) {
        let Self { app, frames, strip, .. } = self;
        if !app.needs_paint() {
            return;
        }
        self.last_activity = self.updated;
        let window = app.window();
        frames.redraw(window, |canvas| app.paint(canvas));
        host::tell("setSize", [window.width, window.height]);
        frames.paint(frames.damage(), |area, pixels| {
            strip.resize(pixels.len() * 4, 0);
            for (bytes, pixel) in strip.as_chunks_mut().0.iter_mut().zip(pixels) {
                *bytes = (pixel << 8 | 0xff).to_be_bytes();
            }
            host::exchange("show", [area.x, area.y, area.width], strip);
        });
    }

    fn wake(&self, is_after_frame: bool, has_music: bool) -> Option<Duration> {
        let wake = self.app.next_wake();
        if self.window.is_none() {
            None
        } else if wake <= FRAME || (self.app.needs_paint() && !is_after_frame) {
            Some(Duration::ZERO)
        } else if has_music || self.updated.saturating_sub(self.last_activity) < IDLE_AFTER {
            Some(wake)
        } else {
            None
        }
    }

    fn open(&mut self, files: Vec<GivenFile>) {
        let cx = self.app.context();
        match files.iter().find_map(|file| Backup::from_bytes(&file.bytes)) {
            Some(backup) => {
                if let Err(reason) = backup.and_then(|backup| self.restore(&backup)) {
                    self.app.context().show_problem(reason);
                }
            }
            None => {
                let opening = files::receive(files, cx);
                self.app.open(opening);
            }
        }
    }

    fn restore(&mut self, backup: &Backup) -> Result<(), Text> {
        // The screens save what they hold first, or they would save it over what is restored.
        self.app.open(Ok(Opening::Title));
        let cx = self.app.context();
        let replaced = cx.store.replaced_by(backup);
        if replaced > 0
            && !host::ask::<bool>("confirm", [cx.ui().say(t!("backup.ask", n = replaced))])
        {
            return Ok(());
        }
        cx.store.restore(backup)?;
        let is_touch = cx.is_touch;
        if let Some(window) = self.window {
            *self = Self::start(Query::new(), window, is_touch);
        }
        self.app.context().show_news(t!("backup.restored"));
        Ok(())
    }

    /// Returns what `snake script` would print for the line.
    fn run(&mut self, line: &str) -> Result<String, String> {
        let app = &mut self.app;
        let mut printed = Ok(String::new());
        match line.parse()? {
            Verb::Inputs(inputs) => self.input(inputs),
            Verb::Wait(time) => script::wait(app, time, || false),
            Verb::Step(moves) => script::step(app, moves, || false),
            Verb::Choose(id) => script::choose(app, &id)?,
            Verb::Paste(text) => app.paste(&text),
            Verb::State => printed = serde_json::to_string(&report::state(app)),
            Verb::Text => printed = serde_json::to_string(&report::words(app)),
            _ => return Err(format!("`{line}` has no meaning in a page")),
        }
        if self.window.is_none() {
            self.app.finish_gif();
        }
        printed.map_err(|error| error.to_string())
    }
}

fn context(platform: impl Platform + 'static, flags: Flags) -> Context {
    let mut store = Store::new(platform, Folders::all_in(Path::new(STORED)));
    store.load_records();
    let mut setup = store.records().last_setup.clone();
    if store.finder().origin(&setup).is_err() {
        setup = Default::default();
    }
    Context::new(store, flags, setup, DEFAULT_WINDOW)
}
