//! How to give a friend the game that was just played.

use super::viewer::Viewer;
use crate::formats::replay::Recording;
use crate::gfx::{Canvas, Rect};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Transition};
use crate::view::Ui;
use crate::view::menu::Cells;

#[derive(Clone, Copy)]
pub enum Item {
    Gif,
    Back,
}

pub struct Share {
    command: String,
    recording: Recording,
}

impl Share {
    pub fn new(command: &str, recording: Recording) -> Self {
        // No-break spaces keep each option on one line with its value.
        let command = command.replace(' ', "\u{a0}").replace("\u{a0}--", " --");
        Self { command, recording }
    }
}

fn panel(ui: &Ui) -> Rect {
    ui.window.centred(264 * ui.unit, 124 * ui.unit)
}

impl ListScreen for Share {
    type Item = Item;

    const IS_OVERLAY: bool = true;

    fn name(&self) -> &'static str {
        "share"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let entries = [
            Entry::button(Item::Gif, "gif", t!("viewer.gif")),
            Entry::button(Item::Back, "back", t!("back")),
        ];
        let ui = cx.ui();
        let row = panel(&ui).inset(40 * ui.unit, 7 * ui.unit).cut_bottom(15 * ui.unit);
        List::dialog(panel(&ui), ui.theme.accent).section(Cells::row(row, entries.len()), entries)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        match item {
            Item::Gif => {
                let mut viewer = Viewer::of(self.recording.clone())?;
                viewer.save_gif(cx);
                Ok(Transition::Back.then(Transition::push(viewer)))
            }
            Item::Back => Ok(Transition::Back),
        }
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        let mut inside = panel(&ui).inset(8 * unit, 8 * unit);
        let how = ui.say(t!("share.how"));
        ui.pen(ui.theme.text).paragraph(canvas, inside.cut_top(26 * unit), &how);
        let field = inside.cut_top(62 * unit);
        ui.plate(canvas, field, ui.theme.panel);
        ui.pen(ui.theme.accent).paragraph(canvas, field.inset(3 * unit, 3 * unit), &self.command);
    }
}
