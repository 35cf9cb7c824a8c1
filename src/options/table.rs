//! The table of options. To add one, add a row, and its id in the same place in [`OptionId`].

use std::sync::LazyLock;

use super::row::{OptionId, Row, Scope};
use super::values::{Count, Named, Optional, Sizes, Speeds, Switch, TwistSets};
use crate::ai::rivals::Strength;
use crate::game::{Edges, MAX_PLAYERS, Mode, Start};
use crate::text::t;
use crate::view::{Scenery, Theme};

#[rustfmt::skip]
pub static OPTIONS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    use OptionId as Id;
    use Scope::*;
    vec![
        Row::new(Id::Mode, "mode", Rules, t!("option.mode"), t!("option.mode.help"), |c| &mut c.mode, Named(vec![
            (Mode::Classic, Mode::Classic.name(), t!("option.mode.classic")),
            (Mode::Arcade, Mode::Arcade.name(), t!("option.mode.arcade")),
            (Mode::Terrain, Mode::Terrain.name(), t!("option.mode.terrain")),
        ])),
        Row::new(Id::Size, "size", Board, t!("option.size"), t!("option.size.help"), |c| &mut c.size, Sizes),
        Row::new(Id::Edges, "edges", Rules, t!("option.edges"), t!("option.edges.help"), |c| &mut c.rules.edges, Named(vec![
            (Edges::Wrap, "wrap", t!("option.edges.wrap")),
            (Edges::Solid, "solid", t!("option.edges.solid")),
        ])),
        Row::new(Id::Start, "start", Rules, t!("option.start"), t!("option.start.help"), |c| &mut c.rules.start, Named(vec![
            (Start::Centre, "centre", t!("option.start.centre")),
            (Start::Corner, "corner", t!("option.start.corner")),
            (Start::Anywhere, "anywhere", t!("option.start.anywhere")),
        ])).offered_if(|_| false),
        Row::new(Id::Length, "length", Rules, t!("option.length"), t!("option.length.help"), |c| &mut c.rules.length,
            Count::with_stops(1..=65_535, &[1, 2, 3, 4, 6, 9, 14, 20]))
            .with_summary(|n, _| t!("option.length.chosen", n = n)),
        Row::new(Id::Speed, "speed", Rules, t!("option.speed"), t!("option.speed.help"), |c| &mut c.rules.speed, Speeds)
            .with_summary(|speed, _| t!("option.speed.chosen", speed = speed)),
        Row::new(Id::Foods, "foods", Rules, t!("option.foods"), t!("option.foods.help"), |c| &mut c.rules.foods,
            Optional::auto(Count::each(1..=9)))
            .with_summary(|n, _| t!("option.foods.chosen", n = n)),
        Row::new(Id::Twists, "twists", Rules, t!("option.twists"), t!("option.twists.help"), |c| &mut c.rules.twists, TwistSets)
            .without_dial(),
        Row::new(Id::Stars, "specials", Rules, t!("option.stars"), t!("option.stars.help"), |c| &mut c.rules.stars, Switch)
            .with_summary(|_, c| if c.rules.stars { t!("option.stars.on") } else { t!("option.stars.off") }),
        Row::new(Id::Goal, "goal", Rules, t!("option.goal"), t!("option.goal.help"), |c| &mut c.rules.goal,
            Optional { values: Count::with_stops(1..=65_535, &[3, 5, 10, 15, 20, 30, 50, 100]), word: "none", text: t!("option.none") })
            .with_summary(|n, _| t!("option.goal.chosen", n = n)),
        Row::new(Id::Lives, "lives", Rules, t!("option.lives"), t!("option.lives.help"), |c| &mut c.rules.lives, Count::each(1..=9))
            .with_summary(|n, _| t!("option.lives.chosen", n = n)),
        Row::new(Id::Players, "players", Rules, t!("option.players"), t!("option.players.help"), |c| &mut c.rules.players, Count::each(1..=MAX_PLAYERS as u32))
            .with_summary(|n, _| t!("option.players.chosen", n = n)),
        Row::new(Id::Rivals, "rivals", Rules, t!("option.rivals"), t!("option.rivals.help"), |c| &mut c.rules.rivals, Count::each(0..=3))
            .with_summary(|n, _| t!("option.rivals.chosen", n = n)),
        Row::new(Id::Strength, "strength", Rules, t!("option.strength"), t!("option.strength.help"), |c| &mut c.strength, Named(vec![
            (Strength::Easy, Strength::Easy.name(), t!("option.strength.easy")),
            (Strength::Medium, Strength::Medium.name(), t!("option.strength.medium")),
            (Strength::Hard, Strength::Hard.name(), t!("option.strength.hard")),
        ])).offered_if(|c| c.rules.rivals > 0),
        Row::new(Id::Wins, "wins", Match, t!("option.wins"), t!("option.wins.help"), |c| &mut c.wins, Count::each(1..=9))
            .offered_if(|c| c.rules.players + c.rules.rivals > 1),
        Row::new(Id::Theme, "theme", Look, t!("option.theme"), t!("option.theme.help"), |c| &mut c.theme,
            Optional::auto(Named(Theme::ALL.map(|theme| (theme, theme.name, theme.label.clone())).into()))),
        Row::new(Id::Scenery, "world", Look, t!("option.world"), t!("option.world.help"), |c| &mut c.scenery,
            Named(Scenery::choices().map(|world| (world, world.name(), world.label())).collect())),
        Row::new(Id::Cell, "cell", Reading, t!("option.cell"), t!("option.cell.help"), |c| &mut c.reading.cell,
            Optional::auto(Count::with_stops(1..=8192, &[1, 8, 16, 32]))),
        Row::new(Id::Tiles, "tiles", Reading, t!("option.tiles"), t!("option.tiles.help"), |c| &mut c.reading.tiles,
            Optional::auto(Sizes)),
        Row::new(Id::Invert, "invert", Reading, t!("option.invert"), t!("option.invert.help"), |c| &mut c.reading.invert, Switch)
            .bare_flag(),
    ]
});

impl Row {
    pub fn of(id: OptionId) -> &'static Self {
        &OPTIONS[id as usize]
    }

    /// Letter case and spaces round the name do not matter.
    pub fn named(name: &str) -> Option<&'static Self> {
        OPTIONS.iter().find(|row| row.name.eq_ignore_ascii_case(name.trim()))
    }
}
