//! The report for people.

use shipctl_engine::internal::diagnostic::Severity;
use shipctl_engine::internal::diagnostic::style::{BOLD, DIM, PLAIN};

use super::grid::{self, Grid};
use super::paint::Paint;
use super::{Mark, Report, Tally, brief, count, details, group_by, unjudged};

impl Report<'_> {
    /// A grid for each adapter, then what went wrong. A lone case is shown in full, and among many
    /// adapters only those with a failure or a warning get a grid.
    pub fn text(&self, styled: bool) -> String {
        let paint = Paint { styled };
        let groups = self.groups();
        let fold = groups.len() > 1;
        let is_brief = self.has_many_adapters();
        let (clean, groups): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|(_, tests)| is_brief && brief::is_clean(tests));
        let fixtures = self.verdicts.iter().filter_map(|test| test.cell.as_ref());
        let headings = groups.iter().map(|(heading, _)| heading.chars().count());
        let width = fixtures.map(|cell| cell.0.chars().count() + 2).chain(headings).max();
        let width = width.unwrap_or(0).max("  00 other fixtures".len());
        let grids =
            groups.iter().map(|(name, tests)| Grid::new(tests).render(name, width, fold, paint));
        let mut parts = vec![brief::passed(&clean, paint)];
        parts.extend(grids);
        let skipped = self.verdicts.iter().filter(|test| fold && Mark::of(test) == Mark::Skip);
        parts.push(grid::results(skipped, false, paint));

        let cases: Vec<_> = self.verdicts.iter().filter(|test| test.cell.is_some()).collect();
        match (&cases[..], self.verdicts) {
            (_, [only]) => parts = vec![details::render(only, paint)],
            ([only], _) if only.details.is_some() => parts.push(details::render(only, paint)),
            _ => {}
        }
        self.finish(parts, paint)
    }

    /// Each test in full, for someone who asks what would happen to their own repo. Many repos
    /// get a row for each result.
    pub fn preview(&self, styled: bool) -> String {
        let paint = Paint { styled };
        if self.verdicts.iter().any(|test| test.repo.is_some()) {
            return self.finish(vec![self.table_of_repos(paint)], paint);
        }
        let tried = self.verdicts.iter().filter(|test| test.details.is_some());
        let mut parts: Vec<_> = tried.map(|test| details::render(test, paint)).collect();
        if self.verdicts.len() > 1 || parts.is_empty() {
            parts
                .push(self.verdicts.iter().map(|test| details::headline(test, 4, paint)).collect());
        }
        self.finish(parts, paint)
    }

    /// Failures come last, where the eye is when the output stops.
    fn finish(&self, mut parts: Vec<String>, paint: Paint) -> String {
        let [warnings, failures] = [Severity::Warning, Severity::Error].map(|it| self.causes(it));
        parts.push(self.coverage_table(paint));
        parts.extend(self.gaps().map(|gap| gap.render(paint.styled)));
        parts.push(match self.has_many_adapters() {
            true => brief::unjudged(&self.unjudged()),
            false => unjudged::describe(self.unjudged()),
        });
        parts.push(self.notes(paint));
        parts.extend(warnings.iter().chain(&failures).map(|cause| cause.render(self, paint)));
        parts.push(self.summary(paint));
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn coverage_table(&self, paint: Paint) -> String {
        if self.coverage.is_empty() {
            return String::new();
        }
        let is_brief = self.coverage.len() > brief::FEW_ADAPTERS;
        let listed = || self.coverage.iter().filter(|it| !is_brief || !it.gaps.is_empty());
        let width = listed().map(|it| it.adapter.len()).max().unwrap_or(0);
        let row = |name: &str, covered: usize, total: usize| {
            let percent = (covered * 100).checked_div(total).unwrap_or(100);
            let mark = if covered == total { Mark::Ok } else { Mark::Warn };
            let percent = paint.like(mark, &format!("{percent:3}%"));
            format!(
                "  {} {percent}  {covered} of {total}\n",
                paint.text(PLAIN, &format!("{name:width$}"))
            )
        };
        let mut out = paint.text(BOLD, "Coverage of signals, branches, patches and checks") + "\n";
        out.extend(listed().map(|it| row(&it.adapter, it.covered, it.total)));
        if self.coverage.len() > 1 {
            let covered = self.coverage.iter().map(|it| it.covered).sum();
            out += &row("all", covered, self.coverage.iter().map(|it| it.total).sum());
        }
        out
    }

    /// Those of a failed test go with its failure, and those of many repos are left to the page.
    fn notes(&self, paint: Paint) -> String {
        let tests = self.verdicts.iter().filter(|it| it.failures.is_empty() && it.repo.is_none());
        let notes = tests.flat_map(|test| test.notes.iter().map(move |note| (note, test)));
        let lines = group_by(notes, |(note, _)| *note).into_iter().map(|(note, tests)| {
            let source = match tests[..] {
                _ if self.verdicts.len() == 1 => String::new(),
                [(_, only)] => format!(" ({})", only.name),
                _ => format!(" ({})", count(tests.len(), "test")),
            };
            let [label, note] = [(BOLD, "note:"), (PLAIN, note)].map(|it| paint.text(it.0, it.1));
            format!("{label} {note}{}\n", paint.text(DIM, &source))
        });
        lines.collect()
    }

    fn summary(&self, paint: Paint) -> String {
        let mark = if self.ok() { Mark::Ok } else { Mark::Fail };
        let tally = paint.like(mark, &Tally::of(self.verdicts).to_string());
        match self.counts().as_str() {
            "" => format!("{tally}\n"),
            counts => format!("{counts}\n{tally}\n"),
        }
    }
}
