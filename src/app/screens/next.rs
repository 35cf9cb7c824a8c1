//! What the menus over a game can tell it to do.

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
    Leave,
}
