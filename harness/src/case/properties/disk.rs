//! The properties that compare one walk of the disk with another.

use std::collections::BTreeSet;

use shipctl_engine::internal::diagnostic::{Error, Kind, Problem, Result};
use shipctl_engine::internal::edit::diff;
use shipctl_engine::internal::path::{CONFIG, RepoPath};
use shipctl_engine::internal::plan::{Change, Plan};

use crate::case::{Applied, Observation};
use crate::verdict::{Finding, Property};
use crate::world::tree::{Difference, Node, Tree};

shipctl_engine::problems! {
    enum DiskProblem {
        Outside { path: String } => Invalid "wrote-outside",
            "`{path}`, outside the repo, was changed",
            "this is a fault in shipctl; please report it";
        Unplanned { path: String } => Invalid "wrote-unplanned",
            "`{path}` was changed, but no plan said so",
            "this is a fault in shipctl; please report it";
        NotAsPlanned { path: String } => Invalid "wrote-otherwise",
            "`{path}` is not as the plan said it would be",
            "this is a fault in shipctl; please report it";
        PlannedAgain { path: String } => Invalid "second-run-changes",
            "a second run changes `{path}` again",
            "make the output independent of what the adapter itself has written";
        Rewritten { path: String } => Invalid "second-run-rewrites",
            "a second run writes `{path}`, though it planned no change",
            "this is a fault in shipctl; please report it";
        Refused { step: &'static str, reason: String, fix: String } => Invalid "later-run-refused",
            "{step} is refused: {reason}",
            "{fix}";
        LeftBehind { path: String } => Invalid "not-reversed",
            "after the stack is removed, `{path}` is not as it was before",
            "the diff shows what is left; a block that overlaps the user's content cannot be taken out";
    }
}

/// `confined`: the disk changed exactly as planned, and with no plan not at all.
pub(crate) fn confined(
    seen: &Observation,
    plan: Option<&Plan>,
    before: &Tree,
    after: &Tree,
) -> Vec<Finding> {
    let changes = || plan.iter().flat_map(|plan| &plan.changes);
    let dirs = plan.iter().flat_map(|plan| plan.make_dirs.iter().chain(&plan.remove_dirs));
    let planned: BTreeSet<&str> =
        changes().map(|change| &change.path).chain(dirs).map(RepoPath::as_str).collect();
    let finding = |problem: DiskProblem, path| {
        Finding::new(Property::Confined, problem.at(seen.blame(plan, path)))
    };

    let mut findings = Vec::new();
    for touched in before.touched(after).iter().filter(|touched| !planned.contains(touched.path)) {
        let path = touched.path.to_owned();
        let problem = if path.starts_with("../") {
            DiskProblem::Outside { path }
        } else {
            DiskProblem::Unplanned { path }
        };
        findings.push(shown(finding(problem, touched.path), touched));
    }
    for change in changes().filter(|change| !is_made(change, after)) {
        let path = change.path.as_str();
        let wanted = change.after.as_ref().map(|content| &*content.bytes);
        let diff = diff::unified(path, wanted, after.file(path).map(|file| &*file.bytes));
        findings
            .push(finding(DiskProblem::NotAsPlanned { path: path.into() }, path).with_diff(diff));
    }
    findings
}

fn is_made(change: &Change, tree: &Tree) -> bool {
    match (&change.after, tree.0.get(change.path.as_str())) {
        (Some(wanted), Some(Node::File(file))) => {
            *wanted.bytes == *file.bytes
                && (cfg!(not(unix)) || wanted.is_executable() == file.is_executable())
        }
        (None, found) => matches!(found, None | Some(Node::Dir)),
        _ => false,
    }
}

/// `idempotent`: the second run planned nothing, and `tree` shows that it wrote nothing.
pub(crate) fn idempotent(
    seen: &Observation,
    applied: &Applied,
    second: &Result<Plan>,
    tree: &Tree,
) -> Vec<Finding> {
    let second = match second {
        Ok(second) => second,
        Err(error) => return refused(seen, Property::Idempotent, "a second run", error),
    };
    let finding = |problem: DiskProblem, path| {
        Finding::new(Property::Idempotent, problem.at(seen.blame(Some(&applied.plan), path)))
    };
    let planned = second.changes.iter().map(|change| {
        let path = change.path.as_str();

        finding(DiskProblem::PlannedAgain { path: path.into() }, path).with_diff(change.diff())
    });
    let mut rewritten = applied.after.touched(tree);
    rewritten
        .retain(|touched| second.changes.iter().all(|change| change.path.as_str() != touched.path));
    let rewritten = rewritten
        .iter()
        .map(|it| shown(finding(DiskProblem::Rewritten { path: it.path.into() }, it.path), it));
    planned.chain(rewritten).collect()
}

/// `reversible`: after the removal, `tree` is the first one again, but for what was forced.
/// Removal also takes the adapters out of a config that `is_configured` with them.
pub(crate) fn reversible(
    seen: &Observation,
    applied: &Applied,
    removal: &Result<()>,
    tree: &Tree,
    is_configured: bool,
) -> Vec<Finding> {
    if let Err(error) = removal {
        return refused(seen, Property::Reversible, "removing the stack", error);
    }
    let left = applied.before.differences(tree);
    let is_excused = |path: &str| applied.was_forced(path) || is_configured && path == CONFIG;
    let left = left.iter().filter(|left| !is_excused(left.path)).map(|left| {
        let problem = DiskProblem::LeftBehind { path: left.path.into() };
        shown(
            Finding::new(
                Property::Reversible,
                problem.at(seen.blame(Some(&applied.plan), left.path)),
            ),
            left,
        )
    });
    left.collect()
}

fn refused(
    seen: &Observation,
    property: Property,
    step: &'static str,
    error: &Error,
) -> Vec<Finding> {
    let findings = error.clone().into_iter().map(|cause| {
        if cause.kind == Kind::Io {
            return Finding::of_error(property, cause);
        }
        let place = cause.location.map_or_else(|| seen.blame(None, ""), |place| *place);
        Finding::new(
            property,
            DiskProblem::Refused { step, reason: cause.message, fix: cause.fix }.at(place),
        )
    });
    findings.collect()
}

/// Adds the diff, if the difference is one of text.
pub(super) fn shown(finding: Finding, difference: &Difference<'_>) -> Finding {
    Finding { diff: Some(difference.diff()).filter(|diff| !diff.is_empty()), ..finding }
}
