//! `allow`: the warnings that an author accepts, and the entries that nothing needs.

use std::collections::BTreeSet;

use shipctl_engine::internal::diagnostic::{Problem, suggest};
use shipctl_engine::{Diagnostic, Result};

use super::Runner;
use super::list::{AdapterCheck, Test};
use crate::checks::upgrade;
use crate::verdict::{Property, Verdict};
use crate::world::sandbox::Sandbox;

shipctl_engine::problems! {
    enum AllowProblem {
        Needless { code: String, guess: String } => Invalid "allow-needless",
            "`{code}` is allowed, and this adapter gets no such warning",
            "{guess}correct the code, or take the entry out so that it hides no later mistake";
        Failure { code: String } => Invalid "allow-needless",
            "`{code}` is a failure here, and only a warning can be allowed",
            "mend the fault, and take the entry out";
    }
}

impl Runner {
    /// The entries of `allow` that nothing needs. It runs the tests of each adapter that has any.
    pub fn needless_allowances(&self) -> Result<Vec<Diagnostic>> {
        Sandbox::check_usable()?;
        Ok((0..self.matrix.rows.len()).flat_map(|row| self.needless_allowances_of(row)).collect())
    }

    pub(super) fn needless_allowances_of(&self, index: usize) -> Vec<Diagnostic> {
        let (matrix, row) = (&self.matrix, &self.matrix.rows[index]);
        let adapter = &row.adapter;
        // With other answers, other warnings are due.
        if adapter.front.allow.is_empty() || !matrix.settings.vars.is_empty() {
            return Vec::new();
        }
        let verdicts: Vec<Verdict> =
            self.tests_that_may_warn(index).map(|it| self.verdict_with_allowed(&it)).collect();
        let findings = || verdicts.iter().flat_map(Verdict::findings);
        if findings().any(|found| found.property == Property::Sandbox) {
            return Vec::new();
        }
        let gaps = self.coverage_of(index).gaps;
        let problems = || findings().map(|found| &found.diagnostic).chain(&gaps);
        let warned: BTreeSet<&str> =
            problems().filter(|it| !it.is_error()).map(|it| it.code.as_str()).collect();
        // The gate has an earlier version where this catalog has none.
        let has_upgrade = upgrade::previous(&matrix.catalog, adapter).is_some();
        let is_needed =
            |code: &str| warned.contains(code) || !has_upgrade && code.starts_with("upgrade-");
        let needless = adapter.front.allow.keys().filter(|code| !is_needed(code)).map(|code| {
            let problem = match problems().any(|it| it.code.as_str() == code) {
                true => AllowProblem::Failure { code: code.clone() },
                false => {
                    let guess = suggest::did_you_mean(code, warned.iter().copied());
                    AllowProblem::Needless { code: code.clone(), guess }
                }
            };
            problem.at(adapter.at_allowed(code))
        });
        needless.collect()
    }

    /// Selected or not, since a filter must not make an entry look needless.
    fn tests_that_may_warn(&self, row: usize) -> impl Iterator<Item = Test> {
        use AdapterCheck::*;
        let (matrix, adapter) = (&self.matrix, &self.matrix.rows[row].adapter);
        let cases = matrix.columns().map(move |column| Test::Case { row, column });
        let authored = (0..matrix.rows[row].authored_cases().len())
            .map(move |index| Test::Authored { row, index });
        let checks = [Lint, Signals, Derived, VerifyCanFail, ValuesStayText, Upgrade, History];
        let pairs = self
            .partnerships
            .iter()
            .filter(move |it| it.members.iter().any(|member| member.id() == adapter.id()));
        cases
            .chain(authored)
            .chain(checks.map(|check| Test::Adapter { row, check }))
            .chain(pairs.cloned().map(Test::Composes))
    }

    pub(super) fn drop_allowed(&self, test: &Test, verdict: &mut Verdict) {
        let adapters = match test {
            Test::Case { row, .. } | Test::Authored { row, .. } | Test::Adapter { row, .. } => {
                std::slice::from_ref(&self.matrix.rows[*row].adapter)
            }
            Test::Composes(composition) => &composition.members,
            _ => &[],
        };
        verdict.warnings.retain(|found| {
            adapters.iter().all(|it| it.reason_to_allow(&found.diagnostic).is_none())
        });
    }
}
