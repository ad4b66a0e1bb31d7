//! Findings grouped by cause, so that one mistake is reported once.

use std::collections::{BTreeSet, HashMap};

use shipctl_engine::internal::diagnostic::style::{DIM, PLAIN};
use shipctl_engine::internal::diagnostic::{Code, Diagnostic, List, Severity, printable};

use super::paint::Paint;
use super::{COLUMNS, Report, count, fit, group_by};
use crate::verdict::{Finding, Property, Verdict};

/// Lines of a diff that are shown when the run has other tests to report on.
const DIFF_LINES: usize = 40;
const OTHER_MESSAGES: usize = 3;
const FIXTURES_NAMED: usize = 4;

pub(super) struct Cause<'a> {
    pub(super) severity: Severity,
    /// Never empty. The first stands for all.
    seen: Vec<(&'a Verdict, &'a Finding)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum CauseKey<'a> {
    Place { file: &'a str, offset: usize, code: Code },
    Message(&'a str),
}

impl<'a> CauseKey<'a> {
    fn of(diagnostic: &'a Diagnostic) -> Self {
        match &diagnostic.location {
            Some(at) => Self::Place { file: at.file(), offset: at.offset(), code: diagnostic.code },
            None => Self::Message(&diagnostic.message),
        }
    }
}

/// The failures met so far from which later ones follow.
#[derive(Default)]
struct Roots<'a> {
    linted_lines: HashMap<(&'a str, usize), CauseKey<'a>>,
    files: HashMap<&'a str, CauseKey<'a>>,
}

impl<'a> Roots<'a> {
    /// Wants the failures in the order of their properties.
    fn key(&mut self, finding: &'a Finding) -> CauseKey<'a> {
        let own = CauseKey::of(&finding.diagnostic);
        let Some(at) = &finding.diagnostic.location else { return own };
        let line = (at.file(), at.line());
        let root = match finding.property {
            Property::Lint => {
                self.linted_lines.entry(line).or_insert_with(|| own.clone());
                None
            }
            // A broken adapter does not do what it did before, and is not one to bless.
            Property::Snapshot => self.files.get(at.file()),
            _ => self.linted_lines.get(&line),
        };
        let key = root.cloned().unwrap_or(own);
        self.files.entry(at.file()).or_insert_with(|| key.clone());
        key
    }
}

impl<'a> Report<'a> {
    pub(super) fn causes(&self, severity: Severity) -> Vec<Cause<'a>> {
        let findings = |verdict: &'a Verdict| match severity {
            Severity::Error => &verdict.failures,
            _ => &verdict.warnings,
        };
        let all =
            self.verdicts.iter().flat_map(|test| findings(test).iter().map(move |it| (test, it)));
        let mut all: Vec<_> = all.collect();
        all.sort_by_key(|(_, finding)| finding.property);

        let mut roots = Roots::default();
        let keyed = all.into_iter().map(|(test, finding)| match severity {
            Severity::Error => (roots.key(finding), (test, finding)),
            _ => (CauseKey::of(&finding.diagnostic), (test, finding)),
        });
        let groups = group_by(keyed, |(key, _)| key.clone()).into_iter();
        let seen = groups.map(|(_, group)| group.into_iter().map(|(_, seen)| seen).collect());
        seen.map(|seen| Cause { severity, seen }).collect()
    }
}

