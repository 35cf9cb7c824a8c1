//! Writes a GIF, holding only two frames at a time.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};

use crate::formats::output_label::gif_comment;
use crate::gfx::{Canvas, Colour, Rect};

const UNCHANGED: u8 = 0;

/// Writes each frame as only the pixels that changed, with a palette of just their colours.
pub struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    pub canvas: Canvas,
    shown: Vec<u32>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(file: W, size: Rect) -> io::Result<Self> {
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
        let area = self.changed_area();
        let width = self.canvas.bounds().width;
        let mut palette = Palette::default();
        let mut indices = Vec::new();
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let place = (y * width + x) as usize;
                let pixel = self.canvas.pixels()[place];
                let is_unchanged = pixel == self.shown[place];
                indices.push(if is_unchanged { UNCHANGED } else { palette.index(Colour(pixel)) });
            }
        }
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.x as u16,
            top: area.y as u16,
            width: area.width as u16,
            height: area.height as u16,
            palette: Some(palette.to_bytes()),
            buffer: Cow::Owned(indices),
            ..Frame::default()
        };
        self.shown.copy_from_slice(self.canvas.pixels());
        self.encoder.write_frame(&frame).map_err(io_error)
    }

    /// At least one pixel, since a frame cannot be empty.
    fn changed_area(&self) -> Rect {
        let width = self.canvas.bounds().width as usize;
        let mut area: Option<Rect> = None;
        let rows = self.canvas.pixels().chunks(width).zip(self.shown.chunks(width));
        for (y, (new, old)) in rows.enumerate() {
            if new == old {
                continue;
            }
            let left = (0..width).find(|&x| new[x] != old[x]).unwrap_or(0);
            let right = (0..width).rfind(|&x| new[x] != old[x]).unwrap_or(0);
            let row = Rect::new(left as i32, y as i32, (right - left + 1) as i32, 1);
            area = Some(area.map_or(row, |area| area.union(row)));
        }
        area.unwrap_or(Rect::sized(1, 1))
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(io_error)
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
        if let Some(&index) = self.indices.get(&colour.0) {
            return index;
        }
        if self.colours.len() < u8::MAX.into() {
            self.colours.push(colour);
        }
        let numbered = (1..=u8::MAX).zip(&self.colours);
        let nearest = numbered.min_by_key(|&(_, &other)| distance(colour, other));
        let index = nearest.map_or(1, |(index, _)| index);
        self.indices.insert(colour.0, index);
        index
    }

    fn to_bytes(&self) -> Vec<u8> {
        // The first place is for `UNCHANGED`, whose colour is never seen.
        let mut bytes = vec![0; 3];
        bytes.extend(self.colours.iter().flat_map(|colour| colour.channels()));
        bytes
    }
}

fn distance(one: Colour, other: Colour) -> u32 {
    let pairs = one.channels().into_iter().zip(other.channels());
    pairs.map(|(one, other)| u32::from(one.abs_diff(other))).sum()
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
