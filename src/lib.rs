//! Pixel Snake. The stable interface is the `snake` command; this library only lets its `main`
//! be small, and offers [`run`] and nothing else.
//!
//! | Module | Job | Imports |
//! |---|---|---|
//! | `game` | the rules, pure and deterministic | |
//! | `gfx` | canvas, sprites and font | |
//! | `cycle` | closed tours of a floor | `game` |
//! | `level` | pictures to levels and back, terrain, diagnosis | `game`, `cycle` |
//! | `autopilot` | reads a game, returns a heading | `game`, `cycle` |
//! | `solver` | the fewest moves for a game without chance | `game` |
//! | `replay` | recording and playing back | `game` |
//! | `view` | paints games and widgets | `game`, `gfx` |
//! | `app` | screens, input and pacing | all of the above |
//! | `shell` | command line, window, files, sound | all of the above |

mod app;
mod autopilot;
mod cycle;
mod formats;
mod game;
mod gfx;
mod level;
mod options;
mod play;
mod replay;
mod shell;
mod solver;
mod text;
mod view;

pub use shell::run;
