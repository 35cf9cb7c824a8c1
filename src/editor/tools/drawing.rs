//! A level being edited: drawing on it, and its history. Unlike a level, it may be unfinished.

use std::collections::VecDeque;

use super::brush::{Brush, Tool};
use super::selection::{Clip, Selection};
use crate::game::{Grid, Size, Tile, TileKind};

/// Bounds the history's memory: 64 steps of the largest level, and thousands of a usual one.
const REMEMBERED_TILES: usize = 4 << 20;

/// What is under way between a press and a release.
struct Stroke {
    gesture: Gesture,
    before: Grid<TileKind>,
    selected_before: Option<Selection>,
}

enum Gesture {
    /// `anchor` is where a shape began, or where the pencil last was.
    Paint {
        brush: Brush,
        anchor: Tile,
    },
    Select {
        anchor: Tile,
    },
    /// `clip` is held by its tile `grip`, over `ground`.
    Carry {
        clip: Clip,
        grip: Tile,
        ground: Grid<TileKind>,
    },
}

pub struct Drawing {
    kinds: Grid<TileKind>,
    pub selection: Option<Selection>,
    stroke: Option<Stroke>,
    undone: Vec<Grid<TileKind>>,
    history: VecDeque<Grid<TileKind>>,
    /// Of a pair of portals, the one placed last stays when a third is placed.
    newest_portal: Option<Tile>,
}

impl Drawing {
    pub fn new(kinds: Grid<TileKind>) -> Self {
        Self {
            kinds,
            selection: None,
            stroke: None,
            undone: Vec::new(),
            history: VecDeque::new(),
            newest_portal: None,
        }
    }

