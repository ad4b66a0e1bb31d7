//! What a case was seen to do.

use std::collections::BTreeSet;
use std::sync::Arc;

use shipctl_engine::Operation;
use shipctl_engine::internal::adapter::{Adapter, Check, Id};
use shipctl_engine::internal::diagnostic::Diagnostic;
use shipctl_engine::internal::diagnostic::source::{Location, Source};
use shipctl_engine::internal::plan::Plan;
use shipctl_engine::internal::repo::lockfile::Vars;
use shipctl_engine::internal::stack::Stack;
use shipctl_engine::internal::stack::detect::Detection;
use shipctl_engine::internal::verify::CheckResult;

use crate::verdict::{Details, Finding, Outcome, Unjudged, Verdict};
use crate::world::tree::Tree;

#[derive(Default)]
pub(crate) struct Observation {
    pub(crate) subjects: Vec<Arc<Adapter>>,
    /// Only failures count, and each subject has been judged alone elsewhere.
    pub(crate) is_composition: bool,
    /// One for each subject.
    pub(crate) detections: Vec<Detection>,
    /// Empty if the selection was refused.
    pub(crate) stack: Stack,
    pub(crate) made_up: Vars,
    /// The user's content that was in the way, and was then forced.
    pub(crate) clashes: Vec<Diagnostic>,
    pub(crate) refusal: Vec<Diagnostic>,
    pub(crate) applied: Option<Applied>,
    pub(crate) failures: Vec<Finding>,
    pub(crate) warnings: Vec<Finding>,
    pub(crate) notes: Vec<String>,
    pub(crate) unjudged: BTreeSet<Unjudged>,
}

pub(crate) struct Applied {
    pub(crate) plan: Plan,
    pub(crate) before: Tree,
    pub(crate) after: Tree,
    pub(crate) checks: Vec<CheckResult>,
    /// Whether the checks asked the real machine.
    pub(crate) live: bool,
}

impl Applied {
    pub(crate) fn was_forced(&self, path: &str) -> bool {
        self.plan.trace.forced.iter().any(|forced| forced.as_str() == path)
    }
}

impl Observation {
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match &self.applied {
            Some(_) => Some(Outcome::Applied),
            None => (!self.refusal.is_empty()).then_some(Outcome::Refused),
        }
    }

    pub(crate) fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.failures.iter().chain(&self.warnings)
    }

    pub(crate) fn adapter(&self, id: &Id) -> Option<&Arc<Adapter>> {
        self.stack.get(id)
    }

    /// Whether the problem is located in an adapter under test.
    pub(crate) fn is_subjects(&self, problem: &Diagnostic) -> bool {
        self.subjects.iter().any(|subject| lies_in(problem, subject))
    }

    /// The fence that writes `path`, or else the first subject's name.
    pub(crate) fn blame(&self, plan: Option<&Plan>, path: &str) -> Location {
        let all = plan.iter().flat_map(|plan| &plan.trace.contributions);
        let writers =
            all.filter(|found| found.target.path().is_some_and(|own| own.as_str() == path));
        let is_subject = |id: &Id| self.subjects.iter().any(|subject| subject.id() == id);
        let writer = writers.max_by_key(|found| is_subject(&found.owner));
        let fence = writer.and_then(|found| Some(self.adapter(&found.owner)?.at(&found.span)));
        let name = || self.subjects.first().map(|subject| subject.at_key("name"));
        fence.or_else(name).unwrap_or_else(|| Source::new(path, "").at(0..0))
    }

    /// Whether the check's answer came from the host rather than the repo.
    pub(crate) fn asks_host(&self, checked: &CheckResult) -> bool {
        self.check_of(checked).is_some_and(Check::asks_host)
    }

    pub(crate) fn check_of(&self, checked: &CheckResult) -> Option<&Check> {
        self.adapter(&checked.owner)?.body.checks.get(checked.trace.index)
    }

    /// A verdict has details if they are asked for, or if the case failed.
    pub(crate) fn into_verdict(self, name: String, details: bool) -> Verdict {
        Verdict {
            adapter: if let [only] = &*self.subjects { Some(only.id().short()) } else { None },
            outcome: self.outcome(),
            details: (details || !self.failures.is_empty()).then(|| self.details()),
            failures: self.failures,
            warnings: self.warnings,
            notes: self.notes,
            unjudged: self.unjudged,
            ..Verdict::new(name)
        }
    }

    fn details(&self) -> Details {
        let mut details = Details {
            evidence: self.detections.iter().flat_map(|found| found.evidence.clone()).collect(),
            made_up: self.made_up.iter().map(|(name, value)| format!("{name}={value}")).collect(),
            refusal: self.refusal.clone(),
            ..Details::default()
        };
        let Some(Applied { plan, before, after, checks, live }) = &self.applied else {
            return details;
        };
        details.diff = before.diff(after);
        details.is_forced = !self.clashes.is_empty();
        for difference in before.differences(after) {
            match difference.bytes() {
                [None, None] => {}
                [None, _] => details.add_file(difference.path, Operation::Create),
                [_, None] => details.add_file(difference.path, Operation::Delete),
                _ => details.add_file(difference.path, Operation::Update),
            }
        }
        for checked in checks {
            let mark = if !live && self.asks_host(checked) { " (simulated)" } else { "" };
            details.checks.push((
                checked.name.clone(),
                checked.status,
                format!("{}{mark}", checked.detail),
            ));
        }
        for secret in &plan.secrets {
            let shown =
                format!("{}{}", secret.name, if secret.optional { " (optional)" } else { "" });
            if !details.secrets.contains(&shown) {
                details.secrets.push(shown);
            }
        }
        details.post_steps = plan.post_steps.clone();
        details
    }
}

/// Whether the problem is located in this adapter's file.
pub(crate) fn lies_in(problem: &Diagnostic, adapter: &Adapter) -> bool {
    problem.location.as_ref().is_some_and(|place| place.file() == adapter.source.name())
}
