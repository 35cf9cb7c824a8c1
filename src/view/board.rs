//! Places a board in the window, and paints what a level is made of.

use super::art::{self, Grain, Joins};
use super::{Ramp, Theme, Ui, skin};
use crate::game::{Edges, FoodKind, Grid, Heading, Size, Tile, TileKind};
use crate::gfx::{Canvas, Colour, Point, Rect, Sprite, font};

/// Where a board's tiles are on the canvas, and how they look.
#[derive(Clone, Copy, Debug)]
pub struct BoardView {
    pub theme: &'static Theme,
    pub area: Rect,
    pub size: Size,
    pub(super) grain: Grain,
}

impl BoardView {
    /// Centres the board in `room`, with the largest whole tiles that fit.
    pub fn fit(ui: &Ui, room: Rect, size: Size) -> Self {
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        let grain =
            Grain::within((room.width / width).min(room.height / height).min(ui.largest_tile()));
        Self {
            theme: ui.theme,
            area: room.centred(width * grain.pixels(), height * grain.pixels()),
            size,
            grain,
        }
    }

    /// Tiles of exactly `pixels`, with the board's corner at `corner`.
    pub fn exact(theme: &'static Theme, corner: Point, size: Size, pixels: i32) -> Self {
        let grain = Some(Grain::within(pixels)).filter(|grain| grain.pixels() == pixels);
        let area = Rect::new(
            corner.x,
            corner.y,
            i32::from(size.width) * pixels,
            i32::from(size.height) * pixels,
        );
        Self { theme, area, size, grain: grain.unwrap_or(Grain { dots: pixels, scale: 1 }) }
    }

    pub fn tile_side(&self) -> i32 {
        self.grain.pixels()
    }

    pub fn rect(&self, tile: Tile) -> Rect {
        let side = self.tile_side();
        Rect::new(
            self.area.x + i32::from(tile.x) * side,
            self.area.y + i32::from(tile.y) * side,
            side,
            side,
        )
    }

    /// The tile under `point`, or the nearest one.
    pub fn nearest_tile(&self, point: Point) -> Tile {
        let along = |offset: i32, tiles: u16| {
            (offset / self.tile_side()).clamp(0, i32::from(tiles) - 1) as u16
        };
        Tile::new(
            along(point.x - self.area.x, self.size.width),
            along(point.y - self.area.y, self.size.height),
        )
    }

    pub(super) fn is_plain(&self) -> bool {
        self.theme.flat || !self.grain.is_detailed()
    }

    /// The thickness of a line that suits these tiles.
    pub(super) fn stroke(&self) -> i32 {
        self.grain.scale
    }

    pub(super) fn stamp(&self, canvas: &mut Canvas, sprite: &Sprite, tile: Tile) {
        canvas.blit(sprite, self.rect(tile).centred(sprite.side(), sprite.side()).corner());
    }

    /// The floor, the walls and the portals, whose rings move on with `beat`.
    pub fn paint_level(&self, canvas: &mut Canvas, kinds: &Grid<TileKind>, beat: u64) {
        canvas.chequer(self.area, self.tile_side(), self.theme.floor);
        let mut shapes: Vec<(Joins, Sprite)> = Vec::new();
        for (tile, kind) in kinds.iter().filter(|(_, kind)| !kind.is_floor()) {
            if kind.is_portal() && self.grain.is_detailed() {
                self.stamp(canvas, &art::portal(self.theme, self.grain, kind, beat), tile);
            } else if self.is_plain() {
                canvas.fill(self.rect(tile), plain_colour(self.theme, kind));
            } else {
                let near =
                    |dx, dy| self.size.tile_at(i32::from(tile.x) + dx, i32::from(tile.y) + dy);
                let joins = Joins::new(|dx, dy| {
                    near(dx, dy).is_some_and(|near| kinds[near] == TileKind::Wall)
                });
                let known =
                    shapes.iter().position(|&(shape, _)| shape == joins).unwrap_or_else(|| {
                        shapes.push((joins, art::wall(self.theme.wall, self.grain, joins)));
                        shapes.len() - 1
                    });
                self.stamp(canvas, &shapes[known].1, tile);
            }
        }
    }

    /// A line round the board: unbroken where the edges kill, dashed where they wrap.
    pub fn paint_edges(
        &self,
        canvas: &mut Canvas,
        room: Rect,
        kinds: &Grid<TileKind>,
        edges: Edges,
    ) {
        let (stroke, side) = (self.stroke().max(2), self.tile_side());
        let outside = |spare: i32| if spare >= 2 * stroke || self.is_plain() { -stroke } else { 0 };
        let frame = self
            .area
            .inset(outside(room.width - self.area.width), outside(room.height - self.area.height));
        let colour =
            if self.theme.flat { self.theme.dim } else { ink(self.theme, self.theme.wall) };
        let Size { width, height } = self.size;
        let mut rim = |tile: Tile, heading: Heading| {
            let mut strip = self.rect(tile);
            let across = heading.dx() != 0;
            strip = match heading {
                Heading::Up => Rect { y: frame.y, height: stroke, ..strip },
                Heading::Down => Rect { y: frame.bottom() - stroke, height: stroke, ..strip },
                Heading::Left => Rect { x: frame.x, width: stroke, ..strip },
                Heading::Right => Rect { x: frame.right() - stroke, width: stroke, ..strip },
            };
            let gap = side * 2 / 5;
            match edges {
                _ if kinds[tile] == TileKind::Wall => {}
                Edges::Solid => canvas.fill(strip, colour),
                Edges::Wrap if across => canvas.tint(strip.inset(0, gap), colour, 110),
                Edges::Wrap => canvas.tint(strip.inset(gap, 0), colour, 110),
            }
        };
        for x in 0..width {
            rim(Tile::new(x, 0), Heading::Up);
            rim(Tile::new(x, height - 1), Heading::Down);
        }
        for y in 0..height {
            rim(Tile::new(0, y), Heading::Left);
            rim(Tile::new(width - 1, y), Heading::Right);
        }
    }

