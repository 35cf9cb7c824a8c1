//! Choosing a level: the built-in maps, then the player's own.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::context::Context;
use super::gallery;
use super::list::{Entry, List};
use super::list_screen::ListScreen;
use super::menu::{Card, Menu};
use super::previews::Previews;
use super::screen::{Refresh, Reply, Transition};
use super::wording::display_path;
use crate::game::Map;
use crate::gfx::Canvas;
use crate::input::Action;
use crate::level::{self, Level, LevelSource, Pack};
use crate::options::Config;
use crate::text::{Text, t};
use crate::view::board;

#[derive(Clone, Copy)]
pub enum Item {
    OwnBoard,
    Level(usize),
}

/// Answers with [`Reply::Level`].
pub struct Levels {
    previews: Previews,
    current: Option<LevelSource>,
    /// The mode's own board with its name, if that is on offer. It comes first.
    own_board: Option<(Map, Text)>,
    folder: PathBuf,
}

impl Levels {
    pub fn new(current: Option<&LevelSource>, own_board: Option<Config>, cx: &mut Context) -> Self {
        let folder = cx.store.levels_folder();
        Self {
            previews: find_levels(&folder, cx),
            current: current.cloned(),
            own_board: own_board.map(board_of),
            folder,
        }
    }

    /// Only these are read, so a folder of hundreds costs no more than one of twelve.
    fn in_view(&self, menu: &Menu, cx: &Context) -> Vec<usize> {
        let mut levels = Vec::new();
        for card in menu.cards(&cx.ui(), &self.list(menu, cx)) {
            if let Item::Level(index) = card.item {
                levels.push(index);
            }
        }
        levels
    }

    fn read_some(&mut self, menu: &Menu, cx: &mut Context) {
        self.previews.read_some(self.in_view(menu, cx).into_iter(), cx);
    }
}

fn board_of(Config { mode, size, .. }: Config) -> (Map, Text) {
    if mode.has_random_walls() {
        (level::terrain(size, 1), t!("levels.random"))
    } else {
        (Map::open(size), t!("levels.open"))
    }
}

fn find_levels(folder: &Path, cx: &Context) -> Previews {
    let packs = Pack::builtins().iter().filter(|pack| pack.map_alone);
    let builtins = packs.flat_map(|pack| &pack.levels).map(LevelSource::alone);
    let own = level::own_levels(folder, cx.platform()).levels;
    Previews::new(builtins.chain(own).collect(), Some(folder), cx)
}

fn caption(level: &Level) -> Text {
    let doubt = level.warnings.first().map(|warning| warning.message.clone());
    let remark = doubt.or(level.hint.clone()).unwrap_or_default();
    t!("levels.caption", name = &level.name, size = level.map.size().to_string(), remark = remark)
}

impl ListScreen for Levels {
    type Item = Item;

    fn name(&self) -> &'static str {
        "levels"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let mut entries = Vec::new();
        if self.own_board.is_some() {
            entries.push(Entry::card(Item::OwnBoard, "own-board"));
        }
        for (index, source) in self.previews.sources.iter().enumerate() {
            let id = source.builtin_id().map_or(source.file_stem(), String::from);
            entries.push(Entry::card(Item::Level(index), id));
        }
        let footer = match cx.platform().transfers() {
            Some(_) => t!("open-file.drop"),
            None => t!("levels.folder", folder = display_path(&self.folder)),
        };
        List::page(t!("levels")).footer(footer).section(gallery::cells(&cx.ui(), 4), entries)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        let Item::Level(index) = item else { return Ok(Transition::Reply(Reply::Level(None))) };
        // The caption says what is wrong with it.
        if self.previews.wait_for(index, cx).is_err() {
            return Ok(Transition::Stay);
        }
        Ok(Transition::Reply(Reply::Level(Some(self.previews.sources[index].clone()))))
    }

    fn first_selected(&self) -> usize {
        let is_current = |source| Some(source) == self.current.as_ref();
        match self.previews.sources.iter().position(is_current) {
            Some(index) => index + usize::from(self.own_board.is_some()),
            None => 0,
        }
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        let transition = self.act_on_list(action, menu, cx);
        self.read_some(menu, cx);
        transition
    }

    fn enter(&mut self, menu: &mut Menu, cx: &mut Context) {
        self.read_some(menu, cx);
    }

    fn update(&mut self, _elapsed: Duration, menu: &mut Menu, cx: &mut Context) {
        self.read_some(menu, cx);
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if !self.previews.are_stale(cx) {
            return Refresh::Unchanged;
        }
        self.previews = find_levels(&self.folder, cx);
        Refresh::Repaint
    }

    fn is_animated(&self, menu: &Menu, cx: &Context) -> bool {
        self.previews.lacks(self.in_view(menu, cx).into_iter())
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        let (colour, caption) = match selected {
            Some(&Item::Level(index)) => match self.previews.get(index) {
                Some(Ok(level)) => (ui.theme.text, caption(level)),
                Some(Err(reason)) => (ui.theme.alert, reason.clone()),
                None => return,
            },
            _ => (ui.theme.text, t!("levels.own-board")),
        };
        let area = gallery::short_caption_area(&ui);
        ui.pen(colour).paragraph(canvas, area, &ui.say(caption));
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<Item>, cx: &Context) {
        let ui = cx.ui();
        if let Item::Level(index) = card.item {
            let title = ui.say(self.previews.sources[index].title());
            let room = gallery::card(canvas, &ui, card.cell, &title, card.is_selected);
            gallery::thumbnail(canvas, cx, room, self.previews.get(index));
        } else if let Some((map, name)) = &self.own_board {
            let room = gallery::card(canvas, &ui, card.cell, &ui.say(name), card.is_selected);
            board::thumbnail(canvas, &ui, room, map.kinds());
        }
    }
}