impl<'a> Cause<'a> {
    pub(super) fn finding(&self) -> &'a Finding {
        self.seen[0].1
    }

    /// The test to look at first: the one with the shortest diff, if any has one.
    pub(super) fn example(&self) -> (&'a Verdict, Option<&'a str>) {
        let alike = self.seen.iter().filter(|(_, it)| it.property == self.finding().property);
        let with_diff = alike.filter_map(|(test, it)| Some((*test, it.diff.as_deref()?)));
        let shortest = with_diff.min_by_key(|(_, diff)| diff.len());
        shortest.map_or((self.seen[0].0, None), |(test, diff)| (test, Some(diff)))
    }

    /// Such as `valid in 6 tests, on two-cis`.
    pub(super) fn extent(&self) -> String {
        let properties: BTreeSet<_> = self.seen.iter().map(|(_, it)| it.property).collect();
        let properties: List = properties.iter().collect();
        let tests: BTreeSet<_> = self.seen.iter().map(|(test, _)| &test.name).collect();
        if let [name] = Vec::from_iter(&tests)[..] {
            let says_it = name.ends_with(&format!("::{properties}"));
            return if says_it { name.to_string() } else { format!("{properties} in {name}") };
        }
        let cells = self.seen.iter().filter_map(|(test, _)| test.cell.as_ref());
        let fixtures: BTreeSet<_> = cells.map(|(fixture, _)| fixture).collect();
        let repos = self.seen.iter().filter_map(|(test, _)| Some(test.repo.as_ref()?.name.clone()));
        let repos = Vec::from_iter(repos.collect::<BTreeSet<_>>());
        let places = match fixtures.len() {
            0 if repos.is_empty() => String::new(),
            0 => format!(", on {}", fit(&repos, COLUMNS / 2)),
            1..=FIXTURES_NAMED => format!(", on {}", fixtures.iter().collect::<List>()),
            many => format!(", on {many} fixtures"),
        };
        format!("{properties} in {}{places}", count(tests.len(), "test"))
    }

    /// The same fault at the same place in other words, as when it names another path.
    fn other_messages(&self) -> BTreeSet<&'a str> {
        let first = &self.finding().diagnostic;
        let alike =
            self.seen.iter().map(|(_, it)| &it.diagnostic).filter(|it| it.code == first.code);
        alike.map(|it| it.message.as_str()).filter(|message| *message != first.message).collect()
    }

    pub(super) fn render(&self, report: &Report, paint: Paint) -> String {
        let mut diagnostic = self.finding().diagnostic.clone();
        diagnostic.severity = self.severity;
        let line = |label: &str, text: &str| {
            format!("  {} {}\n", paint.text(DIM, label), paint.text(PLAIN, text))
        };
        let (is_error, is_alone) = (self.severity == Severity::Error, report.is_of_one_test());
        let (test, diff) = self.example();

        let mut out = diagnostic.render(paint.styled);
        out.extend(self.other_messages().iter().take(OTHER_MESSAGES).map(|it| line("also:", it)));
        out += &line(if is_error { "fails:" } else { "from:" }, &self.extent());
        // The details of a lone test are shown in full, and may be this very diff.
        let is_shown = |diff| is_alone && test.details.as_ref().is_some_and(|it| it.diff == diff);
        if let Some(diff) = diff.filter(|diff| !is_shown(*diff)) {
            out += &line("diff:", &test.name);
            out += &paint.diff(diff, "    ", if is_alone { usize::MAX } else { DIFF_LINES });
        }
        out += &to_paste(self.finding());
        out.extend(test.notes.iter().filter(|_| is_error).map(|note| line("note:", note)));
        out.extend(report.rerun_command(test).filter(|_| !is_alone).map(|it| line("rerun:", &it)));
        out
    }
}

/// The case that shows a finding, indented as an item of `cases:`.
pub(crate) fn to_paste(finding: &Finding) -> String {
    let Some(case) = &finding.case else { return String::new() };
    let lines: String = printable(case).lines().map(|line| format!("    {line}\n")).collect();
    format!(
        "  case: the smallest repo that shows it, to paste under `cases:` in the adapter's .test.yml\n{lines}"
    )
}

/// The findings of one test in plain text, for formats that list each test by itself.
pub(super) fn describe(findings: &[Finding]) -> String {
    let paint = Paint { styled: false };
    let described = findings.iter().map(|finding| {
        let diff = finding.diff.as_deref().map(|diff| paint.diff(diff, "    ", DIFF_LINES));
        finding.diagnostic.render(false) + &diff.unwrap_or_default() + &to_paste(finding)
    });
    described.collect::<Vec<_>>().join("\n")
}
