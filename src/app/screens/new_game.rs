//! Choosing a mode, a level and the rules, with a preview of the board.

use super::Play;
use super::levels::Levels;
use crate::app::keymap::Choice;
use crate::app::menu::{Entry, Menu, Pick, choices, cycle, on_or_off};
use crate::app::screen::{Reply, Screen, Transition};
use crate::app::{Action, Context, LevelChoice, MatchPlan, Setup};
use crate::autopilot::Strength;
use crate::game::{Edges, Game, Map, Mode, Size, Speed};
use crate::gfx::{Canvas, Rect};
use crate::view::menu::Cells;
use crate::view::{BoardView, Scene, Ui, board};

const SIZES: [[u16; 2]; 12] = [
    [6, 6],
    [10, 10],
    [15, 10],
    [15, 15],
    [20, 20],
    [25, 25],
    [30, 30],
    [41, 41],
    [43, 43],
    [64, 64],
    [128, 128],
    [256, 256],
];
const LENGTHS: [u16; 8] = [1, 2, 3, 4, 6, 9, 14, 20];
const MOVES_A_SECOND: [u32; 9] = [3, 4, 5, 8, 10, 12, 15, 20, 30];

#[derive(Clone, Copy)]
enum Item {
    Start,
    Mode,
    Level,
    Size,
    Edges,
    Length,
    Speed,
    Specials,
    Players,
    Rivals,
    Strength,
    Wins,
}

pub struct NewGame {
    setup: Setup,
    watch: bool,
    menu: Menu,
    /// The chosen file as it was read, so that turning a dial does not read it again.
    file_level: Option<Result<Map, String>>,
    preview: Result<Game, String>,
}

impl NewGame {
    pub fn new(watch: bool, cx: &Context) -> Self {
        let setup = Setup { players: if watch { 1 } else { cx.setup.players }, ..cx.setup.clone() };
        let mut screen = Self {
            setup,
            watch,
            menu: Menu::default(),
            file_level: None,
            preview: Err(String::new()),
        };
        screen.refresh(cx);
        screen
    }

    fn refresh(&mut self, cx: &Context) {
        let read = |file: &_| {
            self.file_level.get_or_insert_with(|| Ok(cx.host.read_level(file)?.level)).clone()
        };
        let plan = MatchPlan::free(&self.setup, read);
        self.preview = plan
            .and_then(|plan| plan.game(cx.seed.unwrap_or(1)).map_err(|error| error.to_string()));
    }

    fn entries(&self) -> Vec<Entry<Item>> {
        let (setup, rules) = (&self.setup, self.setup.rules());
        let own_board = if setup.mode.has_random_walls() { "random walls" } else { "open" };
        let speed = if rules.speed == Speed::Rising {
            rules.speed.to_string()
        } else {
            format!("{}/s", rules.speed)
        };
        let entries = [
            Some(Entry::button(Item::Start, "start", "Start")),
            Some(Entry::dial(Item::Mode, "mode", "Mode", setup.mode.name())),
            Some(Entry::detail(
                Item::Level,
                "level",
                "Level…",
                setup.level.as_ref().map_or(own_board.to_string(), LevelChoice::title),
            )),
            setup
                .level
                .is_none()
                .then(|| Entry::dial(Item::Size, "size", "Size", setup.board_size().to_string())),
            Some(Entry::dial(Item::Edges, "edges", "Edges", rules.edges.name())),
            Some(Entry::dial(Item::Length, "length", "Length", rules.length)),
            Some(Entry::dial(Item::Speed, "speed", "Speed", speed)),
            Some(Entry::dial(
                Item::Specials,
                "specials",
                "Special food",
                on_or_off(rules.specials),
            )),
            (!self.watch).then(|| Entry::dial(Item::Players, "players", "Players", setup.players)),
            Some(Entry::dial(Item::Rivals, "rivals", "Rivals", setup.rivals)),
            (setup.rivals > 0).then(|| {
                Entry::dial(Item::Strength, "strength", "Strength", setup.strength.name())
            }),
            (rules.snakes() > 1)
                .then(|| Entry::dial(Item::Wins, "wins", "Rounds to win", setup.wins)),
        ];
        entries.into_iter().flatten().collect()
    }

