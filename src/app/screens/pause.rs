//! The menu over a paused game, placed where it leaves the snake in view.

use super::layout::{self, ReducedRoom};
use super::open_code::keep_level;
use super::readings::Readings;
use super::settings::SettingsPage;
use crate::game::Game;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Keymap};
use crate::level::LevelSource;
use crate::play::{Match, Origin};
use crate::text::{Text, t};
use crate::ui::{
    Confirm, Context, Entry, List, ListScreen, Menu, Next, Question, Soundtrack, Transition,
};
use crate::view::menu::Cells;

#[derive(Clone, Copy)]
pub enum Item {
    Resume,
    Restart,
    Readings,
    Keep,
    Leave,
    Settings,
}

pub struct Pause {
    game: Game,
    board_room: Option<ReducedRoom>,
    leave_label: Text,
    /// Restarting would lose something.
    asks_first: bool,
    offers_readings: bool,
    coded_level: Option<LevelSource>,
}

impl Pause {
    pub fn new(game_match: &Match, board_room: Option<ReducedRoom>) -> Self {
        let Match { plan, wins, .. } = game_match;
        let leave_label = match plan.origin {
            Origin::TestPlay => t!("pause.editor"),
            Origin::Stage { .. } | Origin::Daily(_) => t!("pause.leave"),
            _ if plan.daily_puzzle().is_some() => t!("pause.leave"),
            _ => t!("pause.home"),
        };
        let game = game_match.game().clone();
        let has_gains = game.snakes().iter().any(|snake| snake.score() > 0)
            || wins.iter().any(|&wins| wins > 0);
        let is_practice = plan.is_test_play() || plan.autopilot || game_match.is_puzzle();
        Self {
            game,
            board_room,
            leave_label,
            asks_first: has_gains && !is_practice,
            offers_readings: Readings::are_in_doubt(plan),
            coded_level: plan.coded_level().cloned(),
        }
    }

    fn entries(&self) -> Vec<Entry<Item>> {
        let mut entries = vec![
            Entry::button(Item::Resume, "resume", t!("pause.resume")),
            Entry::button(Item::Restart, "restart", t!("pause.restart")),
            Entry::button(Item::Leave, "leave", &self.leave_label),
            Entry::button(Item::Settings, "settings", t!("settings")),
        ];
        if self.offers_readings {
            entries.insert(2, Entry::button(Item::Readings, "readings", t!("pause.readings")));
        }
        if self.coded_level.is_some() {
            entries.insert(2, Entry::button(Item::Keep, "keep", t!("code.keep")));
        }
        entries
    }

    fn panel(&self, cx: &Context) -> Rect {
        let unit = cx.ui().unit;
        let width = if cx.is_touch { 136 } else { 116 };
        let size = Rect::sized(width * unit, 34 * unit + self.rows_height(cx));
        layout::clear_place(cx, &self.game, self.board_room, size)
    }

    fn rows_height(&self, cx: &Context) -> i32 {
        let ui = cx.ui();
        let rows = self.entries().len() as i32;
        // On a phone that is sideways, they may have to scroll.
        (rows * ui.target(15)).min(ui.field().height - 38 * ui.unit)
    }

    fn restart(&self) -> Transition {
        let reply = Transition::to_game(Next::Restart);
        if !self.asks_first {
            return reply;
        }
        // The question closes, and then this menu does.
        let on_yes = Transition::Back.then(reply);
        let question = Question::new(t!("pause.restart.sure"));
        Transition::push(Confirm { name: "confirm", question, on_yes })
    }
}

impl ListScreen for Pause {
    type Item = Item;

    const IS_OVERLAY: bool = true;

    fn name(&self) -> &'static str {
        "paused"
    }

    fn soundtrack(&self, _cx: &Context) -> Soundtrack {
        Soundtrack::Silence
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let ui = cx.ui();
        let panel = self.panel(cx);
        let area = panel.inset(6 * ui.unit, 6 * ui.unit).cut_bottom(self.rows_height(cx));
        List::panel(panel, ui.theme.dim).section(Cells::column(&ui, area, 15), self.entries())
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        Ok(match item {
            Item::Resume => self.back(),
            Item::Restart => self.restart(),
            Item::Readings => Transition::to_game(Next::ChooseReading),
            Item::Keep => keep_level(self.coded_level.as_ref(), cx)?,
            Item::Leave => Transition::to_game(Next::Leave),
            Item::Settings => Transition::list(SettingsPage),
        })
    }

    fn back(&self) -> Transition {
        Transition::to_game(Next::Resume)
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        if action == Action::Pause { self.back() } else { self.act_on_list(action, menu, cx) }
    }

    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Pause], repeats: true }
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        let heading = self.panel(cx).cut_top(30 * ui.unit);
        ui.pen(ui.theme.text).large().centre(canvas, heading, &ui.say(t!("pause")));
    }
}
