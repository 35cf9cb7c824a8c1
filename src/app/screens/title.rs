//! The main menu, with the autopilot playing behind it for a while.

use std::time::Duration;

use super::campaign::Campaign;
use super::confirm::Confirm;
use super::daily::Daily;
use super::keys::Keys;
use super::new_game::NewGame;
use super::scores::Scores;
use super::settings::SettingsPage;
use super::{Editor, Play};
use crate::app::keymap::Choice;
use crate::app::menu::{Entry, Menu, Pick, choices};
use crate::app::screen::{Screen, Transition};
use crate::app::session::Session;
use crate::app::{Action, Context};
use crate::autopilot::Strength;
use crate::game::{Game, Map, Mode, Rules};
use crate::gfx::{Canvas, Rect};
use crate::level::CAMPAIGN;
use crate::replay::Recording;
use crate::view::menu::Cells;
use crate::view::{BoardView, Scene, Ui, logo};

/// After this the title stands still, and costs nothing.
const DEMO_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
enum Item {
    Play,
    NewGame,
    Campaign,
    Daily,
    Watch,
    Editor,
    Scores,
    Settings,
    Keys,
    Quit,
}

pub struct Title {
    menu: Menu,
    demo: Option<Session>,
    demo_left: Duration,
}

impl Title {
    pub fn new() -> Self {
        let rules = Rules { length: 9, ..Mode::Arcade.rules() };
        let demo = Game::new(Map::open(Mode::Classic.size()), rules, 0).ok().map(|game| {
            let recording = Recording::new(&game);
            Session::new(game, recording, Strength::Easy)
        });
        Self { menu: Menu::default(), demo, demo_left: DEMO_TIME }
    }

    fn entries(cx: &Context) -> Vec<Entry<Item>> {
        let records = cx.host.records();
        let cleared =
            CAMPAIGN.iter().filter(|stage| records.cleared.contains(stage.builtin.id)).count();
        let streak = match records.streak(cx.host.today()) {
            0 => String::new(),
            days => format!("★{days}"),
        };
        vec![
            Entry::detail(Item::Play, "play", "Play", cx.setup.describe()),
            Entry::detail(Item::NewGame, "new-game", "New game", ""),
            Entry::detail(
                Item::Campaign,
                "campaign",
                "Campaign",
                format!("{cleared}/{}", CAMPAIGN.len()),
            ),
            Entry::detail(Item::Daily, "daily", "Daily challenge", streak),
            Entry::detail(Item::Watch, "watch", "Watch the autopilot", ""),
            Entry::detail(Item::Editor, "editor", "Level editor", ""),
            Entry::detail(Item::Scores, "scores", "Scores and replays", ""),
            Entry::detail(Item::Settings, "settings", "Settings", ""),
            Entry::detail(Item::Keys, "keys", "Keys", ""),
            Entry::detail(Item::Quit, "quit", "Quit", ""),
        ]
    }

    fn logo_area(ui: &Ui) -> Rect {
        ui.page().centred(ui.page().width, 268 * ui.unit).cut_top(100 * ui.unit)
    }

    fn cells(ui: &Ui) -> Cells {
        let below_logo = Self::logo_area(ui).moved(0, 132 * ui.unit);
        Cells::list(ui, below_logo.centred(176 * ui.unit, 140 * ui.unit))
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        if action == Action::Blur {
            self.demo_left = Duration::ZERO;
        }
        let item = match self.menu.act(action, cx, Self::cells(&cx.ui()), &Self::entries(cx)) {
            Some(Pick::Entry(item, _)) => item,
            Some(Pick::Back) => Item::Quit,
            None => return Transition::Stay,
        };
        match item {
            Item::Play => Transition::try_push(Play::from_setup(&cx.setup.clone(), false, cx), cx),
            Item::NewGame => Transition::push(NewGame::new(false, cx)),
            Item::Campaign => Transition::push(Campaign::new(cx)),
            Item::Daily => Transition::push(Daily::new(cx)),
            Item::Watch => Transition::push(NewGame::new(true, cx)),
            Item::Editor => Transition::push(Editor::resume(cx)),
            Item::Scores => Transition::push(Scores::default()),
            Item::Settings => Transition::push(SettingsPage::default()),
            Item::Keys => Transition::push(Keys::default()),
            Item::Quit => Transition::push(
                Confirm::new("quit", "Quit Pixel Snake?", Transition::Quit).suggest_yes(),
            ),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        if self.is_animated(cx)
            && let Some(demo) = &mut self.demo
        {
            // Planning waits until now, so that it delays neither the window nor a direct game.
            if !demo.is_on_autopilot() {
                demo.set_autopilot(true);
            }
            demo.advance(elapsed);
            self.demo_left = self.demo_left.saturating_sub(elapsed);
        }
        Transition::Stay
    }

    fn is_animated(&self, cx: &Context) -> bool {
        !self.demo_left.is_zero() && !cx.settings.reduced_motion
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        choices(&Self::entries(cx))
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        if let Some(demo) = &self.demo {
            let view = BoardView::fit(&ui, ui.window, demo.game().board().size());
            Scene { meals: &[], ..demo.scene() }.paint(canvas, ui.window, &view);
        }
        canvas.tint(ui.window, ui.theme.backdrop, 176);
        logo::paint(canvas, &ui, Self::logo_area(&ui));
        let cells = Self::cells(&ui);
        ui.panel(canvas, cells.area.inset(-4 * ui.unit, -4 * ui.unit), ui.theme.panel);
        self.menu.paint(canvas, &ui, cells, &Self::entries(cx));
    }
}
