//! `shipctl adapter test`: adapters on the fixture repos, or on the user's own.

mod args;
mod once;
mod show;
mod watch;

use shipctl_engine::Result;
use shipctl_engine::internal::profile::Profiles;

pub(crate) use self::args::Args;
use crate::commands::Exit;
use crate::globals::Globals;

pub(crate) fn run(args: &Args, globals: &Globals) -> Result<Exit> {
    args.check(globals)?;
    Profiles::prepare_in_background();
    if args.watch { watch::run(args, globals) } else { once::run(args, globals) }
}
