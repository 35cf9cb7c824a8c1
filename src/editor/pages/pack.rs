//! One pack: its name and author, its levels in order, and its cartridge.

use std::path::Path;

use super::list_page::{ListPage, PickResult};
use super::page::Outcome;
use super::prompt::Prompt;
use super::text_field::TextField;
use crate::editor::command::{Command, LevelUse, NextDocument};
use crate::editor::document::{Document, Listing, PackField, PackFolder, Wording};
use crate::editor::workspace::shortened;
use crate::gfx::{Canvas, Rect};
use crate::input::Action;
use crate::level::{Level, MAX_SENTENCE};
use crate::options::Options;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, display_path, gallery, short_error};
use crate::view::Ui;
use crate::view::menu::Cells;

// In layout units.
const LIST_WIDTH: i32 = 180;
const FOOT_HEIGHT: i32 = 48;

#[derive(Clone, Copy)]
pub enum MenuItem {
    Add,
    Cartridge,
    WebPage,
    Field(PackField),
    Level(usize),
    OpenMarked,
    MoveMarked(isize),
}

pub struct PackPage {
    pack: PackFolder,
    /// The folder as it was when it was last read, whether or not that succeeded.
    listing: Listing,
    /// The place of the level that is in the editor.
    being_edited: Option<usize>,
    /// The place of the level that the buttons act on.
    marked: usize,
    preview: Option<Result<Level, Text>>,
    /// Where the cartridge went.
    receipt: Option<Text>,
    can_be_web_page: bool,
}

struct Layout {
    top: Cells,
    fields: Rect,
    levels: Rect,
    buttons: Cells,
    preview: Rect,
    help: Rect,
}

impl Layout {
    /// With this many buttons at the top.
    fn of(ui: &Ui, count: usize) -> Self {
        if ui.is_touch() {
            return Self::for_touch(ui, count);
        }
        let unit = ui.unit;
        let mut rest = ui.page();
        rest.cut_top(ui.heading().height);
        let width = (count as i32 * 140 * unit).min(rest.width);
        let top = Cells::row(rest.cut_top(19 * unit).centred(width, 17 * unit), count);
        let fields = rest.cut_top(47 * unit).inset(0, unit);
        let help = rest.cut_bottom(FOOT_HEIGHT * unit).cut_bottom((FOOT_HEIGHT - 3) * unit);
        let levels = rest.cut_left(LIST_WIDTH * unit);
        rest.cut_left(6 * unit);
        let buttons = Cells::column(ui, rest.cut_top(48 * unit), 16);
        Self { top, fields, levels, buttons, preview: rest.inset(unit, 3 * unit), help }
    }

    fn for_touch(ui: &Ui, count: usize) -> Self {
        let gap = 6 * ui.unit;
        let mut rest = ui.page().inset(0, ui.unit);
        rest.cut_top(ui.heading().height);
        let rows = (count + PackField::ALL.len()) as i32;
        let mut fields = if ui.is_upright() {
            rest.cut_top(rows * ui.finger + gap)
        } else {
            rest.cut_left(rest.width / 2).cut_left(rest.width - gap)
        };
        let top = Cells::list(ui, fields.cut_top(count as i32 * ui.finger));
        let mut help = rest.cut_bottom(FOOT_HEIGHT * ui.unit + gap).inset(0, gap / 2);
        let preview = help.cut_left(help.height).inset(ui.unit, ui.unit);
        let buttons = Cells::row(rest.cut_bottom(ui.finger), 3);
        Self { top, fields, levels: rest, buttons, preview, help }
    }
}

impl PackPage {
    pub fn new(folder: &Path, cx: &Context) -> Result<Self, Text> {
        Ok(Self {
            pack: PackFolder::open(folder, cx)?,
            listing: Listing::default(),
            being_edited: None,
            marked: 0,
            preview: None,
            receipt: None,
            can_be_web_page: cx.platform().transfers().is_some(),
        })
    }

    fn mark(&mut self, place: usize, cx: &Context) {
        self.marked = place.min(self.pack.levels.len().saturating_sub(1));
        self.preview = self.pack.levels.get(self.marked).map(|level| {
            level.source.load(&Options::default(), cx.platform()).map_err(short_error)
        });
    }

    fn top_buttons(&self) -> Vec<Entry<MenuItem>> {
        let mut top = Vec::new();
        if self.being_edited.is_none() {
            top.push(Entry::button(MenuItem::Add, "add", t!("editor.pack.add")));
        }
        if !self.pack.levels.is_empty() {
            top.push(Entry::button(MenuItem::Cartridge, "cartridge", t!("editor.pack.cartridge")));
            if self.can_be_web_page {
                top.push(Entry::button(MenuItem::WebPage, "web-page", t!("editor.pack.web-page")));
            }
        }
        top
    }

