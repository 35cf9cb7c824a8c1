//! The page for what a picture cannot hold: the name, hint, par, twists and options.

use super::document::{Document, SharedDocument};
use super::prompt::{Prompt, Typed};
use super::toolbar::shortened;
use super::wording::Wording;
use crate::game::{Game, TWISTS, Twist};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Choice};
use crate::level::{LevelFile, MAX_NAME, MAX_PAR, MAX_SENTENCE};
use crate::options::{Config, OPTIONS, OptionId, Options, Row, Scope};
use crate::text::{Language, Text, t, twist_line, twist_name};
use crate::ui::{Context, Entry, List, Menu, Pick, Reply, Screen, Transition, gallery};
use crate::view::menu::Cells;
use crate::view::{BoardView, Ui, board};

const TWISTS_A_ROW: usize = 7;
/// In layout units.
const LEFT_COLUMN: i32 = 147;
const TWIST_CELL: i32 = 21;

#[derive(Clone, Copy)]
enum Field {
    Name(Wording),
    Hint(Wording),
    Par,
}

#[derive(Clone, Copy)]
enum MenuItem {
    Field(Field),
    Twist(&'static Twist),
    Dial(&'static Row),
}

impl Field {
    fn id(self) -> String {
        let (id, Wording { language, usual }) = match self {
            Self::Name(wording) => ("name", wording),
            Self::Hint(wording) => ("hint", wording),
            Self::Par => return "par".into(),
        };
        if language == usual { id.into() } else { format!("{id}-{}", language.code()) }
    }

    fn label(self) -> Text {
        let (label, wording) = match self {
            Self::Name(wording) => (t!("editor.name"), wording),
            Self::Hint(wording) => (t!("editor.hint"), wording),
            Self::Par => return t!("editor.par"),
        };
        match wording.language {
            language if language == wording.usual => label,
            language => t!("editor.in-language", field = label, language = language.name()),
        }
    }

    fn help(self) -> Text {
        match self {
            Self::Name(it) | Self::Hint(it) if it.language != it.usual => {
                t!("editor.translation.help")
            }
            Self::Name(_) => t!("editor.name.help"),
            Self::Hint(_) => t!("editor.hint.help"),
            Self::Par => t!("editor.par.help"),
        }
    }

    fn value(self, details: &LevelFile) -> String {
        match self {
            Self::Name(wording) => wording.of(details.name.as_ref()),
            Self::Hint(wording) => wording.of(details.hint.as_ref()),
            Self::Par => details.par.map(|par| par.to_string()).unwrap_or_default(),
        }
    }

    fn set(self, details: &mut LevelFile, text: String) {
        match self {
            Self::Name(wording) => wording.set(&mut details.name, text),
            Self::Hint(wording) => wording.set(&mut details.hint, text),
            Self::Par => details.par = text.parse().ok().filter(|par| (1..=MAX_PAR).contains(par)),
        }
    }

    fn prompt(self, details: &LevelFile) -> Prompt<Self> {
        let prompt = |longest| {
            Prompt::new("editor-text", self, self.label(), longest)
                .holding(self.value(details))
                .noting(self.help())
        };
        match self {
            Self::Name(_) => prompt(MAX_NAME),
            Self::Hint(_) => prompt(MAX_SENTENCE),
            Self::Par => prompt(MAX_PAR.ilog10() as usize).for_a_number(),
        }
    }
}

pub struct DetailsPage {
    document: SharedDocument,
    /// Why no game can begin under these rules.
    refusal: Option<Text>,
    menu: Menu,
}

impl DetailsPage {
    pub fn new(document: SharedDocument) -> Self {
        let refusal = refusal(&document.borrow());
        Self { document, refusal, menu: Menu::default() }
    }

    fn entries(&self, ui: &Ui) -> List<MenuItem> {
        let (document, unit) = (self.document.borrow(), ui.unit);
        let config = document.options().config();
        let field = |field: Field| {
            let room =
                (LEFT_COLUMN - 20) * unit - ui.pen(ui.theme.text).width(&ui.say(field.label()));
            let value = Some(field.value(&document.details)).filter(|value| !value.is_empty());
            let value = shortened(ui, value.map_or(t!("option.none"), Text::from), room);
            Entry::detail(MenuItem::Field(field), field.id(), field.label(), value)
        };
        let in_language = |language| {
            let wording = Wording { language, usual: ui.language };
            [Field::Name(wording), Field::Hint(wording)]
        };
        let others = Language::all().filter(|&language| language != ui.language);
        let is_offered = |row: &&Row| row.is_offered(&config) && row.has_dial();
        let dials = [Scope::Look, Scope::Rules, Scope::Match]
            .into_iter()
            .flat_map(|scope| OPTIONS.iter().filter(move |row| row.scope == scope))
            .filter(is_offered)
            .map(|row| Entry::dial(MenuItem::Dial(row), row.name, &row.label, row.text(&config)));
        let mut left = ui.body().cut_left(LEFT_COLUMN * unit);
        let fields = Cells::list(ui, left.cut_top(45 * unit));
        let rows = TWISTS.len().div_ceil(TWISTS_A_ROW) as i32;
        let height = TWIST_CELL * unit;
        let grid = Cells { area: left.cut_top(rows * height), columns: TWISTS_A_ROW, height };
        left.cut_top(3 * unit);
        List::bare()
            .section(fields, in_language(ui.language).into_iter().chain([Field::Par]).map(field))
            .section(
                grid,
                TWISTS.iter().map(|&twist| Entry::card(MenuItem::Twist(twist), twist.id)),
            )
            .section(Cells::list(ui, left), dials.chain(others.flat_map(in_language).map(field)))
    }
}

fn refusal(document: &Document) -> Option<Text> {
    Game::new(document.map().ok()?, document.options().rules(), 1).err().map(Text::from)
}

/// Sets an option, and leaves it out of the file if it would have that value anyway.
fn choose(document: &mut Document, id: OptionId, wanted: &Config) {
    let mut own = document.details.choices.options.clone();
    own.choose(id, wanted);
    let without = own.without(id);
    let config = |own: &Options| document.options_with(own, &document.defaults).config();
    let is_needed = config(&own) != config(&without)
        || document.saved.details.choices.options.word(id) == own.word(id);
    document.details.choices.options = if is_needed { own } else { without };
}

/// The level in its own look, as large as fits in `room`.
pub fn paint_preview(canvas: &mut Canvas, cx: &Context, room: Rect, document: &Document) {
    let (ui, kinds) = (cx.ui_with(&document.options()), document.drawing.kinds());
    let view = BoardView::fit(&ui, room, kinds.size());
    if view.area.width > room.width || view.area.height > room.height {
        return board::thumbnail(canvas, &ui, room, kinds);
    }
    view.paint_level(canvas, kinds, 0);
    canvas.lettering(|canvas| view.paint_markers(canvas, kinds));
}

impl Screen for DetailsPage {
    fn name(&self) -> &'static str {
        "editor-details"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let pick = self.menu.act(action, cx, &self.entries(&cx.ui()));
        let mut document = self.document.borrow_mut();
        match pick {
            None => return Transition::Stay,
            Some(Pick::Back) => return Transition::Back,
            Some(Pick::Entry(MenuItem::Field(field), _)) => {
                return Transition::push(field.prompt(&document.details));
            }
            Some(Pick::Entry(MenuItem::Twist(twist), _)) => {
                let mut config = document.options().config();
                config.rules.twists.toggle(twist);
                choose(&mut document, OptionId::Twists, &config);
            }
            Some(Pick::Entry(MenuItem::Dial(row), step)) => {
                let mut options = document.options();
                options.turn(row, step, &document.defaults.options);
                choose(&mut document, row.id, &options.config());
            }
        }
        self.refusal = refusal(&document);
        document.back_up(cx);
        Transition::Stay
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        if let Some(Typed { field, text }) = reply.get::<Typed<Field>>() {
            field.set(&mut self.document.borrow_mut().details, text);
            self.document.borrow_mut().back_up(cx);
        }
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, document) = (cx.ui(), self.document.borrow());
        let (entries, theme, unit) = (self.entries(&ui), ui.theme, ui.unit);
        ui.frame(canvas, &ui.say(t!("editor.details")), &ui.say(t!("editor.details.keys")));
        self.menu.paint(canvas, &ui, &entries);
        let twists = document.options().rules().twists;
        for card in self.menu.cards(&entries) {
            let MenuItem::Twist(twist) = card.item else { continue };
            gallery::twist_card(canvas, &ui, card.cell, twist, twists, card.is_selected);
        }
        let mut side = ui.body().cut_right(ui.body().width - (LEFT_COLUMN + 6) * unit);
        let room = side.cut_top(side.width.min(side.height - 110 * unit));
        match &self.refusal {
            Some(reason) => {
                ui.pen(theme.alert).paragraph(canvas, room.inset(0, 10 * unit), &ui.say(reason))
            }
            None => paint_preview(canvas, cx, room, &document),
        }
        let [heading, help] = match self.menu.item(&entries) {
            Some(&MenuItem::Field(field)) => [field.label(), field.help()],
            Some(&MenuItem::Twist(twist)) => [twist_name(twist), twist_line(twist)],
            Some(&MenuItem::Dial(row)) => [row.label.clone(), row.help.clone()],
            None => return,
        };
        side.cut_top(4 * unit);
        ui.pen(theme.accent).centre(canvas, side.cut_top(13 * unit), &ui.say(heading));
        ui.pen(theme.text).paragraph(canvas, side, &ui.say(help));
    }
}
