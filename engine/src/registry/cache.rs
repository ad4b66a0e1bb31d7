//! The adapters that `sync` has fetched: `<kind>/<id>@<version>/ARTIFACT.md` and `.meta.json`.
//!
//! Ship's own CLI keeps its artifacts in the same folder. Those are never changed or removed.

use std::io;
use std::sync::Arc;

use cap_std::fs::Dir;
use semver::Version;
use serde_json::Value;

use crate::adapter::parse::is_adapter;
use crate::adapter::{Adapter, Id, Provenance};
use crate::catalog::Catalog;
use crate::diagnostic::{Error, Result};
use crate::path::{self, RepoPath};
use crate::plan::CacheOwner;
use crate::registry::cache_contents::{CacheContents, Cached, FORMAT, Meta};
use crate::registry::cached_profiles::{self, CachedProfiles};
use crate::registry::last_sync::{self, LastSync};
use crate::registry::{content_sha256, trust};
use crate::repo::config::Api;
use crate::repo::lockfile::Yanks;
use crate::repo::{self, Repo, atomic};

const ARTIFACT: &str = "ARTIFACT.md";
const META: &str = ".meta.json";
/// The key that tells our metadata from that of Ship's CLI, and versions it.
const FORMAT_KEY: &str = "adapter_format";
/// Stands in for the kind where Ship's CLI holds an artifact of the same id and version.
const ASIDE: &str = "adapter";
/// Every yank that a manifest has shown, also in a sync that then failed.
const YANKS: &str = ".adapters-yanks.json";
const OWN_FILES: [&str; 3] = [last_sync::FILE, cached_profiles::FILE, YANKS];

crate::problems! {
    enum CacheProblem {
        Corrupt { folder: String, reason: String } => CacheCorrupt "cache-corrupt",
            "the cached `{folder}` is corrupt: {reason}",
            "run `shipctl sync` to fetch it again, or delete it";
        Unverified { cache: String, reason: String } => CacheCorrupt "cache-unverified",
            "`api.public_key` is set, and the cache `{cache}` is not trusted: {reason}",
            "run `shipctl sync` to fill it from the signed registry, or delete it";
        TooNew { folder: String, format: u64 } => ShipctlTooOld "cache-too-new",
            "the cached `{folder}` has format {format}, and this shipctl reads up to {FORMAT}",
            "upgrade shipctl, or delete that folder";
        Unusable { cache: String, error: io::Error } => Io "cache-unusable",
            "cannot use the cache `{cache}`: {error}",
            "make it a folder that you may write to, or name another in `SHIP_CACHE_DIR`";
    }
}

/// The cached profiles and adapters, each checked against its hash and with the standing that the
/// registry last gave. `locked` are the yanks in the repo's lock.
pub(crate) fn load(repo: &Repo, api: &Api, locked: Yanks) -> Result<Catalog> {
    let cache = Cache::open(repo, api)?;
    let mut contents = cache.contents()?;
    Error::check(contents.corrupt.drain(..).map(|(_, problem)| problem).collect())?;
    let manifest = match api.public_keys.as_slice() {
        [] => contents.last_sync.take().map(|last| last.manifest).unwrap_or_default(),
        keys => trust::verify(&mut contents, keys)
            .map_err(|reason| CacheProblem::Unverified { cache: cache.name.clone(), reason })?,
    };
    let CacheContents { sound, profiles, mut yanks, .. } = contents;
    yanks.join(&locked);
    let mut catalog: Catalog = sound.into_iter().map(|cached| cached.adapter).collect();
    let yanks = manifest.yanks_after(yanks);
    let offered = manifest.entries.into_iter().filter(|it| !yanks.has(&it.id, &it.version));
    catalog.listed = offered.map(|it| (it.id, it.version, it.standing.channel)).collect();
    catalog.yanks = Some(yanks);
    for folder in cache.folders()?.iter().filter(|folder| cache.meta(folder)["yanked"] != true) {
        if let Some((key, version)) = identify(folder) {
            catalog.cached_versions.entry(key).or_default().insert(version);
        }
    }
    Ok(catalog.with_profiles(profiles.load()))
}

