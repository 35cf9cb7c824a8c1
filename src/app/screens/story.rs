//! A level's `story`: the page before it, or several if it is long.

use std::sync::Arc;

use crate::game::Map;
use crate::gfx::{Canvas, Rect, font};
use crate::input::Action;
use crate::play::MatchPlan;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Next, Transition};
use crate::view::menu::Cells;
use crate::view::{Painting, Ui, board};

/// In layout units. A picture with less room than the least is left out.
const BUTTON_WIDTH: i32 = 110;
const LEAST_PICTURE: i32 = 60;
const GAP: i32 = 8;

pub struct Story {
    title: Text,
    words: Text,
    map: Map,
    painting: Option<Arc<Painting>>,
    /// A twist such as the dark would be spoilt by the sight of the whole map.
    shows_map: bool,
    page: usize,
}

impl Story {
    /// `None` unless the level has one, and a person is to play it.
    pub fn of(plan: &MatchPlan, painting: Option<Arc<Painting>>, is_dark: bool) -> Option<Self> {
        let level = plan.level.as_ref()?;
        if plan.autopilot || plan.is_test_play() {
            return None;
        }
        Some(Self {
            title: level.name.clone(),
            words: level.story.clone()?,
            map: level.map.clone(),
            painting,
            shows_map: !is_dark,
            page: 0,
        })
    }

    /// The lines of the page in view, and whether it is the last.
    fn lines(&self, ui: &Ui) -> (Vec<String>, bool) {
        let (area, _) = areas(ui);
        let mut lines = Vec::new();
        for paragraph in ui.say(&self.words).split("\n\n") {
            lines.extend(font::wrap(paragraph, ui.unit, area.width));
            lines.push(String::new());
        }
        lines.pop();
        let room = (area.height / ui.pen(ui.theme.text).line_height()).max(1) as usize;
        let last = lines.len().saturating_sub(1) / room;
        let page = lines.into_iter().skip(self.page.min(last) * room).take(room);
        (page.collect(), self.page >= last)
    }
}

/// For the picture with the words, and for the button.
fn areas(ui: &Ui) -> (Rect, Cells) {
    let mut area = ui.body().inset(GAP * ui.unit, 0);
    let height = Cells::list(ui, area).height;
    let button = area.cut_bottom(height).centred(BUTTON_WIDTH * ui.unit, height);
    area.cut_bottom(GAP * ui.unit);
    (area, Cells::row(button, 1))
}

impl ListScreen for Story {
    type Item = ();

    fn name(&self) -> &'static str {
        "story"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<()> {
        let ui = cx.ui();
        let (_, is_last) = self.lines(&ui);
        let entry = if is_last {
            Entry::button((), "play", t!("story.play"))
        } else {
            Entry::button((), "more", t!("story.more"))
        };
        List::page(&self.title).section(areas(&ui).1, [entry])
    }

    fn pick(&mut self, (): (), _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        let (_, is_last) = self.lines(&cx.ui());
        self.page += 1;
        Ok(if is_last { Transition::Back } else { Transition::Stay })
    }

    fn back(&self) -> Transition {
        Transition::to_game(Next::Leave)
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        if action == Action::Back && self.page > 0 {
            self.page -= 1;
            return Transition::Stay;
        }
        self.act_on_list(action, menu, cx)
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&()>, cx: &Context) {
        let ui = cx.ui();
        let pen = ui.pen(ui.theme.text);
        let (mut area, _) = areas(&ui);
        let (lines, _) = self.lines(&ui);
        let height = lines.len() as i32 * pen.line_height();
        let spare = area.height - height - GAP * ui.unit;
        if self.shows_map && spare >= LEAST_PICTURE * ui.unit {
            let room = area.cut_top(spare);
            match &self.painting {
                Some(painting) => painting.thumbnail(canvas, &ui, room, self.map.kinds()),
                None => board::thumbnail(canvas, &ui, room, self.map.kinds()),
            }
            area.cut_top(GAP * ui.unit);
        }
        let width = lines.iter().map(|line| pen.width(line)).max().unwrap_or(0);
        let mut block = area.centred(width, height);
        for line in &lines {
            pen.left(canvas, block.cut_top(pen.line_height()), line);
        }
    }
}
