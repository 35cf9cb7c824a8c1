//! Paints what gravity moves: on its way down, as it lands, and once it is lost.

use std::time::Duration;

use super::Scene;
use crate::game::{Body, Cause, Event, FallEnd, Faller, Heading, ItemKind, Tile};
use crate::gfx::{Canvas, Rect};
use crate::view::BoardView;
use crate::view::art::{Figure, scatter};
use crate::view::head::Face;
use crate::view::particles::Spray;
use crate::view::settling::{IMPALED, Settling, TimedFall};
use crate::view::snake::{self, Pose};

/// In 256ths: a snake that is no longer where it is shown.
const TRACE_STRENGTH: u32 = 100;

/// A moment of a move in which something falls.
#[derive(Clone, Copy)]
pub struct Falling<'a> {
    pub settling: &'a Settling,
    /// It is 0 while the snake slides.
    pub time: Duration,
}

impl Falling<'_> {
    /// The falls that bring `faller` to `tile`, the last first. There is one more after the doors.
    fn leading_to(&self, faller: Faller, mut tile: Tile) -> impl Iterator<Item = &TimedFall> {
        self.settling.in_column(tile.x).iter().rev().filter(move |it| {
            let leads_there = it.fall.faller == faller && it.last_tile() == tile;
            if leads_there {
                tile = it.fall.from;
            }
            leads_there
        })
    }

    fn brings(&self, faller: Faller, tile: Tile) -> bool {
        self.leading_to(faller, tile).next().is_some()
    }

    /// In tiles, below `tile`.
    fn offset(&self, faller: Faller, tile: Tile) -> f32 {
        self.leading_to(faller, tile).map(|fall| fall.offset(self.time)).sum()
    }

    /// How far along its landing is, if it is landing.
    fn landing(&self, faller: Faller, tile: Tile) -> Option<f32> {
        let mut landed = self.leading_to(faller, tile).filter(|it| it.fall.end == FallEnd::Landed);
        landed.find_map(|fall| fall.aftermath(self.time))
    }
}

