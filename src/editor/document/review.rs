//! What `snake check` would say of the level in the editor.

use super::evidence::Evidence;
use super::state::Document;
use crate::ai::autopilot::{Fillable, fillability};
use crate::game::{Board, Body, Grid, Heading, Map, Rules, Speed, TileKind, given_body};
use crate::level::{Warning, WarningCode, diagnose};
use crate::options::Config;
use crate::play::{ClearedGame, LevelCheck};
use crate::text::{Text, t};

/// A puzzle of at most so many tiles gets a few milliseconds of search after each change.
const SMALL_PUZZLE: usize = 400;
const QUICK_WORK: usize = 2000;

#[derive(Clone)]
pub struct Review {
    subject: Subject,
    /// Allowed or not. One that stops the level from starting comes first.
    pub warnings: Vec<Warning>,
    /// Whether a snake could fill the floor, where that is the game.
    pub fillable: Text,
    /// Empty unless the level gives one that fits.
    pub body: Body,
}

/// All that a review depends on.
#[derive(Clone)]
struct Subject {
    kinds: Grid<TileKind>,
    body: Vec<Heading>,
    rules: Rules,
    par: Option<u32>,
    evidence: Evidence,
}

impl Review {
    pub fn of(document: &Document) -> Self {
        let config = document.options().config();
        let subject = Subject {
            kinds: document.drawing.kinds().clone(),
            body: document.details.body.clone(),
            rules: config.rules,
            par: document.details.par,
            evidence: document.evidence.clone(),
        };
        let map = match document.checked_map() {
            Ok(map) => map,
            Err(fault) => {
                let warnings = vec![fault];
                return Self { subject, warnings, fillable: Text::EMPTY, body: Body::new() };
            }
        };
        let mut warnings = diagnose(&map, &config.rules);
        if let Some(shortest) = shortest(&map, &config, &document.evidence) {
            warnings.extend(shortest.findings(document.details.par));
        }
        warnings.extend(document.evidence.stale_proof(&map, &config.rules));
        warnings.sort_by_key(|warning| warning.code != WarningCode::CannotStart);
        let body = given_body(&Board::new(map.clone(), config.rules.edges)).unwrap_or_default();
        Self { subject, warnings, fillable: fillable(map, &config.rules), body }
    }

    /// Checks again if anything has changed.
    pub fn update(&mut self, document: &Document) {
        let Subject { kinds, body, rules, par, evidence } = &self.subject;
        let is_current = kinds == document.drawing.kinds()
            && *body == document.details.body
            && *rules == document.options().rules()
            && *par == document.details.par
            && *evidence == document.evidence;
        if !is_current {
            *self = Self::of(document);
        }
    }

    /// Nothing can allow one that stops the level from starting.
    pub fn not_allowed(&self, allowed: &[WarningCode]) -> Vec<&Warning> {
        let stands = |code| code == WarningCode::CannotStart || !allowed.contains(&code);
        self.warnings.iter().filter(|warning| stands(warning.code)).collect()
    }
}

fn fillable(map: Map, rules: &Rules) -> Text {
    if map.has_own_goal() || rules.goal.is_some() {
        return Text::EMPTY;
    }
    match fillability(&map, rules) {
        Fillable::Yes => t!("editor.fillable.yes"),
        Fillable::No(_) => t!("editor.fillable.no"),
        Fillable::Unknown(_) => t!("editor.fillable.unknown"),
    }
}

/// The one that Solve found, while it holds, or else one that a quick search finds.
fn shortest(map: &Map, config: &Config, evidence: &Evidence) -> Option<ClearedGame> {
    if let Some(clear) = &evidence.shortest
        && clear.recording.is_of(map, &config.rules)
    {
        return Some(clear.clone());
    }
    if config.rules.speed != Speed::Step || map.size().area() > SMALL_PUZZLE {
        return None;
    }
    LevelCheck::new(map, config).advance(QUICK_WORK)?.shortest().cloned()
}

pub fn warning_title(code: WarningCode) -> Text {
    match code {
        WarningCode::SealedRoom => t!("editor.code.sealed-room"),
        WarningCode::DeadEnd => t!("editor.code.dead-end"),
        WarningCode::TrapRoom => t!("editor.code.trap-room"),
        WarningCode::UnsafeStart => t!("editor.code.unsafe-start"),
        WarningCode::SealedStart => t!("editor.code.sealed-start"),
        WarningCode::StartsApart => t!("editor.code.starts-apart"),
        WarningCode::StartsClose => t!("editor.code.starts-close"),
        WarningCode::UnsafeFood => t!("editor.code.unsafe-food"),
        WarningCode::BlockedPortal => t!("editor.code.blocked-portal"),
        WarningCode::OutOfReach => t!("editor.code.out-of-reach"),
        WarningCode::NoDoor => t!("editor.code.no-door"),
        WarningCode::NoKey => t!("editor.code.no-key"),
        WarningCode::TooFewCrates => t!("editor.code.too-few-crates"),
        WarningCode::ParTooLow => t!("editor.code.par-too-low"),
        WarningCode::ParTooHigh => t!("editor.code.par-too-high"),
        WarningCode::UnusedPiece => t!("editor.code.unused-piece"),
        WarningCode::StaleReplay => t!("editor.code.stale-replay"),
        WarningCode::StrayFile => t!("editor.code.stray-file"),
        WarningCode::GoalTooHigh => t!("editor.code.goal-too-high"),
        WarningCode::CannotStart => t!("editor.code.cannot-start"),
        WarningCode::StrayMarker => t!("editor.code.stray-marker"),
        WarningCode::UnclearTile => t!("editor.code.unclear-tile"),
        WarningCode::DoubtfulGrid => t!("editor.code.doubtful-grid"),
        WarningCode::LostDetail => t!("editor.code.lost-detail"),
        WarningCode::Inverted => t!("editor.code.inverted"),
    }
}
