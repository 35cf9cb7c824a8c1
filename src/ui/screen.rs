//! What a screen is, and how one leads to another.

use std::time::Duration;

use super::context::Context;
use crate::audio::Track;
use crate::game::Game;
use crate::gfx::Canvas;
use crate::input::{Action, Choice, Keymap};
use crate::level::LevelSource;
use crate::play::MatchPlan;

pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    /// Opens a game, or stays and says why it cannot begin.
    Play(Box<MatchPlan>),
    Back,
    /// Goes back, with an answer for the screen below.
    Reply(Reply),
    Home,
    Quit,
    /// One after the other.
    Both(Box<Self>, Box<Self>),
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn play(plan: MatchPlan) -> Self {
        Self::Play(Box::new(plan))
    }

    /// Closes a menu, and tells the game below it what to do.
    pub fn to_game(next: Next) -> Self {
        Self::Reply(Reply::Game(next))
    }

    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new(self), Box::new(next))
    }
}

/// What a closing screen tells the one below.
pub enum Reply {
    Game(Next),
    /// The level that was picked. `None` is the mode's own board.
    Level(Option<LevelSource>),
}

/// What the menus over a game can tell it to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Resume,
    /// A new match.
    Restart,
    /// The next round, or the same game with a new seed.
    Again,
    FollowingStage,
    SameSeed,
    Rewind,
    /// Takes the last move back, and shows a better one.
    Hint,
    /// Shows the other ways to read its picture.
    ChooseReading,
    Leave,
}

/// The music that a screen asks for.
#[derive(Clone, Copy)]
pub enum Soundtrack {
    /// That of the screen below, or the title's.
    Unchanged,
    Silence,
    Track(Track),
}

pub trait Screen {
    /// The `screen` in a script's `state`.
    fn name(&self) -> &'static str;

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition;

    fn paint(&self, canvas: &mut Canvas, cx: &Context);

    /// What [`Action::Choose`] picks from.
    fn choices(&self, _cx: &Context) -> Vec<Choice> {
        Vec::new()
    }

    /// Shows the entry with this id, if it is one that is folded away.
    fn unfold(&mut self, _id: &str) {}

    fn keymap(&self) -> Keymap {
        Keymap::MENU
    }

    /// Time passes, for the top screen only.
    fn update(&mut self, _elapsed: Duration, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Whether it has motion to finish, for which time passes even under an overlay.
    fn is_lingering(&self, _cx: &Context) -> bool {
        false
    }

    /// Time passes under an overlay, while it [is lingering](Self::is_lingering).
    fn linger(&mut self, _elapsed: Duration) {}

    fn reply(&mut self, _reply: Reply, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called several times a second, even under an overlay, to keep in step with files.
    fn poll(&mut self, _cx: &mut Context) -> Refresh {
        Refresh::Unchanged
    }

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Context) {}

    /// The player has finished with the screen, or the window is closing.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Whether it gets the button that lets a mouse go back.
    fn has_back_button(&self, _cx: &Context) -> bool {
        !self.is_overlay() && matches!(self.keymap(), Keymap::Menu { .. })
    }

    /// Whether it has work in hand, which a pasted code must not close.
    fn holds_work(&self) -> bool {
        false
    }

    /// Whether the picture changes with time alone.
    fn is_animated(&self, _cx: &Context) -> bool {
        false
    }

    fn soundtrack(&self, _cx: &Context) -> Soundtrack {
        Soundtrack::Unchanged
    }

    /// An overlay is painted on top of the screen below it.
    fn is_overlay(&self) -> bool {
        false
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
