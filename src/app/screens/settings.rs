//! The settings, over a sample of the theme.

use super::keys::KeysPage;
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick, cycle, on_or_off};
use crate::app::saved::{Settings, SpeedAssist};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context};
use crate::gfx::{Canvas, Rect};
use crate::options::Options;
use crate::text::{Language, Text, t};
use crate::view::menu::Cells;
use crate::view::{Theme, Ui, icons};

/// In layout units.
const LIST_HEIGHT: i32 = 9 * 15;

#[derive(Clone, Copy)]
enum MenuItem {
    Language,
    Theme,
    Fullscreen,
    Assist,
    Switch(fn(&mut Settings) -> &mut bool),
    Keys,
}

#[derive(Default)]
pub struct SettingsPage {
    menu: Menu,
}

impl SettingsPage {
    fn entries(cx: &Context) -> Entries<MenuItem> {
        let (ui, settings) = (cx.ui(), &cx.settings);
        let language = cx
            .flags
            .language
            .or(settings.language)
            .map_or(t!("settings.system"), |it| it.own_name().into());
        let assist = match settings.speed_assist {
            SpeedAssist::Off => on_or_off(false),
            assist => Text::from(format!("{}%", assist.percent())),
        };
        let camera =
            if settings.whole_board { t!("settings.whole") } else { t!("settings.follow") };
        let entries = [
            Entry::dial(MenuItem::Language, "language", t!("settings.language"), language),
            Entry::dial(MenuItem::Theme, "theme", t!("option.theme"), &ui.theme.label),
            Entry::dial(
                MenuItem::Switch(|it| &mut it.sound),
                "sound",
                t!("settings.sound"),
                on_or_off(settings.sound),
            ),
            Entry::dial(
                MenuItem::Fullscreen,
                "fullscreen",
                t!("keys.fullscreen"),
                on_or_off(cx.is_fullscreen()),
            ),
            Entry::dial(
                MenuItem::Switch(|it| &mut it.whole_board),
                "large-boards",
                t!("settings.large-boards"),
                camera,
            ),
            Entry::dial(MenuItem::Assist, "speed-assist", t!("settings.assist"), assist),
            Entry::dial(
                MenuItem::Switch(|it| &mut it.reduced_motion),
                "reduced-motion",
                t!("settings.reduced-motion"),
                on_or_off(settings.reduced_motion),
            ),
            Entry::dial(
                MenuItem::Switch(|it| &mut it.ghost),
                "ghost",
                t!("settings.ghost"),
                on_or_off(settings.ghost),
            ),
            Entry::detail(MenuItem::Keys, "keys", t!("keys"), "▶"),
        ];
        Entries::new(
            Cells { area: Self::list_area(&ui), columns: 1, height: 15 * ui.unit },
            entries,
        )
    }

    fn list_area(ui: &Ui) -> Rect {
        ui.body().inset(30 * ui.unit, 0).cut_top(ui.body().height.min(LIST_HEIGHT * ui.unit))
    }
}

impl Screen for SettingsPage {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let (item, step) = match self.menu.act(action, cx, &Self::entries(cx)) {
            Some(Pick::Entry(item, step)) => (item, step),
            Some(Pick::Back) => return Transition::Back,
            None => return Transition::Stay,
        };
        match item {
            MenuItem::Keys => return Transition::push(KeysPage::default()),
            MenuItem::Language => {
                let choices: Vec<_> = [None].into_iter().chain(Language::all().map(Some)).collect();
                let language =
                    cycle(&choices, cx.flags.language.take().or(cx.settings.language), step);
                cx.change_settings(|settings| settings.language = language);
            }
            MenuItem::Theme => {
                let theme = cycle(&Theme::ALL, cx.ui().theme, step);
                let without_theme = |look: &Options| look.filtered(|row| row.id != "theme");
                (cx.flags.look, cx.level_look) =
                    (without_theme(&cx.flags.look), without_theme(&cx.level_look));
                cx.change_settings(|settings| settings.theme = theme);
            }
            MenuItem::Fullscreen => cx.toggle_fullscreen(),
            MenuItem::Assist => cx.change_settings(|it| {
                it.speed_assist = cycle(&SpeedAssist::ALL, it.speed_assist, step)
            }),
            MenuItem::Switch(switch) => cx.change_settings(|settings| *switch(settings) ^= true),
        }
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        Self::entries(cx).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, entries) = (cx.ui(), Self::entries(cx));
        let is_on_assist = matches!(self.menu.item(&entries), Some(MenuItem::Assist));
        let hint = if is_on_assist { t!("settings.assist.help") } else { t!("settings.keys") };
        ui.frame(canvas, &ui.say(t!("settings")), &ui.say(hint));
        self.menu.paint(canvas, &ui, &entries);
        let mut room = ui.body();
        room.cut_top((LIST_HEIGHT + 5) * ui.unit);
        if room.height >= 40 * ui.unit {
            icons::sampler(canvas, &ui, room);
        }
    }
}
