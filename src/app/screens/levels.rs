//! Choosing a level: the built-in maps, then the player's own.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::gallery;
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::previews::Previews;
use crate::app::screen::{Refresh, Screen, Transition};
use crate::app::{Action, Context};
use crate::game::Map;
use crate::gfx::Canvas;
use crate::level::{self, LevelSource, Pack};
use crate::options::Config;
use crate::text::{Text, t};
use crate::view::{Ui, board};

/// Replies with an `Option<LevelSource>`, where `None` is the mode's own board.
pub struct Levels {
    previews: Previews,
    /// The mode's own board with its name, if that is on offer. It comes first.
    own_board: Option<(Map, Text)>,
    folder: PathBuf,
    menu: Menu,
}

impl Levels {
    pub fn new(current: Option<&LevelSource>, own_board: Option<Config>, cx: &mut Context) -> Self {
        let own_board = own_board.map(|Config { mode, size, .. }| match mode.has_random_walls() {
            true => (level::terrain(size, 1), t!("levels.random")),
            false => (Map::open(size), t!("levels.open")),
        });
        let folder = cx.host.levels_folder();
        let previews = list(&folder, cx);
        let place = previews.sources.iter().position(|source| Some(source) == current);
        let menu = Menu::at(place.map_or(0, |place| place + usize::from(own_board.is_some())));
        let mut screen = Self { previews, own_board, folder, menu };
        screen.update(Duration::ZERO, cx);
        screen
    }

    fn entries(&self, ui: &Ui) -> Entries<Option<usize>> {
        let own_board = self.own_board.iter().map(|_| Entry::card(None, "own-board"));
        let levels = self.previews.sources.iter().enumerate().map(|(index, source)| {
            Entry::card(Some(index), source.builtin_id().map_or(source.file_stem(), String::from))
        });
        Entries::new(gallery::cells(ui, 4), own_board.chain(levels))
    }

    /// Only these are read, so a folder of hundreds costs no more than one of twelve.
    fn in_view(&self, ui: &Ui) -> Vec<usize> {
        let entries = self.entries(ui);
        self.menu
            .visible(&entries)
            .into_iter()
            .filter_map(|(place, _)| entries.all[place].item)
            .collect()
    }

    fn title(&self, index: Option<usize>) -> Text {
        let own_board = || self.own_board.as_ref().map(|(_, name)| name.clone());
        index
            .map(|index| self.previews.sources[index].title())
            .or_else(own_board)
            .unwrap_or_default()
    }

    fn paint_caption(&self, canvas: &mut Canvas, ui: &Ui, index: Option<usize>) {
        let area = gallery::caption_area(ui).cut_top(34 * ui.unit);
        let (colour, caption) = match index.map(|index| self.previews.get(index)) {
            None => (ui.theme.text, t!("levels.own-board")),
            Some(None) => return,
            Some(Some(Err(reason))) => (ui.theme.alert, reason.clone()),
            Some(Some(Ok(level))) => {
                let doubt = level.warnings.first().map(|doubt| doubt.message.clone());
                let remark = doubt.or(level.hint.clone()).unwrap_or_default();
                (
                    ui.theme.text,
                    t!(
                        "levels.caption",
                        name = &level.name,
                        size = level.map.size().to_string(),
                        remark = remark
                    ),
                )
            }
        };
        ui.pen(colour).paragraph(canvas, area, &ui.say(caption));
    }
}

fn list(folder: &Path, cx: &Context) -> Previews {
    let packs = Pack::builtins().iter().filter(|pack| pack.map_alone);
    let builtins = packs.flat_map(|pack| &pack.levels).map(LevelSource::alone);
    let own = level::own_levels(folder, cx.host.files()).levels;
    Previews::new(builtins.chain(own).collect(), Some(folder), cx)
}

impl Screen for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &self.entries(&cx.ui())) {
            Some(Pick::Back) => Transition::Back,
            Some(Pick::Entry(index, _))
                if index.is_none_or(|index| self.previews.wait_for(index, cx).is_ok()) =>
            {
                Transition::reply(index.map(|index| self.previews.sources[index].clone()))
            }
            _ => self.update(Duration::ZERO, cx),
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Context) -> Transition {
        self.previews.read_some(self.in_view(&cx.ui()).into_iter(), cx);
        Transition::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if !self.previews.are_stale(cx) {
            return Refresh::Unchanged;
        }
        self.previews = list(&self.folder, cx);
        Refresh::Repaint
    }

    fn is_animated(&self, cx: &Context) -> bool {
        self.previews.lacks(self.in_view(&cx.ui()).into_iter())
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let entries = self.entries(&ui);
        ui.frame(canvas, &ui.say(t!("levels")), "");
        self.menu.paint(canvas, &ui, &entries);
        for (place, cell) in self.menu.visible(&entries) {
            let index = entries.all[place].item;
            let room = gallery::card(
                canvas,
                &ui,
                cell,
                &ui.say(self.title(index)),
                place == self.menu.selected,
            );
            match (index, &self.own_board) {
                (None, Some((map, _))) => board::thumbnail(canvas, &ui, room, map.kinds()),
                _ => gallery::thumbnail(
                    canvas,
                    cx,
                    room,
                    index.and_then(|index| self.previews.get(index)),
                ),
            }
        }
        self.paint_caption(canvas, &ui, self.menu.item(&entries).copied().flatten());
        let footer = ui.say(t!("levels.folder", folder = display_path(&self.folder)));
        ui.pen(ui.theme.dim).paragraph(canvas, ui.page().cut_bottom(26 * ui.unit), &footer);
    }
}

/// With forward slashes, which every platform accepts, so that frames are the same on all.
pub fn display_path(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
