//! A snake seen from the side, as it is under gravity: one eye, a pale belly and a blunt tail.
//!
//! What holds a snake up decides a puzzle, so it reaches the foot of each of its tiles and no other.
//! Where it goes up or down it has its back to the player, and so is never upside down.

use super::art::FEWEST_OUTLINED;
use super::head::{Face, Gaze, Rim};
use super::skin::{Bend, Skin};
use crate::game::Heading;
use crate::gfx::{Colour, Sprite};

// All lengths are in tiles.
/// Half the body's width.
const GIRTH: f32 = 0.36;
const TAPER: f32 = 1.5;
/// Half the width of the tail's round end.
const TIP: f32 = 0.17;
const BULGE_REACH: f32 = 0.8;
/// From the spine to the belly, as a share of the girth.
const FLANK: f32 = 0.36;
const SCALES_A_TILE: f32 = 3.0;
/// From the top of the head's tile, and from its back.
pub const LIPS: f32 = 0.68;
const CHEEK: f32 = 0.42;

impl Skin<'_> {
    /// The tile whose centre is `behind` tiles behind the head's.
    pub(super) fn body_in_profile(&self, bend: Bend, behind: f32) -> Sprite {
        let dots = self.dot_scale.dots as f32;
        let ramp = self.livery.ramp;
        let lead = 2.0 - self.marks_lag;
        self.dot_scale.sprite(|x, y| {
            let x = (x as f32 + 0.5) / dots - 0.5;
            let y = (y as f32 + 0.5) / dots - 0.5;
            // The spine is low, and lower still in a level tail, to keep the belly on the ground.
            let (through, [_, levelness]) = bend.flow(x, y);
            let thinning = GIRTH - self.girth_in_profile(behind - through);
            let sag = 0.5 - GIRTH + thinning * levelness.abs();
            let nearest = bend.nearest(x, y - sag);
            let place = behind - nearest.along;
            let past_tip = (place - (self.spine + GIRTH - TIP)).max(0.0);
            let across = nearest.distance();
            let girth = self.girth_in_profile(place);
            let depth = (girth - (across * across + past_tip * past_tip).sqrt()) * dots;
            if place < 0.0 || depth <= 0.0 {
                return None;
            }
            let along = (lead - nearest.along).fract();
            let from_back = across.copysign(nearest.dy) + 0.1 * levelness.abs();
            let is_seam = (along * SCALES_A_TILE).fract() < SCALES_A_TILE / dots;
            Some(if dots >= FEWEST_OUTLINED as f32 && depth < 1.0 {
                ramp.outline
            } else if nearest.dy > girth * FLANK {
                if is_seam && dots >= 12.0 { ramp.base } else { self.belly() }
            } else if girth > 0.27 && self.livery.pattern.covers(along, from_back.abs() * 1.15) {
                self.livery.mark()
            } else if nearest.dx > girth - 0.18 {
                ramp.dark
            } else {
                ramp.base
            })
        })
    }

    fn girth_in_profile(&self, behind: f32) -> f32 {
        let thin = (1.0 - (self.spine + GIRTH - TIP - behind) / TAPER).clamp(0.0, 1.0);
        let mut swelling: f32 = 0.0;
        for bulge in self.bulges {
            let off = (behind - bulge) / BULGE_REACH;
            swelling = swelling.max(1.0 - off * off);
        }
        GIRTH - (GIRTH - TIP) * thin * thin + (0.5 - GIRTH) * swelling
    }

    fn belly(&self) -> Colour {
        let ramp = self.livery.ramp;
        // Where the light shade is for dark markings, it would look like a gap under the snake.
        let is_paler = ramp.light.brightness() > ramp.base.brightness();
        if is_paler { ramp.light } else { ramp.base.towards(self.theme.eye, 170) }
    }

    /// `heading` is left or right.
    pub(super) fn head_in_profile(
        &self,
        heading: Heading,
        gaze: Gaze,
        face: Face,
        rim: Rim,
    ) -> Sprite {
        let key = (self.theme.name, self.dot_scale, self.livery.ramp, heading, gaze, face, rim);
        Sprite::cached(key, || {
            let dots = self.dot_scale.dots;
            let ramp = self.livery.ramp;
            let ink = if ramp.outline == ramp.base { self.theme.pupil } else { ramp.outline };
            let dot_at = |share: f32| (share * dots as f32) as i32;
            let eye_side = (dots * 2 / 5).max(3);
            let is_head = |front, y| is_in_head(dots, front, y, face);
            self.dot_scale.sprite(|x, y| {
                let front = if heading == Heading::Left { dots - 1 - x } else { x };
                if !is_head(front, y) {
                    return None;
                }
                let is_edge = Heading::ALL.iter().any(|it| !is_head(front + it.dx(), y + it.dy()));
                if is_edge && dots >= FEWEST_OUTLINED {
                    let is_at_neck = front < dots / 4 && y > dots / 4 && y < dots - 1;
                    return (rim == Rim::Drawn || !is_at_neck).then_some(ramp.outline);
                }
                let eye_x = front - dot_at(0.3);
                let eye_y = y - dot_at(0.16);
                if (0..eye_side).contains(&eye_x) && (0..eye_side).contains(&eye_y) {
                    let eye_x = if heading == Heading::Left { eye_side - 1 - eye_x } else { eye_x };
                    let eye = self.eye_in_profile(eye_side, eye_x, eye_y, gaze, face);
                    return Some(eye.unwrap_or(ramp.base));
                }
                let lips = dot_at(LIPS);
                let cheek = dot_at(CHEEK);
                let is_glad = matches!(face, Face::Calm | Face::Hungry(_) | Face::Happy);
                let smile = if is_glad { lips - 1 } else { lips + 1 };
                let is_mouth = (y == lips && front >= cheek) || (y == smile && front == cheek - 1);
                let is_nostril = dots >= 13 && front == dot_at(0.82) && y == dot_at(0.5);
                Some(if is_mouth && y == lips && face.gape() > 0 {
                    self.theme.food.base
                } else if (is_mouth && dots >= FEWEST_OUTLINED) || is_nostril {
                    ink
                } else if y > lips {
                    self.belly()
                } else {
                    ramp.base
                })
            })
        })
    }

    /// An eye that is shut is a line on bare skin.
    fn eye_in_profile(&self, side: i32, x: i32, y: i32, gaze: Gaze, face: Face) -> Option<Colour> {
        let is_end = x == 0 || x == side - 1;
        let is_line = match face {
            Face::Happy => y == side / 2 - i32::from(!is_end),
            Face::Squinting => y == side / 2,
            Face::Dead => x == y || x + y == side - 1,
            Face::Calm | Face::Hungry(_) | Face::Dizzy => return self.eye(side, x, y, gaze, face),
        };
        is_line.then(|| self.mark_on_skin())
    }
}

