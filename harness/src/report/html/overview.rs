//! What the page says of the run as a whole.

use serde::Serialize;
use shipctl_engine::{Diagnostic, Severity};

use super::Places;
use crate::report::paint::Paint;
use crate::report::{Mark, Report, group_by, heading, unjudged};
use crate::verdict::{Unjudged, Verdict};

#[derive(Serialize)]
pub(super) struct Overview<'a> {
    /// All that fails the run, gaps in coverage included.
    errors: Vec<Problem<'a>>,
    warnings: Vec<Problem<'a>>,
    /// By the code of their first reason.
    refusals: Vec<Reason<'a>>,
    skips: Vec<Reason<'a>>,
    unjudged: (&'static str, Vec<&'a Unjudged>),
}

#[derive(Serialize)]
struct Problem<'a> {
    message: &'a str,
    /// Which tests have it.
    extent: String,
    text: String,
    /// The test to look at first. A gap in coverage has none.
    example: Option<usize>,
}

/// The tests that were refused or skipped for one reason.
#[derive(Serialize)]
struct Reason<'a> {
    title: &'a str,
    /// The tests of each adapter, after the words for the first of them where those say more.
    groups: Vec<(Option<&'a str>, Vec<usize>)>,
}

impl<'a> Overview<'a> {
    pub(super) fn new(report: &Report<'a>, places: &Places<'_>) -> Self {
        Self {
            errors: problems(report, Severity::Error, places),
            warnings: problems(report, Severity::Warning, places),
            refusals: refusals(report, places),
            skips: skips(report, places),
            unjudged: (unjudged::HEADING, report.unjudged().into_iter().collect()),
        }
    }
}

fn problems<'a>(report: &Report<'a>, severity: Severity, places: &Places<'_>) -> Vec<Problem<'a>> {
    let causes = report.causes(severity).into_iter().map(|cause| Problem {
        message: &cause.finding().diagnostic.message,
        extent: cause.extent(),
        text: cause.render(report, Paint { styled: false }),
        example: Some(places.of(cause.example().0)),
    });
    let gaps = report.coverage.iter().flat_map(|coverage| {
        coverage.gaps.iter().filter(|gap| gap.severity == severity).map(|gap| Problem {
            message: &gap.message,
            extent: format!("coverage of {}", coverage.adapter),
            text: gap.render(false),
            example: None,
        })
    });
    causes.chain(gaps).collect()
}

fn refusals<'a>(report: &Report<'a>, places: &Places<'_>) -> Vec<Reason<'a>> {
    let why =
        |test: &'a Verdict| -> Option<&'a Diagnostic> { test.details.as_ref()?.refusal.first() };
    let code = |test: &&'a Verdict| why(test).map_or("other reasons", |it| it.code.as_str());
    let reasons = group_by(report.right_refusals(), code).into_iter();
    let words = |test| why(test).map(|it| it.message.as_str());
    reasons.map(|(code, tests)| reason(code, tests, words, places)).collect()
}

fn skips<'a>(report: &Report<'a>, places: &Places<'_>) -> Vec<Reason<'a>> {
    let skipped = report.verdicts.iter().filter(|test| Mark::of(test) == Mark::Skip);
    let reasons = group_by(skipped, |test| test.skipped.as_deref().unwrap_or_default()).into_iter();
    reasons.map(|(why, tests)| reason(why, tests, |_| None, places)).collect()
}

fn reason<'a>(
    title: &'a str,
    tests: Vec<&'a Verdict>,
    words: impl Fn(&'a Verdict) -> Option<&'a str>,
    places: &Places<'_>,
) -> Reason<'a> {
    let groups = group_by(tests, |test| heading(test)).into_iter().map(|(_, tests)| {
        let first = tests.first().copied().and_then(&words);
        (first, tests.iter().map(|test| places.of(test)).collect())
    });
    Reason { title, groups: groups.collect() }
}
