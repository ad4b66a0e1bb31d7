//! What a test found: plain data that the tests make and the reports show.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use shipctl_engine::Operation;
use shipctl_engine::internal::diagnostic::{Diagnostic, Error, Kind};
use shipctl_engine::internal::path::{CONFIG, LOCK};
use shipctl_engine::internal::verify::CheckStatus;

/// Something that has to hold. Reports list causes in this order, the most basic first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Property {
    /// The test could be run at all. That it could not is never the adapter's fault.
    Sandbox,
    /// A repo in a list can be opened, and its config and lock read.
    Repo,
    Lint,
    /// The adapter can be applied to an ordinary fixture.
    Applies,
    Compatibility,
    Detect,
    Confined,
    Idempotent,
    Preserving,
    Valid,
    Verified,
    NoSecrets,
    Reversible,
    Read,
    MeaningKept,
    Complete,
    Risk,
    Signals,
    /// The properties of a case hold on repos that were made for this adapter.
    Derived,
    VerifyCanFail,
    ValuesStayText,
    Upgrade,
    /// The adapter stays right while people edit, reformat and rename its files.
    History,
    Confirmed,
    Composes,
    /// Something the author asked for in `<name>.test.yml`.
    Expectation,
    Snapshot,
}

impl Property {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sandbox => "sandbox",
            Self::Repo => "repo",
            Self::Lint => "lint",
            Self::Applies => "applies",
            Self::Compatibility => "compatibility",
            Self::Detect => "detect",
            Self::Confined => "confined",
            Self::Idempotent => "idempotent",
            Self::Preserving => "preserving",
            Self::Valid => "valid",
            Self::Verified => "verified",
            Self::NoSecrets => "no-secrets",
            Self::Reversible => "reversible",
            Self::Read => "read",
            Self::MeaningKept => "meaning-kept",
            Self::Complete => "complete",
            Self::Risk => "risk",
            Self::Signals => "signals",
            Self::Derived => "derived",
            Self::VerifyCanFail => "verify-can-fail",
            Self::ValuesStayText => "values-stay-text",
            Self::Upgrade => "upgrade",
            Self::History => "history",
            Self::Confirmed => "confirmed",
            Self::Composes => "composes",
            Self::Expectation => "expectation",
            Self::Snapshot => "snapshot",
        }
    }
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One way in which a property does not hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub property: Property,
    /// Located at the adapter line to change. The message names no fixture, preset or temp
    /// directory, so that findings with one cause are equal and get reported once.
    pub diagnostic: Diagnostic,
    pub diff: Option<String>,
    /// A case for the adapter's `.test.yml` that shows it, if no fixture does.
    pub case: Option<String>,
}

impl Finding {
    pub fn new(property: Property, diagnostic: impl Into<Diagnostic>) -> Self {
        Self { property, diagnostic: diagnostic.into(), diff: None, case: None }
    }

    pub fn warning(property: Property, diagnostic: impl Into<Diagnostic>) -> Self {
        Self::new(property, diagnostic.into().into_warning())
    }

    /// A problem that stopped the check of `property`. A failing disk is the machine's fault.
    pub(crate) fn of_error(property: Property, problem: Diagnostic) -> Self {
        match problem.kind {
            Kind::Io => Self::new(Property::Sandbox, problem),
            _ => Self::new(property, problem),
        }
    }

    /// Whether the two are one fault, whatever their words.
    pub(crate) fn has_cause_of(&self, other: &Self) -> bool {
        let (one, other) = (&self.diagnostic, &other.diagnostic);
        one.code == other.code && one.location == other.location
    }

    pub fn with_diff(self, diff: String) -> Self {
        Self { diff: Some(diff), ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Pass,
    Fail,
    Skip,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Applied,
    Refused,
}

/// The result of one test.
#[derive(Debug, Clone, Default)]
pub struct Verdict {
    pub name: String,
    /// Such as `ci/gh-actions`. A test of several adapters has none.
    pub adapter: Option<String>,
    /// The fixture and the preset, for a case of the matrix.
    pub cell: Option<(String, String)>,
    /// In a preview of many repos.
    pub repo: Option<Arc<ListedRepo>>,
    pub outcome: Option<Outcome>,
    pub failures: Vec<Finding>,
    pub warnings: Vec<Finding>,
    pub notes: Vec<String>,
    /// Why nothing could be checked.
    pub skipped: Option<String>,
    pub details: Option<Details>,
    pub unjudged: BTreeSet<Unjudged>,
}

/// A repo in a list. Nothing need be at its path.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ListedRepo {
    /// Its folder's name, or its path if another repo has that name too.
    pub name: String,
    pub path: PathBuf,
}

/// An output that no profile knows, so that nothing was checked of what it means.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, schemars::JsonSchema)]
pub struct Unjudged {
    /// Such as `ci/gh-actions`.
    pub adapter: String,
    pub path: String,
}

impl Verdict {
    /// A test that has found nothing yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Adds a finding, unless one with that code is already at that place.
    pub(crate) fn add(&mut self, new: Finding) {
        let list = if new.diagnostic.is_error() { &mut self.failures } else { &mut self.warnings };
        if !list.iter().any(|old| old.has_cause_of(&new)) {
            list.push(new);
        }
    }

    pub(crate) fn fail(&mut self, property: Property, error: Error) {
        error.into_iter().for_each(|problem| self.add(Finding::of_error(property, problem)));
    }

    pub(crate) fn skip(&mut self, reason: impl Into<String>) {
        self.skipped = Some(reason.into());
    }

    pub(crate) fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.failures.iter().chain(&self.warnings)
    }

    pub fn status(&self) -> Status {
        match (self.failures.is_empty(), &self.skipped) {
            (false, _) => Status::Fail,
            (true, Some(_)) => Status::Skip,
            (true, None) => Status::Pass,
        }
    }
}

/// What a case did, for a reader who looks at that one case.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Details {
    /// The command that a preview stands for, such as `shipctl bootstrap`.
    pub command: Option<&'static str>,
    /// The members, if a preview is of the repo's whole stack.
    pub stack: Vec<String>,
    /// By path, then the config, then the lock.
    pub files: Vec<ChangedFile>,
    /// Of every file but the lock, and the config that `init` writes.
    pub diff: String,
    /// The user's content was in the way, so `files` and `diff` are what `--force` would give.
    pub is_forced: bool,
    /// What detection saw.
    pub evidence: Vec<String>,
    /// Name, status and detail of each Verify check.
    pub checks: Vec<(String, CheckStatus, String)>,
    pub secrets: Vec<String>,
    pub post_steps: Vec<String>,
    /// `NAME=value` for each variable that had no value.
    pub made_up: Vec<String>,
    pub refusal: Vec<Diagnostic>,
}

/// A file that a case creates, updates or deletes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, schemars::JsonSchema)]
pub struct ChangedFile {
    pub path: String,
    pub operation: Operation,
}

impl Details {
    /// Adds a file, and keeps `files` in order.
    pub(crate) fn add_file(&mut self, path: &str, operation: Operation) {
        let rank = |path: &str| [CONFIG, LOCK].iter().position(|own| *own == path);
        let place =
            self.files.partition_point(|it| (rank(&it.path), &*it.path) < (rank(path), path));
        self.files.insert(place, ChangedFile { path: path.to_owned(), operation });
    }
}
