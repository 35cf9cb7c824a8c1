//! Paints one snake, part of the way through a move.

use super::BoardView;
use super::board::{shifted, side_strip};
use super::head::{Face, Gaze, Rim};
use super::livery::{Livery, Pattern};
use super::profile::LIPS;
use super::serpent;
use super::skin::{Bend, Skin};
use crate::game::{Body, Heading, Segment, Tile};
use crate::gfx::{Canvas, Sprite};

/// In tiles. Even a snake of one tile has this much body behind its head.
const SHORTEST_SPINE: f32 = 0.95;
/// On a longer snake the markings stay on their tiles, so that only its ends need painting.
const LONGEST_GLIDING: usize = 32;

pub struct Pose<'a> {
    pub body: &'a Body,
    /// Tiles past the tail, nearest first, that its tip may still lie on.
    pub behind: [Option<Segment>; 2],
    /// Whether the tail stays where it is during this move.
    pub is_growing: bool,
    /// From 0 as the head starts into its tile, to 1 when it fills it. The nose is therefore
    /// always in the tile where the next turn will happen. Past 1, the snake goes on into a
    /// hole in that tile.
    pub phase: f32,
    /// The way that the head is turned, and how far it is pushed that way, in tiles.
    pub facing: Heading,
    pub nudge: f32,
    pub gaze: Gaze,
    pub face: Face,
    pub livery: Livery,
    pub bulges: &'a [f32],
    pub has_hole: &'a dyn Fn(Tile) -> bool,
    /// Gives even plain squares eyes and an outline, where the game needs the body to be read.
    pub is_traced: bool,
    /// Whether a calm face has its tongue out.
    pub has_tongue: bool,
}

impl<'a> Pose<'a> {
    pub fn at_rest(body: &'a Body, livery: Livery) -> Self {
        Self {
            body,
            behind: [None; 2],
            is_growing: true,
            phase: 1.0,
            facing: body[0].heading,
            nudge: 0.0,
            gaze: body[0].heading.into(),
            face: Face::Calm,
            livery,
            bulges: &[],
            has_hole: &|_| false,
            is_traced: false,
            has_tongue: body.len() == 1,
        }
    }
}

pub fn paint(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    if view.theme.flat {
        paint_squares(canvas, view, pose);
    } else if view.is_plain() {
        paint_thread(canvas, view, pose);
    } else {
        paint_skin(canvas, view, pose);
    }
}

fn paint_skin(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    let lag = 1.0 - pose.phase;
    let length = pose.body.len();
    let spine = (length - 1) as f32 - if pose.is_growing { lag.max(0.0) } else { 0.0 };
    let is_in_profile = view.scenery.has_gravity();
    let is_ornament = pose.livery.pattern == Pattern::Diamonds || pose.livery.markings.is_some();
    let skin = Skin {
        theme: view.theme,
        shadow: view.colours().shadow,
        dot_scale: view.dot_scale,
        livery: pose.livery,
        spine: if is_in_profile { spine } else { spine.max(SHORTEST_SPINE) },
        is_in_profile,
        bulges: pose.bulges,
        // An ornament would pass for holes, and has no room on a hatchling.
        is_marked: !is_ornament
            || length > 2 && !pose.body.iter().any(|it| (pose.has_hole)(it.tile)),
        marks_lag: if length > LONGEST_GLIDING { 0.0 } else { lag - lag.floor() },
    };
    let head = pose.body[0];
    let segments: Vec<_> = pose.body.iter().chain(pose.behind.iter().flatten()).collect();
    let side = view.tile_side();
    let heading = head.heading;
    let entered = (pose.phase * side as f32) as i32;
    let nudge = view.dots_in(pose.nudge);
    let overhang = if pose.phase > 1.0 { 0 } else { skin.head_margin() * view.stroke() };

    // The head lies across two tiles, which an edge or a portal may have put far apart.
    let paint_head = |canvas: &mut Canvas, rim| {
        let sprite = skin.head(pose.facing, pose.gaze, pose.face, rim);
        for (number, shift) in [entered - side, entered].into_iter().enumerate() {
            let Some(segment) = segments.get(number) else { break };
            let tile = view.rect(segment.tile);
            let square = shifted(shifted(tile, heading, shift), pose.facing, nudge);
            // Jaws may reach to the sides and the back, but the nose stays in its tile.
            let mut clip =
                tile.inset(-overhang * heading.dy().abs(), -overhang * heading.dx().abs());
            if number == 1 {
                clip = clip.union(shifted(clip, heading, -overhang));
            }
            canvas.clipped(clip, |canvas| canvas.blit_centred(&sprite, square));
        }
    };
    if skin.is_serpent() {
        serpent::paint_spines(canvas, view, pose.body, pose.phase);
    }
    // Its outline goes under the body and the rest over it, which joins the two at the neck.
    paint_head(canvas, Rim::Drawn);

    // The sprites that most tiles share, by their way in, their way out and whether they are holed.
    let mut ordinary: [[[Option<Sprite>; 2]; 4]; 4] = Default::default();
    // From the tail, so that where the body crosses itself the later part is on top.
    for (number, segment) in segments.iter().enumerate().rev() {
        let behind = number as f32 - lag;
        if behind > skin.spine + 1.0 || !view.rect(segment.tile).overlaps(canvas.clip()) {
            continue;
        }
        let bend =
            Bend { entry: segment.heading, exit: segments[number.saturating_sub(1)].heading };
        let holed = (1..length).contains(&number) && (pose.has_hole)(segment.tile);
        let draw = || skin.body(bend, behind, holed);
        if skin.is_ordinary(behind) {
            let known = &mut ordinary[bend.entry as usize][bend.exit as usize][usize::from(holed)];
            view.stamp(canvas, known.get_or_insert_with(draw), segment.tile);
        } else {
            view.stamp(canvas, &draw(), segment.tile);
        }
    }

    if skin.is_serpent() {
        let square = shifted(view.rect(head.tile), heading, entered - side);
        canvas
            .blit_centred(&serpent::horns(view, pose.facing), shifted(square, pose.facing, nudge));
    }
    paint_head(canvas, Rim::Omitted);
    if pose.has_tongue && pose.face == Face::Calm {
        let is_level = is_in_profile && heading.dy() == 0;
        let drop = if is_level { view.dots_in(LIPS) - view.dots_in(0.5) } else { 0 };
        let corner = shifted(view.rect(head.tile), heading, entered).corner().moved(0, drop);
        canvas.clipped(view.area, |canvas| canvas.blit(&skin.tongue(heading), corner));
    }
}

