//! What went well in a run of many adapters, in so few lines that a green one fits on a screen.

use std::collections::BTreeSet;

use shipctl_engine::internal::diagnostic::printable;
use shipctl_engine::internal::diagnostic::style::{BOLD, PLAIN};

use super::paint::Paint;
use super::{Mark, Report, Tally, count, group_by, unjudged};
use crate::verdict::{Unjudged, Verdict};

/// Up to this many adapters are each reported in full.
pub(super) const FEW_ADAPTERS: usize = 3;
pub(crate) const COLUMNS: usize = 100;

impl Report<'_> {
    pub(super) fn has_many_adapters(&self) -> bool {
        let adapters = self.verdicts.iter().filter_map(|test| test.adapter.as_ref());
        adapters.collect::<BTreeSet<_>>().len() > FEW_ADAPTERS
    }
}

pub(super) fn is_clean(tests: &[&Verdict]) -> bool {
    tests.iter().all(|test| test.findings().next().is_none())
}

/// A line for each subkind, with the names of its adapters. Skips are said elsewhere.
pub(super) fn passed(groups: &[(&str, Vec<&Verdict>)], paint: Paint) -> String {
    let entries = groups.iter().filter_map(|(heading, tests)| {
        match (Tally::of(tests.iter().copied()).passed, heading.split_once('/')) {
            (0, _) => None,
            (_, Some((subkind, name))) => Some((subkind, name.to_owned())),
            (passed, None) => Some((*heading, count(passed, "test"))),
        }
    });
    let lines = group_by(entries, |entry| entry.0);
    let width = lines.iter().map(|line| line.0.chars().count()).max().unwrap_or(0);
    let room = COLUMNS.saturating_sub("ok   ".len() + width + "  ".len());
    let lines = lines.into_iter().map(|(subkind, entries)| {
        let names: Vec<_> = entries.into_iter().map(|entry| entry.1).collect();
        format!(
            "{} {}  {}\n",
            paint.mark(Mark::Ok, 4),
            paint.text(BOLD, &format!("{subkind:width$}")),
            paint.text(PLAIN, &fit(&names, room))
        )
    });
    lines.collect()
}

/// The outputs are counted, unless only a few adapters have any.
pub(super) fn unjudged(all: &BTreeSet<&Unjudged>) -> String {
    let adapters: BTreeSet<_> = all.iter().map(|it| &it.adapter).collect();
    if adapters.len() <= FEW_ADAPTERS {
        return unjudged::describe(all.iter().copied());
    }
    let paths: BTreeSet<_> = all.iter().map(|it| it.path.as_str()).collect();
    let places = group_by(paths, |path| path.split_inclusive('/').next().unwrap_or(path));
    let places = places.into_iter().map(|(folder, paths)| match paths[..] {
        [only] => only.to_owned(),
        _ => format!("{} files in {folder}", paths.len()),
    });
    let rest = format!(", of {} adapters; --html and --json list them", adapters.len());
    let places = fit(&places.collect::<Vec<_>>(), COLUMNS - "  ".len() - rest.len());
    format!("{}\n  {}{rest}\n", unjudged::HEADING, printable(&places))
}

/// As many of the names as fit in `room` characters, and at least one. The rest are counted.
pub(crate) fn fit(names: &[String], room: usize) -> String {
    let first = |number: usize| match names.len() - number {
        0 => names.join(", "),
        rest => format!("{} and {rest} more", names[..number].join(", ")),
    };
    let mut lists = (2..=names.len().min(room)).rev().map(first);
    lists.find(|list| list.chars().count() <= room).unwrap_or_else(|| first(names.len().min(1)))
}
