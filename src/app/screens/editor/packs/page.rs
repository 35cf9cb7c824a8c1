//! One pack: its name and author, its levels in order, and its cartridge.

use std::path::Path;

use super::folder::PackFolder;
use super::order::without_number;
use crate::app::screens::editor::command::{EditorCommand, NextDocument};
use crate::app::screens::editor::document::SharedDocument;
use crate::app::screens::editor::prompt::{Prompt, Typed};
use crate::app::screens::editor::toolbar::shortened;
use crate::app::screens::editor::wording::Wording;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Choice};
use crate::level::{Level, LevelSource, MAX_NAME, MAX_SENTENCE, PackFile};
use crate::options::Options;
use crate::text::{Text, t};
use crate::ui::{
    Context, Entry, List, Menu, Pick, Reply, Screen, Transition, display_path, gallery, short_error,
};
use crate::view::Ui;
use crate::view::menu::Cells;

/// In layout units.
const LIST_WIDTH: i32 = 180;
const FOOT_HEIGHT: i32 = 48;

#[derive(Clone, Copy)]
enum Field {
    Name,
    Author,
    Ending,
}

#[derive(Clone, Copy)]
enum MenuItem {
    Add,
    Cartridge,
    Field(Field),
    Level(usize),
    /// These act on the marked level.
    Open,
    Move(isize),
}

impl Field {
    fn of(self, file: &mut PackFile) -> &mut Option<Text> {
        match self {
            Self::Name => &mut file.name,
            Self::Author => &mut file.author,
            Self::Ending => &mut file.ending,
        }
    }

    /// Its label and its help.
    fn words(self) -> [Text; 2] {
        match self {
            Self::Name => [t!("editor.name"), t!("editor.pack.name.help")],
            Self::Author => [t!("editor.pack.author"), t!("editor.pack.author.help")],
            Self::Ending => [t!("editor.pack.ending"), t!("editor.pack.ending.help")],
        }
    }
}

pub struct PackPage {
    document: SharedDocument,
    pack: PackFolder,
    /// The place of the level that is in the editor.
    open: Option<usize>,
    marked: usize,
    preview: Option<Result<Level, Text>>,
    /// Where the cartridge went.
    receipt: Option<Text>,
    menu: Menu,
}

impl PackPage {
    pub fn new(document: SharedDocument, folder: &Path, cx: &Context) -> Result<Self, Text> {
        let pack = PackFolder::open(folder, cx)?;
        let mut page = Self {
            document,
            pack,
            open: None,
            marked: 0,
            preview: None,
            receipt: None,
            menu: Menu::default(),
        };
        page.find_document(cx);
        page.mark(page.open.unwrap_or(0), cx);
        Ok(page)
    }

    fn find_document(&mut self, cx: &Context) {
        let file = self.document.borrow().file.clone();
        let is_it = |level: &LevelSource| {
            file.as_ref().is_some_and(|file| cx.host.files().is_same(&level.argument(), file))
        };
        self.open = self.pack.levels.iter().position(is_it);
    }

    fn mark(&mut self, place: usize, cx: &Context) {
        self.marked = place.min(self.pack.levels.len().saturating_sub(1));
        let level = self.pack.levels.get(self.marked);
        self.preview =
            level.map(|it| it.load(&Options::default(), cx.host.files()).map_err(short_error));
    }

    /// Where the list goes, the marked level's picture, and its buttons.
    fn areas(ui: &Ui) -> [Rect; 3] {
        let mut rest = ui.page();
        rest.cut_top(96 * ui.unit);
        rest.cut_bottom(FOOT_HEIGHT * ui.unit);
        let list = rest.cut_left(LIST_WIDTH * ui.unit);
        rest.cut_left(6 * ui.unit);
        let buttons = rest.cut_top(48 * ui.unit);
        [list, rest.inset(ui.unit, 3 * ui.unit), buttons]
    }

