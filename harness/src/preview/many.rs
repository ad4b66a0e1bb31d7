//! The same previews on each repo of a list.

use std::sync::Arc;

use shipctl_engine::{Error, Result};

use super::{Previews, Targets};
use crate::repos::{ListedRepo, Opener, without_secrets};
use crate::runner::{RunOptions, SelectProblem};
use crate::verdict::{Finding, Property, Verdict};

pub struct RepoPreviews {
    pub opener: Opener,
    /// With `None`, each repo's own stack is previewed.
    pub targets: Option<Targets>,
    pub options: RunOptions,
}

impl RepoPreviews {
    /// A repo that cannot be previewed has one test, which fails.
    pub fn run(&self, repo: &ListedRepo) -> Vec<Verdict> {
        let verdicts = self.previews(repo).and_then(|it| it.run().collect());
        let mut verdicts = verdicts.unwrap_or_else(|error| unusable(repo, error));
        let repo = Arc::new(repo.clone());
        for verdict in &mut verdicts {
            verdict.repo = Some(repo.clone());
            for finding in verdict.failures.iter_mut().chain(&mut verdict.warnings) {
                finding.diagnostic = without_secrets(finding.diagnostic.clone());
            }
            if let Some(details) = &mut verdict.details {
                details.refusal = details.refusal.drain(..).map(without_secrets).collect();
            }
        }
        verdicts
    }

    pub fn names(&self, repo: &ListedRepo) -> Vec<String> {
        match self.previews(repo) {
            Ok(previews) => previews.names(),
            Err(error) => unusable(repo, error).into_iter().map(|it| it.name).collect(),
        }
    }

    fn previews(&self, repo: &ListedRepo) -> Result<Previews> {
        let checkout = self.opener.open(repo)?;
        let mut previews =
            Previews::new(checkout, &repo.name, self.targets.as_ref(), self.options.clone())?;
        // Each repo has a test for a file that does not load, and they need distinct names.
        let of_files = previews
            .tests
            .iter_mut()
            .filter(|it| it.selection.is_none() && it.verdict.skipped.is_none());
        of_files.for_each(|it| it.verdict.name += &format!("::{}", repo.name));
        Ok(previews)
    }
}

fn unusable(repo: &ListedRepo, error: Error) -> Vec<Verdict> {
    if matches!(error.first().problem(), Some(SelectProblem::NothingSelected)) {
        return Vec::new();
    }
    let errors = error.into_iter().filter(|problem| problem.is_error());
    let failures = errors.map(|it| Finding::new(Property::Repo, it)).collect();
    vec![Verdict { failures, ..Verdict::new(repo.test_name()) }]
}