impl Scene<'_> {
    /// With reduced motion all is where it ends up, at once.
    fn falling_in_motion(&self) -> Option<Falling<'_>> {
        if self.reduced_motion { None } else { self.falling }
    }

    /// How far below `tile` the head or the crate that ends up there is now, in tiles.
    pub(super) fn fall_offset(&self, tile: Tile) -> f32 {
        let is_head = tile == self.game.snakes()[0].head();
        let faller = if is_head { Faller::Snake } else { Faller::Crate };
        self.falling_in_motion().map_or(0.0, |falling| falling.offset(faller, tile))
    }

    /// Whether the crate on `tile` is left to [`Self::paint_falling_crates`].
    pub(super) fn is_crate_falling(&self, tile: Tile) -> bool {
        self.falling_in_motion().is_some_and(|it| it.brings(Faller::Crate, tile))
    }

    /// How far the doors have opened, if they wait for a fall or a fall for them.
    pub(super) fn doors_share(&self) -> Option<f32> {
        let falling = self.falling?;
        falling.settling.doors_share(falling.time)
    }

    pub(super) fn paint_falling_crates(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some(falling) = self.falling_in_motion() else { return };
        let falls = falling.settling.falls.iter().filter(|it| it.fall.faller == Faller::Crate);
        let lost = falls.filter(|it| it.fall.end == FallEnd::Out).map(TimedFall::last_tile);
        let mut push = None;
        for (age, event) in self.events() {
            if let Event::Pushed { from, to, .. } = event
                && age <= self.phase
            {
                push = Some((from, to));
            }
        }
        for tile in self.game.items_of(ItemKind::Crate).map(|item| item.tile).chain(lost) {
            let Some(first) = falling.leading_to(Faller::Crate, tile).last() else { continue };
            let set_off = first.fall.from;
            let pushed_from = match push {
                Some((from, to)) if to == set_off => from,
                _ => set_off,
            };
            let slid = view.between(pushed_from, set_off, self.phase);
            let rows = f32::from(tile.y - set_off.y) + falling.offset(Faller::Crate, tile);
            let square = slid.moved(0, pixels(view, rows));
            let landing = falling.landing(Faller::Crate, tile);
            paint_squashed(canvas, view, square, landing, |canvas, dip| {
                view.paint_figure(canvas, square.moved(0, dip), Figure::Item(ItemKind::Crate));
            });
            if let Some(share) = landing {
                paint_dust(canvas, view, square, [true; 2], share);
            }
        }
    }

    /// Paints a snake in `pose`, wherever gravity has it.
    pub(super) fn paint_pose(&self, canvas: &mut Canvas, view: &BoardView, mut pose: Pose) {
        if !self.game.rules().twists.has_gravity() {
            return snake::paint(canvas, view, &pose);
        }
        let head = pose.body[0].tile;
        let ahead = self.game.board().step(head, pose.facing);
        pose.has_tongue = ahead.is_some_and(|tile| self.is_air(tile));
        if let Some(falling) = self.falling
            && falling.brings(Faller::Snake, head)
        {
            if !self.reduced_motion {
                return self.paint_falling_snake(canvas, view, pose, falling);
            }
            let set_off = Falling { time: Duration::ZERO, ..falling }.offset(Faller::Snake, head);
            let pose = Pose { has_tongue: false, ..Pose::at_rest(pose.body, pose.livery) };
            paint_trace(canvas, &lowered(view, set_off), &pose);
        }
        match self.game.snakes()[0].crash().map(|crash| crash.cause) {
            Some(Cause::Fell) => paint_trace(canvas, view, &pose),
            Some(Cause::Spike) => snake::paint(canvas, &lowered(view, IMPALED), &pose),
            _ => snake::paint(canvas, view, &pose),
        }
    }

    fn paint_falling_snake(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        mut pose: Pose,
        falling: Falling,
    ) {
        let body = pose.body;
        let head = body[0].tile;
        let offset = falling.offset(Faller::Snake, head);
        let landing = falling.landing(Faller::Snake, head);
        let is_spiked = self.game.snakes()[0].crash().is_some_and(|it| it.cause == Cause::Spike);
        let is_impaled = is_spiked && offset >= IMPALED;
        pose.phase = self.phase;
        pose.face = match landing {
            Some(_) => Face::Squinting,
            None if is_impaled => Face::Dead,
            None if pose.face == Face::Dead => Face::Calm,
            None => pose.face,
        };
        if !falling.time.is_zero() {
            pose.gaze = Heading::Down.into();
            pose.has_tongue = false;
        }
        if is_impaled {
            pose.livery.ramp = pose.livery.ramp.paler(view.theme.eye);
        }
        let moved = lowered(view, offset);
        let lowest = body.iter().map(|segment| segment.tile).max_by_key(|tile| tile.y);
        let lowest = moved.rect(lowest.unwrap_or(head));
        paint_squashed(canvas, view, lowest, landing, |canvas, dip| {
            snake::paint(canvas, &BoardView { area: moved.area.moved(0, dip), ..moved }, &pose);
        });
        // After a first landing the doors may drop it again, and what it met is then gone.
        if let Some(share) = landing
            && offset == 0.0
        {
            self.paint_dust_under(canvas, view, body, share);
        }
    }

    /// At both ends of each stretch of `body` that is on something.
    fn paint_dust_under(&self, canvas: &mut Canvas, view: &BoardView, body: &Body, share: f32) {
        let is_set_down = |tile: Option<Tile>| {
            tile.is_some_and(|tile| {
                self.game.occupant(tile).is_some() && self.is_on_something(tile)
            })
        };
        for tile in body.iter().map(|it| it.tile).filter(|&tile| self.is_on_something(tile)) {
            let ends = [-1, 1].map(|dx| !is_set_down(view.size.offset(tile, dx, 0)));
            paint_dust(canvas, view, view.rect(tile), ends, share);
        }
    }

    fn is_on_something(&self, tile: Tile) -> bool {
        let board = self.game.board();
        let below = board.size().offset(tile, 0, 1);
        below.is_some_and(|below| !board.is_floor(below) || self.game.kind_at(below).is_some())
    }

    fn is_air(&self, tile: Tile) -> bool {
        let game = self.game;
        game.board().is_floor(tile) && game.kind_at(tile).is_none() && game.occupant(tile).is_none()
    }

    /// Spray where something has just gone past the bottom row, and sparks on a spike.
    pub(super) fn paint_splashes(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some(falling) = self.falling_in_motion() else { return };
        if view.is_plain() {
            return;
        }
        let bottom = view.size.height - 1;
        for timed in &falling.settling.falls {
            let Some(share) = timed.aftermath(falling.time) else { continue };
            match (timed.fall.end, timed.fall.faller) {
                (FallEnd::Out, Faller::Crate) => {
                    paint_splash(canvas, view, timed.last_tile(), share);
                }
                (FallEnd::Out, Faller::Snake) => {
                    for tile in self.game.snakes()[0].tiles().filter(|tile| tile.y == bottom) {
                        paint_splash(canvas, view, tile, share);
                    }
                }
                (FallEnd::Spike(tile), _) => paint_sparks(canvas, view, tile, share),
                (FallEnd::Landed | FallEnd::Exit, _) => {}
            }
        }
    }
}

