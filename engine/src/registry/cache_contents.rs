//! What a cache holds, once it has been read.

use std::sync::Arc;

use semver::Version;
use serde::{Deserialize, Serialize};

use super::cached_profiles::CachedProfiles;
use super::last_sync::LastSync;
use crate::adapter::{Adapter, Id, Standing};
use crate::diagnostic::Diagnostic;
use crate::repo::lockfile::Yanks;

/// The version of [`Meta`].
pub(super) const FORMAT: u64 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Meta {
    pub(crate) content_sha256: String,
    pub(crate) source_url: String,
    pub(crate) fetched_at: String,
    #[serde(flatten)]
    pub(crate) standing: Standing,
}

impl Meta {
    pub(super) fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct StoredMeta<'a> {
            #[serde(flatten)]
            meta: &'a Meta,
            adapter_format: u64,
        }
        let json = serde_json::to_string_pretty(&StoredMeta { meta: self, adapter_format: FORMAT });
        json.unwrap_or_default() + "\n"
    }
}

pub(crate) struct Cached {
    pub(crate) folder: String,
    pub(crate) meta: Meta,
    pub(crate) adapter: Arc<Adapter>,
}

#[derive(Default)]
pub(crate) struct CacheContents {
    pub(crate) sound: Vec<Cached>,
    pub(crate) profiles: CachedProfiles,
    pub(super) last_sync: Option<LastSync>,
    pub(super) yanks: Yanks,
    /// Folders or the file of profiles, and what is wrong with each.
    pub(crate) corrupt: Vec<(String, Diagnostic)>,
}

impl CacheContents {
    pub(super) fn find(&self, id: &Id, version: &Version) -> Option<&Cached> {
        self.sound.iter().find(|it| it.adapter.id() == id && it.adapter.front.version == *version)
    }
}
