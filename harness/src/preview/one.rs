//! One selection tried on a real repo, which is only read.

use std::sync::Arc;

use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::host::Host;
use shipctl_engine::internal::path::CONFIG;
use shipctl_engine::internal::profile::Profiles;
use shipctl_engine::internal::stack::Selection;
use shipctl_engine::{Diagnostic, Error, Id, Operation, Project, Request, Result, VerifyRequest};

use crate::case::{Case, make_up, plan_over_clashes, work_of};
use crate::checks::declared;
use crate::judge;
use crate::repos::{RealFiles, copy, folder_name};
use crate::runner::RunOptions;
use crate::verdict::{Details, Finding, Outcome, Property, Verdict};
use crate::world::fake_host::FakeHost;

/// Plans on the repo, copies just what was read into a sandbox, and checks every property there.
///
/// `real_host` is asked for the remote and the default branch, and for nothing else unless the run
/// is live.
pub fn try_selection(
    project: &mut Project,
    selection: &Selection,
    is_whole_stack: bool,
    real_host: &Arc<dyn Host>,
    options: &RunOptions,
) -> Result<Verdict> {
    let folder = folder_name(project.reader());
    let live = options.live.as_ref().map(|_| real_host.clone());
    let fake = FakeHost::for_real_repo(real_host);
    project.forget_seen();
    project.set_host(live.clone().unwrap_or_else(|| Arc::new(fake.clone())));
    project.lock()?;

    let request = Request::exactly(selection.clone(), is_whole_stack).vars(&options.vars);
    let (command, config_change) = real_command(project, is_whole_stack);
    let members = selection.members.iter().filter(|_| is_whole_stack).map(Id::short).collect();
    let mut details = Details { command: Some(command), stack: members, ..Details::default() };
    let stack = match project.stack(&request) {
        Ok(stack) => stack,
        Err(error) => {
            let verdict = Verdict { details: Some(details), ..Verdict::new(folder) };
            return Ok(refused(verdict, Property::Compatibility, error));
        }
    };
    for adapter in &stack.adapters {
        let evidence = project.detect(adapter).evidence.into_iter();
        details.evidence.extend(evidence.map(|seen| format!("{}: {seen}", adapter.id().short())));
    }

    project.set_host(Arc::new(fake.set_up_for(&stack)));
    let made_up = make_up(project, &request)?;
    details.made_up = made_up.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let (planned, mut blockers) =
        plan_over_clashes(project, request.vars(&made_up).force(options.force));
    let mut verdict = Verdict::new(&folder);
    match planned {
        Err(error) => {
            let others: Vec<_> = error.into_iter().filter(|it| !blockers.contains(it)).collect();
            blockers.extend(others);
        }
        Ok(plan) => {
            let vars = options.vars.clone().into_iter().chain(made_up).collect();
            // Only so that the files which the checks read are copied too.
            project.verify(&VerifyRequest::exactly(selection.clone()).vars(&vars))?;
            let mut subjects = stack.adapters.clone();
            subjects.retain(|adapter| selection.members.contains(adapter.id()));
            // And those that the judge will look at.
            let [before, after] = [&[][..], &plan.changes]
                .map(|changes| RealFiles { reader: project.reader(), changes });
            for subject in &subjects {
                judge::judge(&stack.profiles, &work_of(subject, &plan, &before, &after));
            }
            let copy = copy(project.reader())?;
            let case = Case {
                selection: selection.clone(),
                is_whole_stack,
                vars,
                force: options.force,
                git: Some(real_host.clone()),
                live,
                ..Case::new(project.catalog()?, &subjects, &copy, None)
            };
            verdict = case.run().into_verdict(folder, true);
            // The advice on clashes is for authors. An adopter is told how to get past them.
            verdict.warnings.retain(|found| found.property != Property::Applies);
            verdict
                .warnings
                .extend(plan.warnings.into_iter().map(|it| Finding::new(Property::Applies, it)));
            subjects
                .iter()
                .for_each(|subject| add_declared(subject, &stack.profiles, &mut verdict));
        }
    }
    let Details { command, stack, evidence, made_up, .. } = details;
    let mut details =
        Details { command, stack, evidence, made_up, ..verdict.details.unwrap_or_default() };
    // A case applies a selection, and so never writes the config itself.
    if let (Some(operation), Some(Outcome::Applied)) = (config_change, verdict.outcome) {
        details.add_file(CONFIG, operation);
    }
    verdict.details = Some(details);
    Ok(match Error::all(blockers) {
        Some(error) => refused(verdict, Property::Applies, error),
        None => verdict,
    })
}

/// The command that a preview stands for, and what that does to the config.
fn real_command(project: &Project, is_whole_stack: bool) -> (&'static str, Option<Operation>) {
    const INIT: &str = "shipctl init --bootstrap";
    if !is_whole_stack {
        return ("shipctl adapter bootstrap", None);
    }
    match project.config() {
        Ok(None) => (INIT, Some(Operation::Create)),
        Ok(Some(config)) if config.wanted().is_empty() || project.has_defaults() => {
            (INIT, Some(Operation::Update))
        }
        _ => ("shipctl bootstrap", None),
    }
}

/// Adds what the adapter's declarations tell, and makes a note of each warning that it allows.
fn add_declared(adapter: &Adapter, profiles: &Profiles, verdict: &mut Verdict) {
    verdict.warnings.extend(declared::signals::check(adapter, profiles));
    verdict.warnings.extend(declared::variables::check(adapter));
    let Verdict { warnings, notes, .. } = verdict;
    warnings.retain(|Finding { diagnostic, .. }| {
        let Some(reason) = adapter.reason_to_allow(diagnostic) else { return true };
        notes.push(format!(
            "{}; the author of {} accepts this: {reason}",
            diagnostic.message,
            adapter.id().short()
        ));
        false
    });
}

fn refused(mut verdict: Verdict, property: Property, error: Error) -> Verdict {
    let failure = |cause: &Diagnostic| Finding::new(property, cause.clone().into_error());
    verdict.failures.splice(..0, error.diagnostics().iter().map(failure));
    verdict.outcome = Some(Outcome::Refused);
    verdict.details.get_or_insert_default().refusal = error.into_iter().collect();
    verdict
}
