//! Files that the player drops, pastes or picks.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::host;
use crate::app::Opening;
use crate::formats::replay::{self, Recording};
use crate::level::{self, Playable};
use crate::options::Options;
use crate::play::{MatchPlan, Origin, Timeline};
use crate::text::{Text, t};
use crate::ui::{Context, short_error};

pub struct GivenFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Fetches the bytes of the files that an event names.
pub fn given(names: Vec<String>) -> Vec<GivenFile> {
    let file = |(place, name)| GivenFile { name, bytes: host::exchange("given", [place], &[]) };
    names.into_iter().enumerate().map(file).collect()
}

/// Keeps the levels, since a page cannot read a file again, and opens the first.
pub fn receive(files: Vec<GivenFile>, cx: &mut Context) -> Result<Opening, Text> {
    // A level may be two files of one name.
    let mut by_stem = BTreeMap::<String, Vec<Part>>::new();
    for GivenFile { name, bytes } in files {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, "png"));
        let part = Part { extension: level::safe_stem(extension), bytes };
        by_stem.entry(level::safe_stem(stem)).or_default().push(part);
    }
    let mut first = None;
    let mut refusals = Vec::new();
    for (stem, parts) in by_stem {
        match receive_one(&stem, &parts, first.is_none(), cx) {
            Ok(opening) => first = first.or(Some(opening)),
            Err(reason) => refusals.push(reason),
        }
    }
    let first = first.ok_or_else(|| refusals.pop().unwrap_or_default());
    for reason in refusals {
        cx.show_problem(reason);
    }
    first
}

struct Part {
    extension: String,
    bytes: Vec<u8>,
}

/// It is tried in memory first, so that nothing is stored that cannot be opened.
fn receive_one(
    stem: &str,
    parts: &[Part],
    will_open: bool,
    cx: &mut Context,
) -> Result<Opening, Text> {
    let in_memory = write(&PathBuf::from(format!("given-{}", cx.fresh_seed())), stem, parts, cx)?;
    let unkept = opening(&in_memory, cx)?;
    // The app keeps its own copy of a cartridge that is played.
    if matches!(unkept, Opening::Replay(_)) || (will_open && matches!(unkept, Opening::Pack(..))) {
        return Ok(unkept);
    }
    let folder = cx.store.levels_folder();
    let mut free_stem = stem.to_owned();
    let mut number = 1;
    while !is_free(&folder, &free_stem, parts, cx) {
        number += 1;
        free_stem = format!("{stem} {number}");
    }
    match write(&folder, &free_stem, parts, cx) {
        Ok(kept) => opening(&kept, cx),
        Err(failure) => {
            cx.show_problem(t!("store.not_saving", failure = failure));
            Ok(unkept)
        }
    }
}

/// Whether nothing goes by that name but these same files.
fn is_free(folder: &Path, stem: &str, parts: &[Part], cx: &Context) -> bool {
    let mut namesakes = cx.platform().list(folder).unwrap_or_default();
    namesakes.retain(|path| path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem)));
    namesakes.iter().all(|path| {
        let stored = cx.platform().read(path, u64::MAX);
        stored.is_ok_and(|stored| parts.iter().any(|part| part.bytes == stored))
    })
}

/// Returns the path of one of them, which stands for the others too.
fn write(folder: &Path, stem: &str, parts: &[Part], cx: &Context) -> Result<PathBuf, Text> {
    let mut path = PathBuf::new();
    for part in parts {
        path = folder.join(format!("{stem}.{}", part.extension));
        cx.store.write_file(&path, &part.bytes)?;
    }
    Ok(path)
}

pub fn opening(path: &Path, cx: &mut Context) -> Result<Opening, Text> {
    let files = cx.platform();
    let name = Text::verbatim(path.file_name().unwrap_or_default().display());
    let refuse = |cause: Text| t!("file.about", file = &name, cause = cause);
    if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay")) {
        let bytes = files.read(path, replay::MAX_FILE_BYTES).map_err(|it| refuse(it.into()))?;
        let recording = Recording::from_bytes(&bytes).map_err(|it| refuse(it.into()))?;
        let timeline = Timeline::new(recording).map_err(|it| refuse(it.into()))?;
        return Ok(Opening::Replay(Box::new(timeline)));
    }
    let no_options = Options::default();
    Ok(match level::find(path, &cx.store.levels_folder(), files).map_err(short_error)?.what {
        Playable::Pack(pack) => {
            Opening::Pack(pack.open(files).map_err(short_error)?.into(), no_options)
        }
        Playable::Level(level) => {
            let plan = MatchPlan::load(Origin::Level(level), &no_options, files);
            Opening::Play(Box::new(plan.map_err(short_error)?))
        }
    })
}