    fn entries(&self, ui: &Ui) -> List<MenuItem> {
        let (unit, mut body, mut file) = (ui.unit, ui.body(), self.pack.file.clone());
        let (has_levels, open) = (!self.pack.levels.is_empty(), self.open);
        let add =
            open.is_none().then(|| Entry::button(MenuItem::Add, "add", t!("editor.pack.add")));
        let cartridge =
            Entry::button(MenuItem::Cartridge, "cartridge", t!("editor.pack.cartridge"));
        let top: Vec<_> = add.into_iter().chain(has_levels.then_some(cartridge)).collect();
        let fields = [(Field::Name, "name"), (Field::Author, "author"), (Field::Ending, "ending")];
        let fields = fields.map(|(field, id)| {
            let ([label, _], value) = (field.words(), field.of(&mut file).take());
            let value = shortened(ui, value.unwrap_or(t!("option.none")), 200 * unit);
            Entry::detail(MenuItem::Field(field), id, label, value)
        });
        let levels = self.pack.names.iter().enumerate().map(|(place, name)| {
            let title = format!("{}  {}", place + 1, ui.say(name));
            let remark = [(open == Some(place), "★"), (place == self.marked, "◀")];
            let remark: String = remark.iter().filter(|(is, _)| *is).map(|(_, it)| *it).collect();
            let title = shortened(ui, title, (LIST_WIDTH - 36) * unit);
            Entry::detail(MenuItem::Level(place), format!("level-{}", place + 1), title, remark)
        });
        let actions = [
            Entry::button(MenuItem::Open, "open", t!("editor.pack.open")),
            Entry::button(MenuItem::Move(-1), "earlier", t!("editor.pack.earlier")),
            Entry::button(MenuItem::Move(1), "later", t!("editor.pack.later")),
        ];
        let [list, _, buttons] = Self::areas(ui);
        let row = body.cut_top(19 * unit).centred(top.len() as i32 * 140 * unit, 17 * unit);
        List::bare()
            .section(Cells::row(row, top.len()), top)
            .section(Cells::list(ui, body.cut_top(44 * unit).inset(0, unit)), fields)
            .section(Cells::list(ui, list), levels)
            .section(
                Cells { area: buttons, columns: 1, height: 16 * unit },
                actions.into_iter().filter(|_| has_levels),
            )
    }

    fn help(&self, item: MenuItem) -> Text {
        match item {
            MenuItem::Add => t!("editor.pack.add.help"),
            MenuItem::Cartridge => self.receipt.clone().unwrap_or(t!("editor.pack.cartridge.help")),
            MenuItem::Field(field) => field.words()[1].clone(),
            MenuItem::Level(_) => t!("editor.pack.level.help"),
            MenuItem::Open => t!("editor.pack.open.help"),
            MenuItem::Move(_) => t!("editor.pack.move.help"),
        }
    }

    fn pick(&mut self, item: MenuItem, cx: &mut Context) -> Result<Transition, Text> {
        let (wording, document) = (Wording::usual(cx.ui().language), self.document.clone());
        match item {
            MenuItem::Add => {
                document.borrow().map()?;
                let name = document.borrow().details.name.as_ref().map(|name| cx.ui().say(name));
                let stem = document.borrow().stem().map(|stem| without_number(&stem).to_owned());
                let Some(name) = name.or(stem) else {
                    let usual = format!(
                        "{} {}",
                        cx.ui().say(t!("editor.level")),
                        self.pack.levels.len() + 1
                    );
                    let prompt =
                        Prompt::new("editor-text", (), t!("editor.name-your-level"), MAX_NAME);
                    return Ok(Transition::push(prompt.suggesting(usual)));
                };
                self.add(&name, cx)?;
            }
            MenuItem::Cartridge => {
                let path = display_path(&self.pack.save_cartridge(cx)?);
                let is_behind = self.open.is_some() && document.borrow().is_changed();
                self.receipt = Some(match is_behind {
                    true => t!("editor.pack.cartridge.behind", path = path),
                    false => t!("editor.pack.cartridge.saved", path = path),
                });
            }
            MenuItem::Field(field) => {
                let longest = if matches!(field, Field::Ending) { MAX_SENTENCE } else { MAX_NAME };
                let ([label, help], text) = (field.words(), field.of(&mut self.pack.file));
                let prompt = Prompt::new("editor-text", field, label, longest).noting(help);
                return Ok(Transition::push(prompt.holding(wording.of(text.as_ref()))));
            }
            MenuItem::Level(place) => self.mark(place, cx),
            MenuItem::Open if self.open == Some(self.marked) => {
                return Ok(Transition::Back.then(Transition::Back));
            }
            MenuItem::Open => {
                let open = NextDocument::Open(self.pack.levels[self.marked].clone());
                return Ok(Transition::Back.then(Transition::reply(EditorCommand::Abandon(open))));
            }
            MenuItem::Move(step) => self.move_marked(step, cx)?,
        }
        Ok(Transition::Stay)
    }

