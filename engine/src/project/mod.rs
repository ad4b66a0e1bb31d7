//! The front door: open a repo, propose a stack, plan, apply and verify.

mod defaults;
mod guess;
mod in_effect;
mod newer;
mod options;
mod planning;
mod proposal;
mod propose;
mod removal;
mod request;
mod status;
mod verification;

use std::cell::OnceCell;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use self::guess::Detected;
pub use self::newer::{Newer, Step};
use self::options::CatalogSource;
pub use self::options::ProjectOptions;
pub use self::proposal::{Candidate, Choices, Guess, Proposal};
pub use self::request::{Request, SomeAdapters, VerifyRequest};
pub use self::status::{AppliedAdapter, Job, Status};
pub use self::verification::{Verification, VerifiedAdapter};
use crate::adapter::{Adapter, Signal};
use crate::apply::{self, Durability, RunLock};
use crate::catalog::{BaseCatalog, Catalog};
use crate::diagnostic::{Diagnostic, Problem, Result};
use crate::host::Host;
use crate::path::RepoPath;
use crate::plan::Plan;
use crate::profile::Profiles;
use crate::registry::cache;
use crate::registry::sync::{self, Fetch, SyncRequest, Synced};
use crate::repo::config::{Config, Defaults};
use crate::repo::lockfile::{Lock, Vars};
use crate::repo::user_content::RepoView;
use crate::repo::{Reader, Repo, ResolvedPath};
use crate::stack::detect::{self, Detection};
use crate::stack::{Context, Stack};
use crate::syntax::text;

crate::problems! {
    enum ProjectProblem {
        NoConfig => Config "config-missing",
            "this repo has no `.ship/config.yml`",
            "run `shipctl init`";
        Interrupted => Io "run-interrupted",
            "a run in this repo was interrupted, or is still going",
            "the next `shipctl bootstrap` repairs it";
    }
}

/// A repo, with its config, its lock and the adapters that serve it.
///
/// It reads each file once, and again after [`apply`](Self::apply). To see what another program
/// has changed, open the repo anew.
pub struct Project {
    repo: Repo,
    host: Arc<dyn Host>,
    catalog_source: CatalogSource,
    profiles: Profiles,
    defaults: Option<Defaults>,
    durability: Durability,
    run_lock: Option<RunLock>,
    state: RepoState,
}

/// What has been read so far. Each part is read on first use, so that a damaged lock or cache
/// stops only what needs it.
struct RepoState {
    reader: Reader,
    config: OnceCell<Result<Option<Config>>>,
    lock: OnceCell<Result<Lock>>,
    own_adapters: OnceCell<Result<Catalog>>,
    catalog: OnceCell<Result<Arc<Catalog>>>,
    detected: OnceCell<Vec<Detected>>,
}

impl RepoState {
    fn new(repo: &Repo) -> Self {
        let (config, lock, own_adapters, catalog, detected) = Default::default();
        Self { reader: repo.reader(), config, lock, own_adapters, catalog, detected }
    }
}

fn read_once<T>(cell: &OnceCell<Result<T>>, read: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(read).as_ref().map_err(Clone::clone)
}

impl Project {
    /// Opens the repo whose root is `root`, with its own, the synced and the built-in adapters.
    pub fn open(root: impl AsRef<Path>) -> Result<Self> {
        Self::options().open(root)
    }

    /// Other ways to open a repo.
    pub fn options() -> ProjectOptions {
        ProjectOptions::default()
    }

    /// The nearest folder from `start` upward that has `.ship/config.yml` or `.git`; else `start`.
    pub fn find_root(start: impl AsRef<Path>) -> Result<PathBuf> {
        Ok(Repo::find_root(Repo::open(start.as_ref())?.root()).to_owned())
    }

    /// The repo's root, as an absolute path.
    pub fn root(&self) -> &Path {
        self.repo.root()
    }

    /// What the user should know before anything is planned: an interrupted run, unknown keys in
    /// the config, or a file in `.ship/adapters/` that does not load.
    pub fn warnings(&self) -> Result<Vec<Diagnostic>> {
        let mut warnings = match &self.run_lock {
            Some(run_lock) => run_lock.warnings().to_vec(),
            None if apply::is_interrupted(&self.repo) => {
                vec![ProjectProblem::Interrupted.warning()]
            }
            None => Vec::new(),
        };
        warnings.extend(self.config()?.iter().flat_map(|config| config.warnings.clone()));
        warnings.extend(self.own_adapters().into_iter().flat_map(Catalog::warnings));
        Ok(warnings)
    }

    /// Makes all of the plan's changes, or none of them, and gives any warnings.
    ///
    /// It is refused if a file that the plan rests on has changed since it was read.
    pub fn apply(&mut self, plan: &Plan) -> Result<Vec<Diagnostic>> {
        let needs_lock = self.run_lock.is_none() && self.durability == Durability::Durable;
        let run_lock = needs_lock.then(|| RunLock::acquire(&self.repo)).transpose()?;
        if !plan.changes.is_empty() || run_lock.as_ref().is_some_and(RunLock::repaired) {
            self.refresh();
        }
        if plan.clears_cache {
            // First, so that `.ship/` is empty by the time that the plan removes it.
            cache::clear(&self.repo)?;
        }
        let warnings = apply::apply(&self.repo, plan, self.durability)?;
        let of_repair = run_lock.iter().flat_map(RunLock::warnings).cloned();
        Ok(of_repair.chain(warnings).collect())
    }

