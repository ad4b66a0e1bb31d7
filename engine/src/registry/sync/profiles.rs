//! Fetching a registry's profiles: all of them, since any adapter may write a file that one knows.

use std::collections::BTreeMap;

use super::remote::Remote;
use crate::diagnostic::limits::{self, FILE_BYTES};
use crate::diagnostic::{Diagnostic, Problem, Result};
use crate::registry::ProfileEntry;
use crate::registry::cached_profiles::{CachedProfile, CachedProfiles};

crate::problems! {
    enum ProfileProblem {
        Skipped { file: String, reason: String } => Invalid "profile-skipped",
            "the registry's `{file}` is not used: {reason}",
            "upgrade shipctl, since a later release may have published it; or else tell the registry's owner";
    }
}

/// The `listed` ones. Only those that `cached` lacks are downloaded.
pub(super) fn fetch(
    remote: &Remote<'_>,
    cached: &CachedProfiles,
    listed: &BTreeMap<&str, &ProfileEntry>,
) -> Result<CachedProfiles> {
    // The cache has to be able to read its file again.
    let check_size =
        |bytes| limits::check_size("the registry's set of profiles", bytes, FILE_BYTES);
    let (mut all, mut bytes) = (CachedProfiles::default(), 0);
    for entry in listed.values() {
        let text = match cached.find(entry) {
            Some(known) => known.text.clone(),
            None => remote.profile(entry)?,
        };
        bytes += text.len();
        check_size(bytes)?;
        let content_sha256 = entry.content_sha256.clone();
        all.profiles.insert(entry.name.clone(), CachedProfile { content_sha256, text });
    }
    check_size(all.to_json().len())?;
    Ok(all)
}

/// A profile that this release cannot read must not keep an adopter from the adapters.
pub(super) fn warnings(cached: &CachedProfiles) -> Vec<Diagnostic> {
    let broken = cached.each().filter_map(|one| one.broken().first().cloned());
    let warning = broken.map(|broken| {
        let file = broken.file.rsplit('/').next().unwrap_or_default().to_owned();
        ProfileProblem::Skipped { file, reason: broken.error.first().message.clone() }.warning()
    });
    warning.collect()
}
