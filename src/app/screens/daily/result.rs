//! A daily puzzle is solved: how it went, the week so far, and what tomorrow brings.

use std::time::Duration;

use super::{message, week, words};
use crate::app::progress;
use crate::app::screens::reveal::Reveal;
use crate::app::screens::viewer::Viewer;
use crate::formats::replay::Recording;
use crate::game::Medal;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Key, Keymap, Shortcut};
use crate::level::DailyPuzzle;
use crate::play::Match;
use crate::store::Solved;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Next, Transition};
use crate::view::menu::{Cells, Control};
use crate::view::{Ui, trophies};

// In layout units.
const BANNER_HEIGHT: i32 = 14;
const RESULT_HEIGHT: i32 = 42;
const STREAK_HEIGHT: i32 = week::HEIGHT + 32;

#[derive(Clone, Copy)]
pub enum Item {
    Copy,
    Replay,
    Reply(Next),
}

pub struct DailyResult {
    puzzle: DailyPuzzle,
    solved: Solved,
    recording: Recording,
    reveal: Reveal,
}

struct Layout {
    panel: Rect,
    banner: Rect,
    result: Rect,
    streak: Rect,
    copy: Rect,
    others: Rect,
}

impl Layout {
    /// `headroom` is the pixels to leave above the panel.
    fn of(ui: &Ui, headroom: i32) -> Self {
        let unit = ui.unit;
        let buttons = ui.target(17) + ui.target(16);
        let (width, height) = if ui.is_sideways() {
            (380, STREAK_HEIGHT)
        } else {
            (220, RESULT_HEIGHT + STREAK_HEIGHT)
        };
        let mut panel = ui.dialog(width, headroom + (BANNER_HEIGHT + height + 12) * unit + buttons);
        panel.cut_top(headroom);
        let mut inside = panel.inset(5 * unit, 5 * unit);
        let banner = inside.cut_top(BANNER_HEIGHT * unit);
        let others = inside.cut_bottom(ui.target(16));
        let copy = ui.margins(inside.cut_bottom(ui.target(17)), 40);
        let result = if ui.is_sideways() {
            inside.cut_left(inside.width / 2)
        } else {
            inside.cut_top(RESULT_HEIGHT * unit)
        };
        Self { panel, banner, result, streak: inside, copy, others }
    }
}

impl DailyResult {
    /// `None` unless the match is a daily puzzle that the player has solved.
    pub fn of(game_match: &Match) -> Option<Self> {
        let puzzle = game_match.plan.daily_puzzle()?;
        let solved = progress::solved(game_match)?;
        Some(Self {
            puzzle,
            solved,
            recording: game_match.live.round.recording(),
            reveal: Reveal::new(true, Some(solved.medal)),
        })
    }

    fn layout(&self, ui: &Ui) -> Layout {
        Layout::of(ui, self.reveal.headroom(ui))
    }

    fn paint_result(&self, canvas: &mut Canvas, layout: &Layout, ui: &Ui) {
        let unit = ui.unit;
        let summary = ui.say(t!("daily.solved", puzzle = words::name(self.puzzle)));
        let moves = ui.say(t!("moves", n = self.solved.moves));
        let pen = ui.pen(ui.theme.text).large();
        let mut area = layout.result.centred(layout.result.width, 38 * unit);
        let row = area.cut_top(23 * unit);
        if let Some(celebration) = self.reveal.celebration(ui) {
            celebration.paint(canvas, ui, layout.panel, &summary);
        } else {
            ui.pen(ui.theme.accent).centre(canvas, layout.banner, &summary);
            let mut around = row.centred(pen.width(&moves) + 50 * unit, 20 * unit);
            trophies::medal(canvas, ui, around.cut_left(20 * unit), self.solved.medal);
        }
        pen.centre(canvas, row, &moves);

        let detail =
            t!("over.and", first = words::par(self.puzzle), last = words::hints(self.solved));
        ui.pen(ui.theme.text).centre(canvas, area.cut_top(12 * unit), &ui.say(detail));
    }

    /// A reason to come back, or to go on.
    fn outlook(&self, cx: &Context) -> Text {
        let today = cx.today();
        let is_today_done = cx.store.records().daily_puzzles.contains_key(&today);
        match DailyPuzzle::on(today.plus_days(1)) {
            Some(next) if is_today_done => t!("daily.tomorrow", grade = words::grade(next)),
            _ => t!("daily.today-waits"),
        }
    }
}

impl ListScreen for DailyResult {
    type Item = Item;

    const IS_OVERLAY: bool = true;

    fn name(&self) -> &'static str {
        "won"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        if !self.reveal.is_shown() {
            return List::bare();
        }
        let copy = Entry::button(Item::Copy, "copy", t!("daily.copy"))
            .with_shortcuts(&[Shortcut::Control(Key::Char('C'))]);
        let again =
            if self.solved.medal == Medal::Gold { t!("over.again") } else { t!("daily.for-gold") };
        let others = [
            Entry::new(Item::Reply(Next::SameSeed), "again", again, Control::Quiet),
            Entry::new(Item::Replay, "replay", t!("over.replay"), Control::Quiet),
            Entry::new(Item::Reply(Next::Leave), "leave", t!("over.leave"), Control::Quiet),
        ];
        let ui = cx.ui();
        let layout = self.layout(&ui);
        List::dialog(layout.panel, self.reveal.colour(&ui))
            .section(Cells::row(layout.copy, 1), [copy])
            .section(Cells::row(layout.others, others.len()), others)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        match item {
            Item::Copy => message::copy(self.puzzle, self.solved, cx),
            Item::Replay => Ok(Transition::push(Viewer::of(self.recording.clone())?)),
            Item::Reply(next) => Ok(Transition::to_game(next)),
        }
    }

    fn back(&self) -> Transition {
        Transition::to_game(Next::Leave)
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        match action {
            Action::Restart => Transition::to_game(Next::SameSeed),
            _ if self.reveal.is_shown() => self.act_on_list(action, menu, cx),
            _ => Transition::Stay,
        }
    }

    // A direction still held from the game must not wander through the menu.
    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Restart], repeats: false }
    }

    fn update(&mut self, elapsed: Duration, _menu: &mut Menu, cx: &mut Context) {
        self.reveal.update(elapsed, cx);
    }

    fn is_animated(&self, _menu: &Menu, cx: &Context) -> bool {
        self.reveal.is_animated(&cx.ui())
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Item>, cx: &Context) {
        if !self.reveal.is_shown() {
            return;
        }
        let ui = cx.ui();
        let unit = ui.unit;
        let layout = self.layout(&ui);
        self.paint_result(canvas, &layout, &ui);
        let mut streak = layout.streak;
        week::paint_days(canvas, streak.cut_top(week::HEIGHT * unit), self.puzzle.date(), cx);
        streak.cut_top(3 * unit);
        week::paint_streak(canvas, streak.cut_top(13 * unit), cx);
        ui.pen(ui.theme.dim).centre_fitted(
            canvas,
            streak.cut_top(12 * unit),
            &ui.say(self.outlook(cx)),
        );
    }
}
