//! A report as JSON, in full, or in a line.

use std::collections::BTreeMap;
use std::io::Write;

use serde::Serialize;

use super::Report;
use crate::ai::autopilot::{Fillable, fillability};
use crate::cli::failure::{Failure, escape_control_chars};
use crate::cli::json;
use crate::game::{Heading, Map, TileKind};
use crate::level::{LevelSource, LoadError, reachable_floor};
use crate::options::Options;
use crate::text::tile_name;

#[derive(Default, Serialize)]
struct LevelJson {
    name: String,
    path: String,
    rows: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    body: String,
    options: BTreeMap<&'static str, String>,
    par: Option<u32>,
    warnings: Vec<String>,
    problems: Vec<ProblemJson>,
    grid: String,
    fillable: &'static str,
    fillable_reason: String,
    floor: usize,
    reachable: usize,
    #[serde(flatten)]
    solving: Option<Solving>,
}

#[derive(Serialize)]
struct ProblemJson {
    code: &'static str,
    tiles: Vec<[u16; 2]>,
    message: String,
    allowed: bool,
}

#[derive(Serialize)]
struct Solving {
    solved: bool,
    moves: Option<u64>,
    proved: bool,
    verdict: &'static str,
    /// How many of the autopilot's games were clears, if it played.
    clears: Option<usize>,
    games: Option<u64>,
    route: Option<String>,
    positions: Option<usize>,
}

impl LevelJson {
    fn about(source: &LevelSource) -> Self {
        let path = source.argument().to_string_lossy().into();
        Self { name: source.title().to_string(), path, fillable: "unknown", ..Self::default() }
    }
}

/// Keeps a level's place among the lines of JSON.
pub fn print_unreadable(
    out: &mut dyn Write,
    source: &LevelSource,
    error: &LoadError,
) -> Result<(), Failure> {
    let problem = ProblemJson {
        code: "unreadable",
        tiles: Vec::new(),
        message: error.to_string(),
        allowed: false,
    };
    json::print(out, &LevelJson { problems: vec![problem], ..LevelJson::about(source) })
}

/// Whether a snake can fill the floor that it can reach.
struct Filling {
    fillable: Fillable,
    floor: usize,
    reachable: usize,
}

impl Filling {
    fn reason(&self) -> String {
        let Self { fillable, floor, reachable } = self;
        if *fillable == Fillable::Yes && reachable < floor {
            format!("{fillable}, but only over {reachable} of the {floor} floor tiles")
        } else {
            fillable.to_string()
        }
    }
}

impl Report<'_> {
    fn filling(&self) -> Filling {
        let map = &self.level.map;
        let rules = self.level.options.rules();
        Filling {
            fillable: fillability(map, &rules),
            floor: map.kinds().iter().filter(|(_, kind)| kind.is_floor()).count(),
            reachable: reachable_floor(map, &rules),
        }
    }

    pub fn print_json(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let problems = self.problems.iter().map(|problem| ProblemJson {
            code: problem.code.name(),
            tiles: problem.tiles.iter().map(|tile| [tile.x, tile.y]).collect(),
            message: problem.message.to_string(),
            allowed: self.is_allowed(problem),
        });
        let filling = self.filling();
        let line = LevelJson {
            rows: self.level.map.kinds().rows(),
            body: Heading::letters(self.level.map.body()),
            options: Options::of(&self.level.options.rules()).pairs().collect(),
            par: self.level.par,
            warnings: self.problems.iter().map(|problem| problem.message.to_string()).collect(),
            problems: problems.collect(),
            grid: self.grid(),
            fillable: filling.fillable.name(),
            fillable_reason: filling.reason(),
            floor: filling.floor,
            reachable: filling.reachable,
            solving: self.clearing.as_ref().map(|clearing| Solving {
                solved: clearing.clear().is_some(),
                moves: clearing.clear().map(|clear| clear.moves),
                proved: clearing.is_proved(),
                verdict: clearing.verdict(),
                clears: clearing.clears(),
                games: clearing.games(),
                route: self.route(),
                positions: self.positions,
            }),
            ..LevelJson::about(self.source)
        };
        json::print(out, &line)
    }

    pub fn print_in_full(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let level = &self.level;
        let filling = self.filling();
        writeln!(out, "{}: {} tiles", self.path(), level.map.size())?;
        if !level.options.is_empty() {
            writeln!(out, "options: {}", level.options.arguments().join(" "))?;
        }
        writeln!(out, "grid: {}", self.grid())?;
        let walls = level.map.kinds().tiles_with(TileKind::Wall).count();
        writeln!(out, "floor: {} tiles, walls: {walls}", filling.floor)?;
        writeln!(out, "markers: {}", markers(&level.map))?;
        if level.options.rules().falling_foods(&level.map) > 0 {
            writeln!(out, "fillable: {}", filling.reason())?;
        }
        if let Some(clearing) = &self.clearing {
            writeln!(out, "solve: {clearing}")?;
        }
        if let Some(route) = self.route() {
            writeln!(out, "route: {route}")?;
        }
        self.print_problems(out, "")?;
        if self.problems.is_empty() {
            writeln!(out, "no warnings")?;
        }
        Ok(())
    }

    pub fn print_summary(&self, out: &mut dyn Write) -> Result<(), Failure> {
        let clearing = self.clearing.as_ref().map(|it| format!("; {it}")).unwrap_or_default();
        let no_warnings = if self.problems.is_empty() { ", no warnings" } else { "" };
        writeln!(out, "{}: {} tiles{no_warnings}{clearing}", self.path(), self.level.map.size())?;
        self.print_problems(out, "  ")
    }

    fn print_problems(&self, out: &mut dyn Write, indent: &str) -> Result<(), Failure> {
        for problem in &self.problems {
            let word = if self.is_allowed(problem) { "allowed" } else { "warning" };
            writeln!(out, "{indent}{word}: {} [{}]", problem.message, problem.code)?;
        }
        Ok(())
    }

    /// Only where nothing is left to chance, since elsewhere a route holds for one seed.
    fn route(&self) -> Option<String> {
        self.positions?;
        Some(self.clearing.as_ref()?.clear()?.route())
    }

    fn grid(&self) -> String {
        if self.source.is_text() { "text".into() } else { self.level.grid.to_string() }
    }

    fn path(&self) -> String {
        escape_control_chars(&self.source.argument().to_string_lossy())
    }
}

/// Where each kind of tile but wall and floor is.
fn markers(map: &Map) -> String {
    let mut markers = Vec::new();
    for kind in TileKind::ALL {
        if matches!(kind, TileKind::Floor | TileKind::Wall) {
            continue;
        }
        let name = tile_name(kind);
        let tiles: Vec<_> = map.kinds().tiles_with(kind).collect();
        match tiles[..] {
            [] => {}
            [tile] => markers.push(format!("{name} at {tile}")),
            [one, other] => markers.push(format!("{name} at {one} and {other}")),
            _ => markers.push(format!("{name} on {} tiles", tiles.len())),
        }
    }
    if markers.is_empty() { "none".into() } else { markers.join("; ") }
}
