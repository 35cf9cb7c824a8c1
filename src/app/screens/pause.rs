//! The menu over a paused game, placed where it leaves the snake in view.

use super::confirm::Confirm;
use super::next::Next;
use super::play::layout;
use super::settings::SettingsPage;
use crate::app::keymap::{Choice, Keymap};
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Reply, Screen, Transition};
use crate::app::{Action, Context};
use crate::game::Game;
use crate::gfx::{Canvas, Rect};
use crate::play::{Match, Origin};
use crate::text::{Text, t};
use crate::view::menu::Cells;

#[derive(Clone, Copy)]
enum MenuItem {
    Resume,
    Restart,
    Leave,
    Settings,
}

pub struct Pause {
    menu: Menu,
    game: Game,
    way_out: Text,
    /// Ending the game would lose something.
    asks_first: bool,
}

impl Pause {
    pub fn new(game_match: &Match) -> Self {
        let Match { plan, wins, .. } = game_match;
        let way_out = match plan.origin {
            Origin::Trial => t!("pause.editor"),
            Origin::Stage { .. } | Origin::Daily(_) => t!("pause.leave"),
            _ => t!("pause.home"),
        };
        let game = game_match.game().clone();
        let has_gains = game.snakes().iter().any(|snake| snake.score() > 0)
            || wins.iter().any(|&wins| wins > 0);
        let is_practice =
            matches!(plan.origin, Origin::Trial) || plan.autopilot || game_match.is_puzzle();
        Self { menu: Menu::default(), game, way_out, asks_first: has_gains && !is_practice }
    }

    fn panel(&self, cx: &Context) -> Rect {
        layout::clear_place(cx, &self.game, Rect::sized(116 * cx.ui().unit, 94 * cx.ui().unit))
    }

    fn entries(&self, cx: &Context) -> Entries<MenuItem> {
        let unit = cx.ui().unit;
        let area = self.panel(cx).inset(6 * unit, 6 * unit).cut_bottom(60 * unit);
        let entries = [
            Entry::button(MenuItem::Resume, "resume", t!("pause.resume")),
            Entry::button(MenuItem::Restart, "restart", t!("pause.restart")),
            Entry::button(MenuItem::Leave, "leave", &self.way_out),
            Entry::button(MenuItem::Settings, "settings", t!("settings")),
        ];
        Entries::new(Cells { area, columns: 1, height: 15 * unit }, entries)
    }

    fn end_game(&self, next: Next, question: Text) -> Transition {
        if self.asks_first {
            Transition::push(Confirm::new("confirm", question, Transition::reply(next)))
        } else {
            Transition::reply(next)
        }
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "paused"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let action = if action == Action::Pause { Action::Back } else { action };
        match self.menu.act(action, cx, &self.entries(cx)) {
            Some(Pick::Back | Pick::Entry(MenuItem::Resume, _)) => Transition::reply(Next::Resume),
            Some(Pick::Entry(MenuItem::Restart, _)) => {
                self.end_game(Next::Restart, t!("pause.restart.sure"))
            }
            Some(Pick::Entry(MenuItem::Leave, _)) => {
                self.end_game(Next::Leave, t!("pause.leave.sure"))
            }
            Some(Pick::Entry(MenuItem::Settings, _)) => Transition::push(SettingsPage::default()),
            None => Transition::Stay,
        }
    }

    fn reply(&mut self, reply: Reply, _cx: &mut Context) -> Transition {
        Transition::Reply(reply)
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(cx).choices()
    }

    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Pause], repeats: true }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, mut panel) = (cx.ui(), self.panel(cx));
        ui.panel(canvas, panel, ui.theme.dim);
        ui.pen(ui.theme.text).large().centre(
            canvas,
            panel.cut_top(30 * ui.unit),
            &ui.say(t!("pause")),
        );
        self.menu.paint(canvas, &ui, &self.entries(cx));
    }
}
