//! The course of a case: detect, bootstrap, verify, bootstrap again, and remove.

use std::sync::Arc;

use shipctl_engine::internal::adapter::Check;
use shipctl_engine::internal::diagnostic::Kind;

use shipctl_engine::{CheckResult, CheckStatus, Error, Result};

use super::properties::{self, compatibility, disk, refusal};
use super::{Applied, Case, Observation, Workbench};
use crate::verdict::{Finding, Property};
use crate::world::fake_host::FakeHost;
use crate::world::tree::Tree;

impl Case<'_> {
    pub(crate) fn run(&self) -> Observation {
        let mut seen = Observation {
            subjects: self.subjects.clone(),
            is_composition: self.subjects.len() > 1 && !self.is_whole_stack,
            ..Observation::default()
        };
        let ran = Workbench::new(self).and_then(|mut bench| {
            let ran = self.bootstrap(&mut bench, &mut seen);
            let sandbox = bench.into_sandbox();
            if self.keep_failed && (ran.is_err() || !seen.failures.is_empty()) {
                seen.notes.push(format!("the repo is kept in {}", sandbox.keep().display()));
                return ran.map(drop);
            }
            if let Some((spares, last)) = self.spares.zip(ran?) {
                spares.offer(sandbox, last);
            }
            Ok(())
        });
        let problems = ran.err().into_iter().flatten();
        seen.failures.extend(problems.map(|problem| Finding::of_error(Property::Applies, problem)));
        seen
    }

    /// Gives the tree that is left, unless the adapters stay applied.
    fn bootstrap(&self, bench: &mut Workbench, seen: &mut Observation) -> Result<Option<Tree>> {
        let lock_before = bench.project.lock()?.clone();
        seen.detections =
            self.subjects.iter().map(|subject| bench.project.detect(subject)).collect();
        properties::detect(seen, self.fixture);

        let resolved = bench.resolve();
        seen.failures.extend(compatibility::judge(self, &resolved));
        match resolved {
            Ok(stack) => seen.stack = stack,
            Err(error) => return refused(bench, seen, error),
        }

        seen.made_up = bench.make_up()?;
        let (planned, clashes) = bench.plan_over_clashes();
        seen.clashes = clashes;
        refusal::warn_of_clashes(seen);
        let plan = match planned {
            Ok(plan) => plan,
            Err(error) if error.first().kind == Kind::Io => return Err(error),
            Err(error) => {
                refusal::judge(seen, &error, self.fixture);
                return refused(bench, seen, error);
            }
        };

        (self.writer)(&mut bench.project, &plan)?;
        let (before, after) = (bench.sandbox.first.clone(), bench.sandbox.walk()?);
        let mut applied =
            Applied { plan, before, after, checks: Vec::new(), live: self.live.is_some() };
        properties::written(seen, &applied, &lock_before);
        let ran = self.follow_up(bench, seen, &mut applied, lock_before.is_empty());
        seen.applied = Some(applied);
        ran
    }

    /// Verifies, bootstraps a second time, and takes everything out again.
    fn follow_up(
        &self,
        bench: &mut Workbench,
        seen: &mut Observation,
        applied: &mut Applied,
        was_fresh: bool,
    ) -> Result<Option<Tree>> {
        let failed;
        (applied.checks, failed) = self.verify(bench, seen)?;
        seen.failures.extend(properties::verified(seen, applied, &failed));
        seen.failures.extend(properties::no_secrets(seen, applied));

        let second = bench.project.plan(&bench.request());
        let second =
            second.and_then(|plan| (self.writer)(&mut bench.project, &plan).map(|()| plan));
        let second_tree = bench.sandbox.walk()?;
        seen.failures.extend(disk::idempotent(seen, applied, &second, &second_tree));
        if second_tree != applied.after {
            bench.project.refresh();
        }

        let obstacle = match bench.project.config() {
            _ if !was_fresh => "the repo already has a lock",
            Err(_) => "the repo's config cannot be read",
            // A failed case's files are left for the user to look at.
            Ok(_) if self.keep_failed && !seen.failures.is_empty() => return Ok(None),
            Ok(config) => {
                let is_configured = config.is_some_and(|config| !config.wanted().is_empty());
                let removal = bench.remove_all(self.writer, &|request| request).map(drop);
                let tree = bench.sandbox.walk()?;
                seen.failures.extend(disk::reversible(
                    seen,
                    applied,
                    &removal,
                    &tree,
                    is_configured,
                ));
                return Ok(Some(tree));
            }
        };
        seen.notes.push(format!("`reversible` is not checked, since {obstacle}"));
        Ok(None)
    }

    /// Every check, and those whose failure is the adapter's doing.
    fn verify(
        &self,
        bench: &mut Workbench,
        seen: &Observation,
    ) -> Result<(Vec<CheckResult>, Vec<CheckResult>)> {
        let checks = bench.verify_on(self.live.clone().unwrap_or_else(|| bench.host.clone()))?;
        let is_failed = |check: &CheckResult| check.status == CheckStatus::Fail;
        let mut failed: Vec<CheckResult> =
            checks.iter().filter(|it| is_failed(it)).cloned().collect();
        // A check is right to fail where the fixture says that a command or a URL does.
        if self.live.is_none() && !failed.is_empty() {
            failed = bench.verify_on(Arc::new(FakeHost::clone(&bench.host).all_succeed()))?;
            failed.retain(is_failed);
        }
        // What the machine has, the adapter has not put there.
        failed.retain(|failed| !seen.check_of(failed).is_some_and(Check::forbids_on_host));
        Ok((checks, failed))
    }
}

fn refused(bench: &Workbench, seen: &mut Observation, refusal: Error) -> Result<Option<Tree>> {
    seen.refusal = refusal.into_iter().collect();
    let tree = bench.sandbox.walk()?;
    seen.failures.extend(disk::confined(seen, None, &bench.sandbox.first, &tree));
    seen.failures.extend(properties::no_secrets_in_refusal(seen));
    Ok(Some(tree))
}
