//! The page of warnings, each in full, where a maker allows those that are meant.

use super::list_page::{ListPage, PickResult};
use super::page::Outcome;
use super::preview;
use crate::editor::command::Command;
use crate::editor::document::{Document, Review, warning_title};
use crate::gfx::{Canvas, Rect};
use crate::level::{Warning, WarningCode};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List};
use crate::view::Ui;
use crate::view::menu::Cells;

// In layout units.
const LIST_WIDTH: i32 = 160;
const MESSAGE_HEIGHT: i32 = 62;
/// More than this many of one kind would not fit.
const MOST_MESSAGES: usize = 2;

pub struct WarningsPage {
    review: Review,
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
        Self { review }
    }

    fn found(&self, code: WarningCode) -> impl Iterator<Item = &Warning> {
        self.review.warnings.iter().filter(move |warning| warning.code == code)
    }
}

impl ListPage for WarningsPage {
    type Item = WarningCode;

    fn name(&self) -> &'static str {
        "editor-warnings"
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

    fn pick(&mut self, code: WarningCode, _: i32, _: &Document, cx: &mut Context) -> PickResult {
        if code == WarningCode::CannotStart {
            cx.show_news(t!("editor.must-mend"));
            return Ok(Outcome::Stay);
        }
        Ok(Outcome::Run(Command::ToggleAllowed(code)))
    }

    fn paint(
        &self,
        canvas: &mut Canvas,
        selected: Option<&WarningCode>,
        document: &Document,
        cx: &Context,
    ) {
        let ui @ Ui { theme, unit, .. } = cx.ui();
        let Some(&code) = selected else { return };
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
        let fillable = fillable.inset(0, 4 * unit);
        ui.pen(theme.dim).paragraph(canvas, fillable, &ui.say(&self.review.fillable));
    }
}
