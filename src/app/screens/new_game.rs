//! Choosing twists, a level and the rules, with a preview of the board.

use std::time::Duration;

use super::demo::Demo;
use crate::game::{Edges, Game, Map, Mode, Rng, Rules, Size, Twist, Twists};
use crate::gfx::{Canvas, Rect};
use crate::input::Action;
use crate::level::{Level, LevelSource};
use crate::options::{Config, OPTIONS, OptionId, Options, Row, Scope};
use crate::play::{MatchPlan, Origin};
use crate::setup::twist_pair;
use crate::text::{Text, t, twist_line, twist_name};
use crate::ui::{
    Card, Context, Entry, Levels, List, ListScreen, Menu, Reply, RulesLayout, Transition, gallery,
    short_error,
};

use crate::view::{BoardView, Scene, Ui, board};

const DEMO_SIZE: Size = Size::new(11, 9);
/// The dials that are under More.
const RARER: [OptionId; 6] = [
    OptionId::Length,
    OptionId::Foods,
    OptionId::Stars,
    OptionId::Goal,
    OptionId::Lives,
    OptionId::Wins,
];

#[derive(Clone, Copy)]
pub enum Item {
    Start,
    Watch,
    Surprise,
    Twist(&'static Twist),
    Level,
    More,
    Dial(&'static Row),
}

pub struct NewGame {
    chosen: Options,
    shows_more: bool,
    source: Option<LevelSource>,
    /// As it was read, so that turning a dial does not read it again.
    level: Option<Result<Level, Text>>,
    preview: Result<Game, Text>,
    /// Of the twist that the selection is on.
    demo: Option<(&'static Twist, Demo)>,
}

impl NewGame {
    pub fn new(cx: &mut Context) -> Self {
        let source = cx.open(&cx.setup.clone()).ok().and_then(|plan| plan.origin.source().cloned());
        let chosen = cx.setup.options.clone();
        // Nothing that was chosen is hidden.
        let shows_more = RARER.into_iter().any(|id| chosen.has(id));
        let mut screen = Self {
            chosen,
            shows_more,
            source: None,
            level: None,
            preview: Err(Text::EMPTY),
            demo: None,
        };
        screen.set_level(source, cx);
        screen
    }

    fn set_level(&mut self, source: Option<LevelSource>, cx: &Context) {
        self.level = None;
        if let Some(source) = &source {
            let reading = self.chosen.filtered(|row| row.scope == Scope::Reading);
            self.level = Some(source.load(&reading, cx.platform()).map_err(short_error));
            self.chosen = self.chosen.filtered(|row| row.scope != Scope::Board);
        }
        self.source = source;
        self.refresh(cx);
    }

    fn level_options(&self) -> Options {
        match &self.level {
            Some(Ok(level)) => level.options.clone(),
            _ => Options::default(),
        }
    }

    fn config(&self) -> Config {
        self.chosen.or(&self.level_options()).config()
    }

    fn plan(&self) -> Result<MatchPlan, Text> {
        let mut level = self.level.clone().transpose()?;
        if let Some(level) = &mut level {
            level.options = self.chosen.or(&level.options);
        }
        let origin = self.source.clone().map_or(Origin::Mode, Origin::Level);
        Ok(MatchPlan::new(origin, &self.chosen, level))
    }

    fn refresh(&mut self, cx: &Context) {
        self.chosen = self.chosen.pruned(&self.level_options());
        self.preview = self.plan().and_then(|plan| plan.game(cx.flags.seed.unwrap_or(1)));
    }

    fn set_twists(&mut self, twists: Twists) {
        let before = self.config();
        let after = Config { rules: Rules { twists, ..before.rules }, ..before };
        self.chosen = Options::between(&before, &after).or(&self.chosen);
    }

    fn turn(&mut self, row: &Row, step: i32) {
        let mode_before = self.config().mode;
        self.chosen.turn(row, step, &self.level_options());
        if self.config().mode != mode_before {
            self.chosen = self.chosen.filtered(|other| !other.differs_by_mode());
        }
    }

    /// The level, and a dial for each option that applies.
    fn rows(&self) -> Vec<Entry<Item>> {
        let config = self.config();
        let board = match &self.source {
            Some(source) => source.title(),
            None if config.mode.has_random_walls() => t!("levels.random"),
            None => t!("levels.open"),
        };
        let mut rows = vec![Entry::detail(Item::Level, "level", t!("new-game.level"), board)];
        let mut rarer = Vec::new();
        for row in OPTIONS.iter() {
            let has_dial = match row.scope {
                Scope::Board => self.source.is_none(),
                Scope::Rules | Scope::Match => row.is_offered(&config) && row.has_dial(),
                Scope::Look | Scope::Reading => false,
            };
            if has_dial {
                let list = if RARER.contains(&row.id) { &mut rarer } else { &mut rows };
                list.push(Entry::dial(Item::Dial(row), row.name, &row.label, row.text(&config)));
            }
        }
        let arrow = if self.shows_more { "▲" } else { "▼" };
        rows.push(Entry::detail(Item::More, "more", t!("new-game.more"), arrow));
        if self.shows_more {
            rows.extend(rarer);
        }
        rows
    }

    /// A heading and a line about the selected entry.
    fn help(&self, item: Item, cx: &Context) -> [Text; 2] {
        match item {
            Item::Start => {
                let setup = self.plan().map(|plan| plan.setup(cx.ui().language).label());
                [Text::EMPTY, setup.unwrap_or_default()]
            }
            Item::Surprise => [Text::EMPTY, t!("new-game.surprise.help")],
            Item::Watch => [Text::EMPTY, t!("new-game.watch.help")],
            Item::Twist(twist) => [twist_name(twist), twist_line(twist)],
            Item::Level => [t!("new-game.level"), t!("new-game.level.help")],
            Item::More => [t!("new-game.more"), t!("new-game.more.help")],
            Item::Dial(row) => [row.label.clone(), row.help.clone()],
        }
    }

    fn show_demo_of(&mut self, twist: &'static Twist) {
        if self.demo.as_ref().is_some_and(|(shown, _)| shown.id == twist.id) {
            return;
        }
        let mut rules = Rules { edges: Edges::Solid, length: 4, ..Mode::Classic.rules() };
        rules.twists.toggle(twist);
        self.demo = Some((twist, Demo::new(Map::open(DEMO_SIZE), rules, 1)));
    }

    fn paint_preview(&self, canvas: &mut Canvas, ui: &Ui, room: Rect) {
        match (&self.preview, &self.demo) {
            (Err(reason), _) => {
                let area = room.inset(0, 10 * ui.unit);
                ui.pen(ui.theme.alert).paragraph(canvas, area, &ui.say(reason));
            }
            (Ok(_), Some((_, demo))) => demo.paint(canvas, ui, room),
            (Ok(game), None) => {
                let inner = room.inset(2 * ui.unit, 2 * ui.unit);
                let view = BoardView::fit(ui, inner, game.board().size());
                if view.area.width <= inner.width && view.area.height <= inner.height {
                    Scene::still(game).paint(canvas, room, &view);
                } else {
                    board::thumbnail(canvas, ui, inner, game.board().map().kinds());
                }
            }
        }
    }
}

impl ListScreen for NewGame {
    type Item = Item;

    fn name(&self) -> &'static str {
        "setup"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let buttons = [
            Entry::button(Item::Start, "start", t!("new-game.start")),
            Entry::button(Item::Surprise, "surprise", t!("new-game.surprise")),
            Entry::button(Item::Watch, "watch", t!("new-game.watch")),
        ];
        let twists =
            Twist::for_any_board().iter().map(|&twist| Entry::card(Item::Twist(twist), twist.id));

        let layout = RulesLayout::with_buttons(&cx.ui());
        List::page(t!("new-game"))
            .hint(t!("new-game.keys"))
            .section(layout.leading, buttons)
            .section(layout.twists, twists)
            .section(layout.dials, self.rows())
    }

    fn pick(&mut self, item: Item, step: i32, cx: &mut Context) -> Result<Transition, Text> {
        let mut rules = self.config().rules;
        match item {
            Item::Start => return Ok(Transition::play(self.plan()?)),
            Item::Watch => {
                return Ok(Transition::play(self.plan()?.with_autopilot(true)));
            }
            Item::Level => {
                let levels = Levels::new(self.source.as_ref(), Some(self.config()), cx);
                return Ok(Transition::list(levels));
            }
            Item::Surprise => {
                self.set_twists(twist_pair(&rules, &mut Rng::new(cx.fresh_seed())));
            }
            Item::Twist(twist) => {
                rules.twists.toggle(twist);
                self.set_twists(rules.twists);
            }
            Item::More => self.shows_more = !self.shows_more,
            Item::Dial(row) => self.turn(row, step),
        }
        self.refresh(cx);
        Ok(Transition::Stay)
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        let transition = self.act_on_list(action, menu, cx);
        match menu.item(&self.list(menu, cx)) {
            Some(&Item::Twist(twist)) => self.show_demo_of(twist),
            _ => self.demo = None,
        }
        transition
    }

    fn unfold(&mut self, id: &str) {
        self.shows_more |= Row::named(id).is_some_and(|row| RARER.contains(&row.id));
    }

    fn reply(&mut self, reply: Reply, menu: &mut Menu, cx: &mut Context) {
        if let Reply::Level(source) = reply {
            self.chosen = self.chosen.filtered(|row| row.scope != Scope::Reading);
            self.set_level(source, cx);
            // Back to Start.
            *menu = Menu::default();
        }
    }

    fn update(&mut self, elapsed: Duration, _menu: &mut Menu, cx: &mut Context) {
        if let Some((_, demo)) = &mut self.demo {
            demo.update(elapsed, &cx.ui());
        }
    }

    fn is_animated(&self, _menu: &Menu, cx: &Context) -> bool {
        self.demo.as_ref().is_some_and(|(_, demo)| demo.is_running(&cx.ui()))
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        let layout = RulesLayout::with_buttons(&ui);
        self.paint_preview(canvas, &cx.ui_with(&self.level_options()), layout.picture);
        let Some(&item) = selected else { return };
        let [heading, line] = self.help(item, cx);
        layout.paint_help(canvas, &ui, heading, line);
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<Item>, cx: &Context) {
        let Item::Twist(twist) = card.item else { return };
        let chosen = self.config().rules.twists;
        gallery::twist_card(canvas, &cx.ui(), card.cell, twist, chosen, card.is_selected);
    }
}
