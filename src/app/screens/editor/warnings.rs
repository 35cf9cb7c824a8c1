//! The page of warnings, each in full, where a maker allows those that are meant.

use super::details::paint_preview;
use super::document::SharedDocument;
use super::review::Review;
use crate::gfx::Canvas;
use crate::input::{Action, Choice};
use crate::level::{Warning, WarningCode};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick, Screen, Transition};
use crate::view::menu::Cells;
use crate::view::{BoardView, Ui};

/// In layout units.
const LIST_WIDTH: i32 = 160;
const MESSAGE_HEIGHT: i32 = 62;
/// More than this many of one kind would not fit.
const MOST_MESSAGES: usize = 2;

pub struct WarningsPage {
    document: SharedDocument,
    review: Review,
    menu: Menu,
}

impl WarningsPage {
    pub fn new(document: SharedDocument, review: Review) -> Self {
        Self { document, review, menu: Menu::default() }
    }

    fn raised(&self, code: WarningCode) -> impl Iterator<Item = &Warning> {
        self.review.warnings.iter().filter(move |warning| warning.code == code)
    }

    /// Those that are raised come first.
    fn entries(&self, ui: &Ui) -> List<WarningCode> {
        let allowed = self.document.borrow().allowed();
        let is_raised = |code| self.raised(code).next().is_some();
        let mut codes = Vec::from(WarningCode::ALL);
        codes.retain(|&code| code != WarningCode::CannotStart || is_raised(code));
        tiny_sort::stable::sort_by_key(&mut codes, |&code| !is_raised(code));
        let entry = |code: WarningCode| {
            let state = match is_raised(code) {
                _ if allowed.contains(&code) && code != WarningCode::CannotStart => {
                    t!("editor.allowed")
                }
                true => t!("editor.found"),
                false => Text::EMPTY,
            };
            Entry::detail(code, code.name(), title_of(code), state)
        };
        let mut list = ui.body().cut_left(LIST_WIDTH * ui.unit);
        list.cut_bottom(MESSAGE_HEIGHT * ui.unit);
        List::bare().section(Cells::list(ui, list), codes.into_iter().map(entry))
    }

    fn toggle(&self, code: WarningCode, cx: &mut Context) {
        let mut document = self.document.borrow_mut();
        let mut allowed = document.allowed();
        match allowed.iter().position(|&other| other == code) {
            Some(place) => _ = allowed.remove(place),
            None => allowed.push(code),
        }
        let inherited = document.defaults.allow.clone().unwrap_or_default();
        document.details.choices.allow = Some(allowed).filter(|allowed| *allowed != inherited);
        document.back_up(cx);
    }
}

impl Screen for WarningsPage {
    fn name(&self) -> &'static str {
        "editor-warnings"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &self.entries(&cx.ui())) {
            Some(Pick::Back) => return Transition::Back,
            Some(Pick::Entry(WarningCode::CannotStart, _)) => cx.show_news(t!("editor.must-mend")),
            Some(Pick::Entry(code, _)) => self.toggle(code, cx),
            None => {}
        }
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, document) = (cx.ui(), self.document.borrow());
        let (entries, unit, mut body) = (self.entries(&ui), ui.unit, ui.body());
        ui.frame(canvas, &ui.say(t!("editor.warnings")), &ui.say(t!("editor.warnings.keys")));
        self.menu.paint(canvas, &ui, &entries);
        let Some(&code) = self.menu.item(&entries) else { return };
        let area = body.cut_bottom((MESSAGE_HEIGHT - 4) * unit);
        let messages = self.raised(code).take(MOST_MESSAGES).map(|it| ui.say(&it.message));
        match messages.collect::<Vec<_>>().join("\n") {
            none if none.is_empty() => {
                ui.pen(ui.theme.dim).paragraph(canvas, area, &ui.say(t!("editor.not-found")))
            }
            messages => ui.pen(ui.theme.alert).paragraph(canvas, area, &messages),
        }
        body.cut_left((LIST_WIDTH + 6) * unit);
        let room = body.cut_top(body.width);
        paint_preview(canvas, cx, room, &document);
        let view = BoardView::fit(&cx.ui_with(&document.options()), room, document.size());
        if view.area.intersect(room) == view.area {
            view.paint_faults(canvas, self.raised(code).flat_map(|warning| &warning.tiles));
        }
        ui.pen(ui.theme.dim).paragraph(
            canvas,
            body.inset(0, 4 * unit),
            &ui.say(&self.review.fillable),
        );
    }
}

pub fn title_of(code: WarningCode) -> Text {
    match code {
        WarningCode::SealedRoom => t!("editor.code.sealed-room"),
        WarningCode::DeadEnd => t!("editor.code.dead-end"),
        WarningCode::TrapRoom => t!("editor.code.trap-room"),
        WarningCode::UnsafeStart => t!("editor.code.unsafe-start"),
        WarningCode::SealedStart => t!("editor.code.sealed-start"),
        WarningCode::StartsApart => t!("editor.code.starts-apart"),
        WarningCode::StartsClose => t!("editor.code.starts-close"),
        WarningCode::UnsafeFood => t!("editor.code.unsafe-food"),
        WarningCode::BlockedPortal => t!("editor.code.blocked-portal"),
        WarningCode::OutOfReach => t!("editor.code.out-of-reach"),
        WarningCode::NoDoor => t!("editor.code.no-door"),
        WarningCode::NoKey => t!("editor.code.no-key"),
        WarningCode::TooFewCrates => t!("editor.code.too-few-crates"),
        WarningCode::ParTooLow => t!("editor.code.par-too-low"),
        WarningCode::GoalTooHigh => t!("editor.code.goal-too-high"),
        WarningCode::CannotStart => t!("editor.code.cannot-start"),
        WarningCode::StrayMarker => t!("editor.code.stray-marker"),
        WarningCode::UnclearTile => t!("editor.code.unclear-tile"),
        WarningCode::DoubtfulGrid => t!("editor.code.doubtful-grid"),
        WarningCode::LostDetail => t!("editor.code.lost-detail"),
        WarningCode::Inverted => t!("editor.code.inverted"),
    }
}
