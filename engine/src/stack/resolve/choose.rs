//! Which version of each member and requirement to take.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::ResolveProblem;
use crate::adapter::{Adapter, Id, Requirement};
use crate::catalog::versions::{Constraints, Exclusion};
use crate::catalog::{Catalog, relations};
use crate::diagnostic::{Error, Problem, Result};
use crate::repo::lockfile::Lock;
use crate::stack::Selection;

pub(super) type Chosen<'a> = BTreeMap<Id, &'a Arc<Adapter>>;

/// A `requires`, and the adapter that has it.
type RequiredBy<'a> = (&'a Arc<Adapter>, &'a Requirement);

/// Gives each adapter the preferred version that all who require it accept.
///
/// Each round chooses anew, by what the last round's versions require, until nothing changes. So a
/// version that has been dropped constrains nothing, and the order of the members does not matter.
pub(super) fn versions<'a>(
    catalog: &'a Catalog,
    selection: &Selection,
    lock: &Lock,
) -> Result<Chosen<'a>> {
    let chooser = Chooser { catalog, selection, lock };
    let mut rounds: Vec<Chosen<'a>> = Vec::new();
    let mut last = Chosen::new();
    loop {
        let (mut chosen, mut first_error) = (Chosen::new(), None);
        for (id, needs) in chooser.needs(&last) {
            match chooser.choose(&id, &needs) {
                Ok(adapter) => drop(chosen.insert(id, adapter)),
                Err(error) => drop(first_error.get_or_insert(error)),
            }
        }
        if are_same(&chosen, &last) {
            return first_error.map_or(Ok(chosen), Err);
        }
        if rounds.iter().any(|earlier| are_same(earlier, &chosen)) {
            let unsettled = || ResolveProblem::Unsettled { ids: chosen.keys().collect() }.into();
            return Err(first_error.unwrap_or_else(unsettled));
        }
        rounds.push(std::mem::replace(&mut last, chosen));
    }
}

fn are_same(one: &Chosen<'_>, other: &Chosen<'_>) -> bool {
    one.values().map(|it| Arc::as_ptr(it)).eq(other.values().map(|it| Arc::as_ptr(it)))
}

struct Chooser<'a, 's> {
    catalog: &'a Catalog,
    selection: &'s Selection,
    lock: &'s Lock,
}