    fn base_catalog(&self) -> Result<BaseCatalog> {
        match &self.catalog_source {
            CatalogSource::Folder(dir) => BaseCatalog::load(Some(dir)),
            CatalogSource::Loaded(base) => Ok(BaseCatalog::clone(base)),
            CatalogSource::Builtin | CatalogSource::Exactly(_) => BaseCatalog::load(None),
        }
    }

    fn own_adapters(&self) -> Result<&Catalog> {
        read_once(&self.state.own_adapters, || Catalog::read_own(self.reader()))
    }

    /// A lock that cannot be read stops no detection. Marked blocks are known without it.
    fn detect_with(&self, adapter: &Adapter, confirmed: &[String]) -> Detection {
        let no_lock = Lock::default();
        let lock = self.lock().unwrap_or(&no_lock);
        detect::detect(adapter, self.reader(), lock, &*self.host, confirmed)
    }

    fn context<'a>(&'a self, stack: &'a Stack, vars: &'a Vars) -> Result<Context<'a>> {
        Ok(Context {
            reader: self.reader(),
            host: &*self.host,
            lock: self.lock()?,
            stack,
            vars,
            replaced: &[],
        })
    }
}

/// For the CLI and the harness.
#[doc(hidden)]
impl Project {
    pub fn reader(&self) -> &Reader {
        &self.state.reader
    }

    pub fn config(&self) -> Result<Option<&Config>> {
        read_once(&self.state.config, || Config::load(self.reader(), &*self.host))
            .map(Option::as_ref)
    }

    pub fn lock(&self) -> Result<&Lock> {
        read_once(&self.state.lock, || Lock::load(self.reader()))
    }

    pub fn catalog(&self) -> Result<&Arc<Catalog>> {
        read_once(&self.state.catalog, || {
            if let CatalogSource::Exactly(catalog) = &self.catalog_source {
                return Ok(catalog.clone());
            }
            let base = self.base_catalog()?;
            // A lock that cannot be read stops only what needs the rest of it.
            let yanks = self.lock().map(|lock| lock.yanked.clone()).unwrap_or_default();
            let synced = cache::load(&self.repo, &self.starting_config()?.api, yanks)?;
            let catalog = base.with(self.own_adapters()?, synced)?;
            Ok(Arc::new(catalog.with_profiles(self.profiles.clone())))
        })
    }

    /// The catalog without the cache, which needs neither the config nor the lock.
    pub fn unsynced_catalog(&self) -> Result<Catalog> {
        let catalog = self.base_catalog()?.with(self.own_adapters()?, Catalog::default())?;
        Ok(catalog.with_profiles(self.profiles.clone()))
    }

    /// Whether opening it exclusively repaired an interrupted run.
    pub fn was_repaired(&self) -> bool {
        self.run_lock.as_ref().is_some_and(RunLock::repaired)
    }

    pub fn set_host(&mut self, host: Arc<dyn Host>) {
        self.host = host;
    }

    /// Serves the repo with just this catalog, and keeps the files that have been read.
    pub fn set_catalog(&mut self, catalog: Arc<Catalog>) {
        self.catalog_source = CatalogSource::Exactly(catalog);
        (self.state.catalog, self.state.detected) = Default::default();
    }

    /// Forgets what has been read.
    pub fn refresh(&mut self) {
        self.state = RepoState::new(&self.repo);
    }

    /// Works everything out anew from the files as they were read, so that the reader's
    /// [`seen`](Reader::seen) comes to hold just what the next questions need.
    pub fn forget_seen(&mut self) {
        let state = &mut self.state;
        state.reader.forget_seen();
        (state.config, state.lock, state.detected) = Default::default();
    }

    /// A config that cannot be read confirms nothing, which is all that detection asks of it.
    pub fn detect(&self, adapter: &Adapter) -> Detection {
        let confirmed = self.config().ok().flatten().map(Config::names).unwrap_or_default();
        self.detect_with(adapter, &confirmed)
    }

    /// The signs of the adapter that `detection` leaves out, because adapters wrote them.
    pub fn not_counted(&self, adapter: &Adapter, detection: &Detection) -> Vec<String> {
        detect::not_counted(adapter, detection, self.reader(), &*self.host)
    }

    /// The file that makes a signal fire, if one does.
    pub fn file_behind(&self, signal: &Signal) -> Option<RepoPath> {
        detect::file_behind(&signal.kind, RepoView::users_content(self.reader(), self.lock().ok()?))
    }

    /// A file as it is saved, without what adapters wrote there. `None` if they made the file.
    pub fn users_part(&self, found: &ResolvedPath) -> Option<Vec<u8>> {
        let saved = &self.reader().content(found).ok()??.bytes;
        let part = RepoView::users_content(self.reader(), self.lock().ok()?).text(found)?;
        Some(match text::normalize(saved).trim_ascii_end() == part.trim_ascii_end() {
            true => saved.clone(),
            false => text::saved_like(&[&part, &b"\n"[..]].concat(), saved),
        })
    }

    /// Brings the cache up to date. `None` if no registry is configured.
    pub fn sync(&mut self, fetch: &dyn Fetch, all: bool, refresh: bool) -> Result<Option<Synced>> {
        let request = SyncRequest {
            repo: &self.repo,
            config: &self.starting_config()?,
            lock: self.lock()?,
            unsynced: &self.unsynced_catalog()?,
            now: SystemTime::now(),
            refresh,
            all,
        };
        let synced = sync::sync(&request, fetch);
        self.refresh();
        synced
    }
}

impl fmt::Debug for Project {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Project").field("root", &self.root()).finish_non_exhaustive()
    }
}
