//! A small paint program for the tests.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use crate::game::{Grid, Map, Rng, Size, Tile, TileKind};
use crate::level::picture::ReadError;
use crate::level::picture::palette::plain;
use crate::level::{Legend, ReadOptions, Reading, read};

pub type Rgba = [u8; 4];
pub const WHITE: Rgba = [255; 4];
pub const BLACK: Rgba = [0, 0, 0, 255];
pub const CLEAR: Rgba = [0; 4];

pub const fn rgb(hex: u32) -> Rgba {
    (hex << 8 | 255).to_be_bytes()
}

pub fn usual(kind: TileKind) -> Rgba {
    let [red, green, blue] = plain(kind);
    [red, green, blue, 255]
}

pub fn courtyard() -> Map {
    Map::from_text(
        "##################
         #................#
         #.1....###....a..#
         ..........#.......
         ...#..........b...
         #..#...##..#.....#
         #..#.......#..*..#
         #.....b....#.....#
         #.##.............#
         #....a..####..2..#
         #................#
         ##################",
    )
}

/// A perfect maze: each cell is opened upwards or leftwards at random.
pub fn maze(columns: u16, rows: u16, seed: u64) -> Map {
    let mut rng = Rng::new(seed);
    let mut kinds = Grid::filled(Size::new(2 * columns + 1, 2 * rows + 1), TileKind::Wall);
    for cell in Size::new(columns, rows).tiles() {
        let (x, y) = (2 * cell.x + 1, 2 * cell.y + 1);
        kinds[Tile::new(x, y)] = TileKind::Floor;
        let doors = [(x > 1).then(|| Tile::new(x - 1, y)), (y > 1).then(|| Tile::new(x, y - 1))];
        if let Some(door) = rng.pick(&doors.into_iter().flatten().collect::<Vec<_>>()) {
            kinds[door] = TileKind::Floor;
        }
    }
    Map::new(kinds).unwrap()
}

#[derive(Clone)]
pub struct Drawing {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgba>,
}

impl Drawing {
    pub fn from_fn(
        width: usize,
        height: usize,
        mut pixel: impl FnMut(usize, usize) -> Rgba,
    ) -> Self {
        let pixels = (0..width * height).map(|i| pixel(i % width, i / width)).collect();
        Self { width, height, pixels }
    }

    pub fn of(level: &Map) -> Self {
        Self::in_colours(level, BLACK, WHITE)
    }

    pub fn in_colours(level: &Map, wall: Rgba, floor: Rgba) -> Self {
        let Size { width, height } = level.size();
        Self::from_fn(width.into(), height.into(), |x, y| {
            match level.kinds()[Tile::new(x as u16, y as u16)] {
                TileKind::Wall => wall,
                TileKind::Floor => floor,
                marker => usual(marker),
            }
        })
    }

    pub fn at(&self, x: usize, y: usize) -> Rgba {
        self.pixels[y * self.width + x]
    }

    pub fn with(mut self, x: usize, y: usize, colour: Rgba) -> Self {
        self.pixels[y * self.width + x] = colour;
        self
    }

    pub fn resized(&self, width: usize, height: usize) -> Self {
        let source = |at: usize, from: usize, to: usize| (2 * at + 1) * from / (2 * to);
        Self::from_fn(width, height, |x, y| {
            self.at(source(x, self.width, width), source(y, self.height, height))
        })
    }

    pub fn scaled(&self, factor: f64) -> Self {
        let side = |pixels: usize| (pixels as f64 * factor).round() as usize;
        self.resized(side(self.width), side(self.height))
    }

    /// Enlarges with bilinear smoothing.
    pub fn smoothed(&self, factor: f64) -> Self {
        let Self { width, height, .. } = self.scaled(factor);
        let taps = |at: usize, from: usize, to: usize| {
            let source = ((at as f64 + 0.5) * from as f64 / to as f64 - 0.5).max(0.0);
            [
                (source as usize, 1.0 - source.fract()),
                ((source as usize + 1).min(from - 1), source.fract()),
            ]
        };
        Self::from_fn(width, height, |x, y| {
            let mut sum = [0.0; 4];
            for (y, down) in taps(y, self.height, height) {
                for (x, across) in taps(x, self.width, width) {
                    let values = self.at(x, y).map(f64::from);
                    (0..4).for_each(|channel| sum[channel] += values[channel] * down * across);
                }
            }
            sum.map(|value| value.round() as u8)
        })
    }

    /// Makes the columns and rows `wall` and `passage` pixels wide in turn.
    pub fn as_maze(&self, wall: usize, passage: usize) -> Self {
        let side = |tiles: usize| tiles / 2 * (wall + passage) + wall;
        let tile =
            |at: usize| at / (wall + passage) * 2 + usize::from(at % (wall + passage) >= wall);
        Self::from_fn(side(self.width), side(self.height), |x, y| self.at(tile(x), tile(y)))
    }

    pub fn ruled(&self, period: usize, line: usize, colour: Rgba) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            if x % period < line || y % period < line { colour } else { self.at(x, y) }
        })
    }

    pub fn on_canvas(&self, [left, top, right, bottom]: [usize; 4], colour: Rgba) -> Self {
        Self::from_fn(left + self.width + right, top + self.height + bottom, |x, y| {
            let inside =
                (left..left + self.width).contains(&x) && (top..top + self.height).contains(&y);
            if inside { self.at(x - left, y - top) } else { colour }
        })
    }

    pub fn noisy(&self, amount: u32, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self::from_fn(self.width, self.height, |x, y| {
            let mut pixel = self.at(x, y);
            for value in &mut pixel[..3] {
                *value =
                    value.saturating_add_signed(rng.between(0, 2 * amount) as i8 - amount as i8);
            }
            pixel
        })
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fastest);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
        bytes
    }

    /// Without alpha, as most programs save these formats.
    pub fn saved_as(&self, format: ImageFormat) -> Vec<u8> {
        let samples = self.pixels.iter().flat_map(|pixel| &pixel[..3]).copied().collect();
        let picture = RgbImage::from_raw(self.width as u32, self.height as u32, samples).unwrap();
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    pub fn read_with(&self, options: ReadOptions) -> Result<Reading, ReadError> {
        read(&self.png(), options, &Legend::default())
    }

    pub fn read(&self) -> Reading {
        self.read_with(ReadOptions::default()).unwrap()
    }

    /// Checks that it reads as `level` with no warning, and says which grid was found.
    #[track_caller]
    pub fn assert_reads_as(&self, level: &Map) -> String {
        let reading = self.read();
        assert_eq!(reading.map.kinds().rows(), level.kinds().rows(), "{}", reading.grid);
        assert_eq!(reading.warnings, []);
        reading.grid.to_string()
    }
}

#[track_caller]
pub fn assert_warns(reading: &Reading, words: &str) {
    let says = reading.warnings.iter().any(|warning| warning.message.to_string().contains(words));
    assert!(says, "no `{words}` in {:?}", reading.warnings);
}
