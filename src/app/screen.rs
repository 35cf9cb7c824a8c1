//! What a screen is, and how one leads to another.

use std::path::PathBuf;
use std::time::Duration;

use super::screens::editor;
use super::{Context, Input, LevelChoice};
use crate::game::Game;
use crate::gfx::Canvas;

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Back,
    /// Goes back, with an answer for the screen below.
    Reply(Reply),
    Home,
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    /// Opens the screen, or stays and says why it could not be made.
    pub fn try_push(screen: Result<impl Screen + 'static, String>, cx: &mut Context) -> Self {
        screen.map_or_else(
            |reason| {
                cx.show_problem(reason);
                Self::Stay
            },
            Self::push,
        )
    }
}

pub enum Reply {
    Resume,
    Restart,
    Again,
    SameSeed,
    Rewind,
    Leave,
    /// `None` is the mode's own board.
    Level(Option<LevelChoice>),
    File(PathBuf),
    Editor(editor::Command),
}

/// Who a screen's keys are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    /// Shift and Control are ignored, and the mute key works.
    Shared,
    /// The screen sees everything as it is.
    Exclusive,
}

pub trait Screen {
    /// The `screen` in a script's `state`.
    fn name(&self) -> &'static str;

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition;

    fn paint(&self, canvas: &mut Canvas, cx: &Context);

    /// Time passes, for the top screen only.
    fn update(&mut self, _elapsed: Duration, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    fn reply(&mut self, _reply: Reply, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called several times a second, even under an overlay, to keep in step with files.
    fn poll(&mut self, _cx: &mut Context) -> Refresh {
        Refresh::Unchanged
    }

    /// The screen is closing, perhaps with the whole window.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Whether the picture changes with time alone.
    fn is_animated(&self, _cx: &Context) -> bool {
        false
    }

    /// An overlay is painted on top of the screen below it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether the player draws on it with the pointer.
    fn takes_strokes(&self) -> bool {
        false
    }

    fn keyboard(&self) -> Keyboard {
        Keyboard::Shared
    }

    fn game(&self) -> Option<&Game> {
        None
    }

    /// No move will be made sooner than this.
    fn until_next_move(&self) -> Option<Duration> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Refresh {
    Unchanged,
    Repaint,
    /// The screen began afresh, so its overlays no longer apply.
    Restarted,
}
