//! Asks before running a command that would lose something.

use super::page::{Outcome, Page};
use crate::editor::command::Command;
use crate::editor::document::Document;
use crate::gfx::Canvas;
use crate::input::{Action, Choice};
use crate::text::Text;
use crate::ui::{Context, Question};

pub struct ConfirmPage {
    question: Question,
    on_yes: Command,
}

impl ConfirmPage {
    pub fn new(question: Text, on_yes: Command) -> Self {
        Self { question: Question::new(question), on_yes }
    }
}

impl Page for ConfirmPage {
    fn name(&self) -> &'static str {
        "confirm"
    }

    fn act(&mut self, action: Action, _: &Document, cx: &mut Context) -> Outcome {
        match self.question.act(action, cx) {
            Some(true) => Outcome::Close(Some(self.on_yes.clone())),
            Some(false) => Outcome::BACK,
            None => Outcome::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn choices(&self, _: &Document, cx: &Context) -> Vec<Choice> {
        self.question.choices(cx)
    }

    fn paint(&self, canvas: &mut Canvas, _: &Document, cx: &Context) {
        self.question.paint(canvas, cx);
    }
}