/// Whether [`clear`] would leave anything.
pub(crate) fn owner(repo: &Repo) -> CacheOwner {
    let is_all_ours = Cache::enter(repo, None, false).is_ok_and(|cache| cache.has_only_ours());
    if is_all_ours { CacheOwner::OnlyUs } else { CacheOwner::OthersToo }
}

/// Removes what `sync` has put into `.ship/cache`. One that `SHIP_CACHE_DIR` names may serve other repos.
pub(crate) fn clear(repo: &Repo) -> Result<()> {
    let cache = Cache::enter(repo, None, false)?;
    if cache.dir.is_none() {
        return Ok(());
    }
    if cache.has_only_ours() {
        let Cache { name, .. } = cache;
        let removed = remove(repo.dir(), path::CACHE);
        return removed.map_err(|error| CacheProblem::Unusable { cache: name, error }.into());
    }
    cache.folders()?.iter().filter(|it| cache.is_ours(it)).try_for_each(|it| cache.remove(it))?;
    OWN_FILES.into_iter().try_for_each(|file| cache.change(|dir| remove(dir, file)))
}

pub(crate) struct Cache {
    /// `None` until something has been cached.
    dir: Option<Dir>,
    name: String,
}

impl Cache {
    pub(crate) fn open(repo: &Repo, api: &Api) -> Result<Self> {
        Self::enter(repo, api.cache_dir.as_deref(), false)
    }

    pub(crate) fn create(repo: &Repo, api: &Api) -> Result<Self> {
        let is_new = Self::open(repo, api)?.dir.is_none();
        let cache = Self::enter(repo, api.cache_dir.as_deref(), true)?;
        // A folder that the user already had may hold more than a cache.
        if (is_new || api.cache_dir.is_none()) && cache.read(".gitignore").is_err() {
            cache.write(".gitignore", "*\n")?;
        }
        Ok(cache)
    }

    fn enter(repo: &Repo, named: Option<&str>, create: bool) -> Result<Self> {
        let name = named.unwrap_or(path::CACHE).to_owned();
        let opened = if named.is_some() {
            // The user's own choice, so it may lie outside the repo.
            let path = repo.root().join(&name);
            let made = if create { std::fs::create_dir_all(&path) } else { Ok(()) };
            made.and_then(|()| Dir::open_ambient_dir(&path, cap_std::ambient_authority()))
        } else {
            match repo.reader().resolve(&RepoPath::trusted(path::CACHE)) {
                Ok(repo::ResolvedPath { path, .. }) => {
                    let made =
                        if create { repo.dir().create_dir_all(path.as_str()) } else { Ok(()) };
                    made.and_then(|()| repo.dir().open_dir(path.as_str()))
                }
                Err(problem) if create => return Err(problem.into()),
                // Nothing was ever cached behind a link that leaves the repo.
                Err(_) => return Ok(Self { dir: None, name }),
            }
        };
        match opened {
            Ok(dir) => Ok(Self { dir: Some(dir), name }),
            Err(error) if !create && error.kind() == io::ErrorKind::NotFound => {
                Ok(Self { dir: None, name })
            }
            Err(error) => Err(CacheProblem::Unusable { cache: name, error }.into()),
        }
    }

