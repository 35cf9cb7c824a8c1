//! Today's puzzle and two boards, which are the same for everyone, and the way to the calendar.

use super::calendar::Calendar;
use super::today::{self, TodaysPuzzle};
use super::{message, week, words};
use crate::app::screens::preview::Preview;
use crate::gfx::{Canvas, Rect};
use crate::options::Options;
use crate::platform::Date;
use crate::play::{MatchPlan, Origin};
use crate::setup::{Daily, DailyKind};
use crate::store::{Placing, Solved};
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Refresh, Transition, gallery};
use crate::view::menu::Cells;
use crate::view::{Ui, icons, trophies};

// In layout units.
const BOARDS_HEIGHT: i32 = 66;
const CALENDAR_HEIGHT: i32 = week::HEIGHT + 24;
const FACTS_HEIGHT: i32 = 58;

#[derive(Clone, Copy)]
pub enum Item {
    Puzzle,
    Copy(Solved),
    Board(DailyKind),
    Calendar,
}

pub struct DailyPage {
    date: Date,
    today: TodaysPuzzle,
    challenge: Option<Preview>,
    mix: Option<Preview>,
}

struct Layout {
    puzzle: Rect,
    copy: Rect,
    boards: Rect,
    calendar: Rect,
}

impl Layout {
    fn of(ui: &Ui, has_copy: bool) -> Self {
        let mut puzzle = ui.body();
        let mut others = if ui.is_sideways() {
            puzzle.cut_right(puzzle.width * 4 / 9)
        } else {
            puzzle.cut_bottom((BOARDS_HEIGHT + CALENDAR_HEIGHT) * ui.unit)
        };
        let calendar = others.cut_bottom(CALENDAR_HEIGHT * ui.unit);
        let copy = puzzle.cut_bottom(if has_copy { ui.target(16) } else { 0 });
        Self { puzzle, copy, boards: others, calendar }
    }
}

fn board_plan(date: Date, kind: DailyKind) -> MatchPlan {
    MatchPlan::new(Origin::Daily(Daily { date, kind }), &Options::default(), None)
}

impl DailyPage {
    pub fn new(cx: &Context) -> Self {
        let date = cx.today();
        Self {
            date,
            today: TodaysPuzzle::new(cx),
            challenge: Preview::of(board_plan(date, DailyKind::Challenge)),
            mix: Preview::of(board_plan(date, DailyKind::Mix)),
        }
    }

    fn paint_puzzle(&self, canvas: &mut Canvas, card: &Card<Item>, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        let puzzle = self.today.puzzle;
        let name = ui.say(words::name(puzzle));
        let mut room = gallery::card(canvas, &ui, card.cell, &name, card.is_selected);
        let facts = if room.height > room.width * 3 / 4 {
            room.cut_bottom(FACTS_HEIGHT * unit)
        } else {
            room.cut_right(room.width * 4 / 9)
        };
        if let Some(preview) = &self.today.preview {
            preview.paint(canvas, room, cx);
        }

        let mut facts = facts.centred(facts.width - 4 * unit, (FACTS_HEIGHT - 4) * unit);
        let top = facts.cut_top(30 * unit);
        let lines = match self.today.solved(cx) {
            Some(solved) => {
                trophies::medal(canvas, &ui, top, solved.medal);
                [words::moves_against_par(puzzle, solved), words::hints(solved)]
            }
            None => {
                ui.pen(ui.theme.accent).large().centre(canvas, top, &ui.say(words::par(puzzle)));
                [words::grade(puzzle), t!("daily.unsolved")]
            }
        };
        for (line, colour) in lines.into_iter().zip([ui.theme.text, ui.theme.dim]) {
            ui.pen(colour).centre_fitted(canvas, facts.cut_top(12 * unit), &ui.say(line));
        }
    }

    fn paint_board(&self, canvas: &mut Canvas, card: &Card<Item>, kind: DailyKind, cx: &Context) {
        let preview = match kind {
            DailyKind::Challenge => &self.challenge,
            DailyKind::Mix => &self.mix,
        };
        let Some(preview) = preview else { return };
        let ui = cx.ui();
        let unit = ui.unit;
        let mut room =
            gallery::card(canvas, &ui, card.cell, &ui.say(kind.title()), card.is_selected);
        let facts = room.cut_right(room.width / 2);
        preview.paint(canvas, room, cx);

        let twists = preview.game.rules().twists;
        let icons_height = if twists.is_empty() { 0 } else { 18 * unit };
        let mut facts = facts.centred(facts.width - 2 * unit, 12 * unit + icons_height);
        let row = facts.cut_top(icons_height);
        let mut row = row.centred(17 * unit * twists.iter().count() as i32, 15 * unit);
        for twist in twists.iter() {
            icons::twist(canvas, ui.theme, row.cut_left(17 * unit).inset(unit, 0), twist);
        }
        let (best, colour) = match cx.store.records().best(&Placing::Daily(kind, self.date)) {
            Some(run) => (t!("best", score = run.score), ui.theme.accent),
            None => (t!("daily.no-score"), ui.theme.dim),
        };
        ui.pen(colour).centre_fitted(canvas, facts, &ui.say(best));
    }

    fn paint_week(&self, canvas: &mut Canvas, card: &Card<Item>, cx: &Context) {
        let ui = cx.ui();
        let mut room = gallery::tile(canvas, &ui, card.cell, card.is_selected);
        let mut line = room.cut_bottom(13 * ui.unit);
        let label = ui.say(t!("daily.calendar.open"));
        let pen = ui.pen(if card.is_selected { ui.theme.accent } else { ui.theme.dim });
        pen.right(canvas, line.cut_right(pen.width(&label) + 2 * ui.unit), &label);
        week::paint_streak(canvas, line, cx);
        week::paint_days(canvas, room, self.date, cx);
    }
}

impl ListScreen for DailyPage {
    type Item = Item;

    fn name(&self) -> &'static str {
        "daily"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let solved = self.today.solved(cx);
        let copy = solved.map(|solved| Entry::button(Item::Copy(solved), "copy", t!("daily.copy")));
        let boards = [
            Entry::card(Item::Board(DailyKind::Challenge), "challenge"),
            Entry::card(Item::Board(DailyKind::Mix), "mix"),
        ];
        let layout = Layout::of(&cx.ui(), copy.is_some());
        List::page(words::date(self.date))
            .hint(t!("daily.midnight"))
            .section(Cells::row(layout.puzzle, 1), [Entry::card(Item::Puzzle, "puzzle")])
            .section(Cells::row(layout.copy, 1), copy)
            .section(Cells::row(layout.boards, 2), boards)
            .section(Cells::row(layout.calendar, 1), [Entry::card(Item::Calendar, "calendar")])
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        match item {
            Item::Puzzle => today::play(self.today.puzzle, cx),
            Item::Copy(solved) => message::copy(self.today.puzzle, solved, cx),
            Item::Board(kind) => Ok(Transition::play(board_plan(self.date, kind))),
            Item::Calendar => Ok(Transition::list(Calendar::new(cx))),
        }
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if cx.today() == self.date {
            return Refresh::Unchanged;
        }
        *self = Self::new(cx);
        Refresh::Repaint
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<Item>, cx: &Context) {
        match card.item {
            Item::Puzzle => self.paint_puzzle(canvas, &card, cx),
            Item::Board(kind) => self.paint_board(canvas, &card, kind, cx),
            Item::Calendar => self.paint_week(canvas, &card, cx),
            Item::Copy(_) => {}
        }
    }
}