    fn turn(&mut self, item: Item, step: i32) {
        let (rules, setup) = (self.setup.rules(), &mut self.setup);
        let around = |value: u8, first: u8, last: u8| {
            cycle(&(first..=last).collect::<Vec<_>>(), value, step)
        };
        match item {
            Item::Mode => {
                let Setup { players, rivals, strength, wins, .. } = *setup;
                let (mode, level) = (cycle(&Mode::ALL, setup.mode, step), setup.level.take());
                *setup = Setup { mode, level, players, rivals, strength, wins, ..Setup::default() };
            }
            Item::Size => {
                setup.size = Some(cycle(
                    &SIZES.map(|[width, height]| Size::new(width, height)),
                    setup.board_size(),
                    step,
                ))
            }
            Item::Edges => setup.edges = Some(cycle(&Edges::ALL, rules.edges, step)),
            Item::Length => setup.length = Some(cycle(&LENGTHS, rules.length, step)),
            Item::Speed => {
                let mut speeds = MOVES_A_SECOND.map(Speed::per_second).to_vec();
                speeds.extend([Speed::Rising, setup.mode.rules().speed]);
                speeds.sort_by_key(|&speed| {
                    (speed == Speed::Rising, std::cmp::Reverse(speed.period(1)))
                });
                speeds.dedup();
                setup.speed = Some(cycle(&speeds, rules.speed, step));
            }
            Item::Specials => setup.specials = Some(!rules.specials),
            Item::Players => setup.players = around(setup.players, 1, 2),
            Item::Rivals => setup.rivals = around(setup.rivals, 0, 3),
            Item::Strength => setup.strength = cycle(&Strength::ALL, setup.strength, step),
            Item::Wins => setup.wins = around(setup.wins, 1, Setup::MAX_WINS),
            Item::Start | Item::Level => {}
        }
    }

    fn help(&self, item: Item) -> &'static str {
        match (item, self.setup.mode) {
            (Item::Start | Item::Mode, Mode::Classic) => {
                "An open board at a steady pace. Leave by one edge, come back by the other."
            }
            (Item::Start | Item::Mode, Mode::Arcade) => {
                "A small board with solid edges. The longer you grow, the faster you go."
            }
            (Item::Start | Item::Mode, Mode::Terrain) => {
                "New walls every game, and stars that score 5 but reverse your controls."
            }
            (Item::Level, _) => "Play a built-in level, or one that you drew.",
            (Item::Size, _) => "Larger boards have smaller tiles.",
            (Item::Edges, _) => "Solid edges end the game. Wrapping ones lead to the other side.",
            (Item::Length, _) => "How long each snake starts.",
            (Item::Speed, _) => "Moves a second. A rising speed follows your length, from 6 to 20.",
            (Item::Specials, _) => "A star scores 5, but reverses your controls for 30 moves.",
            (Item::Players, _) => "Player 1 has the arrows, and player 2 the letters.",
            (Item::Rivals, _) => "Computer snakes. The last snake moving takes the round.",
            (Item::Strength, _) => "A hard rival races you to the food, and cuts you off.",
            (Item::Wins, _) => "The first to win this many rounds takes the match.",
        }
    }

    fn cells(ui: &Ui) -> Cells {
        Cells { height: 19 * ui.unit, ..Cells::list(ui, ui.body().cut_left(142 * ui.unit)) }
    }
}

impl Screen for NewGame {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, Self::cells(&cx.ui()), &self.entries()) {
            Some(Pick::Back) => return Transition::Back,
            Some(Pick::Entry(Item::Start, _)) => {
                return Transition::try_push(Play::from_setup(&self.setup, self.watch, cx), cx);
            }
            Some(Pick::Entry(Item::Level, _)) => {
                return Transition::push(Levels::new(Some(&self.setup), cx));
            }
            Some(Pick::Entry(item, step)) => {
                self.turn(item, step);
                self.refresh(cx);
            }
            None => {}
        }
        Transition::Stay
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        if let Some(level) = reply.get() {
            (self.setup.level, self.file_level, self.menu.selected) = (level, None, 0);
            self.refresh(cx);
        }
        Transition::Stay
    }

    fn choices(&self, _cx: &Context) -> Vec<Choice> {
        choices(&self.entries())
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, entries) = (cx.ui(), self.entries());
        ui.frame(
            canvas,
            if self.watch { "Watch" } else { "New game" },
            "◀ ▶ change   Enter choose   Escape back",
        );
        self.menu.paint(canvas, &ui, Self::cells(&ui), &entries);
        let mut side = ui.body().cut_right(132 * ui.unit);
        let room: Rect = side.cut_top(side.width + 4 * ui.unit);
        match &self.preview {
            Ok(game) => {
                let inner = room.inset(2 * ui.unit, 2 * ui.unit);
                let view = BoardView::fit(&ui, inner, game.board().size());
                if view.area.width <= inner.width && view.area.height <= inner.height {
                    Scene::still(game).paint(canvas, room, &view);
                } else {
                    board::thumbnail(canvas, &ui, inner, game.board().map().kinds());
                }
            }
            Err(reason) => {
                ui.pen(ui.theme.alert).paragraph(canvas, room.inset(0, 20 * ui.unit), reason)
            }
        }
        side.cut_top(6 * ui.unit);
        let item = entries.get(self.menu.selected).map_or(Item::Start, |entry| entry.item);
        ui.pen(ui.theme.dim).paragraph(canvas, side, self.help(item));
    }
}
