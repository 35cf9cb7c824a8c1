//! The daily boards, the built-in packs and the player's own.

use std::sync::Arc;
use std::time::Duration;

use super::daily::DailyPage;
use super::gallery;
use super::levels::display_path;
use super::pack_map::PackMap;
use super::pack_progress::PackProgress;
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context, short_error};
use crate::gfx::{Canvas, Rect};
use crate::level::{self, PackSource};
use crate::text::{Text, t};
use crate::view::menu::Cells;
use crate::view::{Ui, trophies};

#[derive(Clone, Copy)]
enum MenuItem {
    Pack(usize),
    Daily,
}

struct Listed {
    source: PackSource,
    /// `None` until it has been in view.
    progress: Option<Result<PackProgress, Text>>,
}

impl Listed {
    fn open(&mut self, cx: &Context) -> &mut Result<PackProgress, Text> {
        let open = || {
            self.source
                .open(cx.host.files())
                .map(|pack| PackProgress::new(Arc::new(pack), cx))
                .map_err(short_error)
        };
        self.progress.get_or_insert_with(open)
    }

    fn is_read(&self) -> bool {
        self.progress
            .as_ref()
            .is_some_and(|progress| progress.as_ref().map_or(true, PackProgress::is_read))
    }
}

pub struct Packs {
    packs: Vec<Listed>,
    folder: String,
    menu: Menu,
}

impl Packs {
    pub fn new(cx: &mut Context) -> Self {
        let folder = cx.host.levels_folder();
        let sources =
            PackSource::builtins().chain(level::own_levels(&folder, cx.host.files()).packs);
        let packs = sources.map(|source| Listed { source, progress: None }).collect();
        Self { packs, folder: display_path(&folder), menu: Menu::at(1) }
    }

    fn entries(&self, ui: &Ui) -> Entries<MenuItem> {
        let packs = self.packs.iter().enumerate().map(|(index, Listed { source, .. })| {
            let own_id = || source.argument().file_stem().unwrap_or_default().display().to_string();
            Entry::card(
                MenuItem::Pack(index),
                source.builtin_id().map_or_else(own_id, String::from),
            )
        });
        let mut area = ui.body().inset(4 * ui.unit, 0);
        area.cut_bottom(10 * ui.unit);
        Entries::new(
            Cells { area, columns: 1, height: 44 * ui.unit },
            [Entry::card(MenuItem::Daily, "daily")].into_iter().chain(packs),
        )
    }

    fn first_unread(&self, ui: &Ui) -> Option<usize> {
        let entries = self.entries(ui);
        self.menu.visible(&entries).into_iter().find_map(|(place, _)| {
            match entries.all[place].item {
                MenuItem::Pack(index) if !self.packs[index].is_read() => Some(index),
                _ => None,
            }
        })
    }

    fn paint_pack(&self, canvas: &mut Canvas, cx: &Context, card: Card, listed: &Listed) {
        let ui = cx.ui();
        let progress = match &listed.progress {
            None => return card.write(canvas, &ui, listed.source.title(), Text::EMPTY),
            Some(Err(reason)) => {
                gallery::thumbnail(canvas, cx, card.picture, Some(&Err(Text::EMPTY)));
                return card.write(canvas, &ui, listed.source.title(), reason.clone());
            }
            Some(Ok(progress)) => progress,
        };
        gallery::thumbnail(
            canvas,
            cx,
            card.picture,
            progress.previews.get(progress.next_stage().unwrap_or(0)),
        );
        let (cleared, mut words) = (progress.medals().count(), card.words);
        let mut row = words.cut_bottom(13 * ui.unit);
        trophies::tally(canvas, &ui, row.cut_right(84 * ui.unit), progress.medals());
        let rail = row.inset(0, 5 * ui.unit).cut_left(row.width - 8 * ui.unit);
        canvas.fill(rail, ui.theme.backdrop);
        canvas.fill(
            Rect { width: rail.width * cleared as i32 / progress.stages() as i32, ..rail },
            ui.theme.accent,
        );
        let count = t!("packs.cleared", cleared = cleared, all = progress.stages());
        let author = progress.pack.author.as_ref().map(|author| t!("pack.by", author = author));
        Card { words, ..card }.write(
            canvas,
            &ui,
            progress.pack.name.clone(),
            Text::list([count].into_iter().chain(author)),
        );
    }
}

