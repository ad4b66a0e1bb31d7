//! The publish gate: may a catalog's changes ship, and under which versions?

mod affected;
mod ecosystem;
mod effect;
mod json;
mod judge;
mod show;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use semver::Version;
use shipctl_engine::internal::adapter::{Adapter, Id};
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::diagnostic::{Diagnostic, Problem, Result};
use shipctl_engine::internal::profile::Profiles;
use shipctl_engine::internal::registry;
use shipctl_engine::internal::repo::atomic;
use shipctl_engine::internal::repo::lockfile::Vars;

use self::ecosystem::Ecosystem;
use self::effect::Upgrade;
pub use self::effect::{RepoEffects, Trial};
pub use self::json::GateJson;
use self::judge::Judged;
use crate::bump::Bump;
use crate::cases::{Subjects, fixtures_beside};
use crate::checks::snapshot::SnapshotMode;
use crate::checks::upgrade::VersionProblem;
use crate::runner::{RunOptions, Runner};
use crate::verdict::{Finding, Status, Verdict};

shipctl_engine::problems! {
    enum FixProblem {
        Io { file: String, error: io::Error } => Io "write-failed",
            "cannot stamp `{file}`: {error}",
            "check its permissions";
    }
}

shipctl_engine::problems! {
    enum BaseProblem {
        NoCatalog { base: String } => NotFound "base-empty",
            "the base `{base}` has no adapter where this catalog is, so every adapter counts as new",
            "if the catalog has moved, give `--base` a folder with its earlier adapters";
    }
}

/// A catalog and the fixtures that it is tested on. A folder that does not exist is empty.
#[derive(Debug, Clone)]
pub struct CatalogSide {
    pub catalog: PathBuf,
    /// Those beside the catalog, and then those that the user named.
    pub fixtures: Vec<PathBuf>,
    /// The folder beside the catalog.
    pub profiles: PathBuf,
}

impl CatalogSide {
    pub fn new(catalog: &Path, given_fixtures: Option<&Path>) -> Self {
        let fixtures =
            [fixtures_beside(catalog)].into_iter().chain(given_fixtures.map(Path::to_owned));
        let [_, profiles] = Profiles::folders_near(catalog);
        Self { catalog: catalog.to_owned(), fixtures: fixtures.collect(), profiles }
    }

    /// Another catalog, with fixtures of the same names beside it.
    pub fn mirrored_at(&self, catalog: &Path) -> Self {
        let beside = |own: &PathBuf| {
            fixtures_beside(catalog).with_file_name(own.file_name().unwrap_or_default())
        };
        Self { fixtures: self.fixtures.iter().map(beside).collect(), ..Self::new(catalog, None) }
    }
}

pub struct GateRequest<'a> {
    pub head: &'a CatalogSide,
    pub base: &'a CatalogSide,
    /// What the user calls the base.
    pub base_name: &'a str,
    /// What adopters have besides this catalog.
    pub built_in: &'a Catalog,
    pub vars: &'a Vars,
    pub fix: bool,
    pub jobs: Option<usize>,
}

#[derive(Debug)]
pub struct Ruling {
    base: String,
    adapters: Vec<Judged>,
    /// The files that `--fix` changed.
    stamped: Vec<String>,
    /// Why each adapter is tested.
    tested: BTreeMap<Id, String>,
    verdicts: Vec<Verdict>,
    warnings: Vec<Diagnostic>,
    ecosystem: Ecosystem,
}

/// A gate that has judged the versions and has yet to run its tests.
pub struct Gate {
    ruling: Ruling,
    runner: Runner,
    trial: Trial,
}

