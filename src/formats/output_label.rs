//! The label on a picture that the game wrote, by which it is told from one that somebody drew.
//!
//! A PNG has it in a text chunk, as `KIND RELEASE CHECKSUM`. Some paint programs keep such chunks,
//! so the checksum of the pixels makes the label void once the picture has been painted over.

use super::png_rows::{PngHeader, text_chunk};

pub const RELEASE: &str = env!("CARGO_PKG_VERSION");
/// The text chunk's keyword, and the start of a GIF's comment.
const KEYWORD: &str = "Pixel Snake output";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    Preview,
    Shot,
    /// A golden image, or the `.actual.png` that may take its place.
    Golden,
    Diff,
}

impl PictureKind {
    const ALL: [Self; 4] = [Self::Preview, Self::Shot, Self::Golden, Self::Diff];

    /// Labels hold it, so it never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Preview => "preview",
            Self::Shot => "shot",
            Self::Golden => "golden",
            Self::Diff => "diff",
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct OutputLabel {
    pub kind: PictureKind,
    /// Such as `1.2.0`.
    pub release: String,
}

impl OutputLabel {
    pub fn of_png(png: &[u8]) -> Option<Self> {
        let label = text_chunk(png, KEYWORD)?;
        let mut words = label.split(' ');
        let name = words.next()?;
        let kind = PictureKind::ALL.into_iter().find(|kind| kind.name() == name)?;
        let release = words.next()?.into();
        let checksum = u32::from_str_radix(words.next()?, 16).ok()?;
        if checksum != checksum_of_pixels(png)? {
            return None;
        }
        Some(Self { kind, release })
    }
}

/// Whether a file that begins so has a label. It is quick, as it does not look at the pixels.
pub fn is_in(start_of_file: &[u8]) -> bool {
    start_of_file.windows(KEYWORD.len()).any(|bytes| bytes == KEYWORD.as_bytes())
}

pub fn gif_comment() -> String {
    format!("{KEYWORD} gif {RELEASE}")
}

/// `rgb` has three bytes a pixel, and there is at least one pixel.
pub fn labelled_png(kind: PictureKind, width: u32, height: u32, rgb: &[u8]) -> Vec<u8> {
    let label = format!("{} {RELEASE} {:08x}", kind.name(), crc32fast::hash(rgb));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    // Flat colours and repeated tiles pack best as they are.
    encoder.set_filter(png::Filter::NoFilter);
    encoder
        .add_text_chunk(KEYWORD.into(), label)
        .and_then(|()| encoder.write_header()?.write_image_data(rgb))
        .expect("the size is legal, and writing to memory cannot fail");
    file
}

fn checksum_of_pixels(png: &[u8]) -> Option<u32> {
    let header = PngHeader::read(png).ok().filter(|header| !header.is_too_large())?;
    let mut rows = header.rows().ok()?;
    let mut row = Vec::new();
    let mut checksum = crc32fast::Hasher::new();
    while rows.next(&mut row).ok()?.is_some() {
        let rgb: Vec<u8> =
            row.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        checksum.update(&rgb);
    }
    Some(checksum.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_gives_its_kind_and_release() {
        for kind in PictureKind::ALL {
            let png = labelled_png(kind, 2, 1, &[1, 2, 3, 4, 5, 6]);
            assert!(is_in(&png));
            assert_eq!(
                OutputLabel::of_png(&png),
                Some(OutputLabel { kind, release: RELEASE.into() })
            );
        }
    }

    #[test]
    fn a_label_that_was_kept_over_new_pixels_is_void() {
        let [old, new] = [0, 1].map(|grey| labelled_png(PictureKind::Shot, 1, 1, &[grey; 3]));
        let pixels_at = old.windows(4).position(|name| name == b"IDAT").unwrap() - 4;
        let painted_over = [&old[..pixels_at], &new[pixels_at..]].concat();
        assert!(checksum_of_pixels(&painted_over).is_some());
        assert_eq!(OutputLabel::of_png(&painted_over), None);
    }
}