/// Plain squares go a whole tile at a time.
fn pixels(view: &BoardView, tiles: f32) -> i32 {
    if view.is_plain() { tiles.floor() as i32 * view.tile_side() } else { view.dots_in(tiles) }
}

fn lowered(view: &BoardView, tiles: f32) -> BoardView {
    BoardView { area: view.area.moved(0, pixels(view, tiles)), ..*view }
}

fn paint_trace(canvas: &mut Canvas, view: &BoardView, pose: &Pose) {
    canvas.faintly(view.area, TRACE_STRENGTH, |canvas| snake::paint(canvas, view, pose));
}

/// Has `paint` draw a thing, of which nothing shows below the surface of the sea. As it lands, a
/// few rows of dots are taken out of its `lowest` tile, and all above them dips by as much.
fn paint_squashed(
    canvas: &mut Canvas,
    view: &BoardView,
    lowest: Rect,
    landing: Option<f32>,
    paint: impl Fn(&mut Canvas, i32),
) {
    let share = if view.is_plain() { 1.0 } else { landing.unwrap_or(1.0) };
    let dip = view.dots_in(0.24 * (1.0 - share));
    let is_sinking = lowest.bottom() > view.area.bottom();
    let foot = if is_sinking { view.waterline() } else { view.area.bottom() };
    let mut below = canvas.clip();
    below.height = below.height.min(foot - below.y);
    if dip > 0 {
        let above = below.cut_top(lowest.y + view.dots_in(0.68) - below.y);
        canvas.clipped(above, |canvas| paint(canvas, dip));
    }
    canvas.clipped(below, |canvas| paint(canvas, 0));
}

/// Puffs that roll away from the left and the right of `square`'s foot, as `ends` has it.
fn paint_dust(canvas: &mut Canvas, view: &BoardView, square: Rect, ends: [bool; 2], share: f32) {
    if view.is_plain() {
        return;
    }
    let eased = 1.0 - (1.0 - share) * (1.0 - share);
    let dot = view.stroke();
    for (way, has_end) in [-1, 1].into_iter().zip(ends) {
        if !has_end {
            continue;
        }
        // How far each goes and rises, and its size, in tiles.
        for (reach, rise, size) in [(0.55, 0.1, 0.3), (0.25, 0.35, 0.22)] {
            let side = view.dots_in(size * (1.0 - 0.6 * share)).max(dot);
            let x = square.centre().x + way * view.dots_in(0.42 + reach * eased) - side / 2;
            let y = square.bottom() - side - view.dots_in(rise * eased);
            let puff = Rect::new(x, y, side, side);
            let corner = if side > 2 * dot { dot } else { 0 };
            canvas.fill(puff.inset(corner, 0), view.theme.cue);
            canvas.fill(puff.inset(0, corner), view.theme.cue);
        }
    }
}

/// A crown of water that rises and sinks, drops above it, and foam that spreads.
fn paint_splash(canvas: &mut Canvas, view: &BoardView, tile: Tile, share: f32) {
    let theme = view.theme;
    let foam = theme.cue.towards(view.scenery.climate().foam, theme.scenery_floors);
    let dot = view.stroke();
    let middle = view.rect(tile).centre().x;
    let surface = view.waterline();
    let swell = 4.0 * share * (1.0 - share);
    let spread = view.dots_in(0.5 + 0.9 * share);
    let ring = Rect::new(middle - spread, surface - dot, 2 * spread, 2 * dot);
    canvas.tint(ring, foam, (256.0 * (1.0 - share)) as u32);
    for jet in -3..=3_i32 {
        let vigour = 0.5 + (scatter(tile.x.into(), jet) % 8) as f32 / 12.0;
        let x = middle + view.dots_in(jet as f32 * 0.15) - dot;
        let height = view.dots_in(swell * vigour * (0.3 + 0.14 * jet.abs() as f32));
        canvas.fill(Rect::new(x, surface - height, 2 * dot, height), foam);
        let side = if share < 0.7 { 2 * dot } else { dot };
        let x = x + view.dots_in(jet as f32 * 0.25 * share);
        let y = surface - view.dots_in(swell * vigour * 1.7) - side;
        canvas.fill(Rect::new(x, y, side, side), theme.cue);
    }
}

fn paint_sparks(canvas: &mut Canvas, view: &BoardView, spike: Tile, share: f32) {
    let sparks = Spray {
        from: view.rect(spike).centre(),
        towards: Some(Heading::Up),
        count: 12,
        reach: view.dots_in(2.0),
        sag: view.dots_in(0.5),
        dot: view.stroke(),
        colours: &[view.theme.cue, view.theme.alert],
        seed: spike.x.into(),
    };
    sparks.paint(canvas, share);
}
