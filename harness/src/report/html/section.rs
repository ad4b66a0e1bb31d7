//! What the page says of one test, in the order in which a reader needs it.

use serde::Serialize;
use shipctl_engine::Diagnostic;

use crate::report::cause::describe;
use crate::report::{details, is_right_refusal};
use crate::verdict::{Details, Finding, Verdict};

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Section {
    title: String,
    #[serde(flatten)]
    body: Body,
}

/// `test.js` has a function for each kind.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", content = "body", rename_all = "lowercase")]
enum Body {
    Failures(String),
    Warnings(String),
    /// The message and the place of each reason.
    Refusal(Vec<(String, Option<String>)>),
    Skipped(String),
    /// The verb, the path and what the file is for.
    Files(Vec<(&'static str, String, Option<&'static str>)>),
    Secrets(Vec<String>),
    Steps(Vec<String>),
    Diff(String),
    /// The mark, the name and the detail.
    Checks(Vec<(&'static str, String, String)>),
    List(Vec<String>),
    Text(String),
}

impl Body {
    fn is_empty(&self) -> bool {
        match self {
            Self::Failures(text)
            | Self::Warnings(text)
            | Self::Skipped(text)
            | Self::Diff(text)
            | Self::Text(text) => text.is_empty(),
            Self::Secrets(items) | Self::Steps(items) | Self::List(items) => items.is_empty(),
            Self::Refusal(reasons) => reasons.is_empty(),
            Self::Files(files) => files.is_empty(),
            Self::Checks(checks) => checks.is_empty(),
        }
    }
}

fn section(title: impl Into<String>, body: Body) -> Section {
    Section { title: title.into(), body }
}

pub(super) fn all_of(test: &Verdict) -> Vec<Section> {
    let no_details = Details::default();
    let it = test.details.as_ref().unwrap_or(&no_details);
    let warnings = section("Warnings", Body::Warnings(describe(&test.warnings)));
    let checks = it.checks.iter().cloned();
    let checks = checks.map(|(name, status, detail)| (details::mark(status).word(), name, detail));

    let mut all = Vec::from(obstacles(test, it));
    // An author comes for the warnings, and an adopter for what happens to the repo.
    match it.command {
        None => all.extend([warnings].into_iter().chain(effects(test, it))),
        Some(_) => all.extend(effects(test, it).into_iter().chain([warnings])),
    }
    all.extend([
        section("Notes", Body::List(test.notes.clone())),
        section(details::diff_title(it), Body::Diff(it.diff.clone())),
        section("Checks", Body::Checks(checks.collect())),
        section("Detected", Body::List(it.evidence.clone())),
    ]);
    all.retain(|section| !section.body.is_empty());
    all
}

/// Why the test failed, was refused or was skipped.
fn obstacles(test: &Verdict, it: &Details) -> [Section; 4] {
    let says =
        |failure: &Finding, reason: &Diagnostic| failure.diagnostic.message == reason.message;
    let (blockers, failures): (Vec<_>, Vec<_>) = (test.failures.iter().cloned())
        .partition(|failure| it.refusal.iter().any(|reason| says(failure, reason)));
    let reasons = it.refusal.iter().filter(|it| !blockers.iter().any(|failure| says(failure, it)));
    let reasons = reasons.map(|reason| {
        let place = reason.location.as_ref().map(|at| format!("{}:{}", at.file(), at.line()));
        (reason.message.clone(), place)
    });
    let refused = if is_right_refusal(test) { "Rightly refused" } else { "Refused" };
    [
        section("Blocked by", Body::Failures(describe(&blockers))),
        section("Failures", Body::Failures(describe(&failures))),
        section(refused, Body::Refusal(reasons.collect())),
        section("Skipped", Body::Skipped(test.skipped.clone().unwrap_or_default())),
    ]
}

/// What happens to the repo, and what is left to do.
fn effects(test: &Verdict, it: &Details) -> [Section; 4] {
    let files = it.files.iter();
    let files = files.map(|file| (details::verb(file), file.path.clone(), details::purpose(file)));
    let files = match test.details.is_some() && details::is_up_to_date(test, it) {
        true => Body::Text(details::UP_TO_DATE.to_owned()),
        false => Body::Files(files.collect()),
    };
    [
        section(details::files_title(it), files),
        section("Secrets to set", Body::Secrets(it.secrets.clone())),
        section("Post steps", Body::Steps(it.post_steps.clone())),
        section(details::MADE_UP, Body::List(it.made_up.clone())),
    ]
}
