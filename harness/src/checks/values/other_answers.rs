//! Whole cases with the answers that the matrix does not give: each alone, and each two together.

use std::collections::BTreeSet;

use itertools::Itertools;
use shipctl_engine::internal::adapter::{Adapter, Fill, Route};
use shipctl_engine::internal::diagnostic::Problem;
use shipctl_engine::internal::diagnostic::source::Span;
use shipctl_engine::internal::repo::lockfile::Vars;

use super::BranchProblem;
use crate::case::Case;
use crate::cases::{Matrix, Row};
use crate::checks::answers::{shown, values_for};
use crate::verdict::{Finding, Property, Verdict};

const MOST_ANSWER_SETS: usize = 200;
/// Repos that set the adapter's `true when` variables in different ways.
const MOST_REPOS: usize = 4;

pub(super) fn check(matrix: &Matrix, row: &Row, routes: &[Route<'_>], verdict: &mut Verdict) {
    let adapter = &*row.adapter;
    let (singles, pairs) = answer_sets(adapter, routes);
    if singles.len() + pairs.len() > MOST_ANSWER_SETS {
        verdict.notes.push(format!("only the first {MOST_ANSWER_SETS} sets of answers were tried"));
    }
    let moves: BTreeSet<Vars> = other_paths(adapter).collect();
    let is_moved = |answers: &Vars| moves.contains(answers);
    let conditions = adapter.body.conditions();
    let is_about_repo = |start: &usize| {
        let condition = conditions.iter().find(|it| it.span.start == *start);
        condition
            .and_then(|it| adapter.body.variable(&it.name))
            .is_some_and(|it| !it.signals().is_empty())
    };
    let mut cases = matrix.distinct_cases(row, |case, record| {
        let branches: BTreeSet<_> =
            record.branches.iter().filter(|(start, _)| is_about_repo(start)).collect();
        (branches, case.fixture.tree.0.is_empty())
    });
    cases.sort_by_key(|case| case.fixture.tree.0.len());
    for (index, case) in cases.iter().take(MOST_REPOS).enumerate() {
        let sets = singles.iter().chain(&moves).chain(pairs.iter().filter(|_| index == 0));
        for answers in sets.take(MOST_ANSWER_SETS) {
            let mut case = Case { keep_failed: false, live: None, ..case.clone() };
            case.vars.extend(answers.clone());
            let seen = case.run();
            verdict.unjudged.extend(seen.unjudged.iter().cloned());
            for found in seen.findings() {
                let mut known = matrix.all_cells(row).flat_map(|cell| cell.verdict.findings());
                let is_refusal = seen.refusal.iter().any(|it| it.code == found.diagnostic.code);
                // Whoever moves a file answers for where it is read.
                let is_excused = is_moved(answers) && found.property == Property::Read;
                if !is_excused && !known.any(|known| known.has_cause_of(found)) {
                    verdict.add(explained(found.clone(), answers, is_refusal));
                }
            }
        }
    }
}

/// Says which answers bring it about.
fn explained(mut found: Finding, answers: &Vars, is_refusal: bool) -> Finding {
    let (values, cause) = (shown(answers), found.diagnostic.clone());
    match cause.location {
        Some(place) if is_refusal || found.property == Property::Verified => {
            let problem =
                BranchProblem::Broken { values, reason: cause.message, advice: cause.fix };
            Finding::new(Property::ValuesStayText, problem.at(*place))
        }
        _ => {
            found.diagnostic.message = format!("with {values}: {}", cause.message);
            found
        }
    }
}

/// The answers for each branch, choice and optional variable; and those for each two branches at once.
fn answer_sets(adapter: &Adapter, routes: &[Route<'_>]) -> (BTreeSet<Vars>, BTreeSet<Vars>) {
    let is_asked = |name: &String| adapter.body.variable(name).is_some_and(|it| !it.is_derived());
    let answers = routes.iter().filter_map(|route| values_for(adapter, route, &[]));
    let branches: BTreeSet<Vars> = answers
        .map(|answers| answers.into_iter().filter(|(name, _)| is_asked(name)).collect::<Vars>())
        .filter(|answers| !answers.is_empty())
        .collect();

    let agree = |(one, other): &(&Vars, &Vars)| {
        one.iter().all(|(name, it)| other.get(name).is_none_or(|other| other == it))
    };
    let pairs = branches.iter().tuple_combinations().filter(agree).take(MOST_ANSWER_SETS);
    let pairs: BTreeSet<Vars> =
        pairs.map(|(one, other)| one.clone().into_iter().chain(other.clone()).collect()).collect();

    let mut singles = branches.clone();
    for variable in adapter.body.variables.iter().filter(|it| !it.is_derived()) {
        let example = variable.example.iter().filter(|_| variable.fill == Fill::Optional);
        let others = variable.one_of.iter().chain(example);
        for value in others.filter(|value| Some(*value) != variable.default.as_ref()) {
            singles.insert(Vars::from([(variable.name.clone(), value.clone())]));
        }
    }
    let pairs = &pairs - &singles;
    (singles, pairs)
}

/// For each variable in a path, an answer that moves the file.
fn other_paths(adapter: &Adapter) -> impl Iterator<Item = Vars> {
    let is_in_path =
        |span: &Span| adapter.body.outputs.iter().any(|it| it.path.span.contains(&span.start));
    let uses = adapter.body.uses().into_iter().filter(move |(_, span)| is_in_path(span));
    uses.filter_map(|(name, _)| {
        let variable = adapter.body.variable(name).filter(|it| !it.is_derived())?;
        let usual = variable.default.as_ref().or(variable.example.as_ref())?;
        // Inside the folder that it names, since a consumer may dictate the rest of the path.
        let (folder, file) = usual.split_at(usual.rfind('/').map_or(0, |slash| slash + 1));
        let other = Some(format!("{folder}other{file}")).filter(|it| variable.check(it).is_ok())?;
        Some(Vars::from([(name.to_owned(), other)]))
    })
}
