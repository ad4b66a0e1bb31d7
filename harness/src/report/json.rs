//! The report for scripts. Fields may be added, and none is ever renamed.

use schemars::JsonSchema;
use serde::Serialize;
use shipctl_engine::CheckStatus;
use shipctl_engine::internal::diagnostic::ProblemJson;

use super::Report;
use crate::verdict::{ChangedFile, Details, Finding, Outcome, Status, Unjudged, Verdict};

/// What `shipctl adapter test --json` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter test")]
pub struct ReportJson {
    ok: bool,
    cases: Vec<TestJson>,
    /// The outputs that no profile knows.
    unjudged: Vec<Unjudged>,
    /// Under `--coverage`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    coverage: Vec<CoverageJson>,
    /// Under `--repos`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repos: Vec<RepoJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Repo")]
struct RepoJson {
    path: String,
    /// False if one of its tests fails.
    ok: bool,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Test")]
pub(crate) struct TestJson {
    name: String,
    /// Under `--repos`: the `path` of the repo.
    #[serde(skip_serializing_if = "Option::is_none")]
    repo: Option<String>,
    status: Status,
    outcome: Option<Outcome>,
    failures: Vec<FindingJson>,
    warnings: Vec<FindingJson>,
    notes: Vec<String>,
    /// Why nothing could be checked.
    skipped: Option<String>,
    /// For failing cases and previews, and under `--filter`, `--fixture` or `--html`.
    #[serde(skip_serializing_if = "Option::is_none")]
    details: Option<DetailsJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Finding")]
struct FindingJson {
    #[serde(flatten)]
    problem: ProblemJson,
    property: &'static str,
    diff: Option<String>,
    /// A case for the adapter's `.test.yml` that shows it, if it was found in a derived repo.
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Details")]
struct DetailsJson {
    /// The command that a preview stands for.
    command: Option<&'static str>,
    /// Every file that changes. The diff leaves out the lock, and the config that `init` writes.
    files: Vec<ChangedFile>,
    diff: String,
    /// Whether `files` and `diff` are what `--force` would give.
    forced: bool,
    evidence: Vec<String>,
    checks: Vec<TriedCheckJson>,
    secrets: Vec<String>,
    post_steps: Vec<String>,
    /// `NAME=value` for each variable that had no value.
    made_up: Vec<String>,
    refusal: Vec<ProblemJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Check")]
struct TriedCheckJson {
    name: String,
    status: CheckStatus,
    detail: String,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Coverage")]
struct CoverageJson {
    adapter: String,
    covered: usize,
    total: usize,
    gaps: Vec<ProblemJson>,
}

impl Report<'_> {
    pub fn json(&self) -> ReportJson {
        let coverage = self.coverage.iter().map(|it| CoverageJson {
            adapter: it.adapter.clone(),
            covered: it.covered,
            total: it.total,
            gaps: ProblemJson::list(&it.gaps),
        });
        let cases = self.verdicts.iter().map(TestJson::from).collect();
        let unjudged = self.unjudged().into_iter().cloned().collect();
        let repos = self.repos().into_iter();
        let repos = repos.map(|(repo, ok)| RepoJson { path: repo.path.display().to_string(), ok });
        let (coverage, repos) = (coverage.collect(), repos.collect());
        ReportJson { ok: self.ok(), cases, unjudged, coverage, repos }
    }
}

impl From<&Verdict> for TestJson {
    fn from(verdict: &Verdict) -> Self {
        Self {
            name: verdict.name.clone(),
            repo: verdict.repo.as_ref().map(|it| it.path.display().to_string()),
            status: verdict.status(),
            outcome: verdict.outcome,
            failures: verdict.failures.iter().map(FindingJson::from).collect(),
            warnings: verdict.warnings.iter().map(FindingJson::from).collect(),
            notes: verdict.notes.clone(),
            skipped: verdict.skipped.clone(),
            details: verdict.details.clone().map(DetailsJson::from),
        }
    }
}

impl From<&Finding> for FindingJson {
    fn from(Finding { property, diagnostic, diff, case }: &Finding) -> Self {
        Self {
            problem: diagnostic.into(),
            property: property.name(),
            diff: diff.clone(),
            case: case.clone(),
        }
    }
}

impl From<Details> for DetailsJson {
    fn from(details: Details) -> Self {
        let checks = details.checks.into_iter().map(|(name, status, detail)| TriedCheckJson {
            name,
            status,
            detail,
        });
        Self {
            command: details.command,
            files: details.files,
            diff: details.diff,
            forced: details.is_forced,
            evidence: details.evidence,
            checks: checks.collect(),
            secrets: details.secrets,
            post_steps: details.post_steps,
            made_up: details.made_up,
            refusal: ProblemJson::list(&details.refusal),
        }
    }
}
