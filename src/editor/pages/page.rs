//! What a page is. It can read the document, but changes it only by returning a command.

use std::time::Duration;

use crate::editor::command::Command;
use crate::editor::document::Document;
use crate::game::Game;
use crate::gfx::Canvas;
use crate::input::{Action, Choice, Keymap};
use crate::text::Text;
use crate::ui::Context;

pub enum Outcome {
    Stay,
    Open(Box<dyn Page>),
    Run(Command),
    /// Closes this page, and then runs the command.
    Close(Option<Command>),
    /// Goes back to the workspace, and then runs the commands in order.
    CloseAll(Vec<Command>),
}

impl Outcome {
    pub const BACK: Self = Self::Close(None);

    /// Stays, and says why.
    pub fn refused(reason: Text, cx: &mut Context) -> Self {
        cx.show_problem(reason);
        Self::Stay
    }
}

/// Where a method has the name of one of [`crate::ui::Screen`], it has the same meaning.
pub trait Page {
    fn name(&self) -> &'static str;

    fn is_overlay(&self) -> bool;

    fn act(&mut self, action: Action, document: &Document, cx: &mut Context) -> Outcome;

    fn choices(&self, document: &Document, cx: &Context) -> Vec<Choice>;

    fn paint(&self, canvas: &mut Canvas, document: &Document, cx: &Context);

    /// Called when the page comes to the top, after each command, and when it is stale.
    fn refresh(&mut self, _document: &Document, _cx: &mut Context) {}

    /// Whether files that it shows have come or gone.
    fn is_stale(&self, _cx: &Context) -> bool {
        false
    }

    fn update(&mut self, _elapsed: Duration, _document: &Document, _cx: &Context) -> Outcome {
        Outcome::Stay
    }

    fn keymap(&self) -> Keymap {
        Keymap::MENU
    }

    fn is_animated(&self) -> bool {
        false
    }

    fn game(&self) -> Option<&Game> {
        None
    }
}
