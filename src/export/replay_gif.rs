//! A replay as a looping GIF, painted frame by frame.

use std::io::{self, Write};
use std::ops::Range;
use std::time::Duration;

use super::encoder::GifWriter;
use crate::gfx::Point;
use crate::play::{MoveClock, Playback, Rerun};
use crate::view::hud::Hud;
use crate::view::{BoardView, DEFAULT_WINDOW, Scene, Settling, Ui, tile_within};

/// Delays are in hundredths of a second.
const FRAME_DELAY: u16 = 4;
const CLOSING_DELAY: u16 = 120;
const FRAME: Duration = Duration::from_millis(10 * FRAME_DELAY as u64);
/// A game is sped up to last this long at most: by default, and whatever its speed says.
const USUAL_LIMIT: Duration = Duration::from_secs(30);
const HARD_LIMIT: Duration = Duration::from_secs(600);
/// A narrower picture has no room for the score.
const NARROWEST_HUD: i32 = 140;

pub struct ReplayGif {
    playback: Playback,
    /// Only its look counts, and not its window.
    ui: Ui,
    pub steps: Range<u32>,
    /// In pixels.
    pub tile: i32,
    /// A multiple of the game's own.
    pub speed: Option<f64>,
}

impl ReplayGif {
    pub fn whole(playback: Playback, ui: Ui) -> Self {
        let tile = tile_within(DEFAULT_WINDOW.width, playback.game().board().size());
        Self { steps: 0..playback.length(), tile, speed: None, playback, ui }
    }

    /// Writes the GIF's header, and gives what will write its frames.
    pub fn start<W: Write>(self, file: W) -> io::Result<GifPainter<W>> {
        let Self { mut playback, ui: look, steps, tile, speed } = self;
        let size = playback.game().board().size();
        let scenery = look.scenery.for_replay(playback.game().rules());
        let board_at = |top| {
            BoardView::exact(look.theme, Point::new(0, top), size, tile)
                .in_scenery(scenery)
                .with_snake_look(look.snake_look)
        };
        let mut ui = Ui { language: look.language, ..Ui::new(look.theme, board_at(0).area, false) };
        let has_hud = ui.window.width >= NARROWEST_HUD;
        let hud_height = if has_hud { ui.hud().height } else { 0 };
        ui.window.height += hud_height;

        playback.advance_to(steps.start);
        let limit = if speed.is_some() { HARD_LIMIT } else { USUAL_LIMIT };
        let least_speed = playing_time(playback.clone(), steps.end).div_duration_f64(limit);
        let mut clock = MoveClock::default();
        clock.finish_move(playback.game());
        Ok(GifPainter {
            writer: GifWriter::new(file, ui.window)?,
            view: board_at(hud_height),
            time_a_frame: FRAME.mul_f64(speed.unwrap_or(1.0).max(least_speed)),
            is_done: false,
            playback,
            clock,
            steps,
            ui,
            has_hud,
        })
    }
}

pub struct GifPainter<W: Write> {
    writer: GifWriter<W>,
    playback: Playback,
    clock: MoveClock,
    steps: Range<u32>,
    /// How much of the game's time one frame covers.
    time_a_frame: Duration,
    ui: Ui,
    view: BoardView,
    has_hud: bool,
    is_done: bool,
}

impl<W: Write> GifPainter<W> {
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub fn percent(&self) -> u32 {
        (self.playback.position() - self.steps.start) * 100 / (self.steps.len() as u32).max(1)
    }

    pub fn add_frame(&mut self) -> io::Result<()> {
        let game = self.playback.game();
        let is_smooth = self.time_a_frame < game.period();
        let lingers = is_smooth && self.ui.has_motion() && self.clock.scene(game).is_lingering();
        let is_last = self.playback.position() == self.steps.end
            && self.clock.until_due(game, Duration::ZERO).is_zero()
            && !lingers;
        let shows_sliding = is_smooth && (!is_last || game.outcome().is_some());
        let scene = if shows_sliding { self.clock.scene(game) } else { Scene::still(game) };
        scene.paint(&mut self.writer.canvas, self.view.area, &self.view);
        if self.has_hud {
            let hud = Hud { time: self.playback.time().map(Into::into), ..Hud::default() };
            hud.paint(&mut self.writer.canvas, &self.ui, self.ui.hud(), game);
        }
        if is_last {
            self.is_done = true;
            return self.writer.add_frame(CLOSING_DELAY);
        }
        let mut rerun = Rerun { playback: &mut self.playback, last: self.steps.end };
        self.clock.advance(self.time_a_frame, &mut rerun);
        self.writer.add_frame(FRAME_DELAY)
    }

    /// Ends the GIF, and gives its file back.
    pub fn finish(self) -> io::Result<W> {
        self.writer.finish()
    }
}

fn playing_time(mut playback: Playback, last: u32) -> Duration {
    let mut time = Duration::ZERO;
    while playback.position() < last
        && let Some(events) = playback.step()
    {
        time += playback.game().period() + Settling::of(&events, playback.game()).duration();
    }
    time
}
