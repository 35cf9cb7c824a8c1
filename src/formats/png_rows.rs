//! The one way in which a PNG's pixels are read: a row at a time, in bounded memory, with eight
//! bits a sample and no palette.

use std::io::Cursor;

/// The longest side of any picture that is read whole.
pub const MAX_SIDE: u32 = 8192;
/// What the decoder may spend on a row and on the chunks that it keeps.
const DECODER_BYTES: usize = 16 << 20;
const MAX_PALETTE_BYTES: usize = 3 * 256;
/// A file with more metadata than this has been through another program, so its label is not read.
const MAX_LABELLED_METADATA_BYTES: usize = 64 << 10;

#[derive(Debug)]
pub enum PngError {
    CutShort,
    TooMuchMetadata,
    BadPalette { bytes: usize },
    Damaged { how: String },
}

impl From<png::DecodingError> for PngError {
    fn from(error: png::DecodingError) -> Self {
        match error {
            // Reading from memory fails only by running out.
            png::DecodingError::IoError(_) => Self::CutShort,
            png::DecodingError::LimitsExceeded => Self::TooMuchMetadata,
            _ => Self::Damaged { how: error.to_string() },
        }
    }
}

/// A picture of which only the size has been read.
pub struct PngHeader<'a> {
    pub width: u32,
    pub height: u32,
    decoder: png::Decoder<Cursor<&'a [u8]>>,
}

impl<'a> PngHeader<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, PngError> {
        let limits = png::Limits { bytes: DECODER_BYTES };
        let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), limits);
        // Both can inflate to gigabytes, and neither is needed.
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info()?.size();
        Ok(Self { width, height, decoder })
    }

    pub fn is_too_large(&self) -> bool {
        self.width.max(self.height) > MAX_SIDE
    }

    pub fn rows(self) -> Result<PngRows<'a>, PngError> {
        let reader = self.decoder.read_info()?;
        let png::Info { color_type, palette, interlaced, .. } = reader.info();
        // The decoder panics on a palette that is not up to 256 whole colours.
        let bytes = palette.as_deref().map_or(0, <[u8]>::len);
        if *color_type == png::ColorType::Indexed
            && (!bytes.is_multiple_of(3) || bytes > MAX_PALETTE_BYTES)
        {
            return Err(PngError::BadPalette { bytes });
        }
        let width = self.width as usize;
        let height = self.height as usize;
        let passes = if *interlaced { &INTERLACED[..] } else { &[[0, 0, 1, 1]] };
        let places = passes.iter().filter(move |[left, ..]| *left < width).flat_map(
            move |&[left, top, step, down]| {
                (top..height).step_by(down).map(move |y| RowPlace { y, left, step })
            },
        );
        Ok(PngRows { reader, places: Box::new(places) })
    }
}

/// The label that the game put before the pixels under `keyword`.
pub fn text_chunk(png: &[u8], keyword: &str) -> Option<String> {
    let limits = png::Limits { bytes: MAX_LABELLED_METADATA_BYTES };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(png), limits);
    decoder.set_ignore_iccp_chunk(true);
    let reader = decoder.read_info().ok()?;
    let texts = &reader.info().uncompressed_latin1_text;
    Some(texts.iter().find(|chunk| chunk.keyword == keyword)?.text.clone())
}

/// Each pass's first column and row, and its steps across and down.
const INTERLACED: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

/// Every `step`th pixel of row `y`, from `left` on. An interlaced picture gives a row in parts.
#[derive(Clone, Copy)]
pub struct RowPlace {
    pub y: usize,
    pub left: usize,
    pub step: usize,
}

pub struct PngRows<'a> {
    reader: png::Reader<Cursor<&'a [u8]>>,
    places: Box<dyn Iterator<Item = RowPlace>>,
}

impl PngRows<'_> {
    /// Replaces `pixels` with the next row's, as red, green, blue and alpha.
    pub fn next(&mut self, pixels: &mut Vec<[u8; 4]>) -> Result<Option<RowPlace>, PngError> {
        let Some(place) = self.places.next() else { return Ok(None) };
        let samples = self.reader.output_color_type().0.samples();
        let row = self.reader.next_row()?.ok_or(PngError::CutShort)?.data();
        to_rgba(row, samples, pixels);
        Ok(Some(place))
    }
}

/// Replaces `pixels` with those of grey or coloured `samples`, with or without alpha.
pub fn to_rgba(samples: &[u8], channels: usize, pixels: &mut Vec<[u8; 4]>) {
    pixels.clear();
    match channels {
        1 => pixels.extend(samples.iter().map(|&grey| [grey, grey, grey, u8::MAX])),
        2 => pixels.extend(samples.as_chunks().0.iter().map(|&[g, alpha]| [g, g, g, alpha])),
        3 => pixels.extend(samples.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, u8::MAX])),
        _ => pixels.extend_from_slice(samples.as_chunks().0),
    }
}
