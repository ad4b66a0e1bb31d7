//! `derived`: every property of a case also holds in repos that are made for this adapter.

mod parents;
mod repos;
mod smallest;

use std::collections::{BTreeSet, VecDeque};

use shipctl_engine::Result;
use shipctl_engine::internal::adapter::Output;

use self::parents::Parents;
use self::repos::{Deriver, Origin, Repo};
use crate::case::{Case, Observation};
use crate::cases::{Matrix, Row};
use crate::judge::NameProblem;
use crate::verdict::{Finding, Property, Verdict};
use crate::world::fixture::Fixture;

const MOST_REPOS: usize = 400;
/// Findings that are cut down. Each takes dozens of runs.
const MOST_CUT_DOWN: usize = 5;

#[derive(Default)]
pub(crate) struct Derived {
    pub(crate) verdict: Verdict,
    /// The patches that met a file of the user's, by where their fences start.
    pub(crate) met_users_file: BTreeSet<usize>,
}

pub(crate) fn check(matrix: &Matrix, row: &Row) -> Derived {
    let mut derived = Derived::default();
    let Some((_, preset, _)) = matrix.cells(row).find(|(.., cell)| cell.record.applied) else {
        derived.verdict.skip("it applies on no fixture");
        return derived;
    };
    let mut trial = Trial { matrix, row, preset, parents: Parents::default() };
    if let Err(error) = trial.run_all(&mut derived) {
        derived.verdict.fail(Property::Derived, error);
    }
    derived
}

struct Trial<'a> {
    matrix: &'a Matrix,
    row: &'a Row,
    preset: &'a str,
    parents: Parents,
}

impl Trial<'_> {
    fn run_all(&mut self, derived: &mut Derived) -> Result<()> {
        let adapter = &*self.row.adapter;
        let deriver = Deriver { adapter, profiles: &self.matrix.catalog.profiles };
        let mut pending: VecDeque<_> =
            deriver.starts().into_iter().map(|it| (it, Origin::Start)).collect();
        pending.extend(deriver.looked_at());
        let (mut tried, mut known_blocks) = (BTreeSet::new(), BTreeSet::new());
        while let Some((repo, origin)) = pending.pop_front() {
            if tried.len() == MOST_REPOS {
                derived
                    .verdict
                    .notes
                    .push(format!("only the first {MOST_REPOS} derived repos were tried"));
                break;
            }
            let Some(seen) = tried.insert(repo.clone()).then(|| self.run(&repo)).flatten() else {
                continue;
            };
            if let Some(failure) = seen.failures.iter().find(|it| it.property == Property::Sandbox)
            {
                return Err(failure.diagnostic.clone().into());
            }
            if let Some(applied) = &seen.applied {
                let all = &applied.plan.trace.contributions;
                let own = all.iter().filter(|it| it.owner == *adapter.id());
                let is_met = |output: &&Output| match own.clone().find(|it| it.span == output.span)
                {
                    Some(block) => {
                        block.target.path().is_some_and(|it| repo.files.contains_key(it.as_str()))
                    }
                    // The user's file is there, and the block has stood aside for it.
                    None => {
                        repo.files.contains_key(&output.path.raw)
                            && known_blocks.contains(&output.span.start)
                    }
                };
                derived
                    .met_users_file
                    .extend(adapter.body.outputs.iter().filter(is_met).map(|it| it.span.start));
                // Each block gets its repos once, around the first in which it was written.
                for block in own.filter(|it| known_blocks.insert(it.span.start)) {
                    pending.extend(deriver.around(&repo, block, all));
                }
            }
            self.parents.note(adapter, &seen);
            derived.verdict.unjudged.extend(seen.unjudged.iter().cloned());
            for finding in self.findings(&seen, origin) {
                self.report(finding, &repo, origin, &mut derived.verdict);
            }
        }
        Ok(())
    }

    /// `None` if the files cannot be in one repo, as when one's name is the other's folder.
    fn run(&self, repo: &Repo) -> Option<Observation> {
        let mut fixture = Fixture::new("derived");
        repo.files.iter().try_for_each(|(path, text)| fixture.add_file(path, text)).ok()?;
        let subjects = std::slice::from_ref(&self.row.adapter);
        let case = self.matrix.case(subjects, &fixture, Some(self.preset));
        let mut case = Case { keep_failed: false, live: None, ..case };
        case.vars.extend(repo.vars.clone());
        Some(case.run())
    }

    fn findings(&self, seen: &Observation, origin: Origin) -> Vec<Finding> {
        let adapter = &*self.row.adapter;
        let refusals = || seen.refusal.iter().chain(&seen.clashes);
        let is_refusal = |found: &Finding| refusals().any(|it| it.code == found.diagnostic.code);
        let judged = seen.findings().cloned().filter_map(|found| match origin {
            _ if !seen.is_subjects(&found.diagnostic) => None,
            Origin::Sample if is_refusal(&found) => {
                Some(Finding::warning(found.property, found.diagnostic))
            }
            Origin::Layout if is_refusal(&found) => {
                parents::is_of_indented_block(adapter, &found.diagnostic).then_some(found)
            }
            // What a user's `--force` would do to their own entry is not the adapter's to answer for.
            Origin::OwnEntry if refusals().next().is_some() => {
                matches!(found.property, Property::Confined | Property::NoSecrets).then_some(found)
            }
            // That a user has this very item is a guess.
            Origin::OwnEntry
                if matches!(found.diagnostic.problem(), Some(NameProblem::Repeated { .. })) =>
            {
                Some(Finding::warning(found.property, found.diagnostic))
            }
            _ => Some(found),
        });
        self.parents.judge(adapter, seen).into_iter().chain(judged).collect()
    }

    /// Adds a finding that no other case has, with the smallest repo that shows it.
    fn report(&self, mut finding: Finding, repo: &Repo, origin: Origin, verdict: &mut Verdict) {
        let in_cases = self.matrix.all_cells(self.row).flat_map(|cell| cell.verdict.findings());
        let is_as_grave =
            |known: &Finding| known.diagnostic.is_error() || !finding.diagnostic.is_error();
        let is_same = |known: &Finding| {
            known.has_cause_of(&finding) || known.diagnostic.message == finding.diagnostic.message
        };
        if in_cases.chain(verdict.findings()).any(|known| is_same(known) && is_as_grave(known)) {
            return;
        }
        let shown = |repo: &Repo| {
            let found = self.findings(&self.run(repo)?, origin);
            found.into_iter().find(|it| it.diagnostic == finding.diagnostic)
        };
        let is_allowed = self.row.adapter.reason_to_allow(&finding.diagnostic).is_some();
        let mut repo = repo.clone();
        if !is_allowed && verdict.findings().count() < MOST_CUT_DOWN {
            repo = smallest::smallest(&self.matrix.catalog.profiles, &repo, |repo| {
                shown(repo).is_some()
            });
            finding.diff = shown(&repo).and_then(|it| it.diff);
        }
        let line = finding.diagnostic.location.as_ref().map_or(0, |place| place.line());
        let name = format!("{} at line {line}", finding.diagnostic.code);
        finding.case = Some(smallest::as_case(&repo, &name, self.preset));
        verdict.add(finding);
    }
}
