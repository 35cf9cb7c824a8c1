//! The strip above the board: scores on the left, and what is going on on the right.

use super::skin::Pattern;
use super::{BoardView, Ui, icons};
use crate::game::{Game, REVERSED_MOVES, Size};
use crate::gfx::{Canvas, Rect};

#[derive(Clone, Debug, Default)]
pub struct Hud {
    pub status: String,
    /// Makes the status stand out.
    pub urgent: bool,
    /// Rounds won by each snake, in a match.
    pub wins: Vec<u8>,
}

impl Hud {
    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui, strip: Rect, game: &Game) {
        let (theme, unit) = (ui.theme, ui.unit);
        canvas.fill(strip, theme.backdrop);
        let mut rest = strip.inset(5 * unit, 0);
        let write = |canvas: &mut Canvas, rest: &mut Rect, colour, text: &str, gap: i32| {
            let pen = ui.pen(colour);
            pen.left(canvas, rest.cut_left(pen.width(text) + gap * unit), text);
        };
        if let [snake] = game.snakes() {
            let (label, count) = match game.rules().goal {
                Some(target) => ("Food", format!("{}/{target}", snake.eaten())),
                None => ("Score", snake.score().to_string()),
            };
            write(canvas, &mut rest, theme.dim, label, 4);
            write(canvas, &mut rest, theme.text, &count, 9);
            write(canvas, &mut rest, theme.dim, "Length", 4);
            write(canvas, &mut rest, theme.text, &snake.length().to_string(), 9);
        } else {
            for (number, snake) in game.snakes().iter().enumerate() {
                let badge = rest.cut_left(11 * unit).centred(11 * unit, 9 * unit);
                let view = BoardView::exact(theme, badge.corner(), Size::new(1, 1), 9 * unit);
                icons::swatch(canvas, &view, theme.snakes[number], Pattern::ALL[number]);
                let colour = if snake.is_alive() { theme.text } else { theme.dim };
                let wins = self.wins.get(number).copied().unwrap_or(0);
                write(
                    canvas,
                    &mut rest,
                    colour,
                    &snake.score().to_string(),
                    if wins > 0 { 2 } else { 6 },
                );
                if wins > 0 {
                    write(canvas, &mut rest, theme.accent, &format!("★{wins}"), 6);
                }
            }
        }
        let players = &game.snakes()[..game.rules().players.into()];
        let reversed = players.iter().enumerate().max_by_key(|(_, snake)| snake.reversed_for());
        match reversed.filter(|(_, snake)| snake.reversed_for() > 0 && game.outcome().is_none()) {
            Some((number, snake)) => {
                let both = players.iter().all(|snake| snake.reversed_for() > 0);
                let who = if both { String::new() } else { format!("P{} ", number + 1) };
                paint_reversal(canvas, ui, rest, &who, snake.reversed_for());
            }
            None => {
                let pen = ui.pen(if self.urgent { theme.accent } else { theme.dim });
                pen.fitting(&self.status, rest.width).right(canvas, rest, &self.status);
            }
        }
    }
}

/// A badge over a bar that drains with the moves left.
fn paint_reversal(canvas: &mut Canvas, ui: &Ui, mut room: Rect, who: &str, moves_left: u32) {
    let (ramp, unit) = (ui.theme.reversed, ui.unit);
    let text = format!("▶ {who}REVERSED ◀");
    let pen = ui.pen(ramp.light).fitting(&text, room.width - 8 * unit);
    let mut badge = room.cut_right(pen.width(&text) + 8 * unit).inset(0, 2 * unit);
    ui.plate(canvas, badge, ramp.dark);
    let bar = badge.cut_bottom(4 * unit).inset(2 * unit, unit);
    canvas.fill(
        Rect { width: bar.width * moves_left as i32 / REVERSED_MOVES as i32, ..bar },
        ramp.light,
    );
    pen.centre(canvas, badge.moved(0, unit / 2), &text);
}

/// A replay's timeline, filled up to `position`.
pub fn timeline(canvas: &mut Canvas, ui: &Ui, track: Rect, position: u32, length: u32) {
    let done = (i64::from(track.width) * i64::from(position) / i64::from(length.max(1))) as i32;
    let rail = track.centred(track.width, 3 * ui.unit);
    canvas.fill(rail, ui.theme.dim.towards(ui.theme.backdrop, 150));
    canvas.fill(Rect { width: done, ..rail }, ui.theme.accent);
    let knob = Rect { x: track.x + done, width: 0, ..track }.centred(4 * ui.unit, 9 * ui.unit);
    ui.plate(canvas, knob, ui.theme.text);
}

/// The count before play resumes, in the half of the board that `head` is not in.
pub fn count_in(canvas: &mut Canvas, ui: &Ui, head: Rect, count: i32) {
    let mut lower = ui.field();
    let upper = lower.cut_top(lower.height / 2);
    let half = if head.centre().y < lower.y { lower } else { upper };
    let plate = half.centred(28 * ui.unit, 28 * ui.unit);
    ui.panel(canvas, plate, ui.theme.accent);
    ui.pen(ui.theme.text).large().centre(canvas, plate, &count.to_string());
}
