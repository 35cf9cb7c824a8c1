//! Paints the streak, and a week's medals.

use super::words;
use crate::gfx::{Canvas, Rect};
use crate::platform::Date;
use crate::ui::Context;
use crate::view::menu::Cells;
use crate::view::trophies;

/// Of [`paint_days`], in layout units.
pub const HEIGHT: i32 = 26;

/// A flame and its words, in the middle of `line`.
pub fn paint_streak(canvas: &mut Canvas, line: Rect, cx: &Context) {
    let ui = cx.ui();
    let kept = cx.store.records().kept_days();
    let is_lit = kept.contains(cx.today());
    let text = ui.say(words::streak(&kept, cx.today()));
    let flame = 12 * ui.unit;
    let pen = ui.pen(if is_lit { ui.theme.text } else { ui.theme.dim });
    let pen = pen.fitting(&text, line.width - flame);
    let mut line = line.centred((flame + pen.width(&text)).min(line.width), line.height);
    trophies::flame(canvas, &ui, line.cut_left(flame).cut_left(9 * ui.unit), is_lit);
    pen.left(canvas, line, &text);
}

/// The seven days of the week that `marked` is in, each with its medal or an empty place for one.
pub fn paint_days(canvas: &mut Canvas, area: Rect, marked: Date, cx: &Context) {
    let ui = cx.ui();
    let theme = ui.theme;
    let unit = ui.unit;
    let records = cx.store.records();
    let kept = records.kept_days();
    let area = area.centred(area.width.min(7 * 26 * unit), HEIGHT * unit);
    for (weekday, mut cell) in Cells::row(area, 7).places().enumerate() {
        let day = marked.monday().plus_days(weekday as i32);
        let colour = if day == marked { theme.accent } else { theme.dim };
        let name = ui.say(&words::WEEKDAYS[weekday]);
        let pen = ui.pen(colour);
        // One size for all seven, though their names differ in width.
        let pen = if cell.width < 20 * unit { pen.small() } else { pen };
        pen.centre(canvas, cell.cut_top(11 * unit), &name);

        let place = cell.centred(15 * unit, 15 * unit);
        let border = if day > cx.today() { colour.towards(theme.backdrop, 170) } else { colour };
        ui.plate(canvas, place, border);
        ui.plate(canvas, place.inset(unit, unit), theme.backdrop);
        let inside = place.centred(9 * unit, 9 * unit);
        if let Some(solved) = records.daily_puzzles.get(&day) {
            trophies::medal(canvas, &ui, inside, solved.medal);
        } else if kept.contains(day) {
            trophies::flame(canvas, &ui, inside, true);
        }
    }
}
