//! Keeps a copy of each cartridge that is played, so that it is listed from then on.

use std::time::Duration;

use super::updates::blank_record;
use crate::formats::cartridge::MAX_FILE_BYTES;
use crate::level::{self, Pack, PackSource};
use crate::store::{Change, KeptCartridge, PackRecord};
use crate::text::Text;
use crate::ui::Context;

/// Does nothing for a pack that is listed anyway, or that is no newer than its copy.
pub fn keep(pack: &Pack, cx: &mut Context) {
    if let Err(reason) = copy(pack, cx) {
        cx.show_problem(reason);
    }
}

fn copy(pack: &Pack, cx: &mut Context) -> Result<(), Text> {
    let files = cx.platform();
    let Some(path) = pack.source.cartridge_path() else { return Ok(()) };
    let Some(stamp) = files.stamp(path) else { return Ok(()) };
    let folder = cx.store.played_folder();
    let name = path.file_name().unwrap_or_default();
    let listed = [cx.store.levels_folder(), folder.clone()];
    if listed.iter().any(|folder| files.is_same(path, &folder.join(name))) {
        return Ok(());
    }
    let record = blank_record(pack, cx);
    let kept = cx.store.records().pack(&record).and_then(|known| known.cartridge.clone());
    if let Some(kept) = &kept
        && kept.modified >= stamp.modified
        && files.stamp(&kept.path_in(&folder)).is_some()
    {
        return Ok(());
    }
    // Another file may have taken its place since it was opened.
    if !pack.source.open(files).is_ok_and(|now| now.name == pack.name) {
        return Ok(());
    }
    let file = kept.map_or_else(|| free_name(&record.name, cx), |kept| kept.file);
    let kept = KeptCartridge { file, modified: stamp.modified };
    cx.store.write_file(&kept.path_in(&folder), &files.read(path, MAX_FILE_BYTES)?)?;
    cx.store.change_records(vec![Change::Pack(PackRecord { cartridge: Some(kept), ..record })]);
    Ok(())
}

fn free_name(pack_name: &str, cx: &Context) -> String {
    let stem = level::safe_stem(pack_name.trim_start_matches(['.', ' ']));
    let is_taken = |name: &str| {
        let mut kept = cx.store.records().packs.iter().filter_map(|pack| pack.cartridge.as_ref());
        kept.any(|kept| kept.file.to_lowercase() == name.to_lowercase())
            || cx.platform().stamp(&cx.store.played_folder().join(name)).is_some()
    };
    let mut name = format!("{stem}.png");
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{stem} {number}.png");
    }
    name
}

/// The copies that are still there.
pub fn played(cx: &Context) -> Vec<PackSource> {
    level::own_levels(&cx.store.played_folder(), cx.platform()).packs
}

/// When a cartridge was saved or, for a copy, when its original was. `None` for any other pack.
pub fn modified(source: &PackSource, cx: &Context) -> Option<Duration> {
    let path = source.cartridge_path()?;
    let folder = cx.store.played_folder();
    let mut kept = cx.store.records().packs.iter().filter_map(|pack| pack.cartridge.as_ref());
    match kept.find(|kept| kept.path_in(&folder) == path) {
        Some(kept) => Some(kept.modified),
        None => cx.platform().stamp(path).map(|stamp| stamp.modified),
    }
}
