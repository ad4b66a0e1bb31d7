//! A case's repo in a sandbox, opened as a `Project` and driven one step at a time.

use std::sync::Arc;

use shipctl_engine::internal::diagnostic::Kind;
use shipctl_engine::internal::host::Host;
use shipctl_engine::internal::plan::PlanProblem;
use shipctl_engine::internal::repo::lockfile::Vars;
use shipctl_engine::internal::stack::{Selection, Stack};
use shipctl_engine::{
    CheckResult, Diagnostic, Error, Id, Plan, Project, Request, Result, VerifyRequest,
};

use super::made_up::make_up;
use super::{Case, Writer};
use crate::world::fake_host::FakeHost;
use crate::world::sandbox::Sandbox;
use crate::world::tree::{File, Node};

pub(crate) struct Workbench {
    /// Before `sandbox`, because Windows does not delete a directory that is open.
    pub(crate) project: Project,
    pub(crate) sandbox: Sandbox,
    pub(crate) host: Arc<FakeHost>,
    pub(crate) selection: Selection,
    pub(crate) is_whole_stack: bool,
    /// They gain the values that had to be made up.
    pub(crate) vars: Vars,
    force: bool,
}

impl Workbench {
    pub(crate) fn new(case: &Case<'_>) -> Result<Self> {
        let sandbox =
            case.spares.map_or_else(|| Sandbox::new(case.fixture), |it| it.take(case.fixture))?;
        let host = Arc::new(FakeHost::new(case.fixture).with_git(case.git.clone()));
        let options = Project::options().catalog(case.catalog.clone()).host(host.clone());
        Ok(Self {
            project: options.scratch(case.fixture.ignores.clone()).open(&sandbox.root)?,
            sandbox,
            host,
            selection: case.selection.clone(),
            is_whole_stack: case.is_whole_stack,
            vars: case.vars.clone(),
            force: case.force,
        })
    }

    /// Closes the project.
    pub(super) fn into_sandbox(self) -> Sandbox {
        self.sandbox
    }

    /// What applies the selection, without force.
    pub(crate) fn request(&self) -> Request {
        Request::exactly(self.selection.clone(), self.is_whole_stack).vars(&self.vars)
    }

    /// Resolves the selection, and sets each secret of the stack.
    pub(crate) fn resolve(&mut self) -> Result<Stack> {
        let stack = self.project.stack(&self.request())?;
        self.host = Arc::new(FakeHost::clone(&self.host).set_up_for(&stack));
        self.project.set_host(self.host.clone());
        Ok(stack)
    }

    /// Gives a value to each variable that has none, and says which.
    pub(crate) fn make_up(&mut self) -> Result<Vars> {
        let made_up = make_up(&self.project, &self.request())?;
        self.vars.extend(made_up.clone());
        Ok(made_up)
    }

    pub(crate) fn plan_over_clashes(&self) -> (Result<Plan>, Vec<Diagnostic>) {
        plan_over_clashes(&self.project, self.request().force(self.force))
    }

    /// Every step up to the plan.
    pub(crate) fn plan(&mut self) -> Result<Plan> {
        self.resolve()?;
        self.make_up()?;
        self.plan_over_clashes().0
    }

    pub(crate) fn apply(&mut self) -> Result<Plan> {
        let plan = self.plan()?;
        self.project.apply(&plan).map(|_| plan)
    }

    /// Does what a user would: `adapter remove` for the members, and then for what they required.
    /// Gives the warnings.
    pub(crate) fn remove_all(
        &mut self,
        writer: Writer,
        with_flags: &dyn Fn(Request) -> Request,
    ) -> Result<Vec<Diagnostic>> {
        let is_still_required = |error: &Error| {
            matches!(error.first().problem(), Some(PlanProblem::StillRequired { .. }))
        };
        let mut warnings = Vec::new();
        let mut remove = |project: &mut Project, ids: Vec<Id>| {
            let plan = project.plan(&with_flags(Request::remove(ids)))?;
            writer(project, &plan).map(|()| warnings.extend(plan.warnings))
        };
        let mut members = self.selection.members.clone();
        let applied = &self.project.lock()?.adapters;
        members.retain(|id| applied.contains_key(id));
        match remove(&mut self.project, members) {
            Err(error) if !is_still_required(&error) => return Err(error),
            _ => {}
        }
        let left: Vec<Id> = self.project.lock()?.adapters.keys().cloned().collect();
        if !left.is_empty() {
            remove(&mut self.project, left)?;
        }
        Ok(warnings)
    }

    /// Saves a file as its user would, or with `None` deletes it.
    pub(crate) fn save(&mut self, path: &str, file: Option<File>) -> Result<()> {
        self.project.refresh();
        self.sandbox.put(path, file.map(Node::File).as_ref())
    }

    /// Every check of the stack, on `host` in place of the fixture's machine.
    pub(crate) fn verify_on(&mut self, host: Arc<dyn Host>) -> Result<Vec<CheckResult>> {
        self.project.set_host(host);
        let verified =
            self.project.verify(&VerifyRequest::exactly(self.selection.clone()).vars(&self.vars));
        self.project.set_host(self.host.clone());
        Ok(verified?.adapters.into_iter().flat_map(|adapter| adapter.checks).collect())
    }
}

/// Plans, replacing the user's files if only their content is in the way. Also gives what was in the way.
pub(crate) fn plan_over_clashes(
    project: &Project,
    request: Request,
) -> (Result<Plan>, Vec<Diagnostic>) {
    match project.plan(&request) {
        Err(error) if error.diagnostics().iter().all(|found| found.kind == Kind::UsersContent) => {
            (project.plan(&request.force_files()), error.into_iter().collect())
        }
        planned => (planned, Vec::new()),
    }
}
