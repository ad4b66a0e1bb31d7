//! Which adapters' checks are run, and at which versions.

use semver::Version;

use super::request::{SomeAdapters, VerifyScope};
use super::{Project, ProjectProblem, VerifyRequest};
use crate::adapter::{Channel, Id};
use crate::diagnostic::{Diagnostic, Problem, Result};
use crate::plan;
use crate::repo::lockfile::Lock;
use crate::stack::resolve::{ResolveProblem, resolve};
use crate::stack::{Context, Selection, Stack};
use crate::verify::{self, CheckResult, CheckStatus};

/// What [`Project::verify`] found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Verification {
    /// In the order in which they were named or, for a whole stack, in which they are applied.
    pub adapters: Vec<VerifiedAdapter>,
    /// Such as that an adapter is deprecated.
    pub warnings: Vec<Diagnostic>,
}

/// One adapter's part of a [`Verification`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct VerifiedAdapter {
    /// Which adapter it is.
    pub id: Id,
    /// The version whose checks were run.
    pub version: Version,
    /// The signs of it in the repo, if the whole stack was verified.
    pub evidence: Vec<String>,
    /// In the order of its Verify section. For a whole stack, shipctl's own warnings follow.
    pub checks: Vec<CheckResult>,
}

impl Verification {
    /// Every adapter's checks.
    pub fn checks(&self) -> impl Iterator<Item = &CheckResult> {
        self.adapters.iter().flat_map(|adapter| &adapter.checks)
    }

    /// Whether no check fails. Warnings do not count.
    pub fn is_ok(&self) -> bool {
        self.checks().all(|check| check.status != CheckStatus::Fail)
    }
}

impl Project {
    /// Runs adapters' checks on the repo as it is.
    ///
    /// A check may run `git rev-parse` or `gh auth status`. This crate has no HTTP client, so a check
    /// of a URL warns.
    pub fn verify(&self, request: &VerifyRequest) -> Result<Verification> {
        match &request.scope {
            VerifyScope::Stack => self.verify_stack(request),
            VerifyScope::Some(adapters) => self.verify_some(adapters, request),
            VerifyScope::Exactly(selection) => {
                let stack = resolve(self.catalog()?, selection, self.lock()?)?;
                self.run_checks(&stack, request, |_| true)
            }
        }
    }

    fn verify_stack(&self, request: &VerifyRequest) -> Result<Verification> {
        let (applied, catalog) = (&self.lock()?.adapters, self.catalog()?);
        applied.keys().try_for_each(|id| catalog.require_sound(id))?;
        let is_gone = |id: &Id| applied.contains_key(id) && catalog.versions(id).is_empty();
        let mut selection = match self.config()? {
            Some(config) => config.selection(catalog, is_gone)?,
            None if applied.is_empty() => return Err(ProjectProblem::NoConfig.into()),
            None => Selection { channel: Channel::Edge, ..Selection::default() },
        };
        let not_at_hand: Vec<_> = applied
            .iter()
            .filter(|(id, locked)| catalog.exact(id, &locked.version).is_none())
            .collect();
        // A pin says which version comes next; the checks are about the one that is applied.
        selection.pins.retain(|key, _| !key.parse().is_ok_and(|id| applied.contains_key(&id)));
        selection.beside = not_at_hand.iter().map(|(id, _)| (*id).clone()).collect();
        selection.members.extend(applied.keys().cloned());
        selection.members.retain(|id| !selection.beside.contains(id));
        selection.locked = true;
        let stack = resolve(catalog, &selection, self.lock()?)?;

        let mut verification = self.run_checks(&stack, request, |_| true)?;
        let mut more = self.check_in_effect(&self.context(&stack, &request.vars)?);
        for (verified, adapter) in verification.adapters.iter_mut().zip(&stack.adapters) {
            verified.checks.extend(more.extract_if(.., |check| check.owner == verified.id));
            verified.evidence = self.detect(adapter).evidence;
        }
        for (id, locked) in not_at_hand {
            let mut adapter = unchecked(id, &locked.version);
            adapter.checks.extend(more.extract_if(.., |check| check.owner == *id));
            verification.adapters.push(adapter);
        }
        verification.warnings.extend(self.lock()?.warning());
        verification.warnings.extend(plan::below_top_level(self.reader(), self.lock()?));
        Ok(verification)
    }

    fn verify_some(
        &self,
        adapters: &SomeAdapters,
        request: &VerifyRequest,
    ) -> Result<Verification> {
        let (named, selection) = self.select_some(adapters)?;
        let (mut catalog, wanted) = (named.catalog, selection.members.clone());
        // What was applied is what gets checked, where that version is at hand.
        for (id, locked) in &self.lock()?.adapters {
            if let Some(applied) = catalog.exact(id, &locked.version).cloned() {
                catalog.hide_with(applied);
            }
        }
        let stack =
            resolve(&catalog, &self.with_slot_partners(&catalog, selection)?, self.lock()?)?;
        let mut verification = self.run_checks(&stack, request, |id| wanted.contains(id))?;
        verification.adapters.sort_by_key(|it| named.as_given.iter().position(|id| *id == it.id));
        Ok(verification)
    }

    fn run_checks(
        &self,
        stack: &Stack,
        request: &VerifyRequest,
        is_wanted: impl Fn(&Id) -> bool,
    ) -> Result<Verification> {
        let context = self.context(stack, &request.vars)?;
        let as_applied = without_pending_answers(context.lock);
        let context = Context { lock: as_applied.as_ref().unwrap_or(context.lock), ..context };
        let mut checks = verify::verify(&context, request.options, &is_wanted);
        let adapters = stack.adapters.iter().filter(|adapter| is_wanted(adapter.id()));
        let adapters = adapters.map(|adapter| VerifiedAdapter {
            id: adapter.id().clone(),
            version: adapter.front.version.clone(),
            evidence: Vec::new(),
            checks: checks.extract_if(.., |check| check.owner == *adapter.id()).collect(),
        });
        Ok(Verification { adapters: adapters.collect(), warnings: stack.warnings.clone() })
    }
}

/// An applied adapter is checked with the answers that it was applied with.
fn without_pending_answers(lock: &Lock) -> Option<Lock> {
    (!lock.pending_answers.is_empty()).then(|| {
        let mut applied = lock.clone();
        applied.pending_answers.retain(|id, _| !lock.adapters.contains_key(id));
        applied
    })
}

fn unchecked(id: &Id, version: &Version) -> VerifiedAdapter {
    let problem = ResolveProblem::NotAtHand { id: id.clone(), locked: version.clone() };
    let detail = format!("{problem}, so its checks were not run; {}", problem.fix());
    let check = CheckResult::warning(id, "locked version", detail);
    VerifiedAdapter {
        id: id.clone(),
        version: version.clone(),
        evidence: Vec::new(),
        checks: vec![check],
    }
}
