//! How to give a friend the game that was just played.

use super::Viewer;
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context};
use crate::gfx::{Canvas, Rect};
use crate::replay::Recording;
use crate::text::t;
use crate::view::Ui;
use crate::view::menu::Cells;

pub struct Share {
    command: String,
    recording: Recording,
    menu: Menu,
}

impl Share {
    pub fn new(command: &str, recording: Recording) -> Self {
        // No-break spaces keep each option on one line with its value.
        let command = command.replace(' ', "\u{a0}").replace("\u{a0}--", " --");
        Self { command, recording, menu: Menu::default() }
    }

    fn panel(ui: &Ui) -> Rect {
        ui.window.centred(264 * ui.unit, 124 * ui.unit)
    }

    fn entries(ui: &Ui) -> Entries<bool> {
        let row = Self::panel(ui).inset(40 * ui.unit, 7 * ui.unit).cut_bottom(15 * ui.unit);
        Entries::new(
            Cells::row(row, 2),
            [
                Entry::button(true, "gif", t!("viewer.gif")),
                Entry::button(false, "back", t!("back")),
            ],
        )
    }
}

impl Screen for Share {
    fn name(&self) -> &'static str {
        "share"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &Self::entries(&cx.ui())) {
            Some(Pick::Entry(true, _)) => {
                let viewer = Viewer::of(self.recording.clone()).map(|viewer| viewer.saving_gif(cx));
                Transition::Back.then(Transition::try_push(viewer, cx))
            }
            Some(_) => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        Self::entries(&cx.ui()).choices()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.veil(canvas, ui.window);
        ui.panel(canvas, Self::panel(&ui), ui.theme.accent);
        let mut inside = Self::panel(&ui).inset(8 * ui.unit, 8 * ui.unit);
        ui.pen(ui.theme.text).paragraph(
            canvas,
            inside.cut_top(26 * ui.unit),
            &ui.say(t!("share.how")),
        );
        let field = inside.cut_top(62 * ui.unit);
        ui.plate(canvas, field, ui.theme.panel);
        ui.pen(ui.theme.accent).paragraph(
            canvas,
            field.inset(3 * ui.unit, 3 * ui.unit),
            &self.command,
        );
        self.menu.paint(canvas, &ui, &Self::entries(&ui));
    }
}
