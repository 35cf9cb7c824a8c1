//! Places a board in the window, and puts things on its tiles.

use super::art::{DotScale, Figure};
use super::livery::Livery;
use super::scenery::SceneryColours;
use super::{Scenery, SnakeLook, Theme, Ui};
use crate::game::ItemKind::{Exit, Food, Golden, Key, Shrink, Slow, Star};
use crate::game::{Game, Grid, Heading, Size, Tile, TileKind};
use crate::gfx::{Canvas, Point, Rect, Sprite};

/// Where a board's tiles are on the canvas, and how they look.
#[derive(Clone, Copy, Debug)]
pub struct BoardView {
    pub theme: &'static Theme,
    pub scenery: Scenery,
    pub snake_look: SnakeLook,
    pub area: Rect,
    pub size: Size,
    pub(super) dot_scale: DotScale,
}

impl BoardView {
    /// Centres the board in `room`, with the largest whole tiles that fit.
    pub fn fit(ui: &Ui, room: Rect, size: Size) -> Self {
        let width = i32::from(size.width);
        let height = i32::from(size.height);
        let dot_scale = DotScale::within((room.width / width).min(room.height / height));
        Self::centred(ui, room, size, dot_scale)
    }

    /// Fits only a `part` of the board, given in tiles. The rest may reach beyond `room`.
    pub(super) fn fit_part(ui: &Ui, room: Rect, size: Size, part: Rect) -> Self {
        let view = Self::fit(ui, room, Size::new(part.width as u16, part.height as u16));
        let side = view.tile_side();
        let area =
            extent(size, side).moved(view.area.x - part.x * side, view.area.y - part.y * side);
        Self { area, size, ..view }
    }

    /// Whether all of a `part` of the board, given in tiles, is in `room`.
    pub(super) fn shows(&self, part: Rect, room: Rect) -> bool {
        let side = self.tile_side();
        let area = Rect::new(part.x * side, part.y * side, part.width * side, part.height * side)
            .moved(self.area.x, self.area.y);
        area.intersect(room) == area
    }

    pub(super) fn centred(ui: &Ui, room: Rect, size: Size, dot_scale: DotScale) -> Self {
        let Rect { width, height, .. } = extent(size, dot_scale.pixels());
        Self {
            theme: ui.theme,
            scenery: ui.scenery,
            snake_look: ui.snake_look,
            area: room.centred(width, height),
            size,
            dot_scale,
        }
    }

    /// Tiles of exactly `pixels`, with the board's corner at `corner`.
    pub fn exact(theme: &'static Theme, corner: Point, size: Size, pixels: i32) -> Self {
        let mut dot_scale = DotScale::within(pixels);
        if dot_scale.pixels() != pixels {
            dot_scale = DotScale { dots: pixels, scale: 1 };
        }
        let area = extent(size, pixels).moved(corner.x, corner.y);
        Self {
            theme,
            scenery: Scenery::default(),
            snake_look: SnakeLook::default(),
            area,
            size,
            dot_scale,
        }
    }

    /// Moved so that `point` of it is in the middle of `room`, as far as that leaves no gap.
    pub fn centred_on(self, point: Point, room: Rect) -> Self {
        let start = |room: i32, board: i32, point: i32| match room - board {
            spare @ 0.. => spare / 2,
            spare => (room / 2 - point).clamp(spare, 0),
        };
        let x = room.x + start(room.width, self.area.width, point.x - self.area.x);
        let y = room.y + start(room.height, self.area.height, point.y - self.area.y);
        Self { area: Rect { x, y, ..self.area }, ..self }
    }

    pub fn in_scenery(self, scenery: Scenery) -> Self {
        Self { scenery, ..self }
    }

    pub fn with_snake_look(self, snake_look: SnakeLook) -> Self {
        Self { snake_look, ..self }
    }

    /// In a contest every snake keeps its seat's colours, by which they are told apart.
    pub(super) fn livery(&self, game: &Game, seat: usize) -> Livery {
        if game.is_contest() {
            Livery::of(self.theme, seat)
        } else {
            self.snake_look.livery(self.theme)
        }
    }

    pub(super) fn colours(&self) -> SceneryColours {
        self.scenery.colours(self.theme)
    }

