//! A set of adapters, in one or more versions each.

pub mod arguments;
pub mod builtin;
mod layers;
mod load;
mod own;
pub mod relations;
pub(crate) mod versions;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use semver::Version;

pub use self::layers::BaseCatalog;
use crate::adapter::{Adapter, Channel, Id, Subkind};
use crate::diagnostic::{Error, List, Result, suggest};
use crate::profile::Profiles;
use crate::repo::lockfile::Yanks;

crate::problems! {
    pub enum CatalogProblem {
        Unreadable { path: String, error: io::Error } => NotFound "adapter-unreadable",
            "cannot read `{path}`: {error}",
            "check the path";
        NotAFolder { dir: String } => NotFound "no-catalog",
            "`{dir}` is not a folder",
            "name the folder that holds the adapters";
        NoAdapters { dir: String } => NotFound "no-adapters",
            "there is no adapter in `{dir}`",
            "an adapter is a `.md` file whose front matter says `kind: adapter`; `shipctl adapter new` writes one";
        Unknown { what: &'static str, name: String, guess: String, known: List } => NotFound "adapter-unknown",
            "there is no {what} `{name}`",
            "{guess}the catalog has: {known}\nadapters in a registry need `shipctl sync` first, with `--all` for those not in the config";
        Ambiguous { name: String, ids: List } => Usage "adapter-ambiguous",
            "`{name}` could be any of: {ids}",
            "give the whole id";
        Duplicate { label: String, other: String } => Invalid "adapter-duplicate",
            "{label} is also in `{other}`, with other content",
            "give one of the two another name or version";
    }
}

/// A file that says it is an adapter but does not load.
#[derive(Debug, Clone)]
pub struct BrokenAdapter {
    pub file: String,
    pub error: Error,
}

#[derive(Debug, Clone, Default)]
pub struct Catalog {
    adapters: BTreeMap<Id, Vec<Arc<Adapter>>>,
    broken: Vec<BrokenAdapter>,
    /// The errors of those among `broken` that are the repo's own, by the name that each claims.
    broken_own: BTreeMap<String, Error>,
    /// What its adapters' files are judged by.
    pub profiles: Arc<Profiles>,
    /// The versions in the cache by `<kind>/<id>`, also of Ship's artifacts that are not adapters.
    pub(crate) cached_versions: BTreeMap<String, BTreeSet<Version>>,
    /// What the registry offered at the last sync, fetched or not. Yanked versions are left out.
    pub(crate) listed: Arc<[(Id, Version, Channel)]>,
    /// All that the repo has seen. `None` for a catalog that is no repo's.
    pub(crate) yanks: Option<Yanks>,
}

impl Catalog {
    /// Both catalogs, with this one preferred.
    pub fn over(mut self, lower: &Self) -> Self {
        for (name, error) in &lower.broken_own {
            if self.adapters.keys().all(|id| id.name() != name) {
                self.broken_own.insert(name.clone(), error.clone());
            }
        }
        for adapter in lower.all() {
            let versions = self.adapters.entry(adapter.id().clone()).or_default();
            if versions.iter().all(|upper| upper.front.version != adapter.front.version) {
                versions.push(adapter.clone());
            }
        }
        self.broken.extend(lower.broken.iter().cloned());
        self.profiles = Arc::new(Arc::unwrap_or_clone(self.profiles).over(&lower.profiles));
        self.cached_versions.extend(lower.cached_versions.clone());
        if self.listed.is_empty() {
            self.listed = lower.listed.clone();
        }
        self.yanks = self.yanks.or_else(|| lower.yanks.clone());
        self
    }

    /// With `profiles` preferred to its own.
    pub fn with_profiles(self, profiles: Profiles) -> Self {
        Self { profiles: Arc::new(profiles.over(&self.profiles)), ..self }
    }

    pub fn only(&self, keep: impl Fn(&Adapter) -> bool) -> Self {
        let (profiles, cached_versions) = (self.profiles.clone(), self.cached_versions.clone());
        let mut kept = Self { profiles, cached_versions, ..Self::default() };
        for adapter in self.all().filter(|adapter| keep(adapter)) {
            kept.adapters.entry(adapter.id().clone()).or_default().push(adapter.clone());
        }
        kept
    }

    /// The presets, and what they require.
    fn presets_only(&self) -> Self {
        let presets = self.all().filter(|adapter| adapter.subkind() == Subkind::Preset);
        let required: Vec<&Id> =
            presets.flat_map(|preset| &preset.front.requires).map(|need| &need.id).collect();
        self.only(|adapter| {
            adapter.subkind() == Subkind::Preset || required.contains(&adapter.id())
        })
    }

    /// Makes `adapter` the only version of its id.
    pub fn hide_with(&mut self, adapter: Arc<Adapter>) {
        self.broken_own.remove(adapter.id().name());
        self.adapters.insert(adapter.id().clone(), vec![adapter]);
    }

    pub fn broken(&self) -> &[BrokenAdapter] {
        &self.broken
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Adapter>> {
        self.adapters.values().flatten()
    }

    /// The preferred version of each id.
    pub fn newest(&self) -> impl Iterator<Item = &Arc<Adapter>> {
        self.adapters.values().filter_map(|versions| versions.first())
    }

    /// Preferred first: by layer, then from newest to oldest.
    pub fn versions(&self, id: &Id) -> &[Arc<Adapter>] {
        self.adapters.get(id).map_or(&[], Vec::as_slice)
    }

    pub fn exact(&self, id: &Id, version: &Version) -> Option<&Arc<Adapter>> {
        self.versions(id).iter().find(|adapter| adapter.front.version == *version)
    }

    pub fn of(&self, subkind: Subkind) -> impl Iterator<Item = &Arc<Adapter>> {
        self.newest().filter(move |adapter| adapter.subkind() == subkind)
    }

    pub fn presets(&self) -> Vec<&str> {
        self.of(Subkind::Preset).map(|preset| preset.id().name()).collect()
    }

    /// The adapter meant by an id in any spelling, a bare name or an alias.
    pub fn find(&self, text: &str) -> Result<Id> {
        if let Ok(id) = text.parse::<Id>() {
            return self.find_in(id.subkind(), id.name());
        }
        let named: Vec<&Id> =
            self.newest().filter(|found| found.answers_to(text)).map(|found| found.id()).collect();
        match named.as_slice() {
            [id] => Ok((*id).clone()),
            [] => Err(self.unknown("adapter", text, self.newest())),
            ids => {
                Err(CatalogProblem::Ambiguous { name: text.to_owned(), ids: ids.iter().collect() }
                    .into())
            }
        }
    }

    pub fn find_in(&self, subkind: Subkind, name: &str) -> Result<Id> {
        let exact = Id::new(subkind, name).ok().filter(|id| self.adapters.contains_key(id));
        let known = self.newest().map(|adapter| (adapter.id(), adapter.front.aliases.as_slice()));
        let found = exact.or_else(|| find_among(known, subkind, name).cloned());
        found.ok_or_else(|| self.unknown(subkind.as_str(), name, self.of(subkind)))
    }

    /// Why `name` is missing: its file's own errors, if a broken file is called that.
    pub(crate) fn broken_named(&self, name: &str) -> Option<Error> {
        let is_named = |broken: &&BrokenAdapter| {
            broken.file.split(['/', '\\', '@']).any(|part| part.trim_end_matches(".md") == name)
        };
        let of_file = || self.broken.iter().find(is_named).map(|broken| &broken.error);
        self.broken_own.get(name).or_else(of_file).cloned()
    }

    fn unknown<'a>(
        &self,
        what: &'static str,
        name: &str,
        known: impl Iterator<Item = &'a Arc<Adapter>>,
    ) -> Error {
        self.broken_named(name).unwrap_or_else(|| {
            let known: List = known.map(|adapter| adapter.id().name()).collect();
            let guess = suggest::did_you_mean(name, known.0.iter().map(String::as_str));
            CatalogProblem::Unknown { what, name: name.to_owned(), guess, known }.into()
        })
    }
}

impl FromIterator<Arc<Adapter>> for Catalog {
    /// One layer. Of two adapters with one id and version, the first stays.
    fn from_iter<I: IntoIterator<Item = Arc<Adapter>>>(adapters: I) -> Self {
        let mut catalog = Self::default();
        for adapter in adapters {
            let versions = catalog.adapters.entry(adapter.id().clone()).or_default();
            if let Err(place) =
                versions.binary_search_by(|other| adapter.front.version.cmp(&other.front.version))
            {
                versions.insert(place, adapter);
            }
        }
        catalog
    }
}

/// The id that `name` means among `known` ids and their aliases. An own name outranks an alias.
pub(crate) fn find_among<'a>(
    known: impl Iterator<Item = (&'a Id, &'a [String])>,
    subkind: Subkind,
    name: &str,
) -> Option<&'a Id> {
    let (as_id, name) = (name.parse::<Id>().ok(), name.to_lowercase());
    let known: Vec<_> = known.filter(|(id, _)| id.subkind() == subkind).collect();
    let by_name = known.iter().find(|(id, _)| id.name() == name || as_id.as_ref() == Some(id));
    let by_alias = || known.iter().find(|(_, aliases)| aliases.contains(&name));
    by_name.or_else(by_alias).map(|(id, _)| *id)
}
