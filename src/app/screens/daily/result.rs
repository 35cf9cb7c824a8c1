//! A daily puzzle is solved: how it went, the week so far, and what tomorrow brings.

use std::time::Duration;

use super::{message, week, words};
use crate::app::progress;
use crate::app::screens::viewer::Viewer;
use crate::audio::Sound;
use crate::formats::replay::Recording;
use crate::game::Medal;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Key, Keymap, Shortcut};
use crate::level::DailyPuzzle;
use crate::play::Match;
use crate::store::Solved;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Next, Reply, Transition};
use crate::view::celebration::Celebration;
use crate::view::menu::{Cells, Control};
use crate::view::{Ui, trophies};

/// The panel waits this long, so that the win is seen, and keys meant for the snake do not answer.
const DELAY: Duration = Duration::from_millis(300);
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
    age: Duration,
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
        Some(Self {
            puzzle: game_match.plan.daily_puzzle()?,
            solved: progress::solved(game_match)?,
            recording: game_match.live.round.recording(),
            age: Duration::ZERO,
        })
    }

    fn is_shown(&self) -> bool {
        self.age >= DELAY
    }

    /// The flat theme does without.
    fn celebration(&self, ui: &Ui) -> Option<Celebration> {
        let age = self.age.saturating_sub(DELAY);
        (!ui.theme.flat).then_some(Celebration { medal: Some(self.solved.medal), age })
    }

    fn is_celebrating(&self, ui: &Ui) -> bool {
        self.celebration(ui).is_some_and(|celebration| celebration.is_moving(ui))
    }

    fn layout(&self, ui: &Ui) -> Layout {
        Layout::of(ui, self.celebration(ui).map_or(0, |celebration| celebration.headroom(ui)))
    }

    fn paint_result(&self, canvas: &mut Canvas, layout: &Layout, ui: &Ui) {
        let unit = ui.unit;
        let story = ui.say(t!("daily.solved", puzzle = words::name(self.puzzle)));
        let moves = ui.say(t!("moves", n = self.solved.moves));
        let pen = ui.pen(ui.theme.text).large();
        let mut area = layout.result.centred(layout.result.width, 38 * unit);
        let row = area.cut_top(23 * unit);
        if let Some(celebration) = self.celebration(ui) {
            celebration.paint(canvas, ui, layout.panel, &story);
        } else {
            ui.pen(ui.theme.accent).centre(canvas, layout.banner, &story);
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

fn reply(next: Next) -> Transition {
    Transition::Reply(Reply::Game(next))
}

impl ListScreen for DailyResult {
    type Item = Item;

    const IS_OVERLAY: bool = true;

    fn name(&self) -> &'static str {
        "won"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        if !self.is_shown() {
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
        let border = self.celebration(&ui).map_or(ui.theme.accent, |it| it.colour(&ui));
        List::dialog(layout.panel, border)
            .section(Cells::row(layout.copy, 1), [copy])
            .section(Cells::row(layout.others, others.len()), others)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        match item {
            Item::Copy => message::copy(self.puzzle, self.solved, cx),
            Item::Replay => Ok(Transition::push(Viewer::of(self.recording.clone())?)),
            Item::Reply(next) => Ok(reply(next)),
        }
    }

    fn back(&self) -> Transition {
        reply(Next::Leave)
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        match action {
            Action::Restart => reply(Next::SameSeed),
            _ if self.is_shown() => self.act_on_list(action, menu, cx),
            _ => Transition::Stay,
        }
    }

    // A direction still held from the game must not wander through the menu.
    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Restart], repeats: false }
    }

    fn update(&mut self, elapsed: Duration, _menu: &mut Menu, cx: &mut Context) {
        let landing = DELAY + Celebration::LANDING;
        if self.age < landing && self.age + elapsed >= landing && self.is_celebrating(&cx.ui()) {
            cx.play(Sound::Medal);
        }
        self.age += elapsed;
    }

    fn is_animated(&self, _menu: &Menu, cx: &Context) -> bool {
        !self.is_shown() || self.is_celebrating(&cx.ui())
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Item>, cx: &Context) {
        if !self.is_shown() {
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
        let outlook = ui.say(self.outlook(cx));
        let pen = ui.pen(ui.theme.dim).fitting(&outlook, streak.width);
        pen.centre(canvas, streak.cut_top(12 * unit), &outlook);
    }
}