    pub fn kinds(&self) -> &Grid<TileKind> {
        &self.kinds
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The Select tool picks up the selection if `tile` is in it, and else begins a new one.
    pub fn begin(&mut self, brush: Brush, tile: Tile) {
        if brush.tool != Tool::Select {
            self.start(Gesture::Paint { brush, anchor: tile }, tile);
        } else if !self.pick_up(tile, false) {
            self.start(Gesture::Select { anchor: tile }, tile);
        }
    }

    /// Begins to move the selection, or a copy of it. Returns whether `tile` is in it.
    pub fn pick_up(&mut self, tile: Tile, is_copy: bool) -> bool {
        self.finish();
        let Some(selection) = self.selection else { return false };
        let Some(grip) = selection.offset_of(tile) else { return false };
        let mut ground = self.kinds.clone();
        if !is_copy {
            selection.erase(&mut ground);
        }
        self.start(Gesture::Carry { clip: selection.copy(&self.kinds), grip, ground }, tile);
        true
    }

    /// Begins to carry `clip` by its top left.
    pub fn paste(&mut self, clip: Clip, tile: Tile) {
        self.finish();
        let ground = self.kinds.clone();
        self.start(Gesture::Carry { clip, grip: Tile::new(0, 0), ground }, tile);
    }

    pub fn erase_selection(&mut self) {
        self.finish();
        if let Some(selection) = self.selection {
            let before = self.kinds.clone();
            selection.erase(&mut self.kinds);
            self.remember(before);
        }
    }

    fn start(&mut self, gesture: Gesture, tile: Tile) {
        self.finish();
        let before = self.kinds.clone();
        self.stroke = Some(Stroke { gesture, before, selected_before: self.selection });
        self.drag(tile);
    }

    /// Whether some tiles are being moved or pasted.
    pub fn is_carrying(&self) -> bool {
        matches!(self.stroke, Some(Stroke { gesture: Gesture::Carry { .. }, .. }))
    }

    /// A stroke of one tile.
    pub fn dab(&mut self, brush: Brush, tile: Tile) {
        self.begin(brush, tile);
        self.finish();
    }

    pub fn drag(&mut self, tile: Tile) {
        let Some(stroke) = &mut self.stroke else { return };
        match &mut stroke.gesture {
            Gesture::Select { anchor } => {
                self.selection = Some(Selection { anchor: *anchor, end: tile });
            }
            Gesture::Carry { clip, grip, ground } => {
                self.kinds.clone_from(ground);
                self.selection = Some(clip.put_down(&mut self.kinds, *grip, tile));
            }
            Gesture::Paint { brush, anchor } => {
                let brush = *brush;
                let from = *anchor;
                // Only the pencil leaves a trail; anything else is drawn afresh at each step.
                if brush.tool == Tool::Pencil && !brush.is_marker() {
                    *anchor = tile;
                } else {
                    self.kinds.clone_from(&stroke.before);
                }
                self.paint(brush, from, tile);
            }
        }
    }

    fn paint(&mut self, brush: Brush, from: Tile, to: Tile) {
        if brush.is_marker() {
            return self.place_marker(brush.kind, to);
        }
        let tiles = match brush.tool {
            // The pointer is only sampled, so the pencil joins up the samples.
            Tool::Pencil | Tool::Line => line(from, to),
            Tool::Rectangle => rectangle(from, to),
            Tool::Fill => connected_like(&self.kinds, from),
            Tool::Select => Vec::new(),
        };
        let size = self.kinds.size();
        for tile in tiles.into_iter().flat_map(|tile| brush.symmetry.reflections(size, tile)) {
            self.kinds[tile] = brush.kind;
        }
    }

    /// Ends the stroke, as one step of the history.
    pub fn finish(&mut self) {
        let Some(Stroke { gesture, before, .. }) = self.stroke.take() else { return };
        if let Gesture::Paint { brush: Brush { kind, .. }, .. } = gesture
            && kind.is_portal()
        {
            self.newest_portal = self.kinds.tiles_with(kind).find(|&tile| before[tile] != kind);
        }
        self.remember(before);
    }

    /// Takes back the stroke that is under way, or else drops the selection.
    pub fn cancel(&mut self) {
        self.selection = None;
        if let Some(stroke) = self.stroke.take() {
            self.kinds = stroke.before;
            self.selection = stroke.selected_before;
        }
    }

    pub fn replace(&mut self, kinds: Grid<TileKind>) {
        self.deselect();
        let before = std::mem::replace(&mut self.kinds, kinds);
        self.remember(before);
    }

    /// For a change after which the selection might not even be on the board.
    fn deselect(&mut self) {
        self.finish();
        self.selection = None;
    }

    /// Keeps the top left; new tiles are floor. An unbroken border moves with the edges.
    pub fn resize(&mut self, size: Size) {
        let old = self.kinds.size();
        let is_gap = |(tile, kind)| old.is_on_rim(tile) && kind != TileKind::Wall;
        let has_border = !self.kinds.iter().any(is_gap);
        self.replace(Grid::from_fn(size, |tile| {
            let is_new = tile.x >= old.width || tile.y >= old.height;
            if has_border && size.is_on_rim(tile) {
                TileKind::Wall
            } else if is_new || (has_border && old.is_on_rim(tile)) {
                TileKind::Floor
            } else {
                self.kinds[tile]
            }
        }));
    }

    pub fn undo(&mut self) {
        self.deselect();
        if let Some(kinds) = self.history.pop_back() {
            self.undone.push(std::mem::replace(&mut self.kinds, kinds));
        }
    }

    pub fn redo(&mut self) {
        self.deselect();
        if let Some(kinds) = self.undone.pop() {
            self.history.push_back(std::mem::replace(&mut self.kinds, kinds));
        }
    }

    fn remember(&mut self, before: Grid<TileKind>) {
        if before == self.kinds {
            return;
        }
        self.undone.clear();
        self.history.push_back(before);
        let mut tiles: usize = self.history.iter().map(|kinds| kinds.size().area()).sum();
        while tiles > REMEMBERED_TILES
            && let Some(oldest) = self.history.pop_front()
        {
            tiles -= oldest.size().area();
        }
    }

    /// A marker that is already on its full count of tiles moves here.
    fn place_marker(&mut self, kind: TileKind, tile: Tile) {
        let mut others: Vec<_> =
            self.kinds.tiles_with(kind).filter(|&other| other != tile).collect();
        others.sort_by_key(|&other| Some(other) != self.newest_portal);
        for &other in others.iter().skip(kind.count().unwrap_or(1) - 1) {
            self.kinds[other] = TileKind::Floor;
        }
        self.kinds[tile] = kind;
    }
}

fn line(from: Tile, to: Tile) -> Vec<Tile> {
    let steps = u32::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))).max(1);
    let between = |a: u16, b: u16, step| {
        ((u32::from(a) * (steps - step) + u32::from(b) * step + steps / 2) / steps) as u16
    };
    (0..=steps)
        .map(|step| Tile::new(between(from.x, to.x, step), between(from.y, to.y, step)))
        .collect()
}

fn rectangle(corner: Tile, opposite: Tile) -> Vec<Tile> {
    let below = Tile::new(corner.x, opposite.y);
    let beside = Tile::new(opposite.x, corner.y);
    [line(corner, below), line(below, opposite), line(corner, beside), line(beside, opposite)]
        .concat()
}

