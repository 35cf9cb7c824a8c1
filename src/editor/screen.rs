//! The editor as a screen. It owns the document, passes input to the top page or else to the
//! workspace, and carries out the commands that come back.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::command::{Command, LevelUse, NextDocument, PageId};
use super::document::{Document, PackFolder, level_called};
use super::pages::{self, ListPage, Outcome, Page};
use super::workspace::Workspace;
use crate::game::{Game, Mode};
use crate::gfx::Canvas;
use crate::input::{Action, Choice, Keymap};
use crate::level::{self, LevelFile};
use crate::options::{OptionId, Options};
use crate::play::{MatchPlan, Origin};
use crate::text::{Text, t};
use crate::ui::{Context, Levels, Refresh, Reply, Screen, Soundtrack, Transition, short_error};

pub struct Editor {
    document: Document,
    workspace: Workspace,
    /// The last is on top.
    pages: Vec<Box<dyn Page>>,
    /// What the level that is being picked is for.
    level_use: LevelUse,
}

impl Editor {
    pub fn open(picture: &Path, flags: &Options, cx: &mut Context) -> Result<Self, Text> {
        Document::open(picture, flags, cx).map(Self::new)
    }

    /// Picks up unsaved work if there is any, or else starts blank.
    pub fn resume(cx: &mut Context) -> Self {
        Self::new(Document::resume(Mode::Classic.size(), cx))
    }

    fn new(document: Document) -> Self {
        let workspace = Workspace::new(&document);
        Self { document, workspace, pages: Vec::new(), level_use: LevelUse::Copy }
    }