impl<'a> Chooser<'a, '_> {
    /// The members and all that their `chosen` versions lead to, each with what is asked of it.
    fn needs(&self, chosen: &Chosen<'a>) -> BTreeMap<Id, Vec<RequiredBy<'a>>> {
        let roots = self.selection.members.iter().cloned().chain(self.implied_rules());
        let mut needs: BTreeMap<Id, Vec<RequiredBy<'a>>> =
            roots.map(|id| (id, Vec::new())).collect();
        let mut pending: Vec<Id> = needs.keys().cloned().collect();
        while let Some(id) = pending.pop() {
            let Some(adapter) = chosen.get(&id) else { continue };
            for need in &adapter.front.requires {
                if !needs.contains_key(&need.id) {
                    pending.push(need.id.clone());
                }
                needs.entry(need.id.clone()).or_default().push((adapter, need));
            }
        }
        needs
    }

    /// At the locked versions, a preset brings only the rules that it brought then.
    fn implied_rules(&self) -> impl Iterator<Item = Id> {
        let is_applied = |id: &Id| self.lock.adapters.contains_key(id);
        self.selection.members.iter().filter_map(move |preset| {
            if self.selection.locked && is_applied(preset) {
                return relations::rules_of(preset).filter(is_applied);
            }
            self.catalog.implied_rules(preset)
        })
    }

    fn choose(&self, id: &Id, needs: &[RequiredBy<'a>]) -> Result<&'a Arc<Adapter>> {
        self.catalog.require_sound(id)?;
        let pin = self.selection.pins.get(&id.to_string());
        let ranges = needs.iter().map(|(_, need)| &need.range).chain(pin).collect();
        let constraints = Constraints { ranges, channel: self.selection.channel };
        let mut fitting: Vec<_> = self.catalog.versions(id).iter().collect();
        fitting.retain(|adapter| constraints.are_met_by(&adapter.front.version));

        let locked = self.lock.adapters.get(id).map(|locked| &locked.version);
        let mut held = locked.filter(|it| self.selection.locked && constraints.are_met_by(it));
        // The repo's own adapter is a part of it as the config is, so a change to it is drift.
        if fitting.first().is_some_and(|adapter| adapter.is_own()) {
            fitting.retain(|adapter| adapter.is_own());
            held = held.filter(|held| fitting.iter().any(|own| own.front.version == **held));
        }
        if let Some(locked) = held {
            fitting.retain(|adapter| adapter.front.version == *locked);
            if fitting.is_empty() {
                return Err(
                    ResolveProblem::NotAtHand { id: id.clone(), locked: locked.clone() }.into()
                );
            }
        }
        if let Some(problem) = fitting.iter().find_map(|adapter| self.rewritten(adapter)) {
            return Err(problem.into());
        }
        let objection = |adapter| self.objection(adapter, &constraints, pin.is_some());
        if let Some(adapter) = fitting.iter().find(|adapter| objection(adapter).is_none()) {
            return Ok(adapter);
        }

        let problem = match fitting.first().and_then(|adapter| objection(adapter)) {
            Some(objection) => objection,
            None if self.catalog.versions(id).is_empty() => {
                self.catalog.broken_named(id.name()).map_or(Ok(()), Err)?;
                let wanted_by =
                    needs.last().map(|(by, _)| format!(", and {} requires it", by.label()));
                ResolveProblem::Missing { id: id.clone(), wanted_by: wanted_by.unwrap_or_default() }
            }
            None => self.unsatisfiable(id, needs),
        };
        Err(match needs.last() {
            Some((by, need)) => problem.at(by.at_requirement(need)).into(),
            None => Error::from(problem),
        })
    }

    /// A cache that several repos or branches share may hold another text than the one applied.
    fn rewritten(&self, adapter: &Adapter) -> Option<ResolveProblem> {
        let locked = self.lock.adapters.get(adapter.id())?;
        let is_rewritten = locked.version == adapter.front.version
            && locked.content_sha256.as_ref()? != adapter.synced_hash()?;
        is_rewritten.then(|| ResolveProblem::Rewritten { label: adapter.label() })
    }

    /// Why a version that is in range is not taken all the same.
    fn objection(
        &self,
        adapter: &Adapter,
        constraints: &Constraints<'_>,
        is_pinned: bool,
    ) -> Option<ResolveProblem> {
        let (id, found) = (adapter.id(), &adapter.front.version);
        let locked = self.lock.adapters.get(id).map(|locked| &locked.version);
        match (constraints.exclusion(found, &adapter.front.standing), locked) {
            (Some(Exclusion::Yanked), _) => {
                let others = self.catalog.versions(id).iter().map(|other| &other.front);
                let others =
                    others.filter(|other| !other.standing.yanked).map(|other| &other.version);
                Some(ResolveProblem::Yanked {
                    label: adapter.label(),
                    id: id.clone(),
                    others: others.collect(),
                })
            }
            // A repo that has an edge version may stay on it.
            (Some(Exclusion::OnEdge), _) if locked != Some(found) => {
                Some(ResolveProblem::EdgeOnly { label: adapter.label() })
            }
            (_, Some(locked)) if found < locked && !is_pinned && !adapter.is_own() => {
                Some(ResolveProblem::Downgrade {
                    id: id.clone(),
                    locked: locked.clone(),
                    found: found.clone(),
                })
            }
            _ => None,
        }
    }

    fn unsatisfiable(&self, id: &Id, needs: &[RequiredBy<'a>]) -> ResolveProblem {
        let required =
            needs.iter().map(|(by, need)| format!("`{}` (required by {})", need.range, by.label()));
        let pin = self.selection.pins.get(&id.to_string()).map(|pin| format!("the pin `{pin}`"));
        let ranges: BTreeSet<String> = required.chain(pin).collect();
        let available =
            self.catalog.versions(id).iter().map(|adapter| &adapter.front.version).collect();
        ResolveProblem::Unsatisfiable { id: id.clone(), ranges: ranges.iter().collect(), available }
    }
}
