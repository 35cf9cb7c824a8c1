//! The editor's menu: the size, saving, packs, starting afresh and leaving.

use std::path::PathBuf;

use super::page::{Outcome, Page};
use crate::editor::command::{Command, LevelUse, NextDocument, PageId};
use crate::editor::document::Document;
use crate::game::Size;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Choice};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick};
use crate::view::Ui;
use crate::view::menu::Cells;

/// Larger sides change in longer strides.
const FINE_SIDES: i32 = 64;
const LEAST_ROWS: usize = 13;
// In layout units.
const HELP_HEIGHT: i32 = 28;
const MARGIN: i32 = 6;

#[derive(Clone)]
struct MenuItem {
    effect: Effect,
    help: Text,
}

#[derive(Clone)]
enum Effect {
    Width,
    Height,
    Resize,
    ResizeAnd(Command),
    Run(Command),
}

pub struct MenuPage {
    current: Size,
    wanted: Size,
    file_on_disk: Option<PathBuf>,
    can_download: bool,
    menu: Menu,
}

impl MenuPage {
    pub fn new(document: &Document, cx: &Context) -> Self {
        let size = document.size();
        let file_on_disk = document.file_on_disk(cx);
        let can_download = cx.platform().transfers().is_some();
        Self { current: size, wanted: size, file_on_disk, can_download, menu: Menu::default() }
    }

    #[rustfmt::skip]
    fn list(&self, ui: &Ui) -> List<MenuItem> {
        let entry = |effect, id: &str, label: Text, help| Entry::detail(MenuItem { effect, help }, id, label, "");
        let side = |effect, id: &str, label: Text, tiles: u16| Entry::dial(MenuItem { effect, help: t!("editor.size.help") }, id, label, tiles);
        let show = |page| Effect::ResizeAnd(Command::Show(page));
        let pick = |level_use| Effect::Run(Command::PickLevel(level_use));
        let replace = |next| Effect::Run(Command::Replace(next));
        let size = self.wanted;
        let mut entries = vec![
            if size == self.current {
                entry(Effect::Resize, "done", t!("editor.done"), t!("editor.done.help"))
            } else {
                entry(Effect::Resize, "done", t!("editor.resize", size = size.to_string()), t!("editor.size.help"))
            },
            side(Effect::Width, "width", t!("editor.width"), size.width),
            side(Effect::Height, "height", t!("editor.height"), size.height),
            entry(show(PageId::Details), "details", t!("editor.details.open"), t!("editor.details.open.help")),
            entry(Effect::ResizeAnd(Command::Save), "save", t!("editor.save"), t!("editor.save.menu-help")),
            entry(show(PageId::SaveAs), "save-as", t!("editor.save-as"), t!("editor.save-as.help")),
            entry(show(PageId::Packs), "packs", t!("editor.packs.open"), t!("editor.packs.help")),
            entry(replace(NextDocument::Blank(size)), "blank", t!("editor.blank"), t!("editor.blank.help")),
            entry(replace(NextDocument::Terrain(size)), "terrain", t!("editor.terrain"), t!("editor.terrain.help")),
            entry(Effect::Run(Command::Show(PageId::Generate)), "puzzle", t!("editor.puzzle"), t!("editor.puzzle.help")),
            entry(pick(LevelUse::Copy), "copy", t!("editor.copy"), t!("editor.copy.help")),
            entry(pick(LevelUse::Open), "open", t!("editor.open"), t!("editor.open.help")),
        ];
        if self.can_download {
            entries.push(entry(Effect::ResizeAnd(Command::Download), "download", t!("editor.download"), t!("editor.download.help")));
        }
        if let Some(path) = self.file_on_disk.clone() {
            entries.push(entry(replace(NextDocument::Reread(path)), "reload", t!("editor.reload"), t!("editor.reload.help")));
        }
        entries.push(entry(replace(NextDocument::Nothing), "leave", t!("editor.leave"), t!("editor.leave.help")));
        let panel = panel(ui, entries.len());
        let mut rows = panel.inset(MARGIN * ui.unit, MARGIN * ui.unit);
        rows.cut_bottom(HELP_HEIGHT * ui.unit);
        List::dialog(panel, ui.theme.dim).section(Cells::list(ui, rows), entries)
    }
}

fn panel(ui: &Ui, rows: usize) -> Rect {
    let height = rows.max(LEAST_ROWS) as i32 * ui.target(14) + (HELP_HEIGHT + 2 * MARGIN) * ui.unit;
    let most = if ui.is_touch() { ui.window.height - 8 * ui.unit } else { height };
    ui.dialog(190 + 2 * MARGIN, height.min(most))
}

fn turn(side: &mut u16, step: i32) {
    let stride = if i32::from(*side) + step > FINE_SIDES { 8 } else { 1 };
    *side = side.saturating_add_signed(stride * step as i16).clamp(Size::MIN_SIDE, Size::MAX_SIDE)
}

impl Page for MenuPage {
    fn name(&self) -> &'static str {
        "editor-menu"
    }

    fn act(&mut self, action: Action, _: &Document, cx: &mut Context) -> Outcome {
        let list = self.list(&cx.ui());
        let pick = match action {
            Action::Press(point, _) if !list.area(&cx.ui()).contains(point) => Some(Pick::Back),
            _ => self.menu.act(action, cx, &list),
        };
        let resize = Command::Resize(self.wanted);
        match pick {
            None => {}
            Some(Pick::Back) => {
                if self.wanted != self.current {
                    cx.show_news(t!("editor.not-resized", size = self.current.to_string()));
                }
                return Outcome::BACK;
            }
            Some(Pick::Entry(item, step)) => match item.effect {
                Effect::Width if action != Action::Confirm => turn(&mut self.wanted.width, step),
                Effect::Height if action != Action::Confirm => turn(&mut self.wanted.height, step),
                Effect::Width | Effect::Height | Effect::Resize => {
                    return Outcome::Close(Some(resize));
                }
                Effect::ResizeAnd(command) => return Outcome::CloseAll(vec![resize, command]),
                Effect::Run(command) => return Outcome::Close(Some(command)),
            },
        }
        Outcome::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn choices(&self, _: &Document, cx: &Context) -> Vec<Choice> {
        self.list(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, _: &Document, cx: &Context) {
        let ui = cx.ui();
        let list = self.list(&ui);
        list.paint_frame(canvas, &ui);
        self.menu.paint(canvas, &ui, &list);
        if let Some(item) = self.menu.item(&list) {
            let foot =
                list.area(&ui).inset(MARGIN * ui.unit, MARGIN * ui.unit).cut_bottom(22 * ui.unit);
            ui.pen(ui.theme.dim).paragraph(canvas, foot, &ui.say(&item.help));
        }
    }
}
