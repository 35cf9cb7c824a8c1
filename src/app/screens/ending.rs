//! What a player sees on clearing the last stage of a pack.

use std::time::Duration;

use crate::app::progress;
use crate::game::Medal;
use crate::gfx::Canvas;
use crate::input::Action;
use crate::level::Pack;
use crate::options::Options;
use crate::text::{Text, t};
use crate::ui::{Context, Screen, Transition};
use crate::view::{Ui, parade, trophies};

/// After this the parade stands still, and costs nothing.
const PARADE: Duration = Duration::from_secs(40);

pub struct EndingPage {
    name: Text,
    words: Text,
    medals: Vec<Medal>,
    moves: u64,
    /// The last stage's options, for its world.
    look: Options,
    age: Duration,
}

impl EndingPage {
    /// `None` unless every stage is cleared.
    pub fn new(pack: &Pack, cx: &Context) -> Option<Self> {
        let stages = progress::completed(pack, cx)?;
        Some(Self {
            name: pack.name.clone(),
            words: pack.ending.clone().unwrap_or(t!("ending.usual")),
            medals: stages.iter().map(|(_, result)| result.medal).collect(),
            moves: stages.iter().filter_map(|(_, result)| Some(result.best?.moves)).sum(),
            look: stages.last()?.0.options.clone(),
            age: Duration::ZERO,
        })
    }
}

impl Screen for EndingPage {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn act(&mut self, action: Action, _cx: &mut Context) -> Transition {
        if matches!(action, Action::Confirm | Action::Back | Action::Press(..)) {
            Transition::Back
        } else {
            Transition::Stay
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        if self.is_animated(cx) {
            self.age += elapsed;
        }
        Transition::Stay
    }

    fn is_animated(&self, cx: &Context) -> bool {
        self.age < PARADE && !cx.settings.reduced_motion
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui_with(&self.look);
        let Ui { theme, unit, .. } = ui;
        let mut inside = parade::paint(canvas, &ui, self.age).inset(8 * unit, 5 * unit);
        trophies::cup(canvas, &ui, inside.cut_top(if ui.is_sideways() { 36 } else { 54 } * unit));
        let name = ui.say(&self.name);
        let row = inside.cut_top(24 * unit);
        ui.pen(theme.accent).large().centre_fitted(canvas, row, &name);
        let figures =
            t!("ending.figures", n = self.medals.len(), moves = t!("moves", n = self.moves));
        ui.pen(theme.dim).centre(canvas, inside.cut_bottom(13 * unit), &ui.say(figures));
        let tally = inside.cut_bottom(16 * unit).centred(96 * unit, 13 * unit);
        trophies::tally(canvas, &ui, tally, self.medals.iter().copied());
        ui.pen(theme.text).paragraph(canvas, inside, &ui.say(&self.words));
    }
}
