//! The menu over a paused game.

use super::confirm::Confirm;
use super::settings::SettingsPage;
use crate::app::menu::{Entry, Menu, Pick};
use crate::app::screen::{Reply, Screen, Transition};
use crate::app::{Action, Context, Input, Origin};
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
            Entry::button(Item::Resume, "Resume"),
            Entry::button(Item::Restart, "Restart"),
            if self.is_trial {
                Entry::button(Item::Editor, "Back to the editor")
            } else {
                Entry::button(Item::Home, "Main menu")
            },
            Entry::button(Item::Settings, "Settings"),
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

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        if let Input::Key(key) = input
            && cx.action(key) == Some(Action::Pause)
            && !key.moves_through_menus()
        {
            return Transition::Reply(Reply::Resume);
        }
        match self.menu.input(input, cx, Self::cells(&cx.ui()), &self.entries()) {
            Some(Pick::Back | Pick::Entry(Item::Resume, _)) => Transition::Reply(Reply::Resume),
            Some(Pick::Entry(Item::Restart, _)) => Transition::Reply(Reply::Restart),
            Some(Pick::Entry(Item::Editor, _)) => Transition::Reply(Reply::Leave),
            Some(Pick::Entry(Item::Settings, _)) => Transition::push(SettingsPage::default()),
            Some(Pick::Entry(Item::Home, _)) => Transition::push(Confirm::new(
                "confirm",
                "End this game and go to the main menu?",
                Transition::Home,
            )),
            None => Transition::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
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
