//! Gives a friend the game that was just played: its board, its run, or a GIF of it.

use super::open_code::keep_level;
use super::viewer::Viewer;
use crate::formats::code::{Challenge, Code};
use crate::formats::replay::Recording;
use crate::gfx::{Canvas, Rect};
use crate::input::{Key, Shortcut};
use crate::play::{FULL_SPEED, Match, MatchPlan, Origin, RaceResult, is_cleared};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Transition};
use crate::view::Ui;
use crate::view::menu::Cells;

#[derive(Clone, Copy)]
pub enum Item {
    Copy,
    CopyRun,
    Gif,
    Keep,
    Back,
}

#[derive(Clone)]
pub struct Share {
    plan: MatchPlan,
    recording: Recording,
    result: Text,
}

impl Share {
    pub fn new(game_match: &Match) -> Self {
        let mut result = RaceResult::of(game_match.game()).text();
        if let Some(time) = game_match.time()
            && game_match.plan.is_time_trial()
            && is_cleared(game_match.game())
        {
            result = t!("result.time", time = time);
        }
        if game_match.is_helped {
            result = t!("share.helped", result = result);
        } else if game_match.pace < FULL_SPEED {
            result = Text::list([result, t!("assist.at", percent = game_match.pace)]);
        }
        Self { plan: game_match.plan.clone(), recording: game_match.live.round.recording(), result }
    }

    fn entries(&self) -> Vec<Entry<Item>> {
        let mut entries = vec![
            Entry::button(Item::Copy, "copy", t!("share.copy"))
                .with_shortcuts(&[Shortcut::Control(Key::Char('C'))]),
            Entry::button(Item::CopyRun, "copy-run", t!("share.copy-run")),
            Entry::button(Item::Gif, "gif", t!("viewer.gif")),
        ];
        if self.plan.coded_level().is_some() {
            entries.push(Entry::button(Item::Keep, "keep", t!("code.keep")));
        }
        entries.push(Entry::button(Item::Back, "back", t!("back")));
        entries
    }

    /// What was played, and how it went.
    fn summary(&self, cx: &Context) -> Text {
        let setup = self.plan.setup(cx.ui().language);
        let game = match self.plan.origin {
            Origin::TestPlay => self.plan.name().unwrap_or_default(),
            Origin::Daily(daily) => Text::list([setup.label(), Text::verbatim(daily.date)]),
            _ => setup.label(),
        };
        t!("share.summary", game = game, result = &self.result)
    }

    fn copy(&self, run: Option<Recording>, cx: &mut Context) -> Result<Transition, Text> {
        let invitation = if run.is_some() { t!("share.race-me") } else { t!("share.beat-me") };
        let challenge = Challenge { run, ..self.plan.challenge(self.recording.seed)? };
        let mut code = Code::Challenge(challenge).to_word()?;
        if let Some(address) = cx.platform().address() {
            code = format!("{address}#{code}");
        }
        let message = cx.ui().say(t!("share.line", summary = self.summary(cx), ask = invitation));
        cx.copy(&format!("{message}\n{code}"))?;
        Ok(Transition::Stay)
    }
}

/// The dialog, and its parts from the top.
struct Layout {
    panel: Rect,
    heading: Rect,
    summary: Rect,
    entries: Cells,
    help: Rect,
}

impl Layout {
    fn of(ui: &Ui, entries: usize) -> Self {
        let unit = ui.unit;
        let columns = if ui.is_sideways() { 2 } else { 1 };
        let rows_height = entries.div_ceil(columns) as i32 * ui.target(16);
        let panel = ui.dialog(240, rows_height + 88 * unit);
        let mut inside = panel.inset(6 * unit, 6 * unit);
        let heading = inside.cut_top(22 * unit);
        let summary = inside.cut_top(26 * unit);
        let area = ui.margins(inside.cut_top(rows_height), 40);
        inside.cut_top(4 * unit);
        let entries = Cells { columns, ..Cells::column(ui, area, 16) };
        Self { panel, heading, summary, entries, help: inside }
    }
}

impl ListScreen for Share {
    type Item = Item;

    const IS_OVERLAY: bool = true;

    fn name(&self) -> &'static str {
        "share"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let ui = cx.ui();
        let entries = self.entries();
        let layout = Layout::of(&ui, entries.len());
        List::dialog(layout.panel, ui.theme.accent).section(layout.entries, entries)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        match item {
            Item::Copy => self.copy(None, cx),
            Item::CopyRun => self.copy(Some(self.recording.clone()), cx),
            Item::Gif => {
                let mut viewer = Viewer::of(self.recording.clone())?;
                viewer.save_gif(cx);
                Ok(Transition::Back.then(Transition::push(viewer)))
            }
            Item::Keep => keep_level(self.plan.coded_level(), cx),
            Item::Back => Ok(Transition::Back),
        }
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        let Layout { heading, summary, help, .. } = Layout::of(&ui, self.entries().len());
        ui.pen(ui.theme.text).large().centre(canvas, heading, &ui.say(t!("over.share")));
        ui.pen(ui.theme.accent).paragraph(canvas, summary, &ui.say(self.summary(cx)));
        let words = match selected {
            Some(Item::Copy) => t!("share.copy.help"),
            Some(Item::CopyRun) => t!("share.copy-run.help"),
            Some(Item::Gif) => t!("share.gif.help"),
            Some(Item::Keep) => t!("share.keep.help"),
            Some(Item::Back) | None => return,
        };
        ui.pen(ui.theme.dim).paragraph(canvas, help, &ui.say(words));
    }
}