fn connected_like(kinds: &Grid<TileKind>, start: Tile) -> Vec<Tile> {
    Grid::from_fn(kinds.size(), |tile| kinds[tile] == kinds[start]).flood(start, false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::tools::Symmetry;

    fn blank() -> Drawing {
        Drawing::new(Grid::filled(Size::new(5, 4), TileKind::Floor))
    }

    fn draw(
        drawing: &mut Drawing,
        tool: Tool,
        kind: TileKind,
        symmetry: Symmetry,
        path: &[[u16; 2]],
    ) -> String {
        drawing.begin(Brush { tool, kind, symmetry }, Tile::new(path[0][0], path[0][1]));
        path.iter().for_each(|&[x, y]| drawing.drag(Tile::new(x, y)));
        drawing.finish();
        drawing.kinds().rows().join(" ")
    }

    #[test]
    fn each_tool_draws_its_shape() {
        let with = |tool| {
            draw(&mut blank(), tool, TileKind::Wall, Symmetry::Off, &[[0, 0], [3, 0], [3, 3]])
        };
        assert_eq!(with(Tool::Pencil), "####. ...#. ...#. ...#.");
        assert_eq!(with(Tool::Line), "#.... .#... ..#.. ...#.");
        assert_eq!(with(Tool::Rectangle), "####. #..#. #..#. ####.");
    }

    #[test]
    fn fill_stops_at_a_diagonal_wall() {
        let mut drawing = blank();
        draw(&mut drawing, Tool::Line, TileKind::Wall, Symmetry::Off, &[[0, 0], [3, 3]]);
        assert_eq!(
            draw(&mut drawing, Tool::Fill, TileKind::Wall, Symmetry::Off, &[[0, 3]]),
            "#.... ##... ###.. ####."
        );
    }

    #[test]
    fn symmetry_mirrors_walls() {
        let with = |symmetry| draw(&mut blank(), Tool::Pencil, TileKind::Wall, symmetry, &[[1, 0]]);
        assert_eq!(with(Symmetry::Both), ".#.#. ..... ..... .#.#.");
        assert_eq!(with(Symmetry::HalfTurn), ".#... ..... ..... ...#.");
    }

    #[test]
    fn a_brush_shows_the_tiles_that_it_marks() {
        for (kind, symmetry) in
            TileKind::ALL[1..].iter().flat_map(|&k| Symmetry::ALL.map(|s| (k, s)))
        {
            let mut drawing = blank();
            draw(&mut drawing, Tool::Pencil, kind, symmetry, &[[1, 0]]);
            let brush = Brush { tool: Tool::Pencil, kind, symmetry };
            let shown = brush.tiles_at(drawing.kinds().size(), Tile::new(1, 0));
            assert_eq!(drawing.kinds().tiles_with(kind).collect::<Vec<_>>(), shown);
        }
    }

    #[test]
    fn a_marker_moves_and_a_third_portal_replaces_the_older() {
        let mut drawing = blank();
        let mut place = |kind, tile| draw(&mut drawing, Tool::Fill, kind, Symmetry::Both, &[tile]);
        place(TileKind::Start1, [0, 3]);
        place(TileKind::Start1, [1, 3]);
        place(TileKind::PortalA, [0, 0]);
        place(TileKind::PortalA, [4, 0]);
        assert_eq!(place(TileKind::PortalA, [2, 1]), "....a ..a.. ..... .1...");
    }

    #[test]
    fn undo_and_redo_cover_strokes_and_resizing() {
        let mut drawing = blank();
        let drawn =
            draw(&mut drawing, Tool::Line, TileKind::Wall, Symmetry::Off, &[[0, 0], [4, 0]]);
        drawing.resize(Size::new(4, 5));
        assert_eq!(drawing.kinds().rows().join(" "), "#### .... .... .... ....");
        drawing.undo();
        drawing.undo();
        assert_eq!(drawing.kinds(), blank().kinds());
        drawing.redo();
        assert_eq!(drawing.kinds().rows().join(" "), drawn);
    }

    fn with_selected_corner() -> Drawing {
        let rows = ["#1...", "aK...", "....a", "....#"];
        let mut drawing = Drawing::new(Grid::from_rows(&rows).unwrap());
        draw(&mut drawing, Tool::Select, TileKind::Wall, Symmetry::Both, &[[1, 1], [0, 0]]);
        drawing
    }

    #[test]
    fn a_moved_selection_stays_on_the_board_and_is_one_step_of_the_history() {
        let mut drawing = with_selected_corner();
        let path = [[0, 0], [4, 3], [2, 3]];
        let moved = draw(&mut drawing, Tool::Select, TileKind::Wall, Symmetry::Both, &path);
        assert_eq!(moved, "..... ..... ..#1a ..aK#");
        drawing.undo();
        assert_eq!(drawing.kinds(), with_selected_corner().kinds());
        assert!(!drawing.can_undo());
    }

    #[test]
    fn a_copy_leaves_out_the_starts_and_portals_that_the_level_already_has() {
        let mut drawing = with_selected_corner();
        assert!(drawing.pick_up(Tile::new(1, 1), true));
        drawing.drag(Tile::new(3, 1));
        assert_eq!(drawing.kinds().rows().join(" "), "#1#.. aK.K. ....a ....#");
        drawing.cancel();
        assert_eq!(drawing.kinds(), with_selected_corner().kinds());
        assert_eq!(drawing.selection, with_selected_corner().selection);
    }

    #[test]
    fn a_clip_larger_than_the_board_is_cut_to_fit() {
        let large = Grid::from_fn(Size::new(9, 9), |tile| {
            if tile.x == tile.y { TileKind::Wall } else { TileKind::Floor }
        });
        let mut drawing = blank();
        drawing
            .paste(Selection::sized(Tile::new(0, 0), large.size()).copy(&large), Tile::new(3, 3));
        assert_eq!(drawing.kinds().rows().join(" "), "#.... .#... ..#.. ...#.");
    }

    #[test]
    fn a_border_moves_with_the_edges() {
        let mut drawing =
            Drawing::new(Grid::from_rows(&["#####", "#1..#", "#..*#", "#####"]).unwrap());
        drawing.resize(Size::new(4, 5));
        assert_eq!(drawing.kinds().rows().join(" "), "#### #1.# #..# #..# ####");
    }
}
