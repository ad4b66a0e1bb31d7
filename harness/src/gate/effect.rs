//! What a changed adapter does to a real repo: its base version is applied, and then its new one.

use std::collections::HashSet;
use std::sync::Arc;

use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::diagnostic::Kind;
use shipctl_engine::internal::edit::diff;
use shipctl_engine::internal::project::SomeAdapters;
use shipctl_engine::internal::repo::lockfile::Vars;
use shipctl_engine::internal::stack::Selection;
use shipctl_engine::{Change, Diagnostic, Error, Plan, Project, Request, Result};

use crate::case::{Case, Workbench, make_up};
use crate::repos::{Checkout, ListedRepo, Opener, copy, without_secrets};
use crate::world::fake_host::FakeHost;

/// An adapter's text at the base, if it was there, and now.
#[derive(Debug, Clone)]
pub(super) struct Upgrade {
    pub(super) old: Option<Arc<Adapter>>,
    pub(super) new: Arc<Adapter>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Effect {
    /// The lines that are added and removed, under each file's name. Empty if there are none.
    Diff(String),
    /// The base version applies, and the new one does not.
    NewlyRefused(Vec<Diagnostic>),
    /// The new version is refused, and so is the base version if there is one.
    Refused(Vec<Diagnostic>),
    /// The repo has an adapter of that id in `.ship/adapters/`.
    Overridden,
}

/// What the gate found in one repo: an effect for each upgrade, or why it could not look.
#[derive(Debug)]
pub struct RepoEffects {
    pub(super) repo: ListedRepo,
    pub(super) effects: Result<Vec<Effect>>,
}

pub struct Trial {
    pub(super) upgrades: Vec<Upgrade>,
    pub(super) base: Catalog,
    pub(super) head: Catalog,
    pub(super) vars: Vars,
}

/// One version, with the catalog and the selection that apply it to the repo in hand.
struct Side {
    adapter: Arc<Adapter>,
    catalog: Arc<Catalog>,
    selection: Selection,
    /// What applying it to the repo as it is would do.
    fresh: Result<Plan>,
}

impl Trial {
    pub fn run(&self, opener: &Opener, repo: &ListedRepo) -> RepoEffects {
        let effects = opener.open(repo).and_then(|checkout| self.in_repo(checkout));
        RepoEffects { repo: repo.clone(), effects: effects.map_err(|it| it.map(without_secrets)) }
    }

    fn in_repo(&self, mut checkout: Checkout) -> Result<Vec<Effect>> {
        let present = checkout.project.catalog()?.clone();
        checkout.project.lock()?;
        let own = present.only(Adapter::is_own);
        let over_repo = |side: &Catalog| Arc::new(own.clone().over(side).over(&present));
        let catalogs = [&self.base, &self.head].map(over_repo);
        let effect = |upgrade: &Upgrade| match own.versions(upgrade.new.id()) {
            [] => self.effect(&mut checkout, upgrade, &catalogs),
            _ => Ok(Effect::Overridden),
        };
        self.upgrades.iter().map(effect).collect()
    }

    fn effect(
        &self,
        checkout: &mut Checkout,
        Upgrade { old, new }: &Upgrade,
        [base, head]: &[Arc<Catalog>; 2],
    ) -> Result<Effect> {
        let project = &mut checkout.project;
        project.forget_seen();
        project.set_host(Arc::new(FakeHost::for_real_repo(&checkout.host)));
        let old = old.as_ref().map(|old| self.side(project, old, base)).transpose()?;
        let new = self.side(project, new, head)?;
        let Some(old) = old.filter(|old| old.fresh.is_ok()) else {
            return match new.fresh {
                Ok(plan) => Ok(Effect::Diff(changed_lines(&plan, &[&new.adapter]))),
                Err(error) => reasons(error).map(Effect::Refused),
            };
        };

        let copy = copy(project.reader())?;
        let mut bench = Workbench::new(&Case {
            selection: old.selection,
            vars: self.vars.clone(),
            git: Some(checkout.host.clone()),
            ..Case::new(&old.catalog, &[], &copy, None)
        })?;
        bench.apply()?;
        bench.project.set_catalog(new.catalog);
        bench.selection = new.selection;
        let upgraded = bench.resolve().and_then(|_| bench.make_up());
        let upgraded = upgraded.and_then(|_| bench.project.plan(&bench.request()));
        // Repos that have not adopted it skip the upgrade, so a first run has to work too.
        match upgraded.and_then(|plan| new.fresh.map(|_| plan)) {
            Ok(plan) => Ok(Effect::Diff(changed_lines(&plan, &[&old.adapter, &new.adapter]))),
            Err(error) => reasons(error).map(Effect::NewlyRefused),
        }
    }

    /// Planning on the real repo reads all that a copy of it needs.
    fn side(
        &self,
        project: &mut Project,
        adapter: &Arc<Adapter>,
        catalog: &Arc<Catalog>,
    ) -> Result<Side> {
        project.set_catalog(catalog.clone());
        let alone = SomeAdapters { exactly: Some(adapter.clone()), ..SomeAdapters::default() };
        let selection = project.selection(&Request::add_some(alone))?;
        let request = Request::exactly(selection.clone(), false).vars(&self.vars);
        let fresh = make_up(project, &request).and_then(|it| project.plan(&request.vars(&it)));
        Ok(Side { adapter: adapter.clone(), catalog: catalog.clone(), selection, fresh })
    }
}

/// A failing disk is no refusal.
fn reasons(error: Error) -> Result<Vec<Diagnostic>> {
    if error.first().kind == Kind::Io {
        return Err(error);
    }
    Ok(error.into_iter().filter(Diagnostic::is_error).map(without_secrets).collect())
}

/// Without context or line numbers, which would make every repo's diff a different one. A line is
/// masked unless one of the `authors` has it.
fn changed_lines(plan: &Plan, authors: &[&Adapter]) -> String {
    let public: HashSet<&str> =
        authors.iter().flat_map(|it| it.source.text().lines()).map(str::trim).collect();
    let mut out = String::new();
    for change @ Change { path, before, after, .. } in plan.changes_but_lock() {
        let [before, after] = [before, after].map(|side| Some(side.as_ref()?.bytes.as_slice()));
        let (masked, plain) = (change.diff(), diff::unmasked(path.as_str(), before, after));
        for (index, (masked, plain)) in masked.lines().zip(plain.lines()).enumerate() {
            let is_public = plain.get(1..).is_some_and(|text| public.contains(text.trim()));
            if index < 2 || !plain.starts_with([' ', '@']) {
                out.extend([if is_public { plain } else { masked }, "\n"]);
            }
        }
    }
    out
}
