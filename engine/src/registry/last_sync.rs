//! What the cache keeps of the last sync that succeeded.

use std::time::SystemTime;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Manifest;
use super::signature::Signed;

/// Its name in the cache. It is a manifest with further fields.
pub(super) const FILE: &str = ".adapters-manifest.json";

pub(super) struct LastSync {
    pub(super) manifest: Manifest,
    pub(super) source_url: String,
    pub(super) fetched_at: SystemTime,
    /// If the signature was checked.
    pub(super) signed: Option<Signed>,
}

impl LastSync {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let fields: Value = serde_json::from_str(text).ok()?;
        Some(Self {
            manifest: Manifest::from_json(FILE, &fields).ok()?,
            source_url: fields["source_url"].as_str()?.to_owned(),
            fetched_at: humantime::parse_rfc3339(fields["fetched_at"].as_str()?).ok()?,
            signed: Signed::deserialize(&fields["signed"]).ok(),
        })
    }

    pub(super) fn to_json(&self) -> String {
        let mut fields = self.manifest.to_json();
        fields["source_url"] = json!(self.source_url);
        fields["fetched_at"] = json!(timestamp(self.fetched_at));
        if let Some(signed) = &self.signed {
            fields["signed"] = json!(signed);
        }
        format!("{fields}\n")
    }
}

pub(super) fn timestamp(time: SystemTime) -> String {
    // Formatting panics on a clock that is set before 1970.
    humantime::format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string()
}
