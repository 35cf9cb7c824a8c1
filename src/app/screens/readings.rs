//! A picture that can be read in more than one way, beside its readings, for the player to choose.

use crate::game::Grid;
use crate::gfx::{Canvas, Colour, Rect};
use crate::level::{Level, Rgb, WarningCode};
use crate::options::{Config, OptionId};
use crate::play::{MatchPlan, Origin};
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Next, Transition, gallery};
use crate::view::menu::Cells;
use crate::view::{Ui, board};

/// Besides the one in play. Any more are too unlikely to be worth the room.
const MOST_ALTERNATIVES: usize = 2;
/// In layout units: what a card's frame and label take from the room for its picture.
const CARD_FRAME: i32 = 6;

/// Goes over the game that it asks about.
pub struct Readings {
    picture: Grid<Rgb>,
    /// The one in play comes first.
    plans: Vec<MatchPlan>,
}

impl Readings {
    /// Whether the player's own level has another reading, and its maker has not allowed the doubt.
    pub fn are_in_doubt(plan: &MatchPlan) -> bool {
        let (Origin::Level(_), Some(level)) = (&plan.origin, &plan.level) else { return false };
        let is_open = |code| {
            matches!(
                code,
                WarningCode::DoubtfulGrid | WarningCode::LostDetail | WarningCode::Inverted
            ) && !level.allow.contains(&code)
        };
        !level.alternatives.is_empty() && level.warnings.iter().any(|doubt| is_open(doubt.code))
    }

    /// `None` if no other reading can be played.
    pub fn of(plan: &MatchPlan, cx: &Context) -> Option<Self> {
        let mut plans = vec![plan.clone()];
        for &reading in plan.level.as_ref()?.alternatives.iter().take(MOST_ALTERNATIVES) {
            let mut chosen = plan.chosen.clone();
            let id = if reading.tiles == plan.config.reading.tiles {
                OptionId::Invert
            } else {
                OptionId::Tiles
            };
            chosen.choose(id, &Config { reading, ..plan.config });
            if let Ok(other) = cx.load(plan.origin.clone(), &chosen) {
                plans.push(other.with_autopilot(plan.autopilot));
            }
        }
        let room = picture_cell(&cx.ui());
        let side = room.width.min(room.height) - CARD_FRAME * cx.ui().unit;
        let picture = plan.origin.source()?.thumbnail(side.max(1) as usize, cx.platform())?;
        if plans.len() > 1 { Some(Self { picture, plans }) } else { None }
    }

    fn level(&self, place: usize) -> &Level {
        self.plans[place].level.as_ref().expect("each was read from the picture")
    }

    fn is_inverted(&self, place: usize) -> bool {
        self.plans[place].config.reading.invert
    }

    /// The line of the level's file that settles on this reading.
    fn setting(&self, place: usize) -> String {
        let is_about_tone = self.is_inverted(1) != self.is_inverted(0);
        match place {
            0 if is_about_tone => format!("allow = [\"{}\"]", WarningCode::Inverted),
            1 if is_about_tone => "invert = true".into(),
            _ => format!("tiles = \"{}\"", self.level(place).map.size()),
        }
    }
}

/// The picture takes one half, and the readings the other.
fn halves(ui: &Ui) -> (Rect, Rect) {
    let mut area = gallery::cells(ui, 2).area;
    let first =
        if ui.is_upright() { area.cut_top(area.height / 2) } else { area.cut_left(area.width / 2) };
    (first, area)
}

fn picture_cell(ui: &Ui) -> Rect {
    halves(ui).0
}

fn paint_picture(canvas: &mut Canvas, room: Rect, picture: &Grid<Rgb>) {
    let [width, height] = [picture.size().width, picture.size().height].map(i32::from);
    let scale = (room.width / width).min(room.height / height).max(1);
    let area = room.centred(width * scale, height * scale);
    canvas.clipped(room, |canvas| {
        for (dot, Rgb([red, green, blue])) in picture.iter() {
            let square = Rect::new(area.x, area.y, scale, scale);
            let square = square.moved(i32::from(dot.x) * scale, i32::from(dot.y) * scale);
            canvas.fill(square, Colour(u32::from_be_bytes([0, red, green, blue])));
        }
    });
}

impl ListScreen for Readings {
    type Item = usize;

    fn name(&self) -> &'static str {
        "readings"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<usize> {
        let (_, area) = halves(&cx.ui());
        let count = self.plans.len();
        let cells = if cx.ui().is_upright() {
            Cells::row(area, count)
        } else {
            Cells { area, columns: 1, height: (area.height / count as i32).max(1) }
        };
        let card = |place| Entry::card(place, format!("reading-{}", place + 1));
        List::page(t!("readings")).section(cells, (0..self.plans.len()).map(card))
    }

    fn pick(&mut self, place: usize, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        if place == 0 {
            return Ok(self.back());
        }
        let plan = self.plans[place].clone();
        cx.setup = cx.stored_setup(&plan);
        // This screen closes, and then the game beneath it.
        Ok(Transition::Back.then(Transition::Back).then(Transition::play(plan)))
    }

    /// The screen says all that the notice of the doubt does.
    fn enter(&mut self, _menu: &mut Menu, cx: &mut Context) {
        if let Some(doubt) = self.plans[0].doubts().first() {
            cx.notices.withdraw(doubt);
        }
    }

    fn back(&self) -> Transition {
        Transition::to_game(Next::Resume)
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&usize>, cx: &Context) {
        let ui = cx.ui();
        let room =
            gallery::card(canvas, &ui, picture_cell(&ui), &ui.say(t!("readings.picture")), false);
        paint_picture(canvas, room, &self.picture);
        let (Some(&place), Some(source)) = (selected, self.plans[0].origin.source()) else {
            return;
        };
        let file = format!("{}.toml", source.file_stem());
        let caption = t!("readings.keep", line = self.setting(place), file = file);
        let area = gallery::short_caption_area(&ui);
        ui.pen(ui.theme.text).paragraph(canvas, area, &ui.say(caption));
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<usize>, cx: &Context) {
        let ui = cx.ui();
        let level = self.level(card.item);
        let size = level.map.size().to_string();
        let label = if self.is_inverted(card.item) {
            t!("readings.light-walls", size = size)
        } else {
            t!("readings.size", size = size)
        };
        let room = gallery::card(canvas, &ui, card.cell, &ui.say(label), card.is_selected);
        board::thumbnail(canvas, &cx.ui_with(&level.options), room, level.map.kinds());
    }
}
