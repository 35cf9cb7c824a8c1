//! The editor's menu: the size, saving, packs, starting afresh and leaving.

use std::path::PathBuf;

use super::command::{EditorCommand, NextDocument, Page};
use super::document::Document;
use crate::game::Size;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Choice};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick, Screen, Transition};
use crate::view::Ui;
use crate::view::menu::Cells;

/// Larger sides change in longer strides.
const FINE_SIDES: i32 = 64;
const MOST_ENTRIES: i32 = 13;

#[derive(Clone)]
enum MenuItem {
    Done,
    Width,
    Height,
    /// It is run on the level at its new size.
    Resized(EditorCommand),
    Run(EditorCommand),
}

pub struct EditorMenu {
    current: Size,
    wanted: Size,
    /// If it is on disk.
    file: Option<PathBuf>,
    menu: Menu,
}

impl EditorMenu {
    pub fn new(document: &Document, cx: &Context) -> Self {
        let size = document.size();
        let file = document.file.clone().filter(|path| cx.host.stamp(path).is_some());
        Self { current: size, wanted: size, file, menu: Menu::default() }
    }

    #[rustfmt::skip]
    fn entries(&self, ui: &Ui) -> List<(MenuItem, Text)> {
        let plain = |item, id: &str, label: Text, help| Entry::detail((item, help), id, label, "");
        let abandon = |successor| MenuItem::Run(EditorCommand::Abandon(successor));
        let (size, resizing) = (self.wanted, t!("editor.size.help"));
        let done = match size == self.current {
            true => plain(MenuItem::Done, "done", t!("editor.done"), t!("editor.done.help")),
            false => plain(MenuItem::Done, "done", t!("editor.resize", size = size.to_string()), resizing.clone()),
        };
        let reread = self.file.clone().map(NextDocument::Reread).map(abandon);
        let entries = [
            done,
            Entry::dial((MenuItem::Width, resizing.clone()), "width", t!("editor.width"), size.width),
            Entry::dial((MenuItem::Height, resizing), "height", t!("editor.height"), size.height),
            plain(MenuItem::Resized(EditorCommand::Show(Page::Details)), "details", t!("editor.details.open"), t!("editor.details.open.help")),
            plain(MenuItem::Resized(EditorCommand::Save), "save", t!("editor.save"), t!("editor.save.menu-help")),
            plain(MenuItem::Resized(EditorCommand::SaveAs), "save-as", t!("editor.save-as"), t!("editor.save-as.help")),
            plain(MenuItem::Resized(EditorCommand::Show(Page::Packs)), "packs", t!("editor.packs.open"), t!("editor.packs.help")),
            plain(abandon(NextDocument::Blank(size)), "blank", t!("editor.blank"), t!("editor.blank.help")),
            plain(abandon(NextDocument::Terrain(size)), "terrain", t!("editor.terrain"), t!("editor.terrain.help")),
            plain(MenuItem::Run(EditorCommand::Show(Page::Levels(NextDocument::Copy))), "copy", t!("editor.copy"), t!("editor.copy.help")),
            plain(MenuItem::Run(EditorCommand::Show(Page::Levels(NextDocument::Open))), "open", t!("editor.open"), t!("editor.open.help")),
        ];
        let reread = reread.map(|item| plain(item, "reload", t!("editor.reload"), t!("editor.reload.help")));
        let leave = plain(abandon(NextDocument::Nothing), "leave", t!("editor.leave"), t!("editor.leave.help"));
        let list = Self::inside(ui).cut_top(MOST_ENTRIES * 14 * ui.unit);
        List::bare().section(Cells::list(ui, list), entries.into_iter().chain(reread).chain([leave]))
    }

    fn inside(ui: &Ui) -> Rect {
        ui.window.centred(190 * ui.unit, (MOST_ENTRIES * 14 + 28) * ui.unit)
    }
}

fn turn(side: &mut u16, step: i32) {
    let stride = if i32::from(*side) + step > FINE_SIDES { 8 } else { 1 };
    *side = side.saturating_add_signed(stride * step as i16).clamp(Size::MIN_SIDE, Size::MAX_SIDE)
}

impl Screen for EditorMenu {
    fn name(&self) -> &'static str {
        "editor-menu"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let is_outside = matches!(action, Action::Press(point, _)
            if !Self::inside(&cx.ui()).inset(-6 * cx.ui().unit, -6 * cx.ui().unit).contains(point));
        let action = if is_outside { Action::Back } else { action };
        let (item, step) = match self.menu.act(action, cx, &self.entries(&cx.ui())) {
            None => return Transition::Stay,
            Some(Pick::Entry((item, _), step)) => (item, step),
            Some(Pick::Back) => {
                if self.wanted != self.current {
                    cx.show_news(t!("editor.not-resized", size = self.current.to_string()));
                }
                return Transition::Back;
            }
        };
        match item {
            MenuItem::Width if action != Action::Confirm => turn(&mut self.wanted.width, step),
            MenuItem::Height if action != Action::Confirm => turn(&mut self.wanted.height, step),
            MenuItem::Done | MenuItem::Width | MenuItem::Height => {
                return Transition::reply(EditorCommand::Resize(self.wanted, None));
            }
            MenuItem::Resized(then) => {
                return Transition::reply(EditorCommand::Resize(self.wanted, Some(then.into())));
            }
            MenuItem::Run(command) => return Transition::reply(command),
        }
        Transition::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let (entries, mut inside) = (self.entries(&ui), Self::inside(&ui));
        ui.veil(canvas, ui.window);
        ui.panel(canvas, inside.inset(-6 * ui.unit, -6 * ui.unit), ui.theme.dim);
        self.menu.paint(canvas, &ui, &entries);
        if let Some((_, help)) = self.menu.item(&entries) {
            ui.pen(ui.theme.dim).paragraph(canvas, inside.cut_bottom(22 * ui.unit), &ui.say(help));
        }
    }
}
