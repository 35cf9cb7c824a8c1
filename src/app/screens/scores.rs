//! Best scores and recent games, each with its replay.

use super::Viewer;
use crate::app::keymap::Choice;
use crate::app::menu::{Entry, Menu, Pick, choices};
use crate::app::saved::{Records, Run};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context};
use crate::gfx::Canvas;
use crate::view::Ui;
use crate::view::menu::Cells;

struct Page<'a> {
    title: &'a str,
    runs: &'a [Run],
    describe: fn(usize, &Run) -> String,
}

#[derive(Clone)]
enum Item {
    Page,
    Watch(Option<String>),
}

#[derive(Default)]
pub struct Scores {
    page: usize,
    menu: Menu,
}

fn pages(records: &Records) -> Vec<Page<'_>> {
    let mut pages = Vec::new();
    for runs in records.tables.iter().map(|table| &table.runs).filter(|runs| !runs.is_empty()) {
        pages.push(Page {
            title: &runs[0].label,
            runs,
            describe: |place, run| format!("{}.  {}", place + 1, run.date),
        });
    }
    if !records.daily.is_empty() {
        pages.push(Page {
            title: "Daily challenge",
            runs: &records.daily,
            describe: |_, run| run.date.to_string(),
        });
    }
    pages.push(Page {
        title: "Recent games",
        runs: &records.recent,
        describe: |_, run| run.label.clone(),
    });
    pages
}

impl Scores {
    fn entries(&self, cx: &Context) -> Vec<Entry<Item>> {
        let pages = pages(cx.host.records());
        let number = self.page % pages.len();
        let page = &pages[number];
        let heading =
            Entry::dial(Item::Page, "page", page.title, format!("{}/{}", number + 1, pages.len()));
        let row = |(place, run): (usize, &Run)| {
            let score = if run.ranked { run.score.to_string() } else { format!("({})", run.score) };
            Entry::detail(
                Item::Watch(run.replay.clone()),
                (place + 1).to_string(),
                (page.describe)(place, run),
                format!("{score} in {} moves", run.moves),
            )
        };
        std::iter::once(heading).chain(page.runs.iter().enumerate().map(row)).collect()
    }

    fn cells(ui: &Ui) -> Cells {
        Cells { height: 16 * ui.unit, ..Cells::list(ui, ui.body().inset(6 * ui.unit, 0)) }
    }
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        // Left and right turn the page from any row.
        if matches!(action, Action::Move(heading) if heading.dx() != 0) {
            self.menu.selected = 0;
        }
        match self.menu.act(action, cx, Self::cells(&cx.ui()), &self.entries(cx)) {
            Some(Pick::Back) => return Transition::Back,
            Some(Pick::Entry(Item::Page, step)) => {
                self.page = (self.page as i32 + step)
                    .rem_euclid(pages(cx.host.records()).len() as i32)
                    as usize;
            }
            Some(Pick::Entry(Item::Watch(Some(replay)), _)) => {
                return Transition::try_push(cx.host.load_replay(&replay).and_then(Viewer::of), cx);
            }
            Some(Pick::Entry(Item::Watch(None), _)) => {
                cx.show_problem("This game's replay was not kept.")
            }
            None => {}
        }
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        choices(&self.entries(cx))
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, entries) = (cx.ui(), self.entries(cx));
        ui.frame(canvas, "Scores", "◀ ▶ table   Enter watch   Escape back");
        self.menu.paint(canvas, &ui, Self::cells(&ui), &entries);
        if entries.len() == 1 {
            ui.pen(ui.theme.dim).centre(
                canvas,
                ui.body(),
                "Nothing here yet. Go and eat something.",
            );
        }
    }
}
