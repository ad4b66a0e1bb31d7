//! One run: a preview of one repo or of many, or the tests on the fixture repos.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use shipctl_engine::Result;
use shipctl_engine::internal::diagnostic::Diagnostic;
use shipctl_harness::cases::Subjects;
use shipctl_harness::preview::{Previews, RepoPreviews, Targets};
use shipctl_harness::repos::{Checkout, ListedRepo, Opener};
use shipctl_harness::runner::{Runner, SelectProblem};

use super::args::Args;
use super::show;
use crate::commands::{Exit, many};
use crate::globals::{Access, Globals, read_defaults};
use crate::output::{self, proposal, report};
use crate::system::{OnlineHost, interrupt};

pub(super) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    if let Some(source) = &args.repos {
        preview_many(source, args, globals)
    } else if args.is_preview(globals) {
        preview(args, globals)
    } else {
        on_fixtures(&runner(args, globals)?, args, globals)
    }
}

pub(super) fn runner(args: &Args, globals: &Globals) -> Result<Runner> {
    let catalog = Arc::unwrap_or_clone(globals.repo_catalog()?);
    let subjects = Subjects::load(&args.targets, catalog, args.fixtures.as_deref())?;
    Runner::new(subjects, args.options(globals))
}

pub(super) fn on_fixtures(runner: &Runner, args: &Args, globals: &Globals) -> Result<Exit> {
    let names = runner.names();
    if args.list {
        return show::names(names, globals);
    }
    // Ctrl-C waits until the sandboxes are gone.
    let deferred = interrupt::defer();
    let (progress, failed) = (report::progress(names.len()), AtomicUsize::new(0));
    let verdicts = runner.run(interrupt::flag(), &|verdict| {
        if !verdict.failures.is_empty() {
            progress.set_message(format!("{} failed", failed.fetch_add(1, Ordering::Relaxed) + 1));
        }
        progress.inc(1);
    })?;
    let goes_on = args.coverage && !interrupt::flag().load(Ordering::Relaxed);
    let coverage = if goes_on { runner.coverage() } else { Vec::new() };
    drop((progress, deferred));
    show::verdicts(verdicts, coverage, args, globals)
}

fn preview(args: &Args, globals: &Globals) -> Result<Exit> {
    let project = globals.open_with(Access::Read, args.defaults.as_deref())?;
    let targets = Targets::load(&args.targets, project.catalog()?)?;
    let name = ListedRepo::new(project.root().to_owned()).name;
    let checkout = match args.live {
        true => Checkout { host: Arc::new(OnlineHost::new(project.root())), project },
        false => Checkout::new(project),
    };
    let previews = Previews::new(checkout, &name, targets.as_ref(), args.options(globals))?;
    for proposed in &previews.proposals {
        proposal::explain(proposed);
        output::warn(&proposed.warnings);
        let ties: Vec<_> = proposed.ties().into_iter().map(Diagnostic::into_warning).collect();
        output::warn(&ties);
    }
    let names = previews.names();
    if args.list {
        return show::names(names, globals);
    }
    let mut tests = report::progress(names.len()).wrap_iter(previews.run());
    let next = || {
        let _deferred = interrupt::defer();
        tests.next()
    };
    let verdicts = std::iter::from_fn(next).collect::<Result<_>>()?;
    show::verdicts(verdicts, Vec::new(), args, globals)
}

fn preview_many(source: &Path, args: &Args, globals: &Globals) -> Result<Exit> {
    let repos = many::list(source, globals)?;
    let opener = Opener { defaults: read_defaults(args.defaults.as_deref())?, ..globals.opener()? };
    let targets = Targets::load(&args.targets, &opener.base.catalog)?;
    let previews = RepoPreviews { opener, targets, options: args.options(globals) };
    let jobs = previews.options.jobs;
    if args.list {
        return show::names(
            many::for_each(&repos, jobs, |it| previews.names(it)).concat(),
            globals,
        );
    }
    let verdicts = many::for_each(&repos, jobs, |repo| previews.run(repo));
    let verdicts: Vec<_> = verdicts.into_iter().flatten().collect();
    if verdicts.is_empty() {
        return Err(SelectProblem::NothingSelected.into());
    }
    show::verdicts(verdicts, Vec::new(), args, globals)
}
