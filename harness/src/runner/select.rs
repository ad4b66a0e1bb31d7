//! Which of the tests the options select.
//!
//! A file that does not load has tests whose names nobody knows. So its failure is kept wherever a
//! filter could have meant one of them.

use std::path::Path;

use shipctl_engine::internal::diagnostic::{List, suggest};

use super::RunOptions;
use super::list::{AdapterCheck, Test};
use crate::cases::Matrix;

shipctl_engine::problems! {
    pub enum SelectProblem {
        Unknown { what: &'static str, name: String, guess: String, known: List } => Usage "unknown-name",
            "there is no {what} called `{name}`",
            "{guess}the {what}s are: {known}";
        NothingSelected => Usage "nothing-selected",
            "no test is selected",
            "loosen the filter; `--list` shows the names";
    }
}

pub(super) fn select(
    matrix: &Matrix,
    mut tests: Vec<Test>,
    options: &RunOptions,
) -> Result<Vec<Test>, SelectProblem> {
    let RunOptions { fixtures, presets, filters, .. } = options;
    check_names("preset", presets, matrix.presets.iter().map(String::as_str).collect())?;
    check_names("fixture", fixtures, matrix.fixtures.iter().map(|it| &*it.name).collect())?;
    let allows =
        |names: &[String], name: &str| names.is_empty() || names.iter().any(|it| it == name);
    tests.retain(|test| match test {
        Test::Case { column, .. } => {
            let (fixture, preset) = matrix.place(*column);
            allows(fixtures, &fixture.name) && allows(presets, preset)
        }
        Test::Composes(composition) => composition.is_among(fixtures, presets, &matrix.fixtures),
        _ => true,
    });
    if !filters.is_empty() {
        tests.retain(|test| {
            let name = test.name(matrix);
            filters.iter().any(|filter| name.contains(filter) || test.stands_in_for(filter, matrix))
        });
    }
    if tests.is_empty() { Err(SelectProblem::NothingSelected) } else { Ok(tests) }
}

fn check_names(
    what: &'static str,
    names: &[String],
    known: Vec<&str>,
) -> Result<(), SelectProblem> {
    let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) else {
        return Ok(());
    };
    let guess = suggest::did_you_mean(name, known.iter().copied());
    Err(SelectProblem::Unknown { what, name: name.clone(), guess, known: known.iter().collect() })
}

impl Test {
    /// Whether this test reports a broken file, one of whose own tests `filter` could have selected.
    pub(crate) fn stands_in_for(&self, filter: &str, matrix: &Matrix) -> bool {
        let loaded = || matrix.rows.iter().map(|row| row.adapter.id().short());
        match self {
            Self::Unreadable(broken) => keeps_broken_adapter(filter, &broken.file, loaded()),
            Self::Adapter { row, check: AdapterCheck::Lint }
                if matrix.rows[*row].authored.is_err() =>
            {
                let id = matrix.rows[*row].adapter.id().short();
                match filter.split_once("::") {
                    Some((adapter, rest)) => {
                        id.ends_with(adapter)
                            && ("case/".starts_with(rest) || rest.starts_with("case/"))
                    }
                    None => !names_one_of(filter, loaded()),
                }
            }
            _ => false,
        }
    }
}

/// Whether `filter` could have meant a test of the adapter in `file`, given the ids that did load.
pub(crate) fn keeps_broken_adapter(
    filter: &str,
    file: &str,
    loaded: impl Iterator<Item = String>,
) -> bool {
    let adapter = filter.split("::").next().unwrap_or_default();
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    adapter.ends_with(&*stem) || !names_one_of(adapter, loaded)
}

/// Whether `text` is one of these short ids, or its name.
fn names_one_of(text: &str, mut ids: impl Iterator<Item = String>) -> bool {
    ids.any(|id| id == text || id.rsplit('/').next() == Some(text))
}
