//! The yanks that a repo has seen. The cache and the lock both keep them, so that neither an older
//! manifest nor a fresh clone forgets one.

use std::collections::BTreeMap;

use semver::Version;
use serde::{Deserialize, Serialize};

use crate::adapter::Id;

/// Each yanked version, with how often its owner had taken a yank of it back before this one.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Yanks(BTreeMap<Id, BTreeMap<Version, u32>>);

impl Yanks {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has(&self, id: &Id, version: &Version) -> bool {
        self.0.get(id).is_some_and(|versions| versions.contains_key(version))
    }

    pub(crate) fn add(&mut self, id: &Id, version: &Version, unyanked: u32) {
        let known = self.0.entry(id.clone()).or_default().entry(version.clone()).or_default();
        *known = unyanked.max(*known);
    }

    /// Forgets the yank, if it is among the `unyanked` that the owner has taken back.
    pub(crate) fn take_back(&mut self, id: &Id, version: &Version, unyanked: u32) {
        let Some(versions) = self.0.get_mut(id) else { return };
        if versions.get(version).is_some_and(|before| *before < unyanked) {
            versions.remove(version);
        }
        if versions.is_empty() {
            self.0.remove(id);
        }
    }

    pub(crate) fn join(&mut self, other: &Self) {
        for (id, versions) in &other.0 {
            versions.iter().for_each(|(version, unyanked)| self.add(id, version, *unyanked));
        }
    }

    pub(crate) fn only(&self, keep: impl Fn(&Id) -> bool) -> Self {
        let kept = self.0.iter().filter(|(id, _)| keep(id));
        Self(kept.map(|(id, versions)| (id.clone(), versions.clone())).collect())
    }
}
