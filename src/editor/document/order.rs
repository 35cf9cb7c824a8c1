//! Puts a pack's levels in order, by numbering their files.
//!
//! A level is moved so that it is whole at every moment: its file is copied, its picture is
//! renamed, and only then is the old file removed.

use std::path::{Path, PathBuf};

use super::files::{LevelFiles, entry_called, file_name, stem_for};
use super::pack::PackFolder;
use super::state::Document;
use crate::formats::cartridge::MAX_LEVELS;
use crate::level::{LevelFile, LevelSource, MAX_NAME};
use crate::store::UnsavedWork;
use crate::text::{Text, t};
use crate::ui::{Context, short_error};

struct Renaming {
    from: PathBuf,
    to: PathBuf,
    /// For a level that goes by its file's name, so that players do not see the number.
    name: Option<String>,
}

/// `07-cave` is 7 and `-cave`, and `7` is 7 and nothing.
fn split_number(stem: &str) -> Option<(usize, &str)> {
    let (digits, rest) = stem.split_at(stem.find('-').unwrap_or(stem.len()));
    let is_number = digits.len() <= 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
    Some((digits.parse().ok().filter(|_| is_number)?, rest))
}

pub fn without_number(stem: &str) -> &str {
    split_number(stem).and_then(|(_, rest)| rest.strip_prefix('-')).unwrap_or(stem)
}

impl PackFolder {
    fn is_numbered(&self) -> bool {
        self.levels.iter().all(|level| split_number(&level.source.file_stem()).is_some())
    }

    /// Saves `document` as the last level.
    pub fn add(
        &mut self,
        called: &str,
        document: &mut Document,
        cx: &mut Context,
    ) -> Result<(), Text> {
        self.reread(cx)?;
        if self.levels.len() >= MAX_LEVELS {
            return Err(t!("pack.too-many", most = MAX_LEVELS));
        }
        if !self.is_numbered() {
            self.arrange(
                self.levels.iter().map(|level| level.source.clone()).collect(),
                document,
                cx,
            )?;
        }
        let last = self.levels.last().and_then(|it| Some(split_number(&it.source.file_stem())?.0));
        let path = |number| self.path.join(format!("{number:02}-{}.png", stem_for(called)));
        let free = (last.unwrap_or(0) + 1..).map(path).find(|path| is_free(path, cx));
        document.save(&free.unwrap_or_default(), Some(called), cx)?;
        self.reread(cx)
    }

    /// Renames the files to be in `order`. Unsaved work, and `document`, follow their levels.
    pub fn arrange(
        &mut self,
        order: Vec<LevelSource>,
        document: &mut Document,
        cx: &mut Context,
    ) -> Result<(), Text> {
        let is_numbered = self.is_numbered();
        let renaming = |(level, number): (&LevelSource, usize)| {
            let (from, stem) = (level.argument(), level.file_stem());
            let rest = split_number(&stem).filter(|_| is_numbered).map(|(_, rest)| rest.to_owned());
            let name = rest.is_none().then(|| stem.chars().take(MAX_NAME).collect());
            let rest = rest.unwrap_or(format!("-{stem}"));
            Renaming { to: from.with_file_name(format!("{number:02}{rest}.png")), from, name }
        };
        let mut waiting: Vec<_> = order.iter().zip(1..).map(renaming).collect();
        waiting.retain(|renaming| renaming.from.file_stem() != renaming.to.file_stem());
        let done = rename_all(waiting, document, cx);
        self.reread(cx).and(done)
    }
}

fn rename_all(
    mut waiting: Vec<Renaming>,
    document: &mut Document,
    cx: &mut Context,
) -> Result<(), Text> {
    let folded = |path: &Path| file_name(path).to_lowercase();
    for Renaming { from, to, .. } in &waiting {
        LevelSource::file(from, cx.platform()).level_file(cx.platform()).map_err(short_error)?;
        if !is_free(to, cx) && waiting.iter().all(|other| folded(&other.from) != folded(to)) {
            return Err(t!("editor.pack.in-the-way", file = file_name(&to.with_extension(""))));
        }
    }
    while !waiting.is_empty() {
        if let Some(place) = waiting.iter().position(|renaming| is_free(&renaming.to, cx)) {
            waiting.swap_remove(place).carry_out(document, cx)?;
            continue;
        }
        // Each wants the name of another, so one steps aside.
        let is_wanted =
            |it: &Renaming| waiting.iter().any(|other| folded(&other.to) == folded(&it.from));
        let stuck =
            || t!("editor.pack.in-the-way", file = file_name(&waiting[0].to.with_extension("")));
        let place = waiting.iter().position(is_wanted).ok_or_else(stuck)?;
        let Renaming { from, name, .. } = &mut waiting[place];
        let mut spares = (1..).map(|number| from.with_extension(format!("{number}.png")));
        let to = spares.find(|path| is_free(path, cx)).unwrap_or_default();
        Renaming { from: from.clone(), to: to.clone(), name: name.take() }
            .carry_out(document, cx)?;
        *from = to;
    }
    Ok(())
}

/// Whether a level could have this name without taking over any file.
fn is_free(picture: &Path, cx: &Context) -> bool {
    let folder = picture.parent().unwrap_or(picture);
    let is_absent =
        |path: PathBuf| cx.platform().stamp(&entry_called(folder, &file_name(&path), cx)).is_none();
    is_absent(picture.into()) && is_absent(picture.with_extension("toml"))
}

impl Renaming {
    fn carry_out(self, document: &mut Document, cx: &mut Context) -> Result<(), Text> {
        let Self { from, to, name } = self;
        let old = LevelFiles::read(&from, cx)?;
        let with_name = |toml: &[u8]| {
            let file = LevelFile::parse(toml).ok().filter(|file| file.name.is_none())?;
            LevelFile { name: Some(name.as_ref()?.into()), ..file }.written_over(toml).ok()
        };
        let (toml, toml_path) = (with_name(&old.toml), to.with_extension("toml"));
        let toml = toml.map_or(old.toml.clone(), String::into_bytes);
        if !toml.is_empty() {
            cx.store.write_file(&toml_path, &toml)?;
        }
        cx.store.rename_file(&from, &to).inspect_err(|_| cx.store.remove_file(&toml_path))?;
        old.source.file_path().into_iter().for_each(|path| cx.store.remove_file(path));

        let (before, after) =
            (Some(old.fingerprint()), Some(LevelFiles::read(&to, cx)?.fingerprint()));
        let follow = |begun_from| if begun_from == before { after } else { begun_from };
        let is_open =
            document.file.as_deref().is_some_and(|file| cx.platform().is_same(file, &from));
        if is_open {
            document.drop_backup(cx);
        }
        for work in cx.store.unsaved_work_on(&from).into_iter().rev() {
            let details =
                work.details.clone().map(|toml| with_name(toml.as_bytes()).unwrap_or(toml));
            let begun_from = follow(work.begun_from);
            let moved = UnsavedWork { file: Some(to.clone()), details, begun_from, ..work.clone() };
            cx.store.replace_unsaved_work(Some(work), Some(moved));
        }
        if is_open {
            (document.file, document.begun_from) = (Some(to), follow(document.begun_from));
            for details in [&mut document.details, &mut document.saved.details] {
                details.name = details.name.take().or(name.as_ref().map(Text::from));
            }
            document.back_up(cx);
        }
        Ok(())
    }
}
