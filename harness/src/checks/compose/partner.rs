//! An adapter under test beside a partner: one that its adopters will have, and that is not under test.
//!
//! The author can change only their own file, so every finding is located there.

use std::sync::Arc;

use shipctl_engine::RepoPath;
use shipctl_engine::internal::adapter::{Adapter, Output};
use shipctl_engine::internal::diagnostic::source::Location;
use shipctl_engine::internal::diagnostic::{Diagnostic, Problem};
use shipctl_engine::internal::edit::marker::Marker;
use shipctl_engine::internal::path;
use shipctl_engine::internal::plan::PlanProblem;

use super::conditional;
use super::stacks::{meet, touched_by};
use crate::case::{Case, lies_in};
use crate::verdict::{Finding, Property};

shipctl_engine::problems! {
    enum PartnerProblem {
        MarkerTaken { marker: Marker, partner: String } => Clash "marker-clash",
            "{partner} has a block `{marker}` too, so no repo can have both adapters",
            "give this block a marker of its own; to share one, both need `shared=\"true\"` and the same body";
        FileTaken { path: RepoPath, partner: String } => Clash "file-also-written",
            "{partner} writes `{path}` too, so no repo can have both adapters",
            "unless this adapter is meant to replace that one, use another path or a Patch block";
    }
}

pub(super) struct Pair<'a> {
    pub(super) subject: &'a Arc<Adapter>,
    pub(super) partner: &'a Arc<Adapter>,
}

impl Pair<'_> {
    /// What goes wrong in the case of `both`, and not with either of the two `alone`.
    pub(super) fn findings<'m>(
        &self,
        both: &Case<'m>,
        alone: impl Fn(&Arc<Adapter>) -> Case<'m>,
    ) -> Vec<Finding> {
        let mut found = both.run().failures;
        if found.iter().any(|failure| failure.property == Property::Sandbox) {
            return found;
        }
        found.extend(conditional::clashes(both));
        found.retain(|it| it.property != Property::Detect && !self.is_others_clash(&it.diagnostic));
        for member in [self.partner, self.subject] {
            if !found.is_empty() {
                let anyway = alone(member).run().failures;
                found.retain(|it| !anyway.iter().any(|own| own.has_cause_of(it)));
            }
        }
        let explain = |Finding { diagnostic, diff, .. }| Finding {
            diff,
            ..Finding::new(Property::Composes, self.explain(diagnostic))
        };
        found.into_iter().map(explain).collect()
    }

    /// A clash that needs only one of the two, or that the subject has no part in.
    fn is_others_clash(&self, problem: &Diagnostic) -> bool {
        use PlanProblem::{Disagree, TwoOwners, TwoWriters};
        let Some(
            TwoWriters { first, second, .. }
            | TwoOwners { first, second, .. }
            | Disagree { first, second, .. },
        ) = problem.problem()
        else {
            return false;
        };
        let pair = [self.subject.id(), self.partner.id()];
        !pair.iter().all(|id| [first, second].contains(id))
    }

    fn explain(&self, mut problem: Diagnostic) -> Diagnostic {
        let partner = self.partner.id().short();
        let own = problem.location.as_deref().filter(|_| lies_in(&problem, self.subject)).cloned();
        let place = |is_it: &dyn Fn(&Output) -> bool| own.clone().unwrap_or_else(|| self.at(is_it));
        match problem.problem() {
            Some(PlanProblem::TwoOwners { marker, .. } | PlanProblem::Disagree { marker, .. }) => {
                let place = place(&|it| it.patch().is_some_and(|patch| patch.marker == *marker));
                PartnerProblem::MarkerTaken { marker: marker.clone(), partner }.at(place)
            }
            Some(PlanProblem::TwoWriters { path, .. }) => {
                let file = path::fold(path.as_str());
                let place = place(&|it| touched_by(it).any(|thing| thing == file));
                PartnerProblem::FileTaken { path: path.clone(), partner }.at(place).into_warning()
            }
            _ => {
                problem.location = Some(Box::new(place(&|_| false)));
                problem.message = format!("together with {partner}: {}", problem.message);
                problem
            }
        }
    }

    /// The subject's block for which `is_it` holds, or else the first that meets the partner's.
    fn at(&self, is_it: &dyn Fn(&Output) -> bool) -> Location {
        let outputs = || self.subject.body.outputs.iter();
        let meets = |ours: &&Output| self.partner.body.outputs.iter().any(|it| meet(ours, it));
        let output = outputs().find(|it| is_it(it)).or_else(|| outputs().find(meets));
        output.map_or_else(|| self.subject.at_key("name"), |it| self.subject.at(&it.span))
    }
}