    /// Asks for a name only if the level has none.
    fn add(&self, document: &Document, ui: &Ui) -> Result<Outcome, Text> {
        document.map()?;
        let folder = self.pack.path.clone();
        let add = move |name| Command::AddToPack { folder: folder.clone(), name };
        let own_name = document.details.name.as_ref().map(|name| ui.say(name));
        if let Some(name) = own_name.or(document.stem()) {
            return Ok(Outcome::Run(add(name)));
        }
        let mut prompt = Prompt::new(t!("editor.name-your-level"), add);
        prompt.suggestion =
            format!("{} {}", ui.say(t!("editor.level")), self.pack.levels.len() + 1);
        Ok(Outcome::Open(prompt.into_page()))
    }

    fn prompt(&self, field: PackField, ui: &Ui) -> Prompt {
        let folder = self.pack.path.clone();
        let set = move |words| Command::SetPackField { folder: folder.clone(), field, words };
        let mut prompt = Prompt::new(words_for(field).label, set);
        let words = Wording::usual(ui.language).of(field.of(&self.pack.file));
        prompt.field = TextField::holding(words);
        prompt.note = words_for(field).help;
        if field == PackField::Ending {
            prompt.longest = MAX_SENTENCE;
        }
        prompt
    }

    fn open_marked(&self) -> Outcome {
        match self.pack.levels.get(self.marked) {
            Some(level) if self.being_edited != Some(self.marked) => {
                let next = NextDocument::Level(level.source.clone(), LevelUse::Open);
                Outcome::CloseAll(vec![Command::Replace(next)])
            }
            _ => Outcome::CloseAll(Vec::new()),
        }
    }

    fn move_marked(&mut self, step: isize, cx: &Context) -> Result<(), Text> {
        let from = self.marked;
        let to = from.saturating_add_signed(step);
        if to == from || to >= self.pack.levels.len() {
            return Ok(());
        }
        self.pack.move_level(from, to, cx)?;
        self.marked = to;
        self.receipt = None;
        if self.being_edited == Some(from) {
            self.being_edited = Some(to);
        } else if self.being_edited == Some(to) {
            self.being_edited = Some(from);
        }
        Ok(())
    }

    fn help(&self, item: MenuItem) -> Text {
        match item {
            MenuItem::Add => t!("editor.pack.add.help"),
            MenuItem::Cartridge => self.receipt.clone().unwrap_or(t!("editor.pack.cartridge.help")),
            MenuItem::WebPage => t!("editor.pack.web-page.help"),
            MenuItem::Field(field) => words_for(field).help,
            MenuItem::Level(_) => t!("editor.pack.level.help"),
            MenuItem::OpenMarked => t!("editor.pack.open.help"),
            MenuItem::MoveMarked(_) => t!("editor.pack.move.help"),
        }
    }
}

struct FieldWords {
    id: &'static str,
    label: Text,
    help: Text,
}

#[rustfmt::skip]
fn words_for(field: PackField) -> FieldWords {
    match field {
        PackField::Name => FieldWords { id: "name", label: t!("editor.name"), help: t!("editor.pack.name.help") },
        PackField::Author => FieldWords { id: "author", label: t!("editor.pack.author"), help: t!("editor.pack.author.help") },
        PackField::Ending => FieldWords { id: "ending", label: t!("editor.pack.ending"), help: t!("editor.pack.ending.help") },
    }
}

impl ListPage for PackPage {
    type Item = MenuItem;

