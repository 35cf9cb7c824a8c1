//! What a player earns: medals and a cup. Also the padlock and the calendar beside them.

use super::{Ramp, Ui};
use crate::game::Medal;
use crate::gfx::{Canvas, Colour, Rect, Sprite};

// Each medal has its own shape, so that it needs no colour.
const BRONZE: &str = "
    .........
    ..ooooo..
    .ollbbbo.
    .olbbbdo.
    .obbdbdo.
    .obbbbdo.
    .obddddo.
    ..ooooo..
    .........";
const SILVER: &str = "
    ....o....
    ...olo...
    ..ollbo..
    .ollbbbo.
    ollbbbddo
    .obbbddo.
    ..obddo..
    ...odo...
    ....o....";
const GOLD: &str = "
    ....o....
    ...olo...
    oooolbooo
    ollllbbbo
    .olbbbdo.
    ..obbbo..
    .obbodbo.
    .obo.odo.
    .oo...oo.";
const CUP: &str = "
    ...ooooooooooo...
    ooooolllbbbddoooo
    obbbolllbbbddobbo
    obooolllbbbddoobo
    obo.ollbbbbdo.obo
    obooollbbbbdooobo
    .obbbolbbbdobbbo.
    ..oooolbbbdoooo..
    ......obbdo......
    .......obo.......
    .......obo.......
    ......olbdo......
    .....olbbbdo.....
    ....ooooooooo....
    ....ollbbbddo....
    ....ooooooooo....
    .................";
const PADLOCK: &str = "
    ...ooo...
    ..obbbo..
    .obooobo.
    .obo.obo.
    ooooooooo
    ollbbbbdo
    olbbobbdo
    obbbobddo
    ooooooooo";

fn metal(ui: &Ui, medal: Medal) -> Ramp {
    let [outline, dark, base, light] = match medal {
        // A theme of one ink has no metals.
        _ if ui.theme.accent == ui.theme.alert => return ui.theme.special,
        Medal::Bronze => [0x2e1608, 0x8a4a1f, 0xc47a3d, 0xeab183],
        Medal::Silver => [0x1c2430, 0x8494a8, 0xc8d4e0, 0xffffff],
        Medal::Gold => [0x3a2410, 0xe0921f, 0xffd23f, 0xfff8c9],
    }
    .map(Colour);
    Ramp { outline, dark, base, light }
}

/// A square drawing, as large as fits in the middle of `room`.
fn stamp(canvas: &mut Canvas, room: Rect, drawing: &str, ramp: Ramp) {
    let rows: Vec<_> = drawing.split_whitespace().map(str::as_bytes).collect();
    let dots = rows.len() as i32;
    let sprite = Sprite::from_dots(dots, (room.width.min(room.height) / dots).max(1), |x, y| {
        match rows[y as usize][x as usize] {
            b'o' => Some(ramp.outline),
            b'd' => Some(ramp.dark),
            b'b' => Some(ramp.base),
            b'l' => Some(ramp.light),
            _ => None,
        }
    });
    canvas.blit(&sprite, room.centred(sprite.side(), sprite.side()).corner());
}

pub fn medal(canvas: &mut Canvas, ui: &Ui, room: Rect, medal: Medal) {
    stamp(canvas, room, [BRONZE, SILVER, GOLD][medal as usize], metal(ui, medal));
}

/// How many there are of each medal, in a row.
pub fn tally(canvas: &mut Canvas, ui: &Ui, mut row: Rect, medals: impl Iterator<Item = Medal>) {
    let (medals, width) = (Vec::from_iter(medals), row.width / 3);
    for kind in [Medal::Gold, Medal::Silver, Medal::Bronze] {
        let mut cell = row.cut_left(width);
        medal(canvas, ui, cell.cut_left(11 * ui.unit).centred(9 * ui.unit, 9 * ui.unit), kind);
        let count = medals.iter().filter(|&&medal| medal == kind).count();
        ui.pen(if count > 0 { ui.theme.text } else { ui.theme.dim }).left(
            canvas,
            cell,
            &count.to_string(),
        );
    }
}

pub fn cup(canvas: &mut Canvas, ui: &Ui, room: Rect) {
    stamp(canvas, room, CUP, metal(ui, Medal::Gold));
}

pub fn padlock(canvas: &mut Canvas, ui: &Ui, room: Rect) {
    stamp(canvas, room.centred(9 * ui.unit, 9 * ui.unit), PADLOCK, metal(ui, Medal::Silver));
}

/// A leaf with the day of the month on it.
pub fn calendar(canvas: &mut Canvas, ui: &Ui, room: Rect, day: u8) {
    let mut leaf = room.centred(32 * ui.unit, 30 * ui.unit);
    ui.plate(canvas, leaf, ui.theme.text);
    ui.plate(canvas, leaf.cut_top(8 * ui.unit), ui.theme.food.base);
    ui.pen(ui.theme.backdrop).large().centre(canvas, leaf, &day.to_string());
}
