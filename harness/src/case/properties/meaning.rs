//! `read`, `meaning-kept`, `complete` and `risk`: what the judge finds, at the adapter's own lines.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;
use shipctl_engine::internal::adapter::{Adapter, Piece, Section, Template};
use shipctl_engine::internal::plan::{Contribution, Plan, Target};
use shipctl_engine::internal::profile::Profiles;
use shipctl_engine::{Id, Location, RepoPath};

use crate::case::{Applied, Observation};
use crate::judge::{self, Fault, Files, Output, RuleProblem, Spot, Work};
use crate::verdict::{Finding, Unjudged};

/// A file with more adapters than this is crowded.
const CROWD: usize = 25;

pub(super) fn judge(seen: &mut Observation, applied: &Applied) {
    let subjects = match seen.is_composition {
        true => to_judge_alone(&seen.subjects, &seen.stack.profiles, applied),
        false => seen.subjects.clone(),
    };
    for subject in subjects {
        let work = work_of(&subject, &applied.plan, &applied.before, &applied.after);
        let judgement = judge::judge(&seen.stack.profiles, &work);
        let unjudged = |path| Unjudged { adapter: subject.id().short(), path };
        seen.unjudged.extend(judgement.unjudged.into_iter().map(unjudged));
        for finding in judgement.faults.into_iter().filter_map(|it| finding(it, &subject, applied))
        {
            let list =
                if finding.diagnostic.is_error() { &mut seen.failures } else { &mut seen.warnings };
            if !list.contains(&finding) {
                list.push(finding);
            }
        }
    }
}

/// Judging an adapter reads its files whole, so a crowd in one file would cost its size squared. A
/// crowd is first judged as one, and its members then only if a failure may be theirs.
fn to_judge_alone(
    subjects: &[Arc<Adapter>],
    profiles: &Profiles,
    applied: &Applied,
) -> Vec<Arc<Adapter>> {
    let contributions = applied.plan.trace.contributions.iter();
    let writers = contributions.filter_map(|it| Some((it.target.path()?, &it.owner))).unique();
    let crowds = writers.into_group_map().into_values().filter(|owners| owners.len() > CROWD);
    let crowded: BTreeSet<&Id> = crowds.flatten().collect();
    let members = subjects.iter().filter(|it| crowded.contains(it.id()));
    let works = members.map(|it| work_of(it, &applied.plan, &applied.before, &applied.after));
    let Some(together) = works.reduce(Work::join) else { return subjects.to_vec() };
    let mut failures = judge::judge(profiles, &together).faults;
    failures.retain(|fault| fault.problem.is_error());
    let is_suspect = |adapter: &Adapter| {
        failures.iter().any(|fault| finding(fault.clone(), adapter, applied).is_some())
    };
    subjects.iter().filter(|it| !crowded.contains(it.id()) || is_suspect(it)).cloned().collect()
}

/// What `adapter` does in `plan`.
pub(crate) fn work_of<'a>(
    adapter: &'a Adapter,
    plan: &'a Plan,
    before: &'a dyn Files,
    after: &'a dyn Files,
) -> Work<'a> {
    let all = plan.trace.contributions.iter().filter(|it| !it.kept);
    let in_files = all.filter_map(|it| Some((it.target.path()?, it)));
    let mut own: BTreeMap<&RepoPath, Vec<&str>> = BTreeMap::new();
    for (path, found) in in_files.clone().filter(|(_, it)| it.owner == *adapter.id()) {
        own.entry(path).or_default().push(&found.text);
    }
    let outputs = own.into_iter().map(|(path, blocks)| Output {
        path: path.as_str(),
        blocks,
        is_new: !before.has(path.as_str()) || plan.trace.forced.contains(path),
        is_ignored: plan.changes.iter().any(|change| change.path == *path && change.is_ignored),
    });
    let whole_files = adapter.body.outputs.iter().filter(|it| it.patch().is_none());
    let own_secrets = plan.secrets.iter().filter(|it| it.owner == *adapter.id() && !it.optional);
    Work {
        before,
        after,
        name: adapter.id().name(),
        description: &adapter.front.description,
        outputs: outputs.collect(),
        possible_paths: whole_files
            .filter_map(|output| usual_path(adapter, &output.path))
            .collect(),
        stack_texts: in_files.map(|(path, found)| (path.as_str(), found.text.as_str())).collect(),
        post_steps: own_texts(&plan.trace.post_steps, adapter),
        declared_secrets: plan.secrets.iter().map(|secret| secret.name.as_str()).collect(),
        required_secrets: own_secrets.map(|secret| secret.name.as_str()).collect(),
    }
}

