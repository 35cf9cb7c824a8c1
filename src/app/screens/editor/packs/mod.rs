//! Making packs. This page lists the player's own, and starts a new one.

mod folder;
mod order;
mod page;

use std::path::PathBuf;

use folder::PackFolder;
use page::PackPage;

use super::document::SharedDocument;
use super::files::{entry_called, file_name, stem_for};
use super::prompt::{Prompt, Typed};
use super::toolbar::shortened;
use crate::gfx::Canvas;
use crate::input::{Action, Choice};
use crate::level::{MAX_NAME, PACK_FILE, PackSource, PathKind, natural_order};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick, Reply, Screen, Transition, display_path};
use crate::view::Ui;
use crate::view::menu::Cells;

pub struct PackList {
    document: SharedDocument,
    levels_folder: PathBuf,
    /// That of the level in the editor.
    own_folder: Option<PathBuf>,
    /// Folders only, since a cartridge cannot be changed.
    packs: Vec<PackSource>,
    menu: Menu,
}

impl PackList {
    pub fn new(document: SharedDocument) -> Self {
        Self {
            document,
            levels_folder: PathBuf::new(),
            own_folder: None,
            packs: Vec::new(),
            menu: Menu::default(),
        }
    }

    fn entries(&self, ui: &Ui) -> List<Option<PathBuf>> {
        let own_folder = self.own_folder.as_deref();
        let packs = self.packs.iter().map(|pack| {
            let remark =
                if pack.path() == own_folder { t!("editor.packs.here") } else { Text::EMPTY };
            let (path, title) = (pack.argument(), shortened(ui, pack.title(), 170 * ui.unit));
            Entry::detail(Some(path.clone()), format!("pack-{}", file_name(&path)), title, remark)
        });
        let mut body = ui.body();
        let new = Cells::row(body.cut_top(17 * ui.unit).inset(70 * ui.unit, 0), 1);
        body.cut_bottom(24 * ui.unit);
        List::bare()
            .section(new, [Entry::button(None, "new-pack", t!("editor.packs.new"))])
            .section(Cells::list(ui, body.inset(0, 4 * ui.unit)), packs)
    }

    fn folder_for(&self, name: &str, cx: &Context) -> PathBuf {
        entry_called(&self.levels_folder, &stem_for(name), cx)
    }

    /// A name that is taken opens the pack that has it.
    fn create(&self, name: String, cx: &mut Context) -> Result<PackPage, Text> {
        let path = self.folder_for(&name, cx);
        if cx.host.files().kind(&path).is_none() {
            PackFolder::open(&path, cx)?.change(|file| file.name = Some(name.into()), cx)?;
        }
        PackPage::new(self.document.clone(), &path, cx)
    }
}

impl Screen for PackList {
    fn name(&self) -> &'static str {
        "editor-packs"
    }

    fn enter(&mut self, cx: &mut Context) {
        self.levels_folder = cx.host.levels_folder();
        let files = cx.host.files();
        let mut folders = files.list(&self.levels_folder).unwrap_or_default();
        folders.retain(|it| {
            files.kind(it) == Some(PathKind::Folder) && !file_name(it).starts_with('.')
        });
        tiny_sort::stable::sort_by(&mut folders, |one, other| {
            natural_order(&file_name(one), &file_name(other))
        });
        // A level that was opened from elsewhere brings its pack along.
        let own = self.document.borrow().file.as_ref().and_then(|it| it.parent()).map(|folder| {
            let is_it = |listed: &&PathBuf| files.real_folder(listed) == files.real_folder(folder);
            folders.iter().find(is_it).cloned().unwrap_or(files.real_folder(folder))
        });
        self.own_folder = own.clone();
        let own =
            own.filter(|it| !folders.contains(it) && files.kind(&it.join(PACK_FILE)).is_some());
        self.packs = own.iter().chain(&folders).map(|it| PackSource::folder(it, files)).collect();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &self.entries(&cx.ui())) {
            None => Transition::Stay,
            Some(Pick::Back) => Transition::Back,
            Some(Pick::Entry(Some(path), _)) => {
                Transition::try_push(PackPage::new(self.document.clone(), &path, cx), cx)
            }
            Some(Pick::Entry(None, _)) => {
                let mut names =
                    (1..).map(|n: u32| cx.ui().say(t!("editor.packs.numbered", number = n)));
                let free =
                    names.find(|name| cx.host.files().kind(&self.folder_for(name, cx)).is_none());
                let prompt = Prompt::new("editor-text", (), t!("editor.pack.name-it"), MAX_NAME);
                let note = t!("editor.in-folder", folder = display_path(&self.levels_folder));
                Transition::push(prompt.suggesting(free.unwrap_or_default()).noting(note))
            }
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        let Some(Typed { text, .. }) = reply.get::<Typed<()>>() else { return Transition::Stay };
        Transition::try_push(self.create(text, cx), cx)
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.frame(canvas, &ui.say(t!("editor.packs")), "");
        self.menu.paint(canvas, &ui, &self.entries(&ui));
        let (pen, mut page) = (ui.pen(ui.theme.dim), ui.page());
        if self.packs.is_empty() {
            let area = page.centred(200 * ui.unit, 44 * ui.unit);
            pen.paragraph(canvas, area, &ui.say(t!("editor.packs.none")));
        }
        let footer = ui.say(t!("editor.in-folder", folder = display_path(&self.levels_folder)));
        pen.paragraph(canvas, page.cut_bottom(38 * ui.unit), &footer);
    }
}