    pub(crate) fn contents(&self) -> Result<CacheContents> {
        let mut contents = CacheContents::default();
        for folder in self.folders()? {
            let Some((key, version)) = identify(&folder) else { continue };
            let Ok(id) = key.parse() else { continue };
            let (meta, shown) = (self.meta(&folder), format!("{}/{folder}", self.name));
            let text = self.read(&format!("{folder}/{ARTIFACT}"));
            match meta[FORMAT_KEY].as_u64() {
                Some(format) if format > FORMAT => {
                    return Err(CacheProblem::TooNew { folder: shown, format }.into());
                }
                None if !text.as_deref().is_ok_and(is_adapter) => continue,
                _ => {}
            }
            match text.and_then(|text| parse_cached(&shown, &text, meta, &id, &version)) {
                Ok((meta, adapter)) => contents.sound.push(Cached { folder, meta, adapter }),
                Err(reason) => contents
                    .corrupt
                    .push((folder, CacheProblem::Corrupt { folder: shown, reason }.into())),
            }
        }
        match self.profiles() {
            Ok(profiles) => contents.profiles = profiles,
            Err(reason) => {
                let folder = format!("{}/{}", self.name, cached_profiles::FILE);
                let problem = CacheProblem::Corrupt { folder, reason }.into();
                contents.corrupt.push((cached_profiles::FILE.to_owned(), problem));
            }
        }
        contents.last_sync = self.read(last_sync::FILE).ok().and_then(|it| LastSync::parse(&it));
        let yanks = self.read(YANKS).ok().and_then(|text| serde_json::from_str(&text).ok());
        contents.yanks = yanks.unwrap_or_default();
        Ok(contents)
    }

    fn profiles(&self) -> Result<CachedProfiles, String> {
        let file = cached_profiles::FILE;
        match self.dir.as_ref().is_some_and(|dir| dir.symlink_metadata(file).is_ok()) {
            true => CachedProfiles::parse(&self.read(file)?),
            false => Ok(CachedProfiles::default()),
        }
    }

    pub(crate) fn set_profiles(&self, cached: &CachedProfiles) -> Result<()> {
        match cached.profiles.is_empty() {
            true => self.change(|dir| remove(dir, cached_profiles::FILE)),
            false => self.write(cached_profiles::FILE, &cached.to_json()),
        }
    }

    pub(super) fn set_yanks(&self, yanks: &Yanks) -> Result<()> {
        self.write(YANKS, &format!("{:#}\n", serde_json::json!(yanks)))
    }

    /// Adds a version that is not cached. Its folder appears whole or not at all.
    pub(crate) fn add(&self, adapter: &Adapter, meta: &Meta) -> Result<()> {
        let id = adapter.id().to_string();
        let (kind, id) = id.split_once('/').unwrap_or_default();
        let name = format!("{}@{}", id.replace('/', "__"), adapter.front.version);
        self.change(|dir| {
            let is_taken = dir.exists(format!("{kind}/{name}/{ARTIFACT}"));
            let kind = if is_taken { ASIDE } else { kind };
            let staging = atomic::temporary_name();
            let stage = || {
                dir.create_dir_all(kind)?;
                dir.create_dir(&staging)?;
                atomic::write_in(
                    dir,
                    format!("{staging}/{ARTIFACT}"),
                    adapter.source.text().as_bytes(),
                )?;
                atomic::write_in(dir, format!("{staging}/{META}"), meta.to_json().as_bytes())?;
                remove(dir, &format!("{kind}/{name}"))?;
                dir.rename(&staging, dir, format!("{kind}/{name}"))
            };
            stage().and(remove(dir, &staging))
        })
    }

    pub(crate) fn set_meta(&self, folder: &str, meta: &Meta) -> Result<()> {
        self.write(&format!("{folder}/{META}"), &meta.to_json())
    }

    /// Moves the folder out of sight first, so that a killed run leaves no half of it.
    pub(crate) fn remove(&self, folder: &str) -> Result<()> {
        let trash = atomic::temporary_name();
        self.change(|dir| dir.rename(folder, dir, &trash).and_then(|()| remove(dir, &trash)))
    }

    pub(crate) fn write(&self, path: &str, text: &str) -> Result<()> {
        self.change(|dir| atomic::write_in(dir, path, text.as_bytes()))
    }

    /// The text of a file, or why there is none.
    fn read(&self, path: &str) -> Result<String, String> {
        let dir = self.dir.as_ref().ok_or("there is no cache")?;
        let name = RepoPath::trusted(RepoPath::trusted(path).name());
        let file = repo::read_file(dir, path, &name).map_err(|problem| problem.message)?;
        String::from_utf8(file.bytes).map_err(|_| format!("`{name}` is not UTF-8"))
    }

