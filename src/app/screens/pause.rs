//! The menu over a paused game.

use super::confirm::Confirm;
use super::next::Next;
use super::settings::SettingsPage;
use crate::app::keymap::{Choice, Keymap};
use crate::app::menu::{Entry, Menu, Pick, choices};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context, Origin};
use crate::gfx::{Canvas, Rect};
use crate::view::Ui;
use crate::view::menu::Cells;

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    Home,
    Editor,
    Settings,
}

pub struct Pause {
    menu: Menu,
    is_trial: bool,
}

impl Pause {
    pub fn new(origin: &Origin) -> Self {
        Self { menu: Menu::default(), is_trial: matches!(origin, Origin::Trial) }
    }

    fn entries(&self) -> [Entry<Item>; 4] {
        [
            Entry::button(Item::Resume, "resume", "Resume"),
            Entry::button(Item::Restart, "restart", "Restart"),
            if self.is_trial {
                Entry::button(Item::Editor, "editor", "Back to the editor")
            } else {
                Entry::button(Item::Home, "home", "Main menu")
            },
            Entry::button(Item::Settings, "settings", "Settings"),
        ]
    }

    fn panel(ui: &Ui) -> Rect {
        ui.field().centred(130 * ui.unit, 96 * ui.unit)
    }

    fn cells(ui: &Ui) -> Cells {
        Cells::list(ui, Self::panel(ui).inset(8 * ui.unit, 8 * ui.unit).cut_bottom(56 * ui.unit))
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "paused"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        if action == Action::Pause {
            return Transition::reply(Next::Resume);
        }
        match self.menu.act(action, cx, Self::cells(&cx.ui()), &self.entries()) {
            Some(Pick::Back | Pick::Entry(Item::Resume, _)) => Transition::reply(Next::Resume),
            Some(Pick::Entry(Item::Restart, _)) => Transition::reply(Next::Restart),
            Some(Pick::Entry(Item::Editor, _)) => Transition::reply(Next::Leave),
            Some(Pick::Entry(Item::Settings, _)) => Transition::push(SettingsPage::default()),
            Some(Pick::Entry(Item::Home, _)) => Transition::push(Confirm::new(
                "confirm",
                "End this game and go to the main menu?",
                Transition::Home,
            )),
            None => Transition::Stay,
        }
    }

    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Pause], repeats: true }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn choices(&self, _cx: &Context) -> Vec<Choice> {
        choices(&self.entries())
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.veil(canvas, ui.field());
        ui.panel(canvas, Self::panel(&ui), ui.theme.dim);
        ui.pen(ui.theme.text).large().centre(
            canvas,
            Self::panel(&ui).cut_top(32 * ui.unit),
            "Paused",
        );
        self.menu.paint(canvas, &ui, Self::cells(&ui), &self.entries());
    }
}
