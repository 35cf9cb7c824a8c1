//! What a player earns: medals and a cup. Also the padlock and the streak's flame beside them.

use super::theme::ramp;
use super::{Drawing, Ramp, Theme, Ui};
use crate::game::Medal;
use crate::gfx::{Canvas, Rect};

pub(super) fn metal(ui: &Ui, medal: Medal) -> Ramp {
    match medal {
        // A theme of one ink has no metals.
        _ if ui.theme.has_one_ink() => ui.theme.star,
        Medal::Bronze => ramp(0x2e1608, 0x8a4a1f, 0xc47a3d, 0xeab183),
        Medal::Silver => ramp(0x1c2430, 0x8494a8, 0xc8d4e0, 0xffffff),
        Medal::Gold => ramp(0x3a2410, 0xe0921f, 0xffd23f, 0xfff8c9),
    }
}

pub(super) fn emblem(medal: Medal) -> &'static Drawing {
    Drawing::named(["bronze", "silver", "gold"][medal as usize])
}

/// A square drawing, as large as fits in the middle of `room`.
fn stamp(canvas: &mut Canvas, ui: &Ui, room: Rect, name: &str, medal: Medal) {
    let side = room.width.min(room.height);
    canvas.blit_centred(&Drawing::named(name).sprite(ui.theme, metal(ui, medal), side), room);
}

pub fn medal(canvas: &mut Canvas, ui: &Ui, room: Rect, medal: Medal) {
    let side = room.width.min(room.height);
    canvas.blit_centred(&emblem(medal).sprite(ui.theme, metal(ui, medal), side), room);
}

/// One that was won before its stage changed: faded, and marked as old.
pub fn old_medal(canvas: &mut Canvas, ui: &Ui, room: Rect, won: Medal, label: &str) {
    let pen = ui.pen(ui.theme.text);
    let width = pen.width(label) + 4 * ui.unit;
    let mut tag = Rect { x: room.x - width, width: width + room.width, ..room };
    ui.plate(canvas, tag, ui.theme.backdrop);
    canvas.faintly(room, 130, |canvas| medal(canvas, ui, room, won));
    pen.centre(canvas, tag.cut_left(width), label);
}

/// How many there are of each medal, in a row, or in a column if `area` is tall.
pub fn tally(canvas: &mut Canvas, ui: &Ui, mut area: Rect, medals: impl Iterator<Item = Medal>) {
    let medals = Vec::from_iter(medals);
    let Rect { width, height, .. } = area;
    for kind in [Medal::Gold, Medal::Silver, Medal::Bronze] {
        let mut cell =
            if height > width { area.cut_top(height / 3) } else { area.cut_left(width / 3) };
        medal(canvas, ui, cell.cut_left(11 * ui.unit).centred(9 * ui.unit, 9 * ui.unit), kind);
        let count = medals.iter().filter(|&&medal| medal == kind).count();
        let colour = if count > 0 { ui.theme.text } else { ui.theme.dim };
        ui.pen(colour).left(canvas, cell, &count.to_string());
    }
}

pub fn cup(canvas: &mut Canvas, ui: &Ui, room: Rect) {
    stamp(canvas, ui, room, "cup", Medal::Gold);
}

pub fn stopwatch(canvas: &mut Canvas, ui: &Ui, room: Rect) {
    stamp(canvas, ui, room, "stopwatch", Medal::Silver);
}

pub fn padlock(canvas: &mut Canvas, ui: &Ui, room: Rect) {
    stamp(canvas, ui, room.centred(9 * ui.unit, 9 * ui.unit), "padlock", Medal::Silver);
}

/// Stands for the streak. It is grey until today has been played.
pub fn flame(canvas: &mut Canvas, ui: &Ui, room: Rect, is_lit: bool) {
    let Theme { accent, alert, backdrop, dim, .. } = *ui.theme;
    let ramp = if !is_lit {
        Ramp { outline: dim, dark: backdrop, base: backdrop, light: backdrop }
    } else if accent == alert {
        Ramp { outline: accent, dark: accent, base: accent, light: backdrop }
    } else {
        ramp(0xd63c22, 0xf2701d, 0xffb52e, 0xfff3b0)
    };
    let side = room.width.min(room.height);
    canvas.blit_centred(&Drawing::named("flame").sprite(ui.theme, ramp, side), room);
}

/// Stands for a friend's code.
pub fn ticket(canvas: &mut Canvas, ui: &Ui, room: Rect, mark: &str) {
    let mut ticket = room.centred(42 * ui.unit, 22 * ui.unit);
    ui.plate(canvas, ticket, ui.theme.text);
    ui.plate(canvas, ticket.cut_left(8 * ui.unit), ui.theme.accent);
    ui.pen(ui.theme.backdrop).large().centre(canvas, ticket, mark);
}
