//! Choosing twists, a level and the rules, with a preview of the board.

use std::time::Duration;

use super::Play;
use super::demo::Demo;
use super::gallery;
use super::levels::Levels;
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Reply, Screen, Transition};
use crate::app::{Action, Context, short_error};
use crate::game::{Edges, Game, Map, Mode, Rng, Rules, Size, TWISTS, Twist, Twists};
use crate::gfx::{Canvas, Rect};
use crate::level::{Level, LevelSource};
use crate::options::{Config, OPTIONS, Options, Row, Scope};
use crate::play::{MatchPlan, Origin, twist_pair};
use crate::text::{Text, t, twist_line, twist_name};
use crate::view::menu::Cells;
use crate::view::{BoardView, Scene, Ui, board};

const DEMO_SIZE: Size = Size::new(11, 9);
const TWISTS_A_ROW: usize = 7;
/// In layout units.
const LEFT_COLUMN: i32 = 147;
const TWIST_CELL: i32 = 21;

#[derive(Clone, Copy)]
enum MenuItem {
    Start,
    Watch,
    Surprise,
    Twist(&'static Twist),
    Level,
    Dial(&'static Row),
}

pub struct NewGame {
    chosen: Options,
    source: Option<LevelSource>,
    /// As it was read, so that turning a dial does not read it again.
    level: Option<Result<Level, Text>>,
    preview: Result<Game, Text>,
    /// Of the twist that the selection is on.
    demo: Option<(&'static Twist, Demo)>,
    menu: Menu,
}

impl NewGame {
    pub fn new(cx: &mut Context) -> Self {
        let source = cx.open(&cx.setup.clone()).ok().and_then(|plan| plan.origin.source().cloned());
        let chosen = cx.setup.options.clone();
        let mut screen = Self {
            chosen,
            source: None,
            level: None,
            preview: Err(Text::EMPTY),
            demo: None,
            menu: Menu::default(),
        };
        screen.set_level(source, cx);
        screen
    }

    fn set_level(&mut self, source: Option<LevelSource>, cx: &Context) {
        let reading = self.chosen.filtered(|row| row.scope == Scope::Reading);
        self.level = source
            .as_ref()
            .map(|source| source.load(&reading, cx.host.files()).map_err(short_error));
        if source.is_some() {
            self.chosen = self.chosen.filtered(|row| row.scope != Scope::Board);
        }
        self.source = source;
        self.refresh(cx);
    }

    /// The level's own options.
    fn base(&self) -> Options {
        self.level.iter().flatten().map(|level| level.options.clone()).next().unwrap_or_default()
    }

    fn config(&self) -> Config {
        self.chosen.or(&self.base()).config()
    }

    fn plan(&self) -> Result<MatchPlan, Text> {
        let level = self.level.clone().transpose()?;
        let level = level.map(|level| Level { options: self.chosen.or(&level.options), ..level });
        Ok(MatchPlan::new(
            self.source.clone().map_or(Origin::Mode, Origin::Level),
            &self.chosen,
            level,
        ))
    }

    fn refresh(&mut self, cx: &Context) {
        self.chosen = self.chosen.pruned(&self.base());
        self.preview = self.plan().and_then(|plan| plan.game(cx.flags.seed.unwrap_or(1)));
    }

    fn set_twists(&mut self, twists: Twists) {
        let config = self.config();
        let changed = Options::between(
            &config,
            &Config { rules: Rules { twists, ..config.rules }, ..config },
        );
        self.chosen = changed.or(&self.chosen);
    }

    fn turn(&mut self, row: &Row, step: i32) {
        let before = self.config().mode;
        self.chosen.turn(row, step, &self.base());
        if self.config().mode != before {
            self.chosen = self.chosen.filtered(|other| !other.differs_by_mode());
        }
    }

    fn entries(&self, ui: &Ui) -> Entries<MenuItem> {
        let (config, unit, mut body) = (self.config(), ui.unit, ui.body());
        let buttons = [
            Entry::button(MenuItem::Start, "start", t!("new-game.start")),
            Entry::button(MenuItem::Surprise, "surprise", t!("new-game.surprise")),
            Entry::button(MenuItem::Watch, "watch", t!("new-game.watch")),
        ];
        let twists = TWISTS.iter().map(|&twist| Entry::card(MenuItem::Twist(twist), twist.id));
        let own_board =
            if config.mode.has_random_walls() { t!("levels.random") } else { t!("levels.open") };
        let level = Entry::detail(
            MenuItem::Level,
            "level",
            t!("new-game.level"),
            self.source.as_ref().map_or(own_board, LevelSource::title),
        );
        let has_dial = |row: &&Row| match row.scope {
            Scope::Board => self.source.is_none(),
            Scope::Rules | Scope::Match => row.is_offered(&config) && row.has_dial(),
            Scope::Look | Scope::Reading => false,
        };
        let dials = OPTIONS
            .iter()
            .filter(has_dial)
            .map(|row| Entry::dial(MenuItem::Dial(row), row.id, &row.label, row.text(&config)));
        let top = Cells::row(body.cut_top(17 * unit), buttons.len());
        body.cut_top(4 * unit);
        let mut left = body.cut_left(LEFT_COLUMN * unit);
        let rows = TWISTS.len().div_ceil(TWISTS_A_ROW) as i32;
        let grid = Cells {
            area: left.cut_top(rows * TWIST_CELL * unit),
            columns: TWISTS_A_ROW,
            height: TWIST_CELL * unit,
        };
        left.cut_top(3 * unit);
        Entries::new(top, buttons)
            .and(grid, twists)
            .and(Cells::list(ui, left), [level].into_iter().chain(dials))
    }

    /// A heading and a line about the selected entry.
    fn help(&self, item: MenuItem) -> [Text; 2] {
        match item {
            MenuItem::Start => [
                Text::EMPTY,
                self.plan().map(|plan| plan.spec().label(plan.name())).unwrap_or_default(),
            ],
            MenuItem::Surprise => [Text::EMPTY, t!("new-game.surprise.help")],
            MenuItem::Watch => [Text::EMPTY, t!("new-game.watch.help")],
            MenuItem::Twist(twist) => [twist_name(twist), twist_line(twist)],
            MenuItem::Level => [t!("new-game.level"), t!("new-game.level.help")],
            MenuItem::Dial(row) => [row.label.clone(), row.help.clone()],
        }
    }

    fn paint_preview(&self, canvas: &mut Canvas, ui: &Ui, room: Rect) {
        match (&self.preview, &self.demo) {
            (Err(reason), _) => ui.pen(ui.theme.alert).paragraph(
                canvas,
                room.inset(0, 10 * ui.unit),
                &ui.say(reason),
            ),
            (_, Some((_, demo))) => demo.paint(canvas, ui, room),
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

fn demo_of(twist: &'static Twist) -> Demo {
    let mut rules = Rules { edges: Edges::Solid, length: 4, ..Mode::Classic.rules() };
    rules.twists.toggle(twist);
    Demo::new(Map::open(DEMO_SIZE), rules, 1)
}

impl Screen for NewGame {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let entries = self.entries(&cx.ui());
        let pick = self.menu.act(action, cx, &entries);
        match self.menu.item(&entries) {
            Some(&MenuItem::Twist(twist))
                if self.demo.as_ref().is_some_and(|(shown, _)| shown.id == twist.id) => {}
            Some(&MenuItem::Twist(twist)) => self.demo = Some((twist, demo_of(twist))),
            _ => self.demo = None,
        }
        let mut rules = self.config().rules;
        match pick {
            None => return Transition::Stay,
            Some(Pick::Back) => return Transition::Back,
            Some(Pick::Entry(item @ (MenuItem::Start | MenuItem::Watch), _)) => {
                let plan =
                    self.plan().map(|plan| plan.with_autopilot(matches!(item, MenuItem::Watch)));
                return Transition::try_push(plan.and_then(|plan| Play::new(plan, cx)), cx);
            }
            Some(Pick::Entry(MenuItem::Level, _)) => {
                return Transition::push(Levels::new(
                    self.source.as_ref(),
                    Some(self.config()),
                    cx,
                ));
            }
            Some(Pick::Entry(MenuItem::Surprise, _)) => {
                self.set_twists(twist_pair(&rules, &mut Rng::new(cx.host.fresh_seed())))
            }
            Some(Pick::Entry(MenuItem::Twist(twist), _)) => {
                rules.twists.toggle(twist);
                self.set_twists(rules.twists);
            }
            Some(Pick::Entry(MenuItem::Dial(row), step)) => self.turn(row, step),
        }
        self.refresh(cx);
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        if let Some(source) = reply.get() {
            self.chosen = self.chosen.filtered(|row| row.scope != Scope::Reading);
            self.menu = Menu::default();
            self.set_level(source, cx);
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        self.demo.iter_mut().for_each(|(_, demo)| demo.update(elapsed, &cx.ui()));
        Transition::Stay
    }

    fn is_animated(&self, cx: &Context) -> bool {
        self.demo.as_ref().is_some_and(|(_, demo)| demo.is_running(&cx.ui()))
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let (entries, theme, unit) = (self.entries(&ui), ui.theme, ui.unit);
        ui.frame(canvas, &ui.say(t!("new-game")), &ui.say(t!("new-game.keys")));
        self.menu.paint(canvas, &ui, &entries);
        let twists = self.config().rules.twists;
        for (index, cell) in self.menu.visible(&entries) {
            let MenuItem::Twist(twist) = entries.all[index].item else { continue };
            gallery::twist_card(canvas, &ui, cell, twist, twists, index == self.menu.selected);
        }
        let mut side = ui.body().cut_right(ui.body().width - (LEFT_COLUMN + 6) * unit);
        side.cut_top(21 * unit);
        let room = side.cut_top(side.width.min(side.height - 72 * unit));
        self.paint_preview(canvas, &cx.ui_with(&self.base()), room);
        let [heading, line] =
            self.help(self.menu.item(&entries).copied().unwrap_or(MenuItem::Start));
        side.cut_top(2 * unit);
        ui.pen(theme.accent).centre(canvas, side.cut_top(13 * unit), &ui.say(heading));
        ui.pen(theme.text).paragraph(canvas, side, &ui.say(line));
    }
}
