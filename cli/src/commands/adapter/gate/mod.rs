//! `shipctl adapter gate`.

mod base;
mod git;
mod past;

use std::io;
use std::path::{Path, PathBuf};

use shipctl_engine::Result;
use shipctl_engine::internal::catalog::Catalog;
use shipctl_harness::gate::{CatalogSide, Gate, GateRequest};
use shipctl_harness::report::Rerun;

use super::rerun;
use crate::commands::{Exit, many};
use crate::globals::Globals;
use crate::output::report;
use crate::system::interrupt;

shipctl_engine::problems! {
    enum BaseProblem {
        NoBase { base: String } => NotFound "base-unknown",
            "the base `{base}` is not a directory",
            "give `--base` the folder of the earlier catalog, or a git ref";
        Scratch { error: io::Error } => Io "temp-failed",
            "cannot make a temporary folder for the base: {error}",
            "point `TMPDIR` at a folder that you may write to";
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The catalog
    dir: PathBuf,
    /// What to compare it with: a git ref, or a folder with the earlier catalog
    #[arg(long, value_name = "REF|DIR")]
    base: String,
    /// Write the version and content_sha256 of each changed adapter
    #[arg(long)]
    fix: bool,
    /// Test on these fixture repos
    #[arg(long, value_name = "DIR")]
    fixtures: Option<PathBuf>,
    /// Show the effect on each checkout in this folder, or each path that this file lists
    #[arg(long, value_name = "DIR|FILE")]
    repos: Option<PathBuf>,
    /// Write a markdown summary for a pull request
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    /// How many tests to run at once
    #[arg(long, short, value_name = "N")]
    jobs: Option<std::num::NonZeroUsize>,
}

pub(crate) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    Catalog::read_named_dir(&args.dir)?;
    let repos = args.repos.as_deref().map(|source| many::list(source, globals)).transpose()?;
    // Declared first, so that the scratch folder is gone before Ctrl-C takes effect.
    let _deferred = interrupt::defer();
    let scratch = tempfile::tempdir().map_err(|error| BaseProblem::Scratch { error })?;
    let head = CatalogSide::new(&args.dir, args.fixtures.as_deref());
    let base = match Path::new(&args.base) {
        dir if dir.is_dir() => head.mirrored_at(dir),
        // No ref starts like this.
        dir if dir.is_absolute() || args.base.starts_with('.') => {
            return Err(BaseProblem::NoBase { base: args.base.clone() }.into());
        }
        _ => base::export(&head, &args.base, scratch.path())?,
    };
    let jobs = args.jobs.map(usize::from);
    let mut gate = Gate::new(&GateRequest {
        head: &head,
        base: &base,
        base_name: &args.base,
        built_in: &globals.base_catalog()?,
        vars: &globals.vars(),
        fix: args.fix,
        jobs,
    })?;
    if let Some(repos) = repos {
        let (opener, trial) = (globals.opener()?, gate.trial());
        gate.add_effects(many::for_each(&repos, jobs, |repo| trial.run(&opener, repo)));
    }
    let progress = report::progress(gate.runner().names().len());
    let ruling = gate.run(interrupt::flag(), &|_| progress.inc(1))?;
    drop(progress);
    if interrupt::flag().load(std::sync::atomic::Ordering::SeqCst) {
        return Ok(Exit::Failure);
    }

    let (dir, fixtures) = (args.dir.display().to_string(), args.fixtures.as_deref());
    let with_base = [dir.clone(), "--base".to_owned(), args.base.clone()];
    let rerun = Rerun {
        test: &rerun::test(&[dir], fixtures, globals),
        gate: &rerun::command("gate", &with_base, fixtures, globals),
    };
    let summary = ruling.markdown(rerun);
    let saved = args.summary.iter().try_for_each(|file| report::write_file(file, &summary));
    let saved = saved.and_then(|()| report::add_to_job_summary(&summary));
    let text = || ruling.text(rerun, true);
    report::show(globals.json, saved, ruling.annotations(), || ruling.json(), text)?;
    Ok(ruling.ok().into())
}
