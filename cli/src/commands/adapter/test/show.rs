//! Prints and saves what a run found.

use std::io;

use shipctl_engine::internal::diagnostic::printable;
use shipctl_engine::{Result, Severity};
use shipctl_harness::checks::coverage::Coverage;
use shipctl_harness::report::{Report, Rerun};
use shipctl_harness::verdict::Verdict;

use super::args::Args;
use crate::commands::Exit;
use crate::commands::adapter::rerun;
use crate::globals::Globals;
use crate::output::json::{TestListJson, TestNameJson};
use crate::output::{self, report};

pub(super) fn names(names: Vec<String>, globals: &Globals) -> Result<Exit> {
    if globals.json {
        let cases = names.into_iter().map(|name| TestNameJson { name }).collect();
        output::print_json(&TestListJson { ok: true, cases })?;
    } else {
        output::print(printable(&(names.join("\n") + "\n")))?;
    }
    Ok(Exit::Success)
}

pub(super) fn verdicts(
    mut verdicts: Vec<Verdict>,
    mut coverage: Vec<Coverage>,
    args: &Args,
    globals: &Globals,
) -> Result<Exit> {
    if args.deny_warnings {
        verdicts.iter_mut().for_each(|test| test.failures.append(&mut test.warnings));
        let gaps = coverage.iter_mut().flat_map(|coverage| &mut coverage.gaps);
        gaps.for_each(|gap| gap.severity = Severity::Error);
    }
    let is_preview = args.is_preview(globals);
    let test =
        if is_preview && args.repos.is_none() { Vec::new() } else { rerun_command(args, globals) };
    let found = Report {
        verdicts: &verdicts,
        coverage: &coverage,
        rerun: Rerun { test: &test, gate: &[] },
    };
    let text = || if is_preview { found.preview(true) } else { found.text(true) };
    report::show(globals.json, save(&found, args), found.annotations(), || found.json(), text)?;
    Ok(found.ok().into())
}

fn rerun_command(args: &Args, globals: &Globals) -> Vec<String> {
    let switches = [
        ("--confirm", args.confirm),
        ("--live", args.live),
        ("--force", args.force),
        ("--deny-warnings", args.deny_warnings),
    ];
    let given = switches.iter().filter(|(_, is_given)| *is_given).map(|(flag, _)| flag.to_string());
    let mut arguments: Vec<_> = args.targets.iter().cloned().chain(given).collect();
    if args.repos.is_none() {
        return rerun::test(&arguments, args.fixtures.as_deref(), globals);
    }
    arguments.extend(args.preset.iter().flat_map(|name| ["--preset".to_owned(), name.clone()]));
    let defaults = args.defaults.iter().map(|file| file.display().to_string());
    arguments.extend(defaults.flat_map(|file| ["--defaults".to_owned(), file]));
    [rerun::command("test", &arguments, None, globals), vec!["--repo".to_owned()]].concat()
}

fn save(found: &Report, args: &Args) -> Result<()> {
    if let Some(path) = &args.junit {
        let xml =
            found.junit().map_err(|error| report::unwritable(path, io::Error::other(error)))?;
        report::write_file(path, &xml)?;
    }
    if let Some(path) = &args.html {
        report::write_file(path, &found.html())?;
    }
    report::add_to_job_summary(&found.job_summary())
}
