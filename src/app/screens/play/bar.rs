//! The strip below a game at step speed: a line of advice, and buttons.

use super::{briefing, layout};
use crate::app::keymap::Choice;
use crate::app::{Action, Context};
use crate::gfx::{Canvas, Point, Rect};
use crate::play::Match;
use crate::text::{Text, t};
use crate::view::Ui;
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
        Choice { id: ["undo", "restart", "hint", "pause"][self as usize].into(), shortcuts: &[] }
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

fn buttons(ui: &Ui, game_match: &Match) -> impl Iterator<Item = (BarButton, Rect)> {
    let (tools, bar) = (tools(game_match), layout::bar(ui, game_match.game()));
    let row = bar
        .inset(0, 2 * ui.unit)
        .cut_bottom(15 * ui.unit)
        .centred(tools.len() as i32 * 68 * ui.unit, 15 * ui.unit);
    let places = Cells::row(row, tools.len()).places();
    tools.into_iter().zip(places).filter(move |_| !bar.is_empty())
}

pub fn tool_at(ui: &Ui, game_match: &Match, point: Point) -> Option<BarButton> {
    buttons(ui, game_match).find(|(_, place)| place.contains(point)).map(|(tool, _)| tool)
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
    for (tool, place) in buttons(&ui, game_match) {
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