/// The path under the default answers, if they give one.
fn usual_path(adapter: &Adapter, path: &Template) -> Option<String> {
    let parts = path.pieces.iter().map(|piece| match piece {
        Piece::Text(text, _) => Some(text.as_str()),
        Piece::Variable(name, _) => {
            let variable = adapter.body.variable(name)?;
            variable.default.as_deref().or(variable.example.as_deref())
        }
        Piece::If { .. } => None,
    });
    parts.collect()
}

fn own_texts<'a>(texts: &'a [(Id, String)], adapter: &Adapter) -> Vec<&'a str> {
    texts.iter().filter(|(owner, _)| owner == adapter.id()).map(|(_, text)| text.as_str()).collect()
}

/// `None` if the fault is not this adapter's.
fn finding(fault: Fault, adapter: &Adapter, applied: &Applied) -> Option<Finding> {
    let body = &adapter.body;
    let (location, diff) = match &fault.spot {
        Spot::File(path, line) => {
            (in_blocks(adapter, applied, path, *line)?, patch_diff(applied, path))
        }
        Spot::Secret(name) => {
            (adapter.at(&body.secrets.iter().find(|secret| secret.name == *name)?.span), None)
        }
        Spot::PostStep(words) => {
            let step = body.post_steps.iter().find(|step| step.text.raw.contains(words));
            (
                step.map_or_else(
                    || adapter.at_section(Section::PostSteps),
                    |it| adapter.at(&it.text.span),
                ),
                None,
            )
        }
    };
    let is_filled_in =
        || body.uses().iter().any(|(_, span)| adapter.at(span).line() == location.line());
    if matches!(fault.problem.problem(), Some(RuleProblem::LiteralBranch { .. })) && is_filled_in()
    {
        return None;
    }
    Some(Finding { diff, ..Finding::new(fault.property, fault.problem.or_at(location)) })
}

/// The adapter's line that gives a line of a file, or else the fence of its block there.
fn in_blocks(
    adapter: &Adapter,
    applied: &Applied,
    path: &str,
    line: Option<usize>,
) -> Option<Location> {
    let all = applied.plan.trace.contributions.iter();
    let on_file = all.filter(|it| it.target.path().is_some_and(|own| own.as_str() == path));
    let (own, others): (Vec<_>, Vec<_>) = on_file.partition(|it| it.owner == *adapter.id());
    let file = applied.after.read(path).unwrap_or_default();
    let file = String::from_utf8_lossy(&file);
    let line_in = |block: &Contribution| line_in_block(block, &file, line?);
    if let Some((block, line)) = own.iter().find_map(|block| Some((block, line_in(block)?))) {
        return block.origins.locate(adapter, &block.text, line);
    }
    let is_anothers = others.into_iter().any(|block| line_in(block).is_some());
    Some(adapter.at(&own.first().filter(|_| !is_anothers)?.span))
}

/// The line of `block` that became `line` of the file. A merge may have laid it out anew.
fn line_in_block(block: &Contribution, file: &str, line: usize) -> Option<usize> {
    let letters = |line: &str| line.replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(file.lines().nth(line.checked_sub(1)?)?);
    let start = match &block.target {
        Target::Block(_, marker) => 1 + file.lines().position(|it| it.contains(marker.as_str()))?,
        _ => 0,
    };
    let expected = line.checked_sub(start)?;
    let lines = || (1..).zip(block.text.lines().map(letters));
    let alike = lines().filter(|(_, it)| *it == wanted).map(|(number, _)| number);
    let nearest = alike.min_by_key(|number: &usize| number.abs_diff(expected));
    if nearest.is_some() || !matches!(block.target, Target::Merge(..)) || wanted.is_empty() {
        return nearest;
    }
    let key = file.lines().nth(line - 1)?.split_once([':', '=']).map(|(key, _)| letters(key));
    let by_key = || lines().find(|(_, it)| key.as_ref().is_some_and(|key| it.starts_with(key)));
    Some(lines().find(|(_, it)| it.contains(&wanted)).or_else(by_key)?.0)
}

/// What happens to a file that the user had. A new one shows in the adapter itself.
fn patch_diff(applied: &Applied, path: &str) -> Option<String> {
    let differences = applied.before.differences(&applied.after);
    let changed = differences.iter().find(|it| it.path == path && it.before.is_some())?;
    Some(changed.diff())
}
