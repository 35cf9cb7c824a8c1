//! The strip below a game at step speed: a line of advice, and buttons.

use super::briefing;
use crate::app::screens::layout;
use crate::gfx::{Canvas, Point, Rect};
use crate::input::{Action, Choice};
use crate::play::Match;
use crate::text::{Text, t};
use crate::ui::Context;

use crate::view::menu::{Control, paint_entry};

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
        Choice::new(["undo", "restart", "hint", "pause"][self as usize], &[])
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

pub fn tools(game_match: &Match) -> Vec<BarButton> {
    match game_match.live.round.is_stepwise() {
        true if game_match.is_puzzle() => {
            vec![BarButton::Undo, BarButton::Restart, BarButton::Hint, BarButton::Pause]
        }
        true => vec![BarButton::Undo, BarButton::Pause],
        false => vec![BarButton::Pause],
    }
}

/// Each is as wide as its label, with an equal share of the room that is left.
fn buttons(cx: &Context, game_match: &Match) -> Vec<(BarButton, Rect)> {
    let (ui, tools) = (cx.ui(), tools(game_match));
    let bar = layout::bar(&ui, game_match.game());
    if bar.is_empty() {
        return Vec::new();
    }
    let count = tools.len() as i32;
    let mut row = bar
        .inset(0, 2 * ui.unit)
        .cut_bottom(15 * ui.unit)
        .centred(count * 70 * ui.unit, 15 * ui.unit);
    let width = |tool: &BarButton| ui.pen(ui.theme.text).width(&ui.say(tool.label(cx)));
    let spare = (row.width - tools.iter().map(width).sum::<i32>()) / count;
    tools.iter().map(|tool| (*tool, row.cut_left(width(tool) + spare))).collect()
}

pub fn tool_at(cx: &Context, game_match: &Match, point: Point) -> Option<BarButton> {
    buttons(cx, game_match)
        .into_iter()
        .find(|(_, place)| place.contains(point))
        .map(|(tool, _)| tool)
}

/// `advice` takes the place of the level's own hint.
pub fn paint(canvas: &mut Canvas, cx: &Context, game_match: &Match, advice: Option<Text>) {
    let (ui, bar) = (cx.ui(), layout::bar(&cx.ui(), game_match.game()));
    if bar.is_empty() {
        return;
    }
    canvas.fill(bar, ui.theme.backdrop);
    if game_match.live.round.is_over() {
        return;
    }
    for (tool, place) in buttons(cx, game_match) {
        paint_entry(canvas, &ui, place, &tool.label(cx), &Control::Button, false);
    }
    let mut lines = bar.inset(4 * ui.unit, ui.unit).cut_top(33 * ui.unit);
    let heading = briefing::title(&game_match.plan).into_iter().chain(briefing::goal(game_match));
    let heading: Vec<_> = heading.map(|part| ui.say(part)).collect();
    let (heading, line) = (heading.join(" · "), lines.cut_top(11 * ui.unit));
    ui.pen(ui.theme.accent).fitting(&heading, line.width).centre(canvas, line, &heading);
    let colour = if advice.is_some() { ui.theme.text } else { ui.theme.dim };
    let own_hint = || game_match.plan.level.as_ref()?.hint.clone();
    ui.pen(colour).paragraph(
        canvas,
        lines,
        &ui.say(advice.or_else(own_hint).unwrap_or(t!("bar.usual"))),
    );
}