impl Gate {
    pub fn new(request: &GateRequest<'_>) -> Result<Self> {
        let GateRequest {
            head: CatalogSide { catalog: dir, fixtures, profiles },
            base: base_side,
            ..
        } = request;
        let base = if base_side.catalog.exists() {
            Catalog::read_dir(&base_side.catalog)?
        } else {
            Catalog::default()
        };
        let mut head = Catalog::read_dir(dir)?;
        // A built-in copy must not stand in for what this catalog has deleted or moved past.
        let others = request
            .built_in
            .only(|it| head.versions(it.id()).is_empty() && base.versions(it.id()).is_empty());

        let mut stamped = Vec::new();
        if request.fix {
            let judged = judge::judge(&base, &head, &head.clone().over(&others));
            for (adapter, version) in judged.iter().filter_map(Judged::to_stamp) {
                stamped.extend(stamp(adapter, version)?);
            }
            head = Catalog::read_dir(dir)?;
        }
        let whole = head.clone().over(&others);
        let adapters = judge::judge(&base, &head, &whole);
        let fixtures_changed =
            fixtures.iter().zip(&base_side.fixtures).any(|(new, old)| affected::differ(new, old));
        let profiles_changed = affected::differ(profiles, &base_side.profiles);
        let common_cause = match (fixtures_changed, profiles_changed) {
            (true, _) => Some("a fixture changed"),
            (_, true) => Some("a profile changed"),
            _ => None,
        };
        let tested = affected::to_test(&adapters, &head, &whole, common_cause);

        // The base's versions go underneath, for the `upgrade` test to start from.
        let mut earlier = base.only(|old| {
            head.versions(old.id()).first().is_some_and(|new| old.front.version < new.front.version)
        });
        earlier.profiles = Default::default();
        let given = fixtures.get(1).map(PathBuf::as_path);
        let mut subjects = Subjects::load(&[dir.display().to_string()], others, given)?;
        subjects.catalog = subjects.catalog.over(&earlier);
        let options = RunOptions {
            snapshots: SnapshotMode::Require,
            jobs: request.jobs,
            vars: request.vars.clone(),
            ..RunOptions::default()
        };
        let runner = Runner::new(subjects, options)?.concerning(|id| tested.contains_key(id));
        let is_empty = base.all().next().is_none() && base.broken().is_empty();
        let no_catalog = BaseProblem::NoCatalog { base: request.base_name.to_owned() };
        let upgrades = adapters.iter().filter_map(|it| upgrade(it, &head)).collect();
        let trial = Trial { upgrades, base, head, vars: request.vars.clone() };
        let ruling = Ruling {
            base: request.base_name.to_owned(),
            adapters,
            stamped,
            tested,
            verdicts: Vec::new(),
            warnings: Vec::from_iter(is_empty.then(|| no_catalog.warning())),
            ecosystem: Ecosystem::default(),
        };
        Ok(Self { ruling, runner, trial })
    }

    /// What tries the changed adapters on real repos.
    pub fn trial(&self) -> &Trial {
        &self.trial
    }

    pub fn add_effects(&mut self, repos: Vec<RepoEffects>) {
        let adapters = self.trial.upgrades.iter().map(|it| it.new.id().clone()).collect();
        self.ruling.ecosystem = Ecosystem { adapters, repos };
    }

    pub fn runner(&self) -> &Runner {
        &self.runner
    }

    pub fn run(self, cancel: &AtomicBool, on_done: &(dyn Fn(&Verdict) + Sync)) -> Result<Ruling> {
        let mut verdicts = self.runner.run(cancel, on_done)?;
        // The versions have been judged already, and against the base.
        let is_news = |it: &Finding| it.diagnostic.problem::<VersionProblem>().is_none();
        for verdict in &mut verdicts {
            verdict.failures.retain(is_news);
            verdict.warnings.retain(is_news);
        }
        // Every adapter is linted, but one that is sound and untouched is not worth a line.
        let tested: Vec<String> = self.ruling.tested.keys().map(Id::short).collect();
        let is_shown = |it: &Verdict| {
            it.adapter.as_ref().map_or(!tested.is_empty(), |adapter| tested.contains(adapter))
        };
        verdicts.retain(|it| it.status() == Status::Fail || is_shown(it));
        Ok(Ruling { verdicts, ..self.ruling })
    }
}

/// `None` unless the adapter is one that repos would move to. A yank moves nobody to it.
fn upgrade(judged: &Judged, head: &Catalog) -> Option<Upgrade> {
    let new = judged.new.clone().filter(|it| judged.is_changed() && !it.front.standing.yanked)?;
    let is_newest = head.versions(&judged.id).first().is_some_and(|it| Arc::ptr_eq(it, &new));
    is_newest.then(|| Upgrade { old: judged.old.clone(), new })
}

/// The file's name if it had to change.
fn stamp(adapter: &Adapter, version: &Version) -> Result<Option<String>> {
    let file = adapter.source.name();
    let failed = |error| FixProblem::Io { file: file.to_owned(), error };
    let saved = fs::read_to_string(file).map_err(failed)?;
    let stamped = registry::stamp(adapter, &saved, version)?;
    if stamped == saved {
        return Ok(None);
    }
    // Through any symlink, which stays one.
    let target = Path::new(file).canonicalize().map_err(failed)?;
    atomic::write(&target, stamped.as_bytes()).map_err(failed)?;
    Ok(Some(file.to_owned()))
}