    fn add(&mut self, called: &str, cx: &mut Context) -> Result<(), Text> {
        self.pack.add(called, &mut self.document.borrow_mut(), cx)?;
        self.find_document(cx);
        self.mark(usize::MAX, cx);
        self.receipt = None;
        Ok(())
    }

    fn move_marked(&mut self, step: isize, cx: &mut Context) -> Result<(), Text> {
        let mut order = self.pack.levels.clone();
        let to = self.marked.checked_add_signed(step).filter(|&to| to < order.len());
        let Some(to) = to else { return Ok(()) };
        order.swap(self.marked, to);
        let arranged = self.pack.arrange(order, &mut self.document.borrow_mut(), cx);
        self.find_document(cx);
        self.mark(if arranged.is_ok() { to } else { self.marked }, cx);
        self.receipt = None;
        arranged
    }
}

fn or_say_why(result: Result<Transition, Text>, cx: &mut Context) -> Transition {
    result.map_err(|reason| cx.show_problem(reason)).unwrap_or(Transition::Stay)
}

impl Screen for PackPage {
    fn name(&self) -> &'static str {
        "editor-pack"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let entries = self.entries(&cx.ui());
        let item = match (self.menu.item(&entries), action) {
            (Some(&MenuItem::Level(place)), Action::Move(heading)) if heading.dx() != 0 => {
                self.marked = place;
                let moved = self.pick(MenuItem::Move(heading.dx() as isize), cx);
                self.menu.selected = self.menu.selected + self.marked - place;
                return or_say_why(moved, cx);
            }
            (Some(&MenuItem::Level(place)), Action::Confirm) => {
                self.marked = place;
                MenuItem::Open
            }
            _ => match self.menu.act(action, cx, &entries) {
                None => return Transition::Stay,
                Some(Pick::Back) => return Transition::Back,
                Some(Pick::Entry(item, _)) => item,
            },
        };
        or_say_why(self.pick(item, cx), cx)
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        let wording = Wording::usual(cx.ui().language);
        let done = match (reply.get::<Typed<Field>>(), reply.get::<Typed<()>>()) {
            (Some(Typed { field, text }), _) => {
                self.pack.change(|file| wording.set(field.of(file), text), cx)
            }
            (_, Some(Typed { text, .. })) => self.add(&text, cx),
            _ => Ok(()),
        };
        self.receipt = None;
        or_say_why(done.map(|()| Transition::Stay), cx)
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let (entries, theme, [list, picture, _]) = (self.entries(&ui), ui.theme, Self::areas(&ui));
        ui.frame(canvas, &shortened(&ui, &self.pack.name, 112 * ui.unit), "");
        canvas.fill(Rect { y: list.y - 3 * ui.unit, height: ui.unit, ..ui.page() }, theme.panel);
        self.menu.paint(canvas, &ui, &entries);
        if self.pack.levels.is_empty() {
            let area = Rect { y: list.y + 30 * ui.unit, height: 33 * ui.unit, ..ui.page() };
            ui.pen(theme.dim).paragraph(canvas, area, &ui.say(t!("editor.pack.empty")));
        } else {
            gallery::thumbnail(canvas, cx, picture, self.preview.as_ref());
        }
        let Some(&item) = self.menu.item(&entries) else { return };
        let is_receipt = matches!(item, MenuItem::Cartridge) && self.receipt.is_some();
        let foot = ui.page().cut_bottom((FOOT_HEIGHT - 3) * ui.unit);
        let pen = ui.pen(if is_receipt { theme.accent } else { theme.text });
        pen.paragraph(canvas, foot, &ui.say(self.help(item)));
    }
}
