//! The strip above the board: scores on the left, and what is going on on the right.

use super::art::Figure;
use super::livery::Livery;
use super::{Scenery, Ui, icons, serpent};
use crate::game::{Game, ItemKind, REVERSED_MOVES, Speed};
use crate::gfx::{Canvas, Colour, Rect};
use crate::text::{Text, t};

/// What a contest's scores leave for the status if they can, in layout units.
const STATUS_ROOM: i32 = 70;

#[derive(Clone, Debug, Default)]
pub struct Hud {
    pub status: String,
    pub tone: Tone,
    /// Rounds won by each snake, in a match.
    pub wins: Vec<u8>,
    /// The number of moves that earns a gold medal.
    pub par: Option<u32>,
    /// In a game that has a clock.
    pub time: Option<Text>,
    /// Shown in place of the moves and the par.
    pub gold_time: Option<Text>,
    pub has_pause_button: bool,
    pub has_restart_button: bool,
}

/// How much the status stands out.
#[derive(Clone, Copy, Debug, Default)]
pub enum Tone {
    #[default]
    Quiet,
    Bright,
    Warning,
}

struct Word {
    text: String,
    colour: Colour,
    /// After it, in layout units.
    gap: i32,
}

impl Word {
    fn new(text: String, colour: Colour, gap: i32) -> Self {
        Self { text, colour, gap }
    }

    fn width(&self, ui: &Ui) -> i32 {
        ui.pen(self.colour).width(&self.text) + self.gap * ui.unit
    }

    fn paint(&self, canvas: &mut Canvas, ui: &Ui, rest: &mut Rect) {
        ui.pen(self.colour).left(canvas, rest.cut_left(self.width(ui)), &self.text);
    }
}

impl Hud {
    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui, strip: Rect, game: &Game) {
        let theme = ui.theme;
        let unit = ui.unit;
        canvas.fill(strip, theme.backdrop);
        let mut top = first_line(ui, strip);
        let second_line = Rect { y: top.bottom(), height: strip.height - top.height, ..strip };
        if self.has_pause_button {
            paint_pause_button(canvas, ui, top.cut_right(ui.finger));
        }
        if self.has_restart_button {
            paint_restart_button(canvas, ui, top.cut_right(ui.finger));
        }
        let mut rest = top.inset(5 * unit, 0);
        if ui.is_touch() {
            rest = rest.centred(rest.width, 20 * unit);
        }
        if game.is_contest() {
            self.paint_contest(canvas, ui, &mut rest, game);
            if ui.scenery == Scenery::LAIR {
                serpent::paint_race(canvas, ui, strip, game);
            }
        } else {
            for word in self.lone_words(ui, game) {
                word.paint(canvas, ui, &mut rest);
            }
        }
        if game.slow_for() > 0 && rest.width > 15 * unit {
            let square = rest.cut_left(15 * unit).centred(13 * unit, 13 * unit);
            icons::figure(canvas, theme, square, Figure::Item(ItemKind::Slow));
        }
        if ui.is_upright() {
            rest = second_line.inset(5 * unit, 0);
            if let Some(time) = &self.time {
                let pen = ui.pen(theme.accent).large();
                let time = ui.say(time);
                pen.left(canvas, rest.cut_left(pen.width(&time) + 6 * unit), &time);
            }
        }
        self.paint_status(canvas, ui, rest, game);
    }

    /// Reversed controls take its place while they last.
    fn paint_status(&self, canvas: &mut Canvas, ui: &Ui, rest: Rect, game: &Game) {
        let Ui { theme, unit, .. } = *ui;
        let players = game.players();
        let reversed = players.iter().enumerate().max_by_key(|(_, snake)| snake.reversed_for());
        if let Some((number, snake)) = reversed
            && snake.reversed_for() > 0
            && game.outcome().is_none()
        {
            let all = players.iter().all(|snake| snake.reversed_for() > 0);
            let words = if all {
                t!("hud.reversed")
            } else {
                t!("hud.player-reversed", player = number + 1)
            };
            return paint_reversal(canvas, ui, rest, &ui.say(words), snake.reversed_for());
        }
        let pen = ui.pen(match self.tone {
            Tone::Quiet => theme.dim,
            Tone::Bright => theme.accent,
            Tone::Warning => theme.alert,
        });
        let pen = pen.fitting(&self.status, rest.width);
        // A crowded strip does without its status.
        if ui.is_upright() && self.time.is_none() {
            pen.centre(canvas, rest, &self.status);
        } else if pen.width(&self.status) <= rest.width || rest.width >= STATUS_ROOM * unit {
            pen.right(canvas, rest, &self.status);
        }
    }

    fn lone_words(&self, ui: &Ui, game: &Game) -> Vec<Word> {
        let theme = ui.theme;
        let snake = &game.snakes()[0];
        let moves = game.moves();
        let mut words = Vec::new();
        let mut add = |label: Text, figure: String, colour| {
            words.extend([Word::new(ui.say(label), theme.dim, 4), Word::new(figure, colour, 9)]);
        };
        match game.goal() {
            Some(0) => {}
            Some(goal) => {
                add(t!("hud.food"), format!("{}/{goal}", game.goal_progress(0)), theme.text)
            }
            None => add(t!("hud.score"), snake.score().to_string(), theme.text),
        }
        if let Some(gold) = &self.gold_time {
            add(t!("hud.gold"), ui.say(gold), theme.text);
        } else if let Some(par) = self.par {
            let colour = if moves > par.into() { theme.alert } else { theme.text };
            // Two buttons leave a phone little room.
            if self.has_restart_button && ui.is_upright() {
                add(t!("hud.moves"), format!("{moves}/{par}"), colour);
            } else {
                add(t!("hud.moves"), moves.to_string(), colour);
                add(t!("hud.par"), par.to_string(), theme.text);
            }
        } else if game.rules().speed == Speed::Step {
            add(t!("hud.moves"), moves.to_string(), theme.text);
        } else if self.time.is_none() || ui.is_upright() {
            add(t!("hud.length"), snake.length().to_string(), theme.text);
        }
        // Upright, the clock is on the second line.
        if let Some(time) = &self.time
            && !ui.is_upright()
        {
            words.insert(0, Word::new(ui.say(time), theme.accent, 9));
        }
        if game.rules().lives > 1 {
            words.push(Word::new(format!("♥{}", snake.lives()), theme.alert, 9));
        }
        words
    }

    /// Each seat's badge and count. Where words would not fit, lives are pips below and wins above.
    fn paint_contest(&self, canvas: &mut Canvas, ui: &Ui, rest: &mut Rect, game: &Game) {
        let theme = ui.theme;
        let unit = ui.unit;
        let seats = 0..game.rules().snakes();
        let wins = |seat: usize| self.wins.get(seat).copied().unwrap_or(0);
        let lives = |seat: usize| (game.rules().lives > 1).then(|| game.snakes()[seat].lives());
        let words = |seat: usize, roomy: bool| {
            let snake = &game.snakes()[seat];
            let count = match game.goal() {
                None | Some(0) => snake.score().to_string(),
                Some(goal) if roomy => format!("{}/{goal}", game.goal_progress(seat)),
                Some(_) => game.goal_progress(seat).to_string(),
            };
            let colour = if snake.is_alive() { theme.text } else { theme.dim };
            let mut words = vec![Word::new(count, colour, if roomy { 4 } else { 2 })];
            if roomy && let Some(lives) = lives(seat) {
                words.push(Word::new(format!("♥{lives}"), theme.alert, 4));
            }
            if roomy && wins(seat) > 0 {
                words.push(Word::new(format!("★{}", wins(seat)), theme.accent, 4));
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
                let lives = lives(seat).unwrap_or(0);
                paint_pips(canvas, ui, rows.cut_bottom(2 * unit), lives, theme.alert);
            }
            let mut badge = chip.cut_left(11 * unit).centred(11 * unit, 9 * unit);
            let mut livery = Livery::of(theme, seat);
            if ui.scenery == Scenery::LAIR && !game.is_player(seat) {
                livery = serpent::livery(theme, game, livery);
            }
            icons::swatch(canvas, badge.cut_left(9 * unit), livery);
            for word in words(seat, roomy) {
                word.paint(canvas, ui, &mut chip);
            }
        }
        if !roomy && let Some(goal @ 1..) = game.goal() {
            let word = Word::new(ui.say(t!("hud.goal", goal = goal)), theme.dim, 6);
            if word.width(ui) <= rest.width {
                word.paint(canvas, ui, rest);
            }
        }
    }
}

