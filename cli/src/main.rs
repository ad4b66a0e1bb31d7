//! `shipctl` parses a command line, prompts and prints. The engine and the harness do the work.

mod args;
mod commands;
mod globals;
mod output;
mod prompt;
mod system;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use shipctl_engine::internal::diagnostic::Kind;
use shipctl_engine::{Error, Result};

use crate::args::{AdapterCommand, Cli, Command};
use crate::commands::{
    Exit, adapter, bootstrap, completions, doctor, init, status, sync, uninstall,
};
use crate::globals::Globals;
use crate::output::json::FailureJson;

fn main() -> ExitCode {
    let Cli { command, globals } = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(message) => return help_or_usage(&message),
    };
    match dispatch(command, &globals) {
        Ok(Exit::Success) => ExitCode::SUCCESS,
        Ok(Exit::Failure) => ExitCode::FAILURE,
        Err(error) => fail(&error, globals.json),
    }
}

fn dispatch(command: Command, globals: &Globals) -> Result<Exit> {
    match command {
        Command::Init(args) => init::run(&args, globals),
        Command::Bootstrap(args) => bootstrap::run(&args, globals),
        Command::Doctor(args) => doctor::run(&args, globals),
        Command::Status(args) => status::run(&args, globals),
        Command::Sync(args) => sync::run(&args, globals),
        Command::Uninstall(args) => uninstall::run(&args, globals),
        Command::Completions { shell } => completions::run(shell, Cli::command()),
        Command::Adapter(command) => match command {
            AdapterCommand::New(args) => adapter::new::run(&args, globals),
            AdapterCommand::Test(args) => adapter::test::run(&args, globals),
            AdapterCommand::Fixture(args) => adapter::fixture::run(&args, globals),
            AdapterCommand::Schema(args) => adapter::schema::run(&args),
            AdapterCommand::Lint(args) => adapter::lint::run(&args, globals),
            AdapterCommand::Detect(args) => adapter::detect::run(&args, globals),
            AdapterCommand::Bootstrap(args) => adapter::bootstrap::run(&args, globals),
            AdapterCommand::Verify(args) => adapter::verify::run(&args, globals),
            AdapterCommand::Remove(args) => adapter::remove::run(&args, globals),
            AdapterCommand::Gate(args) => adapter::gate::run(&args, globals),
            AdapterCommand::Publish(args) => adapter::publish::run(&args, globals),
            AdapterCommand::List => adapter::list::run(globals),
            AdapterCommand::Matrix => adapter::matrix::run(globals),
        },
    }
}

/// clap gives `--help` and `--version` as errors too, but for stdout.
fn help_or_usage(message: &clap::Error) -> ExitCode {
    if !message.use_stderr() {
        let printed = output::print(message.render().ansi().to_string());
        return printed.map_or_else(|error| fail(&error, false), |()| ExitCode::SUCCESS);
    }
    // The exit code tells of the failure, whether or not these can be written.
    if std::env::args_os().any(|argument| argument == "--json") {
        let _ = output::print_json(&FailureJson::usage(message.to_string()));
    }
    let _ = message.print();
    ExitCode::from(exit_code(Kind::Usage))
}

fn fail(error: &Error, as_json: bool) -> ExitCode {
    output::error(error, as_json);
    ExitCode::from(exit_code(error.first().kind))
}

/// From 10 up, these are the codes of Ship's own CLI.
fn exit_code(kind: Kind) -> u8 {
    match kind {
        Kind::Invalid
        | Kind::Incompatible
        | Kind::UsersContent
        | Kind::UnsafeTarget
        | Kind::Clash
        | Kind::Io => 1,
        Kind::Usage => 2,
        Kind::Config => 10,
        Kind::NotFound => 11,
        Kind::HashMismatch => 12,
        Kind::Unsatisfiable => 13,
        Kind::Deprecated => 14,
        Kind::ShipctlTooOld => 15,
        Kind::Network => 20,
        Kind::CacheCorrupt => 30,
    }
}