/// For tiles too small for art: a line with a gap between its coils, and a bright head.
fn paint_thread(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    let Livery { ramp, pattern, .. } = pose.livery;
    let gap = i32::from(view.tile_side() >= 3);
    let dash = (pattern as usize).min(Pattern::ALL.len()) + 1;
    for (number, segment) in pose.body.iter().enumerate() {
        let mut square = view.rect(segment.tile);
        square.width -= gap;
        square.height -= gap;
        let colour = if (pose.has_hole)(segment.tile) {
            ramp.dark.towards(view.theme.floor[0], 128)
        } else if pattern != Pattern::Diamonds && number % dash == 0 {
            ramp.light.towards(ramp.outline, 100)
        } else {
            view.theme.ink(ramp)
        };
        canvas.fill(square, colour);
        if gap > 0 && number + 1 < pose.body.len() {
            canvas.fill(shifted(square, segment.heading, -1).intersect(view.area), colour);
        }
    }
    canvas.fill(view.rect(pose.body[0].tile), view.theme.cue);
}

/// The first snake is perfectly plain; the others, and any with reversed controls, have a mark.
fn paint_squares(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    let Livery { ramp, pattern, .. } = pose.livery;
    let dots = view.dot_scale.dots as f32;
    let plain = ramp.light == ramp.base || !view.dot_scale.is_detailed();
    let squares = [false, true].map(|holed| {
        view.dot_scale.sprite(|x, y| {
            let along = (x as f32 + 0.5) / dots;
            let across = ((y as f32 + 0.5) / dots - 0.5).abs();
            let in_hole = holed && across.max((along - 0.5).abs()) < 0.3;
            let colour =
                if !plain && pattern.covers(along, across) { ramp.light } else { ramp.base };
            (!in_hole).then_some(colour)
        })
    });
    for (number, segment) in pose.body.iter().enumerate() {
        let holed = number > 0 && (pose.has_hole)(segment.tile);
        view.stamp(canvas, &squares[usize::from(holed)], segment.tile);
    }
    if pose.is_traced && view.dot_scale.is_detailed() {
        trace_squares(canvas, view, pose);
    }
}

fn trace_squares(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    let body = pose.body;
    let side = view.tile_side();
    let dot = view.stroke();
    for (number, segment) in body.iter().enumerate() {
        let to_head = number.checked_sub(1).map(|ahead| body[ahead].heading);
        let to_tail = (number + 1 < body.len()).then(|| segment.heading.opposite());
        let square = view.rect(segment.tile);
        for way in Heading::ALL {
            if to_head != Some(way) && to_tail != Some(way) {
                canvas.fill(side_strip(square, way, dot), pose.livery.ramp.outline);
            }
        }
    }
    let Segment { tile, heading } = body[0];
    let eye = shifted(view.rect(tile).centred(side / 4, side / 4), heading, side / 6);
    for way in [heading.clockwise(), heading.clockwise().opposite()] {
        let eye = shifted(eye, way, side / 5);
        canvas.fill(eye, view.theme.eye);
        canvas.fill(eye.inset(side / 20, side / 20), view.theme.pupil);
    }
}
