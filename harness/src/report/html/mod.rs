//! One self-contained page. The run is JSON inside it, and its script only ever sets text.

mod overview;
mod section;

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};
use shipctl_engine::internal::diagnostic::printable;

use self::overview::Overview;
use self::section::Section;
use super::grid::Grid;
use super::{Mark, Report, Tally, count, label, rerun_word};
use crate::verdict::Verdict;

/// The files share one scope. Only the last does anything when it is loaded.
const SCRIPT: &str = concat!(
    include_str!("dom.js"),
    include_str!("address.js"),
    include_str!("test.js"),
    include_str!("overview.js"),
    include_str!("grid.js"),
    include_str!("keys.js"),
    include_str!("main.js"),
);

/// What the script knows as `run`. A test or a section is given by its place in these lists.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Run<'a> {
    ok: bool,
    is_preview: bool,
    counts: String,
    tally: String,
    /// Takes a test's `rerun`, or else its name, as a last word.
    rerun: Option<String>,
    overview: Overview<'a>,
    groups: Vec<Group<'a>>,
    /// In a preview of many repos, these stand in place of the groups.
    results: Vec<SharedResult>,
    tests: Vec<Test<'a>>,
    /// Each distinct one once: thousands of cases share a few hundred diffs.
    sections: Vec<Section>,
}

#[derive(Serialize)]
struct Test<'a> {
    name: &'a str,
    mark: &'static str,
    sections: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rerun: Option<Cow<'a, str>>,
}

/// The repos on which one adapter came out the same.
#[derive(Serialize)]
struct SharedResult {
    name: String,
    mark: &'static str,
    result: String,
    tests: Vec<usize>,
}

/// The tests of one adapter.
#[derive(Serialize)]
struct Group<'a> {
    name: &'a str,
    /// The worst of its tests and its gaps in coverage.
    mark: &'static str,
    tally: String,
    presets: Vec<&'a str>,
    /// Each fixture, with a test for each preset.
    rows: Vec<(&'a str, Vec<Option<usize>>)>,
    /// The tests that are in no row, each after its label.
    others: Vec<(&'a str, usize)>,
}

/// Where each test stands in [`Run::tests`].
struct Places<'a>(HashMap<&'a str, usize>);

impl Places<'_> {
    fn of(&self, test: &Verdict) -> usize {
        self.0.get(test.name.as_str()).copied().unwrap_or_default()
    }
}

impl<'a> Report<'a> {
    pub fn html(&self) -> String {
        let mut run = json!(self.run());
        make_printable(&mut run);
        format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            script = SCRIPT,
            // With no `<` in it, the data can neither end its element nor open a comment.
            run = run.to_string().replace('<', "\\u003c"),
        )
    }

    fn run(&self) -> Run<'a> {
        let places = Places(self.verdicts.iter().map(|it| it.name.as_str()).zip(0..).collect());
        let (tests, sections) = self.tests_and_sections();
        let groups = self.groups();
        let mut details = self.verdicts.iter().filter_map(|test| test.details.as_ref());
        let rerun = shlex::try_join(self.rerun.test.iter().map(String::as_str)).ok();
        let results = self.rows().into_iter().map(|row| SharedResult {
            name: match &row.repos()[..] {
                [only] => format!("{}: {only}", row.heading),
                repos => format!("{}: {}", row.heading, count(repos.len(), "repo")),
            },
            mark: row.mark.word(),
            tests: row.tests.iter().map(|test| places.of(test)).collect(),
            result: row.result,
        });
        let results: Vec<_> = results.collect();
        Run {
            ok: self.ok(),
            is_preview: !results.is_empty() || details.any(|it| it.command.is_some()),
            counts: self.counts(),
            tally: tally(self.verdicts),
            rerun: rerun.filter(|command| !command.is_empty()),
            overview: Overview::new(self, &places),
            groups: groups.iter().map(|(name, tests)| self.group(name, tests, &places)).collect(),
            results,
            tests,
            sections,
        }
    }

    fn tests_and_sections(&self) -> (Vec<Test<'a>>, Vec<Section>) {
        let (mut sections, mut places) = (Vec::new(), HashMap::new());
        let mut place = |section: Section| {
            *places.entry(section).or_insert_with_key(|section| {
                sections.push(section.clone());
                sections.len() - 1
            })
        };
        let tests = self.verdicts.iter().map(|test| Test {
            name: &test.name,
            mark: Mark::of(test).word(),
            sections: section::all_of(test).into_iter().map(&mut place).collect(),
            rerun: test.repo.is_some().then(|| rerun_word(test)),
        });
        (tests.collect(), sections)
    }

    fn group(&self, name: &'a str, tests: &[&'a Verdict], places: &Places<'_>) -> Group<'a> {
        let coverage = self.coverage.iter().find(|it| it.adapter == name);
        let gaps = coverage.iter().flat_map(|it| &it.gaps);
        let marks = gaps.map(|gap| Mark::of_severity(gap.severity));
        let marks = marks.chain(tests.iter().map(|test| Mark::of(test)));
        let all_skipped = tests.iter().all(|test| Mark::of(test) == Mark::Skip);
        let worst = marks.max().filter(|mark| all_skipped || *mark >= Mark::Warn);
        let covers = coverage.map(|it| format!("; covers {} of {}", it.covered, it.total));

        let Grid { presets, rows, others } = Grid::new(tests);
        let rows = rows.into_iter().map(|(fixture, cells)| {
            (fixture, cells.into_iter().map(|cell| cell.map(|test| places.of(test))).collect())
        });
        Group {
            name,
            mark: worst.unwrap_or(Mark::Ok).word(),
            tally: tally(tests.iter().copied()) + &covers.unwrap_or_default(),
            presets,
            rows: rows.collect(),
            others: others.into_iter().map(|test| (label(test), places.of(test))).collect(),
        }
    }
}

/// Without the counts that are zero, since "0 failed" would mislead where coverage fails the run.
fn tally<'a>(tests: impl IntoIterator<Item = &'a Verdict>) -> String {
    let Tally { passed, failed, skipped } = Tally::of(tests);
    let counts = [(failed, "failed"), (passed, "passed"), (skipped, "skipped")];
    let counts =
        counts.iter().filter(|it| it.0 > 0).map(|(number, word)| format!("{number} {word}"));
    counts.collect::<Vec<_>>().join(", ")
}

fn make_printable(value: &mut Value) {
    match value {
        Value::String(text) => *text = printable(text).into_owned(),
        Value::Array(items) => items.iter_mut().for_each(make_printable),
        Value::Object(fields) => fields.values_mut().for_each(make_printable),
        _ => {}
    }
}
