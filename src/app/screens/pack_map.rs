//! A pack's stages, with their medals. Clearing one opens the next.

use std::sync::Arc;
use std::time::Duration;

use super::ending::EndingPage;
use super::pack_progress::PackProgress;
use super::{Play, gallery};
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::progress::StageResult;
use crate::app::screen::{Refresh, Screen, Transition};
use crate::app::{Action, Context, short_error};
use crate::gfx::{Canvas, Rect};
use crate::level::Pack;
use crate::options::Options;
use crate::play::{FULL_SPEED, MatchPlan, Origin};
use crate::text::{Text, t};
use crate::view::{Ui, trophies};

const TALLY_DOTS: i32 = 96;

#[derive(Clone, Copy)]
enum MenuItem {
    Stage(usize),
    Ending,
}

pub struct PackMap {
    progress: PackProgress,
    /// Laid over each stage's own.
    chosen: Options,
    menu: Menu,
    /// The selection is still to move to the first stage that is not cleared.
    seeks_next: bool,
}

impl PackMap {
    pub fn new(pack: Arc<Pack>, cx: &mut Context) -> Self {
        let mut map = Self {
            progress: PackProgress::new(pack, cx),
            chosen: Options::default(),
            menu: Menu::default(),
            seeks_next: true,
        };
        map.update(Duration::ZERO, cx);
        map
    }

    pub fn with_options(self, chosen: Options) -> Self {
        Self { chosen, ..self }
    }

    fn entries(&self, ui: &Ui) -> Entries<MenuItem> {
        let stages = (0..self.progress.stages())
            .map(|stage| Entry::card(MenuItem::Stage(stage), (stage + 1).to_string()));
        let is_complete = self.progress.medals().count() == self.progress.stages();
        Entries::new(
            gallery::cells(ui, 5),
            stages.chain(is_complete.then(|| Entry::card(MenuItem::Ending, "ending"))),
        )
    }

    fn play(&mut self, stage: usize, cx: &mut Context) -> Result<Play, Text> {
        self.progress.read_up_to(stage, cx);
        if !self.progress.is_open(stage) {
            return Err(t!("map.locked"));
        }
        let origin = Origin::Stage { pack: self.progress.pack.clone(), number: stage + 1 };
        Play::new(MatchPlan::load(origin, &self.chosen, cx.host.files()).map_err(short_error)?, cx)
    }

    fn paint_stage(&self, canvas: &mut Canvas, cx: &Context, cell: Rect, stage: usize) {
        let (ui, result) = (cx.ui(), self.progress.result(stage));
        let room = gallery::card(canvas, &ui, cell, "", stage == self.menu.selected);
        gallery::thumbnail(canvas, cx, room, self.progress.previews.get(stage));
        let mut label = cell.inset(4 * ui.unit, ui.unit).cut_bottom(13 * ui.unit);
        let is_selected = stage == self.menu.selected;
        let pen = |colour| ui.pen(if is_selected { ui.theme.backdrop } else { colour });
        let number = (stage + 1).to_string();
        pen(ui.theme.text).left(canvas, label.cut_left(pen(ui.theme.text).width(&number)), &number);
        if let Some(StageResult { medal, best }) = result {
            let moves = best.map(|best| best.moves).filter(|&moves| moves < 10_000);
            pen(ui.theme.dim).right(
                canvas,
                label,
                &moves.map(|moves| moves.to_string()).unwrap_or_default(),
            );
            trophies::medal(
                canvas,
                &ui,
                room.moved(ui.unit, -ui.unit).cut_top(13 * ui.unit).cut_right(13 * ui.unit),
                medal,
            );
        } else if !self.progress.is_open(stage) {
            ui.veil(canvas, room);
            trophies::padlock(canvas, &ui, room);
        }
    }

