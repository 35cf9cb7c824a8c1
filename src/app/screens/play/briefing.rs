//! What a player is told before the first move.

use crate::app::screens::layout;
use crate::game::{Edges, GRAVITY, Game, Heading, ItemKind, Twist};
use crate::gfx::Colour;
use crate::input::{Action, Key};
use crate::play::{Match, MatchPlan, Origin};
use crate::text::{Text, t, twist_line, twist_name};
use crate::ui::Context;
use crate::view::Ui;

/// With more twists than this, only their names are given.
const EXPLAINED_TWISTS: usize = 2;

pub struct Line {
    pub words: String,
    pub colour: Colour,
    pub twist: Option<&'static Twist>,
    /// It is not worth a smaller board.
    pub is_optional: bool,
}

fn title(plan: &MatchPlan) -> Option<Text> {
    match &plan.origin {
        _ if plan.is_time_trial() => Some(t!("trials.label", name = plan.name()?)),
        Origin::Stage { number, .. } => {
            Some(t!("stage.label", number = *number, name = plan.name()?))
        }
        Origin::Daily(daily) => {
            Some(Text::list([daily.kind.title(), daily.date.to_string().into()]))
        }
        // A lone level's name is worth a panel only as the heading of its hint.
        _ if plan.level.as_ref()?.hint.is_some() => plan.name(),
        _ => None,
    }
}

fn goal(Match { plan, live, .. }: &Match) -> Option<Text> {
    let game = live.game();
    let has_exit = game.items().iter().any(|item| item.kind == ItemKind::Exit);
    match game.goal().filter(|&goal| goal > 0) {
        // Its name is its goal.
        Some(_) if plan.is_time_trial() => None,
        Some(goal) if game.is_contest() => Some(t!("goal.race", n = goal)),
        Some(goal) if has_exit => Some(t!("goal.eat-and-leave", n = goal)),
        Some(goal) => Some(t!("goal.eat", n = goal)),
        None if has_exit => Some(t!("goal.leave")),
        None if game.moves_before_starving(0).is_some() => Some(t!("goal.eat-and-outlast")),
        None if game.is_contest() => Some(t!("goal.outlast")),
        None if plan.is_stage() => Some(t!("goal.fill")),
        None if !game.rules().twists.allow_food() => Some(t!("goal.cover")),
        None => None,
    }
}

/// The name and the goal. A phone has no room for both on one line.
pub fn heading(game_match: &Match, ui: &Ui) -> Option<String> {
    let parts = [title(&game_match.plan), goal(game_match)];
    let parts: Vec<_> = parts.into_iter().flatten().map(|part| ui.say(part)).collect();
    if parts.is_empty() {
        return None;
    }
    Some(parts.join(if ui.is_touch() { "\n" } else { " · " }))
}

/// Who each snake is, and what steers it.
pub fn seat_labels(game: &Game, cx: &Context) -> Vec<String> {
    let players = usize::from(game.rules().players);
    if game.snakes().len() == 1 {
        return Vec::new();
    }
    if players == 1 {
        return vec![cx.ui().say(t!("seat.you"))];
    }
    let label = |player| {
        if cx.seats.has_pad(player) {
            t!("seat.with-pad", player = player + 1)
        } else {
            t!("seat.player", player = player + 1, keys = steering(player, cx))
        }
    };
    (0..players).map(|player| cx.ui().say(label(player))).collect()
}

fn steering(player: usize, cx: &Context) -> Text {
    let ways = [Heading::Up, Heading::Left, Heading::Down, Heading::Right];
    let keys =
        ways.map(|heading| cx.settings.keys.keys_for(Action::Steer { player, heading }).first());
    if keys.iter().zip(ways).all(|(&key, way)| key == Some(&Key::Arrow(way))) {
        return t!("keys.arrows");
    }
    if keys.iter().all(|key| matches!(key, Some(Key::NumPad(_)))) {
        return t!("keys.keypad");
    }
    let names = keys.map(|key| key.map_or("?".into(), |key| cx.ui().say(key.label())));
    let are_short = names.iter().all(|name| name.chars().count() == 1);
    names.join(if are_short { "" } else { " " }).into()
}

pub fn lines(game_match: &Match, cx: &Context) -> Vec<Line> {
    let ui = cx.ui();
    let plan = &game_match.plan;
    let game = game_match.game();
    let line =
        |text: Text, colour| Line { words: ui.say(text), colour, twist: None, is_optional: false };
    let mut lines = Vec::new();
    // At step speed these stay below the board.
    let has_bar = !layout::bar(&ui, game).is_empty();
    if !has_bar {
        let hint = plan.level.as_ref().and_then(|level| level.hint.clone());
        lines.extend(heading(game_match, &ui).map(|words| line(words.into(), ui.theme.accent)));
        lines.extend(hint.map(|hint| line(hint, ui.theme.dim)));
    }
    if let Some(ghost) = game_match.ghost() {
        lines.push(line(t!("ghost.race", result = ghost.result.text()), ui.theme.accent));
    }
    if game_match.is_out_of_date && !has_bar {
        lines.push(line(t!("daily.other-day"), ui.theme.dim));
    }
    let twists = game.rules().twists;
    if twists.iter().count() > EXPLAINED_TWISTS {
        lines.push(line(Text::list(twists.iter().map(twist_name)), ui.theme.text));
    } else {
        // Gravity is plain to see, and a panel would hide the puzzle every time.
        for twist in twists.iter().filter(|&twist| twist != &GRAVITY) {
            let text = t!("twist.explained", name = twist_name(twist), line = twist_line(twist));
            lines.push(Line { twist: Some(twist), ..line(text, ui.theme.text) });
        }
    }
    let is_newcomer = cx.store.records().recent.is_empty();
    if is_newcomer && game.rules().players == 1 && !has_bar {
        for advice in first_advice(game, cx) {
            lines.push(Line { is_optional: true, ..line(advice, ui.theme.text) });
        }
    }
    lines
}

/// The keys, and what the edges do if the snake can reach them.
fn first_advice(game: &Game, cx: &Context) -> Vec<Text> {
    let pause = cx.settings.keys.hint(Action::Pause);
    let mut advice =
        vec![t!("first.steer", first = steering(0, cx), second = steering(1, cx), pause = pause)];
    let size = game.board().size();
    if game.board().floor().any(|tile| size.is_on_rim(tile)) {
        if game.rules().edges == Edges::Wrap {
            advice.push(t!("first.wrap"));
        } else if game.rules().twists.allow_crashes() {
            advice.push(t!("first.solid"));
        }
    }
    advice
}
