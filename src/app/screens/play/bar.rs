//! The strip below a game at step speed: a line of advice, and buttons.

use super::advice::Advice;
use super::briefing;
use crate::app::screens::layout;
use crate::gfx::{Canvas, Point, Rect};
use crate::input::{Action, Choice};
use crate::play::Match;
use crate::text::{Text, t};
use crate::ui::Context;

use crate::view::menu::{Cells, Control, paint_entry};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BarButton {
    Undo,
    Restart,
    Hint,
    Pause,
}

impl BarButton {
    pub fn action(self) -> Action {
        match self {
            Self::Undo => Action::Rewind,
            Self::Restart => Action::Restart,
            Self::Hint => Action::Hint,
            Self::Pause => Action::Pause,
        }
    }

    pub fn choice(self) -> Choice {
        let id = match self {
            Self::Undo => "undo",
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
        &[BarButton::Undo, BarButton::Restart, BarButton::Hint, BarButton::Pause]
    } else {
        &[BarButton::Undo, BarButton::Pause]
    }
}

/// Each is as wide as its label, with an equal share of the room that is left.
fn places(cx: &Context, game_match: &Match) -> Vec<(BarButton, Rect)> {
    let ui = cx.ui();
    let bar = layout::bar(&ui, game_match.game());
    if bar.is_empty() {
        return Vec::new();
    }
    let buttons = buttons(game_match);
    if ui.is_touch() {
        let columns = if ui.is_upright() { buttons.len() } else { 2 };
        let cells = Cells { area: bar, columns, height: ui.finger * 5 / 4 };
        let area = bar.inset(3 * ui.unit, 3 * ui.unit).cut_bottom(cells.length(buttons.len()));
        return buttons.iter().copied().zip(Cells { area, ..cells }.places()).collect();
    }
    let count = buttons.len() as i32;
    let bottom = bar.inset(0, 2 * ui.unit).cut_bottom(15 * ui.unit);
    let mut row = bottom.centred(count * 70 * ui.unit, 15 * ui.unit);
    let width = |button: &BarButton| ui.pen(ui.theme.text).width(&ui.say(button.label(cx)));
    let spare = (row.width - buttons.iter().map(width).sum::<i32>()) / count;
    buttons.iter().map(|button| (*button, row.cut_left(width(button) + spare))).collect()
}

pub fn button_at(cx: &Context, game_match: &Match, point: Point) -> Option<BarButton> {
    let found = places(cx, game_match).into_iter().find(|(_, place)| place.contains(point));
    found.map(|(button, _)| button)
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
    for (button, place) in places(cx, game_match) {
        lines.height = place.y.min(lines.bottom()) - lines.y;
        canvas.note_target(&button.choice().id, place);
        paint_entry(canvas, &ui, place, &button.label(cx), &Control::Button, false);
    }

    let heading = match advice.as_ref().and_then(|advice| advice.heading.clone()) {
        Some(heading) => [Some(heading), None],
        None => [briefing::title(&game_match.plan), briefing::goal(game_match)],
    };
    let heading: Vec<_> = heading.into_iter().flatten().map(|part| ui.say(part)).collect();
    let pen = ui.pen(ui.theme.accent);
    if ui.is_touch() {
        let area = lines.cut_top(if ui.is_upright() { 24 } else { 35 } * ui.unit);
        pen.paragraph(canvas, area, &heading.join("\n"));
    } else {
        let heading = heading.join(" · ");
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