    fn name(&self) -> &'static str {
        "editor-pack"
    }

    fn refresh(&mut self, document: &Document, cx: &mut Context) {
        self.listing = Listing::of(&self.pack.path, cx);
        self.receipt = None;
        let marked = self.pack.levels.get(self.marked).map(|level| level.source.argument());
        if let Err(reason) = self.pack.reread(cx) {
            cx.show_problem(reason);
        }
        let was_in_the_pack = self.being_edited.is_some();
        self.being_edited = document.file.as_ref().and_then(|file| self.pack.place_of(file, cx));
        // The mark goes to a level that has just been added, or else stays with its own.
        let just_added = if was_in_the_pack { None } else { self.being_edited };
        let same_level = marked.and_then(|picture| self.pack.place_of(&picture, cx));
        self.mark(just_added.or(same_level).unwrap_or(self.marked), cx);
    }

    fn is_stale(&self, cx: &Context) -> bool {
        self.listing.is_stale(cx)
    }

    fn list(&self, _: &Document, ui: &Ui) -> List<MenuItem> {
        let unit = ui.unit;
        let top = self.top_buttons();
        let mut buttons = Vec::new();
        if !self.pack.levels.is_empty() {
            buttons = vec![
                Entry::button(MenuItem::OpenMarked, "open", t!("editor.pack.open")),
                Entry::button(MenuItem::MoveMarked(-1), "earlier", t!("editor.pack.earlier")),
                Entry::button(MenuItem::MoveMarked(1), "later", t!("editor.pack.later")),
            ];
        }
        let layout = Layout::of(ui, top.len());
        let fields = PackField::ALL.map(|field| {
            let value = field.of(&self.pack.file).cloned().unwrap_or(t!("option.none"));
            let value = shortened(ui, value, layout.fields.width - 80 * unit);
            let FieldWords { id, label, .. } = words_for(field);
            Entry::detail(MenuItem::Field(field), id, label, value)
        });
        let levels = self.pack.levels.iter().enumerate().map(|(place, level)| {
            let number = place + 1;
            let title = format!("{number}  {}", ui.say(&level.name));
            let title = shortened(ui, title, layout.levels.width - 36 * unit);
            let star = if self.being_edited == Some(place) { "★" } else { "" };
            let mark = if self.marked == place { "◀" } else { "" };
            Entry::detail(
                MenuItem::Level(place),
                format!("level-{number}"),
                title,
                [star, mark].concat(),
            )
        });
        List::page(shortened(ui, &self.pack.name, 112 * unit))
            .section(layout.top, top)
            .section(Cells::list(ui, layout.fields), fields)
            .section(Cells::list(ui, layout.levels), levels)
            .section(layout.buttons, buttons)
    }

    fn pick(
        &mut self,
        item: MenuItem,
        _: i32,
        document: &Document,
        cx: &mut Context,
    ) -> PickResult {
        match item {
            MenuItem::Add => return self.add(document, &cx.ui()),
            MenuItem::Field(field) => {
                return Ok(Outcome::Open(self.prompt(field, &cx.ui()).into_page()));
            }
            MenuItem::OpenMarked => return Ok(self.open_marked()),
            MenuItem::MoveMarked(step) => self.move_marked(step, cx)?,
            MenuItem::Level(place) => self.mark(place, cx),
            MenuItem::WebPage => self.pack.save_web_page(cx)?,
            MenuItem::Cartridge => {
                let path = display_path(&self.pack.save_cartridge(cx)?);
                self.receipt = Some(if self.being_edited.is_some() && document.is_changed() {
                    t!("editor.pack.cartridge.behind", path = path)
                } else {
                    t!("editor.pack.cartridge.saved", path = path)
                });
            }
        }
        Ok(Outcome::Stay)
    }

    /// On a level, Left and Right move it and Enter opens it.
    fn intercept(
        &mut self,
        action: Action,
        menu: &mut Menu,
        document: &Document,
        cx: &mut Context,
    ) -> Option<Outcome> {
        let MenuItem::Level(place) = *menu.item(&self.list(document, &cx.ui()))? else {
            return None;
        };
        match action {
            Action::Move(heading) if heading.dx() != 0 => {
                self.mark(place, cx);
                if let Err(reason) = self.move_marked(heading.dx() as isize, cx) {
                    return Some(Outcome::refused(reason, cx));
                }
                // The selection goes with the level.
                menu.selected = menu.selected + self.marked - place;
                Some(Outcome::Stay)
            }
            Action::Confirm => {
                self.marked = place;
                Some(self.open_marked())
            }
            _ => None,
        }
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&MenuItem>, _: &Document, cx: &Context) {
        let ui @ Ui { theme, unit, .. } = cx.ui();
        let Layout { levels, preview, help: foot, .. } = Layout::of(&ui, self.top_buttons().len());
        let across = if ui.is_touch() { levels } else { ui.page() };
        canvas.fill(Rect { y: levels.y - 3 * unit, height: unit, ..across }, theme.panel);
        if self.pack.levels.is_empty() {
            let area = Rect { y: levels.y + 30 * unit, height: 33 * unit, ..across };
            ui.pen(theme.dim).paragraph(canvas, area, &ui.say(t!("editor.pack.empty")));
        } else {
            gallery::thumbnail(canvas, cx, preview, self.preview.as_ref());
        }
        let Some(&item) = selected else { return };
        let is_receipt = matches!(item, MenuItem::Cartridge) && self.receipt.is_some();
        let pen = ui.pen(if is_receipt { theme.accent } else { theme.text });
        pen.paragraph(canvas, foot, &ui.say(self.help(item)));
    }
}