/// A round skull and a lower snout, on a flat jaw. `front` counts dots towards the nose.
fn is_in_head(dots: i32, front: i32, y: i32, face: Face) -> bool {
    let front = (front as f32 + 0.5) / dots as f32;
    let y = (y as f32 + 0.5) / dots as f32;
    let is_near = |across: f32, down: f32, radius: f32| {
        (front - across) * (front - across) + (y - down) * (y - down) < radius * radius
    };
    let is_skull = is_near(0.44, 0.44 + (y - 0.44).clamp(0.0, 0.16), 0.45) && front > 0.0;
    let is_snout = is_near(front.clamp(0.35, 0.67), 0.66, 0.35);
    let is_gape = (y - LIPS).abs() < (front - 0.6) * 0.17 * f32::from(face.gape());
    (is_skull || is_snout) && !is_gape && (0.0..1.0).contains(&y) && front < 1.0
}

#[cfg(test)]
mod tests {
    use crate::game::samples::gravity_game;
    use crate::gfx::{Canvas, Point};
    use crate::view::livery::Livery;
    use crate::view::snake::{self, Pose};
    use crate::view::{BoardView, Scenery, Theme};

    #[test]
    fn it_touches_the_foot_of_each_level_tile_and_is_in_no_other() {
        for (steps, side) in [("", 30), ("L", 14), ("LLL", 30), ("LLL", 9), ("LLL", 44)] {
            let game = gravity_game(".....E ....1. ###### ######", steps);
            let body = game.snakes()[0].body();
            let view =
                BoardView::exact(Theme::DEFAULT, Point::default(), game.board().size(), side)
                    .in_scenery(Scenery::CLIFFS.under(game.rules()));
            let mut canvas = Canvas::new(view.area);
            snake::paint(&mut canvas, &view, &Pose::at_rest(body, Livery::of(view.theme, 0)));
            for tile in view.size.tiles() {
                let square = view.rect(tile);
                let foot = (square.bottom() - 1) * view.area.width + square.centre().x;
                let is_snake = game.occupant(tile).is_some();
                assert_eq!(canvas.pixels()[foot as usize] != 0, is_snake, "{steps} {side} {tile}");
            }
        }
    }
}