    pub(super) fn paint_food(&self, canvas: &mut Canvas, tile: Tile, kind: FoodKind) {
        let (theme, square) = (self.theme, self.rect(tile));
        let colour = ink(theme, if kind == FoodKind::Plain { theme.food } else { theme.special });
        if self.grain.is_detailed() && !(theme.flat && kind == FoodKind::Plain) {
            return self.stamp(canvas, &art::food(theme, kind, self.tile_side()), tile);
        }
        canvas.fill(square, colour);
        if kind == FoodKind::Special {
            canvas.fill(square.centred(square.width + 8, 1), colour);
            canvas.fill(square.centred(1, square.height + 8), colour);
        } else if !theme.flat && self.tile_side() >= 2 {
            // A speck is hard to find without a ring round it.
            canvas.outline(square.inset(-3, -3), 1, colour);
        }
    }

    /// The starts and the first food, which a game replaces with the real things.
    pub fn paint_markers(&self, canvas: &mut Canvas, kinds: &Grid<TileKind>) {
        for (tile, kind) in kinds.iter() {
            let square = self.rect(tile);
            match kind {
                TileKind::Food if self.grain.is_detailed() => {
                    self.paint_food(canvas, tile, FoodKind::Plain)
                }
                TileKind::Start1 | TileKind::Start2 if !self.is_plain() => {
                    let ramp = self.theme.snakes[usize::from(kind == TileKind::Start2)];
                    self.stamp(canvas, &skin::blank_head(self.grain, ramp), tile);
                    let (digit, scale) = (kind.symbol().to_string(), (square.height / 12).max(1));
                    let label = square.centred(font::width(&digit, scale), font::HEIGHT * scale);
                    canvas.lettering(|canvas| {
                        font::draw(canvas, &digit, label.corner(), scale, self.theme.pupil)
                    });
                }
                TileKind::Start1 | TileKind::Start2 | TileKind::Food => {
                    canvas.fill(square, plain_colour(self.theme, kind))
                }
                _ => {}
            }
        }
    }

    /// Flags the tiles that warnings are about.
    pub fn paint_faults<'a>(&self, canvas: &mut Canvas, tiles: impl Iterator<Item = &'a Tile>) {
        for square in tiles.map(|&tile| self.rect(tile)) {
            canvas.tint(square, self.theme.alert, if self.grain.is_detailed() { 70 } else { 200 });
            if self.grain.is_detailed() {
                canvas.outline(square.inset(1, 1), self.stroke(), self.theme.alert);
            }
        }
    }

    pub fn paint_cursor(&self, canvas: &mut Canvas, tile: Tile) {
        let (square, stroke) = (self.rect(tile), self.stroke());
        canvas.outline(square.inset(-2 * stroke, -2 * stroke), stroke, self.theme.floor[0]);
        canvas.outline(square.inset(-stroke, -stroke), stroke, self.theme.cue);
    }
}

/// The shade of `ramp` that stands for it where there is room for only one.
pub(super) fn ink(theme: &Theme, ramp: Ramp) -> Colour {
    let brightness = |colour: Colour| colour.channels().map(u32::from).iter().sum::<u32>();
    let stands_out = brightness(ramp.base).abs_diff(brightness(theme.floor[0])) > 130;
    if theme.flat || stands_out { ramp.base } else { ramp.dark }
}

fn plain_colour(theme: &Theme, kind: TileKind) -> Colour {
    let ramp = match kind {
        TileKind::Floor => return theme.floor[0],
        TileKind::Wall => theme.wall,
        TileKind::Start1 => theme.snakes[0],
        TileKind::Start2 => theme.snakes[1],
        TileKind::Food => theme.food,
        TileKind::PortalA => theme.portals[0],
        TileKind::PortalB => theme.portals[1],
        _ => theme.special,
    };
    ink(theme, ramp)
}

/// A level as small as it has to be to fit in `room`, even below a pixel a tile.
pub fn thumbnail(canvas: &mut Canvas, ui: &Ui, room: Rect, kinds: &Grid<TileKind>) {
    let view = BoardView::fit(ui, room, kinds.size());
    let shrink = ((view.area.width - 1) / room.width.max(1))
        .max((view.area.height - 1) / room.height.max(1))
        + 1;
    if shrink == 1 {
        view.paint_level(canvas, kinds, 0);
        return view.paint_markers(canvas, kinds);
    }
    let area =
        room.centred((view.area.width - 1) / shrink + 1, (view.area.height - 1) / shrink + 1);
    canvas.fill(area, ui.theme.floor[0]);
    for (tile, kind) in kinds.iter().filter(|&(_, kind)| kind != TileKind::Floor) {
        let dot = Rect::new(
            area.x + i32::from(tile.x) / shrink,
            area.y + i32::from(tile.y) / shrink,
            1,
            1,
        );
        canvas.tint(dot, plain_colour(ui.theme, kind), 256 / shrink as u32);
    }
}
