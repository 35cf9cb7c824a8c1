//! Reads the drawings in `assets/art`. Each is a heading and then its rows, up to a blank line.
//!
//! A heading is a name, perhaps with a material: `twist.keys in gold`. A paragraph that begins
//! with `#` is a comment.

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::gfx::{Colour, Sprite};
use crate::view::{Ramp, Theme};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

static DRAWINGS: LazyLock<HashMap<&str, Vec<Drawing>>> = LazyLock::new(|| {
    let mut drawings: HashMap<_, Vec<_>> = HashMap::new();
    for text in FILES.files().filter_map(|file| file.contents_utf8()) {
        let mut lines = text.lines();
        while let Some(heading) = lines.find(|line| !line.is_empty()) {
            let rows = lines.by_ref().take_while(|line| !line.is_empty()).collect();
            if !heading.starts_with('#') {
                let (name, material) = heading.split_once(" in ").unwrap_or((heading, ""));
                drawings.entry(name).or_default().push(Drawing { rows, material });
            }
        }
    }
    drawings
});

#[derive(Debug, Hash)]
pub struct Drawing {
    pub rows: Vec<&'static str>,
    material: &'static str,
}

impl Drawing {
    /// Those that share a name, in the order of their file.
    pub fn all_named(name: &str) -> &'static [Self] {
        DRAWINGS.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn named(name: &str) -> &'static Self {
        Self::all_named(name).first().unwrap_or_else(|| panic!("assets/art has no {name}"))
    }

    /// The largest of that name which, at a whole scale, fills over two thirds of `pixels`; or
    /// else the smallest.
    pub fn best_for(name: &str, pixels: i32) -> &'static Self {
        let mut best = Self::named(name);
        for drawing in Self::all_named(name) {
            best = drawing;
            let filled = pixels - pixels % drawing.height();
            if 3 * filled > 2 * pixels {
                break;
            }
        }
        best
    }

    pub fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The letter at a place; `None` outside the drawing.
    pub fn dot(&self, x: i32, y: i32) -> Option<u8> {
        let row = self.rows.get(usize::try_from(y).ok()?)?;
        row.as_bytes().get(usize::try_from(x).ok()?).copied()
    }

    /// The shades of the material in its heading, if it has one.
    pub fn ramp(&self, theme: &Theme) -> Option<Ramp> {
        match self.material {
            "food" => Some(theme.food),
            "gold" => Some(theme.gold),
            "poison" => Some(theme.poison),
            "charm" => Some(theme.charm),
            "rock" => Some(theme.rock),
            "wood" => Some(theme.wood),
            _ => None,
        }
    }

    /// A square drawing at the largest whole scale that fits in `pixels`.
    pub fn sprite(&self, theme: &Theme, ramp: Ramp, pixels: i32) -> Sprite {
        let scale = (pixels / self.height()).max(1);
        Sprite::from_dots(self.height(), scale, |x, y| colour(self.dot(x, y)?, theme, ramp))
    }
}

fn colour(letter: u8, theme: &Theme, ramp: Ramp) -> Option<Colour> {
    match letter {
        b'o' => Some(ramp.outline),
        b'd' => Some(ramp.dark),
        b'b' => Some(ramp.base),
        b'l' => Some(ramp.light),
        b'g' => Some(theme.leaf),
        b's' => Some(theme.leaf.towards(ramp.dark, 150)),
        b'k' => Some(theme.pupil),
        b'w' => Some(theme.eye),
        b'c' => Some(theme.cue),
        b'm' => Some(theme.rock.light),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::TWISTS;

    #[test]
    fn every_twist_has_a_square_icon_in_the_palette() {
        let theme = Theme::DEFAULT;
        for twist in TWISTS {
            let icon = Drawing::named(&format!("twist.{}", twist.id));
            assert!(
                icon.height() == 15 && icon.rows.iter().all(|row| row.len() == 15),
                "{twist:?}"
            );
            let is_known = |letter| letter == b'.' || colour(letter, theme, theme.food).is_some();
            assert!(icon.rows.concat().bytes().all(is_known), "{twist:?}");
            assert!(icon.material.is_empty() || icon.ramp(theme).is_some(), "{twist:?}");
        }
    }
}
