//! The editor's menu: the size, saving, packs, starting afresh and leaving.

use std::path::PathBuf;

use super::list_page::{ListPage, PickResult};
use super::page::Outcome;
use crate::audio::Sound;
use crate::editor::command::{Command, LevelUse, NextDocument, PageId};
use crate::editor::document::Document;
use crate::game::Size;
use crate::gfx::{Canvas, Rect};
use crate::input::Action;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu};
use crate::view::Ui;
use crate::view::menu::Cells;

/// A side longer than `FINE_SIDES` changes by `LONG_STRIDE`, and a shorter one by a tile.
const FINE_SIDES: i32 = 64;
const LONG_STRIDE: i16 = 8;
const LEAST_ROWS: usize = 13;
// In layout units.
const HELP_HEIGHT: i32 = 28;
const MARGIN: i32 = 6;

#[derive(Clone)]
pub struct MenuItem {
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
}

impl MenuPage {
    pub fn new(document: &Document, cx: &Context) -> Self {
        let size = document.size();
        let file_on_disk = document.file_on_disk(cx);
        let can_download = cx.platform().transfers().is_some();
        Self { current: size, wanted: size, file_on_disk, can_download }
    }

    fn leave(&self, cx: &mut Context) -> Outcome {
        if self.wanted != self.current {
            cx.show_news(t!("editor.not-resized", size = self.current.to_string()));
        }
        Outcome::BACK
    }
}

fn panel(ui: &Ui, rows: usize) -> Rect {
    let height = rows.max(LEAST_ROWS) as i32 * ui.target(14) + (HELP_HEIGHT + 2 * MARGIN) * ui.unit;
    let most = if ui.is_touch() { ui.window.height - 8 * ui.unit } else { height };
    ui.dialog(190 + 2 * MARGIN, height.min(most))
}

fn turn(side: &mut u16, step: i32) {
    let stride = if i32::from(*side) + step > FINE_SIDES { LONG_STRIDE } else { 1 };
    *side = side.saturating_add_signed(stride * step as i16).clamp(Size::MIN_SIDE, Size::MAX_SIDE)
}

impl ListPage for MenuPage {
    type Item = MenuItem;

    const IS_OVERLAY: bool = true;

    fn name(&self) -> &'static str {
        "editor-menu"
    }

    #[rustfmt::skip]
    fn list(&self, _: &Document, ui: &Ui) -> List<MenuItem> {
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

    fn intercept(
        &mut self,
        action: Action,
        menu: &mut Menu,
        document: &Document,
        cx: &mut Context,
    ) -> Option<Outcome> {
        let list = self.list(document, &cx.ui());
        let is_on_dial = matches!(menu.item(&list)?.effect, Effect::Width | Effect::Height);
        match action {
            Action::Back => Some(self.leave(cx)),
            Action::Press(point, _) if !list.area(&cx.ui()).contains(point) => Some(self.leave(cx)),
            // Enter takes the size, where on another dial it would turn it.
            Action::Confirm if is_on_dial => {
                cx.play(Sound::Select);
                Some(Outcome::Close(Some(Command::Resize(self.wanted))))
            }
            _ => None,
        }
    }

    fn pick(&mut self, item: MenuItem, step: i32, _: &Document, _: &mut Context) -> PickResult {
        let resize = Command::Resize(self.wanted);
        match item.effect {
            Effect::Width => turn(&mut self.wanted.width, step),
            Effect::Height => turn(&mut self.wanted.height, step),
            Effect::Resize => return Ok(Outcome::Close(Some(resize))),
            Effect::ResizeAnd(command) => return Ok(Outcome::CloseAll(vec![resize, command])),
            Effect::Run(command) => return Ok(Outcome::Close(Some(command))),
        }
        Ok(Outcome::Stay)
    }

    fn paint(
        &self,
        canvas: &mut Canvas,
        selected: Option<&MenuItem>,
        document: &Document,
        cx: &Context,
    ) {
        let Some(item) = selected else { return };
        let ui = cx.ui();
        let mut inside =
            self.list(document, &ui).area(&ui).inset(MARGIN * ui.unit, MARGIN * ui.unit);
        ui.pen(ui.theme.dim).paragraph(
            canvas,
            inside.cut_bottom(22 * ui.unit),
            &ui.say(&item.help),
        );
    }
}
