//! The main menu, with the autopilot playing behind it for a while.

use std::time::Duration;

use super::confirm::Confirm;
use super::demo::Demo;
use super::new_game::NewGame;
use super::packs::Packs;
use super::scores::Scores;
use super::settings::SettingsPage;
use super::{Editor, Play};
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context, left_games};
use crate::game::{Map, Mode, Rules};
use crate::gfx::{Canvas, Rect};
use crate::play::LevelRef;
use crate::text::{Text, t};
use crate::view::menu::Cells;
use crate::view::{Ui, logo};

#[derive(Clone, Copy)]
enum MenuItem {
    Continue,
    Play,
    NewGame,
    Packs,
    Editor,
    Scores,
    Settings,
}

pub struct Title {
    menu: Menu,
    demo: Demo,
    /// The score of the game that was left, if one was.
    left_score: Option<u32>,
}

impl Title {
    pub fn new() -> Self {
        let demo = Demo::new(
            Map::open(Mode::Classic.size()),
            Rules { length: 9, ..Mode::Arcade.rules() },
            0,
        );
        Self { menu: Menu::default(), demo, left_score: None }
    }

    fn entries(&self, cx: &Context) -> Entries<MenuItem> {
        let ui = cx.ui();
        let first = match self.left_score {
            Some(score) => {
                Entry::button(MenuItem::Continue, "continue", t!("title.continue", score = score))
            }
            None => Entry::button(MenuItem::Play, "play", t!("title.play")),
        };
        let others = [
            Entry::button(MenuItem::NewGame, "new-game", t!("new-game")),
            Entry::button(MenuItem::Packs, "campaigns", t!("packs")),
            Entry::button(MenuItem::Editor, "editor", t!("title.editor")),
            Entry::button(MenuItem::Scores, "scores", t!("scores")),
            Entry::button(MenuItem::Settings, "settings", t!("settings")),
        ];
        let mut area = Self::below_logo(&ui).cut_top(116 * ui.unit).inset(66 * ui.unit, 0);
        let top = Cells::row(area.cut_top(24 * ui.unit), 1);
        area.cut_top(2 * ui.unit);
        Entries::new(top, [first]).and(Cells { area, columns: 1, height: 18 * ui.unit }, others)
    }

    /// The logo, the menu and the line below it.
    fn area(ui: &Ui) -> Rect {
        ui.page().centred(ui.page().width, 256 * ui.unit)
    }

    fn below_logo(ui: &Ui) -> Rect {
        Self::area(ui).cut_bottom(148 * ui.unit)
    }

    fn caption(item: MenuItem, cx: &Context) -> Text {
        match item {
            MenuItem::Continue => t!("title.continue.help"),
            MenuItem::Play => cx.setup.label(match &cx.setup.level_ref {
                LevelRef::Level(path) => {
                    path.file_stem().map(|name| Text::verbatim(name.display()))
                }
                _ => None,
            }),
            MenuItem::NewGame => t!("title.new-game.help"),
            MenuItem::Packs => t!("title.packs.help"),
            MenuItem::Editor => t!("title.editor.help"),
            MenuItem::Scores => t!("title.scores.help"),
            MenuItem::Settings => t!("title.settings.help"),
        }
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        if action == Action::Blur {
            self.demo.stop();
        }
        let item = match self.menu.act(action, cx, &self.entries(cx)) {
            Some(Pick::Entry(item, _)) => item,
            Some(Pick::Back) => {
                return Transition::push(
                    Confirm::new("quit", t!("title.quit"), Transition::Quit).suggest_yes(),
                );
            }
            None => return Transition::Stay,
        };
        match item {
            MenuItem::Continue => Play::continued(cx).unwrap_or_else(|reason| {
                cx.show_problem(reason);
                self.enter(cx);
                Transition::Stay
            }),
            MenuItem::Play => Transition::try_push(Play::open(&cx.setup.clone(), false, cx), cx),
            MenuItem::NewGame => Transition::push(NewGame::new(cx)),
            MenuItem::Packs => Transition::push(Packs::new(cx)),
            MenuItem::Editor => Transition::push(Editor::resume(cx)),
            MenuItem::Scores => Transition::push(Scores::default()),
            MenuItem::Settings => Transition::push(SettingsPage::default()),
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(cx).choices()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.left_score = left_games::latest_score(cx);
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        self.demo.update(elapsed, &cx.ui());
        Transition::Stay
    }

    fn is_animated(&self, cx: &Context) -> bool {
        self.demo.is_running(&cx.ui())
    }

    /// A window has its own button for closing.
    fn has_back_button(&self, cx: &Context) -> bool {
        cx.is_fullscreen()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, entries) = (cx.ui(), self.entries(cx));
        self.demo.paint(canvas, &ui, ui.window);
        canvas.tint(ui.window, ui.theme.backdrop, 190);
        logo::paint(canvas, &ui, Self::area(&ui).cut_top(100 * ui.unit));
        self.menu.paint(canvas, &ui, &entries);
        let caption =
            self.menu.item(&entries).map(|&item| Self::caption(item, cx)).unwrap_or_default();
        ui.pen(ui.theme.dim).paragraph(
            canvas,
            Self::below_logo(&ui).cut_bottom(24 * ui.unit),
            &ui.say(caption),
        );
    }
}
