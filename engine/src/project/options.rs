//! How a [`Project`] is opened.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Project, RepoState};
use crate::apply::{Durability, RunLock};
use crate::catalog::{BaseCatalog, Catalog};
use crate::diagnostic::Result;
use crate::host::{Host, System};
use crate::profile::Profiles;
use crate::repo::config::Defaults;
use crate::repo::{Git, IgnoreCache, Repo};

/// Options for opening a repo, from [`Project::options`].
#[derive(Clone, Default)]
#[must_use]
#[non_exhaustive]
pub struct ProjectOptions {
    catalog: CatalogSource,
    profiles: Profiles,
    defaults: Option<Defaults>,
    is_exclusive: bool,
    host: Option<Arc<dyn Host>>,
    scratch: Option<IgnoreCache>,
}

#[derive(Debug, Clone, Default)]
pub(super) enum CatalogSource {
    #[default]
    Builtin,
    Folder(PathBuf),
    /// Either of those, read once for many repos.
    Loaded(Arc<BaseCatalog>),
    /// With nothing from the repo's cache.
    Exactly(Arc<Catalog>),
}

impl ProjectOptions {
    /// Uses the adapters in `dir` in place of the built-in ones.
    pub fn catalog_dir(self, dir: impl Into<PathBuf>) -> Self {
        Self { catalog: CatalogSource::Folder(dir.into()), ..self }
    }

    /// Waits for other runs in the repo, repairs one that was killed, and keeps later ones waiting
    /// until the project is dropped. Without it, only [`Project::apply`] waits, and is refused if
    /// another run has come between it and its plan.
    pub fn exclusive(self, is_exclusive: bool) -> Self {
        Self { is_exclusive, ..self }
    }

    /// Opens the repo whose root is `root`.
    pub fn open(self, root: impl AsRef<Path>) -> Result<Project> {
        let repo = Repo::open(root.as_ref())?;
        let host = self.host.unwrap_or_else(|| Arc::new(System::new(repo.root())));
        let (repo, durability) = match self.scratch {
            Some(ignores) => (repo.with_ignore_cache(ignores), Durability::Fast),
            None => (repo.with_git(Git(Some(host.clone()))), Durability::Durable),
        };
        Ok(Project {
            run_lock: self.is_exclusive.then(|| RunLock::acquire(&repo)).transpose()?,
            host,
            catalog_source: self.catalog,
            profiles: self.profiles,
            defaults: self.defaults,
            durability,
            state: RepoState::new(&repo),
            repo,
        })
    }
}

/// For the CLI and the harness.
#[doc(hidden)]
impl ProjectOptions {
    pub fn host(self, host: Arc<dyn Host>) -> Self {
        Self { host: Some(host), ..self }
    }

    pub fn catalog(self, catalog: Arc<Catalog>) -> Self {
        Self { catalog: CatalogSource::Exactly(catalog), ..self }
    }

    pub fn base_catalog(self, base: Arc<BaseCatalog>) -> Self {
        Self { catalog: CatalogSource::Loaded(base), ..self }
    }

    /// `init` and `sync` take them where the config is silent.
    pub fn defaults(self, defaults: Option<Defaults>) -> Self {
        Self { defaults, ..self }
    }

    /// They are preferred to the catalog's own.
    pub fn profiles(self, profiles: Profiles) -> Self {
        Self { profiles, ..self }
    }

    /// For a repo that nothing else sees and that is thrown away: no run lock, no git, and no syncing to disk.
    pub fn scratch(self, ignores: IgnoreCache) -> Self {
        Self { scratch: Some(ignores), ..self }
    }
}

impl fmt::Debug for ProjectOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ProjectOptions")
            .field("exclusive", &self.is_exclusive)
            .finish_non_exhaustive()
    }
}
