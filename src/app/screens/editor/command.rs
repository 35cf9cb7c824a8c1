//! What the editor's buttons and its menu do.

use std::path::PathBuf;

use super::details::DetailsPage;
use super::document::Document;
use super::drawing::{Symmetry, Tool};
use super::files::picture_called;
use super::help::HelpPage;
use super::menu::EditorMenu;
use super::packs::PackList;
use super::prompt::Prompt;
use super::solve::SolvePage;
use super::warnings::WarningsPage;
use super::zoom::Zoom;
use super::{Editor, buttons};
use crate::game::{Size, TileKind};
use crate::level::{self, LevelFile, LevelSource};
use crate::options::Options;
use crate::play::{MatchPlan, Origin};
use crate::text::{Text, t};
use crate::ui::{Confirm, Context, Levels, Transition, cycle, display_path, short_error};

#[derive(Clone)]
pub enum EditorCommand {
    Brush(TileKind),
    Tool(Tool),
    Mirror,
    ZoomIn,
    ZoomOut,
    Undo,
    Redo,
    /// With what to do afterwards.
    Resize(Size, Option<Box<EditorCommand>>),

    Show(Page),

    Save,
    /// Asks for a name.
    SaveAs,
    /// In the player's folder.
    SaveCalled(String),
    /// Saves without asking further.
    Write {
        path: PathBuf,
        called: Option<String>,
    },

    /// Leaves the level being edited, asking first if it has changes.
    Abandon(NextDocument),
    /// The same, without asking.
    Discard(NextDocument),
}

#[derive(Clone, Copy)]
pub enum Page {
    Menu,
    Details,
    Warnings,
    Test,
    Solve,
    Help,
    Packs,
    /// With what to make of the level that is picked.
    Levels(fn(LevelSource) -> NextDocument),
}

/// What takes the place of the level being edited.
#[derive(Clone)]
pub enum NextDocument {
    Blank(Size),
    Terrain(Size),
    Copy(LevelSource),
    /// The player's own level is edited in place; a built-in one can only be copied.
    Open(LevelSource),
    /// Its own file, as that is on disk.
    Reread(PathBuf),
    Nothing,
}

impl Editor {
    pub(super) fn run(&mut self, command: EditorCommand, cx: &mut Context) -> Transition {
        self.finish();
        self.try_to(command, cx).unwrap_or_else(|reason| {
            cx.show_problem(reason);
            Transition::Stay
        })
    }

    fn try_to(&mut self, command: EditorCommand, cx: &mut Context) -> Result<Transition, Text> {
        let (document, brush) = (self.document.clone(), &mut self.brush);
        match command {
            EditorCommand::Brush(kind) => {
                (brush.kind, self.help) = (kind, buttons::brush(kind).line())
            }
            EditorCommand::Tool(tool) => {
                brush.tool = tool;
                self.explain(|command| matches!(*command, EditorCommand::Tool(it) if it == tool));
            }
            EditorCommand::Mirror => {
                brush.symmetry = cycle(&Symmetry::ALL, brush.symmetry, 1);
                self.explain(|command| matches!(command, EditorCommand::Mirror));
            }
            EditorCommand::ZoomIn => self.zoom = Zoom::Around(self.cursor),
            EditorCommand::ZoomOut => self.zoom = Zoom::Whole,
            EditorCommand::Undo => document.borrow_mut().drawing.undo(),
            EditorCommand::Redo => document.borrow_mut().drawing.redo(),
            EditorCommand::Resize(size, then) => {
                if size != document.borrow().size() {
                    document.borrow_mut().drawing.resize(size);
                    cx.show_news(t!("editor.resized", size = size.to_string()));
                }
                return then.map_or(Ok(Transition::Stay), |command| self.try_to(*command, cx));
            }
            EditorCommand::Save => {
                let Some(path) = document.borrow().file.clone() else {
                    return self.try_to(EditorCommand::SaveAs, cx);
                };
                return self.save(path, None, cx);
            }
            EditorCommand::SaveAs => {
                document.borrow().map()?;
                return Ok(Transition::push(name_prompt(&document.borrow(), cx)));
            }
            EditorCommand::SaveCalled(typed) => {
                let name = typed.strip_suffix(".png").unwrap_or(&typed);
                let path = picture_called(&cx.host.levels_folder(), name, cx);
                return self.save(path, Some(name.into()), cx);
            }
            EditorCommand::Write { path, called } => {
                document.borrow_mut().save(&path, called.as_deref(), cx)?
            }
            EditorCommand::Abandon(successor) if document.borrow().is_changed() => {
                let question = t!("editor.ask.drop", file = document.borrow().brief_name());
                return Ok(ask(question, EditorCommand::Discard(successor)));
            }
            EditorCommand::Abandon(successor) | EditorCommand::Discard(successor) => {
                return self.succeed(successor, cx);
            }
            EditorCommand::Show(page) => return self.show(page, cx),
        }
        Ok(Transition::Stay)
    }