    /// The tiles that show in `area`, in reading order.
    pub(super) fn tiles_in(&self, area: Rect) -> impl Iterator<Item = Tile> + use<> {
        let first = self.nearest_tile(area.corner());
        let last = self.nearest_tile(Point::new(area.right() - 1, area.bottom() - 1));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Tile::new(x, y)))
    }

    pub fn tile_side(&self) -> i32 {
        self.dot_scale.pixels()
    }

    pub fn rect(&self, tile: Tile) -> Rect {
        let side = self.tile_side();
        Rect::new(self.area.x, self.area.y, side, side)
            .moved(i32::from(tile.x) * side, i32::from(tile.y) * side)
    }

    /// The square that is `share` of the way from one tile to another.
    pub(super) fn between(&self, from: Tile, to: Tile, share: f32) -> Rect {
        let from = self.rect(from);
        let to = self.rect(to);
        let along = |from: i32, to: i32| ((to - from) as f32 * share) as i32;
        from.moved(along(from.x, to.x), along(from.y, to.y))
    }

    /// That part of a tile's side, in pixels that make whole dots.
    pub(super) fn dots_in(&self, tiles: f32) -> i32 {
        (tiles * self.dot_scale.dots as f32) as i32 * self.dot_scale.scale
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
        self.theme.flat || !self.dot_scale.is_detailed()
    }

    /// The thickness of a line that suits these tiles.
    pub(super) fn stroke(&self) -> i32 {
        self.dot_scale.scale
    }

    /// Gives what `paint` draws a rim of the theme's floor, against which it was made to be read.
    pub(super) fn with_rims(&self, canvas: &mut Canvas, paint: impl FnOnce(&mut Canvas)) {
        canvas.rimmed(self.theme.shadow.unwrap_or(self.theme.floor[0]), self.stroke(), paint);
    }

    pub(super) fn stamp(&self, canvas: &mut Canvas, sprite: &Sprite, tile: Tile) {
        canvas.blit_centred(sprite, self.rect(tile));
    }

    pub(super) fn paint_figure(&self, canvas: &mut Canvas, square: Rect, figure: Figure) {
        let theme = self.theme;
        let is_flat_food = theme.flat && figure == Figure::FOOD;
        if self.dot_scale.is_detailed() && !is_flat_food {
            let sprite = figure.sprite(theme, self.dot_scale);
            return canvas.blit_centred(&sprite, square);
        }
        let colour = theme.ink(figure.ramp(theme));
        canvas.outline(square, if figure.is_flat() { 1 } else { square.width }, colour);
        match figure {
            Figure::Item(Star | Golden | Shrink | Slow) => {
                canvas.fill(square.centred(square.width + 8, 1), colour);
                canvas.fill(square.centred(1, square.height + 8), colour);
            }
            // A speck is hard to find without a ring round it.
            Figure::Item(Food | Key | Exit) | Figure::OpenExit(_)
                if !theme.flat && square.width >= 2 =>
            {
                canvas.outline(square.inset(-3, -3), 1, colour);
            }
            _ => {}
        }
    }

    /// Flags the tiles that warnings are about.
    pub fn paint_faults<'a>(&self, canvas: &mut Canvas, tiles: impl Iterator<Item = &'a Tile>) {
        for square in tiles.map(|&tile| self.rect(tile)) {
            let strength = if self.dot_scale.is_detailed() { 70 } else { 200 };
            canvas.tint(square, self.theme.alert, strength);
            if self.dot_scale.is_detailed() {
                canvas.outline(square.inset(1, 1), self.stroke(), self.theme.alert);
            }
        }
    }

    pub fn paint_cursor(&self, canvas: &mut Canvas, tile: Tile) {
        let square = self.rect(tile);
        let stroke = self.stroke();
        canvas.outline(square.inset(-2 * stroke, -2 * stroke), stroke, self.theme.floor[0]);
        canvas.outline(square.inset(-stroke, -stroke), stroke, self.theme.cue);
    }
}

fn extent(size: Size, tile_side: i32) -> Rect {
    Rect::sized(i32::from(size.width) * tile_side, i32::from(size.height) * tile_side)
}

/// `area`, moved that many pixels along a heading.
pub(super) fn shifted(area: Rect, heading: Heading, pixels: i32) -> Rect {
    area.moved(pixels * heading.dx(), pixels * heading.dy())
}

/// The strip of `square` that lies along one of its sides.
pub(super) fn side_strip(square: Rect, side: Heading, depth: i32) -> Rect {
    shifted(square, side, square.width - depth).intersect(square)
}

/// A level as small as it has to be to fit in `room`, even below a pixel a tile.
pub fn thumbnail(canvas: &mut Canvas, ui: &Ui, room: Rect, kinds: &Grid<TileKind>) {
    let view = BoardView::fit(ui, room, kinds.size());
    let parts = |length: i32, part: i32| (length - 1) / part.max(1) + 1;
    let shrink = parts(view.area.width, room.width).max(parts(view.area.height, room.height));
    if shrink == 1 {
        view.paint_level(canvas, kinds, 0);
        return view.paint_markers(canvas, kinds);
    }
    let area = room.centred(parts(view.area.width, shrink), parts(view.area.height, shrink));
    canvas.fill(area, view.colours().floor[0]);
    for (tile, kind) in kinds.iter().filter(|&(_, kind)| kind != TileKind::Floor) {
        let dot = Rect::new(area.x, area.y, 1, 1)
            .moved(i32::from(tile.x) / shrink, i32::from(tile.y) / shrink);
        canvas.tint(dot, view.plain_colour(kind), 256 / shrink as u32);
    }
}
