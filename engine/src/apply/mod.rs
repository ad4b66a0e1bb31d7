//! The only code that writes into a repo. A run is all or nothing.
//!
//! New files are staged in a journal and then renamed into place, so each target is always whole.
//! A failure puts the old files back; after a kill, [`RunLock::acquire`] finishes what the journal lists.

mod disk;
mod journal;
mod run_lock;
mod steps;
#[cfg(test)]
mod tests;

use std::io;

use self::disk::OnDisk;
use self::journal::Journal;
pub use self::run_lock::RunLock;
use self::steps::Steps;
use crate::diagnostic::{Diagnostic, Error, Problem, Result};
use crate::path::{JOURNAL, PathProblem, RepoPath};
use crate::plan::Plan;
use crate::repo::Repo;
use crate::syntax::hash::sha256;

crate::problems! {
    pub enum ApplyProblem {
        Write { path: String, error: io::Error } => Io "write-failed",
            "cannot write `{path}`: {error}",
            "check its folder's permissions and the free space, then run the command again";
        Changed { path: RepoPath } => UsersContent "changed-meanwhile",
            "`{path}` changed while shipctl was running",
            "run the command again";
        Forbidden { reason: PathProblem } => UnsafeTarget "target-forbidden",
            "a symlink or the lock leads to a place that shipctl does not write: {reason}",
            "replace the symlink with a real file or folder, or restore the lock from git";
        Unfinished { cause: Box<ApplyProblem> } => Io "run-unfinished",
            "`{JOURNAL}` holds a run that is not finished: {cause}",
            "remove the cause and run the command again, which repairs the repo first";
        LeftAlone { path: RepoPath } => UsersContent "left-alone",
            "`{path}` was edited during an interrupted run, so it stays as it is",
            "check it with `git diff`";
        Damaged { why: String } => Invalid "journal-damaged",
            "the interrupted run in `{JOURNAL}` cannot be repaired: {why}",
            "check the repo with `git status`, delete `{JOURNAL}` and run the command again";
        Newer { version: u32 } => ShipctlTooOld "journal-newer",
            "`{JOURNAL}` was left by a newer shipctl (format {version})",
            "run that shipctl again, so that it can finish";
        Unlockable { error: io::Error } => Io "turn-failed",
            "cannot lock the repo against other runs: {error}",
            "check that the repo is on a file system with working locks";
    }
}

impl ApplyProblem {
    fn unfinished(self) -> Self {
        match self {
            Self::Write { .. } => Self::Unfinished { cause: Box::new(self) },
            other => other,
        }
    }
}

type ApplyResult<T = ()> = Result<T, ApplyProblem>;

/// For `map_err`: names the path that an I/O error is about.
fn at(path: &(impl ToString + ?Sized)) -> impl Fn(io::Error) -> ApplyProblem {
    move |error| ApplyProblem::Write { path: path.to_string(), error }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// Survives a kill or a power cut.
    Durable,
    /// For scratch repos: rolls back on failure, but syncs nothing and leaves no record to repair.
    Fast,
}

/// Makes the plan's changes, or none of them. Gives warnings.
pub fn apply(repo: &Repo, plan: &Plan, durability: Durability) -> Result<Vec<Diagnostic>> {
    if plan.changes.is_empty() && plan.make_dirs.is_empty() && plan.remove_dirs.is_empty() {
        return Ok(Vec::new());
    }
    let steps = Steps::of(plan)?;
    check_inputs(repo, plan)?;
    let journal = Journal::create(repo.dir(), durability)?;
    let (cause, undone) = match journal.stage(&steps, &plan.changes) {
        Err(cause) => (cause, journal.discard().map(|()| Vec::new())),
        Ok(()) => match journal.advance(&steps) {
            Err(cause) => (cause, journal.roll_back(&steps)),
            // Every file is in place, so what fails from here on is only tidying up.
            Ok(()) => {
                let untidy = journal.finish(&steps).err();
                return Ok(Vec::from_iter(untidy.map(|problem| problem.unfinished().warning())));
            }
        },
    };
    let mut problems = undone.unwrap_or_else(|problem| vec![problem.unfinished().into()]);
    problems.insert(0, cause.into());
    Error::check(problems).map(|()| Vec::new())
}

/// Whether a run is under way or was killed.
pub(crate) fn is_interrupted(repo: &Repo) -> bool {
    repo.dir().symlink_metadata(JOURNAL).is_ok()
}

/// Files that the plan changes are checked later, each just before it is replaced.
fn check_inputs(repo: &Repo, plan: &Plan) -> ApplyResult {
    for (path, hash) in &plan.read {
        if plan.changes.iter().any(|change| change.path == *path) {
            continue;
        }
        match disk::parent(repo.dir(), path)?.look(path.name()).map_err(at(path))? {
            OnDisk::File(content) if sha256(&content.bytes) == *hash => {}
            _ => return Err(ApplyProblem::Changed { path: path.clone() }),
        }
    }
    Ok(())
}