#[derive(Clone, Copy)]
struct Card {
    picture: Rect,
    words: Rect,
}

impl Card {
    fn paint(canvas: &mut Canvas, ui: &Ui, cell: Rect, selected: bool) -> Self {
        let (plate, unit) = (cell.inset(0, ui.unit), ui.unit);
        ui.plate(canvas, plate, if selected { ui.theme.accent } else { ui.theme.panel });
        ui.plate(canvas, plate.inset(unit, unit), ui.theme.panel);
        let mut words = plate.inset(3 * unit, 3 * unit);
        let picture = words.cut_left(50 * unit);
        canvas.fill(picture, ui.theme.backdrop);
        Self { picture, words: words.inset(4 * unit, 0) }
    }

    fn write(mut self, canvas: &mut Canvas, ui: &Ui, title: Text, remark: Text) {
        ui.pen(ui.theme.text).left(canvas, self.words.cut_top(12 * ui.unit), &ui.say(title));
        let (remark, line) = (ui.say(remark), self.words.cut_top(11 * ui.unit));
        ui.pen(ui.theme.dim).fitting(&remark, line.width).left(canvas, line, &remark);
    }
}

impl Screen for Packs {
    fn name(&self) -> &'static str {
        "packs"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &self.entries(&cx.ui())) {
            Some(Pick::Back) => Transition::Back,
            Some(Pick::Entry(MenuItem::Daily, _)) => Transition::push(DailyPage::new(cx)),
            Some(Pick::Entry(MenuItem::Pack(index), _)) => {
                let pack =
                    self.packs[index].open(cx).as_ref().map(|progress| progress.pack.clone());
                Transition::try_push(
                    pack.map_err(Text::clone).map(|pack| PackMap::new(pack, cx)),
                    cx,
                )
            }
            None => Transition::Stay,
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn enter(&mut self, cx: &mut Context) {
        for listed in &mut self.packs {
            if listed.source.builtin_id().is_some() {
                listed
                    .open(cx)
                    .iter_mut()
                    .for_each(|progress| progress.read_up_to(progress.stages() - 1, cx));
            }
            listed.progress.iter_mut().flatten().for_each(|progress| progress.refresh(cx));
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Context) -> Transition {
        if let Some(index) = self.first_unread(&cx.ui()) {
            self.packs[index].open(cx).iter_mut().for_each(|progress| progress.read_some(cx));
        }
        Transition::Stay
    }

    fn is_animated(&self, cx: &Context) -> bool {
        self.first_unread(&cx.ui()).is_some()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let entries = self.entries(&ui);
        ui.frame(canvas, &ui.say(t!("packs")), "");
        self.menu.paint(canvas, &ui, &entries);
        for (place, cell) in self.menu.visible(&entries) {
            let card = Card::paint(canvas, &ui, cell, place == self.menu.selected);
            match entries.all[place].item {
                MenuItem::Pack(index) => self.paint_pack(canvas, cx, card, &self.packs[index]),
                MenuItem::Daily => {
                    let today = cx.host.today();
                    trophies::calendar(canvas, &ui, card.picture, (today.number() % 100) as u8);
                    let remark = match cx.host.records().streak(today) {
                        0 => t!("daily.help"),
                        days => t!("daily.streak", n = days),
                    };
                    card.write(canvas, &ui, t!("daily"), remark);
                }
            }
        }
        let footer = ui.say(t!("packs.folder", folder = &self.folder));
        ui.pen(ui.theme.dim).paragraph(canvas, ui.page().cut_bottom(26 * ui.unit), &footer);
    }
}
