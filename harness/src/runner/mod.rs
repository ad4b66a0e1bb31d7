//! Lists a run's tests, selects among them, and runs them.

mod affected;
mod allow;
mod list;
mod run;
mod select;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use shipctl_engine::Result;
use shipctl_engine::internal::host::Host;
use shipctl_engine::internal::repo::lockfile::Vars;

#[cfg(feature = "suite")]
pub(crate) use self::list::AdapterCheck;
pub(crate) use self::list::Test;
pub use self::select::SelectProblem;
pub(crate) use self::select::keeps_broken_adapter;
use crate::cases::{CaseSettings, Matrix, Subjects};
use crate::checks::can_fail::CanFail;
use crate::checks::compose::Composition;
use crate::checks::derived::Derived;
use crate::checks::snapshot::SnapshotMode;
use crate::verdict::Verdict;

#[derive(Default, Clone)]
pub struct RunOptions {
    /// The fixtures whose cases are selected; all of them if empty.
    pub fixtures: Vec<String>,
    /// The presets whose cases are selected; all of them if empty.
    pub presets: Vec<String>,
    /// A test is selected if its name contains any of these.
    pub filters: Vec<String>,
    pub vars: Vars,
    pub snapshots: SnapshotMode,
    /// Passing cases keep their details too, as a lone one always does.
    pub details: bool,
    /// Failing cases keep their temp directories.
    pub keep_failed: bool,
    /// Vendors' validators are run.
    pub confirm: bool,
    pub force: bool,
    pub jobs: Option<usize>,
    /// The real machine, for Verify's checks.
    pub live: Option<Arc<dyn Host>>,
}

pub struct Runner {
    pub(crate) matrix: Matrix,
    /// The selected ones.
    pub(crate) tests: Vec<Test>,
    snapshots: SnapshotMode,
    jobs: Option<usize>,
    /// The pairs with an adapter that is not under test, selected or not. They can warn.
    partnerships: Vec<Composition>,
    /// For each row.
    kept: Vec<KeptChecks>,
}

/// The checks of one adapter whose results coverage and `allow` need too.
#[derive(Default)]
struct KeptChecks {
    can_fail: OnceLock<CanFail>,
    derived: OnceLock<Derived>,
    values: OnceLock<Verdict>,
    upgrade: OnceLock<Verdict>,
    history: OnceLock<Verdict>,
}

impl Runner {
    pub fn new(subjects: Subjects, options: RunOptions) -> Result<Self> {
        let Subjects { catalog, adapters, broken, dirs, fixtures } = subjects;
        let (newest, earlier) = list::split_versions(adapters, &catalog);
        let RunOptions { vars, force, live, keep_failed, details, snapshots, jobs, .. } =
            options.clone();
        let settings = CaseSettings { vars, force, live, keep_failed, details };
        let mut matrix = Matrix::new(newest, catalog, fixtures, settings);
        let all = list::all(&matrix, broken, earlier, &dirs, &options);
        let partnerships = all.iter().filter_map(Test::partnership).cloned().collect();
        let tests = select::select(&matrix, all, &options)?;
        matrix.settings.details |= tests.len() == 1;
        let kept = matrix.rows.iter().map(|_| KeptChecks::default()).collect();
        Ok(Self { matrix, tests, snapshots, jobs, partnerships, kept })
    }

    pub fn names(&self) -> Vec<String> {
        self.tests.iter().map(|test| test.name(&self.matrix)).collect()
    }
}
