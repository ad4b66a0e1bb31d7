//! How adapters depend on one another: by `requires`, by slots, and by a preset's rules.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::Catalog;
use crate::adapter::{Adapter, Id, Subkind, VersionRange};
use crate::diagnostic::{Diagnostic, List, Problem};
use crate::repo::lockfile::Lock;

crate::problems! {
    enum RelationProblem {
        DeadEnd { successor: Id, why: &'static str } => Invalid "replaced-by-nothing",
            "`replaced_by` names {successor}, which {why}",
            "name an adapter of the same kind that is neither deprecated nor yanked";
        Unresolved { id: Id, range: VersionRange, versions: List } => Invalid "requires-unresolved",
            "no version of {id} fits `{range}`; there is: {versions}",
            "change the range, or keep a version that fits beside the newest as `<name>@<version>.md`";
    }
}

/// The first slot through which text passes from `provider` to `consumer`.
fn slot_between<'a>(provider: &'a Adapter, consumer: &Adapter) -> Option<&'a str> {
    let mut slots = provider.body.provides.iter().map(|provided| provided.slot.as_str());
    slots.find(|slot| consumer.takes_slot(slot))
}

/// The rule collection that `preset` brings if there is one: that of its own name.
pub(crate) fn rules_of(preset: &Id) -> Option<Id> {
    (preset.subkind() == Subkind::Preset).then(|| Id::new(Subkind::Rules, preset.name()).ok())?
}

/// An adapter before and after a change. It is new if it has no `old`, and gone if it has no `new`.
#[derive(Debug, Clone, Copy)]
pub struct Revision<'a> {
    pub id: &'a Id,
    pub old: Option<&'a Adapter>,
    pub new: Option<&'a Adapter>,
}

/// Why a change may alter what an adapter does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Influence {
    Changed,
    RunsUnder(Id),
    BringsIn(Id),
    TakesSlot { slot: String, from: Id },
    Requires(Id),
}

impl fmt::Display for Influence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Changed => f.write_str("it changed"),
            Self::RunsUnder(preset) => write!(f, "it is tested under {preset}"),
            Self::BringsIn(rules) => write!(f, "it brings in {rules}"),
            Self::TakesSlot { slot, from } => write!(f, "it takes `{slot}` from {from}"),
            Self::Requires(id) => write!(f, "it requires {id}"),
        }
    }
}

impl Revision<'_> {
    /// How it reaches `adapter` other than by `requires`.
    fn influence_on(&self, adapter: &Adapter) -> Option<Influence> {
        // A preset that comes or goes changes the cases of those that refuse it too.
        let comes_or_goes = self.old.is_none() || self.new.is_none();
        let is_supported = adapter.front.presets.includes(self.id.name());
        if self.id.subkind() == Subkind::Preset && (comes_or_goes || is_supported) {
            return Some(Influence::RunsUnder(self.id.clone()));
        }
        if rules_of(adapter.id()).as_ref() == Some(self.id) {
            return Some(Influence::BringsIn(self.id.clone()));
        }
        let slot = self.old.iter().chain(&self.new).find_map(|side| slot_between(side, adapter))?;
        Some(Influence::TakesSlot { slot: slot.to_owned(), from: self.id.clone() })
    }
}

impl Catalog {
    /// The rule collection that comes with `preset`, if the catalog has one that supports it.
    pub(crate) fn implied_rules(&self, preset: &Id) -> Option<Id> {
        let rules = rules_of(preset)?;
        self.versions(&rules).first()?.front.presets.includes(preset.name()).then_some(rules)
    }

    /// The adapters that `revisions` can affect, at any depth, and one reason for each.
    pub fn affected_by(&self, revisions: &[Revision<'_>]) -> BTreeMap<Id, Influence> {
        let mut affected: BTreeMap<Id, Influence> =
            revisions.iter().map(|revision| (revision.id.clone(), Influence::Changed)).collect();
        for adapter in self.all() {
            if let Some(influence) = revisions.iter().find_map(|it| it.influence_on(adapter)) {
                affected.entry(adapter.id().clone()).or_insert(influence);
            }
        }
        let mut pending: Vec<Id> = affected.keys().cloned().collect();
        while let Some(id) = pending.pop() {
            for adapter in self.all() {
                let influence = if adapter.front.requires.iter().any(|need| need.id == id) {
                    Influence::Requires(id.clone())
                } else if rules_of(adapter.id()).as_ref() == Some(&id) {
                    Influence::BringsIn(id.clone())
                } else {
                    continue;
                };
                if !affected.contains_key(adapter.id()) {
                    affected.insert(adapter.id().clone(), influence);
                    pending.push(adapter.id().clone());
                }
            }
        }
        affected
    }

    /// The applied adapters that have to be rendered again with `changed`, because slot text passes
    /// between them. Those whose locked version is not at hand are left as they are.
    pub(crate) fn slot_partners(
        &self,
        lock: &Lock,
        changed: &[Arc<Adapter>],
    ) -> Vec<&Arc<Adapter>> {
        let feeds =
            |provider: &Adapter, consumer: &Adapter| slot_between(provider, consumer).is_some();
        let others = lock.adapters.iter().filter(|(id, _)| changed.iter().all(|it| it.id() != *id));
        let others = others.filter_map(|(id, locked)| self.exact(id, &locked.version));
        let (consumers, mut providers): (Vec<_>, Vec<_>) =
            others.partition(|other| changed.iter().any(|adapter| feeds(adapter, other)));
        providers.retain(|other| {
            changed.iter().chain(consumers.iter().copied()).any(|consumer| feeds(other, consumer))
        });
        [consumers, providers].concat()
    }
}

/// The `requires` and the `replaced_by` of `adapter` that lead nowhere in `catalog`.
pub fn dangling(adapter: &Adapter, catalog: &Catalog) -> Vec<Diagnostic> {
    let usable =
        |id| catalog.versions(id).iter().map(|it| &it.front).filter(|front| !front.standing.yanked);
    let mut problems = Vec::new();
    for required in adapter.front.requires.iter().filter(|_| !adapter.front.standing.yanked) {
        if !usable(&required.id).any(|front| required.range.matches(&front.version)) {
            let versions = usable(&required.id).map(|front| &front.version).collect();
            let problem = RelationProblem::Unresolved {
                id: required.id.clone(),
                range: required.range.clone(),
                versions,
            };
            problems.push(problem.at(adapter.at_requirement(required)));
        }
    }
    if let Some(successor) = &adapter.front.standing.replaced_by {
        let why = match usable(successor).next() {
            _ if successor == adapter.id() => Some("is this adapter itself"),
            _ if successor.subkind() != adapter.subkind() => Some("is of another kind"),
            None => Some("is not in the catalog, or is yanked"),
            Some(front) => front.standing.deprecated.then_some("is deprecated too"),
        };
        let problem = why.map(|why| RelationProblem::DeadEnd { successor: successor.clone(), why });
        problems.extend(problem.map(|problem| problem.at(adapter.at_key("replaced_by"))));
    }
    problems
}
