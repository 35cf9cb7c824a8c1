//! The page of warnings, each in full, where a maker allows those that are meant.

use super::page::{Outcome, Page};
use super::preview;
use crate::editor::command::Command;
use crate::editor::document::{Document, Review, warning_title};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Choice};
use crate::level::{Warning, WarningCode};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick};
use crate::view::Ui;
use crate::view::menu::Cells;

// In layout units.
const LIST_WIDTH: i32 = 160;
const MESSAGE_HEIGHT: i32 = 62;
/// More than this many of one kind would not fit.
const MOST_MESSAGES: usize = 2;

pub struct WarningsPage {
    review: Review,
    menu: Menu,
}

struct Layout {
    list: Rect,
    message: Rect,
    picture: Rect,
    fillable: Rect,
}

impl Layout {
    fn of(ui: &Ui) -> Self {
        let unit = ui.unit;
        let mut rest = ui.body();
        if !ui.is_touch() {
            let message = rest.cut_bottom((MESSAGE_HEIGHT - 4) * unit);
            let list = rest.cut_left(LIST_WIDTH * unit).cut_top(rest.height - 4 * unit);
            rest.cut_left(6 * unit);
            return Self { list, message, picture: rest.cut_top(rest.width), fillable: rest };
        }
        let list = if ui.is_upright() {
            rest.cut_bottom(rest.height - 160 * unit)
        } else {
            rest.cut_left(rest.width / 2)
        };
        rest = rest.inset(4 * unit, 0);
        let message = rest.cut_bottom(rest.height / 2).inset(0, 3 * unit);
        Self { list, message, picture: rest.cut_left(rest.width * 9 / 20), fillable: rest }
    }
}

impl WarningsPage {
    pub fn new(review: Review) -> Self {
        Self { review, menu: Menu::default() }
    }

    fn found(&self, code: WarningCode) -> impl Iterator<Item = &Warning> {
        self.review.warnings.iter().filter(move |warning| warning.code == code)
    }

    /// Those that were found come first.
    fn list(&self, document: &Document, ui: &Ui) -> List<WarningCode> {
        let allowed = document.allowed();
        let is_found = |code| self.found(code).next().is_some();
        let mut codes = Vec::from(WarningCode::ALL);
        codes.retain(|&code| code != WarningCode::CannotStart || is_found(code));
        codes.sort_by_key(|&code| !is_found(code));
        let entries = codes.into_iter().map(|code| {
            let state = if allowed.contains(&code) && code != WarningCode::CannotStart {
                t!("editor.allowed")
            } else if is_found(code) {
                t!("editor.found")
            } else {
                Text::EMPTY
            };
            Entry::detail(code, code.name(), warning_title(code), state)
        });

        List::page(t!("editor.warnings"))
            .hint(t!("editor.warnings.keys"))
            .section(Cells::list(ui, Layout::of(ui).list), entries)
    }
}

impl Page for WarningsPage {
    fn name(&self) -> &'static str {
        "editor-warnings"
    }

    fn act(&mut self, action: Action, document: &Document, cx: &mut Context) -> Outcome {
        match self.menu.act(action, cx, &self.list(document, &cx.ui())) {
            Some(Pick::Entry(WarningCode::CannotStart, _)) => {
                cx.show_news(t!("editor.must-mend"));
                Outcome::Stay
            }
            Some(Pick::Entry(code, _)) => Outcome::Run(Command::ToggleAllowed(code)),
            Some(Pick::Back) => Outcome::BACK,
            None => Outcome::Stay,
        }
    }

    fn choices(&self, document: &Document, cx: &Context) -> Vec<Choice> {
        self.list(document, &cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, document: &Document, cx: &Context) {
        let ui @ Ui { theme, unit, .. } = cx.ui();
        let list = self.list(document, &ui);
        list.paint_frame(canvas, &ui);
        self.menu.paint(canvas, &ui, &list);
        let Some(&code) = self.menu.item(&list) else { return };

        let Layout { message: foot, picture, fillable, .. } = Layout::of(&ui);
        let shown = self.found(code).take(MOST_MESSAGES);
        let messages: Vec<_> = shown.map(|warning| ui.say(&warning.message)).collect();
        if messages.is_empty() {
            ui.pen(theme.dim).paragraph(canvas, foot, &ui.say(t!("editor.not-found")));
        } else {
            ui.pen(theme.alert).paragraph(canvas, foot, &messages.join("\n"));
        }

        let faults: Vec<_> = self.found(code).flat_map(|warning| warning.tiles.clone()).collect();
        preview::paint(canvas, cx, picture, document, &faults);
        ui.pen(theme.dim).paragraph(
            canvas,
            fillable.inset(0, 4 * unit),
            &ui.say(&self.review.fillable),
        );
    }
}
