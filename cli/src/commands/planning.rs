//! What the commands that write have in common: their flags, and the steps from request to output.

use shipctl_engine::{Plan, Project, Proposal, RepoPath, Request, Result};

use super::Exit;
use crate::globals::{Access, Globals};
use crate::output::plan::{PlanOutput, PlanUse};
use crate::prompt;
use crate::system::interrupt;

#[derive(Debug, clap::Args)]
pub(super) struct WriteFlags {
    /// Replace files and values that are yours, or that you have edited
    #[arg(long)]
    force: bool,
    /// Leave this file of yours as it is
    #[arg(long, value_name = "PATH", value_parser = RepoPath::new)]
    keep: Vec<RepoPath>,
    /// Show the diff, and write nothing
    #[arg(long)]
    pub(super) dry_run: bool,
}

impl WriteFlags {
    pub(super) fn usage(&self) -> PlanUse {
        if self.dry_run { PlanUse::DryRun } else { PlanUse::Applied }
    }

    /// `request` with these flags and every `--var`.
    pub(super) fn add_to(&self, request: Request, globals: &Globals) -> Request {
        let request = request.force(self.force).vars(&globals.vars());
        self.keep.iter().fold(request, |request, path| request.keep(path.as_str()))
    }
}

pub(super) fn open(globals: &Globals, usage: PlanUse) -> Result<Project> {
    globals.open(access(usage))
}

pub(super) fn access(usage: PlanUse) -> Access {
    if usage == PlanUse::Applied { Access::Write } else { Access::Read }
}

/// On a terminal, asks for each value that is missing.
pub(super) fn ask_for_values(project: &Project, mut request: Request) -> Result<Request> {
    while prompt::is_possible()
        && let Some(variable) = project.missing(&request)?.first()
    {
        request = request.var(&variable.name, prompt::value(variable)?);
    }
    Ok(request)
}

/// Applies the plan if that is its use, and shows it.
pub(super) fn finish(
    project: &mut Project,
    plan: &Plan,
    usage: PlanUse,
    globals: &Globals,
) -> Result<Exit> {
    finish_with(project, plan, None, usage, globals)
}

/// Like [`finish`], and the JSON also has the stack of the `proposal`.
pub(super) fn finish_with(
    project: &mut Project,
    plan: &Plan,
    proposal: Option<&Proposal>,
    usage: PlanUse,
    globals: &Globals,
) -> Result<Exit> {
    let is_applied = usage == PlanUse::Applied;
    // Ctrl-C waits until the user has been told what was written.
    let _deferred = is_applied.then(interrupt::defer);
    let mut warnings = if is_applied { project.apply(plan)? } else { Vec::new() };
    warnings.extend_from_slice(&plan.warnings);
    warnings.extend(globals.root_warning(project).filter(|_| !plan.changes.is_empty()));
    let output = PlanOutput { plan, proposal, usage, root: project.root(), warnings };
    if globals.json { output.print_json() } else { output.print_text() }?;
    Ok(output.is_ok().into())
}