    fn follow(&mut self, outcome: Outcome, cx: &mut Context) -> Transition {
        let mut commands = Vec::new();
        match outcome {
            Outcome::Stay => return Transition::Stay,
            Outcome::Open(page) => self.pages.push(page),
            Outcome::Run(command) => commands.push(command),
            Outcome::Close(answer) => {
                self.pages.pop();
                commands.extend(answer);
            }
            Outcome::CloseAll(answers) => {
                self.pages.clear();
                commands = answers;
            }
        }
        let mut transition = Transition::Stay;
        for command in commands {
            transition = self.run(command, cx).unwrap_or_else(|reason| {
                cx.show_problem(reason);
                Transition::Stay
            });
            self.workspace.catch_up(&self.document);
        }
        if let Some(page) = self.pages.last_mut() {
            page.refresh(&self.document, cx);
        }
        transition
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Result<Transition, Text> {
        let document = &mut self.document;
        match command {
            Command::Workspace(command) => self.workspace.run(command, &mut document.drawing)?,
            Command::Show(page) => self.show(page, cx)?,
            Command::TestPlay => {
                document.back_up(cx);
                let level = Some(document.level()?);
                let plan = MatchPlan::new(Origin::TestPlay, &Options::default(), level);
                return Ok(Transition::Play(Box::new(plan)));
            }

            Command::Resize(size) if size == document.size() => {}
            Command::Resize(size) => {
                document.drawing.resize(size);
                cx.show_news(t!("editor.resized", size = size.to_string()));
            }
            Command::SetDetails(details) => document.details = *details,
            Command::SetBody(letters) => document.set_body(&letters)?,
            Command::SetOption(id, config) => {
                document.set_option(id, &config);
                if id == OptionId::Scenery {
                    document.load_painting(cx);
                }
            }
            Command::ToggleGravity => document.toggle_gravity(),
            Command::ToggleAllowed(code) => document.toggle_allowed(code),
            Command::Proved(clear) => {
                document.details.par = level::par_of(clear.moves).or(document.details.par);
                document.evidence.shortest = Some(*clear);
            }

            Command::Save => match document.file.clone() {
                Some(path) => self.save(path, None, cx)?,
                None => self.show(PageId::SaveAs, cx)?,
            },
            Command::Download => document.download(cx)?,
            Command::SaveAs(typed) => {
                let name =
                    typed.strip_suffix(".png").or(typed.strip_suffix(".toml")).unwrap_or(&typed);
                let path = level_called(&cx.store.levels_folder(), name, document.is_text(), cx);
                self.save(path, Some(name.into()), cx)?;
            }
            Command::Overwrite { path, name } => document.save(&path, name.as_deref(), cx)?,

            Command::NewPack(name) => {
                let folder = PackFolder::create(name, cx)?;
                self.pages.push(pages::PackPage::new(&folder, cx)?.into_page());
            }
            Command::SetPackField { folder, field, words } => {
                PackFolder::set(&folder, field, words, cx)?;
            }
            Command::AddToPack { folder, name } => {
                PackFolder::open(&folder, cx)?.add(&name, document, cx)?;
            }

            Command::PickLevel(level_use) => {
                document.back_up(cx);
                self.level_use = level_use;
                return Ok(Transition::list(Levels::new(None, None, cx)));
            }
            Command::Replace(next) if document.is_changed() => {
                let question = t!("editor.ask.drop", file = document.brief_name());
                self.ask(question, Command::Discard(next));
            }
            Command::Replace(next) | Command::Discard(next) => return self.replace(next, cx),
        }
        Ok(Transition::Stay)
    }

    fn show(&mut self, page: PageId, cx: &mut Context) -> Result<(), Text> {
        let document = &self.document;
        self.pages.push(match page {
            PageId::Menu => pages::MenuPage::new(document, cx).into_page(),
            PageId::Details => pages::DetailsPage::default().into_page(),
            PageId::Warnings => pages::WarningsPage::new(self.workspace.review.clone()).into_page(),
            PageId::Solve => pages::SolvePage::new(document)?.into_page(),
            PageId::Help => pages::HelpPage::new(self.workspace.brush).into_page(),
            PageId::SaveAs => pages::save_as(document, cx)?.into_page(),
            PageId::Generate => pages::GeneratePage::new(cx).into_page(),
            PageId::Packs => pages::PackList::default().into_page(),
        });
        Ok(())
    }

    fn keep_test_clear(&mut self, cx: &mut Context) {
        let Some(recording) = cx.test_clear.take() else { return };
        if let Err(reason) = self.document.keep_clear(&recording, cx) {
            cx.show_problem(reason);
        }
        self.workspace.catch_up(&self.document);
    }

    fn ask(&mut self, question: Text, on_yes: Command) {
        self.pages.push(Box::new(pages::ConfirmPage::new(question, on_yes)));
    }

    fn save(&mut self, path: PathBuf, name: Option<String>, cx: &mut Context) -> Result<(), Text> {
        let path = self.document.path_to_save(path, cx)?;
        match self.document.question_before_saving(&path, cx)? {
            Some(question) => self.ask(question, Command::Overwrite { path, name }),
            None => self.document.save(&path, name.as_deref(), cx)?,
        }
        Ok(())
    }

    fn replace(&mut self, next: NextDocument, cx: &mut Context) -> Result<Transition, Text> {
        let no_flags = Options::default();
        let is_leaving = next == NextDocument::Nothing;
        let mut document = match next {
            // Blank, so that leaving does not back up the changes that were just dropped.
            NextDocument::Nothing => Document::blank(self.document.size()),
            NextDocument::Blank(size) => Document::blank(size),
            NextDocument::Terrain(size) => {
                let map = level::terrain(size, cx.fresh_seed());
                Document::untitled(map.kinds().clone(), LevelFile::default())
            }
            NextDocument::Made(mut details) => {
                let Some(map) = details.rows.take() else { return Ok(Transition::Stay) };
                Document::untitled(map.kinds().clone(), *details)
            }
            NextDocument::Reread(path) => Document::read(&path, &no_flags, cx)?,
            NextDocument::Level(source, LevelUse::Open) if source.path().is_some() => {
                // What is dropped must not come back if this is the same level.
                self.document.drop_backup(cx);
                Document::open(&source.argument(), &no_flags, cx)?
            }
            NextDocument::Level(source, _) => {
                Document::copy_of(source.load(&no_flags, cx.platform()).map_err(short_error)?)
            }
        };
        document.take_over_from(&mut self.document, cx);
        self.document = document;
        Ok(if is_leaving { Transition::Back } else { Transition::Stay })
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        self.pages.last().map_or("editor", |page| page.name())
    }

    fn soundtrack(&self, _cx: &Context) -> Soundtrack {
        Soundtrack::Silence
    }

    fn holds_work(&self) -> bool {
        true
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let outcome = match self.pages.last_mut() {
            Some(page) => page.act(action, &self.document, cx),
            None => {
                let command = self.workspace.act(action, &mut self.document, &cx.ui());
                command.map_or(Outcome::Stay, Outcome::Run)
            }
        };
        self.follow(outcome, cx)
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        let Some(page) = self.pages.last_mut() else { return Transition::Stay };
        let outcome = page.update(elapsed, &self.document, cx);
        self.follow(outcome, cx)
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        let Reply::Level(Some(source)) = reply else { return Transition::Stay };
        let next = NextDocument::Level(source, self.level_use);
        self.follow(Outcome::Run(Command::Replace(next)), cx)
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        self.document.back_up(cx);
        match self.pages.last_mut() {
            Some(page) if page.is_stale(cx) => {
                page.refresh(&self.document, cx);
                Refresh::Repaint
            }
            _ => Refresh::Unchanged,
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.keep_test_clear(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.keep_test_clear(cx);
        self.document.drawing.finish();
        self.document.back_up(cx);
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        match self.pages.last() {
            Some(page) => page.choices(&self.document, cx),
            None => self.workspace.choices(&cx.ui()),
        }
    }

    fn keymap(&self) -> Keymap {
        self.pages.last().map_or(Keymap::Drawing, |page| page.keymap())
    }

    fn has_back_button(&self, _cx: &Context) -> bool {
        self.pages.last().is_some_and(|page| !page.is_overlay())
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        self.pages.last().is_some_and(|page| page.is_animated())
    }

    fn game(&self) -> Option<&Game> {
        self.pages.last()?.game()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let lowest_in_view = self.pages.iter().rposition(|page| !page.is_overlay());
        if lowest_in_view.is_none() {
            self.workspace.paint(canvas, &self.document, cx);
        }
        for page in &self.pages[lowest_in_view.unwrap_or(0)..] {
            page.paint(canvas, &self.document, cx);
        }
    }
}
