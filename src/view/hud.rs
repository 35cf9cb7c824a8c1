//! The strip above the board: scores on the left, and what is going on on the right.

use super::art::Figure;
use super::livery::Livery;
use super::{Ui, icons};
use crate::game::{Game, REVERSED_MOVES, Speed};
use crate::gfx::{Canvas, Colour, Rect};
use crate::text::{Text, t};

/// What a contest's scores leave for the status if they can, in layout units.
const STATUS_ROOM: i32 = 70;

#[derive(Clone, Debug, Default)]
pub struct Hud {
    pub status: String,
    /// Makes the status stand out.
    pub urgent: bool,
    /// Rounds won by each snake, in a match.
    pub wins: Vec<u8>,
}

/// Words in one colour, and the gap after them in layout units.
struct Word(String, Colour, i32);

impl Word {
    fn width(&self, ui: &Ui) -> i32 {
        ui.pen(self.1).width(&self.0) + self.2 * ui.unit
    }

    fn paint(&self, canvas: &mut Canvas, ui: &Ui, rest: &mut Rect) {
        ui.pen(self.1).left(canvas, rest.cut_left(self.width(ui)), &self.0);
    }
}

impl Hud {
    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui, strip: Rect, game: &Game) {
        self.paint_with_par(canvas, ui, strip, game, None);
    }

    /// `par` is the number of moves that earns a gold medal.
    pub fn paint_with_par(
        &self,
        canvas: &mut Canvas,
        ui: &Ui,
        strip: Rect,
        game: &Game,
        par: Option<u32>,
    ) {
        let (theme, unit) = (ui.theme, ui.unit);
        canvas.fill(strip, theme.backdrop);
        let mut rest = strip.inset(5 * unit, 0);
        if game.is_contest() {
            self.paint_contest(canvas, ui, &mut rest, game);
        } else {
            Self::lone_words(ui, game, par)
                .iter()
                .for_each(|word| word.paint(canvas, ui, &mut rest));
        }
        if game.slow_for() > 0 && rest.width > 15 * unit {
            icons::figure(
                canvas,
                theme,
                rest.cut_left(15 * unit).centred(13 * unit, 13 * unit),
                Figure::Hourglass,
            );
        }
        let players = &game.snakes()[..game.rules().players.into()];
        let reversed = players.iter().enumerate().max_by_key(|(_, snake)| snake.reversed_for());
        match reversed.filter(|(_, snake)| snake.reversed_for() > 0 && game.outcome().is_none()) {
            Some((number, snake)) => {
                let all = players.iter().all(|snake| snake.reversed_for() > 0);
                let words = if all {
                    t!("hud.reversed")
                } else {
                    t!("hud.player-reversed", player = number + 1)
                };
                paint_reversal(canvas, ui, rest, &ui.say(words), snake.reversed_for());
            }
            None => {
                let pen = ui.pen(if self.urgent { theme.accent } else { theme.dim });
                let pen = pen.fitting(&self.status, rest.width);
                // A crowded strip does without its status.
                if pen.width(&self.status) <= rest.width || rest.width >= STATUS_ROOM * unit {
                    pen.right(canvas, rest, &self.status);
                }
            }
        }
    }

    fn lone_words(ui: &Ui, game: &Game, par: Option<u32>) -> Vec<Word> {
        let (theme, snake, moves) = (ui.theme, &game.snakes()[0], game.moves());
        let mut words = Vec::new();
        let mut add = |label: Text, figure: String, colour| {
            words.extend([Word(ui.say(label), theme.dim, 4), Word(figure, colour, 9)]);
        };
        match game.goal() {
            Some(0) => {}
            Some(goal) => {
                add(t!("hud.food"), format!("{}/{goal}", game.goal_progress(0)), theme.text)
            }
            None => add(t!("hud.score"), snake.score().to_string(), theme.text),
        }
        match par {
            Some(par) => {
                let colour = if moves > par.into() { theme.alert } else { theme.text };
                add(t!("hud.moves"), moves.to_string(), colour);
                add(t!("hud.par"), par.to_string(), theme.text);
            }
            None if game.rules().speed == Speed::Step => {
                add(t!("hud.moves"), moves.to_string(), theme.text)
            }
            None => add(t!("hud.length"), snake.length().to_string(), theme.text),
        }
        words.extend(
            (game.rules().lives > 1).then(|| Word(format!("♥{}", snake.lives()), theme.alert, 9)),
        );
        words
    }

    /// Each seat's badge and count. Where words would not fit, lives are pips below and wins above.
    fn paint_contest(&self, canvas: &mut Canvas, ui: &Ui, rest: &mut Rect, game: &Game) {
        let (theme, unit, seats) = (ui.theme, ui.unit, 0..game.rules().snakes());
        let wins = |seat: usize| self.wins.get(seat).copied().unwrap_or(0);
        let lives = |seat: usize| (game.rules().lives > 1).then(|| game.snakes()[seat].lives());
        let words = |seat: usize, roomy: bool| {
            let snake = &game.snakes()[seat];
            let count = match game.goal().filter(|&goal| goal > 0) {
                Some(goal) if roomy => format!("{}/{goal}", game.goal_progress(seat)),
                Some(_) => game.goal_progress(seat).to_string(),
                None => snake.score().to_string(),
            };
            let mut words = vec![Word(
                count,
                if snake.is_alive() { theme.text } else { theme.dim },
                if roomy { 4 } else { 2 },
            )];
            if roomy {
                words.extend(lives(seat).map(|lives| Word(format!("♥{lives}"), theme.alert, 4)));
                words.extend(
                    (wins(seat) > 0).then(|| Word(format!("★{}", wins(seat)), theme.accent, 4)),
                );
            }
            words
        };
        let width = |seat, roomy| {
            15 * unit + words(seat, roomy).iter().map(|word| word.width(ui)).sum::<i32>()
        };
        let roomy = seats.clone().map(|seat| width(seat, true)).sum::<i32>()
            <= rest.width - STATUS_ROOM * unit;
        for seat in seats {
            let mut chip = rest.cut_left(width(seat, roomy));
            if !roomy {
                let mut rows = chip.inset(unit, 2 * unit);
                paint_pips(canvas, ui, rows.cut_top(2 * unit), wins(seat), theme.accent);
                paint_pips(
                    canvas,
                    ui,
                    rows.cut_bottom(2 * unit),
                    lives(seat).unwrap_or(0),
                    theme.alert,
                );
            }
            let mut badge = chip.cut_left(11 * unit).centred(11 * unit, 9 * unit);
            icons::swatch(canvas, badge.cut_left(9 * unit), Livery::of(theme, seat));
            words(seat, roomy).iter().for_each(|word| word.paint(canvas, ui, &mut chip));
        }
        if let Some(goal) = game.goal().filter(|&goal| goal > 0 && !roomy) {
            let word = Word(ui.say(t!("hud.goal", goal = goal)), theme.dim, 6);
            if word.width(ui) <= rest.width {
                word.paint(canvas, ui, rest);
            }
        }
    }
}

fn paint_pips(canvas: &mut Canvas, ui: &Ui, mut row: Rect, count: u8, colour: Colour) {
    let width = if i32::from(count) * 3 * ui.unit < row.width { 2 * ui.unit } else { ui.unit };
    row.x -= ui.unit;
    for _ in 0..count {
        canvas.fill(Rect { width, ..row.cut_left(width + ui.unit) }, colour);
    }
}

/// A badge over a bar that drains with the moves left.
fn paint_reversal(canvas: &mut Canvas, ui: &Ui, mut room: Rect, words: &str, moves_left: u32) {
    let (ramp, unit) = (ui.theme.reversed, ui.unit);
    let (pen, space) = (ui.pen(ramp.light), room.width - 8 * unit);
    let text = Some(format!("▶ {words} ◀")).filter(|text| pen.small().width(text) <= space);
    let text = text.unwrap_or("▶◀".into());
    let pen = pen.fitting(&text, space);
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
