//! Which store a command uses.

use std::path::PathBuf;
use std::{env, fs};

use directories::ProjectDirs;

use super::warn;
use crate::platform::desktop::Desktop;
use crate::platform::{Date, Memory};
use crate::store::{Folders, Store};
use crate::text::t;

pub fn for_player() -> Store {
    let desktop = Desktop::default();
    let Some(folders) = chosen_folders().or_else(usual_folders) else {
        let mut store = open(desktop, None);
        store.add_notice(t!("store.no_home"));
        return store;
    };
    open(desktop, Some(folders))
}

/// It saves nothing, unless `SNAKE_DATA_DIR` says where.
pub fn for_script(pretended_day: Option<Date>) -> Store {
    open(Desktop::for_script(pretended_day), chosen_folders())
}

/// So that the player finds it where the menus say.
pub fn make_levels_folder(store: &Store) {
    let folder = store.levels_folder();
    if !folder.starts_with(Memory::FOLDER) {
        _ = fs::create_dir_all(folder);
    }
}

fn open(desktop: Desktop, folders: Option<Folders>) -> Store {
    let working = env::current_dir().unwrap_or_default();
    let mut store = match folders {
        Some(folders) => Store::new(desktop, Folders { working, ..folders }),
        None => Store::in_memory(Memory::over(desktop)),
    };
    store.echo_notices(|notice| warn(&notice.clone().into()));
    store
}

fn chosen_folders() -> Option<Folders> {
    let folder = env::var_os("SNAKE_DATA_DIR").filter(|folder| !folder.is_empty())?;
    Some(Folders::all_in(&PathBuf::from(folder)))
}

fn usual_folders() -> Option<Folders> {
    let system = ProjectDirs::from("", "", "pixel-snake")?;
    Some(Folders { config: system.config_dir().into(), ..Folders::all_in(system.data_dir()) })
}
