//! Paints one snake, part of the way through a move.

use std::collections::VecDeque;

use super::skin::{Bend, Face, Pattern, Rim, Skin};
use super::{BoardView, Ramp};
use crate::game::{Heading, Segment};
use crate::gfx::{Canvas, Sprite};

pub struct Pose<'a> {
    pub body: &'a VecDeque<Segment>,
    pub vacated: Option<Segment>,
    /// From 0 as the head starts into its tile, to 1 when it fills it. The nose is therefore
    /// always in the tile where the next turn will happen.
    pub phase: f32,
    pub look: Heading,
    pub face: Face,
    pub ramp: Ramp,
    pub pattern: Pattern,
    pub bulges: &'a [f32],
}

pub fn paint(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    match (view.theme.flat, view.is_plain()) {
        (true, _) => paint_squares(canvas, view, pose),
        (false, true) => paint_thread(canvas, view, pose),
        (false, false) => paint_skin(canvas, view, pose),
    }
}

fn paint_skin(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    let lag = 1.0 - pose.phase;
    let growing = if pose.vacated.is_some() { 0.0 } else { lag };
    let spine = (pose.body.len() - 1) as f32 - growing;
    let skin = Skin {
        theme: view.theme,
        shadow: view.colours().shadow,
        grain: view.grain,
        ramp: pose.ramp,
        pattern: pose.pattern,
        spine,
        bulges: pose.bulges,
    };
    let head = pose.body[0];
    let segments = || pose.body.iter().copied().chain(pose.vacated);

    // The head lies across two tiles, which an edge or a portal may have put far apart.
    let paint_head = |canvas: &mut Canvas, rim| {
        let sprite = skin.head(head.heading, pose.look, pose.face, rim);
        let side = view.tile_side();
        let entered = (pose.phase * side as f32) as i32;
        for (segment, shift) in segments().zip([entered - side, entered]) {
            let tile = view.rect(segment.tile);
            let corner = tile.corner().moved(shift * head.heading.dx(), shift * head.heading.dy());
            canvas.clipped(tile, |canvas| canvas.blit(&sprite, corner));
        }
    };
    // Its outline goes under the body and the rest over it, which joins the two at the neck.
    paint_head(canvas, Rim::Drawn);

    let mut ordinary: [[Option<Sprite>; 4]; 4] = Default::default();
    let mut exit = head.heading;
    for (number, segment) in segments().enumerate().filter(|_| pose.body.len() > 1) {
        let (bend, behind) = (Bend { entry: segment.heading, exit }, number as f32 - lag);
        if skin.is_ordinary(behind) {
            let sprite = ordinary[bend.entry as usize][exit as usize]
                .get_or_insert_with(|| skin.body(bend, behind));
            view.stamp(canvas, sprite, segment.tile);
        } else {
            view.stamp(canvas, &skin.body(bend, behind), segment.tile);
        }
        exit = segment.heading;
    }

    paint_head(canvas, Rim::Omitted);
}

/// For tiles too small for art: a line with a gap between its coils, and a bright head.
fn paint_thread(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    let gap = i32::from(view.tile_side() >= 3);
    let colour = view.theme.ink(pose.ramp);
    let dash = pose.pattern as usize + 1;
    for (number, segment) in pose.body.iter().enumerate() {
        let mut square = view.rect(segment.tile);
        square.width -= gap;
        square.height -= gap;
        let dashed = pose.pattern != Pattern::Diamonds && number % dash == 0;
        let colour = if dashed { pose.ramp.light.towards(pose.ramp.outline, 100) } else { colour };
        canvas.fill(square, colour);
        if gap > 0 && number + 1 < pose.body.len() {
            canvas.fill(
                square.moved(-segment.heading.dx(), -segment.heading.dy()).intersect(view.area),
                colour,
            );
        }
    }
    canvas.fill(view.rect(pose.body[0].tile), view.theme.cue);
}

/// The first snake is perfectly plain; the others, and any with reversed controls, have a mark.
fn paint_squares(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    let dots = view.grain.dots as f32;
    let plain = pose.ramp.light == pose.ramp.base || !view.grain.is_detailed();
    let square = view.grain.sprite(|x, y| {
        let marked =
            pose.pattern.covers((x as f32 + 0.5) / dots, ((y as f32 + 0.5) / dots - 0.5).abs());
        Some(if marked && !plain { pose.ramp.light } else { pose.ramp.base })
    });
    for segment in pose.body {
        view.stamp(canvas, &square, segment.tile);
    }
}
