//! What a run tests, and with which catalog and fixtures.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use shipctl_engine::Result;
use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::catalog::arguments::{Folders, NamedAdapters};
use shipctl_engine::internal::catalog::{BrokenAdapter, Catalog, CatalogProblem};
use shipctl_engine::internal::diagnostic::Kind;

use crate::world::fixture::{self, Fixture, Home};
use crate::world::tree::is_hidden;

/// The folder beside a catalog that holds its own fixtures.
const OWN_FIXTURES: &str = "fixture-repos";
/// A folder of this name is a catalog even with no fixtures beside it.
const USUAL_CATALOG: &str = "adapters";

shipctl_engine::problems! {
    enum SubjectProblem {
        NoSuchPath { path: String } => Usage "no-such-path",
            "`{path}` does not exist",
            "name an adapter file, a folder of them, or an id from `shipctl adapter list`";
    }
}

pub struct Subjects {
    /// What resolves: requirements, presets and earlier versions.
    pub catalog: Catalog,
    /// The newest version of each id is tested. The others are only linted.
    pub adapters: Vec<Arc<Adapter>>,
    /// Each becomes a failing `lint` test.
    pub broken: Vec<BrokenAdapter>,
    /// Searched for stale snapshots.
    pub dirs: Vec<PathBuf>,
    pub fixtures: Vec<Fixture>,
}

impl Subjects {
    /// A target is a file, a folder or an id. Files and folders go on top of `base`, and so does the
    /// rest of their catalog: a part of a catalog gives the results that it gives in the whole.
    pub fn load(targets: &[String], base: Catalog, fixtures_dir: Option<&Path>) -> Result<Self> {
        let (subjects, catalogs) = Self::with_catalogs(targets, base)?;
        Ok(Self { fixtures: fixtures(&catalogs, fixtures_dir)?, ..subjects })
    }

    pub(crate) fn without_fixtures(targets: &[String], base: Catalog) -> Result<Self> {
        Ok(Self::with_catalogs(targets, base)?.0)
    }

    /// Also the folders of the catalogs that the targets belong to.
    fn with_catalogs(targets: &[String], base: Catalog) -> Result<(Self, BTreeSet<PathBuf>)> {
        let mut named = look_up(targets, base)?;
        let files = || named.files.iter().map(|adapter| Path::new(adapter.source.name()));
        let folders: BTreeSet<PathBuf> =
            named.folders.iter().filter_map(|it| it.canonicalize().ok()).collect();
        let roots: BTreeSet<PathBuf> =
            files().chain(folders.iter().map(PathBuf::as_path)).filter_map(catalog_of).collect();
        let by_name = named.by_name.iter().filter_map(|id| named.catalog.versions(id).first());
        let roots_of_names =
            by_name.filter_map(|adapter| catalog_of(Path::new(adapter.source.name())));
        let catalogs = roots.iter().cloned().chain(roots_of_names).collect();

        for root in roots.difference(&folders) {
            let rest = Catalog::read_dir(root)?;
            let is_earlier = |other: &Adapter| {
                named
                    .files
                    .iter()
                    .any(|it| it.id() == other.id() && other.front.version < it.front.version)
            };
            let earlier = rest.only(is_earlier);
            let others = rest.only(|other| named.adapters().all(|it| it.id() != other.id()));
            let own =
                named.catalog.only(|it| named.adapters().any(|subject| subject.id() == it.id()));
            named.catalog = own.over(&earlier).over(&others.over(&named.catalog));
        }
        let subjects = Self {
            adapters: named.adapters().cloned().collect(),
            catalog: named.catalog,
            broken: named.broken,
            dirs: named.folders,
            fixtures: Vec::new(),
        };
        Ok((subjects, catalogs))
    }
}

/// Naming nothing to test is wrong usage here.
fn look_up(targets: &[String], base: Catalog) -> Result<NamedAdapters> {
    let is_path =
        |it: &&String| it.ends_with(".md") || it.starts_with('.') || Path::new(it).is_absolute();
    if let Some(path) = targets.iter().filter(is_path).find(|it| !Path::new(it).exists()) {
        return Err(SubjectProblem::NoSuchPath { path: path.clone() }.into());
    }
    NamedAdapters::look_up(targets, base, Folders::Allowed).map_err(|error| {
        match error.first().problem() {
            Some(CatalogProblem::NoAdapters { .. }) => {
                error.map(|problem| problem.with_kind(Kind::Usage))
            }
            _ => error,
        }
    })
}

/// The catalog that a file or folder is a part of, as a canonical path. The search stops at the
/// repo's root, and at a hidden folder such as the cache's.
fn catalog_of(path: &Path) -> Option<PathBuf> {
    let path = path.canonicalize().ok()?;
    for dir in path.ancestors().filter(|dir| dir.is_dir()) {
        if dir.ends_with(USUAL_CATALOG) || fixtures_beside(dir).is_dir() {
            return Some(dir.to_owned());
        }
        if dir.join(".git").exists() || is_hidden(dir.file_name()?) {
            break;
        }
    }
    None
}

/// Where the catalog in the directory `catalog` has its own fixtures, if it has any.
pub fn fixtures_beside(catalog: &Path) -> PathBuf {
    match catalog.file_name() {
        Some(_) => catalog.with_file_name(OWN_FIXTURES),
        None => catalog.join("..").join(OWN_FIXTURES),
    }
}

/// The built-in fixtures, each catalog's own, and the given ones. Of one name, the last counts.
fn fixtures(catalogs: &BTreeSet<PathBuf>, given: Option<&Path>) -> Result<Vec<Fixture>> {
    let mut all = fixture::builtin()?;
    for catalog in catalogs {
        let beside = fixtures_beside(catalog);
        if beside.is_dir() {
            all.extend(fixture::read_dir(
                &from_current_dir(&beside),
                &Home::Beside(catalog.clone()),
            )?);
        }
    }
    if let Some(dir) = given {
        all.extend(fixture::read_dir(dir, &Home::Given)?);
    }
    let by_name: BTreeMap<_, _> =
        all.into_iter().map(|fixture| (fixture.name.clone(), fixture)).collect();
    Ok(by_name.into_values().collect())
}

/// So that messages name a folder as the user would.
fn from_current_dir(path: &Path) -> PathBuf {
    let current = Path::new(".").canonicalize().unwrap_or_default();
    path.strip_prefix(current).unwrap_or(path).to_owned()
}
