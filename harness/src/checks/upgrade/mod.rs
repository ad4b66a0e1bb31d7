//! `upgrade`: a team on the previous version ends up with what this one alone gives, and keeps its
//! answers and its data.

mod answers;
mod data;
mod matching;
mod relied_on;
mod step;
mod trials;
mod version;

use std::sync::Arc;

use semver::Version;
use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::diagnostic::{Diagnostic, Kind, Problem, Result};
use shipctl_engine::internal::path::LOCK;
use shipctl_engine::internal::repo::lockfile::Vars;
use shipctl_engine::{Plan, Request};

use self::step::Step;
use self::trials::Trial;
pub(crate) use self::version::VersionProblem;
use crate::case::{Case, Workbench, make_up};
use crate::cases::{Matrix, Row};
use crate::checks::answers::shown;
use crate::verdict::{Finding, Property, Verdict};
use crate::world::tree::Tree;

shipctl_engine::problems! {
    enum UpgradeProblem {
        Differs { from: Version, with: String, path: String } => Invalid "upgrade-differs",
            "after an upgrade from {from}{with}, `{path}` is not what a first bootstrap gives",
            "an upgrade adds to what is there, so put a new block or list item after those of {from}";
        Refused { from: Version, with: String, reason: String } => Invalid "upgrade-refused",
            "an upgrade from {from}{with} is refused: {reason}",
            "keep accepting the answers and files that {from} leaves behind";
    }
}

/// The newest version before `adapter` that a repo can have.
pub(crate) fn previous<'c>(catalog: &'c Catalog, adapter: &Adapter) -> Option<&'c Arc<Adapter>> {
    let earlier = catalog.versions(adapter.id()).iter();
    let earlier = earlier.filter(|other| {
        other.front.version < adapter.front.version && !other.front.standing.yanked
    });
    earlier.max_by_key(|other| &other.front.version)
}

/// Once in each repo, under a preset that both versions support. Other answers are tried in the
/// barest of those repos.
pub(crate) fn check(
    matrix: &Matrix,
    row: &Row,
    previous: &Adapter,
    verdict: &mut Verdict,
) -> Result<()> {
    let step = Step { old: previous, new: &row.adapter };
    let is_supported = |preset: &String| previous.front.presets.includes(preset);
    let cases = matrix.distinct_cases(row, |case, _| {
        (std::ptr::from_ref(case.fixture), case.selection.preset.as_ref().map(is_supported))
    });
    let (mut upgraded, mut findings) = (Vec::new(), Vec::new());
    for case in &cases {
        if let Some(found) = upgrade(step, case, &Trial::default())? {
            findings.extend(found);
            upgraded.push(case);
        }
    }
    match upgraded.into_iter().min_by_key(|case| case.fixture.tree.0.len()) {
        Some(barest) => {
            for trial in trials::all(step) {
                findings.extend(upgrade(step, barest, &trial)?.into_iter().flatten());
            }
        }
        None => verdict
            .skip(format!("{} applies to none of the repos that this version does", step.from())),
    }
    findings.extend(version::check(step, &matrix.catalog.presets()).map(finding));
    findings.into_iter().for_each(|found| verdict.add(found));
    // What fails in one repo need not warn in another.
    let Verdict { failures, warnings, .. } = verdict;
    warnings.retain(|warning| !failures.iter().any(|it| it.has_cause_of(warning)));
    Ok(())
}

fn finding(problem: Diagnostic) -> Finding {
    Finding::new(Property::Upgrade, problem)
}

