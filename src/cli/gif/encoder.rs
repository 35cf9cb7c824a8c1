//! Writes a GIF, holding only two frames at a time.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};

use crate::formats::output_label::gif_comment;
use crate::gfx::{Canvas, Colour, Rect};

const UNCHANGED: u8 = 0;

/// Writes each frame as only the pixels that changed, with a palette of just their colours.
pub struct GifWriter<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    pub canvas: Canvas,
    shown: Vec<u32>,
}

impl<'a> GifWriter<'a> {
    pub fn new(file: &'a mut dyn Write, size: Rect) -> io::Result<Self> {
        let mut encoder =
            Encoder::new(file, size.width as u16, size.height as u16, &[]).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        let label = gif_comment();
        encoder
            .write_raw_extension(Extension::Comment.into(), &[label.as_bytes()])
            .map_err(io_error)?;
        let canvas = Canvas::new(size);
        Ok(Self { encoder, shown: vec![u32::MAX; canvas.pixels().len()], canvas })
    }

    pub fn add_frame(&mut self, delay: u16) -> io::Result<()> {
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

    pub fn finish(self) -> io::Result<()> {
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
