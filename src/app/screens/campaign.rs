//! The campaign's stages. Clearing one opens the next.

use super::{Play, gallery};
use crate::app::keymap::Choice;
use crate::app::menu::choices;
use crate::app::menu::{Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context, MatchPlan};
use crate::game::Map;
use crate::gfx::Canvas;
use crate::level::CAMPAIGN;
use crate::view::board;

pub struct Campaign {
    levels: Vec<Map>,
    menu: Menu,
}

impl Campaign {
    pub fn new(cx: &Context) -> Self {
        let selected = (0..CAMPAIGN.len()).find(|&stage| !is_cleared(stage, cx)).unwrap_or(0);
        Self {
            levels: CAMPAIGN.iter().map(|stage| stage.level()).collect(),
            menu: Menu { selected },
        }
    }
}

fn is_cleared(stage: usize, cx: &Context) -> bool {
    cx.host.records().cleared.contains(CAMPAIGN[stage].builtin.id)
}

fn entries() -> Vec<Entry<usize>> {
    (0..CAMPAIGN.len()).map(|stage| Entry::button(stage, (stage + 1).to_string(), "")).collect()
}

fn is_open(stage: usize, cx: &Context) -> bool {
    stage == 0 || is_cleared(stage - 1, cx) || is_cleared(stage, cx)
}

impl Screen for Campaign {
    fn name(&self) -> &'static str {
        "campaign"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, gallery::cells(&cx.ui()), &entries()) {
            Some(Pick::Back) => Transition::Back,
            Some(Pick::Entry(stage, _)) if is_open(stage, cx) => {
                Transition::try_push(Play::new(MatchPlan::stage(stage), cx), cx)
            }
            _ => Transition::Stay,
        }
    }

    fn choices(&self, _cx: &Context) -> Vec<Choice> {
        choices(&entries())
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, selected) = (cx.ui(), self.menu.selected);
        let cells = gallery::cells(&ui);
        ui.frame(canvas, "Campaign", "Enter play   Escape back");
        for (stage, cell) in cells.page(selected, CAMPAIGN.len()) {
            let label = format!("{}{}", stage + 1, if is_cleared(stage, cx) { " ★" } else { "" });
            let room = gallery::card(canvas, &ui, cell, &label, stage == selected);
            board::thumbnail(canvas, &ui, room, self.levels[stage].kinds());
            if !is_open(stage, cx) {
                ui.veil(canvas, room);
            }
        }
        cells.paint_more(canvas, &ui, selected, CAMPAIGN.len());

        let (stage, mut caption) = (&CAMPAIGN[selected], gallery::caption_area(&ui));
        let task = if is_open(selected, cx) {
            format!("Eat {}", stage.rules().goal.unwrap_or(0))
        } else {
            format!("Clear stage {selected} first")
        };
        for (colour, line) in [
            (ui.theme.accent, stage.builtin.title),
            (ui.theme.text, stage.builtin.idea),
            (ui.theme.dim, &task),
        ] {
            ui.pen(colour).centre(canvas, caption.cut_top(11 * ui.unit), line);
        }
    }
}
