//! A square picture with holes, kept as the runs of pixels between them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

use super::{Colour, Rect, hash};

/// How many sprites the cache takes before it forgets those that were not used meanwhile.
const GENERATION: usize = 384;

/// Cheap to clone and to hash.
#[derive(Clone, Debug)]
pub struct Sprite(Rc<SpriteData>);

#[derive(Debug)]
struct SpriteData {
    side: i32,
    scale: i32,
    runs: Vec<PixelRun>,
    pixels: Vec<u32>,
    digest: u64,
}

/// Part of a row of dots.
#[derive(Debug)]
struct PixelRun {
    x: i32,
    y: i32,
    pixels: Range<u32>,
}

#[derive(Default)]
struct Cache {
    young: HashMap<u64, Sprite>,
    old: HashMap<u64, Sprite>,
}

thread_local!(static CACHE: RefCell<Cache> = RefCell::default());

impl Sprite {
    /// Asks `dot` for each of `dots` by `dots` colours, and makes each `scale` pixels wide.
    pub fn from_dots(
        dots: i32,
        scale: i32,
        mut dot: impl FnMut(i32, i32) -> Option<Colour>,
    ) -> Self {
        let side = dots * scale;
        let mut runs = Vec::with_capacity(dots as usize);
        let mut pixels = Vec::with_capacity((side * dots) as usize);
        let mut digest = hash::of(&(dots, scale));
        for y in 0..dots {
            let mut first = pixels.len();
            // A hole past the end closes the last run.
            for x in 0..=dots {
                let colour = if x < dots { dot(x, y) } else { None };
                digest = hash::mix(digest, colour.map_or(u64::MAX, |colour| colour.0.into()));
                if let Some(colour) = colour {
                    pixels.extend(std::iter::repeat_n(colour.0, scale as usize));
                } else if first < pixels.len() {
                    let x = x * scale - (pixels.len() - first) as i32;
                    runs.push(PixelRun {
                        x,
                        y: y * scale,
                        pixels: first as u32..pixels.len() as u32,
                    });
                    first = pixels.len();
                }
            }
        }
        Self(Rc::new(SpriteData { side, scale, runs, pixels, digest }))
    }

    /// What `draw` gives, kept for later calls. `key` must hold everything that `draw` reads.
    pub fn cached<F: FnOnce() -> Self>(key: impl Hash, draw: F) -> Self {
        // The closure's name keeps equal keys from different functions apart.
        let key = hash::of(&(std::any::type_name::<F>().as_ptr(), key));
        if let Some(sprite) = CACHE.with_borrow(|cache| cache.young.get(&key).cloned()) {
            return sprite;
        }
        let sprite = CACHE.with_borrow_mut(|cache| cache.old.remove(&key)).unwrap_or_else(draw);
        CACHE.with_borrow_mut(|cache| {
            if cache.young.len() >= GENERATION {
                cache.old = std::mem::take(&mut cache.young);
            }
            cache.young.insert(key, sprite.clone());
        });
        sprite
    }

    pub fn side(&self) -> i32 {
        self.0.side
    }

    /// Each run's place in the sprite, and the colours that every row of it has.
    pub(super) fn runs(&self) -> impl Iterator<Item = (Rect, &[u32])> {
        self.0.runs.iter().map(|run| {
            let pixels = &self.0.pixels[run.pixels.start as usize..run.pixels.end as usize];
            (Rect::new(run.x, run.y, pixels.len() as i32, self.0.scale), pixels)
        })
    }
}

impl Hash for Sprite {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.digest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_in_use_is_drawn_once_and_an_unused_one_is_forgotten() {
        let mut drawn = Vec::new();
        let mut fetch = |key: usize| {
            Sprite::cached(key, || {
                drawn.push(key);
                Sprite::from_dots(1, 1, |_, _| None)
            })
        };
        for key in (1..3 * GENERATION).chain([1]) {
            fetch(0);
            fetch(key);
        }
        let times = |key| drawn.iter().filter(|&&drawn| drawn == key).count();
        assert_eq!((times(0), times(1)), (1, 2));
    }
}
