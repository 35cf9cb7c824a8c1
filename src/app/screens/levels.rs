//! Choosing a level: the built-in ones, then the player's own.
//!
//! Only the page on show is read, so a folder of hundreds costs no more than one of twelve.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::gallery;
use crate::app::keymap::Choice;
use crate::app::menu::{Entry, Menu, Pick, choices};
use crate::app::screen::{Refresh, Screen, Transition};
use crate::app::{Action, Context, LevelChoice, LevelFile, MatchPlan, Setup, Stamp};
use crate::game::Map;
use crate::gfx::Canvas;
use crate::level::builtins;
use crate::view::board;

struct Preview {
    level: Result<Map, String>,
    remark: String,
    stamp: Option<Stamp>,
}

pub struct Levels {
    /// `None` is the mode's own board.
    entries: Vec<Entry<Option<LevelChoice>>>,
    /// The setup whose own board is the first choice, if that is on offer.
    setup: Option<Setup>,
    folder: PathBuf,
    folder_stamp: Option<Stamp>,
    previews: HashMap<usize, Preview>,
    menu: Menu,
}

impl Levels {
    pub fn new(setup: Option<&Setup>, cx: &mut Context) -> Self {
        let current = setup.and_then(|setup| setup.level.as_ref()).map(LevelChoice::title);
        let setup = setup.map(|setup| Setup { level: None, length: Some(1), ..setup.clone() });
        let mut screen = Self {
            entries: Vec::new(),
            setup,
            folder: cx.host.levels_folder(),
            folder_stamp: None,
            previews: HashMap::new(),
            menu: Menu::default(),
        };
        screen.list(cx);
        screen.menu.selected = screen
            .entries
            .iter()
            .position(|entry| Some(&entry.choice.id) == current.as_ref())
            .unwrap_or(0);
        screen.load_page(cx);
        screen
    }

    fn list(&mut self, cx: &mut Context) {
        self.folder_stamp = cx.host.stamp(&self.folder);
        let own_board = self.setup.as_ref().map(|setup| {
            Entry::button(
                None,
                "own-board",
                if setup.mode.has_random_walls() { "Random" } else { "Open" },
            )
        });
        let files =
            cx.host.level_files().into_iter().map(|path| LevelChoice::File(LevelFile::new(path)));
        let levels = builtins()
            .map(LevelChoice::Builtin)
            .chain(files)
            .map(|level| Entry::button(Some(level.clone()), level.title(), level.title()));
        self.entries = own_board.into_iter().chain(levels).collect();
        self.menu.selected = self.menu.selected.min(self.entries.len() - 1);
        self.previews.clear();
    }

    fn page(&self, cx: &Context) -> Vec<usize> {
        gallery::cells(&cx.ui())
            .page(self.menu.selected, self.entries.len())
            .map(|(index, _)| index)
            .collect()
    }

    fn load_page(&mut self, cx: &mut Context) {
        let page = self.page(cx);
        self.previews.retain(|index, _| page.contains(index));
        for index in page {
            if !self.previews.contains_key(&index) {
                let Some(preview) = self.preview(index, cx) else { return };
                self.previews.insert(index, preview);
            }
        }
    }

    fn preview(&self, index: usize, cx: &mut Context) -> Option<Preview> {
        Some(match &self.entries[index].item {
            None => {
                let game = MatchPlan::free(self.setup.as_ref()?, |_| Err(())).ok()?.game(1);
                let level =
                    game.map(|game| game.board().map().clone()).map_err(|error| error.to_string());
                Preview { level, remark: "The mode's own board".into(), stamp: None }
            }
            Some(LevelChoice::Builtin(builtin)) => {
                Preview { level: Ok(builtin.level()), remark: builtin.idea.into(), stamp: None }
            }
            Some(LevelChoice::File(file)) => {
                let (stamp, reading) = (cx.host.stamp(&file.path), cx.host.poll_level(file)?);
                let doubt = reading.as_ref().ok().and_then(|reading| reading.warnings.first());
                let remark = doubt.map_or("One of yours".into(), |doubt| doubt.message.to_string());
                Preview { level: reading.map(|reading| reading.level), remark, stamp }
            }
        })
    }
}

impl Screen for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let pick = self.menu.act(action, cx, gallery::cells(&cx.ui()), &self.entries);
        self.load_page(cx);
        let is_broken =
            self.previews.get(&self.menu.selected).is_some_and(|preview| preview.level.is_err());
        match pick {
            Some(Pick::Back) => Transition::Back,
            Some(Pick::Entry(level, _)) if !is_broken => Transition::reply(level),
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Context) -> Transition {
        self.load_page(cx);
        Transition::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        let rewritten = self.previews.iter().any(|(&index, preview)| {
            matches!(&self.entries[index].item, Some(LevelChoice::File(file)) if cx.host.stamp(&file.path) != preview.stamp)
        });
        if !rewritten && cx.host.stamp(&self.folder) == self.folder_stamp {
            return Refresh::Unchanged;
        }
        self.list(cx);
        Refresh::Repaint
    }

    fn is_animated(&self, cx: &Context) -> bool {
        self.page(cx).iter().any(|index| !self.previews.contains_key(index))
    }

    fn choices(&self, _cx: &Context) -> Vec<Choice> {
        choices(&self.entries)
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, selected) = (cx.ui(), self.menu.selected);
        let (theme, cells) = (ui.theme, gallery::cells(&ui));
        ui.frame(canvas, "Levels", "");
        for (index, cell) in cells.page(selected, self.entries.len()) {
            let room = gallery::card(
                canvas,
                &ui,
                cell,
                &ui.say(&self.entries[index].label),
                index == selected,
            );
            match self.previews.get(&index).map(|preview| &preview.level) {
                Some(Ok(level)) => board::thumbnail(canvas, &ui, room, level.kinds()),
                Some(Err(_)) => ui.pen(theme.alert).large().centre(canvas, room, "?"),
                None => ui.pen(theme.dim).centre(canvas, room, "…"),
            }
        }
        cells.paint_more(canvas, &ui, selected, self.entries.len());

        let (mut caption, label) = (gallery::caption_area(&ui), &self.entries[selected].label);
        let caption = caption.cut_top(24 * ui.unit);
        match self.previews.get(&selected) {
            Some(Preview { level: Ok(level), remark, .. }) => ui.pen(theme.text).paragraph(
                canvas,
                caption,
                &format!("{label}, {}. {remark}", level.size()),
            ),
            Some(Preview { level: Err(reason), .. }) => {
                ui.pen(theme.alert).paragraph(canvas, caption, reason)
            }
            None => {}
        }
        let footer = format!("Add your own PNGs to {}", shown(&self.folder));
        ui.pen(theme.dim).paragraph(canvas, ui.page().cut_bottom(26 * ui.unit), &footer);
    }
}

/// With forward slashes, which every platform accepts, so that frames are the same on all.
pub fn shown(folder: &Path) -> String {
    folder.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
