//! The clears that are known of the level in the editor. Each holds only while it is unchanged.

use crate::game::{Map, Rules};
use crate::level::Warning;
use crate::play::{ClearedGame, Proof};

#[derive(Clone, Default, PartialEq)]
pub struct Evidence {
    /// What Solve proved.
    pub shortest: Option<ClearedGame>,
    /// The replay that is beside the level's file.
    pub proof: Option<Proof>,
    /// The maker's latest clear in test play, which is to become that.
    pub played: Option<ClearedGame>,
}

impl Evidence {
    pub fn saved_clear(&self, map: &Map, rules: &Rules) -> Option<ClearedGame> {
        self.proof.as_ref()?.clear(map, rules).ok()
    }

    /// The clear to save with this level, unless its proof is as short.
    pub fn better_proof(&self, map: &Map, rules: &Rules) -> Option<&ClearedGame> {
        let played = self.played.as_ref().filter(|clear| clear.recording.is_of(map, rules))?;
        match self.saved_clear(map, rules) {
            Some(saved) if saved.moves <= played.moves => None,
            _ => Some(played),
        }
    }

    /// What `check` would say of the proof if this level were saved.
    pub fn stale_proof(&self, map: &Map, rules: &Rules) -> Option<Warning> {
        let stale = self.proof.as_ref()?.clear(map, rules).err()?;
        if self.better_proof(map, rules).is_some() { None } else { Some(stale) }
    }
}
