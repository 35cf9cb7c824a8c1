//! `snake replay --gif`: paints a replay frame by frame, holding only two frames at a time.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use indicatif::ProgressBar;

use super::atomic;
use super::cli::replay::ReplayArgs;
use super::failure::Failure;
use crate::gfx::{Canvas, Colour, Point, Rect};
use crate::replay::Playback;
use crate::view::hud::Hud;
use crate::view::{BoardView, DEFAULT_WINDOW, Meal, Scene, Theme, Ui, tile_within};

/// Delays are in hundredths of a second.
const FRAME_DELAY: u16 = 4;
const CLOSING_DELAY: u16 = 120;
const FRAME: Duration = Duration::from_millis(10 * FRAME_DELAY as u64);
/// A game is sped up to last this long at most: by default, and whatever `--speed` says.
const USUAL_LIMIT: Duration = Duration::from_secs(30);
const HARD_LIMIT: Duration = Duration::from_secs(600);
const LARGEST_SIDE: i32 = 4096;
/// A narrower picture has no room for the score.
const NARROWEST_HUD: i32 = 140;
const UNCHANGED: u8 = 0;

pub fn export(
    mut playback: Playback,
    theme: &'static Theme,
    args: &ReplayArgs,
    path: &Path,
) -> Result<(), Failure> {
    let (first, last) =
        (args.from.unwrap_or(0), args.to.unwrap_or(u32::MAX).min(playback.length()));
    if first > last {
        let remedy = format!(
            "--from {first} is after the last move to show, {last}; give a range within 0 to {}",
            playback.length()
        );
        return Err(Failure::at(&args.file, remedy));
    }
    let size = playback.game().board().size();
    let tile = args.tile.unwrap_or(tile_within(DEFAULT_WINDOW.width, size));
    let most = LARGEST_SIDE / i32::from(size.width.max(size.height));
    if tile > most {
        return Err(Failure::at(
            path,
            format_args!("the picture would be too large; use --tile {most} or less"),
        ));
    }
    let mut ui = Ui::new(theme, BoardView::exact(theme, Point::default(), size, tile).area, false);
    let hud_height = if ui.window.width >= NARROWEST_HUD { ui.hud().height } else { 0 };
    ui.window.height += hud_height;
    let view = BoardView::exact(theme, Point::new(0, hud_height), size, tile);

    playback.advance_to(first);
    let played = playing_time(playback.clone(), last);
    let limit = if args.speed.is_some() { HARD_LIMIT } else { USUAL_LIMIT };
    let stride = FRAME.mul_f64(args.speed.unwrap_or(1.0).max(played.div_duration_f64(limit)));
    let progress = ProgressBar::new((last - first).into());
    let result = atomic::write_with(path, |file| {
        let mut film = Film::new(file, ui.window)?;
        let (mut meals, mut waited) = (Vec::new(), playback.game().period());
        loop {
            let (game, period) = (playback.game(), playback.game().period());
            let is_last = playback.position() == last && waited >= period;
            let mut scene = Scene::still(game);
            if stride < period && !is_last {
                (scene.phase, scene.meals) = (waited.div_duration_f32(period).min(1.0), &meals);
            }
            scene.paint(&mut film.canvas, view.area, &view);
            if hud_height > 0 {
                Hud::default().paint(&mut film.canvas, &ui, ui.hud(), game);
            }
            film.shoot(if is_last { CLOSING_DELAY } else { FRAME_DELAY })?;
            if is_last {
                return film.finish();
            }
            waited += stride;
            while playback.position() < last && waited >= playback.game().period() {
                waited -= playback.game().period();
                playback.step().inspect(|reports| Meal::note(&mut meals, playback.game(), reports));
            }
            progress.set_position((playback.position() - first).into());
        }
    });
    progress.finish_and_clear();
    result
}

fn playing_time(mut playback: Playback, last: u32) -> Duration {
    let mut time = Duration::ZERO;
    while playback.position() < last && playback.step().is_some() {
        time += playback.game().period();
    }
    time
}

/// Writes each frame as only the pixels that changed, with a palette of just their colours.
struct Film<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    canvas: Canvas,
    shown: Vec<u32>,
}

impl<'a> Film<'a> {
    fn new(file: &'a mut dyn Write, size: Rect) -> io::Result<Self> {
        let mut encoder =
            Encoder::new(file, size.width as u16, size.height as u16, &[]).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        let canvas = Canvas::new(size);
        Ok(Self { encoder, shown: vec![u32::MAX; canvas.pixels().len()], canvas })
    }

    fn shoot(&mut self, delay: u16) -> io::Result<()> {
        let (area, stride) = (self.changed_area(), self.canvas.bounds().width);
        let mut palette = Palette::default();
        let places = (area.y..area.bottom())
            .flat_map(|y| (area.x..area.right()).map(move |x| (y * stride + x) as usize));
        let index = |place: usize| match self.canvas.pixels()[place] {
            pixel if pixel == self.shown[place] => UNCHANGED,
            pixel => palette.index(Colour(pixel)),
        };
        let buffer = Cow::Owned(places.map(index).collect());
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            palette: Some(
                std::iter::once(&Colour(0))
                    .chain(&palette.colours)
                    .flat_map(|colour| colour.channels())
                    .collect(),
            ),
            buffer,
            ..Frame::default()
        };
        self.shown.copy_from_slice(self.canvas.pixels());
        self.encoder.write_frame(&frame).map_err(io_error)
    }

    /// At least one pixel, since a frame cannot be empty.
    fn changed_area(&self) -> Rect {
        let width = self.canvas.bounds().width as usize;
        let mut area: Option<Rect> = None;
        for (y, (new, old)) in
            (0..).zip(self.canvas.pixels().chunks(width).zip(self.shown.chunks(width)))
        {
            let differs = |&x: &usize| new[x] != old[x];
            if new != old
                && let (Some(left), Some(right)) =
                    ((0..width).find(differs), (0..width).rfind(differs))
            {
                let row = Rect::new(left as i32, y, (right - left + 1) as i32, 1);
                area = Some(area.map_or(row, |area| area.union(row)));
            }
        }
        area.unwrap_or(Rect::sized(1, 1))
    }

    fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io_error)
    }
}

/// A frame's colours, numbered from 1.
#[derive(Default)]
struct Palette {
    colours: Vec<Colour>,
    indices: HashMap<u32, u8>,
}

impl Palette {
    /// Once the palette is full, a new colour gets the nearest one.
    fn index(&mut self, colour: Colour) -> u8 {
        *self.indices.entry(colour.0).or_insert_with(|| {
            if self.colours.len() < u8::MAX.into() {
                self.colours.push(colour);
            }
            let distance = |other: &Colour| {
                other
                    .channels()
                    .iter()
                    .zip(colour.channels())
                    .map(|(a, b)| u32::from(a.abs_diff(b)))
                    .sum::<u32>()
            };
            (1..=u8::MAX)
                .zip(&self.colours)
                .min_by_key(|(_, other)| distance(other))
                .map_or(1, |(index, _)| index)
        })
    }
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
