//! Which versions a stack needs at hand.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;
use std::sync::Arc;

use semver::Version;

use super::{SyncRequest, remote};
use crate::VERSION;
use crate::adapter::{Adapter, Channel, Front, Id, Subkind, VersionRange};
use crate::catalog::versions::Constraints;
use crate::catalog::{self, Catalog, relations};
use crate::diagnostic::{Diagnostic, List, Problem, Result, suggest};
use crate::registry::{Manifest, ManifestEntry};
use crate::repo::lockfile::Yanks;
use crate::stack::resolve;

crate::problems! {
    enum NeedProblem {
        Unknown { subkind: Subkind, name: String, guess: String } => NotFound "adapter-unknown",
            "the config names the {subkind} `{name}`, which neither the registry nor this shipctl has",
            "{guess}correct the name, publish it, or take it out of `.ship/config.yml`";
        Absent { need: Box<Need> } => NotFound "requires-missing",
            "neither the registry nor this shipctl has {need}",
            "publish it, or take out what asks for it";
        Unsatisfiable { need: Box<Need>, versions: List } => Unsatisfiable "range-unsatisfiable",
            "no usable version fits {need}; there is: {versions}",
            "change the pin under `artifacts.pins`, or `api.channel` for a version on edge";
        TooNew { label: String, min_shipctl: Version } => ShipctlTooOld "shipctl-too-old",
            "{label} needs shipctl {min_shipctl}, and this is {VERSION}",
            "upgrade shipctl";
        LockedYanked { label: String } => Unsatisfiable "adapter-yanked",
            "{label}, which this repo was set up with, has been yanked",
            "run `shipctl bootstrap` to move to a newer version, or pin an older one first";
    }
}

#[derive(Debug, Clone)]
struct Need {
    id: Id,
    pin: Option<VersionRange>,
    /// Who requires it, and in which range.
    required: Option<(Id, VersionRange)>,
    /// Fetched if it can be; the stack stands without it.
    optional: bool,
}

impl Need {
    fn constraints(&self, channel: Channel) -> Constraints<'_> {
        let required = self.required.iter().map(|(_, range)| range);
        Constraints { ranges: required.chain(&self.pin).collect(), channel }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.id)?;
        if let Some(pin) = &self.pin {
            write!(f, ", pinned to `{pin}`")?;
        }
        self.required
            .iter()
            .try_for_each(|(by, range)| write!(f, ", required as `{range}` by {by}"))
    }
}

#[derive(Default)]
pub(super) struct Needed {
    pub(super) adapters: BTreeMap<(Id, Version), Arc<Adapter>>,
    pub(super) errors: Vec<Diagnostic>,
    pub(super) warnings: Vec<Diagnostic>,
}

pub(super) struct VersionFinder<'a> {
    pub(super) request: &'a SyncRequest<'a>,
    pub(super) manifest: &'a Manifest,
    pub(super) yanks: &'a Yanks,
    /// The repo's own adapters, and what serves where the manifest has nothing that fits.
    pub(super) local: &'a Catalog,
    pub(super) obtain: &'a mut dyn FnMut(&ManifestEntry) -> Result<Arc<Adapter>>,
}

