//! How a repo stands: what it has applied, and what is due.

use semver::Version;
use serde::Serialize;

use super::{Newer, Project, Request};
use crate::adapter::{Adapter, Id, Subkind};
use crate::diagnostic::{Diagnostic, Result};
use crate::path::RepoPath;
use crate::repo::lockfile::Vars;
use crate::stack::Context;
use crate::verify::{self, CheckStatus, VerifyOptions};

#[derive(Debug, Clone, Default)]
pub struct Status {
    /// Whether the config names a stack, or the lock has an adapter.
    pub is_adopted: bool,
    pub adapters: Vec<AppliedAdapter>,
    /// As `bootstrap --check` has it.
    pub has_drift: bool,
    /// The files that `bootstrap` would change at the locked versions, without the lock.
    pub drifted: Vec<RepoPath>,
    pub job: Job,
    /// The `(blocking)` post steps that are still open.
    pub to_do: Vec<String>,
    /// Why drift could not be looked for.
    pub problems: Vec<Diagnostic>,
}

#[derive(Debug, Clone)]
pub struct AppliedAdapter {
    pub id: Id,
    pub version: Version,
    pub newer: Option<Newer>,
    pub is_yanked: bool,
}

/// Whether the CI system runs the job that the CI adapter wrote.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Job {
    /// No adapter has written one.
    #[default]
    None,
    /// A blocking step is open, or a check of the job's files fails.
    Unwired,
    /// Nothing in the repo says otherwise.
    Wired,
}

/// For the CLI.
#[doc(hidden)]
impl Project {
    pub fn status(&self, vars: &Vars) -> Result<Status> {
        let (config, lock, catalog) = (self.config()?, self.lock()?, self.catalog()?);
        if lock.adapters.is_empty() && config.is_none_or(|it| it.members(catalog).is_empty()) {
            return Ok(Status::default());
        }
        let adapters = lock.adapters.iter().map(|(id, locked)| {
            let (version, at_hand) = (&locked.version, catalog.exact(id, &locked.version));
            let was_seen_yanked = || catalog.yanks.as_ref().is_some_and(|it| it.has(id, version));
            AppliedAdapter {
                newer: self.newer(id, version),
                is_yanked: at_hand.map_or_else(was_seen_yanked, |it| it.front.standing.yanked),
                id: id.clone(),
                version: version.clone(),
            }
        });
        let mut status =
            Status { is_adopted: true, adapters: adapters.collect(), ..Status::default() };
        // What `adapter bootstrap` applied without a config is all that the repo has asked for.
        let check = match config {
            Some(_) => Request::check(),
            None => Request::exactly(self.applied_selection(lock)?, false),
        };
        match self.plan(&check.vars(vars)) {
            Ok(plan) => {
                status.has_drift = plan.has_drift();
                let changes = plan.changes_but_lock().filter(|_| status.has_drift);
                status.drifted = changes.map(|it| it.path.clone()).collect();
            }
            Err(error) => status.problems = error.into_iter().filter(|it| it.is_error()).collect(),
        }
        if let Some(stack) = self.applied_stack(lock) {
            let context = self.context(&stack, vars)?;
            let steps = verify::blocking_steps(&context);
            let ci = stack.adapters.iter().find(|it| writes_job(it));
            status.job = match ci {
                None => Job::None,
                Some(ci) if steps.iter().any(|it| it.owner == *ci.id()) => Job::Unwired,
                Some(ci) if fails_on_files(ci, &context) => Job::Unwired,
                Some(_) => Job::Wired,
            };
            status.to_do = steps.into_iter().map(|step| step.detail).collect();
        }
        Ok(status)
    }
}

/// The CI adapter that stands in where there is no CI system writes none.
fn writes_job(adapter: &Adapter) -> bool {
    adapter.subkind() == Subkind::Ci && !adapter.front.fallback
}

fn fails_on_files(adapter: &Adapter, context: &Context<'_>) -> bool {
    let options = VerifyOptions { no_network: true, ..VerifyOptions::default() };
    let results = verify::verify(context, options, |id| id == adapter.id());
    let mut failed = results.iter().filter(|it| it.status == CheckStatus::Fail);
    failed.any(|it| adapter.body.checks.get(it.trace.index).is_some_and(|it| !it.asks_host()))
}
