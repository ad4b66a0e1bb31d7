//! Holds a manifest to what the repo has already seen of its registry.

use super::SyncRequest;
use crate::diagnostic::{Error, Result};
use crate::path::LOCK;
use crate::registry::cache_contents::CacheContents;
use crate::registry::{Manifest, ManifestEntry};
use crate::repo::lockfile::Yanks;

crate::problems! {
    enum HistoryProblem {
        YankUndone { label: String } => HashMismatch "manifest-outdated",
            "this manifest is older than one already seen: it offers {label}, which has been yanked",
            "try again once the server has the current manifest, or tell the registry's owner\n\
             if the registry was started over on purpose, delete the cache, and `yanked` in `{LOCK}`";
        Rewritten { label: String, known: String, listed: String } => HashMismatch "republished",
            "the registry's {label} is not the text that this repo was set up with: its hash is {listed}, and was {known}",
            "have the registry's owner put that version back, and publish the change under a new one\n\
             to take the new text all the same, delete the cache, and this adapter's `content_sha256` in `{LOCK}`";
    }
}

/// The yanks that hold with `manifest`, unless that would undo one.
pub(super) fn yanks_with(
    manifest: &Manifest,
    request: &SyncRequest<'_>,
    cache: &CacheContents,
) -> Result<Yanks> {
    let yanks = manifest.yanks_after(yanks_seen(request, cache));
    let is_undone = |it: &&ManifestEntry| !it.standing.yanked && yanks.has(&it.id, &it.version);
    match manifest.entries.iter().find(is_undone) {
        Some(entry) => Err(HistoryProblem::YankUndone { label: entry.label() }.into()),
        None => Ok(yanks),
    }
}

fn yanks_seen(request: &SyncRequest<'_>, cache: &CacheContents) -> Yanks {
    let mut yanks = cache.yanks.clone();
    yanks.join(&request.lock.yanked);
    // An earlier release kept them only in the manifest and the entries.
    if request.config.api.public_keys.is_empty() {
        for cached in cache.sound.iter().filter(|cached| cached.meta.standing.yanked) {
            yanks.add(cached.adapter.id(), &cached.adapter.front.version, 0);
        }
    }
    match &cache.last_sync {
        Some(last) => last.manifest.yanks_after(yanks),
        None => yanks,
    }
}

/// Refuses another text under a version that the repo is set up with.
pub(super) fn check_locked(
    manifest: &Manifest,
    request: &SyncRequest<'_>,
    cache: &CacheContents,
) -> Result<()> {
    let rewritten = request.lock.adapters.iter().filter_map(|(id, locked)| {
        let is_own = request.unsynced.exact(id, &locked.version).is_some_and(|it| it.is_own());
        let entry = manifest.get(id, &locked.version).filter(|_| !is_own)?;
        // For a lock without hashes the cache remembers, but a signature outweighs that.
        let cached = cache.find(id, &locked.version).map(|it| &it.meta.content_sha256);
        let cached = cached.filter(|_| request.config.api.public_keys.is_empty());
        let known = locked.content_sha256.as_ref().or(cached)?.clone();
        let (label, listed) = (entry.label(), entry.content_sha256.clone());
        (known != listed).then(|| HistoryProblem::Rewritten { label, known, listed }.into())
    });
    Error::check(rewritten.collect())
}
