//! Paints what lies on the board, as it comes, moves and goes.

use std::time::Duration;

use super::Scene;
use super::bites::SWALLOWED;
use crate::game::{Event, Item, ItemKind, Outcome, Tile};
use crate::gfx::{Canvas, Rect};
use crate::view::art::{self, Figure};
use crate::view::{BoardView, cues};

const ARRIVAL_TIME: Duration = Duration::from_millis(240);
const DEPARTURE_TIME: Duration = Duration::from_millis(380);
/// A stone that will crumble gains a crack when it has this many moves left.
const CRACKS: [u32; 3] = [14, 9, 4];

impl Scene<'_> {
    pub(super) fn paint_items(&self, canvas: &mut Canvas, view: &BoardView, tick: u64) {
        let items = self.game.items();
        let near = canvas.clip().inset(-view.tile_side(), -view.tile_side());
        for flat in [true, false] {
            let shows =
                |item: &&Item| item.kind.is_flat() == flat && view.rect(item.tile).overlaps(near);
            for item in items.iter().filter(shows) {
                if item.kind != ItemKind::Crate || !self.is_crate_falling(item.tile) {
                    self.paint_item(canvas, view, item, tick);
                }
            }
        }
        self.paint_falling_crates(canvas, view);
        self.paint_pairs(canvas, view, tick);
        for (age, event) in self.events() {
            match event {
                Event::Took { kind, tile, .. } if age < SWALLOWED => {
                    view.paint_figure(canvas, view.rect(tile), Figure::Item(kind));
                }
                Event::Gone { kind, tile } => {
                    if let Some(share) = self.doors_share().or(self.progress(age, DEPARTURE_TIME)) {
                        paint_departure(canvas, view, kind, tile, share);
                    }
                }
                _ => {}
            }
        }
    }

    fn paint_item(&self, canvas: &mut Canvas, view: &BoardView, item: &Item, tick: u64) {
        let figure = self.figure(item, tick);
        let square = self.square(view, item);
        if let Some(timer) = item.timer
            && !item.kind.is_solid()
        {
            cues::timer(canvas, view, square, timer, figure.ramp(view.theme));
        }
        // A lone snake's crash counts as no move, and must not bring the last one's items again.
        let has_crashed = self.game.awaits_key() || self.game.outcome() == Some(Outcome::Crashed);
        let is_animated = self.history.is_some() && item.born > 0 && !has_crashed;
        let time = if item.was.is_some() { DEPARTURE_TIME } else { ARRIVAL_TIME };
        let share = if is_animated { self.progress(self.age(item.born), time) } else { None };
        let Some(share) = share else {
            return view.paint_figure(canvas, square, figure);
        };
        match item.was {
            None if item.kind.is_solid() => paint_sunk(canvas, view, square, figure, 1.0 - share),
            None if item.kind.is_flat() => view.paint_figure(canvas, square, figure),
            None => {
                let height = (1.0 - share) * (1.0 - share) * 0.4;
                view.paint_figure(canvas, square.moved(0, -view.dots_in(height)), figure);
            }
            Some(was) => {
                view.paint_figure(canvas, square, figure);
                // What held it flies up, and fades.
                let shell =
                    if was == ItemKind::Lock { Figure::SprungLock } else { Figure::Item(was) };
                let flown = square.moved(0, -view.dots_in(share * share));
                canvas.faintly(flown, (256.0 * (1.0 - share * share)) as u32, |canvas| {
                    view.paint_figure(canvas, flown, shell);
                });
                cues::burst(canvas, view, item.tile, shell.ramp(view.theme).light, share);
            }
        }
    }

    fn figure(&self, item: &Item, tick: u64) -> Figure {
        let on_target = || self.game.items_of(ItemKind::Target).any(|it| it.tile == item.tile);
        let has_arrived = item.from.is_none() || self.phase >= SWALLOWED;
        match (item.kind, item.timer) {
            (ItemKind::Stone, Some(timer)) => {
                Figure::CrackedStone(CRACKS.iter().filter(|&&left| timer.left <= left).count() as u8)
            }
            (ItemKind::Crate, _) if has_arrived && on_target() => Figure::StowedCrate,
            (ItemKind::Exit, _) if self.game.exit_is_open() => Figure::OpenExit((tick % 3) as u8),
            (ItemKind::Exit, _) => Figure::ShutExit,
            (kind, _) => Figure::Item(kind),
        }
    }

    /// Where an item is drawn. One that has come from afar, as through an edge, does not slide.
    fn square(&self, view: &BoardView, item: &Item) -> Rect {
        let is_beside =
            |from: &Tile| from.x.abs_diff(item.tile.x).max(from.y.abs_diff(item.tile.y)) == 1;
        view.between(item.from.filter(is_beside).unwrap_or(item.tile), item.tile, self.phase)
    }

    /// Rings foods that belong together, and badges each pair where there are several.
    fn paint_pairs(&self, canvas: &mut Canvas, view: &BoardView, tick: u64) {
        let mut pairs: Vec<(usize, [&Item; 2])> = Vec::new();
        for item in self.game.items().iter().filter(|item| !item.is_from_level()) {
            let Some(number) = item.group_number() else { continue };
            let Some(partner) = self.game.partner(item) else { continue };
            if pairs.iter().any(|(_, pair)| pair[1] == item) {
                continue;
            }
            // A pair keeps its badge as others come and go, unless an older pair has that one.
            let mut badges = (0..art::PAIRS).map(|later| (number as usize + later) % art::PAIRS);
            let free = badges.find(|&badge| pairs.iter().all(|&(taken, _)| taken != badge));
            pairs.push((free.unwrap_or(0), [item, partner]));
        }
        for (badge, item) in pairs.iter().flat_map(|&(badge, pair)| pair.map(|item| (badge, item)))
        {
            let square = self.square(view, item);
            if item.kind == ItemKind::Food {
                cues::orbit(canvas, view, square, view.theme.ink(view.theme.portals[badge]), tick);
            }
            if pairs.len() > 1 && view.dot_scale.is_detailed() {
                let sprite = art::badge(view.theme, view.dot_scale, badge);
                let shift = square.width + view.stroke() - sprite.side();
                canvas.blit(&sprite, square.corner().moved(shift, shift));
            }
        }
    }
}

/// `depth` of the way into the floor, from 0 to 1.
fn paint_sunk(canvas: &mut Canvas, view: &BoardView, square: Rect, figure: Figure, depth: f32) {
    let sunk = square.moved(0, view.dots_in(depth * depth));
    canvas.clipped(square, |canvas| view.paint_figure(canvas, sunk, figure));
}

fn paint_departure(canvas: &mut Canvas, view: &BoardView, kind: ItemKind, tile: Tile, share: f32) {
    let figure = if kind == ItemKind::Stone { Figure::CrackedStone(3) } else { Figure::Item(kind) };
    if matches!(kind, ItemKind::Stone | ItemKind::Door) {
        paint_sunk(canvas, view, view.rect(tile), figure, share);
    }
    if kind != ItemKind::Door {
        cues::burst(canvas, view, tile, view.theme.ink(figure.ramp(view.theme)), share);
    }
}
