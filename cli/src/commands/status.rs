//! `shipctl status`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use shipctl_engine::Result;
use shipctl_harness::repos::{ListedRepo, without_secrets};

use super::{Exit, many};
use crate::globals::Globals;
use crate::output::report;
use crate::output::status::{self, RepoStatus};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Show each checkout in this folder, or each path that this file lists
    #[arg(long, value_name = "DIR|FILE")]
    repos: Option<PathBuf>,
    /// How many repos to read at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub(crate) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    let repos = match &args.repos {
        Some(source) => many::list(source, globals)?,
        None => vec![ListedRepo::new(globals.root()?)],
    };
    let (opener, vars) = (globals.opener()?, globals.vars());
    let all = many::for_each(&repos, args.jobs.map(usize::from), |repo| {
        let status = opener.open(repo).and_then(|checkout| checkout.project.status(&vars));
        RepoStatus { repo: repo.clone(), status: status.map_err(|it| it.map(without_secrets)) }
    });
    // Asked about one repo, it fails as any other command would.
    if let ([RepoStatus { status: Err(error), .. }], None) = (&all[..], &args.repos) {
        return Err(error.clone());
    }
    let saved = report::add_to_job_summary(&status::markdown(&all));
    report::show(globals.json, saved, String::new(), || status::json(&all), || status::text(&all))?;
    Ok(all.iter().all(RepoStatus::is_ok).into())
}
