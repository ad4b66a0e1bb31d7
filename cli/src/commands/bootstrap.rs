//! `shipctl bootstrap`.

use shipctl_engine::{Request, Result};

use super::Exit;
use super::planning::{self, WriteFlags};
use crate::globals::Globals;
use crate::output;
use crate::output::plan::PlanUse;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Only show the drift, at the locked versions, and exit 1 if there is any
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    flags: WriteFlags,
}

pub(crate) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    let usage = if args.check { PlanUse::Check } else { args.flags.usage() };
    let mut project = planning::open(globals, usage)?;
    let request = if args.check {
        args.flags.add_to(Request::check(), globals)
    } else {
        planning::ask_for_values(&project, args.flags.add_to(Request::bootstrap(), globals))?
    };
    let plan = project.plan(&request)?;
    let exit = planning::finish(&mut project, &plan, usage, globals)?;
    if !args.check {
        project.held_back().into_iter().for_each(output::note);
    }
    Ok(exit)
}
