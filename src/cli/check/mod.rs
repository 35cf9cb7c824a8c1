//! What `snake check` finds out about a level, and how it says so.

mod preview;
mod print;
mod replays;

pub use preview::ContactSheet;
pub use print::print_unreadable;
pub use replays::ReplayFolder;

use super::failure::Failure;
use super::progress::Progress;
use crate::level::{self, Level, LevelSource, LoadError, Stray, Warning, WarningCode, diagnose};
use crate::options::{Options, Scope};
use crate::platform::Platform;
use crate::play::{ClearedGame, Clearing, LevelCheck, Proof};

/// The solving that is done between two updates of the progress line.
const WORK_A_SLICE: usize = 20_000;

/// A level to check, with the stray files that were likely meant for it.
pub struct Entry {
    pub source: LevelSource,
    strays: Vec<Warning>,
}

impl Entry {
    pub fn new(source: LevelSource) -> Self {
        Self { source, strays: Vec::new() }
    }

    /// For `levels` of one folder. A stray with no likely owner goes to the first.
    pub fn with_strays(
        levels: &[LevelSource],
        is_whole_pack: bool,
        files: &dyn Platform,
    ) -> Vec<Self> {
        let mut entries: Vec<_> = levels.iter().cloned().map(Self::new).collect();
        for Stray { owner, warning } in level::strays(levels, is_whole_pack, files) {
            entries[owner.unwrap_or(0)].strays.push(warning);
        }
        entries
    }
}

pub struct Report<'a> {
    source: &'a LevelSource,
    level: Level,
    problems: Vec<Warning>,
    /// The maker's own clear.
    proof: Option<ClearedGame>,
    /// `None` unless it was asked for.
    clearing: Option<Clearing>,
    /// How many positions the search tried, if there was a search.
    positions: Option<usize>,
}

impl<'a> Report<'a> {
    pub fn new(entry: &'a Entry, flags: &Options, files: &dyn Platform) -> Result<Self, LoadError> {
        let Entry { source, strays } = entry;
        let level = source.load(flags, files)?;
        let rules = level.options.rules();
        let mut problems = [level.warnings.clone(), diagnose(&level.map, &rules)].concat();
        let mut proof = None;
        match Proof::beside(source, files).map(|it| it.clear(&level.map, &rules)) {
            Some(Ok(clear)) => proof = Some(clear),
            Some(Err(stale)) if has_own_rules(source, flags, files) => problems.push(stale),
            _ => {}
        }
        problems.extend_from_slice(strays);
        Ok(Self { source, level, problems, proof, clearing: None, positions: None })
    }

    /// The progress line begins with `heading`.
    pub fn solve(&mut self, heading: &str) {
        let mut progress = Progress::new();
        let check = LevelCheck::new(&self.level.map, &self.level.options.config());
        let mut check = check.with_proof(self.proof.take());
        let clearing = loop {
            match check.advance(WORK_A_SLICE) {
                Some(clearing) => break clearing,
                None => progress.show(format_args!("{heading}: {}", check.progress())),
            }
        };
        if let Some(shortest) = clearing.shortest() {
            self.problems.extend(shortest.findings(self.level.par));
        }
        self.positions = check.positions();
        self.clearing = Some(clearing);
    }

    /// The problems that the level does not allow.
    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        self.problems.iter().filter(|problem| !self.is_allowed(problem))
    }

    /// Each is named once.
    fn warning_codes(&self) -> Vec<&'static str> {
        let mut codes = Vec::new();
        for code in self.warnings().map(|problem| problem.code.name()) {
            if !codes.contains(&code) {
                codes.push(code);
            }
        }
        codes
    }

    fn is_allowed(&self, problem: &Warning) -> bool {
        problem.code != WarningCode::CannotStart && self.level.allow.contains(&problem.code)
    }

    /// Why the level does not pass, if it does not.
    pub fn failure(&self, is_strict: bool) -> Option<Failure> {
        Some(Failure::at(&self.source.argument(), self.cause_of_failure(is_strict)?))
    }

    fn cause_of_failure(&self, is_strict: bool) -> Option<String> {
        if let Some(refusal) = self.problems.iter().find(|it| it.code == WarningCode::CannotStart) {
            // A picture that was misread is the likelier cause.
            if let Some(doubt) = self.level.warnings.iter().find(|doubt| !self.is_allowed(doubt)) {
                return Some(format!("{}; as it was read, {}", doubt.message, refusal.message));
            }
            return Some(refusal.message.to_string());
        }
        if let Some(clearing) = &self.clearing
            && clearing.clear().is_none()
        {
            return Some(format!("not cleared: {clearing}"));
        }
        let codes = self.warning_codes();
        if !is_strict || codes.is_empty() {
            return None;
        }
        Some(format!("it has warnings; mend them, or put allow = {codes:?} in the level's file"))
    }
}

/// A replay says nothing of the level under other rules than its own.
fn has_own_rules(source: &LevelSource, flags: &Options, files: &dyn Platform) -> bool {
    flags.rows().all(|row| row.scope == Scope::Look) && !source.is_bare_map(files)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Pack;
    use crate::platform::Memory;
    use crate::text::Text;

    #[test]
    fn the_remedy_names_each_code_once() {
        use WarningCode::{BlockedPortal, OutOfReach};
        let entry = Entry::new(Pack::campaign().levels[0].clone());
        let mut report = Report::new(&entry, &Options::default(), &Memory::default()).unwrap();
        let codes = [BlockedPortal, OutOfReach, BlockedPortal];
        report.problems = codes.map(|code| Warning::general(code, Text::EMPTY)).into();
        let cause = report.cause_of_failure(true).unwrap();
        assert!(cause.contains(r#"allow = ["blocked-portal", "out-of-reach"] in"#), "{cause}");
    }
}
