//! A replay as a looping GIF, painted frame by frame.

mod encoder;

use std::io::{self, Write};
use std::ops::Range;
use std::time::Duration;

use encoder::GifWriter;

use crate::gfx::Point;
use crate::play::{MoveClock, Playback, Rerun};
use crate::view::hud::Hud;
use crate::view::{BoardView, DEFAULT_WINDOW, Scene, Ui, tile_within};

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

    /// `report` is told the percentage that is done.
    pub fn write(self, file: &mut dyn Write, mut report: impl FnMut(u32)) -> io::Result<()> {
        let Self { mut playback, ui: look, steps, tile, speed } = self;
        let size = playback.game().board().size();
        let board_at = |top| {
            BoardView::exact(look.theme, Point::new(0, top), size, tile).in_scenery(look.scenery)
        };
        let mut ui = Ui { language: look.language, ..Ui::new(look.theme, board_at(0).area, false) };
        let hud_height = if ui.window.width >= NARROWEST_HUD { ui.hud().height } else { 0 };
        ui.window.height += hud_height;
        let view = board_at(hud_height);

        playback.advance_to(steps.start);
        let played = playing_time(playback.clone(), steps.end);
        let limit = if speed.is_some() { HARD_LIMIT } else { USUAL_LIMIT };
        let stride = FRAME.mul_f64(speed.unwrap_or(1.0).max(played.div_duration_f64(limit)));
        let (mut writer, mut clock) = (GifWriter::new(file, ui.window)?, MoveClock::default());
        clock.finish_move(playback.game());
        loop {
            let game = playback.game();
            let is_last =
                playback.position() == steps.end && clock.until_due(game, Duration::ZERO).is_zero();
            let scene = if stride < game.period() && !is_last {
                clock.scene(game)
            } else {
                Scene::still(game)
            };
            scene.paint(&mut writer.canvas, view.area, &view);
            if hud_height > 0 {
                Hud::default().paint(&mut writer.canvas, &ui, ui.hud(), game);
            }
            writer.add_frame(if is_last { CLOSING_DELAY } else { FRAME_DELAY })?;
            if is_last {
                return writer.finish();
            }
            clock.advance(stride, &mut Rerun { playback: &mut playback, last: steps.end });
            report((playback.position() - steps.start) * 100 / (steps.len() as u32).max(1));
        }
    }
}

fn playing_time(mut playback: Playback, last: u32) -> Duration {
    let mut time = Duration::ZERO;
    while playback.position() < last && playback.step().is_some() {
        time += playback.game().period();
    }
    time
}
