//! What the menus over a game can tell it to do.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Resume,
    Restart,
    Again,
    SameSeed,
    Rewind,
    Leave,
}
