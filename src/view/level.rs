//! Paints what a level is made of: floor, walls, portals and markers.

use super::art::{self, Figure, Joins};
use super::backdrop::Backdrop;
use super::board::shifted;
use super::{BoardView, head};
use crate::game::{Body, Grid, Segment, Tile, TileKind};
use crate::gfx::{Canvas, Colour, Rect, font};

impl BoardView {
    /// The floor, the walls and the portals, whose rings move on with `tick`.
    pub fn paint_level(&self, canvas: &mut Canvas, kinds: &Grid<TileKind>, tick: u64) {
        let colours = self.colours();
        let littered = !self.is_plain() && colours.shadow.is_some();
        let plain_wall = self.plain_colour(TileKind::Wall);
        let has_sky = self.has_sky();
        if has_sky {
            canvas.clipped(self.area, |canvas| Backdrop::of(self).paint(canvas));
        } else if self.scenery.is_side_view() {
            self.paint_plain_sky(canvas);
        } else {
            canvas.chequer(self.area, self.tile_side(), colours.floor);
        }
        for tile in self.tiles_in(canvas.clip()) {
            if has_sky && kinds[tile] != TileKind::Wall {
                self.paint_air(canvas, kinds, tile);
            }
            let sprite = match kinds[tile] {
                TileKind::Floor if littered => art::litter(self, colours, tile),
                TileKind::Wall if self.is_plain() => {
                    canvas.fill(self.rect(tile), plain_wall);
                    if self.scenery.is_side_view() && !self.has_wall(kinds, tile, 0, -1) {
                        self.paint_plain_turf(canvas, tile);
                    }
                    None
                }
                TileKind::Wall => {
                    let joins = Joins::new(|dx, dy| self.has_wall(kinds, tile, dx, dy));
                    Some(art::wall(self, colours, tile, joins))
                }
                TileKind::Spike if self.dot_scale.is_detailed() => {
                    Some(art::spike(self.theme, self.dot_scale, art::spike_heading(kinds, tile)))
                }
                TileKind::Spike => {
                    canvas.fill(self.rect(tile), self.plain_colour(TileKind::Spike));
                    None
                }
                kind if kind.is_portal() => {
                    self.paint_portal(canvas, tile, kind, tick);
                    None
                }
                _ => None,
            };
            if let Some(sprite) = sprite {
                self.stamp(canvas, &sprite, tile);
            }
        }
        if has_sky {
            canvas.clipped(self.area, |canvas| Backdrop::of(self).paint_shallows(canvas));
        }
    }

    /// Whether there is one that far from `tile`. In a side view, the bottom row goes on down.
    pub(super) fn has_wall(&self, kinds: &Grid<TileKind>, tile: Tile, dx: i32, dy: i32) -> bool {
        let dy = if self.has_sky() && tile.y + 1 == self.size.height { dy.min(0) } else { dy };
        self.size.offset(tile, dx, dy).is_some_and(|tile| kinds[tile] == TileKind::Wall)
    }

    pub(super) fn paint_portal(&self, canvas: &mut Canvas, tile: Tile, kind: TileKind, tick: u64) {
        match place_in(&TileKind::PORTALS, kind) {
            Some(pair) if self.dot_scale.is_detailed() => {
                self.stamp(canvas, &art::portal(self.theme, self.dot_scale, pair, tick), tile);
            }
            _ => canvas.fill(self.rect(tile), self.plain_colour(kind)),
        }
    }

    /// The starts and the items, which a game replaces with the real things.
    pub fn paint_markers(&self, canvas: &mut Canvas, kinds: &Grid<TileKind>) {
        for tile in self.tiles_in(canvas.clip()) {
            let kind = kinds[tile];
            let square = self.rect(tile);
            match (figure(kind), place_in(&TileKind::STARTS, kind)) {
                (Some(figure), _) if self.dot_scale.is_detailed() => {
                    self.paint_figure(canvas, square, figure);
                    if kind == TileKind::PlacedFood {
                        self.paint_saucer(canvas, square);
                    }
                }
                (_, Some(player)) if self.dot_scale.is_detailed() => {
                    self.paint_start(canvas, tile, player)
                }
                (None, None) => {}
                _ => canvas.fill(square, self.plain_colour(kind)),
            }
        }
    }

    /// A `body` that the level gives, as a band that runs from under the start.
    pub fn paint_given_body(&self, canvas: &mut Canvas, body: &Body) {
        let colour = self.theme.ink(self.theme.snakes[0]);
        let margin = self.tile_side() / 4;
        let core = |segment: &Segment| self.rect(segment.tile).inset(margin, margin);
        for (ahead, behind) in body.iter().zip(body.iter().skip(1)) {
            canvas.fill(shifted(core(ahead), ahead.heading.opposite(), margin), colour);
            canvas.fill(shifted(core(behind), ahead.heading, margin), colour);
            canvas.fill(core(behind), colour);
        }
    }

    /// Tells food that is placed from the first of those that fall.
    fn paint_saucer(&self, canvas: &mut Canvas, mut square: Rect) {
        let dot = self.stroke();
        canvas.fill(square.cut_bottom(dot).inset(2 * dot, 0), self.theme.cue);
        canvas.fill(square.cut_bottom(dot), self.theme.cue);
    }

    fn paint_start(&self, canvas: &mut Canvas, tile: Tile, player: usize) {
        let square = self.rect(tile);
        let ramp = self.theme.snakes[player];
        if self.theme.flat {
            canvas.fill(square, ramp.base);
        } else {
            self.stamp(canvas, &head::blank_head(self.dot_scale, ramp), tile);
        }
        let digit = (player + 1).to_string();
        let scale = (square.height / 12).max(1);
        let colour = if ramp.base.brightness() < 300 { self.theme.eye } else { self.theme.pupil };
        let label = square.centred(font::width(&digit, scale), font::HEIGHT * scale);
        canvas.lettering(|canvas| font::draw(canvas, &digit, label.corner(), scale, colour));
    }

    /// The one colour of a tile that is too small for art.
    pub(super) fn plain_colour(&self, kind: TileKind) -> Colour {
        let theme = self.theme;
        if kind == TileKind::Wall {
            theme.ink(self.colours().wall)
        } else if kind == TileKind::Spike {
            if theme.flat { theme.rock.light } else { theme.alert }
        } else if let Some(figure) = figure(kind) {
            theme.ink(figure.ramp(theme))
        } else if let Some(player) = place_in(&TileKind::STARTS, kind) {
            theme.ink(theme.snakes[player])
        } else if let Some(pair) = place_in(&TileKind::PORTALS, kind) {
            theme.ink(theme.portals[pair])
        } else {
            self.colours().floor[0]
        }
    }
}

fn place_in(kinds: &[TileKind], kind: TileKind) -> Option<usize> {
    kinds.iter().position(|&other| other == kind)
}

fn figure(kind: TileKind) -> Option<Figure> {
    if kind == TileKind::Food { Some(Figure::FOOD) } else { kind.item().map(Figure::Item) }
}
