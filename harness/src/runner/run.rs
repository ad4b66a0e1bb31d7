//! Running the selected tests, each to its verdict.

use std::sync::atomic::AtomicBool;

use shipctl_engine::internal::lint;
use shipctl_engine::{Diagnostic, Result};

use super::Runner;
use super::list::{AdapterCheck, Test};
use crate::checks::can_fail::{self, CanFail};
use crate::checks::coverage::Coverage;
use crate::checks::derived::{self, Derived};
use crate::checks::{applies, confirm, declared, history, snapshot, upgrade, values};
use crate::parallel;
use crate::verdict::{Finding, Property, Verdict};
use crate::world::sandbox::Sandbox;

impl Runner {
    /// The verdicts, in the order of [`Self::names`]. Once `cancel` is set no further test starts.
    pub fn run(
        &self,
        cancel: &AtomicBool,
        on_done: &(dyn Fn(&Verdict) + Sync),
    ) -> Result<Vec<Verdict>> {
        if !self.tests.iter().all(Test::only_reads) {
            Sandbox::check_usable()?;
        }
        let verdicts = parallel::map(&self.tests, self.jobs, cancel, |test| {
            let verdict = self.verdict(test);
            on_done(&verdict);
            verdict
        });
        // Ctrl-C may end the process before the runner is dropped.
        self.matrix.spares.clear();
        Ok(verdicts)
    }

    /// For each adapter under test, what its cases exercised. Those that have not run are run now.
    pub fn coverage(&self) -> Vec<Coverage> {
        let rows = self.matrix.rows.iter().enumerate();
        let allowing = rows.map(|(index, row)| {
            let mut coverage = self.coverage_of(index);
            coverage.gaps.retain(|gap| row.adapter.reason_to_allow(gap).is_none());
            coverage
        });
        let all = allowing.collect();
        self.matrix.spares.clear();
        all
    }

    pub(super) fn coverage_of(&self, row: usize) -> Coverage {
        Coverage::of_row(
            &self.matrix,
            &self.matrix.rows[row],
            self.can_fail(row),
            self.derived(row),
        )
    }

    pub(crate) fn verdict(&self, test: &Test) -> Verdict {
        let mut verdict = self.verdict_with_allowed(test);
        if let Test::Adapter { row, check: AdapterCheck::Lint } = test {
            add_lint(self.needless_allowances_of(*row), &mut verdict);
        }
        self.drop_allowed(test, &mut verdict);
        verdict
    }

    pub(super) fn verdict_with_allowed(&self, test: &Test) -> Verdict {
        let matrix = &self.matrix;
        let mut verdict = Verdict::new(test.name(matrix));
        match test {
            Test::Case { row, column } => {
                return matrix.cell(&matrix.rows[*row], *column).verdict.clone();
            }
            Test::Authored { row, index } => {
                return matrix.authored_cell(&matrix.rows[*row], *index).verdict.clone();
            }
            Test::Composes(composition) => return composition.verdict(matrix),
            Test::Adapter { row, check } => {
                let adapter = Some(matrix.rows[*row].adapter.id().short());
                let (kept, run) = (&self.kept[*row], || self.check_adapter(*row, *check));
                let found = match check {
                    AdapterCheck::ValuesStayText => kept.values.get_or_init(run).clone(),
                    AdapterCheck::Upgrade => kept.upgrade.get_or_init(run).clone(),
                    AdapterCheck::History => kept.history.get_or_init(run).clone(),
                    _ => run(),
                };
                return Verdict { name: verdict.name, adapter, ..found };
            }
            Test::Earlier(adapter) => {
                verdict.adapter = Some(adapter.id().short());
                add_lint(lint::lint(adapter, &matrix.catalog), &mut verdict);
            }
            Test::Unreadable(broken) => add_lint(broken.error.clone(), &mut verdict),
            Test::StaleSnapshot(path) => snapshot::report_stale(path, self.snapshots, &mut verdict),
        }
        verdict
    }

    fn check_adapter(&self, row: usize, check: AdapterCheck) -> Verdict {
        let mut verdict = Verdict::default();
        if let Err(error) = self.try_check(row, check, &mut verdict) {
            verdict.fail(check.property(), error);
        }
        verdict
    }

    fn try_check(&self, index: usize, check: AdapterCheck, verdict: &mut Verdict) -> Result<()> {
        let (matrix, row) = (&self.matrix, &self.matrix.rows[index]);
        let previous = upgrade::previous(&matrix.catalog, &row.adapter);
        let never_applies = || {
            matrix
                .require_all_ran(row)
                .map(|()| matrix.all_cells(row).all(|cell| !cell.record.applied))
        };
        match (check, previous) {
            (AdapterCheck::Lint, _) => {
                add_lint(lint::lint_with_allowed(&row.adapter, &matrix.catalog), verdict);
                add_lint(row.authored.as_ref().err().cloned().into_iter().flatten(), verdict);
            }
            (AdapterCheck::Signals, _) => {
                verdict.warnings = declared::signals::check(&row.adapter, &matrix.catalog.profiles);
            }
            (AdapterCheck::Compatibility, _) => applies::check(matrix, row, verdict)?,
            (AdapterCheck::Snapshot, _) => snapshot::check(matrix, row, self.snapshots, verdict)?,
            (AdapterCheck::Upgrade, None) => verdict.skip("the catalog has no earlier version"),
            _ if never_applies()? => verdict.skip("it applies in no case"),
            (AdapterCheck::Upgrade, Some(previous)) => {
                upgrade::check(matrix, row, previous, verdict)?
            }
            (AdapterCheck::ValuesStayText, _) => values::check(matrix, row, verdict)?,
            (AdapterCheck::History, _) => history::check(matrix, row, verdict)?,
            (AdapterCheck::Confirmed, _) => confirm::check(matrix, row, verdict)?,
            (AdapterCheck::VerifyCanFail, _) => *verdict = self.can_fail(index).verdict.clone(),
            (AdapterCheck::Derived, _) => *verdict = self.derived(index).verdict.clone(),
        }
        Ok(())
    }

    fn can_fail(&self, row: usize) -> &CanFail {
        self.kept[row]
            .can_fail
            .get_or_init(|| can_fail::check(&self.matrix, &self.matrix.rows[row]))
    }

    fn derived(&self, row: usize) -> &Derived {
        self.kept[row].derived.get_or_init(|| derived::check(&self.matrix, &self.matrix.rows[row]))
    }
}

fn add_lint(problems: impl IntoIterator<Item = Diagnostic>, verdict: &mut Verdict) {
    for problem in problems {
        let list = if problem.is_error() { &mut verdict.failures } else { &mut verdict.warnings };
        list.push(Finding::new(Property::Lint, problem));
    }
}
