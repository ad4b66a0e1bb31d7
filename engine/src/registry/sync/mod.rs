//! From the registry to the cache.
//!
//! All downloads are checked before the first is kept, so a failed run leaves a cache that
//! resolves as it did, save for what the registry has since yanked or deprecated.

mod choose;
mod history;
mod profiles;
mod remote;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use semver::Version;
use serde::Serialize;
use url::Url;

use self::choose::{Needed, VersionFinder};
use self::remote::Remote;
pub use self::remote::{Fetch, FetchError};
use super::cache;
use crate::adapter::{Adapter, Id};
use crate::catalog::Catalog;
use crate::diagnostic::limits::{self, FILE_BYTES};
use crate::diagnostic::{Diagnostic, Error, Problem, Result};
use crate::registry::cache::Cache;
use crate::registry::cache_contents::{CacheContents, Cached, Meta};
use crate::registry::cached_profiles::CachedProfiles;
use crate::registry::last_sync::{self, LastSync};
use crate::registry::{Manifest, ManifestEntry};
use crate::repo::Repo;
use crate::repo::config::Config;
use crate::repo::lockfile::{Lock, Yanks};

crate::problems! {
    enum SyncProblem {
        NotCached => NotFound "not-cached",
            "a version that the stack needs is not cached",
            "run `shipctl sync --refresh`";
        Rewritten { label: String } => HashMismatch "republished",
            "the registry's {label} is not the one that was cached, though a published version should never change",
            "the cache now follows the registry; look at `shipctl bootstrap --dry-run` before you apply it";
    }
}

#[derive(Debug)]
pub struct Synced {
    pub registry: Url,
    pub contact: Contact,
    pub adapters: Vec<SyncedAdapter>,
    pub profiles: Vec<SyncedProfile>,
    /// Folders that were corrupt, or that the registry does not list.
    pub dropped: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Asked,
    /// It was asked this long ago, which is within the TTL.
    Recent(Duration),
    /// It could not be reached, and `offline_ok` let the cache serve.
    Offline,
}

#[derive(Debug, Serialize, schemars::JsonSchema)]
pub struct SyncedAdapter {
    pub id: Id,
    pub version: Version,
    pub origin: Origin,
}

#[derive(Debug, Serialize, schemars::JsonSchema)]
pub struct SyncedProfile {
    pub name: String,
    pub origin: Origin,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Fetched,
    Cached,
    BuiltIn,
    Own,
}

pub(crate) struct SyncRequest<'a> {
    pub(crate) repo: &'a Repo,
    pub(crate) config: &'a Config,
    pub(crate) lock: &'a Lock,
    /// The repo's own adapters, which come before the registry's, and those that serve where it has none.
    pub(crate) unsynced: &'a Catalog,
    pub(crate) now: SystemTime,
    /// Ask the registry even within `api.ttl_hours` of the last time.
    pub(crate) refresh: bool,
    /// Fetch every adapter, not only the stack's.
    pub(crate) all: bool,
}

/// Brings the cache up to date. `None` if no registry is configured.
pub(crate) fn sync(request: &SyncRequest<'_>, fetch: &dyn Fetch) -> Result<Option<Synced>> {
    let api = &request.config.api;
    let Some(remote) = Remote::new(api, fetch)? else { return Ok(None) };
    let cache = Cache::open(request.repo, api)?;
    let run = Syncer { request, remote, contents: cache.contents()? };
    let synced = run.recent().map_or_else(|| run.ask(), Ok);
    synced.or_else(|error| run.offline(&error).ok_or(error)).map(Some)
}

struct Syncer<'a> {
    request: &'a SyncRequest<'a>,
    remote: Remote<'a>,
    contents: CacheContents,
}

type Downloads = BTreeMap<(Id, Version), (Meta, Arc<Adapter>)>;

