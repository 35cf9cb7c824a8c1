//! A level being edited: drawing on it, and its history. Unlike a level, it may be unfinished.

use std::collections::VecDeque;

use crate::game::{Grid, Mark, Size, Tile};

/// Bounds the history's memory: 64 steps of the largest level, and thousands of a usual one.
const REMEMBERED_TILES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Off,
    LeftRight,
    TopBottom,
    Both,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 5] =
        [Self::Off, Self::LeftRight, Self::TopBottom, Self::Both, Self::HalfTurn];

    pub fn name(self) -> &'static str {
        ["off", "◀▶", "▲▼", "4-way", "spin"][self as usize]
    }

    pub fn images(self, size: Size, tile: Tile) -> Vec<Tile> {
        let (across, down) = (size.mirror_x(tile), size.mirror_y(tile));
        match self {
            Self::Off => vec![tile],
            Self::LeftRight => vec![tile, across],
            Self::TopBottom => vec![tile, down],
            Self::Both => vec![tile, across, down, size.mirror_y(across)],
            Self::HalfTurn => vec![tile, size.mirror_y(across)],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Brush {
    pub tool: Tool,
    pub mark: Mark,
    pub symmetry: Symmetry,
}

struct Stroke {
    brush: Brush,
    /// Where a shape began, or where the pencil last was.
    anchor: Tile,
    before: Grid<Mark>,
}

pub struct Draft {
    marks: Grid<Mark>,
    stroke: Option<Stroke>,
    undone: Vec<Grid<Mark>>,
    history: VecDeque<Grid<Mark>>,
    /// Of a pair of portals, the one placed last stays when a third is placed.
    newest_marker: Option<Tile>,
}

impl Draft {
    pub fn new(marks: Grid<Mark>) -> Self {
        Self {
            marks,
            stroke: None,
            undone: Vec::new(),
            history: VecDeque::new(),
            newest_marker: None,
        }
    }

    pub fn marks(&self) -> &Grid<Mark> {
        &self.marks
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn begin(&mut self, brush: Brush, tile: Tile) {
        self.finish();
        self.stroke = Some(Stroke { brush, anchor: tile, before: self.marks.clone() });
        self.drag(tile);
    }

    pub fn drag(&mut self, tile: Tile) {
        let Some(stroke) = &mut self.stroke else { return };
        let Brush { tool, mark, symmetry } = stroke.brush;
        if mark.count().is_some() || tool != Tool::Pencil {
            self.marks.clone_from(&stroke.before);
        }
        let tiles = match tool {
            _ if mark.count().is_some() => return self.place_marker(mark, tile),
            // The pointer is only sampled, so join up the samples.
            Tool::Pencil => line(std::mem::replace(&mut stroke.anchor, tile), tile),
            Tool::Line => line(stroke.anchor, tile),
            Tool::Rectangle => rectangle(stroke.anchor, tile),
            Tool::Fill => patch(&self.marks, stroke.anchor),
        };
        let size = self.marks.size();
        for image in tiles.into_iter().flat_map(|tile| symmetry.images(size, tile)) {
            self.marks[image] = mark;
        }
    }

    /// Ends the stroke, as one step of the history.
    pub fn finish(&mut self) {
        let Some(Stroke { brush, before, .. }) = self.stroke.take() else { return };
        if brush.mark.is_portal() {
            self.newest_marker =
                self.marks.tiles_with(brush.mark).find(|&tile| before[tile] != brush.mark);
        }
        self.remember(before);
    }

    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.marks = stroke.before;
        }
    }

    pub fn replace(&mut self, marks: Grid<Mark>) {
        self.finish();
        let before = std::mem::replace(&mut self.marks, marks);
        self.remember(before);
    }

    /// Keeps the top left; new tiles are floor. An unbroken border moves with the edges.
    pub fn resize(&mut self, size: Size) {
        let before = self.marks.size();
        let has_border =
            self.marks.iter().all(|(tile, mark)| mark == Mark::Wall || !before.is_on_rim(tile));
        self.replace(Grid::from_fn(size, |tile| {
            match before.tile_at(tile.x.into(), tile.y.into()) {
                _ if has_border && size.is_on_rim(tile) => Mark::Wall,
                Some(tile) if !(has_border && before.is_on_rim(tile)) => self.marks[tile],
                _ => Mark::Floor,
            }
        }));
    }

    pub fn undo(&mut self) {
        self.finish();
        if let Some(marks) = self.history.pop_back() {
            self.undone.push(std::mem::replace(&mut self.marks, marks));
        }
    }

    pub fn redo(&mut self) {
        self.finish();
        if let Some(marks) = self.undone.pop() {
            self.history.push_back(std::mem::replace(&mut self.marks, marks));
        }
    }

    fn remember(&mut self, before: Grid<Mark>) {
        if before != self.marks {
            self.undone.clear();
            self.history.push_back(before);
            while self.history.iter().map(|marks| marks.size().area()).sum::<usize>()
                > REMEMBERED_TILES
            {
                self.history.pop_front();
            }
        }
    }

    /// A marker that is already on its full count of tiles moves here.
    fn place_marker(&mut self, mark: Mark, tile: Tile) {
        let mut others: Vec<_> =
            self.marks.tiles_with(mark).filter(|&other| other != tile).collect();
        others.sort_by_key(|&other| Some(other) != self.newest_marker);
        for &other in others.iter().skip(mark.count().unwrap_or(1) - 1) {
            self.marks[other] = Mark::Floor;
        }
        self.marks[tile] = mark;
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
    let others = [Tile::new(corner.x, opposite.y), Tile::new(opposite.x, corner.y)];
    others
        .into_iter()
        .flat_map(|other| [line(corner, other), line(other, opposite)])
        .flatten()
        .collect()
}

/// The connected tiles that are marked like `start`.
fn patch(marks: &Grid<Mark>, start: Tile) -> Vec<Tile> {
    Grid::from_fn(marks.size(), |tile| marks[tile] == marks[start]).flood(start, false)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blank() -> Draft {
        Draft::new(Grid::filled(Size::new(5, 4), Mark::Floor))
    }

    fn draw(
        draft: &mut Draft,
        tool: Tool,
        mark: Mark,
        symmetry: Symmetry,
        path: &[[u16; 2]],
    ) -> String {
        draft.begin(Brush { tool, mark, symmetry }, Tile::new(path[0][0], path[0][1]));
        path.iter().for_each(|&[x, y]| draft.drag(Tile::new(x, y)));
        draft.finish();
        draft.marks().rows().join(" ")
    }

    #[test]
    fn each_tool_draws_its_shape() {
        let with =
            |tool| draw(&mut blank(), tool, Mark::Wall, Symmetry::Off, &[[0, 0], [3, 0], [3, 3]]);
        assert_eq!(with(Tool::Pencil), "####. ...#. ...#. ...#.");
        assert_eq!(with(Tool::Line), "#.... .#... ..#.. ...#.");
        assert_eq!(with(Tool::Rectangle), "####. #..#. #..#. ####.");
    }

    #[test]
    fn fill_stops_at_a_diagonal_wall() {
        let mut draft = blank();
        draw(&mut draft, Tool::Line, Mark::Wall, Symmetry::Off, &[[0, 0], [3, 3]]);
        assert_eq!(
            draw(&mut draft, Tool::Fill, Mark::Wall, Symmetry::Off, &[[0, 3]]),
            "#.... ##... ###.. ####."
        );
    }

    #[test]
    fn symmetry_mirrors_walls() {
        let with = |symmetry| draw(&mut blank(), Tool::Pencil, Mark::Wall, symmetry, &[[1, 0]]);
        assert_eq!(with(Symmetry::Both), ".#.#. ..... ..... .#.#.");
        assert_eq!(with(Symmetry::HalfTurn), ".#... ..... ..... ...#.");
    }

    #[test]
    fn a_marker_moves_and_a_third_portal_replaces_the_older() {
        let mut draft = blank();
        let mut place = |mark, tile| draw(&mut draft, Tool::Fill, mark, Symmetry::Both, &[tile]);
        place(Mark::Start1, [0, 3]);
        place(Mark::Start1, [1, 3]);
        place(Mark::PortalA, [0, 0]);
        place(Mark::PortalA, [4, 0]);
        assert_eq!(place(Mark::PortalA, [2, 1]), "....a ..a.. ..... .1...");
    }

    #[test]
    fn undo_and_redo_cover_strokes_and_resizing() {
        let mut draft = blank();
        let drawn = draw(&mut draft, Tool::Line, Mark::Wall, Symmetry::Off, &[[0, 0], [4, 0]]);
        draft.resize(Size::new(4, 5));
        assert_eq!(draft.marks().rows().join(" "), "#### .... .... .... ....");
        draft.undo();
        draft.undo();
        assert_eq!(draft.marks(), blank().marks());
        draft.redo();
        assert_eq!(draft.marks().rows().join(" "), drawn);
    }

    #[test]
    fn a_border_moves_with_the_edges() {
        let mut draft = Draft::new(Grid::from_rows(&["#####", "#1..#", "#..*#", "#####"]).unwrap());
        draft.resize(Size::new(4, 5));
        assert_eq!(draft.marks().rows().join(" "), "#### #1.# #..# #..# ####");
    }
}
