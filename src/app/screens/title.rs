//! The main menu, with the autopilot playing behind it for a while.

use std::time::Duration;

use super::daily::{DailyPage, TodaysPuzzle};
use super::demo::Demo;
use super::new_game::NewGame;
use super::packs::Packs;
use super::play::Play;
use super::scores::Scores;
use super::settings::SettingsPage;
use crate::app::left_games;
use crate::editor::Editor;
use crate::game::{Map, Mode, Rules};
use crate::gfx::{Canvas, Rect};
use crate::input::Action;
use crate::text::{Text, t};
use crate::ui::{
    Card, Confirm, Context, Entry, List, ListScreen, Menu, Question, Refresh, Transition,
};
use crate::view::menu::Cells;
use crate::view::{Ui, logo};

const OTHER_ENTRIES: i32 = 4;
/// In layout units.
const DAILY_HEIGHT: i32 = 34;

#[derive(Clone, Copy)]
pub enum Item {
    Continue,
    Play,
    Daily,
    NewGame,
    Packs,
    Editor,
    Scores,
    Settings,
}

pub struct Title {
    demo: Demo,
    /// The score of the game that was left, if one was.
    left_score: Option<u32>,
    puzzle: TodaysPuzzle,
    /// Released scripts reach the scores from here, so they can be unfolded in the editor's place.
    shows_scores: bool,
}

impl Title {
    pub fn new(cx: &Context) -> Self {
        let rules = Rules { length: 9, ..Mode::Arcade.rules() };
        Self {
            demo: Demo::new(Map::open(Mode::Classic.size()), rules, 0),
            left_score: None,
            puzzle: TodaysPuzzle::new(cx),
            shows_scores: false,
        }
    }
}

struct Layout {
    logo: Rect,
    daily: Rect,
    first: Rect,
    others: Cells,
    caption: Rect,
}

impl Layout {
    fn of(ui: &Ui) -> Self {
        let unit = ui.unit;
        let row = if ui.is_upright() { ui.finger * 5 / 4 } else { ui.target(18) };
        let menu_height = (1 + OTHER_ENTRIES) * row + 8 * unit;
        let mut page = ui.page();
        let side = if ui.is_sideways() { page.cut_right(130 * unit) } else { Rect::default() };
        let daily_height = ui.target(DAILY_HEIGHT);
        let height =
            daily_height + if ui.is_sideways() { 130 * unit } else { 138 * unit + menu_height };
        let mut rest = page.centred(page.width, height);
        let logo = rest.cut_top(100 * unit).inset(if ui.is_touch() { 4 * unit } else { 0 }, 0);
        let daily = rest.cut_bottom(daily_height).centred(148 * unit, daily_height);
        let caption = rest.cut_bottom(24 * unit);
        let mut menu = if ui.is_sideways() {
            side.centred(side.width, menu_height.min(side.height))
        } else {
            rest.centred(148 * unit, menu_height)
        };
        let first = menu.cut_top(row + 6 * unit);
        menu.cut_top(2 * unit);
        Self { logo, daily, first, others: Cells { area: menu, columns: 1, height: row }, caption }
    }
}

fn caption(item: Item, cx: &Context) -> Text {
    match item {
        Item::Continue => t!("title.continue.help"),
        Item::Play => t!("title.play.help", setup = cx.setup.label()),
        Item::Daily => t!("title.daily.help"),
        Item::NewGame => t!("title.new-game.help"),
        Item::Packs => t!("title.packs.help"),
        Item::Editor => t!("title.editor.help"),
        Item::Scores => t!("scores.help"),
        Item::Settings => t!("title.settings.help"),
    }
}

impl ListScreen for Title {
    type Item = Item;

    fn name(&self) -> &'static str {
        "title"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let first = match self.left_score {
            Some(0) => Entry::button(Item::Continue, "continue", t!("title.continue.no-score")),
            Some(score) => {
                Entry::button(Item::Continue, "continue", t!("title.continue", score = score))
            }
            None => Entry::button(Item::Play, "play", t!("title.play")),
        };
        let others: [_; OTHER_ENTRIES as usize] = [
            Entry::button(Item::NewGame, "new-game", t!("new-game")),
            Entry::button(Item::Packs, "campaigns", t!("packs")),
            if self.shows_scores {
                Entry::button(Item::Scores, "scores", t!("scores"))
            } else {
                Entry::button(Item::Editor, "editor", t!("title.editor"))
            },
            Entry::button(Item::Settings, "settings", t!("settings")),
        ];
        let layout = Layout::of(&cx.ui());
        List::bare()
            .section(Cells::row(layout.first, 1), [first])
            .section(layout.others, others)
            .section(Cells::row(layout.daily, 1), [Entry::card(Item::Daily, "daily")])
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        Ok(match item {
            Item::Continue => {
                let continued = Play::continued(cx);
                // A game that could not be continued is no longer on offer.
                self.left_score = left_games::latest_score(cx);
                continued?
            }
            Item::Play => Transition::play(cx.open(&cx.setup.clone())?),
            Item::Daily => Transition::list(DailyPage::new(cx)),
            Item::NewGame => Transition::list(NewGame::new(cx)),
            Item::Packs => Transition::list(Packs::new(cx)),
            Item::Editor => Transition::push(Editor::resume(cx)),
            Item::Scores => Transition::list(Scores),
            Item::Settings => Transition::list(SettingsPage),
        })
    }

    fn back(&self) -> Transition {
        let question = Question::new(t!("title.quit")).suggest_yes();
        Transition::push(Confirm { name: "quit", question, on_yes: Transition::Quit })
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        if action == Action::Blur {
            self.demo.stop();
        }
        self.act_on_list(action, menu, cx)
    }

    fn unfold(&mut self, id: &str) {
        self.shows_scores = id.eq_ignore_ascii_case("scores");
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        self.puzzle.follow_date(cx)
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<Item>, cx: &Context) {
        self.puzzle.paint_banner(canvas, card.cell, card.is_selected, cx);
    }

    fn enter(&mut self, _menu: &mut Menu, cx: &mut Context) {
        self.shows_scores = false;
        self.left_score = left_games::latest_score(cx);
    }

    fn update(&mut self, elapsed: Duration, _menu: &mut Menu, cx: &mut Context) {
        self.demo.update(elapsed, &cx.ui());
    }

    fn is_animated(&self, _menu: &Menu, cx: &Context) -> bool {
        self.demo.is_running(&cx.ui())
    }

    /// A window has its own button for closing.
    fn has_back_button(&self, cx: &Context) -> bool {
        cx.is_fullscreen()
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        self.demo.paint(canvas, &ui, ui.window);
        canvas.tint(ui.window, ui.theme.backdrop, 190);
        let layout = Layout::of(&ui);
        logo::paint(canvas, &ui, layout.logo);
        if let Some(&item) = selected {
            ui.pen(ui.theme.dim).paragraph(canvas, layout.caption, &ui.say(caption(item, cx)));
        }
    }
}