impl Syncer<'_> {
    /// The result by the last manifest, if that is young enough and nothing is amiss or missing.
    fn recent(&self) -> Option<Synced> {
        let SyncRequest { refresh, now, config, unsynced, .. } = self.request;
        // A folder costs nothing to ask, and whoever sets a key wants each sync to check a signature.
        if *refresh
            || self.remote.root.scheme() == "file"
            || !config.api.public_keys.is_empty()
            || !self.contents.corrupt.is_empty()
        {
            return None;
        }
        let LastSync { manifest, source_url, fetched_at, .. } = self.contents.last_sync.as_ref()?;
        let (age, cached) = (now.duration_since(*fetched_at).ok()?, &self.contents.profiles);
        if source_url != self.remote.root.as_str()
            || age.as_secs_f64() >= config.api.ttl_hours * 3600.0
            || !cached.are(&manifest.profiles_on(config.api.channel))
        {
            return None;
        }
        let yanks = history::yanks_with(manifest, self.request, &self.contents).ok()?;
        history::check_locked(manifest, self.request, &self.contents).ok()?;
        let choice = self.choose_offline(manifest, &yanks, unsynced)?;
        Some(self.report(Contact::Recent(age), choice, &Downloads::new(), cached))
    }

    fn offline(&self, error: &Error) -> Option<Synced> {
        let api = &self.request.config.api;
        if !api.offline_ok || !remote::is_unreachable(error) {
            return None;
        }
        // Read again, because the registry may have answered once before it went away.
        let cached = cache::load(self.request.repo, api, self.request.lock.yanked.clone()).ok()?;
        let yanks = cached.yanks.clone().unwrap_or_default();
        let own = self.request.unsynced.only(Adapter::is_own);
        let local = own.over(&cached).over(self.request.unsynced);
        let mut choice = self.choose_offline(&Manifest::default(), &yanks, &local)?;
        choice.warnings.insert(0, error.first().clone().into_warning());
        Some(self.report(Contact::Offline, choice, &Downloads::new(), &self.contents.profiles))
    }

    fn choose_offline(
        &self,
        manifest: &Manifest,
        yanks: &Yanks,
        local: &Catalog,
    ) -> Option<Needed> {
        let obtain = &mut |entry: &ManifestEntry| {
            self.cached(entry).ok_or_else(|| SyncProblem::NotCached.into())
        };
        let choice = VersionFinder { request: self.request, manifest, yanks, local, obtain }
            .choose()
            .ok()?;
        choice.errors.is_empty().then_some(choice)
    }

    fn ask(&self) -> Result<Synced> {
        let (manifest, signed) = self.remote.manifest(&self.request.config.api.public_keys)?;
        let yanks = &history::yanks_with(&manifest, self.request, &self.contents)?;
        let (source_url, fetched_at) = (self.remote.root.to_string(), self.request.now);
        let last = LastSync { manifest, source_url, fetched_at, signed };
        let (manifest, record) = (&last.manifest, last.to_json());
        // The cache has to be able to read it again.
        limits::check_size("the registry's manifest", record.len(), FILE_BYTES)?;

        // A yank takes effect even if the rest of the sync fails.
        let cache = Cache::create(self.request.repo, &self.request.config.api)?;
        if *yanks != self.contents.yanks {
            cache.set_yanks(yanks)?;
        }
        history::check_locked(manifest, self.request, &self.contents)?;
        self.update_standing(&cache, manifest)?;

        let mut downloads = Downloads::new();
        let obtain = &mut |entry: &ManifestEntry| {
            let key = (entry.id.clone(), entry.version.clone());
            if let Some(adapter) =
                self.cached(entry).or_else(|| Some(downloads.get(&key)?.1.clone()))
            {
                return Ok(adapter);
            }
            let adapter = Arc::new(self.remote.adapter(entry)?);
            downloads.insert(key, (self.meta(entry), adapter.clone()));
            Ok(adapter)
        };
        let (request, local) = (self.request, self.request.unsynced);
        let mut choice = VersionFinder { request, manifest, yanks, local, obtain }.choose()?;
        Error::check(std::mem::take(&mut choice.errors))?;
        let listed = manifest.profiles_on(self.request.config.api.channel);
        let profiles = profiles::fetch(&self.remote, &self.contents.profiles, &listed)?;

        let dropped = self.outdated(manifest, &mut choice.warnings);
        dropped.iter().try_for_each(|folder| cache.remove(folder))?;
        downloads.values().try_for_each(|(meta, adapter)| cache.add(adapter, meta))?;
        if profiles != self.contents.profiles {
            cache.set_profiles(&profiles)?;
        }
        cache.write(last_sync::FILE, &record)?;
        Ok(Synced { dropped, ..self.report(Contact::Asked, choice, &downloads, &profiles) })
    }

    /// Notes in the cache what the registry has yanked, deprecated or promoted since.
    fn update_standing(&self, cache: &Cache, manifest: &Manifest) -> Result<()> {
        for Cached { folder, meta, adapter } in &self.contents.sound {
            let entry = manifest.get(adapter.id(), &adapter.front.version);
            if let Some(entry) = entry.filter(|entry| entry.standing != meta.standing) {
                cache
                    .set_meta(folder, &Meta { standing: entry.standing.clone(), ..meta.clone() })?;
            }
        }
        Ok(())
    }

    /// The folders that must not outrank what the registry lists now. A locked version stays, unless
    /// a signature would have to vouch for it.
    fn outdated(&self, manifest: &Manifest, warnings: &mut Vec<Diagnostic>) -> Vec<String> {
        let SyncRequest { config, lock, .. } = self.request;
        let may_stay = |id: &Id, version: &Version| {
            config.api.public_keys.is_empty()
                && lock.adapters.get(id).is_some_and(|locked| locked.version == *version)
        };
        let mut folders: Vec<String> =
            self.contents.corrupt.iter().map(|(folder, _)| folder.clone()).collect();
        for Cached { folder, meta, adapter } in &self.contents.sound {
            let (id, version) = (adapter.id(), &adapter.front.version);
            match manifest.get(id, version) {
                Some(entry) if entry.content_sha256 == meta.content_sha256 => continue,
                Some(entry) => {
                    warnings.push(SyncProblem::Rewritten { label: entry.label() }.warning())
                }
                None if may_stay(id, version) => continue,
                None => {}
            }
            folders.push(folder.clone());
        }
        folders
    }

    /// The cached copy of `entry`, standing as `entry` says.
    fn cached(&self, entry: &ManifestEntry) -> Option<Arc<Adapter>> {
        let cached = self.contents.find(&entry.id, &entry.version);
        let cached = cached.filter(|cached| cached.meta.content_sha256 == entry.content_sha256)?;
        cached
            .adapter
            .with_front(|front| front.standing = entry.standing.clone())
            .ok()
            .map(Arc::new)
    }

    fn meta(&self, entry: &ManifestEntry) -> Meta {
        Meta {
            content_sha256: entry.content_sha256.clone(),
            source_url: self.remote.url(entry.url.as_str()).into(),
            fetched_at: last_sync::timestamp(self.request.now),
            standing: entry.standing.clone(),
        }
    }

    fn report(
        &self,
        contact: Contact,
        choice: Needed,
        downloads: &Downloads,
        now_cached: &CachedProfiles,
    ) -> Synced {
        let chosen = choice.adapters.into_iter().map(|(key, adapter)| {
            let unsynced = self.request.unsynced.versions(&key.0);
            let origin = match unsynced.iter().any(|it| Arc::ptr_eq(it, &adapter)) {
                true if adapter.is_own() => Origin::Own,
                true => Origin::BuiltIn,
                false => Origin::Cached,
            };
            (key, origin)
        });
        let origins: BTreeMap<_, _> =
            chosen.chain(downloads.keys().map(|key| (key.clone(), Origin::Fetched))).collect();
        let adapters = origins
            .into_iter()
            .map(|((id, version), origin)| SyncedAdapter { id, version, origin })
            .collect();
        let profiles = now_cached.profiles.iter().map(|(name, profile)| {
            let is_new = self.contents.profiles.profiles.get(name) != Some(profile);
            let origin = if is_new { Origin::Fetched } else { Origin::Cached };
            SyncedProfile { name: name.clone(), origin }
        });
        Synced {
            registry: self.remote.root.clone(),
            contact,
            adapters,
            profiles: profiles.collect(),
            dropped: Vec::new(),
            warnings: [choice.warnings, profiles::warnings(now_cached)].concat(),
        }
    }
}