    fn paint_caption(&self, canvas: &mut Canvas, ui: &Ui, stage: usize) {
        let (mut area, progress) = (gallery::caption_area(ui), &self.progress);
        let title =
            t!("stage.label", number = stage + 1, name = progress.pack.levels[stage].title());
        ui.pen(ui.theme.accent).centre(canvas, area.cut_top(11 * ui.unit), &ui.say(title));
        let level = match progress.previews.get(stage) {
            Some(Ok(level)) => level,
            Some(Err(reason)) => {
                return ui.pen(ui.theme.alert).paragraph(canvas, area, &ui.say(reason));
            }
            None => return,
        };
        let best = progress.result(stage).and_then(|result| result.best);
        let facts = [
            (!progress.is_open(stage)).then(|| t!("map.locked")),
            best.map(|best| t!("map.best", moves = t!("moves", n = best.moves))),
            best.filter(|best| best.pace < FULL_SPEED)
                .map(|best| t!("assist.at", percent = best.pace)),
            level.par.filter(|_| progress.is_open(stage)).map(|par| t!("over.par", par = par)),
        ];
        let facts = ui.say(Text::list(facts.into_iter().flatten()));
        ui.pen(ui.theme.dim).centre(canvas, area.cut_bottom(11 * ui.unit), &facts);
        ui.pen(ui.theme.text).paragraph(
            canvas,
            area,
            &ui.say(level.hint.clone().unwrap_or_default()),
        );
    }
}

impl Screen for PackMap {
    fn name(&self) -> &'static str {
        "campaign"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        self.seeks_next = false;
        match self.menu.act(action, cx, &self.entries(&cx.ui())) {
            Some(Pick::Back) => Transition::Back,
            Some(Pick::Entry(MenuItem::Stage(stage), _)) => {
                Transition::try_push(self.play(stage, cx), cx)
            }
            Some(Pick::Entry(MenuItem::Ending, _)) => {
                EndingPage::new(&self.progress.pack, cx).map_or(Transition::Stay, Transition::push)
            }
            None => Transition::Stay,
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.progress.refresh(cx);
        let mut onward = self.menu.selected..self.progress.stages();
        let next = onward
            .find(|&stage| self.progress.result(stage).is_none() && self.progress.is_open(stage));
        self.menu.selected = next.unwrap_or(self.menu.selected);
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Context) -> Transition {
        self.progress.read_some(cx);
        if let Some(next) = self.progress.next_stage().filter(|_| self.seeks_next) {
            (self.menu.selected, self.seeks_next) = (next, false);
        }
        Transition::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if self.progress.keep_up(cx) { Refresh::Repaint } else { Refresh::Unchanged }
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        !self.progress.is_read()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let entries = self.entries(&ui);
        ui.frame(canvas, &ui.say(&self.progress.pack.name), "");
        self.menu.paint(canvas, &ui, &entries);
        for (place, cell) in self.menu.visible(&entries) {
            match entries.all[place].item {
                MenuItem::Stage(stage) => self.paint_stage(canvas, cx, cell, stage),
                MenuItem::Ending => {
                    let room = gallery::card(
                        canvas,
                        &ui,
                        cell,
                        &ui.say(t!("map.ending")),
                        place == self.menu.selected,
                    );
                    trophies::cup(canvas, &ui, room);
                }
            }
        }
        if let Some(&MenuItem::Stage(stage)) = self.menu.item(&entries) {
            self.paint_caption(canvas, &ui, stage);
        }
        let mut footer = ui.page().cut_bottom(18 * ui.unit);
        if let Some(author) = &self.progress.pack.author {
            let room =
                footer.cut_left(footer.width - (TALLY_DOTS + 20) * ui.unit).inset(12 * ui.unit, 0);
            ui.pen(ui.theme.dim).left(canvas, room, &ui.say(t!("pack.by", author = author)));
        }
        trophies::tally(
            canvas,
            &ui,
            footer.centred(TALLY_DOTS * ui.unit, 13 * ui.unit),
            self.progress.medals(),
        );
    }
}
