//! The serpent, which is what a rival is in the world `lair`: its horns and spines, and the bar
//! that shows the race against it.

use std::ops::Range;

use super::board::shifted;
use super::livery::{Livery, Pattern};
use super::theme::ramp;
use super::{BoardView, Drawing, Ramp, Theme, Ui};
use crate::game::{Body, Game, Heading};
use crate::gfx::{Canvas, Rect, Sprite};

const SCALES: Ramp = ramp(0x14050c, 0x7d1430, 0xc9294a, 0xffc23d);
const ABLAZE: Ramp = ramp(0x2b0a04, 0xd8401a, 0xff8c26, 0xfff6c2);
const BONE: Ramp = ramp(0x14050c, 0xb08c68, 0xf2dfb4, 0xffffff);
/// It blazes once it, or a player, needs no more than this many to win.
const LAST_STRETCH: u32 = 3;
/// The tile's side, in dots, for which its drawings are made.
const DRAWN_DOTS: i32 = 15;

/// `own` is what the seat would else wear. Themes of few colours keep its shades.
pub fn livery(theme: &Theme, game: &Game, own: Livery) -> Livery {
    let shades = if is_last_stretch(game) { ABLAZE } else { SCALES };
    let ramp = if theme.has_one_ink() {
        Ramp { dark: theme.text, base: theme.text, ..own.ramp }
    } else {
        own.ramp.towards(shades, theme.scenery_floors)
    };
    Livery { ramp, pattern: Pattern::Serpent, markings: None }
}

pub fn is_last_stretch(game: &Game) -> bool {
    let Some(goal) = game.goal().filter(|&goal| goal > LAST_STRETCH) else { return false };
    (0..game.rules().snakes()).any(|seat| game.goal_progress(seat) + LAST_STRETCH >= goal)
}

/// To be centred on its head, and painted under it.
pub fn horns(view: &BoardView, facing: Heading) -> Sprite {
    turned(view, "serpent.horns", facing)
}

/// A pair for each segment but the tapering ones. They go under the body, and glide with it.
pub fn paint_spines(canvas: &mut Canvas, view: &BoardView, body: &Body, phase: f32) {
    let lag = view.dots_in(1.0 - phase.min(1.0));
    for segment in body.iter().take(body.len() - 1).skip(1) {
        let square = shifted(view.rect(segment.tile), segment.heading, -lag);
        canvas.blit_centred(&turned(view, "serpent.spines", segment.heading), square);
    }
}

/// The upper half of a thing that faces right, mirrored, turned and fitted to the tiles.
fn turned(view: &BoardView, name: &'static str, facing: Heading) -> Sprite {
    let theme = view.theme;
    let dots = view.dot_scale.dots;
    Sprite::cached((name, theme.name, view.dot_scale, facing), || {
        let drawing = Drawing::named(name);
        let bone = theme.rock.towards(BONE, theme.scenery_floors);
        let side = dots + 2 * (dots / 2);
        Sprite::from_dots(side, view.stroke(), |x, y| {
            // From the middle, in half dots.
            let dx = 2 * x + 1 - side;
            let dy = 2 * y + 1 - side;
            let along = dx * facing.dx() + dy * facing.dy();
            let across = (dx * facing.dy() + dy * facing.dx()).abs();
            let drawn = |halves: i32| (halves * DRAWN_DOTS + dots).div_euclid(2 * dots);
            let column = drawing.width() / 2 + drawn(along);
            match drawing.dot(column, drawing.height() - 1 - drawn(across))? {
                b'o' => Some(bone.outline),
                b'd' => Some(bone.dark),
                b'b' => Some(bone.base),
                _ => None,
            }
        })
    })
}

/// Along the foot of `strip`, two rows of pips that race from the ends to the middle.
pub fn paint_race(canvas: &mut Canvas, ui: &Ui, mut strip: Rect, game: &Game) {
    let Some(goal @ 1..) = game.goal() else { return };
    let rules = game.rules();
    let players = usize::from(rules.players);
    let lead = |seats: Range<usize>| seats.map(|seat| game.goal_progress(seat)).max();
    let (Some(ours), Some(theirs)) = (lead(0..players), lead(players..rules.snakes())) else {
        return;
    };
    let theme = ui.theme;
    let serpent = livery(theme, game, Livery::of(theme, players)).ramp;
    let track = strip.cut_bottom(4 * ui.unit).inset(5 * ui.unit, 0);
    let half = track.width / 2 - 2 * ui.unit;
    let pips = goal.min(20) as i32;
    let empty = theme.dim.towards(theme.backdrop, 190);
    for pip in 0..pips {
        let from = half * pip / pips;
        let width = half * (pip + 1) / pips - from - ui.unit;
        let left = Rect::new(track.x + from, track.y, width, 3 * ui.unit);
        let right = Rect { x: track.right() - from - width, ..left };
        let is_won = |eaten: u32| eaten * pips as u32 / goal > pip as u32;
        canvas.fill(left, if is_won(ours) { theme.ink(theme.snakes[0]) } else { empty });
        canvas.fill(right, if is_won(theirs) { serpent.base } else { empty });
    }
    canvas.fill(track.centred(2 * ui.unit, 4 * ui.unit), theme.ink(theme.gold));
}
