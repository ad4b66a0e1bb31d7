//! One case: a stack applied to a fixture by the real engine, with every property checked.

mod fit;
mod made_up;
mod members;
mod observation;
mod properties;
mod run;
#[cfg(test)]
mod tests;
mod workbench;

use std::sync::Arc;

use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::host::Host;
use shipctl_engine::internal::repo::lockfile::Vars;
use shipctl_engine::internal::stack::Selection;
use shipctl_engine::{Plan, Project, Result};

pub(crate) use self::made_up::make_up;
pub(crate) use self::members::consumers;
pub(crate) use self::observation::{Applied, Observation, lies_in};
pub(crate) use self::properties::meaning::work_of;
pub(crate) use self::workbench::{Workbench, plan_over_clashes};
use crate::world::fixture::Fixture;
use crate::world::spares::Spares;

/// Carries out a plan. Tests put faulty ones in the engine's place.
pub(crate) type Writer = fn(&mut Project, &Plan) -> Result<()>;

fn write(project: &mut Project, plan: &Plan) -> Result<()> {
    project.apply(plan).map(drop)
}

#[derive(Clone)]
pub(crate) struct Case<'a> {
    pub(crate) catalog: &'a Arc<Catalog>,
    pub(crate) fixture: &'a Fixture,
    /// The adapters under test. Their detection is judged, and they are blamed first.
    pub(crate) subjects: Vec<Arc<Adapter>>,
    pub(crate) selection: Selection,
    /// It is applied as by `shipctl bootstrap`, and not as by `shipctl adapter bootstrap`.
    pub(crate) is_whole_stack: bool,
    pub(crate) vars: Vars,
    pub(crate) force: bool,
    pub(crate) writer: Writer,
    /// The real machine, for Verify's checks.
    pub(crate) live: Option<Arc<dyn Host>>,
    /// The real machine, for the remote and the default branch.
    pub(crate) git: Option<Arc<dyn Host>>,
    pub(crate) keep_failed: bool,
    /// Where to get a sandbox, and leave it, if other cases have the same fixture.
    pub(crate) spares: Option<&'a Spares>,
}

impl<'a> Case<'a> {
    /// The subjects, their requirements and the preset, on the fixture's fake machine.
    pub(crate) fn new(
        catalog: &'a Arc<Catalog>,
        subjects: &[Arc<Adapter>],
        fixture: &'a Fixture,
        preset: Option<&str>,
    ) -> Self {
        Self {
            catalog,
            fixture,
            subjects: subjects.to_vec(),
            selection: members::selection(catalog, subjects, fixture, preset),
            is_whole_stack: false,
            vars: Vars::new(),
            force: false,
            writer: write,
            live: None,
            git: None,
            keep_failed: false,
            spares: None,
        }
    }
}