    fn explain(&mut self, is_meant: impl Fn(&EditorCommand) -> bool) {
        let mut tools = buttons::tools(self.brush).into_iter().flatten();
        self.help =
            tools.find(|tool| is_meant(&tool.command)).map(|it| it.line()).unwrap_or_default();
    }

    fn show(&mut self, page: Page, cx: &mut Context) -> Result<Transition, Text> {
        self.settle();
        let document = self.document.clone();
        document.borrow_mut().back_up(cx);
        Ok(match page {
            Page::Details => Transition::push(DetailsPage::new(document)),
            Page::Warnings => Transition::push(WarningsPage::new(document, self.review.clone())),
            Page::Solve => Transition::push(SolvePage::new(document)?),
            Page::Help => Transition::push(HelpPage::new(self.brush)),
            Page::Packs => Transition::push(PackList::new(document)),
            Page::Test => {
                let level = document.borrow().level()?;
                let plan = MatchPlan::new(Origin::Trial, &Options::default(), Some(level));
                Transition::Play(Box::new(plan))
            }
            Page::Levels(on_pick) => {
                self.on_pick = on_pick;
                Transition::list(Levels::new(None, None, cx))
            }
            Page::Menu => Transition::push(EditorMenu::new(&document.borrow(), cx)),
        })
    }

    fn save(
        &self,
        path: PathBuf,
        called: Option<String>,
        cx: &mut Context,
    ) -> Result<Transition, Text> {
        let mut document = self.document.borrow_mut();
        match document.doubt_about(&path, cx)? {
            Some(question) => Ok(ask(question, EditorCommand::Write { path, called })),
            None => document.save(&path, called.as_deref(), cx).map(|()| Transition::Stay),
        }
    }

    fn succeed(&mut self, successor: NextDocument, cx: &mut Context) -> Result<Transition, Text> {
        let (mut document, flags) = (self.document.borrow_mut(), Options::default());
        let is_leaving = matches!(successor, NextDocument::Nothing);
        let mut next = match successor {
            // Or else leaving would back up the changes that were just dropped.
            NextDocument::Nothing => Document::blank(document.size()),
            NextDocument::Blank(size) => Document::blank(size),
            NextDocument::Terrain(size) => {
                let map = level::terrain(size, cx.host.fresh_seed());
                Document::untitled(map.kinds().clone(), LevelFile::default())
            }
            NextDocument::Reread(path) => Document::read(&path, &flags, cx)?,
            NextDocument::Open(source) if source.path().is_some() => {
                // What is dropped must not come back if this is the same level.
                document.forget(cx);
                Document::open(&source.argument(), &flags, cx)?
            }
            NextDocument::Copy(source) | NextDocument::Open(source) => {
                Document::copy_of(source.load(&flags, cx.host.files()).map_err(short_error)?)
            }
        };
        // A new level keeps a name that nothing has been saved under yet.
        if next.file.is_none()
            && document.file.as_ref().is_some_and(|it| cx.host.stamp(it).is_none())
        {
            (next.file, next.begun_from) = (document.file.clone(), document.begun_from);
            next.defaults = document.defaults.clone();
        }
        document.forget(cx);
        *document = next;
        Ok(if is_leaving { Transition::Back } else { Transition::Stay })
    }
}

fn ask(question: Text, on_yes: EditorCommand) -> Transition {
    Transition::push(Confirm {
        name: "confirm",
        question: crate::ui::Question::new(question),
        on_yes: Transition::reply(on_yes),
    })
}

fn name_prompt(document: &Document, cx: &mut Context) -> Prompt<()> {
    let (folder, ui) = (cx.host.levels_folder(), cx.ui());
    let name = document.details.name.as_ref().map(|name| ui.say(name));
    let stem = name.clone().or(document.stem()).unwrap_or(ui.say(t!("editor.level")));
    let is_free = |name: &String| cx.host.stamp(&picture_called(&folder, name, cx)).is_none();
    let numbered = (1..).map(|number| format!("{stem} {number}"));
    Prompt::new("save-as", (), t!("editor.name-your-level"), level::MAX_NAME)
        .suggesting(name.into_iter().chain(numbered).find(is_free).unwrap_or_default())
        .noting(t!("editor.in-folder", folder = display_path(&folder)))
}
