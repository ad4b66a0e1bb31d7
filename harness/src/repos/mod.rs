//! Real repos, which are only ever read: listing them, opening one, and copying what was read.

mod copy;
mod git_only;
mod list;
mod real_files;

use std::sync::Arc;
use std::{fs, io};

use shipctl_engine::internal::catalog::BaseCatalog;
use shipctl_engine::internal::edit::diff::Placeholders;
use shipctl_engine::internal::host::{Host, index};
use shipctl_engine::internal::path::{CONFIG, LOCK};
use shipctl_engine::internal::profile::Profiles;
use shipctl_engine::internal::repo::config::Defaults;
use shipctl_engine::internal::repo::lockfile::Stored;
use shipctl_engine::{Diagnostic, Project, Result};

pub(crate) use self::copy::{copy, copy_of, folder_name};
use self::git_only::GitOnly;
pub(crate) use self::real_files::RealFiles;
pub use crate::verdict::ListedRepo;

/// What git keeps in `.git` until a merge, rebase, cherry-pick or revert is over.
const UNFINISHED: [&str; 5] =
    ["MERGE_HEAD", "rebase-merge", "rebase-apply", "CHERRY_PICK_HEAD", "REVERT_HEAD"];

shipctl_engine::problems! {
    enum CheckoutProblem {
        Unreadable { path: String, error: io::Error } => NotFound "repo-unreadable",
            "cannot open the repo `{path}`: {error}",
            "check it out there, or take it off the list";
        Bare => Invalid "repo-bare",
            "the repo is bare, and so has no files to read",
            "clone it without `--bare` or `--mirror`";
        HalfMerged { sign: String } => Invalid "repo-half-merged",
            "the repo is in the middle of a merge or rebase: {sign}",
            "finish that or abort it; `git status` there says how";
    }
}

/// Opens any number of repos with one reading of the catalog that they share.
pub struct Opener {
    pub base: Arc<BaseCatalog>,
    /// They are preferred to each repo's own.
    pub profiles: Profiles,
    pub defaults: Option<Defaults>,
}

/// A real repo, opened for reading.
pub struct Checkout {
    pub project: Project,
    /// Unless the run is live, it answers questions about the repo with git, and runs nothing else.
    pub host: Arc<dyn Host>,
}

impl Opener {
    pub fn open(&self, repo: &ListedRepo) -> Result<Checkout> {
        let (root, path) = (&repo.path, repo.path.display().to_string());
        if let Err(error) = fs::read_dir(root) {
            return Err(CheckoutProblem::Unreadable { path, error }.into());
        }
        if ["HEAD", "objects", "refs"].iter().all(|name| root.join(name).exists()) {
            return Err(CheckoutProblem::Bare.into());
        }
        let host: Arc<dyn Host> = Arc::new(GitOnly::new(root));
        let options = Project::options().host(host.clone()).profiles(self.profiles.clone());
        let options = options.defaults(self.defaults.clone());
        let checkout =
            Checkout { project: options.base_catalog(self.base.clone()).open(root)?, host };
        match checkout.sign_of_merge() {
            Some(sign) => Err(CheckoutProblem::HalfMerged { sign }.into()),
            None => Ok(checkout),
        }
    }
}

impl Checkout {
    /// For the user's own repo, which is taken as it is.
    pub fn new(project: Project) -> Self {
        Self { host: Arc::new(GitOnly::new(project.root())), project }
    }

    fn sign_of_merge(&self) -> Option<String> {
        let is_conflicted = self.project.lock().is_ok_and(|it| it.stored == Stored::Conflicted);
        let conflict = index::first_unmerged(&*self.host).or(is_conflicted.then(|| LOCK.into()));
        let is_uncommitted =
            UNFINISHED.iter().any(|it| self.project.root().join(".git").join(it).exists());
        let uncommitted = is_uncommitted.then(|| "it is not finished".to_owned());
        conflict.map(|file| format!("`{file}` has a conflict")).or(uncommitted)
    }
}

/// For a report that others read. A line that it quotes from the config or the lock is masked.
pub fn without_secrets(mut problem: Diagnostic) -> Diagnostic {
    if let Some(place) = problem.location.as_mut().filter(|it| [CONFIG, LOCK].contains(&it.file()))
    {
        let masked = |text: &str| Placeholders::default().mask(place.file(), text.as_bytes());
        **place = place.in_text(|text| String::from_utf8_lossy(&masked(text)).into_owned());
    }
    problem
}