impl VersionFinder<'_> {
    /// Obtains the best version for each pin and for each `requires` on its own. Where several apply to
    /// one adapter, the best that fits them all is among those. `Err` is a failure to obtain one.
    pub(super) fn choose(mut self) -> Result<Needed> {
        let mut choice = Needed::default();
        let mut pending = self.roots(&mut choice.errors);
        let mut seen = BTreeSet::new();
        while let Some(need) = pending.pop_front() {
            if seen.insert(need.id.clone()) {
                self.obtain_alongside(&need.id, &mut choice)?;
            }
            let adapter = match self.best(&need, &mut choice.warnings)? {
                Ok(adapter) => adapter,
                Err(problem) => {
                    let broken = self.local.require_sound(&need.id).err();
                    let error = broken.unwrap_or_else(|| problem.into());
                    choice.errors.extend(error.into_iter().filter(|_| !need.optional));
                    continue;
                }
            };
            let Front { id, version, requires, .. } = &adapter.front;
            if choice.adapters.insert((id.clone(), version.clone()), adapter.clone()).is_none() {
                choice.warnings.extend(resolve::deprecation(&adapter).filter(|_| !need.optional));
                pending.extend(requires.iter().map(|required| Need {
                    required: Some((id.clone(), required.range.clone())),
                    ..self.need(required.id.clone(), need.optional)
                }));
            }
        }
        Ok(choice)
    }

    fn need(&self, id: Id, optional: bool) -> Need {
        Need {
            pin: self.request.config.pins.get(&id.to_string()).cloned(),
            id,
            required: None,
            optional,
        }
    }

    fn roots(&self, errors: &mut Vec<Diagnostic>) -> VecDeque<Need> {
        let SyncRequest { config, lock, all, .. } = self.request;
        let mut roots = VecDeque::new();
        for (subkind, name) in config.members(self.local) {
            match self.find(subkind, name) {
                Ok(id) => roots.push_back(self.need(id, false)),
                Err(problem) => {
                    errors.extend(self.local.broken_named(name).unwrap_or_else(|| problem.into()));
                }
            }
        }
        let implied_rules = roots.iter().find_map(|need| relations::rules_of(&need.id));
        let listed = self.manifest.entries.iter().filter(|_| *all).map(|entry| &entry.id);
        let others: BTreeSet<&Id> =
            implied_rules.iter().chain(lock.adapters.keys()).chain(listed).collect();
        roots.extend(others.into_iter().map(|id| self.need(id.clone(), true)));
        roots
    }

    fn find(&self, subkind: Subkind, name: &str) -> Result<Id, NeedProblem> {
        let listed = self.manifest.entries.iter().map(|entry| (&entry.id, &*entry.aliases));
        let local = || self.local.all().map(|adapter| (adapter.id(), &*adapter.front.aliases));
        let known = || listed.clone().chain(local());
        catalog::find_among(known(), subkind, name).cloned().ok_or_else(|| {
            let names = known().filter(|(id, _)| id.subkind() == subkind).map(|(id, _)| id.name());
            NeedProblem::Unknown {
                subkind,
                name: name.to_owned(),
                guess: suggest::did_you_mean(name, names),
            }
        })
    }

    fn best(
        &mut self,
        need: &Need,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Result<Arc<Adapter>, NeedProblem>> {
        let (manifest, constraints) =
            (self.manifest, need.constraints(self.request.config.api.channel));
        let at_hand = self.local.versions(&need.id).iter();
        let mut own = at_hand.clone().filter(|adapter| adapter.is_own());
        if let Some(own) = own.find(|own| constraints.are_met_by(&own.front.version)) {
            return Ok(Ok(own.clone()));
        }
        let listed = manifest.versions(&need.id).iter().rev();
        let fitting =
            listed.filter(|entry| constraints.exclusion(&entry.version, &entry.standing).is_none());
        let too_new = fitting.clone().next().filter(|entry| entry.min_shipctl > VERSION);
        let too_new = too_new
            .map(|e| NeedProblem::TooNew { label: e.label(), min_shipctl: e.min_shipctl.clone() });
        let local = at_hand.clone().find(|adapter| {
            let Front { version, standing, .. } = &adapter.front;
            !self.yanks.has(&need.id, version) && constraints.exclusion(version, standing).is_none()
        });
        let adapter = match (fitting.clone().find(|entry| entry.min_shipctl <= VERSION), local) {
            (Some(entry), _) => (self.obtain)(entry)?,
            (None, Some(adapter)) => adapter.clone(),
            (None, None) => return Ok(Err(too_new.unwrap_or_else(|| self.nothing_fits(need)))),
        };
        warnings
            .extend(too_new.map(Problem::warning).filter(|warning| !warnings.contains(warning)));
        Ok(Ok(adapter))
    }

    fn nothing_fits(&self, need: &Need) -> NeedProblem {
        let local =
            self.local.versions(&need.id).iter().map(|it| (&it.front.version, &it.front.standing));
        let listed = self.manifest.versions(&need.id).iter().map(|it| (&it.version, &it.standing));
        let versions: BTreeMap<_, _> = local.chain(listed).collect();
        if versions.is_empty() {
            return NeedProblem::Absent { need: need.clone().into() };
        }
        let versions = versions.into_iter().map(|(version, standing)| match standing.channel {
            _ if standing.yanked || self.yanks.has(&need.id, version) => {
                format!("{version} (yanked)")
            }
            Channel::Edge => format!("{version} (edge)"),
            Channel::Stable => version.to_string(),
        });
        NeedProblem::Unsatisfiable { need: need.clone().into(), versions: versions.collect() }
    }

    /// The locked version, which `doctor` checks against, and any yanked version that is also
    /// built in: an earlier release learns of a yank only from a cached copy.
    fn obtain_alongside(&mut self, id: &Id, choice: &mut Needed) -> Result<()> {
        let locked = self.request.lock.adapters.get(id).map(|locked| &locked.version);
        for entry in self.manifest.versions(id).iter().filter(|entry| entry.min_shipctl <= VERSION)
        {
            let at_hand = self.local.exact(id, &entry.version);
            if at_hand.is_some_and(|adapter| adapter.is_own()) {
                continue;
            }
            let is_locked = locked == Some(&entry.version);
            if is_locked && entry.standing.yanked {
                choice.warnings.push(NeedProblem::LockedYanked { label: entry.label() }.warning());
            }
            if is_locked || at_hand.is_some() && entry.standing.yanked {
                match (self.obtain)(entry) {
                    // A server that has dropped an old file must not keep anyone from a new one.
                    Err(error) if remote::is_withdrawn(&error) => {
                        choice.warnings.push(error.first().clone().into_warning());
                    }
                    obtained => drop(obtained?),
                }
            }
        }
        Ok(())
    }
}
