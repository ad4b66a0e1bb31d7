//! What the commands that take `--repos` have in common.

use std::path::Path;

use shipctl_engine::Result;
use shipctl_harness::parallel;
use shipctl_harness::repos::ListedRepo;

use crate::globals::Globals;
use crate::output::report;
use crate::system::interrupt;

shipctl_engine::problems! {
    enum ManyProblem {
        BothFlags => Usage "repo-and-repos",
            "`--repo` names one repo, and `--repos` many",
            "leave one of them out";
    }
}

pub(super) fn list(source: &Path, globals: &Globals) -> Result<Vec<ListedRepo>> {
    if globals.repo.is_some() {
        return Err(ManyProblem::BothFlags.into());
    }
    ListedRepo::all_in(source)
}

/// In parallel, with a progress bar. Ctrl-C waits until the sandboxes are gone.
pub(super) fn for_each<R: Send>(
    repos: &[ListedRepo],
    jobs: Option<usize>,
    work: impl Fn(&ListedRepo) -> R + Sync,
) -> Vec<R> {
    let _deferred = interrupt::defer();
    let progress = report::progress(repos.len());
    parallel::map(repos, jobs, interrupt::flag(), |repo| {
        let result = work(repo);
        progress.inc(1);
        result
    })
}
