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
    /// Takes the last move back, and shows a better one.
    Hint,
    Leave,
}
