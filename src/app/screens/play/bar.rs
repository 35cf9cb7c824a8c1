//! The strip below a game at step speed: a line of advice, and buttons.

use super::advice::Advice;
use super::briefing;
use crate::app::screens::layout;
use crate::gfx::{Canvas, Point, Rect};
use crate::input::{Action, Choice};
use crate::play::Match;
use crate::text::{Device, Text, t};
use crate::ui::Context;
use crate::view::Ui;
use crate::view::menu::{Cells, Control, paint_entry};

/// In layout units.
const BUTTON_WIDTH: i32 = 62;
const LEAST_PADDING: i32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BarButton {
    Undo,
    Redo,
    Restart,
    Hint,
    Pause,
}

impl BarButton {
    pub fn action(self) -> Action {
        match self {
            Self::Undo => Action::Rewind,
            Self::Redo => Action::Redo,
            Self::Restart => Action::Restart,
            Self::Hint => Action::Hint,
            Self::Pause => Action::Pause,
        }
    }

    pub fn choice(self) -> Choice {
        let id = match self {
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Restart => "restart",
            Self::Hint => "hint",
            Self::Pause => "pause",
        };
        Choice::new(id, &[])
    }

    fn label(self, cx: &Context) -> Text {
        let key = cx.settings.keys.hint(self.action());
        match self {
            Self::Undo => t!("bar.undo", key = key),
            Self::Redo => t!("bar.redo"),
            Self::Restart => t!("bar.restart", key = key),
            Self::Hint => t!("bar.hint", key = key),
            Self::Pause => t!("bar.menu"),
        }
    }
}

pub fn buttons(game_match: &Match) -> &'static [BarButton] {
    if game_match.time().is_some() {
        &[BarButton::Pause, BarButton::Restart]
    } else if !game_match.live.round.is_stepwise() {
        &[BarButton::Pause]
    } else if game_match.is_puzzle() {
        &[BarButton::Undo, BarButton::Redo, BarButton::Restart, BarButton::Hint, BarButton::Pause]
    } else {
        &[BarButton::Undo, BarButton::Redo, BarButton::Pause]
    }
}

struct PlacedButton {
    button: BarButton,
    label: String,
    area: Rect,
}

fn places(cx: &Context, game_match: &Match) -> Vec<PlacedButton> {
    let ui = cx.ui();
    let bar = layout::bar(&ui, game_match.game());
    let mut placed = Vec::new();
    if bar.is_empty() {
        return placed;
    }
    for &button in buttons(game_match) {
        // A touch screen has its pause button at the top, as in any other game.
        if button != BarButton::Pause || !ui.is_touch() {
            placed.push(PlacedButton { button, label: ui.say(button.label(cx)), area: bar });
        }
    }
    if placed.is_empty() {
        return placed;
    }
    if ui.is_touch() {
        place_in_grid(&mut placed, bar, &ui);
    } else {
        place_in_row(&mut placed, bar, cx);
    }
    placed
}

/// Equal cells, each large enough for a finger.
fn place_in_grid(placed: &mut [PlacedButton], bar: Rect, ui: &Ui) {
    let columns = if ui.is_upright() { placed.len() } else { 2 };
    let mut cells = Cells { area: bar, columns, height: ui.finger * 5 / 4 };
    cells.area = bar.inset(3 * ui.unit, 3 * ui.unit).cut_bottom(cells.length(placed.len()));
    for (index, button) in placed.iter_mut().enumerate() {
        button.area = cells.cell(index);
    }
}

/// Each is as wide as its label, with an equal share of the room that is left.
fn place_in_row(placed: &mut [PlacedButton], bar: Rect, cx: &Context) {
    let ui = cx.ui();
    let count = placed.len() as i32;
    let bottom = bar.inset(2 * ui.unit, 2 * ui.unit).cut_bottom(15 * ui.unit);
    let mut row = bottom.centred(bottom.width.min(count * BUTTON_WIDTH * ui.unit), bottom.height);
    let width = |button: &PlacedButton| ui.pen(ui.theme.text).width(&button.label);
    let room = row.width;
    let spare = |placed: &[PlacedButton]| (room - placed.iter().map(width).sum::<i32>()) / count;
    if spare(placed) < LEAST_PADDING * ui.unit {
        // The words for a finger name no key, so they are shorter.
        for button in placed.iter_mut() {
            button.label = button.button.label(cx).say_for(ui.language, Device::Touch);
        }
    }
    let padding = spare(placed);
    for button in placed {
        button.area = row.cut_left(width(button) + padding);
    }
}

pub fn button_at(cx: &Context, game_match: &Match, point: Point) -> Option<BarButton> {
    let found = places(cx, game_match).into_iter().find(|placed| placed.area.contains(point));
    found.map(|placed| placed.button)
}

/// An idea that has been asked for stays in view.
fn caption(game_match: &Match) -> Option<Text> {
    let level = game_match.plan.level.as_ref()?;
    if game_match.hints.idea { level.idea.clone() } else { level.hint.clone() }
}

pub fn paint(canvas: &mut Canvas, cx: &Context, game_match: &Match, advice: Option<Advice>) {
    let ui = cx.ui();
    let bar = layout::bar(&ui, game_match.game());
    if bar.is_empty() {
        return;
    }
    canvas.fill(bar, ui.theme.backdrop);
    if game_match.live.round.is_over() {
        return;
    }
    let mut lines = bar.inset(4 * ui.unit, ui.unit);
    for PlacedButton { button, label, area } in places(cx, game_match) {
        lines.height = area.y.min(lines.bottom()) - lines.y;
        canvas.note_target(&button.choice().id, area);
        let is_idle = button == BarButton::Redo && !game_match.can_redo();
        let control = if is_idle { Control::Quiet } else { Control::Button };
        paint_entry(canvas, &ui, area, &label.into(), &control, false);
    }

    let heading = match advice.as_ref().and_then(|advice| advice.heading.as_ref()) {
        Some(heading) => ui.say(heading),
        None => briefing::heading(game_match, &ui).unwrap_or_default(),
    };
    let pen = ui.pen(ui.theme.accent);
    if ui.is_touch() {
        let area = lines.cut_top(if ui.is_upright() { 24 } else { 35 } * ui.unit);
        pen.paragraph(canvas, area, &heading);
    } else {
        let line = lines.cut_top(11 * ui.unit);
        pen.centre_fitted(canvas, line, &heading);
    }
    let has_gravity = game_match.game().rules().twists.has_gravity();
    let usual = if has_gravity { t!("twist.gravity.line") } else { t!("bar.usual") };
    let (words, colour) = match advice {
        Some(advice) if advice.is_warning => (advice.words, ui.theme.alert),
        Some(advice) => (advice.words, ui.theme.text),
        None => (caption(game_match).unwrap_or(usual), ui.theme.dim),
    };
    ui.pen(colour).paragraph(canvas, lines, &ui.say(words));
}