/// Only a phone that is upright has a second.
fn first_line(ui: &Ui, strip: Rect) -> Rect {
    Rect { height: if ui.is_upright() { ui.finger } else { strip.height }, ..strip }
}

fn paint_pause_button(canvas: &mut Canvas, ui: &Ui, area: Rect) {
    let unit = ui.unit;
    ui.plate(canvas, area.inset(2 * unit, 2 * unit), ui.theme.panel);
    let mut sign = area.centred(8 * unit, 9 * unit);
    canvas.fill(sign.cut_left(3 * unit), ui.theme.text);
    canvas.fill(sign.cut_right(3 * unit), ui.theme.text);
    canvas.note_target("pause", area);
}

/// Beside the pause button.
pub fn restart_button(ui: &Ui) -> Rect {
    let mut top = first_line(ui, ui.hud());
    top.cut_right(ui.finger);
    top.cut_right(ui.finger)
}

fn paint_restart_button(canvas: &mut Canvas, ui: &Ui, area: Rect) {
    const ARROW: [&str; 9] = [
        "..#####.#",
        ".##...###",
        "##...####",
        "##.......",
        "##.......",
        "##.....##",
        "##.....##",
        ".##...##.",
        "..#####..",
    ];
    let unit = ui.unit;
    ui.plate(canvas, area.inset(2 * unit, 2 * unit), ui.theme.panel);
    let dot = Rect { width: unit, height: unit, ..area.centred(9 * unit, 9 * unit) };
    for (y, row) in ARROW.into_iter().enumerate() {
        for (x, _) in row.match_indices('#') {
            canvas.fill(dot.moved(x as i32 * unit, y as i32 * unit), ui.theme.text);
        }
    }
    canvas.note_target("restart", area);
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
    let ramp = ui.theme.reversed;
    let unit = ui.unit;
    let pen = ui.pen(ramp.light);
    let space = room.width - 8 * unit;
    let mut text = format!("▶ {words} ◀");
    if pen.small().width(&text) > space {
        text = "▶◀".into();
    }
    let pen = pen.fitting(&text, space);
    let mut badge = room.cut_right(pen.width(&text) + 8 * unit).inset(0, 2 * unit);
    ui.plate(canvas, badge, ramp.dark);
    let bar = badge.cut_bottom(4 * unit).inset(2 * unit, unit);
    let width = bar.width * moves_left as i32 / REVERSED_MOVES as i32;
    canvas.fill(Rect { width, ..bar }, ramp.light);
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
