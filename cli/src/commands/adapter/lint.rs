//! `shipctl adapter lint`.

use shipctl_engine::Result;
use shipctl_engine::internal::diagnostic::ProblemJson;
use shipctl_engine::internal::lint::{self, Linted};
use shipctl_harness::cases::Subjects;
use shipctl_harness::runner::{RunOptions, Runner};

use crate::commands::Exit;
use crate::globals::Globals;
use crate::output;
use crate::output::json::LintJson;
use crate::system::interrupt;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Files, folders or ids
    #[arg(value_name = "ADAPTER|DIR", required = true)]
    targets: Vec<String>,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
}

pub(crate) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    let catalog = globals.unsynced_catalog()?;
    let Linted { files, mut problems, has_allow } =
        lint::lint_named(&args.targets, catalog.clone())?;
    if has_allow {
        let _deferred = interrupt::defer();
        let subjects = Subjects::load(&args.targets, catalog, None)?;
        problems.extend(Runner::new(subjects, RunOptions::default())?.needless_allowances()?);
    }
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    let warnings = problems.len() - errors;
    let ok = errors == 0 && (warnings == 0 || !args.deny_warnings);
    if globals.json {
        output::print_json(&LintJson { ok, problems: ProblemJson::list(&problems) })?;
    } else {
        let text: String = problems.iter().map(|problem| problem.render(true) + "\n").collect();
        output::print(format!(
            "{text}adapters: {files}, errors: {errors}, warnings: {warnings}\n"
        ))?;
    }
    Ok(ok.into())
}
