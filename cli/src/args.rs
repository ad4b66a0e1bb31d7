//! The command line. Each command's own flags are beside its code.

use clap::{Parser, Subcommand};

use crate::commands::{adapter, bootstrap, doctor, init, status, sync, uninstall};
use crate::globals::Globals;

/// Runs and tests Ship adapters
#[derive(Parser)]
#[command(name = "shipctl", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) globals: Globals,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Choose a stack for this repo and write it to .ship/config.yml
    Init(init::Args),
    /// Make the repo match .ship/config.yml
    Bootstrap(bootstrap::Args),
    /// Show the evidence for the stack, and run its checks
    Doctor(doctor::Args),
    /// Show the stack, newer versions and drift, of this repo or of many
    Status(status::Args),
    /// Fetch the stack's adapters from the registry into the cache
    Sync(sync::Args),
    /// Take out all that shipctl has written
    Uninstall(uninstall::Args),
    /// Write, test and run single adapters
    #[command(subcommand)]
    Adapter(AdapterCommand),
    /// Print a script that completes shipctl's commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
pub(crate) enum AdapterCommand {
    /// Write a new adapter that passes its tests, to start from
    New(adapter::new::Args),
    /// Test adapters on the fixture repos, or preview them on repos of yours
    Test(adapter::test::Args),
    /// Make a small fixture repo from a real one, with its secrets masked
    Fixture(adapter::fixture::Args),
    /// Check adapter files without running them
    Lint(adapter::lint::Args),
    /// Show which adapters this repo has signs of
    Detect(adapter::detect::Args),
    /// Apply just these adapters and what they require
    Bootstrap(adapter::bootstrap::Args),
    /// Run these adapters' checks
    Verify(adapter::verify::Args),
    /// Take adapters out of the repo and its config
    Remove(adapter::remove::Args),
    /// Decide whether a catalog's changes may ship, and under which versions
    Gate(adapter::gate::Args),
    /// Add a catalog to a static registry
    Publish(adapter::publish::Args),
    /// List the catalog
    List,
    /// Show which adapter supports which preset
    Matrix,
    /// Print a JSON Schema, for editors
    Schema(adapter::schema::Args),
}
