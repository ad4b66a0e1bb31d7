//! The profiles that `sync` has fetched. They share one file, so they change together or not at all.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ProfileEntry;
use crate::profile::Profiles;
use crate::syntax::hash::sha256;

/// Its name in the cache. A release that knows no profiles looks only at folders.
pub(super) const FILE: &str = ".adapters-profiles.json";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CachedProfiles {
    /// By name.
    pub(super) profiles: BTreeMap<String, CachedProfile>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct CachedProfile {
    pub(super) content_sha256: String,
    pub(super) text: String,
}

impl CachedProfiles {
    /// The profiles in the text of [`FILE`], or what is wrong with it.
    pub(super) fn parse(json: &str) -> Result<Self, String> {
        let cached: Self = serde_json::from_str(json).map_err(|_| "it cannot be read")?;
        match cached.profiles.iter().find(|(_, it)| sha256(&it.text) != it.content_sha256) {
            Some((name, _)) => {
                Err(format!("the profile `{name}` has changed since it was fetched"))
            }
            None => Ok(cached),
        }
    }

    pub(super) fn find(&self, entry: &ProfileEntry) -> Option<&CachedProfile> {
        self.profiles.get(&entry.name).filter(|it| it.content_sha256 == entry.content_sha256)
    }

    /// Whether it has the `listed` ones and no others.
    pub(super) fn are(&self, listed: &BTreeMap<&str, &ProfileEntry>) -> bool {
        self.profiles.len() == listed.len() && listed.values().all(|it| self.find(it).is_some())
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// Those that this release can read, without validators, so that a registry runs no program here.
    pub(super) fn load(&self) -> Profiles {
        let usable = self.each().filter(|one| one.broken().is_empty());
        usable.fold(Profiles::default(), |all, one| all.over(&one)).without_validators()
    }

    /// One set for each profile, so that a broken one can be left out.
    pub(super) fn each(&self) -> impl Iterator<Item = Profiles> {
        let files = self
            .profiles
            .iter()
            .map(|(name, it)| (format!("synced:profiles/{name}.yml"), &it.text));
        files.map(|file| Profiles::load([file]))
    }
}
