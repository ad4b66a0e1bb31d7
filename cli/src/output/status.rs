//! How repos stand, as a table or JSON.

use std::collections::{BTreeMap, BTreeSet};

use shipctl_engine::internal::diagnostic::{List, ProblemJson, printable};
use shipctl_engine::internal::project::{AppliedAdapter, Job, Status};
use shipctl_engine::{Diagnostic, Result, Subkind};
use shipctl_harness::report::preformatted;
use shipctl_harness::repos::{ListedRepo, without_secrets};

use super::json::{AppliedJson, RepoStatusJson, StatusJson};
use super::text::table;

/// Of the repos or files that a line names.
const MOST_NAMED: usize = 5;

pub(crate) struct RepoStatus {
    pub(crate) repo: ListedRepo,
    pub(crate) status: Result<Status>,
}

impl RepoStatus {
    pub(crate) fn is_ok(&self) -> bool {
        self.status.as_ref().is_ok_and(|it| !it.has_drift && it.problems.is_empty())
    }

    fn problems(&self) -> Vec<Diagnostic> {
        match &self.status {
            Ok(status) => status.problems.iter().cloned().map(without_secrets).collect(),
            Err(error) => error.diagnostics().to_vec(),
        }
    }

    fn row(&self) -> Vec<String> {
        let name = self.repo.name.replace('\n', " ");
        let status = match &self.status {
            Ok(status) if status.is_adopted => status,
            Ok(_) => return vec![name, "(not adopted)".into()],
            Err(error) => return vec![name, format!("({})", error.first().code)],
        };
        let names = |keep: fn(&AppliedAdapter) -> bool| {
            let kept: List =
                status.adapters.iter().filter(|it| keep(it)).map(|it| it.id.name()).collect();
            if kept.0.is_empty() { "-".to_owned() } else { kept.to_string() }
        };
        let drift = match (status.problems.is_empty(), status.has_drift) {
            (false, _) => "unknown",
            (true, true) => "DRIFT",
            (true, false) => "-",
        };
        let job = match status.job {
            Job::None => "-",
            Job::Unwired => "not wired",
            Job::Wired => "wired",
        };
        // Rule collections follow from the rest.
        let stack = names(|it| it.id.subkind() != Subkind::Rules);
        let (newer, yanked) = (names(|it| it.newer.is_some()), names(|it| it.is_yanked));
        vec![name, stack, newer, yanked, drift.into(), job.into()]
    }

    /// What the row has no room for.
    fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        for status in self.status.iter() {
            for AppliedAdapter { id, version, newer, .. } in &status.adapters {
                remarks.extend(newer.iter().map(|it| it.sentence(id, version)));
            }
            remarks.extend(status.to_do.iter().map(|step| format!("To do: {step}")));
            if status.has_drift {
                let paths = first_few(status.drifted.iter().map(|it| it.as_str()));
                let place = if paths.is_empty() { paths } else { format!(" in {paths}") };
                remarks.push(format!("Drift{place}; `shipctl bootstrap --check` shows it"));
            }
        }
        remarks
    }
}

fn first_few<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    let more = names.len().checked_sub(MOST_NAMED).filter(|more| *more > 0);
    let first: Vec<_> = names.take(MOST_NAMED).collect();
    first.join(", ") + &more.map(|more| format!(" and {more} more")).unwrap_or_default()
}

pub(crate) fn text(all: &[RepoStatus]) -> String {
    let header = ["Repo", "Stack", "Newer", "Yanked", "Drift", "CI job"].map(String::from).into();
    let rows: Vec<_> = [header].into_iter().chain(all.iter().map(RepoStatus::row)).collect();
    let mut repos_by_remark: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for repo in all {
        let remarks = repo.remarks().into_iter().map(|it| format!("{}\n", printable(&it)));
        for remark in remarks.chain(repo.problems().iter().map(|it| it.render(true))) {
            repos_by_remark.entry(remark).or_default().insert(&repo.repo.name);
        }
    }
    let mut text = table(&rows);
    for (remark, repos) in repos_by_remark {
        text += &format!("\n{remark}");
        if all.len() > 1 {
            text += &format!("  in: {}\n", printable(&first_few(repos.into_iter())));
        }
    }
    if all.len() > 1 { text + "\n" + &tally(all) } else { text }
}

fn tally(all: &[RepoStatus]) -> String {
    let count = |holds: fn(&Status) -> bool| {
        all.iter().filter(|repo| repo.status.as_ref().is_ok_and(holds)).count()
    };
    format!(
        "{} repos: {} adopted, {} with a newer version, {} with drift, {} with an error\n",
        all.len(),
        count(|it| it.is_adopted),
        count(|it| it.adapters.iter().any(|adapter| adapter.newer.is_some())),
        count(|it| it.has_drift),
        all.len() - count(|it| it.problems.is_empty()),
    )
}

pub(crate) fn markdown(all: &[RepoStatus]) -> String {
    preformatted(&anstream::adapter::strip_str(&text(all)).to_string())
}

pub(crate) fn json(all: &[RepoStatus]) -> StatusJson {
    let applied = |it: AppliedAdapter| AppliedJson {
        latest: it.newer.map_or_else(|| it.version.clone(), |newer| newer.version),
        id: it.id,
        version: it.version,
        yanked: it.is_yanked,
    };
    let repo = |it: &RepoStatus| {
        let status = it.status.clone().unwrap_or_default();
        RepoStatusJson {
            path: it.repo.path.display().to_string(),
            ok: it.is_ok(),
            adopted: status.is_adopted,
            adapters: status.adapters.into_iter().map(applied).collect(),
            drift: status.has_drift,
            drifted: status.drifted.iter().map(ToString::to_string).collect(),
            job: status.job,
            to_do: status.to_do,
            problems: ProblemJson::list(&it.problems()),
        }
    };
    StatusJson { ok: all.iter().all(RepoStatus::is_ok), repos: all.iter().map(repo).collect() }
}
