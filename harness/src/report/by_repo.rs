//! A preview of many repos. Those with the same result share a row.

use std::collections::BTreeSet;

use shipctl_engine::internal::diagnostic::style::{BOLD, DIM, PLAIN};
use shipctl_engine::internal::path::{CONFIG, LOCK};

use super::brief::{COLUMNS, fit};
use super::paint::Paint;
use super::{Mark, Report, count, details, group_by, heading};
use crate::repos::ListedRepo;
use crate::verdict::{Outcome, Verdict};

/// The tests of one adapter that came out the same.
pub(super) struct Row<'a> {
    pub(super) heading: &'a str,
    pub(super) mark: Mark,
    /// What happens in each of the repos, or why nothing does.
    pub(super) result: String,
    pub(super) tests: Vec<&'a Verdict>,
}

impl Row<'_> {
    pub(super) fn repos(&self) -> Vec<String> {
        let names = self.tests.iter().filter_map(|test| Some(test.repo.as_ref()?.name.clone()));
        names.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

impl<'a> Report<'a> {
    /// Each repo in the order of the run, and whether all of its tests pass.
    pub(super) fn repos(&self) -> Vec<(&'a ListedRepo, bool)> {
        let tests = self.verdicts.iter().filter_map(|test| Some((test.repo.as_deref()?, test)));
        let repos = group_by(tests, |(repo, _)| *repo).into_iter();
        repos.map(|(repo, all)| (repo, all.iter().all(|it| it.1.failures.is_empty()))).collect()
    }

    /// Under each heading the commonest first, and failures last.
    pub(super) fn rows(&self) -> Vec<Row<'a>> {
        let of_repos = self.verdicts.iter().filter(|test| test.repo.is_some());
        let under = |(heading, tests): (&'a str, Vec<&'a Verdict>)| {
            let alike = group_by(tests, |test| {
                (Mark::of(test), result(test), files(test).collect::<Vec<_>>())
            })
            .into_iter();
            let mut rows: Vec<_> = alike
                .map(|((mark, result, _), tests)| Row { heading, mark, result, tests })
                .collect();
            rows.sort_by_key(|row| (row.mark == Mark::Fail, std::cmp::Reverse(row.tests.len())));
            rows
        };
        group_by(of_repos, |test| heading(test)).into_iter().flat_map(under).collect()
    }

    /// Such as `12 repos (1 fails)`. Empty unless the run is of a list of repos.
    pub(super) fn repo_tally(&self) -> String {
        let repos = self.repos();
        match repos.iter().filter(|(_, is_ok)| !is_ok).count() {
            _ if repos.is_empty() => String::new(),
            0 => count(repos.len(), "repo"),
            1 => format!("{} (1 fails)", count(repos.len(), "repo")),
            failed => format!("{} ({failed} fail)", count(repos.len(), "repo")),
        }
    }

    pub(super) fn table_of_repos(&self, paint: Paint) -> String {
        let mut out = String::new();
        for (heading, rows) in group_by(self.rows(), |row| row.heading) {
            out += &format!("{}\n", paint.text(BOLD, heading));
            for row in rows {
                let repos = row.repos();
                let number = format!("{:>10}", count(repos.len(), "repo"));
                let names = fit(&repos, COLUMNS - "  warn ".len() - number.len() - ": ".len());
                let (mark, names) = (paint.mark(row.mark, 4), paint.text(PLAIN, &names));
                out += &format!("  {mark} {number}: {names}\n");
                out += &format!("       {}\n", paint.text(DIM, &row.result));
            }
        }
        out
    }
}

/// In one line, and with nothing in it that differs between repos of the same kind.
fn result(test: &Verdict) -> String {
    if let Some(first) = test.failures.first() {
        let codes: BTreeSet<_> =
            test.failures.iter().map(|it| it.diagnostic.code.as_str()).collect();
        let verb =
            if test.outcome == Some(Outcome::Refused) { "refused" } else { first.property.name() };
        return format!("{verb}: {}", Vec::from_iter(codes).join(", "));
    }
    if let Some(reason) = &test.skipped {
        return reason.clone();
    }
    if let Some(stack) = test.details.as_ref().map(|it| &it.stack).filter(|it| !it.is_empty()) {
        let is_due = test.details.as_ref().is_some_and(|it| !it.files.is_empty());
        return format!("{}{}", stack.join(", "), if is_due { "" } else { ": no change" });
    }
    let mut by_verb = group_by(files(test), |(verb, _)| *verb);
    by_verb.sort_by_key(|(verb, _)| *verb);
    let room = (COLUMNS - "       ".len()) / by_verb.len().max(1);
    let parts = by_verb.iter().map(|(verb, files)| {
        let paths: Vec<_> = files.iter().map(|(_, path)| path.to_string()).collect();
        format!("{verb} {}", fit(&paths, room - "create ; ".len()))
    });
    let changes = parts.collect::<Vec<_>>().join("; ");
    if changes.is_empty() { "no change".to_owned() } else { changes }
}

/// The verb and the path of each change, if the test is of one adapter and passes.
fn files(test: &Verdict) -> impl Iterator<Item = (&'static str, &str)> {
    let tried = test.details.iter().filter(|it| test.failures.is_empty() && it.stack.is_empty());
    let all = tried.flat_map(|it| &it.files);
    all.filter(|it| ![CONFIG, LOCK].contains(&&*it.path)).map(|it| (details::verb(it), &*it.path))
}
