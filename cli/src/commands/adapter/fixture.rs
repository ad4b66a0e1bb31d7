//! `shipctl adapter fixture`.

use std::path::PathBuf;

use shipctl_engine::Result;
use shipctl_engine::internal::diagnostic::{ProblemJson, printable};
use shipctl_harness::extract::Extract;
use shipctl_harness::repos::{ListedRepo, without_secrets};

use crate::commands::Exit;
use crate::globals::Globals;
use crate::output;
use crate::output::json::FixtureJson;
use crate::system::interrupt;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The root of the repo, which is only read
    #[arg(value_name = "REPO")]
    root: PathBuf,
    /// The new fixture's folder, such as fixture-repos/ours
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(crate) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    let _deferred = interrupt::defer();
    let checkout = globals.opener()?.open(&ListedRepo::new(args.root.clone()));
    let extract = checkout.and_then(Extract::new).map_err(|error| error.map(without_secrets))?;
    extract.write(&args.out)?;
    let out = args.out.display().to_string();
    if globals.json {
        output::print_json(&FixtureJson {
            ok: true,
            out,
            files: extract.paths().into_iter().map(str::to_owned).collect(),
            warnings: ProblemJson::list(&extract.warnings),
            masked: extract.masked,
        })?;
        return Ok(Exit::Success);
    }
    let mut text = format!("Wrote the fixture {out}\n");
    for path in extract.paths() {
        let is_masked = extract.masked.iter().any(|it| it == path);
        text += &format!("  {path}{}\n", if is_masked { " (masked)" } else { "" });
    }
    text += "Read it before you share it: a secret made of ordinary words is not masked.\n";
    output::warn(&extract.warnings);
    output::print(printable(&text))?;
    Ok(Exit::Success)
}
