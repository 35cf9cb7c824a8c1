//! Lists the player's own packs, and starts a new one.

use std::path::PathBuf;

use super::list_page::{ListPage, PickResult};
use super::pack::PackPage;
use super::page::Outcome;
use super::prompt::Prompt;
use crate::editor::command::Command;
use crate::editor::document::{Document, Listing, PackFolder, file_name};
use crate::editor::workspace::shortened;
use crate::gfx::Canvas;
use crate::level::{PACK_FILE, PackSource, natural_order};
use crate::platform::PathKind;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, display_path};
use crate::view::Ui;
use crate::view::menu::Cells;

#[derive(Clone)]
pub enum MenuItem {
    NewPack,
    Pack(PathBuf),
}

#[derive(Default)]
pub struct PackList {
    levels_folder: Listing,
    /// That of the level in the editor.
    own_folder: Option<PathBuf>,
    /// Folders only, since a cartridge cannot be changed.
    packs: Vec<PackSource>,
}

impl PackList {
    fn where_packs_are(&self) -> Text {
        t!("editor.in-folder", folder = display_path(&self.levels_folder.path))
    }

    fn name_prompt(&self, cx: &mut Context) -> Prompt {
        let ui = cx.ui();
        let mut names = (1..).map(|n: u32| ui.say(t!("editor.packs.numbered", number = n)));
        let free = names.find(|name| {
            let folder = PackFolder::path_for(name, cx);
            cx.platform().kind(&folder).is_none()
        });
        let mut prompt = Prompt::new(t!("editor.pack.name-it"), Command::NewPack);
        prompt.suggestion = free.unwrap_or_default();
        prompt.note = self.where_packs_are();
        prompt
    }
}

impl ListPage for PackList {
    type Item = MenuItem;

    fn name(&self) -> &'static str {
        "editor-packs"
    }

    fn refresh(&mut self, document: &Document, cx: &mut Context) {
        self.levels_folder = Listing::of(&cx.store.levels_folder(), cx);
        let files = cx.platform();
        let mut folders = self.levels_folder.entries.clone();
        folders.retain(|path| {
            files.kind(path) == Some(PathKind::Folder) && !file_name(path).starts_with('.')
        });
        folders.sort_by(|one, other| natural_order(&file_name(one), &file_name(other)));
        self.own_folder = None;
        if let Some(folder) = document.file.as_ref().and_then(|file| file.parent()) {
            let own = files.real_folder(folder);
            self.own_folder = folders.iter().find(|it| files.real_folder(it) == own).cloned();
            // A level that was opened from elsewhere brings its pack along.
            if self.own_folder.is_none() && files.kind(&own.join(PACK_FILE)).is_some() {
                folders.insert(0, own.clone());
                self.own_folder = Some(own);
            }
        }
        self.packs = folders.iter().map(|folder| PackSource::folder(folder, files)).collect();
    }

    fn is_stale(&self, cx: &Context) -> bool {
        self.levels_folder.is_stale(cx)
    }

    fn list(&self, _: &Document, ui: &Ui) -> List<MenuItem> {
        let packs = self.packs.iter().map(|pack| {
            let has_level = pack.path() == self.own_folder.as_deref();
            let remark = if has_level { t!("editor.packs.here") } else { Text::EMPTY };
            let id = format!("pack-{}", file_name(&pack.argument()));
            let title = shortened(ui, pack.title(), ui.page().width - 110 * ui.unit);
            Entry::detail(MenuItem::Pack(pack.argument()), id, title, remark)
        });
        let mut body = ui.body();
        let top = Cells::row(ui.margins(body.cut_top(ui.target(17)), 70), 1);
        body.cut_bottom(24 * ui.unit);
        List::page(t!("editor.packs"))
            .section(top, [Entry::button(MenuItem::NewPack, "new-pack", t!("editor.packs.new"))])
            .section(Cells::list(ui, body.inset(0, 4 * ui.unit)), packs)
    }

    fn pick(&mut self, item: MenuItem, _: i32, _: &Document, cx: &mut Context) -> PickResult {
        Ok(Outcome::Open(match item {
            MenuItem::NewPack => self.name_prompt(cx).into_page(),
            MenuItem::Pack(folder) => PackPage::new(&folder, cx)?.into_page(),
        }))
    }

    fn paint(&self, canvas: &mut Canvas, _: Option<&MenuItem>, _: &Document, cx: &Context) {
        let ui = cx.ui();
        let pen = ui.pen(ui.theme.dim);
        if self.packs.is_empty() {
            let area = ui.dialog(200, 44 * ui.unit);
            pen.paragraph(canvas, area, &ui.say(t!("editor.packs.none")));
        }
        pen.paragraph(canvas, ui.page().cut_bottom(38 * ui.unit), &ui.say(self.where_packs_are()));
    }
}
