//! The settings, over a sample of the theme.

use super::keys::Keys;
use crate::app::keymap::Choice;
use crate::app::menu::{Entry, Menu, Pick, choices, cycle, on_or_off};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context};
use crate::gfx::Canvas;
use crate::view::menu::Cells;
use crate::view::{Theme, Ui, icons};

#[derive(Clone, Copy)]
enum Item {
    Theme,
    Sound,
    ReducedMotion,
    Ghost,
    Keys,
}

#[derive(Default)]
pub struct SettingsPage {
    menu: Menu,
}

impl SettingsPage {
    fn entries(cx: &Context) -> [Entry<Item>; 5] {
        [
            Entry::dial(Item::Theme, "theme", "Theme", cx.ui().theme.name),
            Entry::dial(Item::Sound, "sound", "Sound", on_or_off(cx.settings.sound)),
            Entry::dial(
                Item::ReducedMotion,
                "reduced-motion",
                "Reduced motion",
                on_or_off(cx.settings.reduced_motion),
            ),
            Entry::dial(
                Item::Ghost,
                "ghost",
                "Ghost of your best run",
                on_or_off(cx.settings.ghost),
            ),
            Entry::detail(Item::Keys, "keys", "Keys…", ""),
        ]
    }

    fn cells(ui: &Ui) -> Cells {
        Cells {
            height: 16 * ui.unit,
            ..Cells::list(ui, ui.body().inset(35 * ui.unit, 4 * ui.unit).cut_top(80 * ui.unit))
        }
    }
}

impl Screen for SettingsPage {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, Self::cells(&cx.ui()), &Self::entries(cx)) {
            Some(Pick::Back) => return Transition::Back,
            Some(Pick::Entry(Item::Keys, _)) => return Transition::push(Keys::default()),
            Some(Pick::Entry(Item::Theme, step)) => {
                let theme = cycle(&Theme::ALL, cx.ui().theme, step);
                cx.theme = None;
                cx.change_settings(|settings| settings.theme = theme);
            }
            Some(Pick::Entry(Item::Sound, _)) => {
                cx.change_settings(|settings| settings.sound ^= true)
            }
            Some(Pick::Entry(Item::ReducedMotion, _)) => {
                cx.change_settings(|settings| settings.reduced_motion ^= true)
            }
            Some(Pick::Entry(Item::Ghost, _)) => {
                cx.change_settings(|settings| settings.ghost ^= true)
            }
            None => {}
        }
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        choices(&Self::entries(cx))
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.frame(canvas, "Settings", "◀ ▶ change   Escape back");
        self.menu.paint(canvas, &ui, Self::cells(&ui), &Self::entries(cx));
        let mut room = ui.body();
        room.cut_top(92 * ui.unit);
        icons::sampler(canvas, &ui, room);
    }
}
