//! Verdicts as text, one file per format. Nothing here reads or writes a file.

mod brief;
mod by_repo;
mod cause;
mod details;
mod github;
mod grid;
mod html;
mod json;
mod junit;
mod paint;
#[cfg(test)]
mod tests;
mod text;
mod unjudged;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;

use shipctl_engine::{Diagnostic, Severity};

pub(crate) use self::brief::{COLUMNS, fit};
#[cfg(feature = "suite")]
pub(crate) use self::cause::to_paste;
pub(crate) use self::github::annotation;
pub use self::github::{inert_in_actions, preformatted};
pub use self::json::ReportJson;
pub(crate) use self::json::TestJson;
pub(crate) use self::paint::Paint;
#[cfg(feature = "suite")]
pub(crate) use self::unjudged::describe as describe_unjudged;
use crate::checks::coverage::Coverage;
use crate::verdict::{Finding, Outcome, Property, Status, Unjudged, Verdict};

/// What one run found.
#[derive(Debug, Clone, Copy, Default)]
pub struct Report<'a> {
    pub verdicts: &'a [Verdict],
    pub coverage: &'a [Coverage],
    pub rerun: Rerun<'a>,
}

/// The commands that show a failure again. Each is empty if there is none.
#[derive(Debug, Clone, Copy, Default)]
pub struct Rerun<'a> {
    /// Takes the test's name as a last word or, in a run of many repos, the repo's path.
    pub test: &'a [String],
    /// For what only the gate fails: a missing or stale snapshot, and the upgrade from its base.
    pub gate: &'a [String],
}

impl<'a> Report<'a> {
    pub fn new(verdicts: &'a [Verdict]) -> Self {
        Self { verdicts, ..Self::default() }
    }

    /// No test failed, and no gap in coverage counts as an error.
    pub fn ok(&self) -> bool {
        Tally::of(self.verdicts).failed == 0 && !self.gaps().any(Diagnostic::is_error)
    }

    /// Its details are then shown in full.
    fn is_of_one_test(&self) -> bool {
        matches!(self.verdicts, [only] if only.repo.is_none())
    }

    fn gaps(&self) -> impl Iterator<Item = &'a Diagnostic> + use<'a> {
        self.coverage.iter().flat_map(|coverage| &coverage.gaps)
    }

    /// What the tally of tests does not tell, such as `1 problem to fix, 2 warnings`.
    fn counts(&self) -> String {
        let failing_gaps = self.gaps().filter(|gap| gap.is_error()).count();
        let counts = [
            (self.causes(Severity::Error).len(), "problem", " to fix"),
            (failing_gaps, "gap", " in coverage to close"),
            (self.causes(Severity::Warning).len(), "warning", ""),
            (self.gaps().count() - failing_gaps, "gap", " in coverage"),
            (self.right_refusals().count(), "case", " rightly refused"),
        ];
        let counts = counts.iter().filter(|it| it.0 > 0).map(|it| count(it.0, it.1) + it.2);
        let repos = Some(self.repo_tally()).filter(|it| !it.is_empty());
        repos.into_iter().chain(counts).collect::<Vec<_>>().join(", ")
    }

    fn right_refusals(&self) -> impl Iterator<Item = &'a Verdict> + use<'a> {
        self.verdicts.iter().filter(|test| is_right_refusal(test))
    }

    fn unjudged(&self) -> BTreeSet<&'a Unjudged> {
        self.verdicts.iter().flat_map(|test| &test.unjudged).collect()
    }

    fn rerun_command(&self, verdict: &Verdict) -> Option<String> {
        let Rerun { test, gate } = self.rerun;
        let needs_gate =
            |it: &Finding| matches!(it.property, Property::Snapshot | Property::Upgrade);
        if !gate.is_empty() && verdict.failures.iter().any(needs_gate) {
            return shlex::try_join(gate.iter().map(String::as_str)).ok();
        }
        let last = rerun_word(verdict);
        let words = test.iter().map(String::as_str).chain([&*last]);
        shlex::try_join(words).ok().filter(|_| !test.is_empty())
    }

    /// The tests under their headings, both in the order of the run.
    fn groups(&self) -> Vec<(&'a str, Vec<&'a Verdict>)> {
        group_by(self.verdicts, |verdict| heading(verdict))
    }
}

fn rerun_word(verdict: &Verdict) -> Cow<'_, str> {
    verdict.repo.as_ref().map_or(Cow::from(&verdict.name), |repo| repo.path.to_string_lossy())
}

fn is_right_refusal(verdict: &Verdict) -> bool {
    verdict.outcome == Some(Outcome::Refused) && verdict.failures.is_empty()
}

/// The adapter that a test belongs to, or else the first part of its name.
fn heading(verdict: &Verdict) -> &str {
    let name = verdict.name.as_str();
    verdict
        .adapter
        .as_deref()
        .unwrap_or_else(|| name.split_once("::").map_or(name, |parts| parts.0))
}

/// A test's name without its heading.
fn label(verdict: &Verdict) -> &str {
    let rest = verdict.name.strip_prefix(heading(verdict)).and_then(|rest| rest.strip_prefix("::"));
    rest.unwrap_or(&verdict.name)
}

/// Groups are in the order in which their keys first appear.
pub(crate) fn group_by<T, K: Eq + std::hash::Hash + Clone>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<(K, Vec<T>)> {
    let mut places = std::collections::HashMap::new();
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for item in items {
        let place = *places.entry(key(&item)).or_insert_with_key(|key| {
            groups.push((key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(item);
    }
    groups
}

/// `1 test`, `2 tests`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A verdict in one word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Mark {
    Ok,
    Refused,
    Skip,
    Warn,
    Fail,
}

impl Mark {
    fn of(verdict: &Verdict) -> Self {
        match verdict.status() {
            Status::Fail => Self::Fail,
            Status::Skip => Self::Skip,
            Status::Pass if !verdict.warnings.is_empty() => Self::Warn,
            Status::Pass if verdict.outcome == Some(Outcome::Refused) => Self::Refused,
            Status::Pass => Self::Ok,
        }
    }

    fn of_severity(severity: Severity) -> Self {
        if severity == Severity::Error { Self::Fail } else { Self::Warn }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Refused => "refused",
            Self::Skip => "skip",
            Self::Warn => "warn",
            Self::Fail => "FAIL",
        }
    }
}

#[derive(Debug, Default)]
struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl Tally {
    fn of<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>) -> Self {
        let mut tally = Self::default();
        for verdict in verdicts {
            match verdict.status() {
                Status::Pass => tally.passed += 1,
                Status::Fail => tally.failed += 1,
                Status::Skip => tally.skipped += 1,
            }
        }
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)
    }
}