/// `None` where the previous version does not apply, since nobody upgrades from it there.
fn upgrade(step: Step<'_>, case: &Case<'_>, trial: &Trial) -> Result<Option<Vec<Finding>>> {
    let mut bench = Workbench::new(case)?;
    bench.selection.pin(step.old);
    bench.vars.extend(trial.answers.clone());
    let Ok(before) = unless_io(bench.apply())? else { return Ok(None) };
    let locked = bench.project.lock()?.adapters.get(step.old.id());
    let remembered = locked.map(|locked| locked.answers.clone()).unwrap_or_default();
    // As a whole stack, so that what only the previous version required goes too.
    (bench.selection, bench.is_whole_stack) = (case.selection.clone(), true);

    let planned =
        data::while_filled_in(step, &before, &mut bench, |bench| plan_unaided(bench, &remembered))?;
    let mut findings = Vec::new();
    if let Ok(after) = unless_io(planned)? {
        findings.extend(answers::lost(step, &remembered, &before, &after).into_iter().map(finding));
        findings.extend(data::at_risk(step, &before, &after).into_iter().map(finding));
        findings.extend(
            relied_on::dropped(step, &case.catalog.profiles, &after).into_iter().map(finding),
        );
    }
    match unless_io(bench.apply())? {
        Ok(_) => findings.extend(differences(step, case, trial, &bench)?),
        Err(refusal) => {
            let causes = refusal.diagnostics().iter().filter(|cause| cause.is_error());
            findings.extend(causes.map(|cause| finding(refused(step, trial, &remembered, cause))));
        }
    }
    Ok(Some(findings))
}

/// A failing disk ends the test. Any other refusal is a result.
fn unless_io(result: Result<Plan>) -> Result<Result<Plan>> {
    match result {
        Err(error) if error.first().kind == Kind::Io => Err(error),
        result => Ok(result),
    }
}

/// The upgrade as a team gets it, which does not pass its `remembered` answers again. It is
/// forced, to show what would be replaced.
fn plan_unaided(bench: &Workbench, remembered: &Vars) -> Result<Plan> {
    let mut vars = bench.vars.clone();
    vars.retain(|name, _| !remembered.contains_key(name));
    let request = Request::exactly(bench.selection.clone(), true).vars(&vars).force(true);
    let mut made_up = make_up(&bench.project, &request)?;
    // A newly required adapter may ask for a variable of the same name.
    for (name, value) in &mut made_up {
        remembered.get(name).into_iter().for_each(|answer| value.clone_from(answer));
    }
    bench.project.plan(&request.vars(&made_up))
}

fn refused(step: Step<'_>, trial: &Trial, remembered: &Vars, cause: &Diagnostic) -> Diagnostic {
    let problem = answers::refused(step, remembered, cause).unwrap_or_else(|| {
        let (from, with, reason) = (step.from(), with(trial), cause.message.clone());
        let place = cause.location.as_deref().cloned();
        let place = place.unwrap_or_else(|| step.new.at_key("version"));
        UpgradeProblem::Refused { from, with, reason }.at(place)
    });
    if trial.is_guess { problem.into_warning() } else { problem }
}

/// Holds the `upgraded` repo to one that never had the previous version.
fn differences(
    step: Step<'_>,
    case: &Case<'_>,
    trial: &Trial,
    upgraded: &Workbench,
) -> Result<Vec<Finding>> {
    let mut fresh = Workbench::new(case)?;
    (fresh.vars, fresh.is_whole_stack) = (upgraded.vars.clone(), true);
    fresh.apply()?;
    let (fresh, upgraded) = (files(fresh.sandbox.walk()?), files(upgraded.sandbox.walk()?));
    let findings = fresh.differences(&upgraded).into_iter().map(|found| {
        let (from, with, path) = (step.from(), with(trial), found.path.to_owned());
        let problem = UpgradeProblem::Differs { from, with, path };
        finding(problem.at(step.new.at_key("version"))).with_diff(found.diff())
    });
    Ok(findings.collect())
}

/// The trial's answers, as a part of a sentence.
fn with(trial: &Trial) -> String {
    let all = shown(&trial.answers);
    if all.0.is_empty() { String::new() } else { format!(" with {all}") }
}

/// The lock rightly remembers the way by which a repo came to its state.
fn files(mut tree: Tree) -> Tree {
    tree.0.remove(LOCK);
    tree
}