    fn change(&self, act: impl FnOnce(&Dir) -> io::Result<()>) -> Result<()> {
        let done = self.dir.as_ref().ok_or(io::ErrorKind::NotFound.into()).and_then(act);
        done.map_err(|error| self.unusable(error))
    }

    fn is_ours(&self, folder: &str) -> bool {
        self.meta(folder)[FORMAT_KEY].is_u64()
    }

    fn has_only_ours(&self) -> bool {
        let Some(Ok(entries)) = self.dir.as_ref().map(Dir::entries) else { return false };
        let mut files = entries.flatten().filter(|it| !it.file_type().is_ok_and(|it| it.is_dir()));
        files
            .all(|file| OWN_FILES.iter().chain(&[".gitignore"]).any(|own| file.file_name() == *own))
            && self.folders().is_ok_and(|all| all.iter().all(|folder| self.is_ours(folder)))
    }

    fn meta(&self, folder: &str) -> Value {
        let text = self.read(&format!("{folder}/{META}")).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    /// Every `<kind>/<name>`, sorted.
    fn folders(&self) -> Result<Vec<String>> {
        let Some(dir) = &self.dir else { return Ok(Vec::new()) };
        let inside = |path: &str| subfolders(dir, path).map_err(|error| self.unusable(error));
        let mut folders = Vec::new();
        for kind in inside(".")? {
            folders.extend(inside(&kind)?.iter().map(|name| format!("{kind}/{name}")));
        }
        folders.sort();
        Ok(folders)
    }

    fn unusable(&self, error: io::Error) -> Error {
        CacheProblem::Unusable { cache: self.name.clone(), error }.into()
    }
}

/// The `kind/id` and the version that a folder's name stands for.
fn identify(folder: &str) -> Option<(String, Version)> {
    let (key, version) = folder.rsplit_once('@')?;
    let key = key.replace("__", "/");
    let as_id = |rest| {
        ["tool", "collection"].iter().find_map(|kind| format!("{kind}/{rest}").parse::<Id>().ok())
    };
    let key = match key.split_once('/')? {
        (ASIDE, rest) => as_id(rest)?.to_string(),
        _ => key.clone(),
    };
    Some((key, version.parse().ok()?))
}

/// The adapter in a folder of the cache, or why the folder is corrupt.
fn parse_cached(
    folder: &str,
    text: &str,
    meta: Value,
    id: &Id,
    version: &Version,
) -> Result<(Meta, Arc<Adapter>), String> {
    let meta: Meta = serde_json::from_value(meta)
        .map_err(|_| format!("`{META}` is missing or cannot be read"))?;
    if content_sha256(text) != meta.content_sha256 {
        return Err(format!("`{ARTIFACT}` has changed since it was fetched"));
    }
    let adapter = Adapter::parse(&format!("{folder}/{ARTIFACT}"), text.as_bytes());
    let mut adapter = adapter.map_err(|error| error.first().message.clone())?;
    if adapter.id() != id || adapter.front.version != *version {
        return Err(format!("it holds {}", adapter.label()));
    }
    adapter.front.standing = meta.standing.clone();
    adapter.provenance = Provenance::Synced { content_sha256: meta.content_sha256.clone() };
    Ok((meta, Arc::new(adapter)))
}

fn subfolders(dir: &Dir, path: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in dir.read_dir(path)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            names
                .extend(entry.file_name().into_string().ok().filter(|name| !name.starts_with('.')));
        }
    }
    Ok(names)
}

/// Removes whatever is at `path`, following no symlink.
fn remove(dir: &Dir, path: &str) -> io::Result<()> {
    match dir.symlink_metadata(path) {
        Ok(found) if found.is_dir() => dir.remove_dir_all(path),
        Ok(_) => dir.remove_file(path),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
    }
}
